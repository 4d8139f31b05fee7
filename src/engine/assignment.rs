//! Gives a pod's waiting claims of one class a volume each on one node, as the scheduler would.
//!
//! The scheduler takes the claims smallest first, gives each the smallest volume left, and never backtracks.
//! It breaks ties arbitrarily, so a node can work always, sometimes or never.

use std::{
    cell::{Cell, RefCell},
    sync::Arc,
};

use foldhash::HashMap;
use smallvec::{SmallVec, smallvec};

use super::{
    budget::Budget,
    limits::MAX_VOLUMES,
    matching::{accepts, selection_steps},
};
use crate::{
    cluster::{ClassVolumes, FreeVolume, GroupId, NodeId},
    model::{Claim, Name, Volume},
};

/// One bit for each claim.
pub(crate) type Mask = u64;
const MAX_CLAIMS: usize = Mask::BITS as usize;
const _: () = assert!(MAX_VOLUMES <= MAX_CLAIMS);

/// Groups larger than this are summarised once for all nodes.
const SMALL_GROUP: usize = 24;
/// The search of tie-breaks on one node gives up after this many steps, and all nodes together after the second.
const STEPS_PER_NODE: u32 = 2_000;
const STEPS_PER_POD: u32 = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Odds {
    Never,
    Sometimes,
    Always,
}

#[derive(Clone, Copy)]
struct Candidate<'a> {
    offer: &'a FreeVolume,
    suits: Mask,
}

type Candidates<'a> = SmallVec<[Candidate<'a>; 16]>;
/// For each claim, its volume's place among the candidates.
type Picks = SmallVec<[Option<usize>; 4]>;

pub(crate) struct Assigner<'a> {
    class_volumes: &'a ClassVolumes,
    /// Smallest first.
    claims: Vec<Arc<Claim>>,
    /// For each claim, how many are served by the time it is, at worst.
    latest_turns: Vec<usize>,
    taken: Vec<Name>,
    digests: RefCell<HashMap<GroupId, Candidates<'a>>>,
    /// What the last node asked about has: several filters ask about one node in turn.
    last: RefCell<(Option<NodeId>, Candidates<'a>)>,
    steps_left: Cell<u32>,
    budget: Option<&'a Budget>,
    /// What comparing one volume with all of the claims costs.
    steps_per_volume: usize,
    /// Nodes whose free volumes are alike get one answer, unless a volume's labels or name can matter.
    is_shared: bool,
    by_profile: RefCell<HashMap<u64, Summary>>,
    /// The node that `summary` is of, and its profile. The next node usually has the same one.
    summary_node: Cell<Option<NodeId>>,
    summary_profile: Cell<Option<u64>>,
    summary: Cell<Summary>,
}

/// What one node's volumes mean for the claims.
#[derive(Clone, Copy, Default)]
struct Summary {
    suited: Mask,
    /// With the claims that could be provisioned when it was worked out.
    odds: Option<(Mask, Odds)>,
}

impl<'a> Assigner<'a> {
    /// `claims` must be sorted by size, and at most `MAX_CLAIMS`.
    pub fn new(class_volumes: &'a ClassVolumes, claims: Vec<Arc<Claim>>, taken: Vec<Name>) -> Self {
        let latest_turn = |claim: &Arc<Claim>| claims.partition_point(|it| it.request.exact() <= claim.request.exact());
        Self {
            class_volumes,
            latest_turns: claims.iter().map(latest_turn).collect(),
            steps_per_volume: claims.iter().map(|claim| selection_steps(claim)).sum::<usize>() + taken.len() / 4,
            is_shared: taken.is_empty() && claims.iter().all(|claim| claim.selector.is_none()),
            by_profile: RefCell::default(),
            summary_node: Cell::default(),
            summary_profile: Cell::default(),
            summary: Cell::default(),
            budget: None,
            claims,
            taken,
            digests: RefCell::default(),
            last: RefCell::default(),
            steps_left: STEPS_PER_POD.into(),
        }
    }

    pub fn within(self, budget: Option<&'a Budget>) -> Self {
        Self { budget, ..self }
    }

    /// The claims that some volume in the node's reach suits.
    pub fn suited(&self, node_id: NodeId) -> Mask {
        self.turn_to(node_id);
        self.summary.get().suited
    }

