//! Claims that each fit alone, and not together. The matching that finds this is in `judge/supply.rs`.

use crate::{
    cluster::{Cluster, VolumeState},
    finding::{About, Check, Cure, Entry, Finding, Reason, Renderer, Sample, Traits, Words, class_words, count, list},
    model::{Kind, Name},
};

#[cfg(test)]
use crate::scenes::*;

pub(crate) const NOT_ENOUGH_VOLUMES: Reason = Reason(&Entry {
    code: "NotEnoughVolumes",
    meaning: "Each claim fits alone, and there are too few volumes for all of them.",
    example: "A StatefulSet has three replicas, and its class has two free volumes.",
    fix: "Add volumes, on one node if one pod needs them together, or run fewer replicas.",
    #[cfg(test)]
    shown_by: || check(&one_local_volume(), &[stateful_set(2, &[claim("data", "local", "1Gi")])]),
});

#[derive(Debug)]
pub(crate) struct TooFewVolumes {
    pub class: Name,
    pub claims: Sample<Name>,
    pub wanted: u64,
    pub available: u64,
    /// It is replicas that are counted, each of which needs all of these claims on one node.
    pub on_one_node: bool,
}

impl Check for TooFewVolumes {
    fn traits(&self) -> Traits<'_> {
        let reads = &[Kind::Claim, Kind::Volume, Kind::Node];
        Traits::of_cause(NOT_ENOUGH_VOLUMES, Cure::AwaitedStorage, reads, About::Object)
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let &Self { wanted, available, on_one_node, .. } = self;
        let (subject, class, claims) = (renderer.subject(), class_words(&self.class), list(&self.claims));
        let cause = if on_one_node {
            format!(
                "{subject} needs volumes for {} in {class}, and the free ones serve only {available}: the volumes of one replica ({claims}) must be on one node",
                count(wanted, "replica")
            )
        } else if available >= wanted {
            format!(
                "{subject} may go without a volume in {class}: of the claims {claims}, one can take the only volume that suits another"
            )
        } else {
            format!(
                "{subject} is short of volumes in {class}: {wanted} claims (such as {claims}) each need their own, and only {} can serve them",
                count(available, "free volume")
            )
        };
        let missing = wanted.saturating_sub(available).max(1);
        Words::new(
            cause,
            format!("add {} to the class", if on_one_node { "volumes".into() } else { count(missing, "volume") }),
        )
    }

    fn awaited_kinds(&self, cluster: &Cluster) -> &'static [Kind] {
        let free = cluster.class_volumes(&self.class).map_or(0, |it| it.count(VolumeState::Free));
        if !self.on_one_node && free as u64 <= self.available { &[Kind::Volume] } else { &[] }
    }
}
