//! The node's other pods leave the CPU, memory, pod slot and extended resources that this one requests.
//!
//! Kubernetes: `fitsRequest` and `shouldDelegateResourceToDRA` in the scheduler's NodeResourcesFit plugin.

#[cfg(test)]
use crate::scenes::*;

use std::{rc::Rc, sync::Arc};

use foldhash::HashMap;

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    cluster::{Cluster, NodeId, NodeSet},
    engine::{Context, Occupants, RoomFor, RuleInput, Test},
    finding::{About, Entry, Reason, Renderer, Sample},
    model::{Amounts, Kind, Name, Pod, Quantity},
};

pub(crate) const INSUFFICIENT_RESOURCES: Reason = Reason(&Entry {
    code: "InsufficientResources",
    meaning: "The nodes that are left lack the CPU, memory, pod slot or extended resource that the pod requests.",
    example: "A disk holds the pod in one zone, and the only node there has filled up.",
    fix: "Move other pods away, request less, or add a node that can reach the disk.",
    #[cfg(test)]
    shown_by: || check(&three_zones(), &[requesting(pod("app", &["data"]), "cpu: 9")]),
});

#[derive(Clone, Debug)]
pub struct FreeResource {
    pub resource: Name,
    pub amount: i64,
    /// What the request's other pods have added to a node's use, or taken from it.
    changes: Arc<HashMap<NodeId, i128>>,
    /// A node that lists none of it may have devices that stand for it, which are not counted.
    may_be_devices: bool,
}

impl NodeRule for FreeResource {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        let Some(occupants) = &input.occupants else { return };
        let requests =
            input.pod().spec.scheduling.requests.iter().filter(|(name, amount)| *amount > 0 && is_counted(name));
        for (resource, amount) in requests.cloned().chain([(Amounts::PODS, 1)]) {
            let may_be_devices = may_be_devices(occupants.cluster, &resource);
            let rule = Self { changes: changes(occupants, &resource).into(), resource, amount, may_be_devices };
            let (own, occupants) = (rule.clone(), Rc::clone(occupants));
            let need = RoomFor::Resource { name: rule.resource.clone(), amount, priority: occupants.priority };
            add(rule, input.with_room(need, move |node_id| own.fits(&occupants, node_id)));
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: INSUFFICIENT_RESOURCES,
            about: About::Object,
            blames: Blames::Fullness,
            is_about_room: true,
            strength: Strength::Transient,
            eviction_cures: true,
            storage_cures: false,
            new_node: if self.is_extended() { NewNode::MayPass } else { NewNode::Passes },
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: false,
            reads: match self.is_extended() {
                true => &[Kind::Node, Kind::Pod, Kind::PriorityClass, Kind::LimitRange, Kind::DeviceClass],
                false => &[Kind::Node, Kind::Pod, Kind::PriorityClass, Kind::LimitRange],
            },
        }
    }

    fn offered(&self, cx: Context, refused: &NodeSet) -> Sample<Name> {
        let nodes = refused.iter().filter_map(|node_id| self.allocatable_and_used(cx.cluster, node_id));
        let most = nodes.map(|(all, used)| all - used).max();
        Sample::of(&most.map(|most| self.written(most.clamp(0, i64::MAX.into()) as i64).into()))
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        match self.resource.as_str() {
            "pods" => (Verb::Has, "no free pod slot".into()),
            _ => (Verb::Has, format!("less than {} free", self.needed())),
        }
    }

    fn statement(&self, refusal: &Refusal) -> String {
        let at_most = if refusal.nodes.count > 1 { "at most " } else { "" };
        let predicate = match refusal.offered.first.first().filter(|_| self.resource != "pods") {
            Some(most) if most == "0" => (Verb::Has, format!("none free of the {} that it needs", self.needed())),
            Some(most) => (Verb::Has, format!("{at_most}{most} free of the {} that it needs", self.needed())),
            None => self.predicate(refusal.renderer),
        };
        refusal.statement(predicate)
    }

    fn quality(&self, _: Renderer) -> String {
        match self.resource.as_str() {
            "pods" => "with a free pod slot".into(),
            _ => format!("with {} free", self.needed()),
        }
    }

    fn remedy(&self, refusal: &Refusal) -> String {
        let lower =
            if self.resource == "pods" { String::new() } else { format!("lower the {} request, ", self.resource) };
        format!("move other pods off {}, {lower}or {}", refusal.the_node(), refusal.more_room())
    }
}

