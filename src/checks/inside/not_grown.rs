//! A claim that was restored or cloned into a larger volume still has the file system of its source.

use std::sync::Arc;

use super::fault::Fault;
use crate::{
    checks::{
        registration::{Finder, Registration},
        symptom::resize::RESIZE_FAILING,
    },
    cluster::{Cluster, Measured},
    engine::Context,
    finding::{Finding, Words, size},
    model::{Claim, Volume, VolumeUsage},
};

pub(crate) const CHECK: Registration = Registration { codes: &[], finders: &[Finder::Claim(find)] };

/// No file system keeps two fifths of a gibibyte or more for itself.
pub(crate) fn is_not_grown(cluster: &Cluster, usage: &VolumeUsage) -> bool {
    let is_copy = cluster.claims.get(&usage.key).is_some_and(|it| it.data_source.is_some() && it.resize.is_none());
    // A ZFS dataset is only as large as what its pool has left.
    let is_fixed = |it: &&Arc<Volume>| is_copy && !it.backend.driver().is_some_and(|it| it.contains("zfs"));
    let declared = cluster.volume_of(&usage.key).filter(is_fixed).map_or(0, |it| it.capacity.bytes().unsigned_abs());
    declared >= 1 << 30
        && usage.bytes.is_some_and(|it| it.total < declared / 5 * 3)
        && Measured::of(cluster, usage) == Measured::Volume
}

fn find(cx: Context, claim: &Arc<Claim>) -> Option<Finding> {
    claim.data_source.as_ref()?;
    let usage = cx.evidence().usage(&claim.key).filter(|it| is_not_grown(cx.cluster, it))?;
    let words = Words::new(
        format!(
            "claim \"{}\" is of {}, and its file system of only {}: it was copied from a smaller source, and the driver did not grow it",
            claim.key.name,
            claim.request,
            size(usage.bytes?.total)
        ),
        "expand the claim by a little more, which has the node grow the file system; and upgrade the driver, which should do that when it mounts a copy",
    );
    Some(Fault::new(RESIZE_FAILING, Some(claim), words).measured(Some(usage)).found())
}

#[cfg(test)]
mod tests {
    use crate::scenes::*;

    #[test]
    fn only_a_copy_whose_file_system_is_far_smaller_than_its_volume_was_not_grown() {
        let explained = |spec: &str, gigabytes: u64| {
            let [volume, claim] = bound("data", disk("vol").spec("capacity: {storage: 10Gi}"));
            let usage = object("volfit.internal/v1", "VolumeUsage", "data").with(&format!(
                "node: a, capacityBytes: {gigabytes}000000000, usedBytes: 1, availableBytes: 900000000"
            ));
            explain(&[volume, usage], claim.spec(spec))
        };
        explained(FROM_SNAPSHOT, 5).blocked("ResizeFailing").says("did not grow it");
        explained(FROM_SNAPSHOT, 10).fits();
        explained("", 5).fits();
    }
}