    /// `fallback` marks the claims that can be provisioned on this node if they get no volume.
    pub fn odds(&self, node_id: NodeId, fallback: Mask) -> Odds {
        self.turn_to(node_id);
        let summary = self.summary.get();
        if let Some((_, odds)) = summary.odds.filter(|(known, _)| *known == fallback) {
            return odds;
        }
        let odds = self.work_out_odds(node_id, fallback);
        let summary = Summary { odds: Some((fallback, odds)), ..summary };
        self.summary.set(summary);
        if let Some(profile) = self.summary_profile.get() {
            self.by_profile.borrow_mut().insert(profile, summary);
        }
        odds
    }

    /// Makes `summary` this node's.
    #[inline]
    fn turn_to(&self, node_id: NodeId) {
        if self.summary_node.replace(Some(node_id)) != Some(node_id) {
            self.summarise(node_id);
        }
    }

    fn summarise(&self, node_id: NodeId) {
        let profile = self.is_shared.then(|| self.class_volumes.profile_at(node_id));
        if profile.is_some() && self.summary_profile.replace(profile) == profile {
            return;
        }
        let work_out = || Summary {
            suited: self.with_candidates(node_id, |all| all.iter().fold(0, |mask, it| mask | it.suits)),
            odds: None,
        };
        self.summary.set(match profile {
            Some(profile) => *self.by_profile.borrow_mut().entry(profile).or_insert_with(work_out),
            None => work_out(),
        });
    }

    fn spend(&self, steps: usize) -> bool {
        self.budget.is_none_or(|budget| budget.spend(steps))
    }

    fn work_out_odds(&self, node_id: NodeId, fallback: Mask) -> Odds {
        self.with_candidates(node_id, |candidates| {
            self.spend(candidates.len() * self.claims.len() / 4);
            let needy = self.everyone() & !fallback;
            let count = |mask: Mask| candidates.iter().filter(|candidate| candidate.suits & mask != 0).count();
            if bits(needy).all(|at| count(1 << at) >= self.latest_turns[at]) {
                Odds::Always
            } else if count(needy) < needy.count_ones() as usize || bits(needy).any(|at| count(1 << at) == 0) {
                Odds::Never
            } else {
                let search = self.search(candidates, fallback);
                match (search.success.is_some(), search.can_fail) {
                    _ if search.steps_left == 0 => Odds::Sometimes,
                    (true, false) => Odds::Always,
                    (true, true) => Odds::Sometimes,
                    (false, _) => Odds::Never,
                }
            }
        })
    }

    /// A volume, or none for the provisioner, for each claim in order.
    pub fn assign(&self, node_id: NodeId, fallback: Mask) -> Option<Vec<Option<Arc<Volume>>>> {
        self.with_candidates(node_id, |candidates| {
            let picks = self.search(candidates, fallback).success?;
            Some(picks.into_iter().map(|pick| pick.map(|at| candidates[at].offer.volume.clone())).collect())
        })
    }

    fn everyone(&self) -> Mask {
        Mask::MAX.checked_shr((MAX_CLAIMS - self.claims.len()) as u32).unwrap_or(0)
    }

    fn size(&self, at: usize) -> i128 {
        self.claims[at].request.exact()
    }

