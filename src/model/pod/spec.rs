//! Pods: where they may run, and the storage that they use.

use std::sync::Arc;

use crate::model::{
    Backend, Claim, DriverPod, Key, Kind, Labels, Miswiring, Name, NodeSelector, Owner, PodPhase, PodStatus,
    Scheduling, Subject, Taint, Time, Toleration, Uid,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pod {
    pub key: Key,
    pub uid: Option<Uid>,
    /// A Deployment stands in for its ReplicaSet.
    pub owner: Option<Arc<Owner>>,
    pub labels: Labels,
    pub node: Option<Name>,
    pub spec: Arc<PodSpec>,
    pub phase: PodPhase,
    /// When its kubelet took it on, which then mounted its volumes.
    pub started: Time,
    /// The scheduler chose `node`; the author did not.
    pub scheduled: bool,
    pub terminating: bool,
    pub mirror: bool,
    pub has_owner: bool,
    pub asks_to_wait: bool,
    pub status: Option<Box<PodStatus>>,
    /// Its part in a storage driver.
    pub driver: Option<Arc<DriverPod>>,
}

/// The part of a pod that its replicas share.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct PodSpec {
    pub node_selector: Labels,
    pub affinity: Option<Arc<NodeSelector>>,
    pub tolerations: Arc<[Toleration]>,
    /// Only those that can keep a pod from starting.
    pub volumes: Vec<PodVolume>,
    /// Requested bytes, with any overhead.
    pub ephemeral_storage: i64,
    pub runtime_class: Option<Name>,
    /// `None` for the default scheduler.
    pub scheduler: Option<Name>,
    pub gated: bool,
    /// A kubelet admits it even under disk pressure.
    pub critical: bool,
    /// It has required pod affinity, which may well put it beside the pods that it shares a disk with.
    pub follows_pods: bool,
    pub scheduling: Arc<Scheduling>,
    /// Only the commands look for it. A template's is with its workload.
    pub miswiring: Option<Arc<Miswiring>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PodVolume {
    pub name: Name,
    pub source: Source,
    /// Some container lists it under `volumeMounts`.
    pub mounted: bool,
    /// Some container lists it under `volumeDevices`.
    pub device: bool,
}

impl PodVolume {
    /// The scheduler counts every volume, and the kubelet waits only for these.
    pub fn is_used(&self) -> bool {
        self.mounted || self.device
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Claim(Name),
    Ephemeral(Arc<Claim>),
    Inline(Arc<Inline>),
    /// A StatefulSet's claim template of the same name fills it.
    Template,
}

/// A disk named in the pod itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Inline {
    pub backend: Backend,
    pub read_only: bool,
    pub(in crate::model) monitors: Vec<Name>,
}

impl Inline {
    /// Whether pods with these two volumes cannot share a node.
    pub fn clashes_with(&self, other: &Self) -> bool {
        self.backend == other.backend
            && self.backend.clashes_inline()
            && (self.backend.is_ebs() || !(self.read_only && other.read_only))
            && (self.monitors.is_empty() || self.monitors.iter().any(|monitor| other.monitors.contains(monitor)))
    }

    /// Whether several nodes can attach it at once.
    pub fn spans_nodes(&self) -> bool {
        self.read_only && !self.backend.is_ebs() || self.backend.counted_driver().is_none()
    }
}

impl Pod {
    /// Why the scheduler or the kubelet turned it down.
    pub fn refusal(&self) -> Option<&Name> {
        self.status.as_ref()?.refusal.as_ref()
    }

    /// Its controller, if that is of a kind that volfit knows.
    pub fn workload(&self) -> Option<Subject> {
        let owner = self.owner.as_ref()?;
        Some(Subject { kind: Kind::workload_called(&owner.kind)?, key: self.key.sibling(&owner.name) })
    }

    /// Whether it takes up room on a node.
    pub fn is_placed(&self) -> bool {
        self.node.is_some() && self.is_alive()
    }

    pub fn is_alive(&self) -> bool {
        !matches!(self.phase, PodPhase::Rejected | PodPhase::Finished)
    }

    /// Whether it has failed to start so far, and someone still wants it to.
    pub fn is_waiting(&self) -> bool {
        !self.terminating && matches!(self.phase, PodPhase::Pending | PodPhase::Starting | PodPhase::Rejected)
    }

    /// A pod of a higher priority can have its room. One that is being deleted yields to any.
    pub fn eviction_priority(&self) -> i64 {
        if self.terminating { i64::MIN } else { self.spec.scheduling.priority.unwrap_or(0) }
    }

    /// Whether both belong to one Deployment, and to different revisions of it.
    pub(crate) fn is_other_revision_of(&self, other: &Self) -> bool {
        self.key.namespace == other.key.namespace
            && self.owner == other.owner
            && self.is_owned_by("Deployment")
            && self.labels.get("pod-template-hash") != other.labels.get("pod-template-hash")
    }

    /// The number that ends the name of a StatefulSet's pod.
    pub(crate) fn ordinal(&self) -> Option<u32> {
        self.key.name.rsplit_once('-')?.1.parse().ok()
    }

    pub(crate) fn is_owned_by(&self, kind: &str) -> bool {
        self.owner.as_ref().is_some_and(|owner| owner.kind == kind)
    }

    pub fn claim_key(&self, volume: &PodVolume) -> Option<Key> {
        match &volume.source {
            Source::Claim(name) => Some(self.key.sibling(name)),
            Source::Ephemeral(_) => Some(self.key.sibling(format!("{}-{}", self.key.name, volume.name))),
            Source::Inline(_) | Source::Template => None,
        }
    }

    pub fn claim_keys(&self) -> impl Iterator<Item = Key> {
        self.spec.volumes.iter().filter_map(|volume| self.claim_key(volume))
    }

    pub fn inline_disks(&self) -> impl Iterator<Item = &Arc<Inline>> {
        self.spec.volumes.iter().filter_map(|volume| match &volume.source {
            Source::Inline(disk) => Some(disk),
            _ => None,
        })
    }

    /// A copy with an edited spec.
    pub fn edited(&self, edit: impl FnOnce(&mut PodSpec)) -> Self {
        let mut pod = self.clone();
        edit(Arc::make_mut(&mut pod.spec));
        pod
    }
}

impl PodSpec {
    /// volfit's own scheduler never chooses a node where the pod would hang.
    pub(crate) fn is_placed_by_volfit(&self) -> bool {
        self.scheduler.as_deref() == Some("volfit")
    }

    pub fn uses_claims(&self) -> bool {
        self.volumes.iter().any(|volume| !matches!(volume.source, Source::Inline(_)))
    }

    /// The claims that it names itself, and so none that is made from a template.
    pub(crate) fn named_claims(&self) -> impl Iterator<Item = &Name> {
        self.volumes.iter().filter_map(|volume| match &volume.source {
            Source::Claim(name) => Some(name),
            _ => None,
        })
    }

    pub(crate) fn ephemeral_templates(&self) -> impl Iterator<Item = &Claim> {
        self.volumes.iter().filter_map(|volume| match &volume.source {
            Source::Ephemeral(template) => Some(&**template),
            _ => None,
        })
    }

    /// Whether it needs any of a node's disk, volumes or attach slots.
    pub(crate) fn takes_storage(&self) -> bool {
        self.ephemeral_storage > 0 || !self.volumes.is_empty()
    }

    pub fn tolerates(&self, taint: &Taint) -> bool {
        self.tolerations.iter().any(|toleration| toleration.tolerates(taint))
    }

    pub fn tolerate(&mut self, more: impl IntoIterator<Item = Toleration>) {
        self.tolerations = self.tolerations.iter().cloned().chain(more).collect();
    }
}
