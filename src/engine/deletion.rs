//! What a deletion takes with it, down to the disks. `what-if --delete`, `check` and admission all ask here.
//!
//! ```text
//! any owner ──> Namespace ───────────────┐
//! any owner ──ownerReferences, all gone──┼──> Claim ──reclaim policy──> Volume
//! StatefulSet ──whenDeleted, whenScaled──┘
//! ```

use std::{collections::BTreeMap, sync::Arc};

use foldhash::HashSet;

use super::{cascade::Cascade, replica_claims::claims_from_template};
use crate::{
    cluster::Cluster,
    model::{Claim, ClaimPhase, Key, Kind, Link, Name, Object, Owner, Volume, Workload},
};

/// What is asked for.
#[derive(Clone, Debug)]
pub enum Target {
    Claim(Arc<Claim>),
    Volume(Arc<Volume>),
    Namespace(Name),
    /// An object of any other kind, with all that it owns.
    Owner(Link),
    /// A custom resource, which goes with its CustomResourceDefinition.
    Defined {
        definition: Link,
        resource: Link,
    },
    /// The replicas that a StatefulSet has, and will not have.
    Replicas {
        old: Arc<Workload>,
        new: Arc<Workload>,
    },
    /// A claim that would go, but for this annotation.
    Spared(Arc<Claim>, &'static str),
}

/// How the request reaches a volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Claim,
    Volume,
    Namespace,
    Owner,
    WhenDeleted,
    WhenScaled,
    /// The claim has been deleted already, and only pods that now go have held it.
    LastHolder,
    /// Its workload goes or shrinks, and the claim does not.
    ClaimStays,
    Spared(&'static str),
}

#[derive(Clone, Debug)]
pub struct Fate {
    pub volume: Arc<Volume>,
    pub claim: Option<Arc<Claim>>,
    pub route: Route,
    /// From what was asked for to the claim's owner.
    pub chain: Arc<[Link]>,
}

#[derive(Debug, Default)]
pub struct Losses {
    pub destroyed: Vec<Fate>,
    pub retained: Vec<Fate>,
    /// How many generic ephemeral volumes go, as they are meant to.
    pub ephemeral: usize,
}

pub struct Removal<'a> {
    cluster: &'a Cluster,
    /// Those that the cluster does not hold, as the server's view has none.
    workloads: &'a [Arc<Workload>],
    targets: &'a [Target],
    namespaces: HashSet<&'a Name>,
    cascade: Cascade<'a>,
    fates: BTreeMap<Name, Fate>,
}

impl Target {
    /// What deleting a stored object asks for.
    pub fn of(object: &Object) -> Vec<Self> {
        let (kind, key) = object.id();
        let itself = Self::Owner(Link::of(kind, key));
        match object {
            Object::Claim(it) => vec![Self::Claim(it.clone().into())],
            Object::Volume(it) => vec![Self::Volume(it.clone().into())],
            Object::Namespace(it) => vec![Self::Namespace(it.name.clone())],
            // It owns the DataVolumes of its templates, which volfit does not list, and each of those owns its claim.
            Object::Custom(it) if kind.name() == "VirtualMachine" => {
                let made = it.sets().iter().flat_map(|set| set.workload.shared_claims());
                let data_volumes = made.map(|claim| Link::new("cdi.kubevirt.io", "DataVolume", claim.key.clone()));
                data_volumes.map(Self::Owner).chain([itself]).collect()
            }
            _ => vec![itself],
        }
    }

    /// From what was asked for to an object that takes its dependents with it.
    pub fn owner_chain(&self) -> Option<Arc<[Link]>> {
        match self {
            Self::Owner(link) => Some([link.clone()].into()),
            Self::Defined { definition, resource } => Some([definition.clone(), resource.clone()].into()),
            _ => None,
        }
    }
}

impl Fate {
    pub fn is_destroyed(&self) -> bool {
        let is_released = match self.route {
            Route::ClaimStays | Route::Spared(_) => false,
            // A provisioner deletes only the disk of a volume that has had a claim.
            Route::Volume => self.claim.is_some() || self.volume.released,
            _ => true,
        };
        is_released && self.volume.is_wiped
    }

    fn is_ephemeral(&self) -> bool {
        self.claim.as_ref().is_some_and(|claim| claim.is_ephemeral())
    }
}

