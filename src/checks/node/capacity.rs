//! The driver has published enough capacity for the node, where it publishes any.

#[cfg(test)]
use crate::scenes::*;

use std::{rc::Rc, sync::Arc};

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    cluster::{Cluster, NodeSet},
    engine::{Context, Odds, RuleInput, Test, Trust, most_bytes},
    finding::{About, Entry, Reason, Renderer, Sample},
    model::{Claim, Class, Kind, Name},
};

pub(crate) const INSUFFICIENT_CAPACITY: Reason = Reason(&Entry {
    code: "InsufficientCapacity",
    meaning: "The driver has published too little capacity for every suitable node.",
    example: "The claim asks for 500Gi, and the largest volume group has 200Gi free.",
    fix: "Free or add capacity, or make the claim smaller.",
    #[cfg(test)]
    shown_by: || {
        let room = storage("CSIStorageCapacity", "c").with("storageClassName: fast, nodeTopology: {}, capacity: 1Gi");
        provisioning(&[driver().spec("storageCapacity: true"), room], "")
    },
});

#[derive(Clone, Debug)]
pub struct StorageCapacity {
    pub claim: Arc<Claim>,
    pub class: Arc<Class>,
}

impl NodeRule for StorageCapacity {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        for group in input.claim_groups.iter().filter(|group| group.checks_capacity) {
            let rule = |at: usize| Self { claim: Arc::clone(group.claims[at].0), class: group.class.clone() };
            for at in 0..group.claims.len() {
                let group = Rc::clone(group);
                add(rule(at), Test::each(move |node_id| group.serves(at, node_id, Trust::Capacity)));
            }
            if group.is_contested() {
                let group = Rc::clone(group);
                add(rule(0), Test::each(move |node_id| group.odds(node_id, Trust::Capacity) != Odds::Never));
            }
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: INSUFFICIENT_CAPACITY,
            about: About::Claim(&self.claim),
            blames: Blames::Fullness,
            is_about_room: false,
            strength: Strength::Transient,
            eviction_cures: false,
            storage_cures: true,
            new_node: NewNode::NeedsStorage,
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: true,
            reads: &[Kind::Node, Kind::Claim, Kind::Volume, Kind::Class, Kind::Driver, Kind::Capacity],
        }
    }

    fn offered(&self, cx: Context, refused: &NodeSet) -> Sample<Name> {
        let Cluster { nodes, capacities, .. } = cx.cluster;
        most_bytes(nodes.of(refused).filter_map(|node| Some(capacities.largest(&self.class.name, node)?.bytes())))
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        let (class, size, claim) = (&self.class.name, &self.claim.request, &self.claim.key.name);
        (Verb::Has, format!("too little published capacity in class \"{class}\" for the {size} of claim \"{claim}\""))
    }

    fn quality(&self, _: Renderer) -> String {
        format!("with capacity in class \"{}\"", self.class.name)
    }

    fn remedy(&self, _: &Refusal) -> String {
        "free or add capacity in the class, or make the claim smaller".into()
    }

    fn detail(&self, refusal: &Refusal) -> Option<String> {
        refusal.most_on_offer()
    }
}
