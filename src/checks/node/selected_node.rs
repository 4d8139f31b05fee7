//! The node is the one that a claim's volume is being provisioned for.

use std::sync::Arc;

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
    volume_affinity::VOLUME_NODE_CONFLICT,
};
use crate::{
    engine::{Binding, ClaimState, RuleInput, Test},
    finding::{About, Culprit, Renderer},
    model::{Claim, Kind, Name, NodeSelector},
};

#[derive(Clone, Debug)]
pub struct SelectedNode {
    pub claim: Arc<Claim>,
    pub node: Name,
}

impl NodeRule for SelectedNode {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        for ClaimState { claim, binding, .. } in input.claims() {
            if let (Binding::Provisioned(_), Some(node)) = (binding, &claim.selected_node)
                && is_on_selected_node(input, claim)
            {
                add(Self { claim: claim.clone(), node: node.clone() }, Test::In(input.nodes().set_of([node])));
            }
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: VOLUME_NODE_CONFLICT,
            about: About::Claim(&self.claim),
            blames: Blames::This(Culprit::Itself, Some(&self.node)),
            is_about_room: false,
            strength: Strength::Transient,
            eviction_cures: false,
            storage_cures: false,
            new_node: NewNode::Passes,
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: true,
            reads: &[Kind::Node, Kind::Claim, Kind::Volume, Kind::Class],
        }
    }

    fn required_of_new_node(&self) -> Option<NodeSelector> {
        Some(NodeSelector::of_name(&self.node))
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        (Verb::Is, format!("not where claim \"{}\" is being provisioned", self.claim.key.name))
    }

    fn quality(&self, _: Renderer) -> String {
        format!("chosen for claim \"{}\"", self.claim.key.name)
    }

    fn remedy(&self, _: &Refusal) -> String {
        "let the pod run on that node, or remove the annotation".into()
    }

    fn detail(&self, refusal: &Refusal) -> Option<String> {
        Some(format!("its annotation volume.kubernetes.io/selected-node names {}", refusal.renderer.node(&self.node)))
    }
}

/// Whether the scheduler will hold the pod to the node in the claim's annotation.
pub(super) fn is_on_selected_node(input: &RuleInput, claim: &Claim) -> bool {
    claim.selected_node.is_some() && input.waits_for_consumer(claim) && input.pod().node.is_none()
}
