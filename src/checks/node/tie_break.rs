//! The node serves all of the pod's claims in one class however the scheduler breaks ties between them.

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    checks::claim::too_few_volumes::NOT_ENOUGH_VOLUMES,
    engine::{Odds, Purpose, RuleInput, Test, Trust},
    finding::{About, Renderer, Sample, list},
    model::{Kind, Name},
};

#[derive(Clone, Debug)]
pub struct AnyTieBreak {
    pub class: Name,
    pub claims: Sample<Name>,
}

impl NodeRule for AnyTieBreak {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        let contested = input.claim_groups.iter().filter(|group| group.is_contested());
        for group in contested.filter(|_| input.request.purpose != Purpose::Place).cloned() {
            let rule = Self { class: group.class.name.clone(), claims: group.claim_names() };
            add(rule, Test::each(move |node_id| group.odds(node_id, Trust::Capacity) == Odds::Always));
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: NOT_ENOUGH_VOLUMES,
            about: About::ClaimsOfClass(&self.class),
            blames: Blames::Request,
            is_about_room: false,
            strength: Strength::Transient,
            eviction_cures: false,
            storage_cures: true,
            new_node: NewNode::Passes,
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: true,
            reads: &[Kind::Node, Kind::Claim, Kind::Volume, Kind::Class, Kind::Driver, Kind::Capacity],
        }
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        (Verb::Has, format!("volumes for claims {} only if ties fall well", list(&self.claims)))
    }

    fn quality(&self, _: Renderer) -> String {
        "with a volume for each claim".into()
    }

    fn remedy(&self, _: &Refusal) -> String {
        "add volumes so that one node has one for each claim".into()
    }
}
