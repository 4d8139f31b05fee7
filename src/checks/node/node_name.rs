//! The node is the one in the pod's `nodeName`.

#[cfg(test)]
use crate::scenes::*;

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    cluster::{Cluster, NodeSet},
    engine::{Context, RuleInput, Test},
    finding::{About, Culprit, Edit, Entry, Reason, Renderer, Sample},
    model::{Kind, Name, NodeSelector, spelling},
};

pub(crate) const NODE_NOT_FOUND: Reason = Reason(&Entry {
    code: "NodeNotFound",
    meaning: "The node that the pod or its claim names does not exist, or there are no nodes.",
    example: "`nodeName` is left over from a node that was replaced.",
    fix: "Remove `nodeName`, or the claim's `selected-node` annotation.",
    #[cfg(test)]
    shown_by: || placing(node("a", ""), "nodeName: b"),
});

#[derive(Clone, Debug)]
pub struct NodeName {
    pub name: Name,
}

impl NodeRule for NodeName {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        if let Some(name) = &input.pod().node {
            add(Self { name: name.clone() }, Test::In(input.nodes().set_of([name])));
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: NODE_NOT_FOUND,
            about: About::Object,
            blames: Blames::This(Culprit::Node(&self.name), None),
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
        Some(NodeSelector::of_name(&self.name))
    }

    fn offered(&self, cx: Context, _: &NodeSet) -> Sample<Name> {
        Sample::of(spelling(&self.name, cx.cluster.nodes.names()))
    }

    fn edits(&self, _: &Cluster, offered: &Sample<Name>) -> Vec<Edit> {
        offered.first.iter().cloned().map(Edit::NodeName).collect()
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        (Verb::Is, "not the one in nodeName".into())
    }

    fn quality(&self, renderer: Renderer) -> String {
        format!("named {}", renderer.or_else(self.name.to_string(), "in nodeName"))
    }

    fn remedy(&self, _: &Refusal) -> String {
        "remove nodeName and let the scheduler choose".into()
    }

    fn statement(&self, _: &Refusal) -> String {
        format!("its nodeName is {}, and no such node exists", self.name)
    }
}
