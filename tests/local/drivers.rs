//! A silent or failing step, followed into the driver's pods, Leases and logs.

use serde_json::{Value, json};
use volfit::{
    diagnose::diagnose,
    engine::Context,
    finding::{FindingText, Renderer},
    model::{Key, Kind, Subject},
};

use crate::build::*;

const CONTROLLER: &str = "[{name: plugin, image: example/disks:v1}, \
    {name: provisioner, image: sig/csi-provisioner:v5, args: [--leader-election]}, \
    {name: attacher, image: sig/csi-attacher:v4}]";

fn owned(pod: Value, kind: &str, name: &str) -> Value {
    pod.meta(&format!(
        "ownerReferences: [{{apiVersion: apps/v1, kind: {kind}, name: {name}, uid: u, controller: true}}]"
    ))
}

/// It names no driver.
fn controller(name: &str) -> Value {
    owned(driver_pod(name, "b", CONTROLLER), "StatefulSet", "controller")
}

fn plugin(node: &str) -> Value {
    let registrar = format!(
        "{{name: registrar, image: sig/csi-node-driver-registrar:v2, args: ['--kubelet-registration-path=$(AT)'], \
         env: [{{name: AT, value: /var/lib/kubelet/plugins/{DRIVER}/csi.sock}}]}}"
    );
    let pod =
        driver_pod(&format!("node-{node}"), node, &format!("[{{name: plugin, image: example/disks:v1}}, {registrar}]"));
    owned(pod, "DaemonSet", "node")
}

fn workload_of(kind: &str, name: &str, pod: Value) -> Value {
    let mut set = workload(kind, &pod).meta(&format!("name: {name}, namespace: storage"));
    set["spec"]["template"]["spec"].as_object_mut().unwrap().remove("nodeName");
    set
}

fn log(pod: &str, container: &str, previous: bool, lines: &[&str]) -> Value {
    json!({"apiVersion": "volfit.internal/v1", "kind": "ContainerLog", "metadata": {"name": "log", "namespace": "storage"},
        "pod": pod, "container": container, "previous": previous, "lines": lines})
}

fn lease(holder: &str, seconds: i64) -> Value {
    let name = DRIVER.replace('.', "-");
    json!({"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": {"name": name, "namespace": "storage"}})
        .spec(&format!("holderIdentity: {holder}, leaseDurationSeconds: 15, renewTime: {}", ago(seconds)))
}

fn cluster_with(more: &[Value]) -> Vec<Value> {
    let fast = class("fast", DRIVER).with("volumeBindingMode: Immediate");
    all([&[node("a", ""), node("b", ""), driver(), driver_on("a", 9), driver_on("b", 9), fast, plugin("b")], more])
}

fn waiting(seconds: i64) -> Value {
    claim("new", "fast", "1Gi").meta(&format!("uid: uid-new, creationTimestamp: {}", ago(seconds)))
}

fn claim_beside(more: &[Value]) -> Answer {
    explain(&cluster_with(more), waiting(600))
}

fn pod_beside(more: &[Value]) -> Answer {
    let app = starting(pod("app", &["data"]), "a", 600);
    let no_driver = [storage("CSINode", "a"), attachment("vol", "a", "attached: true")];
    explain(&cluster_with(&all([&bound("data", disk("vol")), &no_driver, more])), app)
}

fn waits(pod: Value, container: &str, reason: &str) -> Value {
    pod.with(&format!(
        "status: {{containerStatuses: [{{name: {container}, state: {{waiting: {{reason: {reason}}}}}}}]}}"
    ))
}

#[test]
fn a_plugin_that_registers_through_a_link_is_blamed_only_for_a_path_that_it_cannot_find() {
    let mounting = |labels: &str, error: &str| {
        let app = starting(pod("app", &["data"]), "a", 600);
        let failure =
            event(&app, "FailedMount", &format!("MountVolume.MountDevice failed for volume \"vol\" : {error}"), 5);
        let more = [node("a", labels), plugin("a"), attachment("vol", "a", "attached: true"), failure];
        explain(&cluster_with(&all([&bound("data", disk("vol")), &more])), app)
    };
    let (microk8s, missing) = ("microk8s.io/cluster: 'true'", "cannot bind: no such file or directory");
    mounting(microk8s, missing).blocked("DriverUnhealthy").says("/var/snap/microk8s/common/var/lib/kubelet");
    mounting(microk8s, "the export is closed").blocked("MountFailing");
    mounting("", missing).blocked("MountFailing");
}

#[test]
fn a_log_adds_to_a_known_error_only_what_that_does_not_say() {
    let refused = "x509: certificate has expired or is not yet valid";
    let logging = |error: &str| {
        let claim = waiting(600);
        let line = format!("E0301 failed for uid-new: {error}");
        let failure = event(&claim, "ProvisioningFailed", refused, 5);
        explain(&cluster_with(&[controller("c-0"), log("c-0", "plugin", false, &[&line]), failure]), claim)
    };
    logging("chroot: failed to run command 'zfs': No such file or directory").says("has expired").says("log adds");
    logging(refused).says("has expired").never_says("log adds");
}

