//! The storage API's objects: classes, drivers, attachments and capacity.

use std::sync::Arc;

use serde::Deserialize;

use super::backend::WireBackend;
use crate::model::{
    Key, LabelSelector, Labels, Lax, Meta, Migration, Name, NodeSelector, Quantity, Term, Time,
    meta::metadata::{Parts, is_true},
};

/// A StorageClass.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "WireClass")]
pub struct Class {
    pub name: Name,
    pub provisioner: Name,
    pub parameters: Labels,
    /// WaitForFirstConsumer.
    pub waits: bool,
    pub topologies: Option<Arc<NodeSelector>>,
    pub is_default: bool,
    pub created: Name,
    /// allowVolumeExpansion.
    pub expands: bool,
    pub is_protected: bool,
}

impl Class {
    pub fn provisions(&self) -> bool {
        !matches!(self.provisioner.as_str(), "" | "kubernetes.io/no-provisioner")
    }

    /// The provisioner, or the CSI driver that has taken its place.
    pub fn driver(&self) -> &Name {
        Migration::of(&self.provisioner).map_or(&self.provisioner, |migration| &migration.driver)
    }

    /// Whether a verdict depends on this parameter. The others can hold or name credentials, so a snapshot leaves them out.
    pub fn reads_parameter(key: &str) -> bool {
        ["type", "maxShares"].iter().any(|it| it.eq_ignore_ascii_case(key))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct WireClass {
    metadata: Lax<Meta>,
    provisioner: Lax<Name>,
    parameters: Labels,
    volume_binding_mode: Lax<Name>,
    allow_volume_expansion: Lax<bool>,
    allowed_topologies: Lax<Vec<Term>>,
}

impl From<WireClass> for Class {
    fn from(wire: WireClass) -> Self {
        let (meta, terms) = (wire.metadata.0, wire.allowed_topologies.0);
        Self {
            provisioner: wire.provisioner.0,
            parameters: wire.parameters,
            expands: *wire.allow_volume_expansion,
            is_protected: meta.labels.protects(),
            waits: *wire.volume_binding_mode == "WaitForFirstConsumer",
            topologies: (!terms.is_empty()).then(|| Arc::new(NodeSelector(terms))),
            is_default: is_true(&meta.annotations.default_class) || is_true(&meta.annotations.beta_default_class),
            name: meta.name.0,
            created: meta.creation_timestamp.0,
        }
    }
}

/// A VolumeAttributesClass.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "WireAttributesClass")]
pub struct AttributesClass {
    pub name: Name,
    pub driver: Name,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct WireAttributesClass {
    metadata: Lax<Meta>,
    driver_name: Lax<Name>,
}

impl From<WireAttributesClass> for AttributesClass {
    fn from(wire: WireAttributesClass) -> Self {
        Self { name: wire.metadata.0.name.0, driver: wire.driver_name.0 }
    }
}

/// A CSIDriver.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Parts<DriverSpec>")]
pub struct Driver {
    pub name: Name,
    pub attaches: bool,
    pub publishes_capacity: bool,
    pub serves_inline: bool,
    /// preventPodSchedulingIfMissing.
    pub is_checked_by_scheduler: bool,
    pub fs_group_policy: FsGroupPolicy,
}

/// Which of a driver's volumes the kubelet gives to a pod's `fsGroup`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum FsGroupPolicy {
    File,
    None,
    #[default]
    #[serde(other)]
    ReadWriteOnceWithFSType,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct DriverSpec {
    attach_required: Option<bool>,
    storage_capacity: Lax<bool>,
    prevent_pod_scheduling_if_missing: Lax<bool>,
    fs_group_policy: Lax<FsGroupPolicy>,
    volume_lifecycle_modes: Lax<Vec<Name>>,
}

impl From<Parts<DriverSpec>> for Driver {
    fn from(Parts { metadata, spec, .. }: Parts<DriverSpec>) -> Self {
        Self {
            name: metadata.0.name.0,
            attaches: spec.attach_required.unwrap_or(true),
            publishes_capacity: *spec.storage_capacity,
            is_checked_by_scheduler: *spec.prevent_pod_scheduling_if_missing,
            fs_group_policy: *spec.fs_group_policy,
            serves_inline: spec.volume_lifecycle_modes.iter().any(|mode| mode == "Ephemeral"),
        }
    }
}

/// A CSINode.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Parts<NodeDriversSpec>")]
pub struct NodeDrivers {
    pub node: Name,
    /// Each driver, with its number of attach slots if that is limited.
    pub drivers: Vec<(Name, Option<u32>)>,
    pub migrated: Vec<&'static Migration>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NodeDriversSpec {
    drivers: Lax<Vec<NodeDriver>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NodeDriver {
    name: Lax<Name>,
    allocatable: Lax<Allocatable>,
}

#[derive(Default, Deserialize)]
struct Allocatable {
    count: Option<u32>,
}

impl From<Parts<NodeDriversSpec>> for NodeDrivers {
    fn from(Parts { metadata: Lax(meta), spec: Lax(spec), .. }: Parts<NodeDriversSpec>) -> Self {
        let plugins = meta.annotations.migrated_plugins.as_deref().unwrap_or("");
        Self {
            migrated: plugins.split(',').filter_map(Migration::of).collect(),
            drivers: spec.drivers.iter().map(|driver| (driver.name.0.clone(), driver.allocatable.count)).collect(),
            node: meta.name.0,
        }
    }
}

/// A VolumeAttachment.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Parts<AttachmentSpec, AttachmentStatus>")]
pub struct Attachment {
    pub name: Name,
    pub node: Name,
    pub driver: Name,
    /// The volume's name, or the handle of an inline disk.
    pub volume: Name,
    pub attached: bool,
    pub detaching: bool,
    /// When it was deleted, or else created.
    pub changed: Time,
    pub attach_error: Option<Name>,
    pub detach_error: Option<Name>,
}

impl Attachment {
    /// Kubernetes: `getAttachmentName` in pkg/volume/csi/csi_attacher.go.
    pub fn key_for(handle: &str, driver: &str, node: &str) -> Key {
        let digest = ring::digest::digest(&ring::digest::SHA256, format!("{handle}{driver}{node}").as_bytes());
        Key::new("", digest.as_ref().iter().fold("csi-".to_owned(), |name, byte| format!("{name}{byte:02x}")))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct AttachmentSpec {
    attacher: Lax<Name>,
    node_name: Lax<Name>,
    source: Lax<AttachmentSource>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct AttachmentSource {
    persistent_volume_name: Option<Name>,
    inline_volume_spec: Lax<WireBackend>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct AttachmentStatus {
    attached: Lax<bool>,
    attach_error: Option<Failure>,
    detach_error: Option<Failure>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Failure {
    message: Lax<Name>,
}

impl From<Parts<AttachmentSpec, AttachmentStatus>> for Attachment {
    fn from(Parts { metadata, spec: Lax(spec), status: Lax(status) }: Parts<AttachmentSpec, AttachmentStatus>) -> Self {
        let AttachmentSource { persistent_volume_name, inline_volume_spec } = spec.source.0;
        Self {
            detaching: metadata.is_terminating(),
            changed: metadata.deletion().map_or(metadata.created(), |it| it.due),
            name: metadata.0.name.0,
            node: spec.node_name.0,
            driver: spec.attacher.0,
            volume: persistent_volume_name.unwrap_or_else(|| inline_volume_spec.0.resolve().0.handle),
            attached: *status.attached,
            attach_error: status.attach_error.filter(|_| !*status.attached).map(|error| error.message.0),
            detach_error: status.detach_error.map(|error| error.message.0),
        }
    }
}

/// A CSIStorageCapacity.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "WireCapacity")]
pub struct Capacity {
    pub key: Key,
    pub class: Name,
    /// `None` for no nodes.
    pub topology: Option<LabelSelector>,
    /// The largest volume that it can make.
    pub limit: Option<Quantity>,
    /// The bytes that are free, where the driver says so.
    pub free: Option<i64>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct WireCapacity {
    metadata: Lax<Meta>,
    storage_class_name: Lax<Name>,
    node_topology: Option<LabelSelector>,
    capacity: Option<Quantity>,
    maximum_volume_size: Option<Quantity>,
}

impl From<WireCapacity> for Capacity {
    fn from(wire: WireCapacity) -> Self {
        Self {
            free: wire.capacity.as_ref().map(Quantity::bytes),
            key: wire.metadata.key(),
            class: wire.storage_class_name.0,
            topology: wire.node_topology,
            limit: wire.maximum_volume_size.or(wire.capacity),
        }
    }
}
