//! A control plane of plain processes, without kubelets.

use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::api::Api;
use super::certs::to_base64;
use super::objects::Edit;
use super::pool::Loan;
use super::process::{Output, Process, Run, isolated, kube_command, scratch_folder};

/// The token of the user `admin`, who may do anything.
pub const ADMIN_TOKEN: &str = "admin";
/// The token of `system:kube-controller-manager`, which the controllers use.
pub const CONTROLLER_TOKEN: &str = "controller";
/// The token of the user `tenant`, in the group `tenants`, who may do nothing until given a role.
pub const TENANT_TOKEN: &str = "tenant";

const CONTROLLER_FLAGS: &[&str] = &[
    "--leader-elect=false",
    "--secure-port=0",
    "--pvclaimbinder-sync-period=500ms",
    "--kube-api-qps=500",
    "--kube-api-burst=1000",
    "--controllers=persistentvolume-binder-controller,ephemeral-volume-controller,deployment-controller,\
     replicaset-controller,statefulset-controller,daemonset-controller,job-controller",
];

/// Has the stock scheduler try every refused pod again at its half-minute sweep, and not after five minutes.
///
/// It can retry a pod before its own cache has the change to a volume that prompted the retry, and then nothing prompts
/// another. Schedulers that call volfit go without, so that a retry that volfit wastes fails a test.
pub const RETRY_REFUSED_PODS: &str = "--pod-max-in-unschedulable-pods-duration=5s";

/// What to start besides etcd and the API server.
#[derive(Default)]
pub struct ClusterBuilder {
    controllers: bool,
    scheduler: bool,
    unshared: bool,
    api_server_flags: Vec<String>,
    controller_flags: Vec<String>,
    definitions: Vec<Value>,
}

impl ClusterBuilder {
    /// The volume and workload controllers. There is no garbage collector and no namespace controller.
    pub fn controllers(self) -> Self {
        Self { controllers: true, ..self }
    }

    /// The stock `default-scheduler`. For any other, see [`Cluster::start_scheduler`].
    pub fn scheduler(self) -> Self {
        Self { scheduler: true, ..self }
    }

    /// A new etcd and API server, which no other test has used or will use.
    pub fn unshared(self) -> Self {
        Self { unshared: true, ..self }
    }

    /// A `--name=value` flag, which replaces the harness's flag of that name. The cluster is then unshared.
    pub fn api_server_flag(mut self, flag: &str) -> Self {
        self.api_server_flags.push(flag.to_owned());
        self.unshared()
    }

    pub fn controller_flag(mut self, flag: &str) -> Self {
        self.controller_flags.push(flag.to_owned());
        self.controllers()
    }

    /// Loaded before the controllers start, as the garbage collector looks for new kinds only every 30 s.
    pub fn definitions(self, definitions: &[Value]) -> Self {
        Self { definitions: definitions.to_vec(), ..self }
    }

    pub fn start(self) -> Cluster {
        let plane = if self.unshared { Loan::unshared(&self.api_server_flags) } else { Loan::shared() };
        let mut cluster =
            Cluster { kubeconfig: PathBuf::new(), components: Vec::new(), plane, folder: scratch_folder() };
        cluster.kubeconfig = cluster.kubeconfig_for(ADMIN_TOKEN, "default");
        cluster.load(&self.definitions);
        if self.controllers {
            let mut command = kube_command("kube-controller-manager");
            command.arg("--kubeconfig").arg(cluster.kubeconfig_for(CONTROLLER_TOKEN, "default"));
            command.args(overridden(CONTROLLER_FLAGS, &self.controller_flags));
            cluster.components.push(Process::spawn(command));
        }
        if self.scheduler {
            let scheduler = cluster.spawn_scheduler(json!({}), &[RETRY_REFUSED_PODS]);
            cluster.components.push(scheduler);
        }
        cluster
    }
}

/// A running control plane. It dereferences to the [`Api`] of its administrator.
pub struct Cluster {
    kubeconfig: PathBuf,
    // Fields drop in this order, so that no client is left when the plane goes to the next test.
    components: Vec<Process>,
    plane: Loan,
    folder: TempDir,
}

impl Deref for Cluster {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.plane.api
    }
}

impl Cluster {
    pub fn builder() -> ClusterBuilder {
        ClusterBuilder::default()
    }

    /// etcd and the API server alone.
    pub fn start() -> Self {
        Self::builder().start()
    }

    /// A folder that lasts as long as the cluster.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a file into [`Cluster::folder`].
    pub fn write(&self, name: &str, contents: &str) -> PathBuf {
        let path = self.folder().join(name);
        fs::write(&path, contents).unwrap();
        path
    }

