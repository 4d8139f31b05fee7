//! Every CSI provisioner refuses a claim with a selector, and so does the NFS subdirectory one. Others may not.

use std::sync::Arc;

use super::faulty_claim::{FaultyClaim, in_other_class_words, provisioner_words, selector_of};
use crate::{
    cluster::Cluster,
    engine::{Context, in_other_classes, is_csi},
    finding::{Caveat, Check, Culprit, Cure, Edit, Entry, Finding, Reason, Renderer, Traits, Words},
    model::{Claim, Class, Kind, Volume},
};

#[cfg(test)]
use crate::scenes::*;

pub(crate) const SELECTOR_WITH_PROVISIONER: Reason = Reason(&Entry {
    code: "SelectorWithProvisioner",
    meaning: "The claim has a selector that no free volume meets, and provisioners refuse such claims.",
    example: "A chart sets `selector: {}` on a claim in a CSI class.",
    fix: "Remove the selector, or add a volume that matches it.",
    #[cfg(test)]
    shown_by: || provisioning(&[], "selector: {matchLabels: {tier: gold}}"),
});

#[derive(Debug)]
struct SelectorRefused {
    of: FaultyClaim,
    class: Arc<Class>,
    in_other_class: Option<Arc<Volume>>,
}

pub(super) fn selector_refused(cx: Context, claim: &Arc<Claim>, class: &Arc<Class>) -> Option<Finding> {
    // A populator provisions through a claim of its own, which has no selector.
    claim.selector.as_ref().filter(|_| !claim.has_populator)?;
    let is_certain = is_csi(cx, class) || class.provisioner.ends_with("nfs-subdir-external-provisioner");
    let in_other_class = in_other_classes(cx, claim).next().cloned();
    let finding =
        Finding::lasting(SelectorRefused { of: FaultyClaim::new(cx, claim), class: class.clone(), in_other_class });
    Some(finding.softened((!is_certain).then_some(Caveat::Unproven)))
}

impl Check for SelectorRefused {
    fn traits(&self) -> Traits<'_> {
        let reads = &[Kind::Driver, Kind::NodeDrivers, Kind::Node];
        self.of.traits(SELECTOR_WITH_PROVISIONER, Cure::AwaitedStorage, reads, Culprit::Itself)
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let (selector, class, provisioner) =
            (selector_of(&self.of.claim), self.of.its_class(), provisioner_words(&self.class));
        let near = self.in_other_class.as_ref().and_then(|it| in_other_class_words(renderer, it));
        self.of.unprovisioned(
            format!("it has the selector {selector}, no free volume in {class} fits, and {provisioner} does not provision for a claim with a selector{}", near.as_deref().unwrap_or_default()),
            if near.is_some() { "give the claim and that volume the same storageClassName" } else { "add a volume that matches the selector" },
        )
    }

    fn awaited_kinds(&self, cluster: &Cluster) -> &'static [Kind] {
        self.of.awaits_class_or_volume(cluster)
    }

    fn edits(&self, _: &Cluster) -> Vec<Vec<Edit>> {
        vec![vec![Edit::NoSelector]]
    }
}
