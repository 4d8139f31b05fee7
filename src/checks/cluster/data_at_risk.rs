//! What is risky about objects that exist. `doctor` lists it, and `explain` says it of an object that is asked about.

use std::sync::Arc;

use super::{
    came_back_empty::came_back_empty, leaving_namespace::in_leaving_namespace, released_volume::without_claim,
};
use crate::{
    checks::{
        advice::same_disk::{SharedDisks, bound_twin},
        change::{
            host_data::host_data,
            owner_gone::owner_gone,
            second_volume::second_volume,
            unkept_data::{misses_its_claim, unkept_by_pod, unkept_by_workload},
        },
        inside::{full::running_out, plugin_replaced::may_be_cut_off},
        registration::{Finder, Registration},
    },
    engine::Context,
    finding::{Finding, Verdict},
    model::{Claim, Kind, Pod, Subject, Volume},
};

pub(super) const CHECK: Registration = Registration { codes: &[], finders: &[Finder::Cluster(find)] };

fn find(cx: Context) -> Vec<(Subject, Finding)> {
    let (cluster, shared) = (cx.cluster, SharedDisks::of(cx.cluster));
    let claims = cluster.claims.iter().filter_map(|it| Some((Subject::new(Kind::Claim, &it.key), of_claim(cx, it)?)));
    let volumes = cluster.volumes.iter().filter_map(|volume| {
        // Of two that are both bound, one entry tells all.
        let twin = shared.bound_twin(volume).filter(|twin| volume.claim.is_none() || twin.name < volume.name)?;
        Some((Subject::global(Kind::Volume, &volume.name), of_twins(volume, twin)?))
    });
    let workloads = cluster.workloads().filter_map(|it| {
        let risk =
            host_data(cluster, it, None).or_else(|| unkept_by_workload(cx, it).filter(|_| misses_its_claim(it)))?;
        Some((Subject::new(it.kind, &it.key), risk))
    });
    claims.chain(volumes).chain(workloads).collect()
}

/// Only a search of all volumes shows that a claim came back empty, so that is left until its pod can run.
pub(crate) fn risks_of(cx: Context, Subject { kind, key }: &Subject, is_stuck: bool) -> Vec<Finding> {
    let cluster = cx.cluster;
    let of_pod = |pod: &Arc<Pod>| {
        let risk = |claim| if is_stuck && pod.is_waiting() { doomed(cx, claim, || None) } else { of_claim(cx, claim) };
        Vec::from_iter(pod.claim_keys().filter_map(|it| risk(cluster.claims.get(&it)?)))
    };
    let found = match kind {
        Kind::Claim => cluster.claims.get(key).map(|it| Vec::from_iter(of_claim(cx, it))),
        Kind::Pod => cluster.pods.get(key).map(|it| {
            of_pod(it)
                .into_iter()
                .chain(unkept_by_pod(cx, it))
                .chain((!is_stuck).then(|| running_out(cx, it).or_else(|| may_be_cut_off(cx, it))).flatten())
                .collect()
        }),
        Kind::Volume => cluster.volumes.get(key).map(|volume| {
            let claim = volume.claim.as_ref().and_then(|held| cluster.claims.get(&held.key));
            let own = match volume.released {
                true if volume.retained && volume.reclaim.is_none() => {
                    without_claim(cluster, volume, bound_twin(cluster, volume))
                }
                true => None,
                false => bound_twin(cluster, volume).and_then(|twin| of_twins(volume, twin)),
            };
            let through_claim = claim.filter(|it| volume.is_for(it) || own.is_some()).and_then(|it| of_claim(cx, it));
            through_claim.into_iter().chain(own.map(|it| Finding { verdict: Verdict::Risky, ..it })).collect()
        }),
        kind => cluster.workload(*kind, key).map(|it| {
            cluster
                .pods_of(it)
                .flat_map(of_pod)
                .chain(host_data(cluster, it, None).or_else(|| unkept_by_workload(cx, it)))
                .collect()
        }),
    };
    found.unwrap_or_default()
}

fn of_claim(cx: Context, claim: &Arc<Claim>) -> Option<Finding> {
    doomed(cx, claim, || came_back_empty(cx, claim))
}

/// `lost` ranks above an owner that has gone. An owner that is simply absent may have been left out of what was read.
fn doomed(cx: Context, claim: &Arc<Claim>, lost: impl FnOnce() -> Option<Finding>) -> Option<Finding> {
    in_leaving_namespace(cx.cluster, claim).or_else(lost).or_else(|| owner_gone(cx.cluster, &[], claim, |_| false))
}

/// A Released one has its own entry.
fn of_twins(volume: &Volume, twin: Arc<Volume>) -> Option<Finding> {
    (!volume.released).then(|| second_volume(volume, twin))?
}
