//! Names, identities and the metadata that every object shares.

use std::fmt;

use serde::{Deserialize, de::IgnoredAny};

use super::kind::group_of;
use crate::model::{Kind, Labels, Lax, Name, Time};

/// Where an object lives. The namespace is empty for cluster-wide kinds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key {
    pub namespace: Name,
    pub name: Name,
}

impl Key {
    pub fn new(namespace: impl Into<Name>, name: impl Into<Name>) -> Self {
        Self { namespace: namespace.into(), name: name.into() }
    }

    pub fn global(name: &Name) -> Self {
        Self::new(Name::new(), name)
    }

    /// Another object in the same namespace.
    pub fn sibling(&self, name: impl Into<Name>) -> Self {
        Self::new(&self.namespace, name)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.namespace.as_str() {
            "" => write!(f, "{}", self.name),
            namespace => write!(f, "{namespace}/{}", self.name),
        }
    }
}

/// An object's UID. Nearly all are UUIDs, which need no allocation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Uid {
    Uuid([u8; 16]),
    Other(Name),
}

impl Uid {
    /// The UID of an object that the API server has not stored yet. It equals no stored one.
    pub const UNBORN: Self = Self::Other(arcstr::literal!("(new)"));

    pub fn parse(text: &str) -> Option<Self> {
        let is_canonical = text.len() == 36
            && text.bytes().enumerate().all(|(at, byte)| match at {
                8 | 13 | 18 | 23 => byte == b'-',
                _ => matches!(byte, b'0'..=b'9' | b'a'..=b'f'),
            });
        if is_canonical {
            let digits = text.chars().filter_map(|digit| digit.to_digit(16));
            return Some(Self::Uuid(digits.fold(0u128, |sum, digit| sum << 4 | u128::from(digit)).to_be_bytes()));
        }
        (!text.is_empty()).then(|| Self::Other(text.into()))
    }
}

impl fmt::Display for Uid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Other(text) => f.write_str(text),
            Self::Uuid(bytes) => bytes.iter().enumerate().try_for_each(|(at, byte)| {
                write!(f, "{}{byte:02x}", if matches!(at, 4 | 6 | 8 | 10) { "-" } else { "" })
            }),
        }
    }
}

/// The controller that manages an object.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Owner {
    /// As [`Owner::distinct_group`] writes it.
    pub group: Name,
    pub kind: Name,
    pub name: Name,
    pub uid: Option<Uid>,
}

impl Owner {
    /// Two groups may each have a kind of one name. Only Kubernetes' own have no dot, and those count as one.
    pub fn distinct_group(group: &str) -> Name {
        if group.contains('.') { group.into() } else { Name::new() }
    }

    /// With its group, if it could be taken for one of Kubernetes' own workloads.
    pub fn kind_in(group: &str, kind: &str) -> Name {
        if group.contains('.') && Kind::workload_called(kind).is_some() {
            format!("{kind}.{group}").into()
        } else {
            kind.into()
        }
    }
}

/// A kind as an owner reference gives it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OwnerKind {
    pub api_version: Name,
    pub name: Name,
}

impl OwnerKind {
    pub fn group(&self) -> &str {
        group_of(&self.api_version)
    }

    pub fn version(&self) -> &str {
        self.api_version.split_once('/').map_or(&self.api_version, |(_, version)| version)
    }
}

/// An object has been deleted, and is still there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deletion {
    /// When it should have gone: for a pod, the end of its grace period.
    pub due: Time,
    pub finalizers: Vec<Name>,
}

/// `metadata` as sent. It is read and dropped; each model type keeps its own few fields.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Meta {
    pub name: Lax<Name>,
    generate_name: Lax<Name>,
    pub namespace: Lax<Name>,
    uid: Lax<Name>,
    resource_version: Lax<Name>,
    pub(in crate::model) creation_timestamp: Lax<Name>,
    deletion_timestamp: Option<Time>,
    finalizers: Lax<Vec<Name>>,
    pub labels: Labels,
    pub(in crate::model) annotations: Lax<Annotations>,
    owner_references: Lax<Vec<OwnerReference>>,
}

