//! Pods that are stuck in the ways that people ask about most.

use serde_json::{Value, json};

use super::{api::Api, objects::*};

/// Gives each pod's name, and the reason that it is stuck for. `class` is static, and `node` exists.
pub fn load_stuck_pods(api: &Api, class: &str, node: &str) -> [(&'static str, &'static str); 6] {
    let placed = |pod: Value| {
        let admitted = json!({"phase": "Pending", "conditions": [{"type": "Initialized", "status": "True"}]});
        pod.with(json!({"spec": {"nodeName": node}, "status": admitted}))
    };
    let attached = attachment("disk", node).with(json!({"status": {"attached": true}}));
    let name = volfit::model::Attachment::key_for("disk", DRIVER, node).name;
    api.load(&[csi_driver(), csi_node(node, None), dynamic_class("fast")]);
    api.load(&bound(csi_volume("disk", "fast", "1Gi"), claim("disk", "fast", "1Gi")));
    api.load(&[
        attached.with(json!({"metadata": {"name": name.as_str()}})),
        local_volume("small", class, "1Gi", node),
        claim("huge", class, "9Ti"),
        claim("refused", "fast", "1Gi")
            .annotated("volume.kubernetes.io/storage-provisioner", DRIVER)
            .annotated("volume.kubernetes.io/selected-node", node),
        pod("unbound", &["huge"]),
        storage_class("gone", "gone.csi.example.com", "Immediate"),
        claim("unserved", "gone", "1Gi"),
        pod("unserved", &["unserved"]),
        pod("absent", &["none"]),
        pod("refused", &["refused"]),
        placed(pod("secretless", &[])),
        placed(pod("mounting", &["disk"])),
    ]);
    api.load(&[
        event_about(
            api,
            "Pod",
            "secretless",
            "FailedMount",
            "MountVolume.SetUp failed for volume \"tls\" : secret \"tls\" not found",
        ),
        event_about(
            api,
            "Pod",
            "mounting",
            "FailedMount",
            "MountVolume.MountDevice failed for volume \"disk\" : rpc error: code = Internal desc = E12",
        ),
        event_about(
            api,
            "PersistentVolumeClaim",
            "refused",
            "ProvisioningFailed",
            "rpc error: code = InvalidArgument desc = E34",
        ),
    ]);
    [
        ("unbound", "VolumeTooSmall"),
        ("unserved", "ProvisionerNotFound"),
        ("absent", "ClaimNotFound"),
        ("refused", "ProvisioningFailing"),
        ("secretless", "VolumeSourceNotFound"),
        ("mounting", "MountFailing"),
    ]
}

/// About a stored object of the default namespace, whose name it takes.
pub fn event_about(api: &Api, kind: &str, name: &str, reason: &str, message: &str) -> Value {
    let about = &api.get(kind, name)["metadata"];
    object("v1", "Event", name).in_namespace("default").with(json!({
        "involvedObject": {"kind": kind, "namespace": "default", "name": name, "uid": about["uid"]},
        "reason": reason,
        "message": message,
        "lastTimestamp": about["creationTimestamp"],
    }))
}