/// The volume that a claim releases when it goes.
pub fn bound_volume<'c>(cluster: &'c Cluster, claim: &Claim) -> Option<&'c Arc<Volume>> {
    let volume = cluster.volumes.named(claim.volume_name.as_ref()?).filter(|it| it.is_for(claim))?;
    (claim.phase == ClaimPhase::Bound || volume.claim.as_ref()?.uid.is_some()).then_some(volume)
}

/// What has the label `volfit/protect`, of a volume, its claim, its class and its claim's namespace.
pub fn protector(cluster: &Cluster, volume: &Volume, claim: Option<&Claim>) -> Option<(Kind, Key)> {
    let namespace = volume.claim.as_ref().and_then(|held| cluster.namespaces.named(&held.key.namespace));
    (claim.filter(|it| it.is_protected).map(|it| (Kind::Claim, it.key.clone())))
        .or_else(|| volume.labels.protects().then(|| (Kind::Volume, Key::global(&volume.name))))
        .or_else(|| namespace.filter(|it| it.labels.protects()).map(|it| (Kind::Namespace, Key::global(&it.name))))
        .or_else(|| {
            cluster
                .classes
                .named(&volume.class)
                .filter(|it| it.is_protected)
                .map(|it| (Kind::Class, Key::global(&it.name)))
        })
}

impl<'a> Removal<'a> {
    pub fn new(cluster: &'a Cluster, workloads: &'a [Arc<Workload>], targets: &'a [Target]) -> Self {
        let cascade = Cascade::new(cluster, workloads, targets.iter().filter_map(Target::owner_chain));
        Self { cluster, workloads, targets, namespaces: HashSet::default(), cascade, fates: BTreeMap::new() }
    }

    pub fn losses(&mut self) -> Losses {
        let (cluster, targets) = (self.cluster, self.targets);
        let mut with_owners = HashSet::default();
        for target in targets {
            match target {
                Target::Claim(claim) => self.reach(claim, Route::Claim, &Arc::default()),
                Target::Volume(volume) => self.reach_volume(volume, Arc::default()),
                Target::Namespace(name) => {
                    self.reach_namespace(name, &[Link::of(Kind::Namespace, Key::global(name))].into())
                }
                Target::Owner(link) | Target::Defined { resource: link, .. } => {
                    with_owners.insert(&link.key.namespace);
                }
                Target::Replicas { old, new } => self.scale_down(old, new),
                Target::Spared(..) => {}
            }
        }
        // A cluster-wide object can own anything, in any namespace or in none.
        if with_owners.contains(&Name::new()) {
            with_owners.extend(cluster.claims.iter().map(|it| &it.key.namespace));
            self.follow_cluster_wide();
        }
        for claim in with_owners.iter().flat_map(|namespace| cluster.claims.starting_at(namespace, "")) {
            if let Some(chain) = self.cascade.through(&claim.key, claim.owners()) {
                let is_of_set = chain.last().is_some_and(|it| it.kind == Kind::StatefulSet.name());
                let is_policy = is_of_set
                    && chain
                        .last()
                        .and_then(|it| self.cascade.workload(it))
                        .is_some_and(|it| it.retention.deletes_with_set);
                self.reach(claim, if is_policy { Route::WhenDeleted } else { Route::Owner }, &chain);
            }
        }
        let mut stay = Vec::new();
        if !with_owners.is_empty() {
            let workloads = self.workloads.iter().chain(cluster.workloads());
            for workload in workloads.filter(|it| with_owners.contains(&it.key.namespace)) {
                self.follow_workload(workload, &mut stay);
            }
        }
        for target in targets {
            if let Target::Spared(claim, annotation) = target {
                self.reach(claim, Route::Spared(annotation), &Arc::default());
            }
        }
        stay.iter().for_each(|(claim, chain)| self.reach(claim, Route::ClaimStays, chain));

        let mut losses = Losses::default();
        for fate in std::mem::take(&mut self.fates).into_values() {
            match fate.is_destroyed() {
                true if fate.is_ephemeral() => losses.ephemeral += 1,
                true => losses.destroyed.push(fate),
                false => losses.retained.push(fate),
            }
        }
        losses
    }

    /// Whether an object with these owners goes too.
    pub fn takes(&mut self, object: Link, owners: &[Owner]) -> bool {
        self.namespaces.contains(&object.key.namespace)
            || self.cascade.through(&object.key, owners).is_some()
            || self.cascade.chain_to(object).is_some()
    }

