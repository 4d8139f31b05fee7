//! The kinds that volfit reads.

use std::collections::BTreeSet;

use parking_lot::Mutex;

/// A kind that a descriptor names. There are few, so each one's names are kept for good and it can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CustomKind(&'static Names);

#[derive(Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Names {
    /// `GROUP/*`.
    any_version: String,
    name: String,
    plural: String,
}

impl CustomKind {
    pub(in crate::model) fn new(group: &str, name: &str, plural: &str) -> Self {
        static KNOWN: Mutex<BTreeSet<&'static Names>> = Mutex::new(BTreeSet::new());
        let (names, mut known) =
            (Names { any_version: format!("{group}/*"), name: name.into(), plural: plural.into() }, KNOWN.lock());
        let kept = known.get(&names).copied().unwrap_or_else(|| Box::leak(Box::new(names)));
        known.insert(kept);
        Self(kept)
    }
}

macro_rules! kinds {
    ($($kind:ident: $name:literal, $api:literal, $plural:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Kind { $($kind,)* Custom(CustomKind) }

        impl Kind {
            /// Without the custom ones.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$kind => $name,)* Self::Custom(it) => &it.0.name }
            }

            pub fn api_version(self) -> &'static str {
                match self { $(Self::$kind => $api,)* Self::Custom(it) => &it.0.any_version }
            }

            pub fn plural(self) -> &'static str {
                match self { $(Self::$kind => $plural,)* Self::Custom(it) => &it.0.plural }
            }
        }
    };
}

kinds! {
    Node: "Node", "v1", "nodes";
    Namespace: "Namespace", "v1", "namespaces";
    Class: "StorageClass", "storage.k8s.io/v1", "storageclasses";
    Volume: "PersistentVolume", "v1", "persistentvolumes";
    Claim: "PersistentVolumeClaim", "v1", "persistentvolumeclaims";
    Pod: "Pod", "v1", "pods";
    Driver: "CSIDriver", "storage.k8s.io/v1", "csidrivers";
    NodeDrivers: "CSINode", "storage.k8s.io/v1", "csinodes";
    Attachment: "VolumeAttachment", "storage.k8s.io/v1", "volumeattachments";
    Capacity: "CSIStorageCapacity", "storage.k8s.io/v1", "csistoragecapacities";
    RuntimeClass: "RuntimeClass", "node.k8s.io/v1", "runtimeclasses";
    AttributesClass: "VolumeAttributesClass", "storage.k8s.io/v1", "volumeattributesclasses";
    Snapshot: "VolumeSnapshot", "snapshot.storage.k8s.io/v1", "volumesnapshots";
    SnapshotContent: "VolumeSnapshotContent", "snapshot.storage.k8s.io/v1", "volumesnapshotcontents";
    SnapshotClass: "VolumeSnapshotClass", "snapshot.storage.k8s.io/v1", "volumesnapshotclasses";
    NodePool: "NodePool", "karpenter.sh/v1", "nodepools";
    AutoscalerStatus: "ConfigMap", "v1", "configmaps";
    Quota: "ResourceQuota", "v1", "resourcequotas";
    LimitRange: "LimitRange", "v1", "limitranges";
    PriorityClass: "PriorityClass", "scheduling.k8s.io/v1", "priorityclasses";
    DeviceClass: "DeviceClass", "resource.k8s.io/v1", "deviceclasses";
    MutatingWebhooks: "MutatingWebhookConfiguration", "admissionregistration.k8s.io/v1", "mutatingwebhookconfigurations";
    MutatingPolicy: "MutatingAdmissionPolicy", "admissionregistration.k8s.io/v1", "mutatingadmissionpolicies";
    MutatingBinding: "MutatingAdmissionPolicyBinding", "admissionregistration.k8s.io/v1", "mutatingadmissionpolicybindings";
    Deployment: "Deployment", "apps/v1", "deployments";
    StatefulSet: "StatefulSet", "apps/v1", "statefulsets";
    DaemonSet: "DaemonSet", "apps/v1", "daemonsets";
    Job: "Job", "batch/v1", "jobs";
    CronJob: "CronJob", "batch/v1", "cronjobs";
    ReplicaSet: "ReplicaSet", "apps/v1", "replicasets";
    DisruptionBudget: "PodDisruptionBudget", "policy/v1", "poddisruptionbudgets";
    Event: "Event", "v1", "events";
    Lease: "Lease", "coordination.k8s.io/v1", "leases";
    ContainerLog: "ContainerLog", "volfit.internal/v1", "containerlogs";
    SnapshotRecord: "SnapshotRecord", "volfit.internal/v1", "snapshotrecords";
    VolumeUsage: "VolumeUsage", "volfit.internal/v1", "volumeusages";
}

