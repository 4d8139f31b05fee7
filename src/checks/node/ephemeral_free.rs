//! The node's other pods leave as much ephemeral storage as this one requests.

use super::{
    ephemeral_allocatable::INSUFFICIENT_EPHEMERAL_STORAGE,
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    cluster::{NodeSet, Room},
    engine::{Context, RoomFor, RuleInput, Test, most_bytes},
    finding::{About, Renderer, Sample},
    model::{Kind, Name, Quantity},
};

#[derive(Clone, Debug)]
pub struct EphemeralFree {
    pub bytes: i64,
}

impl NodeRule for EphemeralFree {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        let (cluster, request, planned) = (input.cx.cluster, input.request, input.planned);
        let bytes = request.pod.spec.ephemeral_storage;
        if bytes <= 0 || input.is_admitted() || request.stands_alone {
            return;
        }
        let replaces_on = input.replaces_on.clone();
        let has_room = move |node_id| {
            let earlier = planned.iter().filter(|pod| pod.node_id == node_id);
            let promised: i128 = earlier.map(|pod| i128::from(pod.request.pod.spec.ephemeral_storage)).sum();
            replaces_on.contains(node_id)
                || cluster.room(node_id).is_some_and(|room| free(room) - promised >= bytes.into())
        };
        add(Self { bytes }, input.with_room(RoomFor::EphemeralFree(bytes), has_room));
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: INSUFFICIENT_EPHEMERAL_STORAGE,
            about: About::Object,
            blames: Blames::Fullness,
            is_about_room: false,
            strength: Strength::Transient,
            eviction_cures: true,
            storage_cures: false,
            new_node: NewNode::Passes,
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: false,
            reads: &[Kind::Node, Kind::Pod],
        }
    }

    fn offered(&self, cx: Context, refused: &NodeSet) -> Sample<Name> {
        let rooms = refused.iter().filter_map(|node_id| cx.cluster.room(node_id));
        most_bytes(rooms.filter(|room| room.ephemeral_storage.is_some()).filter_map(|room| free(room).try_into().ok()))
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        (Verb::Has, format!("less than {} of ephemeral storage free", Quantity::of_bytes(self.bytes)))
    }

    fn quality(&self, _: Renderer) -> String {
        "with enough ephemeral storage free".into()
    }

    fn remedy(&self, _: &Refusal) -> String {
        "wait for other pods to finish, or lower the ephemeral-storage request".into()
    }

    fn detail(&self, refusal: &Refusal) -> Option<String> {
        refusal.most_on_offer()
    }
}

fn free(room: &Room) -> i128 {
    i128::from(room.ephemeral_storage.unwrap_or(0)) - room.load.ephemeral_storage
}