impl FreeResource {
    fn is_extended(&self) -> bool {
        !matches!(self.resource.as_str(), "cpu" | "memory" | "pods")
    }

    /// An amount of the resource as people write it. Memory is rounded down to whole Mi where it is more than that.
    fn written(&self, amount: i64) -> String {
        let is_bytes = self.resource == "memory" || self.resource.starts_with("hugepages-");
        match self.resource.as_str() {
            "cpu" if amount % 1000 == 0 => (amount / 1000).to_string(),
            "cpu" => format!("{amount}m"),
            _ if is_bytes && amount != self.amount && amount > 1 << 20 => {
                Quantity::of_bytes(amount >> 20 << 20).to_string()
            }
            _ if is_bytes => Quantity::of_bytes(amount).to_string(),
            _ => amount.to_string(),
        }
    }

    fn needed(&self) -> String {
        match (self.resource.as_str(), self.written(self.amount)) {
            ("cpu", amount) if self.amount % 1000 == 0 && self.amount > 1000 => format!("{amount} CPUs"),
            ("cpu", amount) if self.amount == 1000 => format!("{amount} CPU"),
            ("cpu", amount) => format!("{amount} of CPU"),
            (resource, amount) => format!("{amount} of {resource}"),
        }
    }

    fn fits(&self, occupants: &Occupants, node_id: NodeId) -> bool {
        let Some((all, used)) = self.allocatable_and_used(occupants.cluster, node_id) else { return true };
        let fits_beside = |used: i128| all - used >= self.amount.into();
        let after_preemption = || occupants.staying_on(node_id).map(|pod| requested(pod, &self.resource)).sum();
        fits_beside(used) || occupants.may_preempt_on(node_id) && fits_beside(after_preemption())
    }

    /// `None` if the node has not said. The use includes the request's own changes.
    fn allocatable_and_used(&self, cluster: &Cluster, node_id: NodeId) -> Option<(i128, i128)> {
        let room = cluster.room(node_id)?;
        let (all, used) = match self.resource.as_str() {
            "cpu" => (room.cpu?, room.load.cpu),
            "memory" => (room.memory?, room.load.memory),
            "pods" => (room.pods?, room.load.pods),
            name => {
                let node = cluster.nodes.at(node_id)?;
                match node.allocatable.get(name) {
                    Some(all) if all > 0 => {
                        (all, cluster.neighbours.on(&node.name).iter().map(|pod| requested(pod, name)).sum())
                    }
                    _ if self.may_be_devices => return None,
                    // A node that reports its CPUs has none of an extended resource that it leaves out.
                    listed => (listed.or(room.cpu.map(|_| 0))?, 0),
                }
            }
        };
        Some((all.into(), used + self.changes.get(&node_id).unwrap_or(&0)))
    }
}

/// Ephemeral storage has rules of its own.
fn is_counted(resource: &str) -> bool {
    matches!(resource, "cpu" | "memory") || resource.contains('/') || resource.starts_with("hugepages-")
}

fn may_be_devices(cluster: &Cluster, resource: &str) -> bool {
    resource.contains('/')
        && (cluster.unreadable.contains(&Kind::DeviceClass)
            || cluster.device_classes.iter().any(|it| it.backs(resource)))
}

fn requested(pod: &Pod, resource: &str) -> i128 {
    if resource == "pods" { 1 } else { pod.spec.scheduling.requests.get(resource).unwrap_or(0).into() }
}

fn changes(Occupants { cluster, planned, stopped, .. }: &Occupants, resource: &str) -> HashMap<NodeId, i128> {
    let added = planned.iter().map(|it| (it.node_id, requested(&it.request.pod, resource)));
    let freed =
        stopped.iter().filter_map(|pod| Some((cluster.nodes.id_of(pod.node.as_ref()?)?, -requested(pod, resource))));
    let mut changes = HashMap::default();
    added.chain(freed).for_each(|(node_id, amount)| *changes.entry(node_id).or_default() += amount);
    changes
}
