//! The order in which a workload's controller starts new pods and stops old ones.

use std::sync::Arc;

use foldhash::HashMap;

use super::replicas::{MANY_ORDINALS, MAX_ORDINALS, ReplicaGroup};
use crate::{
    cluster::{NodeId, NodeSet},
    engine::Context,
    model::{Kind, Pod, Rollout, Workload},
};

/// Only the first so many pods of a request are placed.
pub(crate) const MAX_TURNS: usize = 128;
/// One more, so that it shows when some are left over.
const PLANNED: usize = MAX_TURNS + 1;

pub(crate) struct Plan<'a> {
    pub groups: Vec<ReplicaGroup<'a>>,
    pub turns: Vec<Turn>,
    /// No pod starts before the one ahead of it runs.
    pub is_ordered: bool,
    /// How many pods run once all turns are taken, if the plan adds pods and replaces none.
    pub wanted: Option<u32>,
    /// How many run without it.
    pub running: u32,
}

/// One new pod.
#[derive(Clone)]
pub(crate) struct Turn {
    pub group: usize,
    /// For a DaemonSet, the node that it is meant for.
    pub target: Option<NodeId>,
    /// The stored pods that are stopped first.
    pub stops: Vec<Arc<Pod>>,
}

impl Turn {
    fn of(group: usize) -> Self {
        Self { group, target: None, stops: Vec::new() }
    }
}

impl<'a> Plan<'a> {
    pub fn of_pod(group: ReplicaGroup<'a>) -> Self {
        let pod = &group.request.pod;
        let turns = Vec::from_iter((pod.spec.takes_storage() && pod.node.is_none()).then(|| Turn::of(0)));
        Self { groups: vec![group], turns, is_ordered: false, wanted: None, running: 0 }
    }

    /// With a `rollout`, the stored pods are replaced in that way.
    pub fn of_workload(
        cx: Context,
        workload: &Workload,
        groups: &[ReplicaGroup<'a>],
        rollout: Option<Rollout>,
    ) -> Self {
        let mut plan = Self { groups: Vec::new(), turns: Vec::new(), is_ordered: false, wanted: None, running: 0 };
        let Some(first) = groups.first().map(|group| &group.request).filter(|it| it.pod.spec.takes_storage()) else {
            return plan;
        };
        let weighs_room = workload.template.spec.uses_claims() && !workload.idle && !first.pod.spec.gated;
        let is_new = first.replaces_on.is_empty();
        if workload.missing_pods == Some(0) && workload.kind == Kind::Job
            || !weighs_room && (!is_new || first.pod.node.is_some())
        {
            return plan;
        }
        plan.groups = groups.to_vec();
        plan.groups.iter_mut().for_each(|group| group.request.weighs_room = weighs_room);
        let stored: Vec<_> = cx.cluster.pods_of(workload).filter(|pod| pod.is_placed() && !pod.terminating).collect();
        let replicas = workload.replicas.max(1);
        plan.wanted = Some(replicas).filter(|_| rollout.is_none() || stored.is_empty());
        plan.running = replicas.min(stored.len() as u32);
        plan.is_ordered = workload.starts_in_order || plan.wanted.is_none();
        plan.turns = match (workload.kind, rollout) {
            (Kind::DaemonSet, _) => {
                plan.wanted = first.targets.as_ref().map(|targets| targets.len() as u32);
                let targets = first.targets.iter().filter(|_| is_new).flat_map(NodeSet::iter);
                targets.take(PLANNED).map(|node_id| Turn { target: Some(node_id), ..Turn::of(0) }).collect()
            }
            (Kind::StatefulSet, _) if groups.len() >= MAX_ORDINALS => {
                cx.pass_limit(MANY_ORDINALS);
                Vec::new()
            }
            (Kind::StatefulSet, _) => by_ordinal(workload, groups, &stored, rollout),
            (_, Some(Rollout::Recreate)) => rolling(replicas, replicas, &stored),
            (_, Some(Rollout::Rolling(unavailable))) => rolling(replicas, unavailable.of(replicas), &stored),
            _ => vec![Turn::of(0); PLANNED.min((replicas - plan.running) as usize)],
        };
        plan
    }
}

/// A new pod that cannot start waits until the controller has stopped all the old pods that it may.
///
/// Kubernetes: `reconcileOldReplicaSets` in pkg/controller/deployment/rolling.go.
fn rolling(replicas: u32, unavailable: u32, old: &[&Arc<Pod>]) -> Vec<Turn> {
    let mut old: Vec<Arc<Pod>> = old.iter().copied().cloned().collect();
    let turn = |ready: u32| {
        let kept = replicas.saturating_sub(unavailable).saturating_sub(ready) as usize;
        Turn { stops: old.split_off(kept.min(old.len())), ..Turn::of(0) }
    };
    (0..replicas).take(PLANNED).map(turn).collect()
}

/// Missing replicas come first, and then those that a rollout replaces.
///
/// Kubernetes: `updateStatefulSet` in pkg/controller/statefulset/stateful_set_control.go.
fn by_ordinal(
    workload: &Workload,
    groups: &[ReplicaGroup],
    stored: &[&Arc<Pod>],
    rollout: Option<Rollout>,
) -> Vec<Turn> {
    let pods: HashMap<u32, &Arc<Pod>> = stored.iter().filter_map(|pod| Some((pod.ordinal()?, *pod))).collect();
    let own: HashMap<u32, usize> =
        groups.iter().enumerate().filter_map(|(at, it)| Some((it.request.pod.ordinal()?, at))).collect();
    let turn = |ordinal: u32| Turn {
        stops: Vec::from_iter(pods.get(&ordinal).copied().cloned()),
        ..Turn::of(own.get(&ordinal).copied().unwrap_or(groups.len() - 1))
    };
    let ordinals = workload.first_ordinal..workload.first_ordinal + workload.replicas.max(1);
    let first_replaced = match rollout {
        Some(Rollout::OneByOne { partition }) => workload.first_ordinal.saturating_add(partition),
        _ => ordinals.end,
    };
    let mut replaced: Vec<u32> =
        pods.keys().copied().filter(|it| (first_replaced..ordinals.end).contains(it)).collect();
    replaced.sort_by(|a, b| b.cmp(a));
    let missing = ordinals.clone().filter(|ordinal| !pods.contains_key(ordinal));
    let mut turns: Vec<Turn> = missing.chain(replaced).take(PLANNED).map(turn).collect();
    if let Some(first) = turns.first_mut() {
        first
            .stops
            .extend(pods.iter().filter(|(ordinal, _)| !ordinals.contains(ordinal)).map(|(_, pod)| Arc::clone(pod)));
    }
    turns
}
