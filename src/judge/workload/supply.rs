//! Whether the free volumes are enough for many claims together.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::{
    matching::{Matching, Served},
    replicas::ReplicaGroup,
};
use crate::{
    checks::claim::{provisioning::provisioning_fault, too_few_volumes::TooFewVolumes},
    cluster::{ClassVolumes, GroupId, NodeSet, VolumeState},
    engine::{Binding, Context, Delayed, accepts, fitting, misses, more_volumes_coming, selection_steps, wants},
    finding::{Caveat, Finding, Sample, Verdict},
    judge::node::chain::FilterChain,
    model::{Claim, Key, Volume},
};

/// Past this many steps a matching is given up, and no shortage is claimed.
const MAX_STEPS: usize = 4_000_000;
const MANY_CLAIMS: &str = "too many claims compete for volumes to match them all";
/// Orders of binding are tried only where claims and their candidates number fewer than this.
const MAX_RACE: usize = 1_000;
/// Hall's condition is tried on every subset of up to this many claims.
const MAX_SUBSET: usize = 8;

/// Some claims of one kind, each wanting a free volume of its own.
#[derive(Clone)]
pub(crate) struct Demand {
    pub claim: Arc<Claim>,
    pub count: u32,
    /// For a claim that waits for a pod, the nodes where that pod may run.
    pub nodes: Option<NodeSet>,
    /// It takes a free volume if there is one, and is provisioned or takes its reserved one otherwise.
    pub optional: bool,
    /// The pod that brings it. One pod's claims are settled together, in `assignment`.
    pub pod: Key,
}

/// Demands that accept the same volumes.
struct EquivalentClaims<'a> {
    members: Vec<usize>,
    count: u64,
    candidates: Vec<&'a Arc<Volume>>,
}

pub(crate) fn volume_demands(cx: Context, replicas: &ReplicaGroup) -> Vec<Demand> {
    let (request, outcome) = (&replicas.request, replicas.claims(cx));
    let mut eligible = None;
    let demands = outcome.claims.iter().filter(|(_, state)| state.competes()).map(|(at, state)| {
        let claim = &state.claim;
        let is_own = !request.is_shared(*at);
        let (nodes, optional) = match &state.binding {
            Binding::Delayed(Delayed { class, refusal, .. }) => {
                let nodes = eligible.get_or_insert_with(|| {
                    FilterChain::new(cx, request, outcome).outline(|filter| filter.is_lasting())
                });
                let is_foreign = cx.settings.foreign_scheduler(&request.pod).is_some();
                let nodes = if is_foreign { cx.cluster.nodes.all() } else { nodes };
                (Some(nodes.clone()), class.provisions() && !refusal.as_ref().is_some_and(Finding::is_lasting))
            }
            _ => {
                let class = cx
                    .cluster
                    .classes
                    .named(claim.class_name())
                    .filter(|it| it.provisions() && claim.volume_name.is_none());
                (
                    None,
                    class.is_some_and(|class| !provisioning_fault(cx, claim, class).is_some_and(|it| it.is_lasting())),
                )
            }
        };
        // The controller may prefer a free volume to the claim's reserved one, which it still has to fall back on.
        let has_reserve = (cx.cluster.volumes_naming(&claim.key).iter())
            .any(|volume| volume.is_for(claim) && misses(claim, volume).is_empty());
        Demand {
            claim: claim.clone(),
            count: if is_own { replicas.count } else { 1 },
            nodes,
            optional: optional || has_reserve,
            pod: request.pod.key.clone(),
        }
    });
    demands.collect()
}

/// The demands that go without, by index, each with why. A claim that is listed twice is served once.
pub(crate) fn shortages(cx: Context, demands: &[Demand]) -> Vec<(usize, Finding)> {
    let mut seen = HashSet::default();
    let mut order: Vec<usize> = (0..demands.len()).filter(|at| seen.insert(&demands[*at].claim.key)).collect();
    order.sort_by_key(|at| demands[*at].claim.class_name());
    let classes = order.chunk_by(|a, b| demands[*a].claim.class_name() == demands[*b].claim.class_name());
    classes.flat_map(|members| shortages_in_class(cx, demands, members).unwrap_or_default()).collect()
}

