//! The changes to fixed fields that the API server lets through all the same.
//!
//! Kubernetes: `ValidatePersistentVolumeClaimUpdate`, `ValidatePersistentVolumeUpdate` and `ValidateJobSpecUpdate`.

use serde_json::Value;

use super::gated::is_dropped_by_gate;
use crate::{
    cluster::Cluster,
    model::{FieldChange, Kind, Shown, Update},
};

const BETA_CLASS: &str = "volume.beta.kubernetes.io/storage-class";
/// From this release on, a feature gate lets more of a suspended Job change.
const MUTABLE_SUSPENDED_JOBS: u32 = 35;

/// A volume's node affinity may go from the first key to the second.
const RENAMED_LABELS: [(&str, &str); 5] = [
    ("failure-domain.beta.kubernetes.io/zone", "topology.kubernetes.io/zone"),
    ("failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region"),
    ("beta.kubernetes.io/instance-type", "node.kubernetes.io/instance-type"),
    ("beta.kubernetes.io/arch", "kubernetes.io/arch"),
    ("beta.kubernetes.io/os", "kubernetes.io/os"),
];

pub(super) fn is_permitted(cluster: &Cluster, kind: Kind, update: &Update, change: &FieldChange) -> bool {
    match kind {
        _ if is_dropped_by_gate(cluster, kind, change) => true,
        Kind::Claim => in_claim(update, change),
        Kind::Volume => in_volume(update, change),
        Kind::Job => in_job(cluster, update, change),
        _ => false,
    }
}

fn in_claim(Update { manifest, stored, changes, .. }: &Update, change: &FieldChange) -> bool {
    let is_added = change.from == Shown::Unset;
    let annotated = &stored["metadata"]["annotations"][BETA_CLASS];
    // The API server fills in either of these from the other.
    for (own, other) in [("dataSource", "dataSourceRef"), ("dataSourceRef", "dataSource")] {
        if change.is_under(&format!("spec.{own}")) {
            let other_stays = stored["spec"][other].is_object()
                && !changes.iter().any(|it| it.is_under(&format!("spec.{other}")) && it.is_dropped);
            let source = &manifest["spec"][own];
            let is_same = ["kind", "name"].iter().all(|field| source[field] == stored["spec"][other][field]);
            let is_discarded = own == "dataSource"
                && !["PersistentVolumeClaim", "VolumeSnapshot"].iter().any(|kind| source["kind"] == *kind)
                && stored["spec"][own].is_null();
            return is_discarded || other_stays && (source.is_null() || is_same && stored["spec"][own].is_null());
        }
    }
    match change.path.as_str() {
        "spec.volumeName" => is_added,
        "spec.storageClassName" => {
            is_added && (annotated.is_null() || *annotated == manifest["spec"]["storageClassName"])
        }
        "spec.volumeAttributesClassName" => {
            let is_removed = change.to.text().is_none_or(|name| name.is_empty());
            stored["status"]["phase"] == "Bound"
                && !(is_removed && stored["status"]["currentVolumeAttributesClassName"].is_string())
        }
        // The class may move from the annotation to the field.
        path if path.ends_with(BETA_CLASS) => {
            change.is_dropped
                && stored["spec"]["storageClassName"].is_null()
                && *annotated == manifest["spec"]["storageClassName"]
        }
        _ => false,
    }
}

fn in_volume(Update { stored, .. }: &Update, change: &FieldChange) -> bool {
    if change.is_under("spec.nodeAffinity") {
        return match (&change.from, &change.to) {
            (Shown::Value(old), Shown::Value(new)) => only_renames_labels(old, new),
            _ => stored["spec"]["nodeAffinity"].is_null(),
        };
    }
    change.is_under("spec.volumeAttributesClassName") && !change.is_dropped
        || change.is_under("spec.csi.controllerExpandSecretRef") && change.from == Shown::Unset
}

fn only_renames_labels(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| only_renames_labels(old, new))
        }
        (Value::Object(old), Value::Object(new)) => {
            old.keys().eq(new.keys()) && old.values().zip(new.values()).all(|(old, new)| only_renames_labels(old, new))
        }
        _ => old == new || RENAMED_LABELS.iter().any(|(beta, current)| old == beta && new == current),
    }
}

fn in_job(cluster: &Cluster, Update { manifest, stored, .. }: &Update, change: &FieldChange) -> bool {
    let applied = |field: &str| [manifest, stored].map(|job| &job["spec"][field]).into_iter().find(|it| !it.is_null());
    if change.path == "spec.completions" {
        let is_indexed = applied("completionMode").is_some_and(|mode| mode == "Indexed");
        return is_indexed && applied("parallelism") == Some(&manifest["spec"]["completions"]);
    }
    // With the last of the manifest's labels go those that the API server put there, and that it requires.
    let loses_all_labels = change.is_under("spec.template.metadata.labels")
        && manifest.pointer("/spec/template/metadata/labels").is_none();
    if stored["spec"]["suspend"] != true || loses_all_labels {
        return false;
    }
    let directives = ["nodeSelector", "tolerations", "schedulingGates", "affinity.nodeAffinity"];
    let is_scheduling = directives.iter().any(|field| change.is_under(&format!("spec.template.spec.{field}")))
        || ["labels", "annotations"].iter().any(|map| change.is_under(&format!("spec.template.metadata.{map}")))
        || change.path == "spec.template.spec.affinity";
    let may_be_newer = cluster.nodes.minor_versions().any(|(minor, _)| minor >= Some(MUTABLE_SUSPENDED_JOBS));
    is_scheduling && stored["status"]["startTime"].is_null()
        || may_be_newer && (is_scheduling || change.path.contains("].resources."))
}
