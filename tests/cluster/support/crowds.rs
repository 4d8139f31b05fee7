//! Workloads with their pods, as a control plane with controllers and kubelets would have them.

use std::ops::Range;

use serde_json::{Value, json};

use super::objects::*;

const SYSTEM: &str = "kube-system";

/// A pod of `workload` on `node-{at}`.
pub fn pod_of(workload: &Value, at: usize) -> Value {
    let name = workload.name();
    let hash = name.replace('-', "");
    let (label, owner) = match workload.kind() {
        "Deployment" => ("pod-template-hash", json!({"kind": "ReplicaSet", "name": format!("{name}-{hash}")})),
        kind => ("controller-revision-hash", json!({"kind": kind, "name": name})),
    };
    let owner = owner.with(json!({"apiVersion": "apps/v1", "uid": name, "controller": true}));
    let pod = object("v1", "Pod", &format!("{name}-{at}")).in_namespace(workload.namespace());
    let pod = pod.with(workload["spec"]["template"].clone()).labelled(label, &hash);
    pod.with(json!({"metadata": {"ownerReferences": [owner]}, "spec": {"nodeName": format!("node-{at}")}}))
}

fn container(name: &str) -> Value {
    json!({"name": name, "image": name})
}

fn running(name: &str, containers: &[Value]) -> Value {
    pod(name, &[]).in_namespace(SYSTEM).with_spec(json!({"containers": containers, "serviceAccountName": name}))
}

/// That of [`DRIVER`]. It does not name it.
pub fn controller() -> Value {
    deployment(&running("disk-controller", &["disk-plugin", "csi-provisioner", "csi-attacher"].map(container)), 2)
}

pub fn node_plugin() -> Value {
    let socket = format!("--kubelet-registration-path=/var/lib/kubelet/plugins/{DRIVER}/csi.sock");
    let registrar = container("node-driver-registrar").with(json!({"args": [socket]}));
    workload("DaemonSet", &running("disk-node", &[container("disk-plugin"), registrar]))
}

fn daemon_sets() -> [Value; 3] {
    let other = |name: &str| workload("DaemonSet", &running(name, &[container(name)]));
    [other("cni"), node_plugin(), other("log-shipper")]
}

/// The driver in kube-system, beside other DaemonSets.
pub fn system_workloads() -> Vec<Value> {
    let replicas = [0, 1].map(|at| pod_of(&controller(), at).with(json!({"status": {"phase": "Running"}})));
    daemon_sets().into_iter().chain([controller()]).chain(replicas).collect()
}

/// Each of these nodes has a pod of each DaemonSet there, and a static one.
pub fn system_pods(nodes: Range<usize>) -> Vec<Value> {
    let kube_proxy = |at: usize| {
        let node = format!("node-{at}");
        let owner = json!({"apiVersion": "v1", "kind": "Node", "name": node, "uid": node, "controller": true});
        let pod = pod(&format!("kube-proxy-{node}"), &[]).in_namespace(SYSTEM);
        pod.with(json!({"metadata": {"ownerReferences": [owner]}, "spec": {"nodeName": node}}))
    };
    nodes.flat_map(|at| daemon_sets().map(|it| pod_of(&it, at)).into_iter().chain([kube_proxy(at)])).collect()
}
