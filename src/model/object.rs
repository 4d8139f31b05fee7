//! One type that holds an object of any kind.

use super::{
    Attachment, AttributesClass, AutoscalerStatus, Capacity, Claim, Class, ContainerLog, CustomResource, DeviceClass,
    DisruptionBudget, Driver, DriverPod, Event, Key, Kind, Lease, LimitRange, LogSource, Miswiring, MutatingBinding,
    MutatingPolicy, MutatingWebhooks, Name, Namespace, Node, NodeDrivers, NodePool, Pod, PriorityClass, Quota,
    RuntimeClass, Snapshot, SnapshotClass, SnapshotContent, SnapshotRecord, Volume, VolumeUsage, Workload,
    template_digest, wiring,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Object {
    Node(Node),
    Namespace(Namespace),
    Class(Class),
    Volume(Volume),
    Claim(Claim),
    Pod(Pod),
    Driver(Driver),
    NodeDrivers(NodeDrivers),
    Attachment(Attachment),
    Capacity(Capacity),
    RuntimeClass(RuntimeClass),
    AttributesClass(AttributesClass),
    Snapshot(Snapshot),
    SnapshotContent(SnapshotContent),
    SnapshotClass(SnapshotClass),
    NodePool(NodePool),
    AutoscalerStatus(AutoscalerStatus),
    Quota(Quota),
    LimitRange(LimitRange),
    PriorityClass(PriorityClass),
    DeviceClass(DeviceClass),
    MutatingWebhooks(MutatingWebhooks),
    MutatingPolicy(MutatingPolicy),
    MutatingBinding(MutatingBinding),
    DisruptionBudget(DisruptionBudget),
    Workload(Workload),
    VolumeUsage(VolumeUsage),
    Custom(CustomResource),
    Event(Event),
    Lease(Lease),
    ContainerLog(ContainerLog),
    SnapshotRecord(SnapshotRecord),
}

impl Object {
    pub fn parse(kind: Kind, json: &str) -> serde_json::Result<Self> {
        use serde_json::from_str;
        Ok(match kind {
            Kind::Node => Self::Node(from_str(json)?),
            Kind::Namespace => Self::Namespace(from_str(json)?),
            Kind::Class => Self::Class(from_str(json)?),
            Kind::Volume => Self::Volume(from_str(json)?),
            Kind::Claim => Self::Claim(from_str(json)?),
            Kind::Pod => Self::Pod(Pod { driver: DriverPod::of_pod(json), ..Pod::parse(json)? }),
            Kind::Driver => Self::Driver(from_str(json)?),
            Kind::NodeDrivers => Self::NodeDrivers(from_str(json)?),
            Kind::Attachment => Self::Attachment(from_str(json)?),
            Kind::Capacity => Self::Capacity(from_str(json)?),
            Kind::RuntimeClass => Self::RuntimeClass(from_str(json)?),
            Kind::AttributesClass => Self::AttributesClass(from_str(json)?),
            Kind::Snapshot => Self::Snapshot(from_str(json)?),
            Kind::SnapshotContent => Self::SnapshotContent(from_str(json)?),
            Kind::SnapshotClass => Self::SnapshotClass(from_str(json)?),
            Kind::NodePool => Self::NodePool(from_str(json)?),
            Kind::AutoscalerStatus => Self::AutoscalerStatus(from_str(json)?),
            Kind::Quota => Self::Quota(from_str(json)?),
            Kind::LimitRange => Self::LimitRange(from_str(json)?),
            Kind::PriorityClass => Self::PriorityClass(from_str(json)?),
            Kind::DeviceClass => Self::DeviceClass(from_str(json)?),
            Kind::MutatingWebhooks => Self::MutatingWebhooks(from_str(json)?),
            Kind::MutatingPolicy => Self::MutatingPolicy(from_str(json)?),
            Kind::MutatingBinding => Self::MutatingBinding(from_str(json)?),
            Kind::VolumeUsage => Self::VolumeUsage(from_str(json)?),
            Kind::Custom(_) => {
                return Err(serde::de::Error::custom("a custom resource is read through its descriptor"));
            }
            Kind::DisruptionBudget => Self::DisruptionBudget(from_str(json)?),
            Kind::Event => Self::Event(from_str(json)?),
            Kind::Lease => Self::Lease(from_str(json)?),
            Kind::ContainerLog => Self::ContainerLog(from_str(json)?),
            Kind::SnapshotRecord => Self::SnapshotRecord(from_str(json)?),
            Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet | Kind::Job | Kind::CronJob | Kind::ReplicaSet => {
                let mut workload = Workload::new(kind, from_str(json)?);
                workload.template.driver = DriverPod::of_workload(json);
                let template_digest = workload.has_rollouts_to_judge().then(|| template_digest(json)).flatten();
                let (mounts, miswiring) = wiring::of_workload(json);
                Self::Workload(Workload { template_digest, mounts, miswiring, ..workload })
            }
        })
    }

    /// Without what only the commands can use.
    pub fn parse_for_serve(kind: Kind, json: &str) -> serde_json::Result<Self> {
        match kind {
            Kind::Pod => Ok(Self::Pod(Pod { driver: DriverPod::of_pod(json), ..Pod::parse_for_serve(json)? })),
            _ => Self::parse(kind, json),
        }
    }

    /// Also without a pod's part in a driver, which counts only once the pod is stored.
    pub(crate) fn parse_for_review(kind: Kind, json: &str) -> serde_json::Result<Self> {
        match kind {
            Kind::Pod => Pod::parse_for_serve(json).map(Self::Pod),
            _ => Self::parse(kind, json),
        }
    }

    pub fn id(&self) -> (Kind, Key) {
        match self {
            Self::Node(it) => (Kind::Node, Key::global(&it.name)),
            Self::Namespace(it) => (Kind::Namespace, Key::global(&it.name)),
            Self::Class(it) => (Kind::Class, Key::global(&it.name)),
            Self::Volume(it) => (Kind::Volume, Key::global(&it.name)),
            Self::Claim(it) => (Kind::Claim, it.key.clone()),
            Self::Pod(it) => (Kind::Pod, it.key.clone()),
            Self::Driver(it) => (Kind::Driver, Key::global(&it.name)),
            Self::NodeDrivers(it) => (Kind::NodeDrivers, Key::global(&it.node)),
            Self::Attachment(it) => (Kind::Attachment, Key::global(&it.name)),
            Self::Capacity(it) => (Kind::Capacity, it.key.clone()),
            Self::RuntimeClass(it) => (Kind::RuntimeClass, Key::global(&it.name)),
            Self::AttributesClass(it) => (Kind::AttributesClass, Key::global(&it.name)),
            Self::Snapshot(it) => (Kind::Snapshot, it.key.clone()),
            Self::SnapshotContent(it) => (Kind::SnapshotContent, Key::global(&it.name)),
            Self::SnapshotClass(it) => (Kind::SnapshotClass, Key::global(&it.name)),
            Self::NodePool(it) => (Kind::NodePool, Key::global(&it.name)),
            Self::AutoscalerStatus(it) => (Kind::AutoscalerStatus, it.key.clone()),
            Self::Quota(it) => (Kind::Quota, it.key.clone()),
            Self::LimitRange(it) => (Kind::LimitRange, it.key.clone()),
            Self::PriorityClass(it) => (Kind::PriorityClass, Key::global(&it.name)),
            Self::DeviceClass(it) => (Kind::DeviceClass, Key::global(&it.name)),
            Self::MutatingWebhooks(it) => (Kind::MutatingWebhooks, Key::global(&it.name)),
            Self::MutatingPolicy(it) => (Kind::MutatingPolicy, Key::global(&it.name)),
            Self::MutatingBinding(it) => (Kind::MutatingBinding, Key::global(&it.name)),
            Self::VolumeUsage(it) => (Kind::VolumeUsage, it.key.clone()),
            Self::DisruptionBudget(it) => (Kind::DisruptionBudget, it.key.clone()),
            Self::Workload(it) => (it.kind, it.key.clone()),
            Self::Custom(it) => (it.kind, it.key.clone()),
            Self::Event(it) => (Kind::Event, it.key.clone()),
            Self::Lease(it) => (Kind::Lease, it.key.clone()),
            Self::ContainerLog(it) => (Kind::ContainerLog, it.source.key()),
            Self::SnapshotRecord(_) => (Kind::SnapshotRecord, Key::new("", SnapshotRecord::NAME)),
        }
    }

    pub fn is_drivers_workload(&self) -> bool {
        matches!(self, Self::Workload(it) if it.template.driver.is_some())
    }

    pub fn miswiring(&self) -> Option<&Miswiring> {
        match self {
            Self::Pod(it) => it.spec.miswiring.as_deref(),
            Self::Workload(it) => it.miswiring.as_deref(),
            _ => None,
        }
    }

    /// Of all ConfigMaps, ReplicaSets and Events, the rules read only a few.
    pub fn is_of_use(&self) -> bool {
        match self {
            Self::AutoscalerStatus(status) => status.key.name == AutoscalerStatus::NAME,
            Self::Event(event) => event.is_of_use(),
            Self::Lease(lease) => lease.key.namespace != "kube-node-lease",
            // `check` compares its selector with a manifest's, and nothing else reads one.
            Self::Workload(it) if it.kind == Kind::ReplicaSet => {
                it.controller.is_none() && it.template.spec.uses_claims()
            }
            _ => true,
        }
    }

    /// Gives a namespaced object that names no namespace this one.
    pub fn default_namespace(&mut self, namespace: &Name) {
        let key = match self {
            Self::Claim(Claim { key, .. })
            | Self::Pod(Pod { key, .. })
            | Self::Capacity(Capacity { key, .. })
            | Self::Snapshot(Snapshot { key, .. })
            | Self::AutoscalerStatus(AutoscalerStatus { key })
            | Self::VolumeUsage(VolumeUsage { key, .. })
            | Self::Quota(Quota { key, .. })
            | Self::LimitRange(LimitRange { key, .. })
            | Self::DisruptionBudget(DisruptionBudget { key, .. })
            | Self::Workload(Workload { key, .. })
            | Self::Lease(Lease { key, .. })
            | Self::ContainerLog(ContainerLog { source: LogSource { pod: key, .. }, .. })
            | Self::Event(Event { key, .. }) => key,
            _ => return,
        };
        if key.namespace.is_empty() {
            key.namespace = namespace.clone();
        }
    }
}
