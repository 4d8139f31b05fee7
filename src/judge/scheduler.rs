//! The scheduler's questions: which nodes pass, and what binding a pod to one takes.

use std::sync::Arc;

use super::node::chain::{Filter, FilterChain};
use crate::{
    checks::{
        claim::{binding::claim_state, outcome::claims_of},
        node::{
            Rule,
            bound_claim::BoundClaim,
            claim_fault::NoClaimFault,
            rule::{StockScheduler, Strength},
        },
    },
    cluster::{Cluster, NodeId},
    engine::{
        Binding, BindingOutcome, ClaimState, Context, Delayed, PodRequest, Purpose, Test, claim_groups, is_csi,
        needs_attaching,
    },
    model::{Claim, Key, Name, Pod, Volume},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    /// Every rule.
    Filter,
    /// Every rule that evicting pods cannot change. The scheduler checks the others with its victims removed.
    Preempt,
    /// Only what the scheduler does not check.
    Assist,
}

/// The rules for one pod, ready to be tried on nodes.
pub struct NodeFilter<'a> {
    filters: Vec<Filter<'a>>,
}

impl<'a> NodeFilter<'a> {
    fn new(cx: Context<'a>, request: &'a PodRequest, outcome: &'a BindingOutcome, verb: Verb) -> Self {
        let unservable = unservable_claim(outcome).map(|rule| Filter::new(rule, Test::no_node()));
        let filters = unservable.into_iter().chain(FilterChain::new(cx, request, outcome).filters);
        let is_asked = |filter: &Filter| match verb {
            Verb::Filter => true,
            Verb::Preempt => !filter.rule.traits().eviction_cures,
            Verb::Assist => matches!(filter.stock_scheduler, StockScheduler::Ignores | StockScheduler::Retries),
        };
        Self { filters: filters.filter(is_asked).collect() }
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.filters.iter().map(|filter| &filter.rule)
    }

    /// The index of the first rule that the node fails, lasting ones first.
    pub fn first_failure(&self, node_id: NodeId) -> Option<usize> {
        self.filters.iter().position(|filter| !filter.admits(node_id))
    }

    /// Takes back the failures of the last preferences, until a node is left.
    pub(crate) fn relax(&self, failures: &mut [Option<usize>]) {
        let preferences = self.filters.iter().enumerate().filter(|(_, it)| it.strength == Strength::Preference);
        for (at, _) in preferences.rev() {
            if !failures.contains(&None) {
                failures.iter_mut().filter(|failure| **failure == Some(at)).for_each(|failure| *failure = None);
            }
        }
    }
}

/// A claim that keeps the pod off every node.
fn unservable_claim(outcome: &BindingOutcome) -> Option<Rule> {
    let states = || outcome.claims.iter().map(|(_, state)| state);
    let is_stuck = |state: &ClaimState| matches!(state.binding, Binding::Stuck);
    let fatal =
        states().flat_map(|state| state.faults.iter().filter(move |fault| is_stuck(state) || fault.is_lasting()));
    let explained = fatal.chain(&outcome.unusable).next().map(|fault| Rule::Served(NoClaimFault::new(fault)));
    let past_limits = || states().find(|state| is_stuck(state));
    explained.or_else(|| past_limits().map(|it| Rule::Bound(BoundClaim { claim: it.claim.clone(), lasting: true })))
}

/// A write, or a wait, that must come before the pod's own binding.
pub enum BindStep {
    Take { claim: Arc<Claim>, volume: Arc<Volume> },
    Provision(Arc<Claim>),
    Await(Key),
}

impl BindStep {
    pub fn claim(&self) -> &Key {
        match self {
            Self::Take { claim, .. } | Self::Provision(claim) => &claim.key,
            Self::Await(claim) => claim,
        }
    }
}

/// `given_up_on` names the nodes where a provisioner has given up on one of the pod's claims.
pub fn with_node_filter<T>(
    cx: Context,
    pod: &Pod,
    verb: Verb,
    given_up_on: &[Name],
    read: impl FnOnce(&NodeFilter) -> T,
) -> T {
    let request = PodRequest {
        given_up_on: cx.cluster.nodes.set_of(given_up_on),
        ..PodRequest::new(pod.clone(), Purpose::Place)
    };
    read(&NodeFilter::new(cx, &request, &claims_of(cx, &request), verb))
}

/// The pod's claims that have, or will get, a disk which one node at a time can attach.
pub(crate) fn claims_for_one_node(cx: Context, pod: &Pod) -> Vec<Key> {
    let is_disk = |volume: &Volume| !volume.modes.spans_nodes() && needs_attaching(cx, &volume.backend);
    let is_for_one_node = |state: &ClaimState| match (state.volume(), &state.binding) {
        (Some(volume), _) | (_, Binding::Delayed(Delayed { example: Some(volume), .. })) => is_disk(volume),
        (_, Binding::Provisioned(class) | Binding::Delayed(Delayed { class, .. })) => {
            let attaches = cx.cluster.drivers.named(class.driver()).map_or_else(|| is_csi(cx, class), |it| it.attaches);
            attaches && !state.claim.modes.spans_nodes()
        }
        _ => false,
    };
    let claims = pod.claim_keys().filter_map(|key| cx.cluster.claims.get(&key));
    claims.filter(|claim| is_for_one_node(&claim_state(cx, claim, &[]))).map(|claim| claim.key.clone()).collect()
}

/// The node for which the scheduler is binding these claims, if they show it.
pub(crate) fn destination(cx: Context, claims: &[Key]) -> Option<NodeId> {
    let Cluster { nodes, .. } = cx.cluster;
    claims.iter().find_map(|key| {
        let only_node = |volume: &Arc<Volume>| {
            let reach = nodes.reached_by(volume.affinity.as_deref());
            reach.iter().next().filter(|_| reach.len() == 1)
        };
        let selected = cx.cluster.claims.get(key)?.selected_node.as_ref().and_then(|name| nodes.id_of(name));
        selected.or_else(|| cx.cluster.volumes_naming(key).iter().filter(|it| !it.released).find_map(only_node))
    })
}

/// What is left to do before `pod` can be bound to a node; nothing, once all its claims are bound there.
pub(crate) fn binding_steps(cx: Context, pod: &Pod, node_id: NodeId) -> Result<Vec<BindStep>, Box<Rule>> {
    let request = PodRequest::new(pod.clone(), Purpose::Place);
    let outcome = claims_of(cx, &request);
    let NodeFilter { filters } = NodeFilter::new(cx, &request, &outcome, Verb::Filter);
    if let Some(failed) = filters.into_iter().find(|it| it.rule.traits().checked_at_bind && !it.admits(node_id)) {
        return Err(failed.rule.into());
    }
    let under_way =
        outcome.claims.iter().filter(|(_, it)| matches!(it.binding, Binding::Soon { .. } | Binding::Provisioned(_)));
    let mut steps: Vec<BindStep> = under_way.map(|(_, state)| BindStep::Await(state.claim.key.clone())).collect();
    for group in claim_groups(cx, &outcome) {
        let unserved = || Rule::Bound(BoundClaim { claim: Arc::clone(group.claims[0].0), lasting: true });
        let volumes = group.assign(node_id).ok_or_else(unserved)?;
        for (at, ((claim, _), volume)) in group.claims.iter().zip(volumes).enumerate() {
            let claim = Arc::clone(claim);
            if group.claims[..at].iter().all(|(earlier, _)| earlier.key != claim.key) {
                steps.push(match volume {
                    Some(volume) => BindStep::Take { claim, volume },
                    None => BindStep::Provision(claim),
                });
            }
        }
    }
    Ok(steps)
}
