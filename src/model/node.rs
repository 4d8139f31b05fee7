//! Nodes, taints and tolerations.

use std::{cmp::Ordering, fmt, str::FromStr};

use serde::Deserialize;

use crate::model::{
    Amounts, Labels, Lax, Name,
    meta::{
        metadata::{Condition, Parts},
        number::decimal,
    },
    storage::backend::fingerprint,
};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Parts<Spec, Status>")]
pub struct Node {
    pub name: Name,
    pub labels: Labels,
    /// Those that keep pods away. A cordon counts as its taint.
    pub taints: Vec<Taint>,
    pub disk_pressure: bool,
    pub not_ready: bool,
    /// Whether its kubelet reports, if there is a Ready condition.
    pub is_heard: Option<bool>,
    /// Why its kubelet says that it is not ready.
    pub trouble: Option<Name>,
    /// The fingerprint of each CSI disk in `volumesInUse`.
    in_use: Box<[u64]>,
    /// Allocatable bytes, if the node has reported them.
    pub ephemeral_storage: Option<i64>,
    /// Empty until the node has reported it.
    pub allocatable: Amounts,
    /// The kubelet's minor version, if it has reported one.
    pub minor_version: Option<u32>,
    pub manager: Option<NodeManager>,
    is_k0s: bool,
}

impl Node {
    /// Where its distribution keeps the kubelet's files, if that is known not to be the usual place.
    pub fn unusual_kubelet_dir(&self) -> Option<&'static str> {
        let microk8s = self.labels.get("microk8s.io/cluster").map(|_| "/var/snap/microk8s/common/var/lib/kubelet");
        microk8s.or(self.is_k0s.then_some("/var/lib/k0s/kubelet"))
    }

    /// It runs no DaemonSet's pods, and mounts EFS by itself.
    pub fn is_fargate(&self) -> bool {
        self.labels.get("eks.amazonaws.com/compute-type").is_some_and(|it| it == "fargate")
    }

    /// Whether its kubelet has the disk mounted, or is about to.
    pub fn has_in_use(&self, driver: &str, handle: &str) -> bool {
        self.in_use.contains(&fingerprint((driver, handle)).get())
    }
}

/// What manages a node, for those systems that do not show it in a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NodeManager {
    ClusterApi,
    Vcluster,
    /// Nothing more is known than that it has a cloud's `providerID`.
    Cloud,
}

