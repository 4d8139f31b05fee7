//! A volume has no bytes or no inodes left.

use std::sync::Arc;

use super::{
    fault::Fault,
    figures::{NEARLY_FULL, figures, is_ever_written, lacks_inodes},
    growth::more_room,
    os_error::OsError,
    site::Keeper,
    trouble::{FULL_ENOUGH, Trouble, troubles},
};
use crate::{
    checks::registration::{Finder, Registration, StoredPod},
    cluster::{Cluster, Measured},
    engine::Context,
    finding::{Entry, Finding, Reason, Verdict, Words},
    model::{Claim, MountSource, Pod, PodPhase, VolumeUsage},
};

#[cfg(test)]
use crate::scenes::*;

pub(crate) const CHECK: Registration =
    Registration { codes: &[VOLUME_FULL], finders: &[Finder::Pod(of_pod), Finder::Claim(of_claim)] };

pub(crate) const VOLUME_FULL: Reason = Reason(&Entry {
    code: "VolumeFull",
    meaning: "A volume, or the node's disk under a container, has no bytes or no inodes left. `doctor` also warns from 90%.",
    example: "A database crashes with \"No space left on device\", and its claim is 100% full.",
    fix: "Expand the claim if its class and the quota allow that, or free space on it.",
    #[cfg(test)]
    shown_by: || crashing_with("write /data/wal: no space left on device"),
});

/// A file system refuses writes a little before its last block is gone.
const LAST_BYTES: u64 = 1 << 20;

pub(crate) fn is_exhausted(cluster: &Cluster, usage: &VolumeUsage) -> bool {
    let has_no_bytes = usage.bytes.is_some_and(|it| it.free < LAST_BYTES && it.percent() == 100);
    (has_no_bytes || usage.inodes.is_some_and(|it| it.free == 0)) && is_ever_written(cluster, usage)
}

/// For a claim that is full or nearly so.
pub(crate) fn shortage(cluster: &Cluster, claim: &Claim, usage: &VolumeUsage) -> Words {
    more_room(cluster, claim, Some(usage)).because(format!("claim \"{}\" {}", claim.key.name, state(cluster, usage)))
}

/// A pod can look well until its next write fails.
pub(crate) fn running_out(cx: Context, pod: &Pod) -> Option<Finding> {
    pod.claim_keys().take_while(|_| pod.phase == PodPhase::Running).find_map(|key| {
        let (claim, usage) = (cx.cluster.claims.get(&key)?, cx.evidence().usage(&key)?);
        let is_short = usage.percent() >= Some(FULL_ENOUGH) && is_ever_written(cx.cluster, usage);
        let fault = is_short.then(|| Fault::new(VOLUME_FULL, Some(claim), shortage(cx.cluster, claim, usage)))?;
        Some(Finding::new(fault.measured(Some(usage)), Verdict::Risky))
    })
}

fn state(cluster: &Cluster, usage: &VolumeUsage) -> String {
    let state = match (lacks_inodes(usage), is_exhausted(cluster, usage)) {
        (true, true) => "is out of inodes",
        (true, false) => "is nearly out of inodes",
        (false, true) => "is full",
        (false, false) => "is nearly full",
    };
    let remark = Measured::of(cluster, usage).remark().map_or(String::new(), |it| format!("; {it}"));
    format!("{state}: {}{remark}", figures(usage))
}

fn of_claim(cx: Context, claim: &Arc<Claim>) -> Option<Finding> {
    let is_at_rest = claim.volume_name.is_some() && !claim.terminating && claim.resize.is_none();
    let usage = is_at_rest.then(|| cx.evidence().usage(&claim.key))?.filter(|it| is_exhausted(cx.cluster, it))?;
    Some(Fault::new(VOLUME_FULL, Some(claim), shortage(cx.cluster, claim, usage)).measured(Some(usage)).found())
}

fn of_pod(cx: Context, stored: &StoredPod) -> Vec<Finding> {
    let all =
        troubles(cx, stored.pod).into_iter().filter(|it| matches!(it.error, OsError::NoSpace | OsError::OverQuota));
    all.map(|it| fault(cx, &it).found()).collect()
}

fn fault(cx: Context, trouble: &Trouble) -> Fault {
    const NODES_DISK: &str = "free space or inodes on the node's disk, or write these files to a claim";
    let of = |words| Fault::of(VOLUME_FULL, trouble, "has no space left for", words);
    let on_node = |why: &str| of(Words::new(why, NODES_DISK)).on(trouble.pod.node.as_ref());
    let Some(site) = &trouble.site else {
        if trouble.container.runtime_error.as_ref().is_some_and(|it| it.contains("pull its image")) {
            let fix = "remove unused images there (crictl rmi --prune), or give the node a larger disk for its images";
            return of(Words::new("the node's disk has no room to unpack its image", fix))
                .on(trouble.pod.node.as_ref());
        }
        return on_node("that is on no volume but in the container's own layer, so it is the node's disk that is full");
    };
    let usage = trouble.usage;
    let is_quota = trouble.error == OsError::OverQuota;
    let has_room = usage.is_some_and(|it| it.percent() < Some(NEARLY_FULL));
    match (&site.mount.source, site.claim, usage) {
        (MountSource::EmptyDir { is_memory: true, limit }, ..) => of(Words::new(
            match limit {
                Some(limit) => format!("it is in memory, and has reached its sizeLimit of {limit}"),
                None => "it is in memory, and has reached the size that the pod's memory limit gives it".into(),
            },
            "raise its sizeLimit and the memory limit, which it counts against; or take away medium: Memory, to put it on disk",
        )),
        (MountSource::EmptyDir { .. }, ..) => on_node("an emptyDir is on the node's disk, which is full"),
        (MountSource::HostPath(_), ..) => on_node("the node's disk that has this directory is full"),
        _ if has_room && site.keeper() != Keeper::Host || is_quota && site.keeper() == Keeper::NfsServer && usage.is_none() => of(Words::new(
            format!("the storage's quota for this directory or user is used up{}", if has_room { ", though the file system has room" } else { "" }),
            "raise that quota on the file server, or free space in the directory; where the driver sets the quota from the claim's size, expand the claim",
        )),
        (_, Some(claim), Some(usage)) => of(shortage(cx.cluster, claim, usage).because(format!("it {}", state(cx.cluster, usage)))),
        (_, Some(claim), None) => of(more_room(cx.cluster, claim, None).because(match is_quota {
            true => "it is full, having reached its quota",
            false => "it is full, of bytes or of inodes. There are no figures to say which, as a kubelet gives none for a pod that has no running container",
        })),
        _ => of(Words::new("the storage behind it is full", "free space there, or enlarge it")),
    }
}
