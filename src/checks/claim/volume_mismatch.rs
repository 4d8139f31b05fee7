//! The volume that comes closest to a claim, and what is wrong with it.

use std::sync::Arc;

use super::{
    attributes_class::{ATTRIBUTES_CLASS_MISMATCH, attributes_words},
    faulty_claim::{FaultyClaim, selector_of},
};
use crate::{
    checks::advice::{keep::reserve, same_disk::bound_twin},
    cluster::{Cluster, Premise},
    engine::{Context, Miss},
    finding::{Check, ClaimField, Cure, Edit, Entry, Finding, Reason, Renderer, Traits, Words, class_words},
    model::{Claim, Kind, Volume},
};

#[cfg(test)]
use crate::scenes::*;

pub(crate) const STORAGE_CLASS_MISMATCH: Reason = Reason(&Entry {
    code: "StorageClassMismatch",
    meaning: "The volume that would fit, or that the claim names, is in another class.",
    example: "A claim sets `volumeName` and no class, so it gets the default class, while the volume has none.",
    fix: "Give the claim the volume's class; `\"\"` stands for none.",
    #[cfg(test)]
    shown_by: || matching("", "storageClassName: ''"),
});

pub(crate) const ACCESS_MODE_MISMATCH: Reason = Reason(&Entry {
    code: "AccessModeMismatch",
    meaning: "The closest volume does not offer every access mode that the claim asks for.",
    example: "The claim asks for ReadWriteMany, and the local volumes are ReadWriteOnce.",
    fix: "Ask for a mode that is offered, or add a volume with the wanted one.",
    #[cfg(test)]
    shown_by: || matching("", "accessModes: [ReadWriteMany]"),
});

pub(crate) const VOLUME_TOO_SMALL: Reason = Reason(&Entry {
    code: "VolumeTooSmall",
    meaning: "The closest volume is smaller than the request.",
    example: "The claim asks for `10Gi`, and the volume has `10G`, which is 7% less.",
    fix: "Request less, or add a larger volume.",
    #[cfg(test)]
    shown_by: || matching("capacity: {storage: 1Gi}", ""),
});

pub(crate) const VOLUME_MODE_MISMATCH: Reason = Reason(&Entry {
    code: "VolumeModeMismatch",
    meaning: "One of the claim and the closest volume is Block, and the other is Filesystem.",
    example: "The disks were published as Block, and the claim leaves `volumeMode` out.",
    fix: "Set the claim's `volumeMode` to the volume's, or add a volume of the other mode.",
    #[cfg(test)]
    shown_by: || matching("volumeMode: Block", ""),
});

pub(crate) const VOLUME_SELECTOR_MISMATCH: Reason = Reason(&Entry {
    code: "VolumeSelectorMismatch",
    meaning: "No free volume has the labels that the claim selects.",
    example: "The claim selects `tier=gold`, and the free volumes have `tier=bronze`.",
    fix: "Change the selector, or label a volume.",
    #[cfg(test)]
    shown_by: || matching("", "selector: {matchLabels: {tier: gold}}"),
});

pub(crate) const VOLUME_TAKEN: Reason = Reason(&Entry {
    code: "VolumeTaken",
    meaning: "The volume that fits is bound to another claim, reserved for one, or being deleted.",
    example: "Two namespaces each claim the one NFS volume.",
    fix: "Add another volume; several can point at the same share.",
    #[cfg(test)]
    shown_by: || matching("claimRef: {namespace: default, name: other}", ""),
});

pub(crate) const VOLUME_RELEASED: Reason = Reason(&Entry {
    code: "VolumeReleased",
    meaning: "The volume that fits still belongs to a claim that was deleted.",
    example: "A claim is deleted and applied again, and its retained volume keeps the old UID.",
    fix: "Add a volume. Or, if the claim may have the old data that is still there, reserve the volume for it: remove only the UID from `spec.claimRef`.",
    #[cfg(test)]
    shown_by: || {
        let released = volume("pv", "manual", "5Gi").spec("claimRef: {namespace: default, name: old, uid: gone}");
        check(&[released.with("status: {phase: Released}")], &[claim("data", "manual", "5Gi")])
    },
});

#[derive(Debug)]
pub(crate) struct VolumeMismatch {
    of: FaultyClaim,
    volume: Arc<Volume>,
    pub misses: Vec<Miss>,
    /// It is the closest of so many.
    among: usize,
    /// Nothing provisions volumes in the claim's class.
    is_static: bool,
    /// It is Released, and giving it to this claim would share no disk with another.
    can_be_given: bool,
}

