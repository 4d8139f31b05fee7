//! A claim's owners are all gone, so the garbage collector deletes it. A restored claim names its owner's old UID.

use std::sync::Arc;

use super::{
    data_deleted::DATA_WOULD_BE_DELETED,
    mount_lost::DATA_LEFT_BEHIND,
    risk::{Data, Risk},
};
use crate::{
    checks::advice::keep::retain_if_needed,
    cluster::Cluster,
    finding::{Finding, Words},
    model::{Claim, Kind, Link, Owner, Workload},
};

/// `is_listed` says of a kind of workload whether the cluster and `workloads` have all that exist in the namespace.
pub(crate) fn owner_gone(
    cluster: &Cluster,
    workloads: &[Arc<Workload>],
    claim: &Arc<Claim>,
    is_listed: impl Fn(Kind) -> bool,
) -> Option<Finding> {
    let first = claim.owners().next().filter(|_| !claim.terminating && !claim.is_ephemeral())?.clone();
    let reserved = || cluster.volumes_naming(&claim.key).iter().find(|it| it.is_for(claim));
    let volume = claim.volume_name.as_ref().map_or_else(reserved, |name| cluster.volumes.named(name))?;
    let is_gone = |owner: &Owner| {
        let key = claim.key.sibling(&owner.name);
        let stored = match Kind::workload_called(&owner.kind) {
            Some(kind) => {
                match workloads.iter().find(|it| it.kind == kind && it.key == key).or(cluster.workload(kind, &key)) {
                    Some(workload) => workload.uid.as_ref(),
                    None => return owner.uid.is_some() && is_listed(kind),
                }
            }
            None if owner.kind == "Pod" => cluster.pods.get(&key).and_then(|it| it.uid.as_ref()),
            None => cluster.custom_resource_at(&Link::above(&key, owner)).and_then(|it| it.uid.as_ref()),
        };
        stored.zip(owner.uid.as_ref()).is_some_and(|(stored, named)| stored != named)
    };
    let reason = if volume.is_wiped { DATA_WOULD_BE_DELETED } else { DATA_LEFT_BEHIND };
    let data = claim.owners().all(is_gone).then(|| Data { claim: claim.clone(), volume: volume.clone() })?;
    let risk = Risk::to(reason, data, move |renderer, Data { claim, volume }| {
        let fate = if volume.is_wiped {
            "is destroyed with it, as its reclaim policy is not Retain"
        } else {
            "keeps the data, with no claim"
        };
        Words::new(
            format!(
                "the ownerReference of claim \"{}\" names a {} \"{}\" whose UID no longer exists, so the garbage collector deletes the claim, and {} {fate}",
                claim.key.name, first.kind, first.name, renderer.volume(volume)
            ),
            "remove metadata.ownerReferences from the claim; a controller that should own it adds its own",
        )
        .with(retain_if_needed(volume))
    });
    Some(risk.found())
}
