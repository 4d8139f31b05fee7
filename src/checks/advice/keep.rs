//! The steps that keep a volume's data, and give it back to its claim.

use std::{collections::BTreeMap, sync::Arc};

use serde_json::json;

use crate::{
    cluster::Cluster,
    finding::{Command, Kubectl},
    model::{AccessMode, Key, Labels, Name, Volume},
};

/// The volume that has the data of the last claim of this name. Older clusters do not say when one was released.
pub(crate) fn last_released<'c>(cluster: &'c Cluster, claim: &Key) -> Option<&'c Arc<Volume>> {
    let released = cluster.volumes_naming(claim).iter().filter(|it| it.released && it.retained && !it.terminating);
    released.max_by_key(|it| (it.released_at, it.created, &it.name))
}

pub(crate) fn retain(volume: &Name) -> Command {
    Kubectl::merge("pv", &Key::global(volume), &json!({"spec": {"persistentVolumeReclaimPolicy": "Retain"}})).safe()
}

pub(crate) fn retain_if_needed(volume: &Volume) -> Option<Command> {
    (!volume.retained).then(|| retain(&volume.name))
}

/// Keeps the volume for the next claim of this name, and for no other. `None` if it is not held by a UID, or is held for
/// another namespace.
///
/// Kubernetes: `findMatchingVolume` in component-helpers, storage/volume/pv_helpers.go, prefers it to any other volume.
pub(crate) fn reserve(volume: &Volume, claim: &Key) -> Option<Kubectl> {
    let held = volume.claim.as_ref().filter(|held| held.key.namespace == claim.namespace)?;
    let rename =
        (held.key != *claim).then(|| json!({"op": "replace", "path": "/spec/claimRef/name", "value": claim.name}));
    let changes = Vec::from_iter([json!({"op": "remove", "path": "/spec/claimRef/uid"})].into_iter().chain(rename));
    let uid = held.uid.as_ref()?.to_string();
    Some(Kubectl::patch_if("pv", &Key::global(&volume.name), ("/spec/claimRef/uid", &uid), &changes))
}

/// A claim that can bind to this volume and to no other.
pub(crate) fn create_claim(key: &Key, labels: &Labels, volume: &Volume) -> Command {
    let modes: Vec<&str> = volume.modes.iter().map(|mode| AccessMode::NAMES[mode as usize]).collect();
    let mut claim = json!({
        "apiVersion": "v1",
        "kind": "PersistentVolumeClaim",
        "metadata": {"name": key.name},
        "spec": {
            "accessModes": modes,
            "resources": {"requests": {"storage": volume.capacity.to_string()}},
            "storageClassName": volume.class,
            "volumeMode": format!("{:?}", volume.volume_mode),
            "volumeName": volume.name,
        },
    });
    if !volume.attributes_class.is_empty() {
        claim["spec"]["volumeAttributesClassName"] = json!(volume.attributes_class);
    }
    if !labels.is_empty() {
        claim["metadata"]["labels"] = json!(BTreeMap::from_iter(labels.pairs().iter().cloned()));
    }
    Kubectl::create(&key.namespace, &claim).safe()
}

/// A pod's controller makes another of the same name, so kubectl could wait on that one.
pub(crate) fn delete_without_waiting(kind: &str, key: &Key) -> Kubectl {
    Kubectl::delete(kind, key).with(&["--wait=false"])
}
