//! Places a few pods one after another, as Kubernetes might, to see whether the early ones leave the last no room.
//!
//! Each pod may fit alone and the volumes may add up, and still the pods exhaust a node's room or attach slots, or the
//! last is left with a volume that it cannot reach. Only some orders and choices are tried, so a failure is a warning.

use std::sync::Arc;

use foldhash::HashMap;

use super::{
    plan::{MAX_TURNS, Plan, Turn},
    replicas::ReplicaGroup,
};
use crate::{
    checks::{
        claim::binding::claim_state,
        node::{Rule, no_node_left::NoNodeLeft, node_name::NodeName},
    },
    cluster::{FreeVolume, NodeId},
    engine::{Binding, BindingOutcome, Changes, Context, PlannedPod, Test, accepts, claim_groups, comparisons},
    finding::{Caveat, Finding, ReplicaCount, Sample, Verdict},
    judge::{
        node::chain::{Filter, FilterChain},
        pod::dead_end::at_dead_end,
    },
    model::{Claim, Name, Pod, Volume},
};

const MAX_RUNS: usize = 24;
/// Over all runs together, though the first is always made.
const MAX_PLACEMENTS: usize = 96;
/// Comparisons with other pods, over all placements.
const MAX_COMPARISONS: usize = 400_000;
/// A pod chooses among this many nodes. Where every pod has as many, one run is enough.
const PLENTY: usize = 8;

/// One order of the pods, with one choice of node and volumes for each.
struct Run<'a> {
    cx: Context<'a>,
    choices: Choices,
    taken: Vec<Name>,
    planned: Vec<PlannedPod<'a>>,
    stopped: Vec<Arc<Pod>>,
    was_tight: bool,
}

/// The plan whose pod may be left out, and why. Meant for pods whose claims and nodes each fit alone.
pub(crate) fn place_in_turn(cx: Context, plans: &[Plan]) -> Option<(usize, Finding)> {
    let requests = || plans.iter().filter_map(|plan| Some(&plan.groups.first()?.request));
    let turns: usize = plans.iter().map(|plan| plan.turns.len()).sum();
    if turns < 2 - usize::from(requests().any(|request| request.weighs_room)) {
        return None;
    }
    let cost = requests().filter(|it| it.weighs_room).filter_map(|it| comparisons(cx.cluster, &it.pod)).max();
    let affordable = (MAX_COMPARISONS / cost.unwrap_or(1).max(1)).clamp(1, MAX_TURNS);
    let (mut failure, mut has_passed) = (None, false);
    for seed in 0..(MAX_PLACEMENTS.min(affordable) / turns).clamp(1, MAX_RUNS) {
        let choices = Choices(seed as u64);
        let mut run = Run { cx, choices, taken: vec![], planned: vec![], stopped: vec![], was_tight: false };
        match run.place_all(plans, affordable) {
            Some(found) => failure = failure.or(Some(found)),
            None => has_passed = true,
        }
        if !run.was_tight || has_passed && failure.is_some() {
            break;
        }
    }
    let (at, finding) = failure?;
    let is_alone = turns == 1 || plans.len() == 1 && !has_passed;
    Some((at, crowded(finding, is_alone)))
}

/// `is_sure` if the pods of one object stopped at this in every run.
fn crowded(mut finding: Finding, is_sure: bool) -> Finding {
    let is_of_other_pods = |it: &&NoNodeLeft| it.rule.traits().eviction_cures && !it.rule.traits().is_about_room;
    if let Some(facts) = finding.facts::<NoNodeLeft>().filter(is_of_other_pods).cloned() {
        // What the view has on offer leaves the other pods out.
        finding = finding.with_facts(NoNodeLeft { offered: Sample::default(), ..facts });
    }
    let caveat = if is_sure || finding.node_cures() { finding.caveat } else { Some(Caveat::Crowded) };
    Finding { verdict: Verdict::Blocked, caveat, ..finding }
}

impl<'a> Run<'a> {
    /// A pod that finds no node is tried again whenever another has started, as the scheduler would.
    fn place_all(&mut self, plans: &'a [Plan], tries: usize) -> Option<(usize, Finding)> {
        let mut waiting: Vec<Vec<&Turn>> = plans.iter().map(|plan| plan.turns.iter().rev().collect()).collect();
        let mut stuck: Vec<(usize, Finding)> = Vec::new();
        for _ in 0..=tries {
            let is_open = |at: &usize| !waiting[*at].is_empty() && stuck.iter().all(|(other, _)| other != at);
            let open: Vec<usize> = (0..plans.len()).filter(is_open).collect();
            if open.is_empty() {
                return stuck.into_iter().next();
            }
            let at = open[self.choices.below(open.len())];
            let (plan, left) = (&plans[at], waiting[at].len());
            let next = if plan.is_ordered { left - 1 } else { self.choices.below(left) };
            let turn = waiting[at][next];
            let new: Vec<_> =
                turn.stops.iter().filter(|pod| !self.stopped.iter().any(|it| Arc::ptr_eq(it, pod))).collect();
            if !new.is_empty() {
                self.stopped.extend(new.into_iter().cloned());
                stuck.clear();
            }
            let taken = self.taken.len();
            match self.place(&plan.groups[turn.group], turn.target) {
                Ok(()) => {
                    waiting[at].remove(next);
                    stuck.clear();
                }
                Err(None) => waiting[at].clear(),
                Err(Some(finding)) => {
                    self.taken.truncate(taken);
                    let running = plan.running + (plan.turns.len() - left) as u32;
                    let replicas = plan
                        .wanted
                        .filter(|_| running > 0 && turn.target.is_none())
                        .map(|wanted| ReplicaCount { running, wanted, is_claim_refused: false });
                    stuck.push((at, Finding { replicas, ..*finding }));
                }
            }
        }
        self.cx.pass_limit("the request has too many pods to place them all in turn");
        None
    }