/// These give a `providerID` to a container, or to any machine that they are installed on.
const LOCAL_PROVIDERS: [&str; 4] = ["kind://", "kwok://", "k3s://", "rke2://"];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Spec {
    taints: Lax<Vec<Taint>>,
    unschedulable: Lax<bool>,
    #[serde(rename = "providerID")]
    provider_id: Lax<Name>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    allocatable: Amounts,
    capacity: Amounts,
    conditions: Lax<Vec<Condition>>,
    node_info: Lax<NodeInfo>,
    volumes_in_use: Lax<Vec<Name>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct NodeInfo {
    kubelet_version: Lax<Name>,
}

impl From<Parts<Spec, Status>> for Node {
    fn from(Parts { metadata: Lax(meta), spec: Lax(spec), status: Lax(status) }: Parts<Spec, Status>) -> Self {
        let mut taints = spec.taints.0;
        taints.retain(|taint| taint.effect.repels());
        if *spec.unschedulable && !taints.contains(&Taint::CORDON) {
            taints.push(Taint::CORDON);
        }
        let holds = |name: &str| status.conditions.iter().find(|it| *it.name == name).map(|it| *it.status == "True");
        let ready = status.conditions.iter().find(|it| *it.name == "Ready");
        let in_use =
            status.volumes_in_use.iter().filter_map(|it| it.strip_prefix("kubernetes.io/csi/")?.split_once('^'));
        let allocatable = status.allocatable.or(&status.capacity);
        let is_local = LOCAL_PROVIDERS.iter().any(|it| spec.provider_id.starts_with(it));
        let managers = [
            (NodeManager::Vcluster, meta.annotations.vcluster.is_some()),
            (NodeManager::ClusterApi, meta.annotations.cluster_api.is_some()),
            (NodeManager::Cloud, !spec.provider_id.is_empty() && !is_local),
        ];
        Self {
            is_k0s: status.node_info.kubelet_version.contains("+k0s"),
            manager: managers.into_iter().find(|(_, is_shown)| *is_shown).map(|(manager, _)| manager),
            name: meta.name.0,
            labels: meta.labels,
            taints,
            disk_pressure: holds("DiskPressure") == Some(true),
            not_ready: holds("Ready") == Some(false),
            is_heard: ready.map(|it| *it.status != "Unknown"),
            trouble: ready.filter(|it| *it.status == "False").and_then(|it| it.message.clone().non_empty()),
            in_use: in_use.map(|disk| fingerprint(disk).get()).collect(),
            ephemeral_storage: allocatable.ephemeral_storage(),
            allocatable,
            minor_version: status.node_info.kubelet_version.split('.').nth(1).and_then(|minor| minor.parse().ok()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
pub enum Effect {
    /// On a toleration, every effect.
    #[default]
    #[serde(rename = "")]
    Any,
    NoSchedule,
    NoExecute,
    #[serde(other)]
    PreferNoSchedule,
}

impl Effect {
    pub fn repels(self) -> bool {
        matches!(self, Self::NoSchedule | Self::NoExecute)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
#[serde(from = "Wire")]
pub struct Taint {
    pub key: Name,
    pub value: Name,
    pub effect: Effect,
}

impl Taint {
    pub const CORDON: Self = Self::no_schedule(arcstr::literal!("node.kubernetes.io/unschedulable"));
    pub const DISK_PRESSURE: Self = Self::no_schedule(arcstr::literal!("node.kubernetes.io/disk-pressure"));
    pub const NOT_READY: Self = Self::no_schedule(arcstr::literal!("node.kubernetes.io/not-ready"));
    pub const UNREACHABLE: Self = Self::no_schedule(arcstr::literal!("node.kubernetes.io/unreachable"));

    const fn no_schedule(key: Name) -> Self {
        Self { key, value: Name::new(), effect: Effect::NoSchedule }
    }
}

impl fmt::Display for Taint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}:{:?}", self.key, if self.value.is_empty() { "" } else { "=" }, self.value, self.effect)
    }
}

impl FromStr for Taint {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const USAGE: &str = "write key=value:Effect, where Effect is NoSchedule, NoExecute or PreferNoSchedule";
        let (pair, effect) = text.rsplit_once(':').ok_or(USAGE)?;
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        let effects = [Effect::NoSchedule, Effect::NoExecute, Effect::PreferNoSchedule];
        let effect = effects.into_iter().find(|it| format!("{it:?}") == effect && !key.is_empty()).ok_or(USAGE)?;
        Ok(Self { key: key.into(), value: value.into(), effect })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "Wire")]
pub struct Toleration {
    /// Empty for every key.
    pub key: Name,
    /// `None` for every value.
    pub value: Option<Name>,
    pub effect: Effect,
    /// For `Gt` and `Lt`, how the taint's number must compare with `value`.
    pub comparison: Option<Ordering>,
}

impl Toleration {
    pub fn of_key(key: impl Into<Name>, effect: Effect) -> Self {
        Self { key: key.into(), effect, ..Self::default() }
    }

    pub fn tolerates(&self, taint: &Taint) -> bool {
        (self.effect == Effect::Any || self.effect == taint.effect)
            && (self.key.is_empty() || self.key == taint.key)
            && self.value.as_ref().is_none_or(|value| match self.comparison {
                None => *value == taint.value,
                order => decimal::<i64>(&taint.value).zip(decimal(value)).map(|(taint, own)| taint.cmp(&own)) == order,
            })
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Wire {
    key: Lax<Name>,
    operator: Lax<Name>,
    value: Lax<Name>,
    effect: Lax<Effect>,
}

impl From<Wire> for Taint {
    fn from(wire: Wire) -> Self {
        Self { key: wire.key.0, value: wire.value.0, effect: wire.effect.0 }
    }
}

impl From<Wire> for Toleration {
    fn from(wire: Wire) -> Self {
        let comparison = match wire.operator.as_str() {
            "Gt" => Some(Ordering::Greater),
            "Lt" => Some(Ordering::Less),
            _ => None,
        };
        // An operator from a later Kubernetes is read as Exists, which can never cause a denial.
        let value = (comparison.is_some() || matches!(wire.operator.as_str(), "" | "Equal")).then_some(wire.value.0);
        Self { key: wire.key.0, value, effect: wire.effect.0, comparison }
    }
}
