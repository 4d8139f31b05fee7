//! The node is in the `allowedTopologies` of the class that provisions a claim.

#[cfg(test)]
use crate::scenes::*;

use std::{rc::Rc, sync::Arc};

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
    selected_node::is_on_selected_node,
};
use crate::{
    cluster::NodeSet,
    engine::{Binding, ClaimState, Context, Purpose, RuleInput, Test, Trust, labels_in_place_of},
    finding::{About, Entry, Reason, Renderer, Sample},
    model::{Claim, Class, Kind, Name, NodeSelector},
};

pub(crate) const TOPOLOGY_MISMATCH: Reason = Reason(&Entry {
    code: "TopologyMismatch",
    meaning: "No suitable node is in the class's `allowedTopologies`.",
    example: "The class allows one zone, and the pod selects another.",
    fix: "Use a class that allows the pod's nodes, or add a node in its topology.",
    #[cfg(test)]
    shown_by: || {
        let west = "allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [west]}]}]";
        provisioning(&[class("fast", DRIVER).with(west), node("a", "zone: east")], "")
    },
});

#[derive(Clone, Debug)]
pub struct AllowedTopologies {
    pub claim: Arc<Claim>,
    pub class: Arc<Class>,
    pub(crate) lasting: bool,
}

impl NodeRule for AllowedTopologies {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        for ClaimState { claim, binding, .. } in input.claims().filter(|_| input.request.purpose != Purpose::Place) {
            if let Binding::Provisioned(class) = binding
                && class.topologies.is_some()
                && !is_on_selected_node(input, claim)
            {
                // Without the scheduler, only a driver that knows of topology keeps to it.
                let rule = Self { claim: claim.clone(), class: class.clone(), lasting: false };
                add(rule, Test::In(input.nodes().reached_by(class.topologies.as_deref())));
            }
        }
        for group in input.claim_groups.iter().filter(|it| it.class.provisions() && it.class.topologies.is_some()) {
            for (at, (claim, delayed)) in group.claims.iter().enumerate() {
                let (rule, group) =
                    (Self { claim: Arc::clone(claim), class: group.class.clone(), lasting: true }, Rc::clone(group));
                match delayed.example {
                    Some(_) => add(rule, Test::each(move |node_id| group.serves(at, node_id, Trust::Topology))),
                    None => add(rule, Test::In(group.topology.clone())),
                }
            }
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: TOPOLOGY_MISMATCH,
            about: About::Claim(&self.claim),
            blames: Blames::Request,
            is_about_room: false,
            strength: Strength::lasting_if(self.lasting),
            eviction_cures: false,
            storage_cures: true,
            new_node: NewNode::Passes,
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: true,
            reads: &[Kind::Node, Kind::Claim, Kind::Volume, Kind::Class],
        }
    }

    fn required_of_new_node(&self) -> Option<NodeSelector> {
        self.class.topologies.as_deref().cloned()
    }

    fn offered(&self, cx: Context, refused: &NodeSet) -> Sample<Name> {
        self.class.topologies.as_deref().map(|needs| labels_in_place_of(cx, needs, refused)).unwrap_or_default()
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        (Verb::Is, format!("outside the allowedTopologies of class \"{}\"", self.class.name))
    }

    fn quality(&self, _: Renderer) -> String {
        format!("in the topology of class \"{}\"", self.class.name)
    }

    fn remedy(&self, _: &Refusal) -> String {
        "use a class that allows these nodes, or add a node in its topology".into()
    }

    fn detail(&self, refusal: &Refusal) -> Option<String> {
        Some(format!("it allows {}", refusal.place_against_labels(self.class.topologies.as_deref()?)))
    }
}