pub(super) fn volume_mismatch(
    cx: Context,
    claim: &Arc<Claim>,
    volume: &Arc<Volume>,
    misses: Vec<Miss>,
    among: usize,
) -> Finding {
    // Only the commands print one, and they have no budget, so a review never pays for this search.
    let can_be_given = misses == [Miss::Released]
        && volume.retained
        && cx.budget.is_none()
        && bound_twin(cx.cluster, volume).is_none();
    let is_static = cx.cluster.classes.named(claim.class_name()).is_some_and(|it| !it.provisions());
    Finding::lasting(VolumeMismatch {
        of: FaultyClaim::new(cx, claim),
        volume: volume.clone(),
        misses,
        among,
        is_static,
        can_be_given,
    })
}

impl VolumeMismatch {
    fn was_meant(&self) -> bool {
        self.volume.claim.as_ref().is_some_and(|held| held.key == self.of.claim.key)
    }

    fn remedy(&self, renderer: Renderer) -> Words {
        let (claim, volume) = (&self.of.claim, &self.volume);
        let is_of_namespace = volume.claim.as_ref().is_some_and(|held| held.key.namespace == claim.key.namespace);
        Words::advice(match self.misses.first() {
            Some(Miss::Released) if is_of_namespace => {
                let give = reserve(volume, &claim.key).filter(|_| self.can_be_given);
                return Words::advice(format!(
                    "add a volume; or, only if this claim may have the old data that is still there, reserve {} for it: put this claim's name in spec.claimRef, without the uid. With no claimRef at all, any claim could take the data",
                    renderer.volume(volume)
                ))
                .with(give.map(|it| it.destroys("this claim may have the old data")));
            }
            Some(Miss::Released) => {
                "add a volume; that one still has another namespace's data, and its claimRef keeps it from others"
                    .into()
            }
            Some(Miss::Class) => format!("add a volume in {}", class_words(claim.class_name())),
            Some(Miss::Modes) => format!("add a volume that offers {}", claim.modes),
            Some(Miss::VolumeMode) => format!("add a {:?} volume", claim.volume_mode),
            Some(Miss::Size)
                if claim.provisioner.is_some() && volume.provisioned_by.is_some() && volume.is_for(claim) =>
            {
                let remedy = "request a whole number of Gi, as the provisioner has rounded this size down";
                return Words::advice(remedy).changing_claim();
            }
            Some(Miss::Size) => {
                return Words::advice(format!("add a volume of at least {}", claim.request)).about(ClaimField::Size);
            }
            Some(Miss::AttributesClass) => format!("add a volume with {}", attributes_words(&claim.attributes_class)),
            Some(Miss::Selector) => format!("label a free volume to match {}", selector_of(claim)),
            Some(Miss::Taken) | None if self.is_static && claim.volume_name.is_none() => {
                format!(
                    "add another volume of at least {}, as the class has no provisioner; or use a class that has one",
                    claim.request
                )
            }
            Some(Miss::Taken) | None => format!("add another volume of at least {}", claim.request),
        })
    }
}