    /// The administrator's kubeconfig, in the namespace `default`.
    pub fn kubeconfig(&self) -> &Path {
        &self.kubeconfig
    }

    /// A kubeconfig for one of the tokens above, or for one from [`Api::service_account_token`].
    pub fn kubeconfig_for(&self, token: &str, namespace: &str) -> PathBuf {
        let server = json!({"server": self.http.url, "certificate-authority-data": to_base64(&self.plane.ca)});
        write_kubeconfig(self.folder(), &server, token, namespace)
    }

    /// Starts a scheduler from a KubeSchedulerConfiguration; `json!({})` is the stock one.
    ///
    /// It runs as the administrator unless `clientConnection.kubeconfig` says otherwise, and retries every second.
    pub fn start_scheduler(&self, config: Value) -> Process {
        self.spawn_scheduler(config, &[])
    }

    fn spawn_scheduler(&self, config: Value, flags: &[&str]) -> Process {
        let defaults = json!({
            "apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration",
            "clientConnection": {"kubeconfig": self.kubeconfig, "qps": 500, "burst": 1000},
        });
        let forced =
            json!({"leaderElection": {"leaderElect": false}, "podInitialBackoffSeconds": 1, "podMaxBackoffSeconds": 1});
        let path =
            self.write(&format!("{}.json", unique_name("scheduler")), &defaults.with(config).with(forced).to_string());
        let mut command = kube_command("kube-scheduler");
        command.arg("--secure-port=0").arg("--config").arg(path).args(flags);
        let mut scheduler = Process::spawn(command);
        scheduler.wait_started(|process| process.log().contains("Starting Kubernetes Scheduler"));
        scheduler
    }

    /// Does now what is done before the next test gets this plane.
    pub fn reset(&self) {
        assert!(self.plane.restore(), "this plane would not be lent again");
    }

    pub fn stop_api_server(&mut self) {
        self.plane.keep().api_server.kill();
    }

    /// Kills the API server if it runs, and starts it again on the same port and data.
    pub fn restart_api_server(&mut self) {
        let plane = self.plane.keep();
        plane.api_server.restart();
        plane.wait_for_api_server();
    }

    /// Copies etcd's data, for [`Cluster::restore_etcd`].
    pub fn back_up_etcd(&mut self) {
        self.plane.keep().back_up_etcd();
    }

    /// Starts etcd again from the backup, so that versions go back. The API server is left as it is.
    pub fn restore_etcd(&mut self) {
        self.plane.keep().restore_etcd();
    }

    /// `kubectl` or `helm`, aimed at this cluster as its administrator, with [`Cluster::folder`] for a home.
    pub fn command(&self, program: &str) -> Command {
        self.aim(kube_command(program))
    }

    /// The `volfit` under test, aimed likewise.
    pub fn volfit_command(&self) -> Command {
        self.aim(volfit_command())
    }

    fn aim(&self, mut command: Command) -> Command {
        command.env("KUBECONFIG", &self.kubeconfig).env("HOME", self.folder());
        command.env_remove("XDG_CACHE_HOME").env_remove("XDG_CONFIG_HOME").env_remove("XDG_DATA_HOME");
        command
    }

    pub fn kubectl(&self, args: &[&str]) -> Output {
        self.command("kubectl").args(args).run()
    }

    pub fn helm(&self, args: &[&str]) -> Output {
        self.command("helm").args(args).run()
    }

    pub fn volfit(&self, args: &[&str]) -> Output {
        self.volfit_command().args(args).run()
    }
}

/// The `volfit` under test, with no cluster.
pub fn volfit_command() -> Command {
    isolated(env!("CARGO_BIN_EXE_volfit"))
}

pub(super) fn write_kubeconfig(folder: &Path, server: &Value, token: &str, namespace: &str) -> PathBuf {
    let config = json!({
        "apiVersion": "v1", "kind": "Config", "current-context": "test",
        "clusters": [{"name": "test", "cluster": server}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test", "namespace": namespace}}],
    });
    let path = folder.join(unique_name("kubeconfig")).with_extension("json");
    fs::write(&path, config.to_string()).unwrap();
    path
}

pub(super) fn unique_name(stem: &str) -> String {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    format!("{stem}-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

pub(super) fn overridden<'a>(defaults: &[&'a str], chosen: &'a [String]) -> Vec<&'a str> {
    let is_chosen = |flag: &str| chosen.iter().any(|other| other.split('=').next() == flag.split('=').next());
    defaults.iter().copied().filter(|flag| !is_chosen(flag)).chain(chosen.iter().map(String::as_str)).collect()
}