fn shortages_in_class(cx: Context, demands: &[Demand], members: &[usize]) -> Option<Vec<(usize, Finding)>> {
    let total: u64 = members.iter().map(|at| u64::from(demands[*at].count)).sum();
    if total < 2 || members.iter().all(|at| demands[*at].optional) {
        return None;
    }
    let mut steps = MAX_STEPS;
    let mut groups: Vec<EquivalentClaims> = Vec::new();
    let mut group_by_wants = HashMap::default();
    for &at in members {
        let demand = &demands[at];
        let id = *group_by_wants.entry((wants(&demand.claim), &demand.nodes, demand.optional)).or_insert(groups.len());
        if id == groups.len() {
            let candidates = candidate_volumes(cx, demand, total.max(MAX_RACE as u64 / 8) as usize);
            steps = spent(cx, steps, candidates.len())?;
            groups.push(EquivalentClaims { members: Vec::new(), count: 0, candidates });
        }
        groups[id].members.push(at);
        groups[id].count += u64::from(demand.count);
    }
    let first = |group: &EquivalentClaims| &demands[group.members[0]];
    let addresses = |group: &EquivalentClaims| group.candidates.iter().map(|it| Arc::as_ptr(it)).collect();
    let candidates: Vec<Vec<*const Volume>> = groups.iter().map(addresses).collect();
    let mut matching = Matching::new(&candidates, steps);
    let mut found = Vec::new();
    // With no candidate at all, a claim has a finding of its own.
    for (id, group) in groups.iter().enumerate().filter(|(_, it)| !first(it).optional && !it.candidates.is_empty()) {
        let mut served = 0;
        while served < group.count {
            let before = matching.steps_left();
            let outcome = matching.serve(id);
            cx.spend(before - matching.steps_left()).then_some(())?;
            let rivals = match outcome {
                Served::Yes => {
                    served += 1;
                    continue;
                }
                Served::No(rivals) => rivals,
                Served::OutOfSteps => {
                    cx.pass_limit(MANY_CLAIMS);
                    return None;
                }
            };
            let finding = shortage(cx, demands, rivals.iter().map(|id| &groups[*id]), Verdict::Unsatisfiable);
            for &at in &group.members {
                let count = u64::from(demands[at].count);
                found.extend((served < count).then(|| (at, finding.clone())));
                served = served.saturating_sub(count);
            }
            break;
        }
    }
    if found.is_empty()
        && groups.iter().map(|group| group.candidates.len() + group.members.len()).sum::<usize>() < MAX_RACE
    {
        let race_steps = groups
            .iter()
            .map(|it| it.candidates.len().pow(2) * it.count.min(it.candidates.len() as u64) as usize / 16)
            .sum();
        for group in groups
            .iter()
            .filter(|group| !first(group).optional && cx.spend(race_steps) && can_be_starved(group, &groups, demands))
        {
            let finding = shortage(cx, demands, groups.iter(), Verdict::Blocked);
            found.push((group.members[0], Finding { caveat: Some(Caveat::Chance), ..finding }));
        }
    }
    Some(found)
}

/// The steps that are left, if `cost` is within them.
fn spent(cx: Context, steps: usize, cost: usize) -> Option<usize> {
    if cost > steps {
        cx.pass_limit(MANY_CLAIMS);
    }
    steps.checked_sub(cost)
}

fn shortage<'p>(
    cx: Context,
    demands: &[Demand],
    groups: impl Iterator<Item = &'p EquivalentClaims<'p>> + Clone,
    verdict: Verdict,
) -> Finding {
    let claims = || groups.clone().flat_map(|group| &group.members).map(|at| &demands[*at].claim);
    let volumes: HashSet<_> = groups.clone().flat_map(|group| &group.candidates).map(|volume| &volume.name).collect();
    let cause = TooFewVolumes {
        class: claims().next().map_or("", |claim| claim.class_name()).into(),
        claims: Sample::of(claims().map(|claim| &claim.key.name)),
        wanted: groups.clone().map(|group| group.count).sum(),
        available: volumes.len() as u64,
        on_one_node: false,
    };
    let mut kinds = groups.clone().map(|group| &demands[group.members[0]].claim).take(8);
    Finding::new(cause, verdict).softened(kinds.find_map(|claim| more_volumes_coming(cx, claim)))
}

/// A demand with `enough` candidates is served whatever the others take, so the rest are not listed.
fn candidate_volumes<'a>(cx: Context<'a>, demand: &Demand, enough: usize) -> Vec<&'a Arc<Volume>> {
    let (cluster, claim) = (cx.cluster, &demand.claim);
    let Some(class_volumes) = cluster.class_volumes(claim.class_name()) else { return Vec::new() };
    match (&claim.volume_name, &demand.nodes) {
        (Some(name), _) => cluster.volumes.named(name).into_iter().collect(),
        (None, None) => fitting(cx, claim, Some(class_volumes), VolumeState::Free)
            .take(enough)
            .filter_map(|it| cluster.volumes.named(&it.name))
            .collect(),
        (None, Some(nodes)) => {
            let (mut seen, steps) = (HashSet::default(), 1 + selection_steps(claim));
            let groups =
                nodes.iter().flat_map(|node_id| class_volumes.groups_at(node_id)).filter(|group| seen.insert(**group));
            let offers = groups.flat_map(|group| class_volumes.offers(*group)).take_while(|_| cx.spend(steps));
            let offers = offers.filter(|offer| accepts(claim, offer));
            offers.take(enough).map(|offer| &offer.volume).collect()
        }
    }
}

