//! What the checks of one claim have in common.

use std::sync::Arc;

use crate::{
    cluster::{Cluster, VolumeState},
    engine::Context,
    finding::{About, Culprit, Cure, Reason, Renderer, Sample, Traits, Words, class_words, list},
    model::{Claim, Class, Kind, Name, Volume, is_slip},
};

/// The search for a slip looks at this many names, and no more.
const SCANNED: usize = 4096;

#[derive(Clone, Debug)]
pub(crate) struct FaultyClaim {
    pub claim: Arc<Claim>,
    is_in_default_class: bool,
}

impl FaultyClaim {
    pub fn new(cx: Context, claim: &Arc<Claim>) -> Self {
        let is_in_default_class = claim.class.is_some() && claim.class.as_ref() == cx.cluster.default_class();
        Self { claim: claim.clone(), is_in_default_class }
    }

    pub fn traits<'c>(
        &'c self,
        reason: Reason,
        cure: Cure,
        reads: &'static [Kind],
        culprit: Culprit<'c>,
    ) -> Traits<'c> {
        Traits { culprit, ..Traits::of_cause(reason, cure, reads, About::Claim(&self.claim)) }
    }

    /// Its class, unless it asks for one volume by name.
    pub fn class_at_fault(&self) -> Culprit<'_> {
        if self.claim.volume_name.is_none() { Culprit::Class(self.claim.class_name()) } else { Culprit::Itself }
    }

    pub fn name(&self) -> String {
        format!("claim \"{}\"", self.claim.key.name)
    }

    pub fn its_class(&self) -> String {
        class_words(self.claim.class_name())
            + match (self.claim.class_annotated, self.is_in_default_class) {
                (true, _) => " (from the annotation volume.beta.kubernetes.io/storage-class)",
                (_, true) => " (the default)",
                _ => "",
            }
    }

    pub fn unbound(&self, why: String, remedy: impl Into<String>) -> Words {
        Words::new(why, remedy).led_by(format!("{} cannot bind", self.name()))
    }

    pub fn unprovisioned(&self, why: String, remedy: impl Into<String>) -> Words {
        Words::new(why, remedy).led_by(format!("{} cannot be provisioned", self.name()))
    }

    /// A volume needs no StorageClass of its class's name, and a class can provision without volumes.
    pub fn awaits_class_or_volume(&self, cluster: &Cluster) -> &'static [Kind] {
        let (claim, class) = (&self.claim, self.claim.class_name());
        let has_free_volume = cluster.class_volumes(class).is_some_and(|it| it.count(VolumeState::Free) > 0);
        match cluster.classes.named(class) {
            _ if has_free_volume || claim.volume_name.is_some() => &[],
            None if claim.class.as_deref() != Some("") => &[Kind::Class, Kind::Volume],
            _ => &[Kind::Volume],
        }
    }
}

/// `kinds`, unless `name` is a slip for one that exists, which no later object will mend.
pub(super) fn unless_slip<'n>(
    name: &str,
    known: impl Iterator<Item = &'n Name>,
    kinds: &'static [Kind],
) -> &'static [Kind] {
    if known.take(SCANNED).any(|it| is_slip(name, it)) { &[] } else { kinds }
}

pub(super) fn provisioner_words(class: &Class) -> String {
    match class.driver() == &class.provisioner {
        true => class.provisioner.to_string(),
        false => format!("{} (which serves {})", class.driver(), class.provisioner),
    }
}

pub(super) fn selector_of(claim: &Claim) -> String {
    let requirements: Vec<_> = claim.selector.iter().flat_map(|selector| &selector.0).collect();
    if requirements.is_empty() { "{}".into() } else { list(&Sample::of(&requirements)) }
}

/// Of a free volume that would fit but for its class.
pub(super) fn in_other_class_words(renderer: Renderer, volume: &Volume) -> Option<String> {
    let class =
        if volume.class.is_empty() { "has no class".into() } else { format!("is in class \"{}\"", volume.class) };
    renderer.names_volume(volume).then(|| format!(". Volume \"{}\" is free and would fit, but {class}", volume.name))
}
