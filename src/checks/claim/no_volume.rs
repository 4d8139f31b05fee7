//! No free volume fits a claim that nothing provisions. What stops the one that comes closest is the cause.

use std::sync::Arc;

use super::{
    class_missing::class_missing, faulty_claim::FaultyClaim, too_few_volumes::TooFewVolumes,
    volume_mismatch::volume_mismatch,
};
use crate::{
    cluster::{ClassVolumes, Cluster, VolumeState},
    engine::{Context, Miss, closest_volumes, fitting, in_other_classes, more_volumes_coming},
    finding::{Caveat, Check, Cure, Entry, Finding, Reason, Renderer, Sample, Traits, Words},
    model::{Claim, Kind, Name, Volume},
};

#[cfg(test)]
use crate::scenes::*;

pub(crate) const NO_VOLUMES: Reason = Reason(&Entry {
    code: "NoVolumes",
    meaning: "The class has no volumes and no provisioner.",
    example: "A `kubernetes.io/no-provisioner` class exists, and no disks have been published in it.",
    fix: "Add a volume, or use a class with a provisioner.",
    #[cfg(test)]
    shown_by: || check(&[node("a", ""), local()], &[claim("data", "local", "1Gi")]),
});

#[derive(Debug)]
pub(crate) struct NoVolumes(FaultyClaim);

/// `taken` names free volumes that other claims get first.
pub(super) fn no_volume(cx: Context, claim: &Arc<Claim>, taken: &[Name]) -> Finding {
    let cluster = cx.cluster;
    let class_volumes = cluster.class_volumes(claim.class_name());
    let contested = fitting(cx, claim, class_volumes, VolumeState::Free).take(taken.len()).count() as u64;
    let is_undeclared = !claim.class_name().is_empty() && cluster.classes.named(claim.class_name()).is_none();
    // What a deleted class once provisioned for other claims is no near miss: the class is what is missing.
    let is_leftover = |volume: &Volume| {
        let was_kept_for_it = volume.retained && volume.claim.as_ref().is_some_and(|held| held.key == claim.key);
        let was_provisioned = volume.provisioned_by.is_some() || !volume.retained && !volume.is_offered_again();
        is_undeclared && was_provisioned && !volume.is_free() && !(was_kept_for_it && volume.released)
    };
    let mut is_unproven = claim.class.is_none() && cluster.classes.is_empty();
    let finding = if contested > 0 {
        let (class, claims) = (claim.class_name().into(), Sample::of([&claim.key.name]));
        let (wanted, available) = (contested + 1, contested);
        Finding::lasting(TooFewVolumes { class, claims, wanted, available, on_one_node: false })
    } else if let Some((volume, misses)) = closest_volumes(cx, claim, 0).into_iter().find(|(it, _)| !is_leftover(it)) {
        // An API server with the feature off drops the field, and such a cluster has no VolumeAttributesClass.
        is_unproven |= misses == [Miss::AttributesClass]
            && !claim.attributes_class.is_empty()
            && cluster.attributes_classes.is_empty();
        match claim.class.is_none() && misses.contains(&Miss::Taken) {
            true => class_missing(cx, claim),
            false => volume_mismatch(cx, claim, &volume, misses, class_volumes.map_or(0, ClassVolumes::total)),
        }
    } else if claim.class.is_none() || is_undeclared {
        class_missing(cx, claim)
    } else if let Some(volume) = in_other_classes(cx, claim).next() {
        volume_mismatch(cx, claim, volume, vec![Miss::Class], 0)
    } else {
        Finding::lasting(NoVolumes(FaultyClaim::new(cx, claim)))
    };
    finding.softened(if is_unproven { Some(Caveat::Unproven) } else { more_volumes_coming(cx, claim) })
}

impl Check for NoVolumes {
    fn traits(&self) -> Traits<'_> {
        self.0.traits(NO_VOLUMES, Cure::AwaitedStorage, &[], self.0.class_at_fault())
    }

    fn words(&self, _: Renderer, _: &Finding) -> Words {
        let Claim { modes, request, .. } = &*self.0.claim;
        let why = format!("{} has no volumes, and nothing provisions them", self.0.its_class());
        self.0.unbound(why, format!("add a {modes} volume of at least {request} to the class"))
    }

    fn awaited_kinds(&self, cluster: &Cluster) -> &'static [Kind] {
        self.0.awaits_class_or_volume(cluster)
    }
}
