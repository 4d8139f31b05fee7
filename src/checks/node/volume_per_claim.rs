//! The node reaches a separate volume for each of the pod's claims in one class.

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    checks::claim::too_few_volumes::NOT_ENOUGH_VOLUMES,
    engine::{Odds, RuleInput, Test, Trust},
    finding::{About, Renderer, Sample, list},
    model::{Kind, Name},
};

#[derive(Clone, Debug)]
pub struct VolumePerClaim {
    pub class: Name,
    pub claims: Sample<Name>,
}

impl NodeRule for VolumePerClaim {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        for group in input.claim_groups.iter().filter(|group| group.is_contested()).cloned() {
            let rule = Self { class: group.class.name.clone(), claims: group.claim_names() };
            add(rule, Test::each(move |node_id| group.odds(node_id, Trust::Topology) != Odds::Never));
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: NOT_ENOUGH_VOLUMES,
            about: About::ClaimsOfClass(&self.class),
            blames: Blames::Request,
            is_about_room: false,
            strength: Strength::Lasting,
            eviction_cures: false,
            storage_cures: true,
            new_node: NewNode::Passes,
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: true,
            reads: &[Kind::Node, Kind::Claim, Kind::Volume, Kind::Class],
        }
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        (Verb::Has, format!("too few free volumes for claims {}", list(&self.claims)))
    }

    fn quality(&self, _: Renderer) -> String {
        "with a volume for each claim".into()
    }

    fn remedy(&self, _: &Refusal) -> String {
        "add volumes so that one node has one for each claim".into()
    }

    fn detail(&self, _: &Refusal) -> Option<String> {
        Some(format!("each needs its own in class \"{}\", all on one node", self.class))
    }
}
