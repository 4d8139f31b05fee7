//! What the indexes are made of. An object is added with `member` true, and taken out again with it false.

use std::{borrow::Borrow, collections::BTreeMap, hash::Hash, sync::Arc};

use foldhash::{HashMap, HashMapExt};
use smallvec::SmallVec;

/// A map to lists of shared objects, which are told apart by address.
#[derive(Clone)]
pub(super) struct Lists<K, T>(HashMap<K, SmallVec<[Arc<T>; 2]>>);

impl<K, T> Default for Lists<K, T> {
    fn default() -> Self {
        Self(HashMap::default())
    }
}

impl<K: Eq + Hash + Clone, T> Lists<K, T> {
    pub fn get<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> &[Arc<T>]
    where
        K: Borrow<Q>,
    {
        self.0.get(key).map_or(&[], |list| list)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &[Arc<T>])> {
        self.0.iter().map(|(key, list)| (key, &list[..]))
    }

    pub fn mark(&mut self, key: &K, object: &Arc<T>, member: bool) {
        if member {
            self.make_room();
            let list = self.0.entry(key.clone()).or_default();
            // Doubling would leave a third of a large cluster's lists empty.
            if list.len() == list.capacity() {
                list.reserve_exact(list.len() / 4 + 2);
            }
            list.push(object.clone());
        } else if let Some(list) = self.0.get_mut(key) {
            list.retain(|other| !Arc::ptr_eq(other, object));
            if list.is_empty() {
                self.0.remove(key);
            }
        }
    }

    /// As `mark`, for a list that is kept in the order of `rank`.
    pub fn mark_in_order<R: Ord>(&mut self, key: &K, object: &Arc<T>, member: bool, rank: impl Fn(&T) -> &R) {
        self.mark(key, object, member);
        if let Some(list) = self.0.get_mut(key).filter(|_| member) {
            let at = list[..list.len() - 1].partition_point(|it| rank(it) < rank(object));
            list[at..].rotate_right(1);
        }
    }

    /// Removed keys use up a map's capacity, and left to itself it would double although it holds no more than before.
    fn make_room(&mut self) {
        let len = self.0.len();
        if len == self.0.capacity() {
            let old = std::mem::replace(&mut self.0, HashMap::with_capacity(len + len / 16 + 1));
            self.0.extend(old);
        }
    }
}

/// Counts the members that have a key, and forgets a key that has none.
pub(super) fn count<K: Ord + Clone>(counts: &mut BTreeMap<K, usize>, key: &K, member: bool) {
    let count = counts.entry(key.clone()).or_default();
    *count = if member { *count + 1 } else { count.saturating_sub(1) };
    if *count == 0 {
        counts.remove(key);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_in_order_is_the_same_whichever_order_its_objects_came_in() {
        let (mut lists, objects) = (Lists::default(), [3, 1, 4, 2, 5].map(Arc::new));
        objects.iter().for_each(|it| lists.mark_in_order(&(), it, true, |it| it));
        lists.mark_in_order(&(), &objects[2], false, |it| it);
        assert_eq!(lists.get(&()), [1, 2, 3, 5].map(Arc::new));
    }

    #[test]
    fn replacing_keys_does_not_grow_the_map() {
        const KEYS: usize = 3200;
        let (mut lists, object) = (Lists::default(), Arc::new(()));
        (0..KEYS).for_each(|key| lists.mark(&key, &object, true));
        let capacity = lists.0.capacity();
        for key in 0..20 * KEYS {
            lists.mark(&key, &object, false);
            lists.mark(&(key + KEYS), &object, true);
            assert!(lists.0.capacity() <= capacity, "grew after {key} changes");
        }
        assert!((20 * KEYS..21 * KEYS).all(|key| lists.get(&key).len() == 1));
    }
}
