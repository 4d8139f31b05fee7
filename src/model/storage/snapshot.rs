//! Volume snapshots, their contents and their classes.

use serde::Deserialize;

use crate::model::{
    Deletion, Key, Labels, Lax, Meta, Name, Owner, Quantity, Time, Uid, VolumeMode,
    meta::metadata::{Parts, Reference, is_true, parse_bool},
};

/// A VolumeSnapshot.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Parts<SnapshotSpec, Status>")]
pub struct Snapshot {
    pub key: Key,
    pub uid: Option<Uid>,
    pub created: Time,
    pub owners: Vec<Owner>,
    /// Kept only where `explain -l` could read them: on one that is not ready and at rest.
    pub labels: Labels,
    pub class: Option<Name>,
    pub content: Option<Name>,
    /// It stands for a content that existed before it.
    pub is_imported: bool,
    /// The VolumeGroupSnapshot that it is part of.
    pub group: Option<Name>,
    pub has_status: bool,
    pub ready: bool,
    pub error: Option<Name>,
    pub terminating: bool,
    pub deletion: Option<Box<Deletion>>,
    pub restore_size: Option<Quantity>,
    /// The claim that it is taken of, unless it is imported.
    pub claim: Option<Name>,
    /// The API server has yet to store it, so its status says nothing.
    pub is_new: bool,
}

