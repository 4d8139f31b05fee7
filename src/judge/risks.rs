//! Runs the checks for lost data on a request: one object at admission, or a whole release in `check`.

use std::{collections::BTreeMap, sync::Arc};

use foldhash::HashSet;

use crate::{
    checks::{
        advice::same_disk::{SharedDisks, bound_twin},
        change::{
            data_deleted::{Moment, data_deleted},
            dropped_claim::dropped_claim,
            host_data::host_data,
            mount_lost::mounts_lost,
            owner_gone::owner_gone,
            reclaim_policy::no_longer_retained,
            renamed::{beside_old_claims, replaces},
            risk::Data,
            second_volume::second_volume,
            unkept_data::newly_unkept,
        },
    },
    cluster::Cluster,
    engine::{Context, Target},
    finding::Finding,
    model::{Claim, Key, Kind, Name, Object, Operation, Update, Workload},
};

/// `owners` are the namespace's workloads of the kinds in `listed`.
pub(crate) fn risks_of_creation(
    cx: Context,
    object: &Object,
    owners: &[Arc<Workload>],
    listed: &[Kind],
) -> Option<Finding> {
    match object {
        Object::Claim(claim) if claim.has_owner && !listed.is_empty() => {
            let claim = claim.instantiate(claim.key.clone(), None).into();
            owner_gone(cx.cluster, owners, &claim, |kind| listed.contains(&kind))
        }
        Object::Volume(volume) => second_volume(volume, bound_twin(cx.cluster, volume)?),
        Object::Workload(new) => beside_old_claims(cx, new, |_| false)
            .or_else(|| host_data(cx.cluster, new, None))
            .or_else(|| newly_unkept(new, None)),
        _ => None,
    }
}

pub(crate) fn risks_of_update(cx: Context, old: &Object, new: &Object, moment: Moment) -> Vec<Finding> {
    match (old, new) {
        (Object::Volume(old), Object::Volume(new)) => no_longer_retained(cx.cluster, old, new),
        (Object::Workload(old), Object::Workload(new)) => of_workload(cx, old, new, &[], moment),
        _ => Vec::new(),
    }
}

pub(crate) fn risks_of_deletion(
    cluster: &Cluster,
    object: &Object,
    owners: &[Arc<Workload>],
    moment: Moment,
) -> Vec<Finding> {
    let itself = if let Object::Workload(it) = object { Some(Arc::new(it.clone())) } else { None };
    let workloads: Vec<Arc<Workload>> = itself.into_iter().chain(owners.iter().cloned()).collect();
    data_deleted(cluster, &workloads, &Target::of(object), "deleting", moment)
}

fn of_workload(cx: Context, old: &Workload, new: &Workload, others: &[&Workload], moment: Moment) -> Vec<Finding> {
    let mut findings = Vec::new();
    if new.retention.deletes_with_replica && (new.replicas < old.replicas || new.first_ordinal != old.first_ordinal) {
        let target = Target::Replicas { old: old.clone().into(), new: new.clone().into() };
        findings = data_deleted(cx.cluster, &[], &[target], "scaling down", moment);
    }
    if old.mounts != new.mounts {
        findings.extend(mounts_lost(cx, old, new, others));
    }
    findings.extend(host_data(cx.cluster, new, Some(old)));
    findings.extend(newly_unkept(new, Some(old)).filter(|_| findings.is_empty()));
    findings
}

/// A set of manifests, in a cluster that has its claims and volumes already, and still has the old workloads.
struct Release<'a> {
    cx: Context<'a>,
    ids: HashSet<(Kind, Key)>,
    /// By namespace, each with its place among the manifests.
    workloads: BTreeMap<&'a Name, Vec<(usize, &'a Workload)>>,
    /// By namespace, the stored Deployments and StatefulSets with claims that are not among the manifests.
    absent: BTreeMap<&'a Name, Vec<&'a Workload>>,
}

/// The findings for each object.
pub(super) fn risks_in_release(
    cx: Context,
    objects: &[Object],
    updates: &[Update],
    operations: &[Operation],
) -> Vec<Vec<Finding>> {
    let release = Release::new(cx, objects);
    let shared = objects.iter().any(|it| matches!(it, Object::Volume(_))).then(|| SharedDisks::of(cx.cluster));
    let each =
        objects.iter().zip(updates).zip(operations).map(|((object, update), operation)| match (object, operation) {
            (_, Operation::Skip) => Vec::new(),
            (Object::Volume(new), Operation::Create) => {
                Vec::from_iter(shared.as_ref().and_then(|it| second_volume(new, it.bound_twin(new)?)))
            }
            (Object::Volume(new), _) => {
                let stays = update.manifest["spec"]["persistentVolumeReclaimPolicy"].is_null();
                let old = serde_json::from_str(&update.stored.to_string()).ok().filter(|_| !stays);
                old.map_or_else(Vec::new, |old| no_longer_retained(cx.cluster, &old, new))
            }
            (Object::Claim(claim), _) => release.of_claim(claim, update, *operation),
            (Object::Workload(new), _) if new.kind.is_workload() => release.of_workload(new, update, *operation),
            _ => Vec::new(),
        });
    let mut all: Vec<Vec<Finding>> = each.collect();
    for (at, finding) in
        release.dropped_claims().into_iter().chain(release.dropped_sets()).chain(release.dropped_beside_claims(objects))
    {
        all[at].insert(0, finding);
    }
    all
}