    fn search<'s>(&'s self, candidates: &[Candidate], fallback: Mask) -> Search<'s, 'a> {
        let mut volumes: SmallVec<_> =
            candidates.iter().enumerate().map(|(at, it)| (it.offer.capacity, it.suits, at)).collect();
        volumes.sort_unstable();
        let budget = self.steps_left.get().clamp(2 * MAX_CLAIMS as u32, STEPS_PER_NODE);
        let picks = smallvec![None; self.claims.len()];
        let mut search =
            Search { assigner: self, volumes, fallback, picks, success: None, can_fail: false, steps_left: budget };
        search.explore(self.everyone());
        self.spend((budget - search.steps_left) as usize * (4 + candidates.len() * self.claims.len() / 8));
        self.steps_left.set(self.steps_left.get().saturating_sub(budget - search.steps_left));
        search
    }

    fn with_candidates<T>(&self, node_id: NodeId, read: impl FnOnce(&[Candidate<'a>]) -> T) -> T {
        let (last_node, candidates) = &mut *self.last.borrow_mut();
        if last_node.replace(node_id) != Some(node_id) {
            candidates.clear();
            for &group in self.class_volumes.groups_at(node_id) {
                match self.class_volumes.offers(group) {
                    offers if offers.len() <= SMALL_GROUP => {
                        candidates.extend(offers.iter().filter_map(|it| self.candidate(it)))
                    }
                    offers => candidates.extend_from_slice(
                        self.digests.borrow_mut().entry(group).or_insert_with(|| self.digest(offers)),
                    ),
                }
            }
        }
        read(candidates)
    }

    fn candidate(&self, offer: &'a FreeVolume) -> Option<Candidate<'a>> {
        self.spend(self.steps_per_volume).then_some(())?;
        let suits =
            self.claims.iter().enumerate().fold(0, |mask, (at, claim)| mask | Mask::from(accepts(claim, offer)) << at);
        (suits != 0 && (self.taken.is_empty() || !self.taken.contains(&offer.volume.name)))
            .then_some(Candidate { offer, suits })
    }

    /// Volumes that suit the same claims are used smallest first, so only as many as there are claims can matter.
    fn digest(&self, offers: &'a [FreeVolume]) -> Candidates<'a> {
        let mut kept_by_mask: HashMap<Mask, usize> = HashMap::default();
        let mut digest = Candidates::new();
        let large_enough = &offers[offers.partition_point(|offer| offer.capacity < self.size(0))..];
        for candidate in large_enough.iter().filter_map(|offer| self.candidate(offer)) {
            let kept = kept_by_mask.entry(candidate.suits).or_default();
            if *kept < self.claims.len() {
                *kept += 1;
                digest.push(candidate);
            } else if candidate.suits == self.everyone() {
                break;
            }
        }
        digest
    }
}

fn bits(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// Walks every way of breaking the ties, until it has seen both a success and a failure.
struct Search<'s, 'a> {
    assigner: &'s Assigner<'a>,
    /// Capacity, claims suited and place among the candidates. A volume in use suits nothing.
    volumes: SmallVec<[(i128, Mask, usize); 8]>,
    fallback: Mask,
    picks: Picks,
    success: Option<Picks>,
    can_fail: bool,
    steps_left: u32,
}

impl Search<'_, '_> {
    fn explore(&mut self, waiting: Mask) {
        if self.steps_left == 0 || self.success.is_some() && self.can_fail {
            return;
        }
        self.steps_left -= 1;
        let Some(first) = bits(waiting).next() else {
            self.success.get_or_insert_with(|| self.picks.clone());
            return;
        };
        let assigner = self.assigner;
        let tied = || bits(waiting).take_while(move |at| assigner.size(*at) == assigner.size(first));
        for claim in tied() {
            if !tied().take_while(|earlier| *earlier < claim).any(|earlier| self.are_twins(earlier, claim)) {
                self.serve(claim, waiting & !(1 << claim));
            }
        }
    }

    fn are_twins(&self, a: usize, b: usize) -> bool {
        let agrees = |mask: Mask| mask >> a & 1 == mask >> b & 1;
        agrees(self.fallback) && self.volumes.iter().all(|(_, suits, _)| agrees(*suits))
    }

    fn serve(&mut self, claim: usize, waiting: Mask) {
        let suitable = self.volumes.iter().enumerate().filter(|(_, (_, suits, _))| suits >> claim & 1 == 1);
        let mut choices: SmallVec<[(usize, i128, Mask); 4]> = suitable.map(|(at, it)| (at, it.0, it.1)).collect();
        let Some(&(_, smallest, _)) = choices.first() else {
            self.picks[claim] = None;
            match self.fallback >> claim & 1 {
                1 => self.explore(waiting),
                _ => self.can_fail = true,
            }
            return;
        };
        choices.retain(|(_, capacity, _)| *capacity == smallest);
        choices.dedup_by_key(|(_, _, suits)| *suits);
        for (at, _, suits) in choices {
            self.picks[claim] = Some(self.volumes[at].2);
            self.volumes[at].1 = 0;
            self.explore(waiting);
            self.volumes[at].1 = suits;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
    use serde_json::json;

    use super::*;
    use crate::{
        cluster::Cluster,
        engine::matching::misses,
        model::{Kind, Object},
    };

    const MODES: [&[&str]; 3] = [&["ReadWriteOnce"], &["ReadOnlyMany"], &["ReadWriteOnce", "ReadOnlyMany"]];

    /// One node, with a free volume of each size and modes.
    fn cluster_with(volumes: &[(u32, &[&str])]) -> Cluster {
        let mut cluster = Cluster::default();
        cluster.apply(Object::parse(Kind::Node, r#"{"metadata": {"name": "a"}}"#).unwrap());
        for (at, (size, modes)) in volumes.iter().enumerate() {
            let spec = json!({"capacity": {"storage": size}, "accessModes": modes});
            let volume = json!({"metadata": {"name": format!("v{at}")}, "spec": spec});
            cluster.apply(Object::parse(Kind::Volume, &volume.to_string()).unwrap());
        }
        cluster
    }

    fn claim(size: u32, modes: &[&str]) -> Arc<Claim> {
        let spec = json!({"resources": {"requests": {"storage": size}}, "accessModes": modes});
        serde_json::from_value(json!({"spec": spec})).unwrap()
    }

    /// The scheduler's own loop under every order of equal claims and equal volumes: can it succeed, and can it fail?
    fn by_brute_force(claims: &[(&Claim, bool)], volumes: &[&Volume]) -> (bool, bool) {
        let Some(smallest) = claims.iter().map(|(claim, _)| claim.request.exact()).min() else { return (true, false) };
        let mut outcomes = Vec::new();
        for (at, (claim, has_fallback)) in claims.iter().enumerate().filter(|(_, it)| it.0.request.exact() == smallest)
        {
            let rest = [&claims[..at], &claims[at + 1..]].concat();
            let suitable = || volumes.iter().enumerate().filter(|(_, volume)| misses(claim, volume).is_empty());
            match suitable().map(|(_, volume)| volume.capacity.exact()).min() {
                None if *has_fallback => outcomes.push(by_brute_force(&rest, volumes)),
                None => outcomes.push((false, true)),
                Some(size) => outcomes.extend(
                    (suitable().filter(|(_, volume)| volume.capacity.exact() == size))
                        .map(|(at, _)| by_brute_force(&rest, &[&volumes[..at], &volumes[at + 1..]].concat())),
                ),
            }
        }
        (outcomes.iter().any(|it| it.0), outcomes.iter().any(|it| it.1))
    }

    #[test]
    fn the_odds_and_the_assignment_agree_with_trying_every_tie_break() {
        let mut seen = [0; 3];
        for seed in 0..1500 {
            let mut random = StdRng::seed_from_u64(seed);
            let draw = |random: &mut StdRng| (random.random_range(1..4), *MODES.choose(random).unwrap());
            // Volumes that nothing accepts make some groups large enough to be summarised.
            let mut volumes = vec![(2, &["ReadWriteMany"][..]); if seed % 4 == 0 { SMALL_GROUP } else { 0 }];
            volumes.extend((0..random.random_range(1..8)).map(|_| draw(&mut random)));
            let mut wanted: Vec<_> = (0..random.random_range(1..5)).map(|_| draw(&mut random)).collect();
            wanted.sort_by_key(|(size, _)| *size);
            let claims: Vec<_> = wanted.into_iter().map(|(size, modes)| claim(size, modes)).collect();
            let fallback: Mask = random.random::<Mask>() & random.random::<Mask>() & ((1 << claims.len()) - 1);
            let taken = Vec::from_iter(random.random_bool(0.3).then(|| Name::from("v0")));

            let cluster = cluster_with(&volumes);
            let free: Vec<&Volume> =
                cluster.volumes.iter().filter(|it| !taken.contains(&it.name)).map(|it| &**it).collect();
            let marked: Vec<_> = claims.iter().enumerate().map(|(at, it)| (&**it, fallback >> at & 1 == 1)).collect();
            let expected = match by_brute_force(&marked, &free) {
                (true, false) => Odds::Always,
                (true, true) => Odds::Sometimes,
                (false, _) => Odds::Never,
            };
            seen[expected as usize] += 1;
            let assigner = Assigner::new(cluster.class_volumes("").unwrap(), claims.clone(), taken);
            assert_eq!(assigner.odds(0, fallback), expected, "seed {seed}");

            let assigned = assigner.assign(0, fallback);
            assert_eq!(assigned.is_some(), expected != Odds::Never, "seed {seed}");
            let mut left = free;
            for ((claim, has_fallback), volume) in marked.into_iter().zip(assigned.unwrap_or_default()) {
                let at = volume.map(|it| left.iter().position(|free| free.name == it.name).expect("it is free"));
                assert!(at.map_or(has_fallback, |at| misses(claim, left.remove(at)).is_empty()), "seed {seed}");
            }
        }
        assert!(seen.iter().all(|count| *count >= 20), "{seen:?}");
    }

    #[test]
    fn a_small_claim_takes_the_volume_that_a_larger_one_needed() {
        let cluster = cluster_with(&[(2, MODES[2]), (3, MODES[0])]);
        let claims = vec![claim(1, MODES[0]), claim(2, MODES[1])];
        assert_eq!(Assigner::new(cluster.class_volumes("").unwrap(), claims, vec![]).odds(0, 0), Odds::Never);
    }
}
