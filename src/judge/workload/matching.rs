//! Bipartite matching of claims to volumes, in bounded time.

use std::collections::VecDeque;

use foldhash::HashMap;

/// `candidates[group]` lists the volumes that a group of equivalent claims accepts.
pub(crate) struct Matching<'c, V> {
    candidates: &'c [Vec<V>],
    holder: HashMap<V, usize>,
    /// Each group's candidates before this index are all held.
    cursor: Vec<usize>,
    steps_left: usize,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Served {
    Yes,
    /// These groups, the one that asked among them, hold every volume that any of them accepts.
    No(Vec<usize>),
    OutOfSteps,
}

impl<'c, V: Copy + Eq + std::hash::Hash> Matching<'c, V> {
    pub fn new(candidates: &'c [Vec<V>], steps: usize) -> Self {
        Self { candidates, holder: HashMap::default(), cursor: vec![0; candidates.len()], steps_left: steps }
    }

    pub fn steps_left(&self) -> usize {
        self.steps_left
    }

    /// Finds a group one more volume, moving others along if need be.
    pub fn serve(&mut self, start: usize) -> Served {
        let mut came_from: HashMap<usize, (usize, V)> = HashMap::default();
        let (mut queue, mut visited) = (VecDeque::from([start]), vec![start]);
        while let Some(mut group) = queue.pop_front() {
            let candidates = &self.candidates[group];
            self.cursor[group] +=
                candidates[self.cursor[group]..].iter().take_while(|it| self.holder.contains_key(it)).count();
            if let Some(free) = candidates.get(self.cursor[group]) {
                self.holder.insert(*free, group);
                while let Some(&(taker, volume)) = came_from.get(&group) {
                    self.holder.insert(volume, taker);
                    group = taker;
                }
                return Served::Yes;
            }
            let Some(steps_left) = self.steps_left.checked_sub(candidates.len()) else { return Served::OutOfSteps };
            self.steps_left = steps_left;
            for volume in candidates {
                let holder = self.holder[volume];
                if holder != start && !came_from.contains_key(&holder) {
                    came_from.insert(holder, (group, *volume));
                    queue.push_back(holder);
                    visited.push(holder);
                }
            }
        }
        visited.sort_unstable();
        Served::No(visited)
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, rngs::StdRng};

    use super::*;

    /// Whether each of `claims`, which are groups, can have a volume of its own. It tries every choice.
    fn can_serve(candidates: &[Vec<u8>], claims: &[usize], used: u8) -> bool {
        let Some((group, rest)) = claims.split_first() else { return true };
        candidates[*group].iter().any(|it| used >> it & 1 == 0 && can_serve(candidates, rest, used | 1 << it))
    }

    #[test]
    fn a_claim_is_refused_exactly_when_no_choice_serves_it_and_those_before_it() {
        let mut refusals = 0;
        for seed in 0..2000 {
            let mut random = StdRng::seed_from_u64(seed);
            let candidates: Vec<Vec<u8>> =
                (0..4).map(|_| (0..6).filter(|_| random.random_bool(0.4)).collect()).collect();
            let (mut matching, mut served) = (Matching::new(&candidates, usize::MAX), Vec::new());
            for _ in 0..6 {
                let group = random.random_range(0..4);
                served.push(group);
                let answer = matching.serve(group);
                assert_eq!(answer == Served::Yes, can_serve(&candidates, &served, 0), "seed {seed}");
                if let Served::No(rivals) = answer {
                    let volumes = (0..6).filter(|it| rivals.iter().any(|rival| candidates[*rival].contains(it)));
                    let claims = served.iter().filter(|it| rivals.contains(it));
                    assert_eq!(volumes.count() + 1, claims.count(), "seed {seed}: the rivals are one volume short");
                    served.pop();
                    refusals += 1;
                }
            }
        }
        assert!(refusals > 1000);
    }

    #[test]
    fn an_earlier_claim_moves_aside_unless_the_steps_run_out() {
        let candidates = [vec!['a', 'b'], vec!['a']];
        for (steps, second) in [(1, Served::Yes), (0, Served::OutOfSteps)] {
            let mut matching = Matching::new(&candidates, steps);
            assert_eq!([matching.serve(0), matching.serve(1)], [Served::Yes, second]);
        }
    }
}
