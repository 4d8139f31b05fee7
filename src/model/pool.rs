//! A set of shared values that forgets those which nothing else uses.

use std::{
    hash::{BuildHasher, Hash},
    sync::Arc,
};

use foldhash::quality::RandomState;
use hashbrown::HashTable;

use crate::model::Name;

/// A sweep runs under the view's write lock. One over all of a large cluster's names would hold reviews up for 0.1 s.
const SHARDS: usize = 256;

/// A counted pointer.
pub(super) trait Counted: Clone + Eq + Hash {
    fn is_shared(&self) -> bool;
}

impl Counted for Name {
    fn is_shared(&self) -> bool {
        Name::strong_count(self).is_some_and(|count| count > 1)
    }
}

impl<T: ?Sized + Eq + Hash> Counted for Arc<T> {
    fn is_shared(&self) -> bool {
        Arc::strong_count(self) > 1
    }
}

#[derive(Clone)]
pub(super) struct Pool<T> {
    hasher: RandomState,
    /// Empty until the first use.
    shards: Vec<Shard<T>>,
}

#[derive(Clone)]
struct Shard<T> {
    values: HashTable<T>,
    sweep_at: usize,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { hasher: RandomState::default(), shards: Vec::new() }
    }
}

impl<T: Counted> Pool<T> {
    /// Swaps `value` for its pooled equal. One that is new to the pool goes through `prepare` first.
    pub fn share_with(&mut self, value: &mut T, prepare: impl FnOnce(&mut T)) {
        self.shards.resize_with(SHARDS, || Shard { values: HashTable::new(), sweep_at: 0 });
        let hash_of = |value: &T| self.hasher.hash_one(value);
        let hash = hash_of(value);
        // A table uses the lowest and the highest bits itself.
        let shard = &mut self.shards[(hash >> 32) as usize % SHARDS];
        if let Some(pooled) = shard.values.find(hash, |pooled| pooled == value) {
            *value = pooled.clone();
            return;
        }
        prepare(value);
        shard.make_room(hash_of);
        shard.values.insert_unique(hash, value.clone(), hash_of);
    }

    pub fn share(&mut self, value: &mut T) {
        self.share_with(value, |_| ());
    }
}

impl<T: Counted> Shard<T> {
    /// Sweeping each time that it has grown by a sixteenth bounds what is unused, at a constant cost per insert.
    fn make_room(&mut self, hash_of: impl Fn(&T) -> u64 + Copy) {
        if self.values.len() < self.sweep_at {
            return;
        }
        self.values.retain(|value| value.is_shared());
        self.sweep_at = self.values.len() + self.values.len() / 16 + 2;
        // Removed values use up a table's capacity, and left to itself it would double although it holds no more.
        if self.values.capacity() < self.sweep_at {
            for value in std::mem::replace(&mut self.values, HashTable::with_capacity(self.sweep_at)) {
                self.values.insert_unique(hash_of(&value), value, hash_of);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shared(pool: &mut Pool<Arc<usize>>, number: usize) -> Arc<usize> {
        let mut value = Arc::new(number);
        pool.share(&mut value);
        value
    }

    #[test]
    fn under_churn_what_is_in_use_stays_shared_and_little_else_is_kept() {
        const IN_USE: usize = 20_000;
        let mut pool = Pool::default();
        let mut in_use = Vec::from_iter((0..IN_USE).map(|number| shared(&mut pool, number)));
        for number in IN_USE..6 * IN_USE {
            in_use[number % IN_USE] = shared(&mut pool, number);
            if number % 500 == 0 {
                let held: usize = pool.shards.iter().map(|shard| shard.values.len()).sum();
                assert!(held < IN_USE + IN_USE / 8, "{held} values at {number}");
            }
        }
        assert!(in_use.iter().all(|value| Arc::ptr_eq(value, &shared(&mut pool, **value))));
        let largest = pool.shards.iter().map(|shard| shard.values.len()).max();
        assert!(largest < Some(IN_USE / 50), "one sweep covers {largest:?} values");
    }
}
