//! What the garbage collector deletes once some objects are gone, and through which owners.

use std::sync::Arc;

use foldhash::HashMap;

use crate::{
    cluster::Cluster,
    model::{Key, Kind, Link, Owner, Workload},
};

/// Owners are followed this far.
const MAX_DEPTH: usize = 16;
/// Kubernetes: `ComputeHash` in pkg/controller/controller_utils.go writes each decimal digit as one of these.
const HASH_DIGITS: &str = "456789bcdf";

pub(super) struct Cascade<'a> {
    cluster: &'a Cluster,
    /// Those that the cluster does not hold, as the server's view has none.
    workloads: &'a [Arc<Workload>],
    /// What is known to go, with its chain, and what is known to stay.
    chains: HashMap<Link, Option<Arc<[Link]>>>,
}

impl<'a> Cascade<'a> {
    /// Each chain runs from what was asked for to an object that goes for certain.
    pub fn new(cluster: &'a Cluster, workloads: &'a [Arc<Workload>], gone: impl Iterator<Item = Arc<[Link]>>) -> Self {
        let chains = gone.filter_map(|chain| Some((chain.last()?.clone(), Some(chain)))).collect();
        Self { cluster, workloads, chains }
    }

    /// From what was asked for to this object, if it goes.
    pub fn chain_to(&mut self, object: Link) -> Option<Arc<[Link]>> {
        self.climb(object, 0)
    }

    /// From what was asked for to the first of these owners, if they all go.
    pub fn through<'o>(&mut self, key: &Key, owners: impl IntoIterator<Item = &'o Owner>) -> Option<Arc<[Link]>> {
        self.through_all(self.links(key, owners), 0)
    }

    pub fn workload(&self, Link { kind, key, .. }: &Link) -> Option<&'a Arc<Workload>> {
        let kind = Kind::workload_called(kind)?;
        self.workloads.iter().find(|it| it.kind == kind && it.key == *key).or_else(|| self.cluster.workload(kind, key))
    }

    /// Kubernetes: `attemptToDeleteItem` in pkg/controller/garbagecollector. One owner that stays keeps an object.
    fn through_all(&mut self, owners: Vec<Link>, depth: usize) -> Option<Arc<[Link]>> {
        let mut first = None;
        for owner in owners {
            first.get_or_insert(self.climb(owner, depth)?);
        }
        first
    }

    fn climb(&mut self, link: Link, depth: usize) -> Option<Arc<[Link]>> {
        if let Some(known) = self.chains.get(&link) {
            return known.clone();
        }
        // Objects that own each other keep each other.
        self.chains.insert(link.clone(), None);
        let owners = self.owners_of(&link).filter(|_| depth < MAX_DEPTH)?;
        let chain: Arc<[Link]> = self.through_all(owners, depth + 1)?.iter().cloned().chain([link.clone()]).collect();
        self.chains.insert(link, Some(chain.clone()));
        Some(chain)
    }

    fn owners_of(&self, link: &Link) -> Option<Vec<Link>> {
        let (cluster, key) = (self.cluster, &link.key);
        cluster.lineage.owners_of(link).or_else(|| {
            Some(match link.kind.as_str() {
                "Pod" => self.links(key, cluster.pods.get(key)?.owner.as_deref()),
                "ReplicaSet" => vec![self.deployment_named_in(key)?],
                _ => match self.workload(link) {
                    Some(workload) => self.links(key, &workload.owners),
                    None => self.links(key, &cluster.custom_resource_at(link)?.owners),
                },
            })
        })
    }

    /// A ReplicaSet's name is its Deployment's and a hash. An Argo Rollout's are named alike, but their pods tell.
    fn deployment_named_in(&self, replica_set: &Key) -> Option<Link> {
        let (deployment, hash) = replica_set.name.rsplit_once('-')?;
        let is_anothers = (self.cluster.pods_named_after(&replica_set.namespace, &replica_set.name))
            .filter_map(|pod| pod.owner.as_ref())
            .any(|it| it.kind == Kind::ReplicaSet.name() && it.name == replica_set.name);
        (!is_anothers && hash.chars().all(|it| HASH_DIGITS.contains(it)))
            .then(|| Link::of(Kind::Deployment, replica_set.sibling(deployment)))
    }

    fn links<'o>(&self, key: &Key, owners: impl IntoIterator<Item = &'o Owner>) -> Vec<Link> {
        owners.into_iter().map(|it| self.cluster.lineage.placed(Link::above(key, it))).collect()
    }
}