impl Check for VolumeMismatch {
    fn traits(&self) -> Traits<'_> {
        let reason = match self.misses.first() {
            Some(Miss::Released) => VOLUME_RELEASED,
            Some(Miss::Taken) | None => VOLUME_TAKEN,
            Some(Miss::Class) => STORAGE_CLASS_MISMATCH,
            Some(Miss::Modes) => ACCESS_MODE_MISMATCH,
            Some(Miss::VolumeMode) => VOLUME_MODE_MISMATCH,
            Some(Miss::Size) => VOLUME_TOO_SMALL,
            Some(Miss::AttributesClass) => ATTRIBUTES_CLASS_MISMATCH,
            Some(Miss::Selector) => VOLUME_SELECTOR_MISMATCH,
        };
        // The volume that it names is there, and will not change.
        let cure = if self.of.claim.volume_name.is_some() { Cure::OtherStorage } else { Cure::AwaitedStorage };
        self.of.traits(reason, cure, &[], self.of.class_at_fault())
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let (Self { volume, misses, .. }, claim, its_class) = (self, &self.of.claim, self.of.its_class());
        let role = match self.among {
            _ if claim.volume_name.is_some() => "the volume that it names".into(),
            _ if self.was_meant() => "the volume set aside for that name".into(),
            0 => "a volume that would fit".into(),
            1 => format!("the only volume in {its_class}"),
            among => format!("the closest of {among} volumes in {its_class}"),
        };
        let who = match renderer.names_volume(volume) {
            true => format!("{role}, {} ({}),", volume.name, volume.capacity),
            false => role,
        };
        // That another namespace holds it is cause enough, and all that may be said of it.
        let is_held = |miss: &Miss| matches!(miss, Miss::Released | Miss::Taken);
        let is_private = renderer.is_of_another_namespace(volume) && !renderer.names_volume(volume);
        let misses = if is_private && misses.first().is_some_and(is_held) { &misses[..1] } else { misses };
        let has = Vec::from_iter(misses.iter().map(|miss| shortfall(renderer, claim, volume, *miss))).join(" and ");
        let asks = misses.iter().filter_map(|miss| match miss {
            Miss::Released | Miss::Taken => None,
            Miss::Class => Some(its_class.clone()),
            Miss::Modes => Some(claim.modes.to_string()),
            Miss::VolumeMode => Some(format!("volumeMode {:?}", claim.volume_mode)),
            Miss::Size => Some(claim.request.to_string()),
            Miss::AttributesClass => Some(attributes_words(&claim.attributes_class)),
            Miss::Selector => Some(format!("the labels {}", selector_of(claim))),
        });
        let why = match Vec::from_iter(asks).join(" and ") {
            asks if asks.is_empty() => format!("{who} {has}"),
            asks => format!("it asks for {asks}, and {who} {has}"),
        };
        self.remedy(renderer).because(why).led_by(format!("{} cannot bind", self.of.name()))
    }

    fn premises(&self, _: &Cluster) -> Vec<Premise> {
        let attributes = (!self.of.claim.attributes_class.is_empty()).then_some(Kind::AttributesClass);
        // Once a claim of the class is being deleted, its volume may be offered again.
        let holders = (self.volume.claim.is_some() && self.volume.is_offered_again()).then_some(Kind::Claim);
        attributes.into_iter().chain(holders).map(Premise::all).collect()
    }

    /// The volume that was meant for this claim is there, and applying it again will not mend it.
    fn awaited_kinds(&self, cluster: &Cluster) -> &'static [Kind] {
        if self.was_meant() { &[] } else { self.of.awaits_class_or_volume(cluster) }
    }

    /// The changes that make the claim take the volume as it is.
    fn edits(&self, _: &Cluster) -> Vec<Vec<Edit>> {
        let (claim, volume) = (&self.of.claim, &self.volume);
        let adopted = self.misses.iter().map(|miss| match miss {
            Miss::Released | Miss::Taken => None,
            Miss::Class => Some(Edit::Class(volume.class.clone())),
            Miss::Modes => Some(Edit::Modes(claim.modes.nearest_among(volume.modes))),
            Miss::VolumeMode => Some(Edit::VolumeMode(volume.volume_mode)),
            Miss::Size => Some(Edit::Size(volume.capacity.clone())),
            Miss::AttributesClass => Some(Edit::AttributesClass(volume.attributes_class.clone())),
            Miss::Selector => Some(Edit::NoSelector),
        });
        Option::from_iter(adopted)
            .into_iter()
            .chain(claim.volume_name.iter().map(|_| vec![Edit::VolumeName(None)]))
            .collect()
    }
}

/// What a volume has, where that is not what the claim wants.
pub(crate) fn shortfall(renderer: Renderer, claim: &Claim, volume: &Volume, miss: Miss) -> String {
    match (miss, &volume.claim) {
        (Miss::Released, _) => "is Released: it still belongs to a claim that was deleted".into(),
        (Miss::Taken, _) if volume.terminating => "is being deleted".into(),
        (Miss::Taken, Some(held)) => format!("is taken by {}", renderer.other("claim", &held.key)),
        (Miss::Taken, None) => "goes to another claim".into(),
        (Miss::Class, _) => format!("is in {}", class_words(&volume.class)),
        (Miss::Modes, _) => format!("offers {}", volume.modes),
        (Miss::VolumeMode, _) => format!("is a {:?} volume", volume.volume_mode),
        (Miss::Size, _) if volume.capacity.has_decimal_unit() && claim.request.has_binary_unit() => {
            format!("has only {} (that unit counts in 1000s, and the claim's in 1024s)", volume.capacity)
        }
        (Miss::Size, _) => format!("has only {}", volume.capacity),
        (Miss::AttributesClass, _) => format!("has {}", attributes_words(&volume.attributes_class)),
        (Miss::Selector, _) if renderer.is_of_another_namespace(volume) => "has other labels".into(),
        (Miss::Selector, _) => {
            let unmet = claim.selector.iter().flat_map(|it| &it.0).find(|it| !it.matches(&volume.labels));
            match unmet.map(|it| (&it.key, volume.labels.get(&it.key))) {
                Some((key, Some(value))) if renderer.may_quote(key) => format!("has {key}={value}"),
                Some((key, None)) => format!("has no label {key}"),
                _ => "has other labels".into(),
            }
        }
    }
}