pub(super) fn group_of(api_version: &str) -> &str {
    api_version.rsplit_once('/').map_or("", |(group, _)| group)
}

impl Kind {
    /// Those that drivers run as.
    pub const OF_DRIVERS: [Self; 3] = [Self::DaemonSet, Self::Deployment, Self::StatefulSet];
    pub const WORKLOADS: [Self; 5] = [Self::Deployment, Self::StatefulSet, Self::DaemonSet, Self::Job, Self::CronJob];

    pub fn group(self) -> &'static str {
        group_of(self.api_version())
    }

    /// The version to read in a cluster that does not serve the usual one yet.
    pub fn beta_version(self) -> Option<&'static str> {
        matches!(self, Self::MutatingPolicy | Self::MutatingBinding).then_some("admissionregistration.k8s.io/v1beta1")
    }

    /// Finds a kind by group and name, so that a custom resource called Pod is not one.
    pub fn find(group: &str, name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name && kind.group() == group)
    }

    pub fn of(api_version: &str, name: &str) -> Option<Self> {
        Self::find(group_of(api_version), name)
    }

    /// As an owner reference names it.
    pub fn workload_called(name: &str) -> Option<Self> {
        Self::WORKLOADS.into_iter().find(|kind| kind.name() == name)
    }

    pub fn is_workload(self) -> bool {
        Self::WORKLOADS.contains(&self)
    }

    pub fn is_cluster_wide(self) -> bool {
        matches!(
            self,
            Self::Node
                | Self::Namespace
                | Self::Class
                | Self::Volume
                | Self::Driver
                | Self::NodeDrivers
                | Self::Attachment
                | Self::RuntimeClass
                | Self::AttributesClass
                | Self::SnapshotContent
                | Self::SnapshotClass
                | Self::NodePool
                | Self::PriorityClass
                | Self::DeviceClass
                | Self::MutatingWebhooks
                | Self::MutatingPolicy
                | Self::MutatingBinding
        )
    }

    /// Whether objects of this kind get a verdict.
    pub fn is_judged(self) -> bool {
        matches!(self, Self::Claim | Self::Pod | Self::Custom(_)) || self.is_workload()
    }

    /// The kinds that the rules read. The others serve the command line alone.
    pub fn watched() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|kind| {
            !kind.is_workload()
                && !matches!(
                    kind,
                    Self::ReplicaSet
                        | Self::DisruptionBudget
                        | Self::Event
                        | Self::Lease
                        | Self::ContainerLog
                        | Self::VolumeUsage
                        | Self::SnapshotRecord
                )
        })
    }

    /// Whether verdicts can be given without it. Many clusters do not have these at all.
    pub fn is_optional(self) -> bool {
        matches!(
            self,
            Self::AttributesClass
                | Self::Snapshot
                | Self::SnapshotContent
                | Self::SnapshotClass
                | Self::NodePool
                | Self::AutoscalerStatus
                | Self::DeviceClass
                | Self::MutatingWebhooks
                | Self::MutatingPolicy
                | Self::MutatingBinding
                | Self::Quota
                | Self::LimitRange
                | Self::PriorityClass
        )
    }

    /// Every cluster has these three, so only a person with few rights does without them.
    pub fn is_optional_for_serve(self) -> bool {
        self.is_optional() && !matches!(self, Self::Quota | Self::LimitRange | Self::PriorityClass)
    }
}
