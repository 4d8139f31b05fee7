//! The node meets the pod's required node affinity.

use std::sync::Arc;

use super::{
    node_selector::NODE_SELECTOR_MISMATCH,
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    cluster::NodeSet,
    engine::{Context, RuleInput, Test, labels_in_place_of},
    finding::{About, Renderer, Sample, selector},
    model::{Kind, Name, NodeSelector, label},
};

#[derive(Clone, Debug)]
pub struct NodeAffinity {
    pub needs: Arc<NodeSelector>,
}

impl NodeRule for NodeAffinity {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        if let Some(needs) = input.pod().spec.affinity.as_ref().filter(|_| !input.is_admitted()) {
            add(Self { needs: needs.clone() }, Test::In(input.nodes().selected_by(needs)));
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: NODE_SELECTOR_MISMATCH,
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

    fn required_of_new_node(&self) -> Option<NodeSelector> {
        Some(NodeSelector::clone(&self.needs))
    }

    fn offered(&self, cx: Context, refused: &NodeSet) -> Sample<Name> {
        labels_in_place_of(cx, &self.needs, refused)
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        (Verb::Lacks, format!("what the node affinity requires ({})", selector(&self.needs)))
    }

    fn quality(&self, _: Renderer) -> String {
        format!("with {}", selector(&self.needs))
    }

    fn remedy(&self, _: &Refusal) -> String {
        let has_key = |is_it: fn(&str) -> bool| self.needs.requirements().any(|it| is_it(&it.key));
        let names_nodes = self.needs.0.iter().any(|term| !term.fields.is_empty());
        let remedy = if has_key(label::is_platform) {
            "add a node that meets the node affinity, or correct it if it is mistyped"
        } else if has_key(label::is_reported) || names_nodes {
            "loosen the node affinity, or add a node that meets it"
        } else {
            "loosen the node affinity, or label a suitable node to match it"
        };
        remedy.into()
    }

    fn statement(&self, refusal: &Refusal) -> String {
        match refusal.nodes.count {
            0 => format!("no node has {}", selector(&self.needs)),
            _ => refusal.statement(self.predicate(refusal.renderer)),
        }
    }

    fn detail(&self, refusal: &Refusal) -> Option<String> {
        refusal.labels_found()
    }
}