fn is_made_again(update: &Update, operation: Operation) -> bool {
    operation == Operation::Recreate && !update.is_idle_hook()
}

impl<'a> Release<'a> {
    fn new(cx: Context<'a>, objects: &'a [Object]) -> Self {
        let ids: HashSet<(Kind, Key)> = objects.iter().map(Object::id).collect();
        let mut release = Self { cx, ids, workloads: BTreeMap::new(), absent: BTreeMap::new() };
        for (at, object) in objects.iter().enumerate() {
            if let Object::Workload(it) = object {
                release.workloads.entry(&it.key.namespace).or_default().push((at, it));
            }
        }
        let lasting = cx.cluster.workloads().filter(|it| it.has_rollouts_to_judge());
        for old in lasting.filter(|it| !release.ids.contains(&(it.kind, it.key.clone()))) {
            release.absent.entry(&old.key.namespace).or_default().push(old);
        }
        release
    }

    fn beside(&self, namespace: &Name) -> impl Iterator<Item = &'a Workload> {
        self.workloads.get(namespace).into_iter().flatten().map(|(_, it)| *it)
    }

    fn absent_from(&self, namespace: &Name) -> impl Iterator<Item = &'a Workload> {
        self.absent.get(namespace).into_iter().flatten().copied()
    }

    fn of_claim(&self, manifest: &Claim, update: &Update, operation: Operation) -> Vec<Finding> {
        let cluster = self.cx.cluster;
        let Some(claim) = cluster.claims.get(&manifest.key) else { return Vec::new() };
        if is_made_again(update, operation) {
            return data_deleted(cluster, &[], &[Target::Claim(claim.clone())], "replacing", Moment::Before);
        }
        // Helm takes a hook out of the release, and so deletes the claim that was in it.
        let was_hook = update.stored["metadata"]["annotations"]["helm.sh/hook"].is_string();
        if update.is_idle_hook() && !was_hook {
            let is_named = self.beside(&claim.key.namespace).any(|it| it.uses(claim));
            return Vec::from_iter(Data::of(cluster, claim).and_then(|data| dropped_claim(data, is_named)));
        }
        let is_listed = |kind| !cluster.unreadable.contains(&kind);
        let applied =
            || Claim { uid: claim.uid.clone(), volume_name: claim.volume_name.clone(), ..manifest.clone() }.into();
        Vec::from_iter(manifest.has_owner.then(|| owner_gone(cluster, &[], &applied(), is_listed)).flatten())
    }

    fn of_workload(&self, new: &Workload, update: &Update, operation: Operation) -> Vec<Finding> {
        let (cx, namespace) = (self.cx, &new.key.namespace);
        let others = || Vec::from_iter(self.beside(namespace).filter(|it| !std::ptr::eq(*it, new)));
        if let Some(old) = cx.cluster.workload(new.kind, &new.key) {
            if is_made_again(update, operation) {
                let deleted = self.lost_with(old, "replacing");
                return deleted.into_iter().chain(mounts_lost(cx, old, new, &others())).collect();
            }
            let others = if old.mounts == new.mounts { Vec::new() } else { others() };
            let replicas = if update.keeps_replicas() { old.replicas } else { new.replicas };
            return of_workload(cx, old, &new.scaled_to(replicas), &others, Moment::Before);
        }
        let mut findings = match self.absent_from(namespace).find(|old| self.is_successor(new, old)) {
            Some(old) => self.of_rename(old, new, &others()),
            None => {
                let is_kept =
                    |claim: &Claim| self.beside(namespace).chain(self.absent_from(namespace)).any(|it| it.uses(claim));
                Vec::from_iter(beside_old_claims(cx, new, is_kept))
            }
        };
        findings.extend(host_data(cx.cluster, new, None));
        findings.extend(newly_unkept(new, None).filter(|_| findings.is_empty()));
        findings
    }

    /// What deleting a stored workload destroys.
    fn lost_with(&self, old: &Workload, what: &'static str) -> Vec<Finding> {
        data_deleted(self.cx.cluster, &[], &Target::of(&Object::Workload(old.clone())), what, Moment::Before)
    }

    fn is_successor(&self, new: &Workload, old: &Workload) -> bool {
        let cluster = self.cx.cluster;
        matches!(new.kind, Kind::Deployment | Kind::StatefulSet)
            && cluster.workload(new.kind, &new.key).is_none()
            && replaces(cluster, new, old)
    }

    /// Helm deletes the old workload, and with it the claims that it owns.
    fn of_rename(&self, old: &Workload, new: &Workload, others: &[&Workload]) -> Vec<Finding> {
        let deleted =
            if old.helm_release.is_some() { self.lost_with(old, "the change of name to") } else { Vec::new() };
        deleted.into_iter().chain(mounts_lost(self.cx, old, new, others)).collect()
    }

    /// A manifest that lacks the release's label, where the stored workload has it, is not from the chart.
    fn release_of(&self, new: &'a Workload) -> Option<&'a Name> {
        let stored = self.cx.cluster.workload(new.kind, &new.key);
        match new.release() {
            Some(own) => stored.and_then(|it| it.helm_release.as_ref()).or(Some(own)),
            None => stored.filter(|it| it.labels.release().is_none())?.helm_release.as_ref(),
        }
    }

    /// StatefulSets that leave their release with no successor, each told of a workload that stays.
    fn dropped_sets(&self) -> Vec<(usize, Finding)> {
        let sets = self.absent.values().flatten().filter(|it| it.retention.deletes_with_set && it.owners.is_empty());
        let told = sets.filter_map(|old| {
            let (workloads, release) = (self.workloads.get(&old.key.namespace)?, old.helm_release.as_ref()?);
            let (at, _) =
                workloads.iter().find(|(_, it)| it.labels.are_from_helm() && self.release_of(it) == Some(release))?;
            // The manifests may be only a part of the release, so this is never a refusal.
            let loss = self.lost_with(old, "dropping a StatefulSet from the Helm release of").pop()?;
            workloads.iter().all(|(_, new)| !self.is_successor(new, old)).then_some((*at, loss))
        });
        told.collect()
    }

    /// Helm's claims that these manifests lack. An operator may copy Helm's annotations to what it makes.
    fn absent_claims(&self, namespace: &'a Name) -> impl Iterator<Item = &'a Arc<Claim>> {
        let is_helms = |it: &Claim| it.helm_release.is_some() && !it.has_owner && !it.terminating;
        let claims = self.cx.cluster.claims.starting_at(namespace, "");
        claims.filter(move |it| is_helms(it) && !self.ids.contains(&(Kind::Claim, it.key.clone())))
    }

    /// For a release that has claims and no workloads, each told of the first claim that stays.
    fn dropped_beside_claims(&self, objects: &'a [Object]) -> Vec<(usize, Finding)> {
        let (cluster, mut releases) = (self.cx.cluster, BTreeMap::new());
        for (at, object) in objects.iter().enumerate() {
            if let Object::Claim(Claim { key, labels, .. }) = object
                && labels.are_from_helm()
                && !self.workloads.contains_key(&key.namespace)
                && let Some(release) =
                    cluster.claims.get(key).and_then(|it| it.helm_release.as_ref()).or(labels.release())
            {
                releases.entry((&key.namespace, release)).or_insert(at);
            }
        }
        let dropped = releases.into_iter().flat_map(|((namespace, release), at)| {
            let own = self.absent_claims(namespace).filter(move |it| it.helm_release.as_ref() == Some(release));
            own.filter_map(move |it| Some((at, dropped_claim(Data::of(cluster, it)?, false)?)))
        });
        dropped.collect()
    }

    /// Each with the place of the workload that it is told of.
    fn dropped_claims(&self) -> Vec<(usize, Finding)> {
        let cluster = self.cx.cluster;
        let stored = |it: &Workload| cluster.workload(it.kind, &it.key);
        let mut found = Vec::new();
        for (namespace, workloads) in &self.workloads {
            for claim in self.absent_claims(namespace) {
                let members = || workloads.iter().filter(|(_, it)| self.release_of(it) == claim.helm_release.as_ref());
                let user = members().find(|(_, new)| {
                    new.uses(claim)
                        || stored(new).is_some_and(|old| old.uses(claim))
                        || self.absent_from(namespace).any(|old| old.uses(claim) && self.is_successor(new, old))
                });
                // Without Helm's own label, manifests that lack the claim's workload too are only a part of the release.
                let is_left_out = self.absent_from(namespace).any(|old| old.uses(claim));
                let told = user.or_else(|| members().find(|(_, it)| it.labels.are_from_helm() || !is_left_out));
                let is_from_template =
                    self.beside(namespace).chain(self.absent_from(namespace)).any(|it| it.makes(claim));
                if let Some(((at, _), data)) = told.filter(|_| !is_from_template).zip(Data::of(cluster, claim)) {
                    found.extend(
                        dropped_claim(data, self.beside(namespace).any(|it| it.uses(claim))).map(|it| (*at, it)),
                    );
                }
            }
        }
        found
    }
}