    /// Fails without a finding if the pod has no node yet but is sure to be given one.
    fn place(&mut self, group: &'a ReplicaGroup, target: Option<NodeId>) -> Result<(), Option<Box<Finding>>> {
        let (cx, request) = (self.cx, &group.request);
        let mut outcome = self.bind_immediate_claims(group.claims(cx).clone())?;
        let nodes = {
            let changes = Changes { planned: &self.planned, stopped: &self.stopped };
            let mut chain = FilterChain::after(changes, cx, request, &outcome);
            if let Some(name) = target.and_then(|node_id| cx.cluster.nodes.at(node_id)).map(|node| node.name.clone()) {
                let only = Test::In(target.into_iter().collect());
                chain.filters.insert(0, Filter::new(Rule::NodeName(NodeName { name }), only));
            }
            let nodes = chain.survivors(|_| true, PLENTY);
            if nodes.is_empty() {
                return Err(chain
                    .dead_end()
                    .and_then(|end| at_dead_end(cx, request, &outcome, &chain, &end))
                    .map(Box::new));
            }
            nodes
        };
        self.was_tight |= nodes.len() < PLENTY;
        let node_id = nodes[self.choices.below(nodes.len())];
        let provisioned = self.bind_delayed_claims(&mut outcome, node_id);
        self.planned.push(PlannedPod { node_id, request, outcome, provisioned });
        Ok(())
    }

    fn bind_immediate_claims(&mut self, mut outcome: BindingOutcome) -> Result<BindingOutcome, Option<Box<Finding>>> {
        for (_, state) in &mut outcome.claims {
            if let Some(settled) = self.planned.iter().find_map(|pod| pod.shared_claim(&state.claim.key)) {
                *state = settled.clone();
                continue;
            }
            *state = claim_state(self.cx, &state.claim, &self.taken);
            match &mut state.binding {
                Binding::Stuck => return Err(state.faults.pop().map(Box::new)),
                Binding::Soon { options, .. } if !options.is_empty() => {
                    *options = vec![options.swap_remove(self.choices.below(options.len()))];
                    self.taken.push(options[0].name.clone());
                }
                _ => {}
            }
        }
        outcome.taken.clone_from(&self.taken);
        Ok(outcome)
    }

    /// Returns the claims that go to a provisioner.
    fn bind_delayed_claims(&mut self, outcome: &mut BindingOutcome, node_id: NodeId) -> Vec<Arc<Claim>> {
        let (mut given, mut provisioned) = (HashMap::default(), Vec::<Arc<Claim>>::new());
        for group in claim_groups(self.cx, outcome) {
            let volumes = group.assign(node_id);
            let keys = group.claims.iter().map(|(claim, _)| claim.key.clone());
            given.extend(keys.zip(volumes.unwrap_or_default()).filter_map(|(key, volume)| Some((key, volume?))));
        }
        self.taken.extend(given.values().map(|volume| volume.name.clone()));
        for (_, state) in &mut outcome.claims {
            let Binding::Delayed(delayed) = &state.binding else { continue };
            if let Some(volume) = given.remove(&state.claim.key) {
                state.binding = Binding::Bound(self.break_tie(&state.claim, volume, node_id));
                continue;
            }
            state.binding = Binding::Provisioned(delayed.class.clone());
            if provisioned.iter().all(|claim| claim.key != state.claim.key) {
                provisioned.push(state.claim.clone());
            }
            if !state.claim.modes.spans_nodes() {
                let selected_node = self.cx.cluster.nodes.at(node_id).map(|node| node.name.clone());
                state.claim = Arc::new(Claim { selected_node, ..Claim::clone(&state.claim) });
            }
        }
        provisioned
    }

    /// Keeps the volume just taken, or trades it for a free one of the same size.
    fn break_tie(&mut self, claim: &Claim, volume: Arc<Volume>, node_id: NodeId) -> Arc<Volume> {
        let Some(class_volumes) = self.cx.cluster.class_volumes(claim.class_name()) else { return volume };
        let size = volume.capacity.exact();
        let same_size = class_volumes.groups_at(node_id).iter().flat_map(|group| {
            let offers = class_volumes.offers(*group);
            offers[offers.partition_point(|it| it.capacity < size)..].iter().take_while(|it| it.capacity == size)
        });
        let free = |offer: &&FreeVolume| accepts(claim, offer) && !self.taken.contains(&offer.volume.name);
        let ties: Vec<_> = same_size.take(PLENTY).filter(free).collect();
        let Some(other) = ties.get(self.choices.below(ties.len() + 1)) else { return volume };
        self.taken.retain(|name| *name != volume.name);
        self.taken.push(other.volume.name.clone());
        other.volume.clone()
    }
}

/// A fixed sequence of choices, so that one input always gets one answer.
struct Choices(u64);

impl Choices {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_right(29);
        (self.0 >> 8) as usize % bound
    }
}
