//! A node: containerd, a kubelet and kube-proxy in namespaces of their own.

use super::host::{Host, shared_file};
use super::{image, network, sandbox};
use crate::support::*;

/// The first two always run. The others are spares, for tests that destroy or cordon a node.
pub const NAMES: [&str; 7] = ["node-1", "node-2", "node-3", "node-4", "node-5", "node-6", "node-7"];
/// The key of a spare node's taint, whose value is the node's name.
pub const SPARE_TAINT: &str = "example.com/spare";
const KUBELET_FOLDER: &str = "/var/lib/kubelet";
const DISK_SIZE: &str = "1g";
const CNI_FOLDER: &str = "/run/cni-networks";

pub struct Node {
    pub name: String,
    pub host: Host,
    address: String,
}

impl Node {
    /// Starts all but the kubelet, so that the images can be there before it.
    pub fn start(index: usize) -> Self {
        let host = Host::create(NAMES[index]);
        sandbox::isolate(&host);
        sandbox::mount_tmpfs(&host, KUBELET_FOLDER, DISK_SIZE);
        // A file system of their own, or disk pressure would have the images collected.
        sandbox::mount_tmpfs(&host, "/var/lib/containerd", "2g");
        sandbox::mount(&host, &["--make-rshared", "/"]);
        network::connect(&host, index, CNI_FOLDER);
        network::start_proxy(&host, &host.name);
        start_containerd(&host);
        Self { name: host.name.clone(), host, address: network::node_address(index) }
    }

    pub fn import(&self, image: &image::Archive) {
        self.host.run(&["ctr", "--namespace=k8s.io", "images", "import", image.path()]);
    }

    pub fn start_kubelet(&self, taints: &[Value]) {
        let open_files: u64 = self.host.run(&["sh", "-c", "ulimit -H -n"]).trim().parse().unwrap();
        let leaves_the_machine_alone = json!({
            "cgroupsPerQOS": false, "enforceNodeAllocatable": [], "protectKernelDefaults": true, "oomScoreAdj": 0,
            "maxOpenFiles": open_files, "failSwapOn": false, "resolvConf": "", "volumePluginDir": "/run/flexvolume",
        });
        let reacts_quickly = json!({
            "syncFrequency": "10s", "volumeStatsAggPeriod": "5s", "evictionPressureTransitionPeriod": "5s",
            "nodeLeaseDurationSeconds": 12,
        });
        let config = leaves_the_machine_alone.with(reacts_quickly).with(json!({
            "apiVersion": "kubelet.config.k8s.io/v1beta1", "kind": "KubeletConfiguration",
            "authentication": {"anonymous": {"enabled": true}, "webhook": {"enabled": false}},
            "authorization": {"mode": "AlwaysAllow"},
            "registerWithTaints": taints,
            "evictionHard": {"nodefs.available": "100Mi"},
        }));
        self.host.write("/run/kubelet.json", &config.to_string());
        let (host, address) = (self.host.clone(), self.address.clone());
        run_kubelet(&self.host, &self.address, move || restart_after_race(&host, &address));
    }

    /// Shrinks the kubelet's disk to below its eviction threshold while `during` runs, and waits for the node to recover.
    pub fn with_full_disk(&self, api: &Api, during: impl FnOnce()) {
        let resize = |size| sandbox::mount(&self.host, &[&format!("--options=remount,size={size}"), KUBELET_FOLDER]);
        let is_tainted = || api.get("Node", &self.name)["spec"]["taints"].to_string().contains("disk-pressure");
        resize("64m");
        wait_until("disk pressure", is_tainted);
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(during));
        resize(DISK_SIZE);
        wait_until("the disk pressure to end", || !is_tainted());
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    }
}

fn run_kubelet(host: &Host, address: &str, on_exit: impl FnOnce() + Send + 'static) {
    let kubeconfig = format!("--kubeconfig={}", shared_file(&format!("{}.kubeconfig", host.name)));
    let flags = ["--config=/run/kubelet.json", "--v=2", &kubeconfig, &format!("--node-ip={address}")];
    host.start_daemon_or_else("kubelet", &flags, on_exit);
}

/// A starting kubelet writes its node's capacity with no lock while other goroutines read it, and now and then dies
/// of that. systemd would start it again, and so does this: once, and only after such a race at start.
fn restart_after_race(host: &Host, address: &str) {
    let log = host.log("kubelet");
    if log.contains("fatal error: concurrent map") && log.contains("(*Kubelet).initializeRuntimeDependentModules") {
        let kept = host.log_path("kubelet-first-start");
        std::fs::rename(host.log_path("kubelet"), &kept).unwrap();
        eprintln!("That kubelet died of a data race at start, and starts again. Its log moves to {}", kept.display());
        run_kubelet(host, address, || ());
    }
}

fn start_containerd(host: &Host) {
    // In rootless mode runc does without a cgroup.
    host.write("/run/rootless-runc", "#!/bin/sh\nexec runc --rootless=true \"$@\"\n");
    host.run_line("chmod +x /run/rootless-runc");
    let plugins = image::find_program("ptp").parent().unwrap().display().to_string();
    let config = format!(
        r#"
        version = 2
        disabled_plugins = ["io.containerd.internal.v1.opt", "io.containerd.snapshotter.v1.aufs"]

        [plugins."io.containerd.grpc.v1.cri"]
        sandbox_image = "{pause}"
        disable_apparmor = true
        disable_cgroup = true
        restrict_oom_score_adj = true
        cni.bin_dir = {plugins:?}
        cni.conf_dir = "{CNI_FOLDER}"

        [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
        runtime_type = "io.containerd.runc.v2"
        options.BinaryName = "/run/rootless-runc"
        options.NoNewKeyring = true
        "#,
        pause = image::PAUSE,
    );
    host.write("/run/containerd.toml", &config);
    host.start_daemon("containerd", &["--config=/run/containerd.toml"]);
    wait_until("containerd", || host.path("/run/containerd/containerd.sock").exists());
}