#[test]
fn an_error_that_only_the_log_has_can_call_for_another_claim() {
    let line = "E0301 failed for uid-new: rpc error: code = OutOfRange desc = E1234";
    claim_beside(&[controller("c-0"), log("c-0", "plugin", false, &[line])])
        .says("the driver's log shows why")
        .says("A Pending claim cannot be edited");
}

#[test]
fn a_controller_that_names_no_driver_is_found_by_its_plugin_and_quoted() {
    let down = crashing(controller("c-0"), "plugin");
    claim_beside(std::slice::from_ref(&down))
        .blocked("DriverUnhealthy")
        .says("container plugin of pod storage/c-0 keeps crashing")
        .says("kubectl logs pod/c-0 --namespace=storage --container=plugin --previous");
    let last =
        log("c-0", "plugin", true, &["starting", "fatal: no array at 10.0.0.9 password=hunter22", "", "main.main()"]);
    claim_beside(&[down, last]).says("no array at 10.0.0.9").never_says("hunter22");
}

#[test]
fn each_way_for_a_controller_to_be_down_is_named() {
    let unscheduled = controller("c-0").spec("nodeName: ''").with(
        "status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', message: Insufficient cpu}]}",
    );
    let stopped = workload_of("Deployment", "controller", controller("c-0")).spec("replicas: 0");
    let attacher_only = driver_pod("c-0", "b", "[{name: plugin, image: disks}, {name: csi-attacher}]");
    let forbidden = r#"failed to list *v1.StorageClass: storageclasses.storage.k8s.io is forbidden: User "system:serviceaccount:storage:disks" cannot list resource "storageclasses" in API group"#;
    for (objects, words) in [
        (vec![waits(controller("c-0"), "provisioner", "ImagePullBackOff")], "cannot get its image"),
        (vec![waits(controller("c-0"), "plugin", "CreateContainerConfigError")], "cannot be started"),
        (vec![unscheduled], "cannot be scheduled: Insufficient cpu"),
        (
            vec![stopped.clone().meta("ownerReferences: [{kind: Driver, name: disks, controller: true}]")],
            "in Driver \"disks\"",
        ),
        (vec![stopped], "Deployment storage/controller is scaled to zero"),
        (vec![attacher_only], "has a csi-provisioner container"),
        (vec![controller("c-0"), lease("gone", 900)], "it has no leader"),
        (
            vec![crashing(controller("c-0"), "plugin"), controller("c-1"), lease("c-0", 1)],
            "pod storage/c-0 keeps crashing",
        ),
        (
            vec![controller("c-0"), log("c-0", "provisioner", false, &[forbidden])],
            "storage:disks may not list storageclasses",
        ),
    ] {
        claim_beside(&objects).blocked("DriverUnhealthy").says(words).never_says("ProvisionerNotAnswering");
    }
}

#[test]
fn what_does_not_stop_the_step_is_not_blamed() {
    let stranger = driver_pod(
        "other-0",
        "b",
        "[{name: plugin, image: shares, args: [--drivername=other.example.com]}, {name: csi-provisioner}]",
    );
    let cured = r#"E0101 00:00:00.000000 1 reflector.go:1] pods is forbidden: User "system:serviceaccount:storage:disks" cannot list resource "pods""#;
    for objects in [
        vec![],
        vec![crashing(controller("c-0"), "attacher")],
        vec![crashing(controller("c-0"), "plugin"), controller("c-1"), lease("c-1", 1)],
        vec![crashing(stranger, "plugin")],
        vec![controller("c-0"), log("c-0", "provisioner", false, &[cured])],
    ] {
        claim_beside(&objects).blocked("ProvisionerNotAnswering").never_says("DriverUnhealthy");
        explain(&cluster_with(&objects), waiting(20)).fits();
    }
}

#[test]
fn a_provisioner_without_csi_is_found_by_the_name_that_it_is_given() {
    let slow = class("slow", "example.com/nfs").with("volumeBindingMode: Immediate");
    let beside = |name| {
        explain(
            &[slow.clone(), crashing(provisioner_pod(name), "provisioner")],
            waiting(600).spec("storageClassName: slow"),
        )
    };
    beside("example.com/nfs").blocked("DriverUnhealthy");
    beside("example.com/other").blocked("ProvisionerNotAnswering");
}

#[test]
fn a_new_claim_is_not_told_to_wait_for_a_controller_that_is_down() {
    explain(&cluster_with(&[crashing(controller("c-0"), "plugin")]), waiting(3)).blocked("DriverUnhealthy");
}

#[test]
fn a_silent_provisioner_is_quoted_on_this_claim_alone() {
    let lines =
        ["provision \"default/new\" failed: pool tank is offline", "provision \"default/newer\" failed: no such pool"];
    claim_beside(&[controller("c-0"), log("c-0", "provisioner", false, &lines)])
        .blocked("ProvisionerNotAnswering")
        .says("pool tank is offline")
        .never_says("no such pool");
    claim_beside(&[controller("c-0")]).says("kubectl logs pod/c-0 --namespace=storage --container=provisioner");
}

