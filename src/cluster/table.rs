//! Objects of one kind, in order of namespace and name.

use std::{
    collections::{BTreeMap, btree_map},
    ops::Bound,
    sync::Arc,
};

use super::lookout::{Lookout, Part};
use crate::model::{Key, Kind, Name};

#[derive(Clone)]
pub struct Table<T> {
    by_namespace: BTreeMap<Name, BTreeMap<Name, Arc<T>>>,
    len: usize,
    lookout: Option<(Lookout, Kind)>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { by_namespace: BTreeMap::new(), len: 0, lookout: None }
    }
}

impl<T> Table<T> {
    pub fn get(&self, key: &Key) -> Option<&Arc<T>> {
        self.note(|kind| Part::Named(kind, key.clone()));
        self.by_namespace.get(&key.namespace)?.get(&key.name)
    }

    /// Finds a cluster-wide object.
    pub fn named(&self, name: &str) -> Option<&Arc<T>> {
        self.note(|kind| Part::Named(kind, Key::new("", name)));
        self.by_namespace.get("")?.get(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<T>> {
        self.note(Part::All);
        self.by_namespace.values().flat_map(BTreeMap::values)
    }

    pub fn namespaces(&self) -> impl Iterator<Item = &Name> {
        self.note(Part::All);
        self.by_namespace.keys()
    }

    pub fn with_prefix<'a>(
        &'a self,
        namespace: &str,
        prefix: &'a str,
    ) -> impl Iterator<Item = &'a Arc<T>> + use<'a, T> {
        let entries = self.entries_from(namespace, prefix);
        entries.take_while(move |(name, _)| name.starts_with(prefix)).map(|(_, object)| object)
    }

    /// The namespace's objects from this name on.
    pub fn starting_at<'a>(&'a self, namespace: &str, name: &str) -> impl Iterator<Item = &'a Arc<T>> + use<'a, T> {
        self.entries_from(namespace, name).map(|(_, object)| object)
    }

    fn entries_from(&self, namespace: &str, name: &str) -> btree_map::Range<'_, Name, Arc<T>> {
        self.note(|kind| Part::In(kind, namespace.into()));
        let from = (Bound::Included(name), Bound::Unbounded);
        self.by_namespace.get(namespace).map(|names| names.range::<str, _>(from)).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.note(Part::All);
        self.len == 0
    }

    pub(super) fn report_to(&mut self, lookout: &Lookout, kind: Kind) {
        self.lookout = Some((lookout.clone(), kind));
    }

    fn note(&self, part: impl FnOnce(Kind) -> Part) {
        if let Some((lookout, kind)) = &self.lookout {
            lookout.note(|| part(*kind));
        }
    }

    /// Stores or removes an object, and returns the one that was there.
    pub(super) fn set(&mut self, key: &Key, object: Option<Arc<T>>) -> Option<Arc<T>> {
        if object.is_none() && self.len == 0 {
            return None;
        }
        let names = self.by_namespace.entry(key.namespace.clone()).or_default();
        self.len += usize::from(object.is_some());
        let old = match object {
            Some(object) => names.insert(key.name.clone(), object),
            None => names.remove(&key.name),
        };
        self.len -= usize::from(old.is_some());
        if names.is_empty() {
            self.by_namespace.remove(&key.namespace);
        }
        old
    }
}

/// What can be asked of a table without knowing its kind.
pub(super) trait AnyTable {
    fn count(&self) -> usize;
    fn keys(&self) -> Box<dyn Iterator<Item = Key> + '_>;
}

impl<T> AnyTable for Table<T> {
    fn count(&self) -> usize {
        self.len
    }

    fn keys(&self) -> Box<dyn Iterator<Item = Key> + '_> {
        let namespaces = self.by_namespace.iter();
        Box::new(namespaces.flat_map(|(namespace, names)| names.keys().map(move |name| Key::new(namespace, name))))
    }
}