impl Snapshot {
    pub fn is_at_rest(&self) -> bool {
        self.ready && !self.terminating
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SnapshotSpec {
    source: Lax<Source>,
    volume_snapshot_class_name: Option<Name>,
}

/// Of a snapshot or of a content.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Source {
    persistent_volume_claim_name: Option<Name>,
    volume_snapshot_content_name: Option<Name>,
    volume_handle: Option<Name>,
    snapshot_handle: Option<Name>,
}

/// Of a snapshot or of a content.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    bound_volume_snapshot_content_name: Option<Name>,
    volume_group_snapshot_name: Option<Name>,
    snapshot_handle: Option<Name>,
    ready_to_use: Option<Lax<bool>>,
    restore_size: Option<Quantity>,
    error: Lax<Failure>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Failure {
    message: Option<Name>,
}

impl Status {
    fn is_ready(&self) -> bool {
        self.ready_to_use.as_ref().is_some_and(|it| **it)
    }
}

impl From<Parts<SnapshotSpec, Status>> for Snapshot {
    fn from(Parts { metadata: Lax(meta), spec: Lax(spec), status: Lax(status) }: Parts<SnapshotSpec, Status>) -> Self {
        let (source, ready, terminating) = (spec.source.0, status.is_ready(), meta.is_terminating());
        let (bound, error) = (status.bound_volume_snapshot_content_name, status.error.0.message);
        Self {
            key: meta.key(),
            uid: meta.uid(),
            created: meta.created(),
            owners: meta.owners(),
            deletion: meta.deletion().map(Box::new),
            labels: if ready && !terminating { Labels::default() } else { meta.labels },
            class: spec.volume_snapshot_class_name,
            is_imported: source.volume_snapshot_content_name.is_some(),
            group: status.volume_group_snapshot_name,
            has_status: status.ready_to_use.is_some() || bound.is_some() || error.is_some(),
            content: bound.or(source.volume_snapshot_content_name),
            claim: source.persistent_volume_claim_name,
            is_new: false,
            ready,
            // One that is ready keeps the error of a class that has been deleted since, and is none the worse.
            error: error.filter(|_| !ready),
            terminating,
            restore_size: status.restore_size,
        }
    }
}

/// A VolumeSnapshotContent.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Parts<ContentSpec, Status>")]
pub struct SnapshotContent {
    pub name: Name,
    pub uid: Option<Uid>,
    pub created: Time,
    pub driver: Name,
    pub class: Option<Name>,
    /// From `volumeSnapshotRef`, which release 0.1 left out of its files.
    pub snapshot: Option<Key>,
    pub snapshot_uid: Option<Uid>,
    /// The disk that it is taken of, unless it is imported.
    pub volume_handle: Option<Name>,
    /// The storage system's name for the snapshot, once there is one.
    pub handle: Option<Name>,
    pub is_retained: bool,
    /// The Secret for the driver's calls, as `NAMESPACE/NAME`.
    pub secret: Option<Name>,
    /// The sidecar has called the driver, and has had no final answer.
    pub is_being_taken: bool,
    pub has_status: bool,
    pub ready: bool,
    pub error: Option<Name>,
    pub deletion: Option<Box<Deletion>>,
    /// The mode that a restored volume must have, if any.
    pub required_mode: Option<VolumeMode>,
}

impl SnapshotContent {
    /// A reference without a UID is to whichever snapshot has the name.
    pub fn points_to(&self, snapshot: &Snapshot) -> bool {
        self.snapshot.as_ref() == Some(&snapshot.key)
            && self.snapshot_uid.as_ref().zip(snapshot.uid.as_ref()).is_none_or(|(named, own)| named == own)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ContentSpec {
    driver: Lax<Name>,
    deletion_policy: Lax<Name>,
    source: Lax<Source>,
    source_volume_mode: Option<VolumeMode>,
    volume_snapshot_class_name: Option<Name>,
    volume_snapshot_ref: Option<Reference>,
}

impl From<Parts<ContentSpec, Status>> for SnapshotContent {
    fn from(Parts { metadata: Lax(meta), spec: Lax(spec), status: Lax(status) }: Parts<ContentSpec, Status>) -> Self {
        let (notes, source, ready) = (&meta.annotations, spec.source.0, status.is_ready());
        let (reference, error) = (spec.volume_snapshot_ref.as_ref(), status.error.0.message);
        let secret = notes.snapshot_secret_namespace.as_ref().zip(notes.snapshot_secret.as_ref());
        Self {
            uid: meta.uid(),
            created: meta.created(),
            deletion: meta.deletion().map(Box::new),
            required_mode: spec.source_volume_mode.filter(|_| !parse_bool(&notes.allow_mode_change)),
            secret: secret.map(|(namespace, name)| format!("{namespace}/{name}").into()),
            is_being_taken: notes.snapshot_being_taken.is_some(),
            name: meta.name.0,
            driver: spec.driver.0,
            class: spec.volume_snapshot_class_name,
            snapshot: reference.map(|it| Key::new(&it.namespace.0, &it.name.0)),
            snapshot_uid: reference.and_then(|it| Uid::parse(&it.uid)),
            is_retained: *spec.deletion_policy == "Retain",
            has_status: status.ready_to_use.is_some() || status.snapshot_handle.is_some() || error.is_some(),
            volume_handle: source.volume_handle,
            handle: status.snapshot_handle.or(source.snapshot_handle),
            ready,
            error,
        }
    }
}

/// A VolumeSnapshotClass.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "WireClass")]
pub struct SnapshotClass {
    pub name: Name,
    pub driver: Name,
    /// Among the classes of its driver.
    pub is_default: bool,
    /// The name of the Secret to take and delete snapshots with.
    pub secret: Option<Name>,
    /// It names a Secret to look up an imported snapshot with.
    pub has_list_secret: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct WireClass {
    metadata: Lax<Meta>,
    driver: Lax<Name>,
    parameters: Labels,
}

impl From<WireClass> for SnapshotClass {
    fn from(WireClass { metadata: Lax(meta), driver, parameters }: WireClass) -> Self {
        Self {
            is_default: is_true(&meta.annotations.default_snapshot_class),
            name: meta.name.0,
            driver: driver.0,
            secret: parameters.get("csi.storage.k8s.io/snapshotter-secret-name").cloned(),
            has_list_secret: parameters.get("csi.storage.k8s.io/snapshotter-list-secret-name").is_some(),
        }
    }
}
