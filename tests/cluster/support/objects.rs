//! Small Kubernetes objects as JSON. Namespaced ones are in `default`. The local suite builds on them too.

use serde_json::{Value, json};

pub const HOSTNAME: &str = "kubernetes.io/hostname";
pub const ZONE: &str = "topology.kubernetes.io/zone";
pub const SELECTED_NODE: &str = "volume.kubernetes.io/selected-node";
/// The CSI driver of [`dynamic_class`], [`csi_driver`], [`csi_node`] and [`csi_volume`].
pub const DRIVER: &str = "disk.csi.example.com";

/// Reading and changing an object.
pub trait Edit: Sized {
    /// Applies a JSON merge patch: maps merge, null removes a key, and anything else replaces.
    fn with(self, patch: Value) -> Self;
    fn kind(&self) -> &str;
    fn name(&self) -> &str;
    fn namespace(&self) -> &str;
    /// `status.phase`, or the empty string.
    fn phase(&self) -> &str;

    /// `namespace/name`, as [`super::Api`] takes it.
    fn key(&self) -> String {
        format!("{}/{}", self.namespace(), self.name())
    }

    fn with_spec(self, patch: Value) -> Self {
        self.with(json!({"spec": patch}))
    }

    fn in_namespace(self, namespace: &str) -> Self {
        self.with(json!({"metadata": {"namespace": namespace}}))
    }

    fn labelled(self, key: &str, value: &str) -> Self {
        self.with(json!({"metadata": {"labels": {key: value}}}))
    }

    fn annotated(self, key: &str, value: &str) -> Self {
        self.with(json!({"metadata": {"annotations": {key: value}}}))
    }
}

impl Edit for Value {
    fn with(self, patch: Value) -> Self {
        let Value::Object(patch) = patch else { return patch };
        let mut map = if let Value::Object(map) = self { map } else { serde_json::Map::new() };
        for (key, change) in patch {
            let old = map.remove(&key).unwrap_or_default();
            if !change.is_null() {
                map.insert(key, old.with(change));
            }
        }
        map.into()
    }

    fn kind(&self) -> &str {
        self["kind"].as_str().unwrap_or_default()
    }

    fn name(&self) -> &str {
        self["metadata"]["name"].as_str().unwrap_or_default()
    }

    fn namespace(&self) -> &str {
        self["metadata"]["namespace"].as_str().unwrap_or("default")
    }

    fn phase(&self) -> &str {
        self["status"]["phase"].as_str().unwrap_or_default()
    }
}

/// The documents of a YAML stream, without the empty ones.
#[track_caller]
pub fn parse_yaml(yaml: &str) -> Vec<Value> {
    let documents: Vec<Value> = serde_saphyr::from_multiple(yaml).unwrap();
    documents.into_iter().filter(|document| !document.is_null()).collect()
}

/// One `List`, as `kubectl` and `volfit` read it.
pub fn list_of(objects: &[Value]) -> Value {
    json!({"apiVersion": "v1", "kind": "List", "items": objects})
}

pub fn object(api_version: &str, kind: &str, name: &str) -> Value {
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}})
}

pub fn namespace(name: &str) -> Value {
    object("v1", "Namespace", name)
}

/// A Ready node with a hostname label.
pub fn node(name: &str) -> Value {
    object("v1", "Node", name).labelled(HOSTNAME, name).with(json!({"status": {
        "allocatable": {"cpu": "8", "memory": "32Gi", "pods": "110", "ephemeral-storage": "20Gi"},
        "conditions": [{"type": "Ready", "status": "True"}],
    }}))
}

/// A node whose kubelet is of Kubernetes 1.`minor_version`.
pub fn node_at(name: &str, minor_version: u32) -> Value {
    node(name).with(json!({"status": {"nodeInfo": {"kubeletVersion": format!("v1.{minor_version}.0")}}}))
}

/// A node with the condition and the taint of a full disk.
pub fn node_with_disk_pressure(name: &str) -> Value {
    node(name).with(json!({
        "spec": {"taints": [{"key": "node.kubernetes.io/disk-pressure", "effect": "NoSchedule"}]},
        "status": {"conditions": [{"type": "Ready", "status": "True"}, {"type": "DiskPressure", "status": "True"}]},
    }))
}

pub fn storage_class(name: &str, provisioner: &str, binding_mode: &str) -> Value {
    object("storage.k8s.io/v1", "StorageClass", name)
        .with(json!({"provisioner": provisioner, "volumeBindingMode": binding_mode}))
}

/// A WaitForFirstConsumer class without a provisioner.
pub fn local_class(name: &str) -> Value {
    storage_class(name, "kubernetes.io/no-provisioner", "WaitForFirstConsumer")
}

/// A WaitForFirstConsumer class that [`DRIVER`] provisions.
pub fn dynamic_class(name: &str) -> Value {
    storage_class(name, DRIVER, "WaitForFirstConsumer")
}

pub fn csi_driver() -> Value {
    object("storage.k8s.io/v1", "CSIDriver", DRIVER).with_spec(json!({"attachRequired": true}))
}

/// Says that [`DRIVER`] runs on a node, which can attach at most `limit` volumes.
pub fn csi_node(node: &str, limit: Option<u32>) -> Value {
    let driver = json!({"name": DRIVER, "nodeID": node, "allocatable": limit.map(|count| json!({"count": count}))});
    object("storage.k8s.io/v1", "CSINode", node).with_spec(json!({"drivers": [driver]}))
}

