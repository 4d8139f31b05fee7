//! The node has as much ephemeral storage as the pod requests, were it empty.

#[cfg(test)]
use crate::scenes::*;

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    cluster::NodeSet,
    engine::{Context, RoomFor, RuleInput, Test, most_bytes},
    finding::{About, Entry, Reason, Renderer, Sample},
    model::{Kind, Name, Quantity},
};

pub(crate) const INSUFFICIENT_EPHEMERAL_STORAGE: Reason = Reason(&Entry {
    code: "InsufficientEphemeralStorage",
    meaning: "No suitable node has the ephemeral storage that the pod requests.",
    example: "A limit of 100Gi becomes the request, and the nodes have 80Gi.",
    fix: "Lower the request, or add a node with a larger disk.",
    #[cfg(test)]
    shown_by: || placing(node("a", ""), "containers: [{name: c, resources: {requests: {ephemeral-storage: 1Ti}}}]"),
});

#[derive(Clone, Debug)]
pub struct EphemeralAllocatable {
    pub bytes: i64,
}

impl NodeRule for EphemeralAllocatable {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        let (cluster, bytes) = (input.cx.cluster, input.pod().spec.ephemeral_storage);
        if bytes > 0 && !input.is_admitted() {
            let is_large_enough = move |node_id| cluster.ephemeral_storage(node_id).is_none_or(|size| size >= bytes);
            add(Self { bytes }, input.with_room(RoomFor::EphemeralAllocatable(bytes), is_large_enough));
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: INSUFFICIENT_EPHEMERAL_STORAGE,
            about: About::Object,
            blames: Blames::Fullness,
            is_about_room: false,
            strength: Strength::Lasting,
            eviction_cures: false,
            storage_cures: false,
            new_node: NewNode::MayPass,
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: false,
            reads: &[Kind::Node],
        }
    }

    fn offered(&self, cx: Context, refused: &NodeSet) -> Sample<Name> {
        most_bytes(refused.iter().filter_map(|node_id| cx.cluster.ephemeral_storage(node_id)))
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        (Verb::Has, format!("less than the {} of ephemeral storage requested", Quantity::of_bytes(self.bytes)))
    }

    fn quality(&self, _: Renderer) -> String {
        "with enough ephemeral storage".into()
    }

    fn remedy(&self, _: &Refusal) -> String {
        "lower the ephemeral-storage request, or add a node with a larger disk".into()
    }

    fn detail(&self, refusal: &Refusal) -> Option<String> {
        refusal.most_on_offer()
    }
}
