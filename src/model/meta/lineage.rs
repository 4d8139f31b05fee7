//! Who owns whom, among objects of any kind, as their `ownerReferences` say.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::model::{Key, Kind, Meta, Name, Owner, OwnerKind};

/// One object in a chain of owners. Its group and kind are as [`Owner::distinct_group`] and [`Owner::kind_in`] write them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Link {
    pub group: Name,
    pub kind: Name,
    pub key: Key,
}

#[derive(Clone, Debug, Default)]
pub struct Lineage {
    /// Each object that was read, with the kinds and names of its owners.
    owners: BTreeMap<Link, Vec<(OwnerKind, Name)>>,
    /// Those that a cluster-wide object names as its owners, which can only be cluster-wide too.
    cluster_wide: BTreeSet<Link>,
    /// The kinds that were read whole, with their plurals.
    listed: BTreeMap<OwnerKind, Name>,
}

impl Link {
    pub fn new(group: &str, kind: &str, key: Key) -> Self {
        Self { group: Owner::distinct_group(group), kind: Owner::kind_in(group, kind), key }
    }

    pub fn of(kind: Kind, key: Key) -> Self {
        Self::new(kind.group(), kind.name(), key)
    }

    pub fn to_owner(kind: &OwnerKind, key: Key) -> Self {
        Self::new(kind.group(), &kind.name, key)
    }

    pub fn above(dependent: &Key, owner: &Owner) -> Self {
        Self::new(&owner.group, &owner.kind, dependent.sibling(&owner.name))
    }

    fn is_cluster_wide(&self) -> bool {
        self.key.namespace.is_empty()
    }
}

impl Lineage {
    pub fn add(&mut self, object: Link, meta: &Meta) {
        let owners = Vec::from_iter(meta.owner_kinds_and_names());
        if object.is_cluster_wide() {
            self.cluster_wide.extend(owners.iter().map(|(kind, name)| Link::to_owner(kind, Key::global(name))));
        }
        // A pod shows whose its ReplicaSet is, so that need not be read.
        if let Some((deployment, replica_set)) = meta.deployment().zip(meta.controller()) {
            let kind =
                OwnerKind { api_version: Kind::Deployment.api_version().into(), name: Kind::Deployment.name().into() };
            let link = Link::above(&object.key, &replica_set);
            self.owners.entry(link).or_insert_with(|| vec![(kind, deployment)]);
        }
        self.owners.insert(object, owners);
    }

    pub fn add_json(&mut self, object: Link, json: &str) {
        #[derive(Deserialize)]
        struct Head {
            metadata: Meta,
        }
        if let Ok(Head { metadata }) = serde_json::from_str(json) {
            self.add(object, &metadata);
        }
    }

    pub fn extend(&mut self, other: &Self) {
        self.owners.extend(other.owners.clone());
        self.cluster_wide.extend(other.cluster_wide.clone());
    }

    pub fn mark_listed(&mut self, kind: OwnerKind, plural: Name) {
        self.listed.insert(kind, plural);
    }

    /// Without its namespace if the object is known to have none, which neither a reference nor a manifest says.
    pub fn placed(&self, link: Link) -> Link {
        let global = Link { key: Key::global(&link.key.name), ..link.clone() };
        let is_global = self.owners.contains_key(&global) || self.cluster_wide.contains(&global);
        if is_global && !self.owners.contains_key(&link) { global } else { link }
    }

    /// `None` if the object was not read.
    pub fn owners_of(&self, object: &Link) -> Option<Vec<Link>> {
        self.owners.contains_key(object).then(|| self.references_of(object).map(|(_, owner)| owner).collect())
    }

    /// The owners of these objects, however far up, whose own owners are not known. Workloads are always listed.
    pub fn unread_above(&self, mut objects: Vec<Link>) -> BTreeMap<Link, OwnerKind> {
        let (mut unread, mut seen) = (BTreeMap::new(), BTreeSet::new());
        while let Some(object) = objects.pop() {
            for (kind, owner) in self.references_of(&object).filter(|(_, owner)| seen.insert(owner.clone())) {
                if self.owners.contains_key(&owner) {
                    objects.push(owner);
                } else if !self.listed.contains_key(kind) && Kind::workload_called(&owner.kind).is_none() {
                    unread.insert(owner, kind.clone());
                }
            }
        }
        unread
    }

    /// The objects that own anything and are of this resource, which is written as for kubectl: `shard`, `shards` or
    /// `shards.example.com`.
    pub fn owners_called(&self, resource: &str) -> BTreeSet<Link> {
        let resource = resource.to_lowercase();
        let (word, group) = resource.split_once('.').unwrap_or((&resource, ""));
        let is_in_group = |kind: &OwnerKind| {
            ["", kind.group()].contains(&group) || group.split_once('.') == Some((kind.version(), kind.group()))
        };
        let is_named = |kind: &OwnerKind| {
            let name = kind.name.to_lowercase();
            // Only an API server knows an irregular plural.
            self.listed.get(kind).is_some_and(|plural| plural == word)
                || word.strip_prefix(&name).is_some_and(|it| ["", "s", "es"].contains(&it))
                || name.strip_suffix('y').is_some_and(|stem| word.strip_suffix("ies") == Some(stem))
        };
        let references = self.owners.iter().flat_map(|(object, owners)| owners.iter().map(move |it| (object, it)));
        let wanted = references.filter(|(_, (kind, _))| is_in_group(kind) && is_named(kind));
        wanted.map(|(object, owner)| self.resolve(object, owner)).collect()
    }

    fn references_of<'a>(&'a self, object: &Link) -> impl Iterator<Item = (&'a OwnerKind, Link)> {
        self.owners.get(object).into_iter().flatten().map(|owner| (&owner.0, self.resolve(object, owner)))
    }

    fn resolve(&self, dependent: &Link, (kind, name): &(OwnerKind, Name)) -> Link {
        self.placed(Link::to_owner(kind, dependent.key.sibling(name)))
    }
}
