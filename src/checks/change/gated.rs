//! The fixed fields that an older API server drops from an update, since their feature gate is off by default.
//!
//! Kubernetes: pkg/features/kube_features.go, and each kind's `DropDisabled…Fields`.

use crate::{
    cluster::Cluster,
    model::{FieldChange, Kind, Shown},
};

/// A part of the field's path, and the release from which it is kept. A claim template keeps all that it is given.
const KEPT_SINCE: [(Kind, &str, u32); 12] = [
    (Kind::Claim, "volumeAttributesClassName", 34),
    (Kind::Job, "successPolicy", 31),
    (Kind::Job, "recursiveReadOnly", 31),
    (Kind::Job, "matchLabelKeys", 31),
    (Kind::Job, "mismatchLabelKeys", 31),
    (Kind::Job, "hostUsers", 33),
    (Kind::Job, "resizePolicy", 33),
    (Kind::Job, "seLinuxChangePolicy", 33),
    (Kind::Job, "supplementalGroupsPolicy", 33),
    (Kind::Job, "resourceClaims", 34),
    (Kind::Job, "resources.claims", 34),
    (Kind::Job, "template.spec.resources", 34),
];

/// Before this release, `procMount` is set to `Default` where the others are dropped.
const PROC_MOUNT_SINCE: u32 = 33;

/// A field that the stored object has is never dropped.
pub(super) fn is_dropped_by_gate(cluster: &Cluster, kind: Kind, change: &FieldChange) -> bool {
    if change.path.ends_with(".securityContext.procMount") {
        let may_be_default = change.from == Shown::Hidden || change.from.text().is_some_and(|it| it == "Default");
        return may_be_default && !change.is_dropped && cluster.nodes.has_kubelet_before(PROC_MOUNT_SINCE);
    }
    let has = |shown: &Shown, field: &str| match shown {
        Shown::Unset | Shown::Default(_) => false,
        Shown::Hidden => change.path.contains(field),
        // A list that has no merge key is one value.
        Shown::Value(value) => change.path.contains(field) || value.to_string().contains(&format!("\"{field}\":")),
    };
    KEPT_SINCE.iter().any(|&(of, field, since)| {
        of == kind && cluster.nodes.has_kubelet_before(since) && has(&change.to, field) && !has(&change.from, field)
    })
}
