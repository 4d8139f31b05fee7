//! The node is near pods that the pod's required affinity is to.
//!
//! Kubernetes: `satisfyPodAffinity` in the scheduler's InterPodAffinity plugin.

#[cfg(test)]
use crate::scenes::*;

use std::collections::BTreeSet;

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    engine::{RuleInput, Test, term_matches},
    finding::{About, Entry, Reason, Renderer, domain, pods_labelled},
    model::{Kind, Labels, Name, NodeSelector, Pod, PodTerm, Requirement, label},
};

pub(crate) const POD_AFFINITY_CONFLICT: Reason = Reason(&Entry {
    code: "PodAffinityConflict",
    meaning: "Required pod affinity or anti-affinity, the pod's own or another's, rules out the nodes that are left.",
    example: "Three replicas must be on three nodes, and the free volumes are on two.",
    fix: "Add volumes or nodes elsewhere, move the other pod, or make the rule a preference.",
    #[cfg(test)]
    shown_by: || {
        check(&three_zones(), &[with_term(pod("app", &["data"]), "podAffinity", "absent", "topologyKey: rack")])
    },
});

#[derive(Clone, Debug)]
pub struct NearPods {
    pub term: PodTerm,
    /// The values of the topology key that have such a pod.
    pub domains: Vec<Name>,
}

impl NodeRule for NearPods {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        let (cluster, pod, terms) = (input.cx.cluster, input.pod(), &input.pod().spec.scheduling.affinity);
        let Some((occupants, first)) = input.occupants_if_scheduled().zip(terms.first()) else { return };
        // One and the same pod must match every term.
        let is_wanted = |other: &Pod| terms.iter().all(|term| term_matches(cluster, pod, term, other));
        let has_a_key = |labels: &Labels| terms.iter().any(|term| labels.get(&term.topology_key).is_some());
        let near: Vec<_> =
            occupants.matching(first).filter(|it| is_wanted(it.pod) && has_a_key(&it.node.labels)).collect();
        let is_own_template = |other: &Pod| input.request.workload.is_some_and(|it| it.key == other.key);
        let is_another = |other: &&Pod| !input.request.stands_for(other) && !is_own_template(other);
        let unplaced = cluster
            .waiting_pods()
            .take_while(|_| input.cx.spend(3))
            .filter(|it| it.node.is_none() && pod.refusal().is_none())
            .map(|it| &**it);
        let may_come = || input.request.companions.iter().chain(unplaced).filter(is_another).any(is_wanted);
        // The first of pods that want only each other can go anywhere.
        let is_free = near.is_empty() && is_wanted(pod) || may_come();
        for term in terms {
            let key = &term.topology_key;
            let domains: BTreeSet<&Name> = near.iter().filter_map(|it| it.node.labels.get(key)).collect();
            let wanted = Requirement::one_of(key, domains.into_iter().cloned());
            let nodes = if is_free { input.nodes().with_label(key).clone() } else { input.nodes().meeting(&wanted) };
            if nodes.len() < input.nodes().all().len() {
                add(Self { term: term.clone(), domains: wanted.values }, Test::In(nodes));
            }
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: POD_AFFINITY_CONFLICT,
            about: About::Object,
            blames: Blames::Request,
            is_about_room: true,
            strength: Strength::Transient,
            eviction_cures: false,
            storage_cures: false,
            new_node: match self.domains.is_empty() || self.term.topology_key == label::HOSTNAME {
                true => NewNode::Fails,
                false => NewNode::Passes,
            },
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: false,
            reads: &[Kind::Node, Kind::Pod, Kind::Namespace],
        }
    }

    fn required_of_new_node(&self) -> Option<NodeSelector> {
        let near = Requirement::one_of(&self.term.topology_key, self.domains.iter().cloned());
        (!self.domains.is_empty()).then(|| NodeSelector::all_of(vec![near]))
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        (Verb::Lacks, format!("{}, which its pod affinity requires", self.wanted()))
    }

    fn quality(&self, _: Renderer) -> String {
        format!("with {}", self.wanted())
    }

    fn remedy(&self, _: &Refusal) -> String {
        "start such a pod where this one can run, or make the podAffinity preferred and not required".into()
    }

    fn detail(&self, _: &Refusal) -> Option<String> {
        self.domains.is_empty().then(|| "no node has such a pod".into())
    }
}

impl NearPods {
    fn wanted(&self) -> String {
        format!("{} {}", pods_labelled(self.term.pods.labels.as_ref()), domain(&self.term.topology_key))
    }
}