/// Replicas that each need several volumes on one node can run short although the volumes add up.
/// `demands` are those of these replicas.
pub(crate) fn shortage_on_one_node(cx: Context, replicas: &ReplicaGroup, demands: &[Demand]) -> Option<Finding> {
    let needy =
        demands.iter().filter(|demand| !demand.optional && demand.count == replicas.count && demand.nodes.is_some());
    let needy: Vec<(&Demand, &ClassVolumes)> = needy
        .filter_map(|demand| Some((demand, cx.cluster.class_volumes(demand.claim.class_name())?)))
        .take(MAX_SUBSET)
        .collect();
    let [(first, _), _, ..] = needy[..] else { return None };
    let (wanted, mut room, mut steps) = (u64::from(replicas.count), 0, MAX_STEPS);
    // Nodes that reach the same volumes are one site. Sites that overlap are counted twice, which errs towards room.
    let mut sites: HashSet<Vec<&[GroupId]>> = HashSet::default();
    for node_id in first.nodes.as_ref()?.iter() {
        if !sites.insert(needy.iter().map(|(_, class_volumes)| class_volumes.groups_at(node_id)).collect()) {
            continue;
        }
        let mut suits_by_volume: HashMap<*const Volume, usize> = HashMap::default();
        for (at, (demand, class_volumes)) in needy.iter().enumerate() {
            for offer in class_volumes
                .groups_at(node_id)
                .iter()
                .flat_map(|group| class_volumes.offers(*group))
                .filter(|it| accepts(&demand.claim, it))
            {
                *suits_by_volume.entry(Arc::as_ptr(&offer.volume)).or_default() |= 1 << at;
            }
        }
        let cost = (suits_by_volume.len() << needy.len()) / 4 + 30 * needy.len();
        steps = spent(cx, steps, suits_by_volume.len() << needy.len()).filter(|_| cx.spend(cost))?;
        let share = |subset: usize| {
            suits_by_volume.values().filter(|suits| *suits & subset != 0).count() as u64
                / u64::from(subset.count_ones())
        };
        room += (1..1 << needy.len()).map(share).min()?;
        if room >= wanted {
            return None;
        }
    }
    let claims = Sample::of(needy.iter().map(|(demand, _)| &demand.claim.key.name));
    let cause =
        TooFewVolumes { class: first.claim.class_name().into(), claims, wanted, available: room, on_one_node: true };
    Some(
        Finding::new(cause, Verdict::Unsatisfiable)
            .softened(needy.iter().find_map(|(it, _)| more_volumes_coming(cx, &it.claim))),
    )
}

/// Kubernetes serves claims one at a time and never moves one. Tries the others first, each choosing as badly as it may.
fn can_be_starved(victim: &EquivalentClaims, groups: &[EquivalentClaims], demands: &[Demand]) -> bool {
    let pod_of = |group: &EquivalentClaims| group.members.iter().map(|at| &demands[*at].pod).collect::<HashSet<_>>();
    let is_wanted = |volume: &Volume| victim.candidates.iter().any(|it| it.name == volume.name);
    let mut taken = HashSet::default();
    for group in groups.iter().filter(|group| pod_of(group).is_disjoint(&pod_of(victim))) {
        let waits_for_pod = demands[group.members[0]].nodes.is_some();
        for _ in 0..group.count.min(group.candidates.len() as u64) {
            let left: Vec<_> = group.candidates.iter().filter(|volume| !taken.contains(&volume.name)).collect();
            let is_preferred = |other: &Volume, volume: &Volume| match waits_for_pod {
                true => {
                    other.capacity.exact() < volume.capacity.exact()
                        && (other.affinity.is_none() || other.affinity == volume.affinity)
                }
                false => {
                    (other.modes.count(), other.capacity.exact()) < (volume.modes.count(), volume.capacity.exact())
                }
            };
            let may_be_chosen = |volume: &&&&Arc<Volume>| !left.iter().any(|other| is_preferred(other, volume));
            let choice =
                left.iter().filter(|it| is_wanted(it)).find(may_be_chosen).or_else(|| left.iter().find(may_be_chosen));
            taken.extend(choice.map(|volume| &volume.name));
        }
    }
    let left = victim.candidates.iter().filter(|volume| !taken.contains(&volume.name)).count();
    !victim.candidates.is_empty() && (left as u64) < victim.count
}
