//! The steps that keep a volume's data, and give it back to its claim.

use std::{collections::BTreeMap, sync::Arc};

use serde_json::json;

use crate::{
    cluster::Cluster,
    finding::{Command, Kubectl},
    model::{AccessMode, Key, Labels, Name, Volume},
};

/// The volume that has the data of the last claim of some name.
#[derive(Debug)]
pub(crate) struct LastReleased {
    pub volume: Arc<Volume>,
    /// How many Released volumes have had a claim of that name, this one included.
    among: usize,
}

impl LastReleased {
    /// Of a claim that was lost twice, the last volume may be the blank one.
    pub fn doubt(&self) -> String {
        match self.among {
            1 => String::new(),
            all => format!(
                "; it is the latest of {all} Released volumes that this claim has had, so check that it is the one you want"
            ),
        }
    }
}

/// Older clusters do not say when a volume was released.
pub(crate) fn last_released(cluster: &Cluster, claim: &Key) -> Option<LastReleased> {
    let released = cluster.volumes_naming(claim).iter().filter(|it| it.released && it.retained && !it.terminating);
    let volume = released.clone().max_by_key(|it| (it.released_at, it.created, &it.name))?.clone();
    Some(LastReleased { volume, among: released.count() })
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
