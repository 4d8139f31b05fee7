//! Follows a step that is silent or failing into the driver: its pods, its leader and its logs.

mod controller;
mod fault;
pub(crate) mod idle;
pub(crate) mod log;
pub(crate) mod members;
mod need;
mod node_plugin;
mod pod_fault;
pub(crate) mod trace;
mod traced;
mod trouble;
pub(crate) mod unhealthy;
pub(crate) mod unmount_fails;
mod workload_fault;