#[test]
fn each_way_for_a_node_plugin_to_be_absent_is_named() {
    let set = || workload_of("DaemonSet", "node", plugin("a"));
    let refusal = event(&set(), "FailedCreate", "pods \"node-x\" is forbidden: violates PodSecurity \"baseline\"", 5);
    let k0s = node("a", "").with("status: {nodeInfo: {kubeletVersion: v1.34.3+k0s}}");
    for (objects, words) in [
        (vec![set(), tainted("a", "gpu")], "does not tolerate the taint gpu"),
        (vec![set().spec("template: {spec: {nodeSelector: {disks: ssd}}}")], "only on nodes with disks=ssd"),
        (vec![set(), refusal.meta("namespace: storage")], "label the namespace storage"),
        (vec![crashing(plugin("a"), "plugin")], "pod storage/node-a keeps crashing"),
        (vec![plugin("a"), k0s], "on this node that is /var/lib/k0s/kubelet"),
        (
            vec![plugin("a"), log("node-a", "registrar", false, &["Registration Server started"])],
            "no call from the kubelet",
        ),
    ] {
        pod_beside(&objects).blocked("DriverUnhealthy").says(words).never_says("install");
    }
}

#[test]
fn a_tenant_learns_that_the_driver_is_at_fault_and_none_of_its_names() {
    for detail in ["auto", "tenant"] {
        let mut cluster = cluster(&cluster_with(&[crashing(controller("c-0"), "plugin"), waiting(600)]));
        cluster.taken = NOW;
        let (policy, subject) =
            (policy(&format!("detail: {detail}")), Subject::new(Kind::Claim, &Key::new("default", "new")));
        let found = diagnose(Context::new(&cluster, &policy.settings), &subject).unwrap().judgement.findings;
        let told = json!(FindingText::new(Renderer::new(&subject, policy.detail), &found[0])).to_string();
        assert!(told.contains("administrators") && told.contains(DRIVER), "{told}");
        assert!(!told.contains("c-0") && !told.contains("storage/"), "{told}");
    }
}

#[test]
fn a_failing_unmount_is_told_of_the_old_pod_and_of_the_new() {
    let busy = "E0101 00:00:00.000000 1 utils.go:1] NodeUnstageVolume failed for vol: umount: target is busy";
    let held =
        [in_use_on("b", "vol"), attachment("vol", "b", "attached: true"), log("node-b", "plugin", false, &[busy])];
    let objects = cluster_with(&all([&bound("data", disk("vol")), &held]));
    let old = |seconds| stopped(running("old", "b", &["data"]), seconds);
    explain(&objects, old(600)).blocked("UnmountFailing").says("node b").says("target is busy");
    explain(&objects, old(10)).fits();
    explain(&all([&objects, &[old(600)]]), starting(pod("new", &["data"]), "a", 600))
        .blocked("UnmountFailing")
        .says("pod \"old\"")
        .says("target is busy")
        .never_says("kubectl delete");
}

#[test]
fn a_snapshot_is_followed_into_its_sidecar_and_the_snapshot_controller() {
    let aged =
        |kind, name| object("snapshot.storage.k8s.io/v1", kind, name).meta(&format!("creationTimestamp: {}", ago(600)));
    let untouched = aged("VolumeSnapshot", "snap").spec("source: {persistentVolumeClaimName: data}");
    let begun = untouched.clone().with("status: {boundVolumeSnapshotContentName: content-1, readyToUse: false}");
    let content = aged("VolumeSnapshotContent", "content-1").spec(&format!(
        "driver: {DRIVER}, source: {{volumeHandle: vol}}, volumeSnapshotRef: {{namespace: default, name: snap}}"
    ));
    let beside = |more: &[Value], snapshot: &Value| {
        explain(&cluster_with(&all([&bound("data", disk("vol")), more])), snapshot.clone())
    };
    beside(&[content.clone(), controller("c-0")], &begun).blocked("DriverUnhealthy").says("csi-snapshotter container");

    let containers = "[{name: plugin, image: example/disks:v1}, {name: snapper, image: sig/csi-snapshotter:v8}]";
    let sidecar = owned(driver_pod("c-0", "b", containers), "StatefulSet", "controller");
    beside(&[content.clone(), sidecar.clone()], &begun)
        .blocked("SnapshotFailing")
        .says("kubectl logs pod/c-0 --namespace=storage --container=snapper");
    let said = log("c-0", "snapper", false, &["could not sync content \"content-1\": error: pool is locked"]);
    beside(&[content, sidecar, said], &begun).blocked("SnapshotFailing").says("pool is locked");

    let common = driver_pod("common-0", "b", "[{name: main, image: sig/snapshot-controller:v8}]");
    beside(std::slice::from_ref(&common), &untouched).blocked("SnapshotFailing").never_says("install");
    beside(&[crashing(common, "main")], &untouched)
        .blocked("DriverUnhealthy")
        .says("snapshot-controller is not working");
}