/// A volume's `nodeAffinity` for one label.
pub fn volume_affinity(key: &str, value: &str) -> Value {
    json!({"required": {"nodeSelectorTerms": [{"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]}]}})
}

/// A ReadWriteOnce volume with no source.
pub fn volume(name: &str, class: &str, size: &str) -> Value {
    object("v1", "PersistentVolume", name)
        .with_spec(json!({"storageClassName": class, "capacity": {"storage": size}, "accessModes": ["ReadWriteOnce"]}))
}

/// A ReadWriteOnce volume on one node.
pub fn local_volume(name: &str, class: &str, size: &str, node: &str) -> Value {
    volume(name, class, size)
        .with_spec(json!({"local": {"path": format!("/mnt/{name}")}, "nodeAffinity": volume_affinity(HOSTNAME, node)}))
}

/// A ReadWriteOnce volume of [`DRIVER`] that every node can reach.
pub fn csi_volume(name: &str, class: &str, size: &str) -> Value {
    volume(name, class, size).with_spec(json!({"csi": {"driver": DRIVER, "volumeHandle": name}}))
}

/// A VolumeAttachment of [`DRIVER`], named after its volume.
pub fn attachment(volume: &str, node: &str) -> Value {
    object("storage.k8s.io/v1", "VolumeAttachment", volume)
        .with_spec(json!({"attacher": DRIVER, "nodeName": node, "source": {"persistentVolumeName": volume}}))
}

/// An [`attachment`] that the driver cannot carry out.
pub fn failing_attachment(volume: &str, node: &str, error: &str) -> Value {
    attachment(volume, node).with(json!({"status": {"attached": false, "attachError": {"message": error}}}))
}

/// A ReadWriteOnce claim.
pub fn claim(name: &str, class: &str, size: &str) -> Value {
    object("v1", "PersistentVolumeClaim", name).in_namespace("default").with_spec(
        json!({"storageClassName": class, "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": size}}}),
    )
}

/// The two objects, bound to each other once they are given to [`super::Api::load`] together.
pub fn bound(volume: Value, claim: Value) -> [Value; 2] {
    let reference = json!({"claimRef": {"namespace": claim.namespace(), "name": claim.name()}});
    let claim =
        claim.annotated("pv.kubernetes.io/bind-completed", "yes").with_spec(json!({"volumeName": volume.name()}));
    [volume.with_spec(reference), claim].map(|object| object.with(json!({"status": {"phase": "Bound"}})))
}

/// A pod that uses these claims.
pub fn pod(name: &str, claims: &[&str]) -> Value {
    let volume = |(index, claim)| json!({"name": format!("v{index}"), "persistentVolumeClaim": {"claimName": claim}});
    let volumes: Vec<Value> = claims.iter().enumerate().map(volume).collect();
    let mount = |index| json!({"name": format!("v{index}"), "mountPath": format!("/v{index}")});
    let container =
        json!({"name": "app", "image": "app", "volumeMounts": Vec::from_iter((0..claims.len()).map(mount))});
    object("v1", "Pod", name).in_namespace("default").with_spec(json!({"containers": [container], "volumes": volumes}))
}

/// A pod that is already Running on a node.
pub fn running_pod(name: &str, claims: &[&str], node: &str) -> Value {
    pod(name, claims).with(json!({"spec": {"nodeName": node}, "status": {"phase": "Running"}}))
}

/// A workload of the `apps` group with the name, namespace and spec of `pod`.
pub fn workload(kind: &str, pod: &Value) -> Value {
    let labels = json!({"app": pod.name()});
    object("apps/v1", kind, pod.name()).in_namespace(pod.namespace()).with_spec(
        json!({"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod["spec"]}}),
    )
}

pub fn deployment(pod: &Value, replicas: usize) -> Value {
    workload("Deployment", pod).with_spec(json!({"replicas": replicas}))
}

/// Its pods start in parallel, since without a kubelet none becomes Ready.
pub fn stateful_set(pod: &Value, replicas: usize, claims: &[Value]) -> Value {
    let template = |claim: &Value| claim.clone().with(json!({"metadata": {"namespace": null}}));
    let templates: Vec<Value> = claims.iter().map(template).collect();
    workload("StatefulSet", pod).with_spec(json!({
        "replicas": replicas, "serviceName": pod.name(), "podManagementPolicy": "Parallel",
        "volumeClaimTemplates": templates,
    }))
}

/// A definition that takes any fields.
pub fn definition(group: &str, kind: &str, scope: &str) -> Value {
    let (plural, schema) =
        (format!("{}s", kind.to_lowercase()), json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true}));
    object("apiextensions.k8s.io/v1", "CustomResourceDefinition", &format!("{plural}.{group}")).with_spec(json!({
        "group": group, "scope": scope, "names": {"kind": kind, "plural": plural},
        "versions": [{"name": "v1", "served": true, "storage": true, "schema": {"openAPIV3Schema": schema}}],
    }))
}

pub fn node_pool_definition() -> Value {
    definition("karpenter.sh", "NodePool", "Cluster")
}

/// A CloudNativePG cluster.
pub fn postgres(name: &str, class: &str) -> Value {
    object("postgresql.cnpg.io/v1", "Cluster", name)
        .in_namespace("default")
        .with_spec(json!({"instances": 1, "storage": {"storageClass": class, "size": "1Gi"}}))
}

/// What the API server sends when a user creates this claim in `default`.
pub fn review_of_claim(claim: &Value) -> Value {
    json!({
        "apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview",
        "request": {
            "uid": "1", "operation": "CREATE", "namespace": "default", "name": "app", "userInfo": {"username": "user"},
            "kind": {"group": "", "version": "v1", "kind": "PersistentVolumeClaim"}, "object": claim,
        },
    })
}
