//! PersistentVolumes.

use std::sync::Arc;

use serde::Deserialize;

use super::{
    backend::{WireBackend, fingerprint},
    claim::Storage,
};
use crate::model::{
    AccessModes, Backend, Claim, ClaimPhase, Deletion, Key, Labels, Lax, Medium, Mounting, Name, NodeSelector, Plugin,
    Quantity, Time, Uid, VolumeMode, label,
    meta::metadata::{Parts, Reference},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClaimRef {
    pub key: Key,
    pub uid: Option<Uid>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Parts<Spec, Status>")]
pub struct Volume {
    pub name: Name,
    pub version: u64,
    pub labels: Labels,
    pub class: Name,
    pub capacity: Quantity,
    pub modes: AccessModes,
    pub volume_mode: VolumeMode,
    pub attributes_class: Name,
    pub affinity: Option<Arc<NodeSelector>>,
    pub backend: Backend,
    pub mounting: Mounting,
    /// The Secret that the driver mounts it with, whatever its class names by now.
    pub node_secret: Option<Name>,
    /// Equal for volumes that stand for the same storage.
    pub disk: Option<std::num::NonZeroU64>,
    pub claim: Option<ClaimRef>,
    pub provisioned_by: Option<Name>,
    pub retained: bool,
    /// Its data is destroyed once it is released.
    pub is_wiped: bool,
    /// Its claim is gone: the phase is Released or Failed, and `claim` still has the old UID.
    pub released: bool,
    pub released_at: Time,
    pub created: Time,
    pub terminating: bool,
    pub reclaim: Option<Box<Reclaim>>,
}

/// A volume that is on its way out: deleted, Failed, or Released and not to be retained.
#[derive(Clone, Debug, PartialEq)]
pub struct Reclaim {
    pub uid: Option<Uid>,
    pub deletion: Option<Deletion>,
    /// The status message of a Failed volume.
    pub failure: Option<Name>,
    /// When it entered its phase.
    pub since: Time,
}

impl Volume {
    /// For a reader who may not see volumes.
    pub fn known_by_name(name: &Name) -> Self {
        Self { name: name.clone(), ..Self::from(Parts::default()) }
    }

    pub fn is_same_disk(&self, other: &Self) -> bool {
        self.disk.is_some() && self.disk == other.disk
    }

    /// A volume without a claim turns Available by itself, whatever its phase now.
    pub fn is_free(&self) -> bool {
        self.claim.is_none() && !self.terminating
    }

    /// Whether its disk can come back as a free volume once its claim is gone. A CSI driver deletes the disk itself.
    pub fn is_offered_again(&self) -> bool {
        !self.retained && self.backend.driver().is_none()
    }

    /// Whether `claimRef` names this very claim, and not an earlier one of the same name.
    pub fn is_for(&self, claim: &Claim) -> bool {
        self.claim.as_ref().is_some_and(|held| {
            let is_bound_without_uid = claim.uid.is_none() && claim.phase == ClaimPhase::Bound;
            held.key == claim.key && (held.uid.is_none() || held.uid == claim.uid || is_bound_without_uid)
        })
    }

    /// Whether it belongs to one node, so that a new node could bring another like it.
    pub fn is_node_local(&self) -> bool {
        let names_host = |affinity: &NodeSelector| affinity.requirements().any(|it| label::names_host(&it.key));
        self.backend.plugin == Plugin::Local || self.affinity.as_deref().is_some_and(names_host)
    }

    /// The zone and region labels, each with the values that it allows. A label with an empty piece is void.
    pub fn zones(&self) -> impl Iterator<Item = (&'static str, Vec<Name>)> {
        label::TOPOLOGY.into_iter().filter_map(|key| {
            let values: Vec<Name> = self.labels.get(key)?.split("__").map(|piece| piece.trim().into()).collect();
            values.iter().all(|value| !value.is_empty()).then_some((key, values))
        })
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Spec {
    storage_class_name: Lax<Name>,
    capacity: Lax<Storage>,
    access_modes: AccessModes,
    volume_mode: Lax<VolumeMode>,
    volume_attributes_class_name: Lax<Name>,
    node_affinity: Lax<Affinity>,
    claim_ref: Option<Reference>,
    persistent_volume_reclaim_policy: Lax<Name>,
    mount_options: Lax<Vec<Name>>,
    #[serde(flatten)]
    backend: WireBackend,
}

#[derive(Default, Deserialize)]
struct Affinity {
    required: Option<Arc<NodeSelector>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    phase: Lax<Name>,
    message: Lax<Name>,
    last_phase_transition_time: Lax<Name>,
}

impl From<Parts<Spec, Status>> for Volume {
    fn from(Parts { metadata: Lax(meta), spec: Lax(spec), status }: Parts<Spec, Status>) -> Self {
        let claim =
            spec.claim_ref.map(|it| ClaimRef { uid: Uid::parse(&it.uid), key: Key::new(it.namespace.0, it.name.0) });
        let retained = matches!(spec.persistent_volume_reclaim_policy.as_str(), "" | "Retain");
        let failure = (*status.phase == "Failed").then(|| status.message.0.clone());
        let is_leaving = meta.is_terminating() || failure.is_some() || *status.phase == "Released" && !retained;
        let since = Time::parse(&status.last_phase_transition_time);
        let folder = spec.backend.folder(spec.node_affinity.required.as_deref());
        let mounting = spec.backend.mounting(&spec.mount_options);
        let (backend, source) = spec.backend.resolve();
        // Kubernetes: `findDeletablePlugin` in pkg/controller/volume/persistentvolume/pv_controller.go. It turns Failed.
        let has_no_deleter = *spec.persistent_volume_reclaim_policy == "Delete"
            && meta.annotations.provisioned_by.is_none()
            && (mounting.medium == Medium::Nfs || backend.plugin == Plugin::Attached);
        Self {
            disk: backend
                .driver()
                .filter(|_| !backend.handle.is_empty())
                .map(|it| fingerprint((it, &backend.handle)))
                .or(folder),
            released_at: since,
            created: meta.created(),
            reclaim: is_leaving
                .then(|| Box::new(Reclaim { uid: meta.uid(), deletion: meta.deletion(), failure, since })),
            version: meta.version(),
            terminating: meta.is_terminating(),
            class: meta.annotations.class.clone().unwrap_or(spec.storage_class_name.0),
            provisioned_by: meta.annotations.provisioned_by.clone(),
            name: meta.key().name,
            labels: meta.labels,
            capacity: spec.capacity.0.storage,
            modes: spec.access_modes,
            volume_mode: *spec.volume_mode,
            attributes_class: spec.volume_attributes_class_name.0,
            affinity: spec.node_affinity.0.required,
            backend,
            mounting,
            node_secret: source.node_secret(),
            retained,
            is_wiped: !retained && !has_no_deleter,
            released: matches!(status.phase.as_str(), "Released" | "Failed")
                && claim.as_ref().is_some_and(|claim| claim.uid.is_some()),
            claim,
        }
    }
}