    fn follow_cluster_wide(&mut self) {
        let cluster = self.cluster;
        for namespace in cluster.namespaces.iter() {
            if let Some(chain) = self.cascade.chain_to(Link::of(Kind::Namespace, Key::global(&namespace.name))) {
                self.reach_namespace(&namespace.name, &chain);
            }
        }
        for volume in cluster.volumes.iter() {
            if let Some(chain) = self.cascade.chain_to(Link::of(Kind::Volume, Key::global(&volume.name))) {
                self.reach_volume(volume, chain[..chain.len() - 1].into());
            }
        }
    }

    fn reach_namespace(&mut self, name: &'a Name, chain: &Arc<[Link]>) {
        self.namespaces.insert(name);
        self.cluster.claims.starting_at(name, "").for_each(|claim| self.reach(claim, Route::Namespace, chain));
    }

    fn reach_volume(&mut self, volume: &Arc<Volume>, chain: Arc<[Link]>) {
        let cluster = self.cluster;
        let claim = volume.claim.as_ref().and_then(|held| cluster.claims.get(&held.key));
        let claim = claim.filter(|it| bound_volume(cluster, it).is_some_and(|it| it.name == volume.name)).cloned();
        let fate = Fate { volume: volume.clone(), claim, route: Route::Volume, chain };
        self.fates.entry(volume.name.clone()).or_insert(fate);
    }

    /// A route that destroys a volume wins over one that does not.
    fn reach(&mut self, claim: &Arc<Claim>, route: Route, chain: &Arc<[Link]>) {
        let Some(volume) = bound_volume(self.cluster, claim) else { return };
        let fate = Fate { volume: volume.clone(), claim: Some(claim.clone()), route, chain: chain.clone() };
        if self.fates.get(&volume.name).is_none_or(|known| fate.is_destroyed() && !known.is_destroyed()) {
            self.fates.insert(volume.name.clone(), fate);
        }
    }

    /// Kubernetes: `updateClaimOwnerRefForSetAndPod` in pkg/controller/statefulset. It makes each pod that goes the
    /// owner of its claims, so a claim stays if its pod is not there, or if something else owns it too.
    fn scale_down(&mut self, old: &Workload, new: &Workload) {
        let chain = [Link::of(old.kind, old.key.clone())].into();
        for (ordinal, claim) in self.replica_claims(old).filter(|(it, _)| old.has_ordinal(*it) && !new.has_ordinal(*it))
        {
            let goes = new.retention.deletes_with_replica && self.is_managed(old, ordinal, claim);
            self.reach(claim, if goes { Route::WhenScaled } else { Route::ClaimStays }, &chain);
        }
    }

    /// The claims of a workload that goes, other than those that name it as their owner.
    fn follow_workload(&mut self, workload: &Workload, stay: &mut Vec<(&'a Arc<Claim>, Arc<[Link]>)>) {
        let Some(chain) = self.cascade.chain_to(Link::of(workload.kind, workload.key.clone())) else { return };
        let cluster = self.cluster;
        let named = workload.template.spec.named_claims();
        let named = named.filter_map(|name| Some((None, cluster.claims.get(&workload.key.sibling(name))?)));
        for (ordinal, claim) in self.replica_claims(workload).map(|(it, claim)| (Some(it), claim)).chain(named) {
            let is_about_to_be_owned = workload.retention.deletes_with_set
                && ordinal.is_some_and(|it| workload.has_ordinal(it) && self.is_managed(workload, it, claim));
            if is_about_to_be_owned {
                self.reach(claim, Route::WhenDeleted, &chain);
            } else if claim.terminating && cluster.usage.of_claim(&claim.key).iter().all(|pod| workload.owns(pod)) {
                self.reach(claim, Route::LastHolder, &chain);
            } else {
                stay.push((claim, chain.clone()));
            }
        }
    }

    fn replica_claims<'w>(&self, set: &'w Workload) -> impl Iterator<Item = (u32, &'a Arc<Claim>)> + use<'a, 'w> {
        let cluster = self.cluster;
        set.claim_templates.iter().flat_map(move |template| claims_from_template(cluster, set, template))
    }

    /// Whether the StatefulSet's controller decides who owns this claim. A dump may have no pods at all.
    fn is_managed(&self, set: &Workload, ordinal: u32, claim: &Claim) -> bool {
        let pod = set.key.sibling(format!("{}-{ordinal}", set.key.name));
        let is_own = |it: &Owner| {
            it.kind == set.kind.name() && it.name == set.key.name || it.kind == "Pod" && it.name == pod.name
        };
        claim.owners().all(is_own) && (self.cluster.pods.get(&pod).is_some() || self.cluster.pods.is_empty())
    }
}
