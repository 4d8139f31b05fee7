//! Bound claims that cost money, and that nothing uses.

use std::sync::Arc;

use foldhash::HashSet;

use super::hazard::hazard;
use crate::{
    checks::{
        advice::{
            keep::retain,
            same_disk::{SharedDisks, twin_words},
        },
        registration::{Finder, Registration},
    },
    cluster::Cluster,
    engine::Context,
    finding::{Entry, Finding, Reason, Severity, Words},
    model::{Claim, ClaimPhase, DataSource, Key, Kind, Subject, Workload, split_ordinal},
};

#[cfg(test)]
use crate::scenes::*;

pub(super) const CHECK: Registration = Registration { codes: &[UNUSED_CLAIM], finders: &[Finder::Cluster(find)] };

const UNUSED_CLAIM: Reason = Reason(&Entry {
    code: "UnusedClaim",
    meaning: "A claim is bound, and no pod mounts it and no workload names it.",
    example: "A StatefulSet was deleted, and its claims stayed.",
    fix: "Delete it if its data is not needed, unless its volume is the same storage as another.",
    #[cfg(test)]
    shown_by: || doctor(&with_disk(&[]), "UnusedClaim"),
});

fn find(Context { cluster, .. }: Context) -> Vec<(Subject, Finding)> {
    let shared = SharedDisks::of(cluster);
    let found = unused_claims(cluster).map(|claim| {
        let why = format!(
            "claim \"{}\" ({}) is bound, and no pod mounts it and no workload names it",
            claim.key.name, claim.request
        );
        let volume = cluster.volume_of(&claim.key).filter(|it| it.is_wiped);
        let words = match volume.and_then(|volume| Some((volume, shared.bound_twin(volume)?))) {
            Some((volume, twin)) => Words::new(
                format!(
                    "{why}; but its volume {} is {}. Deleting this claim would destroy that one's data",
                    volume.name,
                    twin_words(&twin)
                ),
                "keep the claim until its volume's reclaim policy is Retain",
            )
            .with([retain(&volume.name)]),
            None => Words::new(
                why,
                "delete it if its data is not needed; its volume's reclaim policy decides whether the data goes too",
            ),
        };
        (Subject::new(Kind::Claim, &claim.key), hazard(UNUSED_CLAIM, Severity::Warning, words))
    });
    found.collect()
}

/// No pod, workload or other claim names them, and no controller owns them.
fn unused_claims(cluster: &Cluster) -> impl Iterator<Item = &Arc<Claim>> {
    let by_templates =
        cluster.workloads().flat_map(|it| it.template.spec.named_claims().map(|name| it.key.sibling(name)));
    let by_clones = cluster.unsettled_claims().filter_map(|claim| match &claim.data_source {
        Some(DataSource::Claim(name)) => Some(claim.key.sibling(name)),
        _ => None,
    });
    let named: HashSet<Key> = by_templates.chain(by_clones).collect();
    let sees_workloads = !Kind::WORKLOADS.iter().any(|kind| cluster.unreadable.contains(kind));
    cluster.claims.iter().filter(move |claim| {
        let key = &claim.key;
        sees_workloads
            && claim.phase == ClaimPhase::Bound
            && !claim.terminating
            && claim.owner.is_none()
            && cluster.usage.of_claim(key).is_empty()
            && cluster.usage.finished_with_claim(key).is_empty()
            && !named.contains(key)
            && !is_of_a_replica(cluster, key)
    })
}

/// Its name is TEMPLATE-SET-ORDINAL, and that ordinal is one that the StatefulSet has.
fn is_of_a_replica(cluster: &Cluster, claim: &Key) -> bool {
    let Some((stem, ordinal)) = split_ordinal(&claim.name) else { return false };
    stem.match_indices('-').any(|(at, _)| {
        let has_it = |set: &Workload| {
            // One that is scaled to zero is resting, and will want all of its claims back.
            (set.replicas == 0 || set.has_ordinal(ordinal)) && set.template_of(claim).is_some()
        };
        cluster.workload(Kind::StatefulSet, &claim.sibling(&stem[at + 1..])).is_some_and(|set| has_it(set))
    })
}
