//! There is a node at all.

use super::{
    node_name::NODE_NOT_FOUND,
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    engine::{RuleInput, Test},
    finding::{About, Renderer},
    model::Kind,
};

#[derive(Clone, Debug)]
pub struct AnyNode;

impl NodeRule for AnyNode {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        let (pod, spec) = (input.pod(), &input.pod().spec);
        // A pod that asks for certain nodes is better told that those are missing.
        if input.nodes().all().is_empty()
            && pod.node.is_none()
            && spec.node_selector.is_empty()
            && spec.affinity.is_none()
        {
            add(Self, Test::no_node());
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: NODE_NOT_FOUND,
            about: About::Object,
            blames: Blames::Request,
            is_about_room: false,
            strength: Strength::Lasting,
            eviction_cures: false,
            storage_cures: false,
            new_node: NewNode::Passes,
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: false,
            reads: &[Kind::Node],
        }
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        (Verb::Is, "not known to volfit yet".into())
    }

    fn quality(&self, _: Renderer) -> String {
        "in the cluster".into()
    }

    fn remedy(&self, _: &Refusal) -> String {
        "add a node".into()
    }

    fn statement(&self, _: &Refusal) -> String {
        "no node exists".into()
    }
}
