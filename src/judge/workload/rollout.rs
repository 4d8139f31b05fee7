//! Whether a workload's new pods can all start: added to the old ones, beside them, or in their place.

use std::sync::Arc;

use super::{
    in_turn::place_in_turn,
    plan::Plan,
    replicas::{ReplicaGroup, TemplateOptions, replica_groups},
};
use crate::{
    checks::{
        advice::stop_old_pods::StopOldPods,
        change::rollout_deadlock::{Needs, RolloutDeadlock, lacks_room_beside_old_pods},
        claim::outcome::claims_of,
        node::rule::StockScheduler,
    },
    engine::{BindingOutcome, Changes, ClaimState, Context, Disk, PodRequest, is_for_one_node},
    finding::{Caveat, Finding},
    judge::{
        node::chain::{Filter, FilterChain},
        pod::judgement::existing_request,
    },
    model::{AccessMode, Claim, Pod, Rollout, Workload},
};

/// `old` is the stored workload, if this one changes its pod template.
pub(crate) fn placement_fault(
    cx: Context,
    workload: &Workload,
    groups: &[ReplicaGroup],
    old: Option<&Workload>,
) -> Option<Finding> {
    let attempt =
        |rollout| place_in_turn(cx, &[Plan::of_workload(cx, workload, groups, rollout)]).map(|(_, finding)| finding);
    let rollout = old.map(|_| workload.rollout);
    let finding = attempt(rollout)?;
    if !matches!(rollout, Some(Rollout::Rolling(_))) {
        return Some(finding);
    }
    Some(
        attempt(Some(Rollout::Recreate))
            .unwrap_or_else(|| lacks_room_beside_old_pods(StopOldPods::before_rollout(workload), finding)),
    )
}

/// A rollout whose first new pod waits for a disk that an old pod keeps.
pub(crate) fn disk_deadlock(cx: Context, workload: &Workload, group: &ReplicaGroup, old: &Workload) -> Option<Finding> {
    let is_kept = |claim: &Claim| old.template.spec.named_claims().any(|name| *name == claim.key.name);
    let state = contested_claims(cx, workload, group).find(|state| !old.idle && is_kept(&state.claim))?;
    let users = cx.cluster.usage.of_claim(&state.claim.key);
    let holders: Vec<&Arc<Pod>> = users.iter().filter(|pod| pod.is_placed() && workload.owns(pod)).collect();
    let mut is_sure = state.claim.modes.has(AccessMode::ReadWriteOncePod);
    if !is_sure && !holders.is_empty() {
        let request = PodRequest { weighs_room: true, ..group.request.clone() };
        let chain = FilterChain::after(Changes { planned: &[], stopped: &[] }, cx, &request, group.claims(cx));
        let chosen = chain.survivors(|it: &Filter| it.stock_scheduler == StockScheduler::Checks, holders.len() + 1);
        let held = cx.cluster.nodes.set_of(holders.iter().filter_map(|pod| pod.node.as_ref()));
        chosen.iter().find(|node_id| !held.contains(**node_id))?;
        is_sure = chain.restart(held).survivors(|_| true, 1).is_empty();
    }
    let disk = state
        .volume()
        .map_or_else(|| Disk::Planned(state.claim.clone()), |it| Disk::Volume(state.claim.clone(), it.clone()));
    let facts = RolloutDeadlock { stop: StopOldPods::before_rollout(workload), needs: Needs::Disk(disk, None) };
    Some(Finding::blocked(facts).softened((!is_sure).then_some(Caveat::Chance)))
}

/// The claim on which any later rollout of the workload can hang.
pub(crate) fn deadlock_prone_claim(cx: Context, workload: &Workload) -> Option<Arc<Claim>> {
    let group = workload.surges_first.then(|| replica_groups(cx, workload, TemplateOptions::default()))?.ok()?.pop()?;
    contested_claims(cx, workload, &group).next().map(|state| state.claim.clone())
}

fn contested_claims<'g>(
    cx: Context<'g>,
    workload: &Workload,
    group: &'g ReplicaGroup,
) -> impl Iterator<Item = &'g ClaimState> {
    let (request, outcome, keeps_old_pods) =
        (&group.request, group.claims(cx), workload.surges_first && !workload.idle);
    let contested = outcome.claims.iter().filter(move |(at, state)| {
        let hangs_elsewhere =
            || request.volumes()[*at].is_used() && is_for_one_node(cx, state) && may_part(cx, request, outcome);
        keeps_old_pods
            && request.is_shared(*at)
            && (state.claim.modes.has(AccessMode::ReadWriteOncePod) || hangs_elsewhere())
    });
    contested.map(|(_, state)| state)
}

/// Whether two such pods may land on different nodes.
pub(crate) fn may_part(cx: Context, request: &PodRequest, outcome: &BindingOutcome) -> bool {
    !request.pod.spec.follows_pods
        && !request.pod.spec.is_placed_by_volfit()
        && FilterChain::new(cx, request, outcome).survivors(|filter| filter.is_lasting(), 2).len() > 1
}

/// The pod's Deployment, if that keeps its older pods until this one is ready, and it would fit without them.
pub(crate) fn deployment_in_its_own_way(cx: Context, pod: &Pod) -> Option<StopOldPods> {
    let name = &pod.owner.as_ref()?.name;
    let workload = cx.evidence().owner_of(pod);
    let siblings = cx.cluster.pods_named_after(&pod.key.namespace, name);
    let stopped: Vec<Arc<Pod>> =
        siblings.filter(|it| it.is_placed() && it.is_other_revision_of(pod)).cloned().collect();
    if stopped.is_empty()
        || stopped.iter().any(|it| it.terminating)
        || workload.is_some_and(|it| it.rollout == Rollout::Recreate)
    {
        return None;
    }
    let request = PodRequest { workload: workload.map(Arc::as_ref), ..existing_request(cx, pod) };
    let outcome = claims_of(cx, &request);
    let chain = FilterChain::after(Changes { planned: &[], stopped: &stopped }, cx, &request, &outcome);
    chain
        .survivors(|it| it.stock_scheduler == StockScheduler::Checks, 1)
        .first()
        .and_then(|_| StopOldPods::for_new_pod(cx, pod))
}
