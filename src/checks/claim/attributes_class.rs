//! The claim's VolumeAttributesClass is missing, or is for another driver than its class's.

use std::sync::Arc;

use super::faulty_claim::{FaultyClaim, unless_slip};
use crate::{
    cluster::Cluster,
    engine::Context,
    finding::{Caveat, Check, Culprit, Cure, Entry, Finding, Reason, Renderer, Traits, Words},
    model::{Claim, Class, Kind, Name},
};

#[cfg(test)]
use crate::scenes::*;

pub(crate) const ATTRIBUTES_CLASS_MISMATCH: Reason = Reason(&Entry {
    code: "AttributesClassMismatch",
    meaning: "The claim's VolumeAttributesClass is missing, is for another driver, or is not the volume's.",
    example: "The claim names `fast-iops`, and the static volume has no attributes class.",
    fix: "Name the same attributes class on both sides, or create it for the class's driver.",
    #[cfg(test)]
    shown_by: || matching("volumeAttributesClassName: quick", ""),
});

#[derive(Debug)]
struct AttributesClassUnfit {
    of: FaultyClaim,
    driver: Name,
    /// `None` if it does not exist.
    other_driver: Option<Name>,
}

pub(super) fn attributes_class_unfit(cx: Context, claim: &Arc<Claim>, class: &Class) -> Option<Finding> {
    let known = &cx.cluster.attributes_classes;
    let driver = known.named(&claim.attributes_class).map(|it| &it.driver);
    let is_fine = claim.attributes_class.is_empty()
        || driver == Some(class.driver())
        || cx.cluster.unreadable.contains(&Kind::AttributesClass);
    (!is_fine).then(|| {
        let facts = AttributesClassUnfit {
            of: FaultyClaim::new(cx, claim),
            driver: class.driver().clone(),
            other_driver: driver.cloned(),
        };
        Finding::lasting(facts).softened(known.is_empty().then_some(Caveat::Unproven))
    })
}

pub(super) fn attributes_words(class: &Name) -> String {
    if class.is_empty() { "no attributes class".into() } else { format!("attributes class \"{class}\"") }
}

impl Check for AttributesClassUnfit {
    fn traits(&self) -> Traits<'_> {
        let cure = if self.other_driver.is_some() { Cure::OtherStorage } else { Cure::AwaitedStorage };
        self.of.traits(ATTRIBUTES_CLASS_MISMATCH, cure, &[Kind::AttributesClass], Culprit::Itself)
    }

    fn words(&self, _: Renderer, _: &Finding) -> Words {
        let (named, driver) = (attributes_words(&self.of.claim.attributes_class), &self.driver);
        let why = match &self.other_driver {
            Some(other) => format!("its {named} is for {other}, and {} uses {driver}", self.of.its_class()),
            None => format!("its {named} does not exist"),
        };
        self.of.unprovisioned(why, format!("name a VolumeAttributesClass of {driver}, or create one")).changing_claim()
    }

    fn awaited_kinds(&self, cluster: &Cluster) -> &'static [Kind] {
        let kinds: &[Kind] = if self.other_driver.is_some() { &[] } else { &[Kind::AttributesClass] };
        unless_slip(&self.of.claim.attributes_class, cluster.attributes_classes.iter().map(|it| &it.name), kinds)
    }
}
