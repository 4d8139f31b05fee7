//! The published capacity holds all of the pod's claims, beside those that have been promised to its nodes already.
//!
//! The scheduler compares one claim at a time with what is published, and so finds out only from the provisioner.

use std::{rc::Rc, sync::Arc};

use foldhash::HashMap;

use super::{
    capacity::INSUFFICIENT_CAPACITY,
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    cluster::{Cluster, NodeId, NodeSet},
    engine::{ClaimGroup, Context, Purpose, RuleInput, Test, most_bytes},
    finding::{About, Renderer, Sample, count},
    model::{Claim, Key, Kind, Name, Quantity},
};

#[derive(Clone, Debug)]
pub struct CapacityLeft {
    pub class: Name,
    /// All of the pod's waiting claims in the class.
    pub bytes: i64,
    pub claims: usize,
    is_preference: bool,
    /// By CSIStorageCapacity.
    promised: Arc<HashMap<Key, i64>>,
}

impl NodeRule for CapacityLeft {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        for group in input.claim_groups.iter().filter(|group| group.checks_capacity) {
            let promised = promised_bytes(input, &group.class.name);
            let claims = distinct_claims(group).count();
            if promised.is_empty() && claims < 2 {
                continue;
            }
            let rule = Self {
                class: group.class.name.clone(),
                bytes: total(distinct_claims(group).map(|(_, claim)| claim)),
                claims,
                is_preference: input.request.purpose == Purpose::Place,
                promised: promised.into(),
            };
            let (own, group, cluster) = (rule.clone(), Rc::clone(group), input.cx.cluster);
            let has_enough = move |node_id| {
                let volumes = group.assign(node_id).unwrap_or_default();
                let to_make = distinct_claims(&group).filter(|(at, _)| volumes.get(*at).is_some_and(Option::is_none));
                let bytes = total(to_make.map(|(_, claim)| claim));
                bytes == 0 || own.left(cluster, node_id).is_none_or(|left| left >= bytes)
            };
            add(rule, Test::each(has_enough));
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: INSUFFICIENT_CAPACITY,
            about: About::Object,
            blames: Blames::Fullness,
            is_about_room: false,
            strength: if self.is_preference { Strength::Preference } else { Strength::Transient },
            eviction_cures: false,
            storage_cures: true,
            new_node: NewNode::NeedsStorage,
            // Once the first of several claims has its volume, the pod cannot go elsewhere for the rest.
            stock_scheduler: if self.claims > 1 { StockScheduler::Ignores } else { StockScheduler::Retries },
            checked_at_bind: false,
            reads: &[Kind::Node, Kind::Claim, Kind::Volume, Kind::Class, Kind::Driver, Kind::Capacity],
        }
    }

    /// The most that one of them publishes, before anything is taken from it.
    fn offered(&self, cx: Context, refused: &NodeSet) -> Sample<Name> {
        let gross = Self { promised: Arc::default(), ..self.clone() };
        most_bytes(refused.iter().filter_map(|node_id| gross.left(cx.cluster, node_id)))
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        let (bytes, claims) = (Quantity::of_bytes(self.bytes), count(self.claims, "claim"));
        let in_all = if self.claims > 1 { " in all" } else { "" };
        (Verb::Has, format!("too little capacity left in class \"{}\" for its {claims} of {bytes}{in_all}", self.class))
    }

    fn quality(&self, _: Renderer) -> String {
        format!("with capacity left in class \"{}\"", self.class)
    }

    fn remedy(&self, _: &Refusal) -> String {
        "free or add capacity in the class, or ask for smaller or fewer claims".into()
    }

    fn detail(&self, refusal: &Refusal) -> Option<String> {
        let rivals = if self.promised.is_empty() { "" } else { ", and earlier claims take from that" };
        refusal.offered.first.first().map(|most| format!("the most published for a node is {most}{rivals}"))
    }
}

impl CapacityLeft {
    /// `None` if the driver gives only the size of the largest volume.
    fn left(&self, cluster: &Cluster, node_id: NodeId) -> Option<i64> {
        let pools = cluster.capacities.serving(&self.class, cluster.nodes.at(node_id)?);
        let left =
            pools.filter_map(|it| Some(it.free?.saturating_sub(self.promised.get(&it.key).copied().unwrap_or(0))));
        left.reduce(i64::saturating_add)
    }
}

fn distinct_claims<'g>(group: &'g ClaimGroup) -> impl Iterator<Item = (usize, &'g Claim)> {
    let claims = group.claims.iter().map(|(claim, _)| &***claim).enumerate();
    claims.filter(|(at, claim)| group.claims[..*at].iter().all(|(earlier, _)| earlier.key != claim.key))
}

fn total<'c>(claims: impl Iterator<Item = &'c Claim>) -> i64 {
    claims.map(|claim| claim.request.bytes()).fold(0, i64::saturating_add)
}

/// Claims that have a node and no volume yet, each counted against the first capacity that serves its node.
fn promised_bytes(input: &RuleInput, class: &Name) -> HashMap<Key, i64> {
    let cluster = input.cx.cluster;
    let waiting = cluster.provisioning_claims_in(class).iter().take_while(|_| input.cx.spend(20));
    let waiting = waiting.filter(|claim| cluster.volumes_naming(&claim.key).is_empty());
    let stored = waiting.filter_map(|claim| Some((claim, cluster.nodes.id_of(claim.selected_node.as_ref()?)?)));
    let planned = input.planned.iter().flat_map(|pod| pod.provisioned.iter().map(|claim| (claim, pod.node_id)));
    let mut promised: HashMap<Key, i64> = HashMap::default();
    for (claim, node_id) in stored.chain(planned).filter(|(it, _)| it.class_name() == class) {
        let pools = cluster.nodes.at(node_id).into_iter().flat_map(|node| cluster.capacities.serving(class, node));
        for pool in pools.filter(|pool| pool.free.is_some()).take(1) {
            let bytes = promised.entry(pool.key.clone()).or_default();
            *bytes = bytes.saturating_add(claim.request.bytes());
        }
    }
    promised
}
