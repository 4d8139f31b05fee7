//! The harness: a real control plane and real `volfit` processes on loopback, behind a synchronous API.
//!
//! ```ignore
//! use crate::support::*;
//!
//! let cluster = Cluster::builder().controllers().scheduler().start();
//! cluster.load(&[node("n1"), local_class("local"), local_volume("pv", "local", "1Gi", "n1")]);
//! let volfit = Volfit::serve(cluster.kubeconfig()).args(["--mode", "strict"]).start();
//! volfit.register_webhook(&cluster);
//!
//! cluster.create(&claim("big", "local", "5Gi")).assert_denied("VolumeTooSmall");
//! cluster.load(&[claim("data", "local", "1Gi"), pod("app", &["data"])]);
//! assert_eq!(cluster.wait_placed("app"), "n1");
//! ```
//!
//! | Module | Gives |
//! |---|---|
//! | [`cluster`] | [`Cluster`]: etcd, the API server, controllers and schedulers; kubeconfigs; `kubectl`, `helm` and `volfit` commands |
//! | [`api`] | [`Api`], which a `Cluster` dereferences to: create, load, get, list, patch, delete, and common waits |
//! | [`http`] | [`Http`], a blocking HTTP(S) client, and its [`Reply`] with status, message and warnings |
//! | [`volfit`] | [`Volfit`]: one `volfit serve`, its routes, metrics and log, and its webhook registration |
//! | [`extender`] | [`shipped_scheduler`]: a configuration from `deploy/` for [`Cluster::start_scheduler`] |
//! | [`proxy`] | [`Proxy`]: stands before the API server to delay, stall, expire, refuse and count |
//! | [`provisioner`] | [`Provisioner`]: makes a volume for each claim that is handed to a provisioner |
//! | [`objects`] | Small objects as JSON, changed with [`Edit::with`]; YAML parsing |
//! | [`stuck`] | [`load_stuck_pods`]: a pod for each common fault |
//! | [`crowds`] | [`crowds::system_workloads`] and [`crowds::system_pods`]: a driver in a busy kube-system |
//! | [`certs`] | [`Ca`]: issues serving and client certificates |
//! | [`process`] | [`Process`]: a child with a log file; [`Run`]: a command run to its end; [`free_address`] |
//! | [`clock`] | [`minutes_later`]: a snapshot in which what was under way is overdue |
//! | [`wait`] | [`wait_until`], [`wait_for`], [`holds_for`] |
//!
//! Objects are `serde_json::Value`s. They are addressed by kind and by `name` or `namespace/name`; the namespace
//! defaults to `default`. Everything stops when it is dropped, and a failing test prints the end of each process's log.
//!
//! A [`Cluster`] is one test's alone, and starts empty. Its etcd and API server are on loan from a pool, and are put back
//! as they were before the next test gets them. Only a few are lent at once, so a test must hold only one at a time.
//!
//! Other targets include this folder for a part of it, and allow dead code where they do. The cluster suite allows none.

pub mod api;
pub mod certs;
pub mod clock;
pub mod cluster;
pub mod crowds;
pub mod extender;
pub mod http;
pub mod objects;
mod plane;
mod pool;
pub mod process;
pub mod provisioner;
pub mod proxy;
mod reset;
pub mod stuck;
pub mod volfit;
pub mod wait;

pub use self::{
    api::*, certs::*, clock::*, cluster::*, extender::*, http::*, objects::*, process::*, provisioner::*, proxy::*,
    stuck::*, volfit::*, wait::*,
};
pub use serde_json::{Value, json};
pub use std::time::Duration;
