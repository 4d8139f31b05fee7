//! Volumes that work for now: nearly full, degraded, or on another disk than they were made for.

use super::hazard::hazard;
use crate::{
    checks::{
        errors::quotation,
        inside::{
            figures::{NEARLY_FULL, is_ever_written},
            full::{VOLUME_FULL, is_exhausted, shortage},
            reported_health::{LOOK_AT_STORAGE, health_words},
            unhealthy::VOLUME_UNHEALTHY,
        },
        registration::{Finder, Registration},
    },
    cluster::Measured,
    engine::Context,
    finding::{Finding, Severity, Words, size},
    model::{Health, Kind, Subject},
};

pub(super) const CHECK: Registration =
    Registration { codes: &[], finders: &[Finder::Cluster(measured), Finder::Cluster(degraded)] };

fn measured(cx: Context) -> Vec<(Subject, Finding)> {
    let (cluster, mut found) = (cx.cluster, Vec::new());
    for (claim, usage) in cx.evidence().known_usage().filter_map(|it| Some((cluster.claims.get(&it.key)?, it))) {
        let mut warn = |reason, words| {
            found.push((Subject::new(Kind::Claim, &claim.key), hazard(reason, Severity::Warning, words)))
        };
        // One that has nothing left is stuck, and is told as that.
        if usage.percent() >= Some(NEARLY_FULL) && is_ever_written(cluster, usage) && !is_exhausted(cluster, usage) {
            warn(VOLUME_FULL, shortage(cluster, claim, usage));
        }
        if usage.is_abnormal {
            let why = format!(
                "the driver on node {} reports the volume of claim \"{}\" as abnormal",
                usage.node, claim.key.name
            );
            warn(VOLUME_UNHEALTHY, Words::new(why, LOOK_AT_STORAGE));
        }
        if let (Measured::OtherThanItsDisk, Some(volume), Some(bytes)) =
            (Measured::of(cluster, usage), cluster.volume_of(&claim.key), usage.bytes)
        {
            let why = format!(
                "local volume {} of claim \"{}\" declares {}, and its path is on a file system of {} that seems to be the node's disk, so its own disk may not be mounted on node {}",
                volume.name,
                claim.key.name,
                volume.capacity,
                size(bytes.total),
                usage.node
            );
            let fix = "check its path with findmnt on the node. If a disk belongs there, stop the pod and save the files written since before mounting it, as the mount hides them";
            warn(VOLUME_UNHEALTHY, Words::new(why, fix));
        }
    }
    found
}

fn degraded(Context { cluster, .. }: Context) -> Vec<(Subject, Finding)> {
    let warning = |subject, what: String, health: &Health| {
        let words = health_words(&what, health);
        let why = if health.message.is_empty() {
            words.why.clone()
        } else {
            format!("{}. It says: {}", words.why, quotation(&health.message))
        };
        (!health.stops_use()).then(|| (subject, hazard(VOLUME_UNHEALTHY, Severity::Warning, words.because(why))))
    };
    let of_claims = cluster.troubled_claims().filter_map(|it| {
        warning(
            Subject::new(Kind::Claim, &it.key),
            format!("the volume of claim \"{}\"", it.key.name),
            it.health.as_ref()?,
        )
    });
    let of_pods = cluster.troubled_pods().flat_map(|pod| {
        let reports = pod.status.iter().flat_map(|it| &it.interior).flat_map(|it| &it.health);
        reports.filter_map(|(name, health)| {
            warning(Subject::new(Kind::Pod, &pod.key), format!("volume \"{name}\" of pod \"{}\"", pod.key.name), health)
        })
    });
    of_claims.chain(of_pods).collect()
}