impl Meta {
    pub fn key(&self) -> Key {
        let name = if self.name.is_empty() { &self.generate_name } else { &self.name };
        Key::new(&self.namespace.0, &name.0)
    }

    pub fn uid(&self) -> Option<Uid> {
        Uid::parse(&self.uid)
    }

    /// The resourceVersion as a number, or 0 if there is none.
    pub fn version(&self) -> u64 {
        self.resource_version.parse().unwrap_or(0)
    }

    pub fn is_terminating(&self) -> bool {
        self.deletion_timestamp.is_some()
    }

    pub(in crate::model) fn created(&self) -> Time {
        Time::parse(&self.creation_timestamp)
    }

    pub(in crate::model) fn deletion(&self) -> Option<Deletion> {
        self.deletion_timestamp.map(|due| Deletion { due, finalizers: self.finalizers.0.clone() })
    }

    pub fn controller(&self) -> Option<Owner> {
        self.owner_references.iter().find(|owner| *owner.controller).map(Owner::from)
    }

    /// Of a pod, the Deployment whose ReplicaSet made it.
    pub(in crate::model) fn deployment(&self) -> Option<Name> {
        let (hash, owner) = (self.labels.get("pod-template-hash")?, self.controller()?);
        let name = owner.name.strip_suffix(hash.as_str())?.strip_suffix('-')?;
        (owner.kind == Kind::ReplicaSet.name()).then(|| name.into())
    }

    pub(in crate::model) fn owner_kinds_and_names(&self) -> impl Iterator<Item = (OwnerKind, Name)> {
        let kind = |it: &OwnerReference| OwnerKind { api_version: it.api_version.0.clone(), name: it.kind.0.clone() };
        self.owner_references.iter().map(move |it| (kind(it), it.name.0.clone()))
    }

    /// For the garbage collector, which tells OpenKruise's StatefulSet from Kubernetes' own.
    pub(in crate::model) fn exact_owners(&self, is_controller: bool) -> impl Iterator<Item = Owner> {
        let owners = self.owner_references.iter().filter(move |it| *it.controller == is_controller).map(Owner::from);
        owners.map(|it| Owner { kind: Owner::kind_in(&it.group, &it.kind), ..it })
    }

    pub fn owners(&self) -> Vec<Owner> {
        self.owner_references.iter().map(Owner::from).collect()
    }

    /// The Helm release that deletes it once its manifests no longer have it.
    pub(in crate::model) fn helm_release(&self) -> Option<Name> {
        self.annotations.helm_release.clone().filter(|_| self.annotations.helm_policy.as_deref() != Some("keep"))
    }

    /// Whether or not that owner is its controller.
    pub fn has_owner(&self) -> bool {
        !self.owner_references.is_empty()
    }

    pub fn asks_to_wait(&self) -> bool {
        parse_bool(&self.annotations.wait)
    }

    pub fn is_mirror(&self) -> bool {
        self.annotations.mirror.is_some()
    }
}

/// For the default-class annotations, which Kubernetes compares with this one word.
pub(in crate::model) fn is_true(annotation: &Option<Name>) -> bool {
    annotation.as_deref() == Some("true")
}

/// As Go's `strconv.ParseBool`, with an error as false.
pub(in crate::model) fn parse_bool(annotation: &Option<Name>) -> bool {
    matches!(annotation.as_deref(), Some("1" | "t" | "T" | "true" | "True" | "TRUE"))
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct OwnerReference {
    api_version: Lax<Name>,
    kind: Lax<Name>,
    name: Lax<Name>,
    uid: Lax<Name>,
    controller: Lax<bool>,
}

impl From<&OwnerReference> for Owner {
    fn from(owner: &OwnerReference) -> Self {
        let group = Self::distinct_group(group_of(&owner.api_version));
        Self { group, kind: owner.kind.0.clone(), name: owner.name.0.clone(), uid: Uid::parse(&owner.uid) }
    }
}

/// A volume's `claimRef`, or a content's `volumeSnapshotRef`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(in crate::model) struct Reference {
    pub namespace: Lax<Name>,
    pub name: Lax<Name>,
    pub uid: Lax<Name>,
}

/// Declares the annotations that are read, so that a snapshot keeps exactly these.
macro_rules! annotations {
    ($($field:ident: $key:literal,)*) => {
        #[derive(Debug, Default, Deserialize)]
        pub(in crate::model) struct Annotations {
            $(#[serde(rename = $key)] pub $field: Option<Name>,)*
        }

        impl Meta {
            pub const ANNOTATIONS: &[&str] = &[$($key),*];
        }
    };
}

annotations! {
    wait: "volfit/wait",
    mirror: "kubernetes.io/config.mirror",
    class: "volume.beta.kubernetes.io/storage-class",
    default_class: "storageclass.kubernetes.io/is-default-class",
    beta_default_class: "storageclass.beta.kubernetes.io/is-default-class",
    bind_completed: "pv.kubernetes.io/bind-completed",
    provisioner: "volume.kubernetes.io/storage-provisioner",
    selected_node: "volume.kubernetes.io/selected-node",
    provisioned_by: "pv.kubernetes.io/provisioned-by",
    migrated_plugins: "storage.alpha.kubernetes.io/migrated-plugins",
    node_selector: "scheduler.alpha.kubernetes.io/node-selector",
    openshift_node_selector: "openshift.io/node-selector",
    allow_mode_change: "snapshot.storage.kubernetes.io/allow-volume-mode-change",
    default_snapshot_class: "snapshot.storage.kubernetes.io/is-default-class",
    snapshot_being_taken: "snapshot.storage.kubernetes.io/volumesnapshot-being-created",
    snapshot_secret: "snapshot.storage.kubernetes.io/deletion-secret-name",
    snapshot_secret_namespace: "snapshot.storage.kubernetes.io/deletion-secret-namespace",
    clone_request: "k8s.io/CloneRequest",
    clone_of: "k8s.io/CloneOf",
    helm_hook: "helm.sh/hook",
    helm_release: "meta.helm.sh/release-name",
    helm_policy: "helm.sh/resource-policy",
    cluster_api: "cluster.x-k8s.io/cluster-name",
    vcluster: "vcluster.loft.sh/managed-labels",
}

/// The usual three parts of an API object.
#[derive(Default, Deserialize)]
#[serde(default, bound = "Spec: Deserialize<'de> + Default, Status: Deserialize<'de> + Default")]
pub(in crate::model) struct Parts<Spec: Default, Status: Default = IgnoredAny> {
    pub metadata: Lax<Meta>,
    pub spec: Lax<Spec>,
    pub status: Lax<Status>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(in crate::model) struct Condition {
    pub last_transition_time: Lax<Name>,
    #[serde(rename = "type")]
    pub name: Lax<Name>,
    pub status: Lax<Name>,
    pub message: Lax<Name>,
}

impl Condition {
    /// The condition of this type, if it is True.
    pub fn holding<'a>(conditions: &'a [Self], name: &str) -> Option<&'a Self> {
        conditions.iter().find(|it| *it.name == name && *it.status == "True")
    }

    pub fn newest_change(conditions: &[Self]) -> Time {
        conditions.iter().map(|it| Time::parse(&it.last_transition_time)).max().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_uid_prints_as_it_was_read() {
        for text in ["00000000-0b7d-4ee7-944d-5b4a95d1240e", "16A14954-0B7D-4EE7-944D-5B4A95D1240E", "abc"] {
            assert_eq!(Uid::parse(text).unwrap().to_string(), text);
        }
        assert_eq!(Uid::parse(""), None);
    }
}
