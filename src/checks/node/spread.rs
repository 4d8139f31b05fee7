//! The pod, on this node, keeps within the skew of a spread constraint that says DoNotSchedule.
//!
//! Kubernetes: pkg/scheduler/framework/plugins/podtopologyspread/filtering.go.

#[cfg(test)]
use crate::scenes::*;

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    cluster::{NodeSet, Nodes},
    engine::{Counted, RuleInput, Tally, Test},
    finding::{About, Entry, Reason, Renderer},
    model::{Kind, Name, NodeSelector, Pod, Requirement, Spread},
};

pub(crate) const SPREAD_UNSATISFIED: Reason = Reason(&Entry {
    code: "SpreadUnsatisfied",
    meaning: "A topology spread constraint with DoNotSchedule rules out the nodes that are left.",
    example: "The next replica must go to the emptiest zone, and its disk is in another.",
    fix: "Raise `maxSkew`, or set `whenUnsatisfiable` to ScheduleAnyway.",
    #[cfg(test)]
    shown_by: || {
        let spread = "topologySpreadConstraints: [{topologyKey: rack, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]";
        check(&three_zones(), &[pod("app", &["data"]).spec(spread)])
    },
});

#[derive(Clone, Debug)]
pub struct WithinSkew {
    pub spread: Spread,
    /// The node lacks the topology key, and the skew does not come into it.
    pub is_about_label: bool,
    /// A domain with the fewest such pods. `None` where there are fewer domains than `minDomains`.
    pub emptiest: Option<Name>,
    full: Option<NodeSelector>,
}

impl NodeRule for WithinSkew {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        let (Some(occupants), nodes, pod) = (input.occupants_if_scheduled(), input.nodes(), input.pod()) else {
            return;
        };
        for spread in &pod.spec.scheduling.spread {
            let key = &spread.topology_key;
            let rule = Self { spread: spread.clone(), is_about_label: true, emptiest: None, full: None };
            add(rule.clone(), Test::In(nodes.with_label(key).clone()));

            let eligible = eligible_nodes(nodes, pod, spread);
            let needed = usize::try_from(spread.min_domains).unwrap_or(0);
            let has_enough = needed <= 1 || nodes.values_among(key, &eligible).take(needed).count() == needed;
            occupants.with_tallies(&Counted::Spread(spread.clone(), eligible.clone()), |tallies| {
                let none = Tally::new(key);
                let tally = tallies.get(key).unwrap_or(&none);
                let (emptiest, fewest) = tally.emptiest(nodes, &eligible).filter(|_| has_enough).unzip();
                let own = i64::from(spread.pods.matches(&pod.labels, &pod.labels));
                let most = fewest.unwrap_or(0).saturating_add(spread.max_skew) - own;
                let (emptiest, full) = (emptiest.cloned(), NodeSelector::outside(key, tally.domains_over(most)));
                add(
                    Self { is_about_label: false, emptiest, full, ..rule },
                    input.all_but(&tally.nodes_over(nodes, most)),
                );
            });
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: SPREAD_UNSATISFIED,
            about: About::Object,
            blames: Blames::Request,
            is_about_room: true,
            strength: Strength::Transient,
            eviction_cures: !self.is_about_label,
            storage_cures: false,
            new_node: if self.is_about_label { NewNode::MayPass } else { NewNode::Passes },
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: false,
            reads: &[Kind::Node, Kind::Pod, Kind::PriorityClass],
        }
    }

    fn required_of_new_node(&self) -> Option<NodeSelector> {
        self.full.clone()
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        let (key, skew) = (&self.spread.topology_key, self.spread.max_skew);
        match self.is_about_label {
            true => (Verb::Lacks, format!("the label {key}, which its topology spread constraint needs")),
            false => (Verb::Cannot, format!("take it within maxSkew {skew} of its topology spread over {key}")),
        }
    }

    fn quality(&self, _: Renderer) -> String {
        let key = &self.spread.topology_key;
        if self.is_about_label { format!("with label {key}") } else { format!("within its spread over {key}") }
    }

    fn remedy(&self, _: &Refusal) -> String {
        let first = match (self.is_about_label, &self.emptiest) {
            (true, _) => "correct the topologyKey",
            (_, None) => "lower minDomains",
            _ => "raise maxSkew",
        };
        format!("{first}, or set whenUnsatisfiable to ScheduleAnyway")
    }

    fn detail(&self, refusal: &Refusal) -> Option<String> {
        let renderer = refusal.renderer;
        let key = &self.spread.topology_key;
        match &self.emptiest {
            _ if self.is_about_label => None,
            Some(value) => {
                renderer.may_quote(key).then(|| format!("{value} has the fewest such pods, and it cannot run there"))
            }
            None => {
                Some(format!("there are fewer than the {} domains that minDomains asks for", self.spread.min_domains))
            }
        }
    }
}

/// The nodes whose domains and pods count. The reach of the pod's volumes plays no part, which is how pods get stuck.
fn eligible_nodes(nodes: &Nodes, pod: &Pod, spread: &Spread) -> NodeSet {
    let spec = &pod.spec;
    let mut eligible =
        spec.scheduling.spread.iter().fold(nodes.all().clone(), |set, it| set.and(nodes.with_label(&it.topology_key)));
    if spread.honours_node_affinity {
        let labels: Vec<_> = spec.node_selector.pairs().iter().map(Requirement::equal).collect();
        eligible = eligible.and(&nodes.meeting_all(&labels));
        eligible = spec.affinity.iter().fold(eligible, |set, affinity| set.and(&nodes.selected_by(affinity)));
    }
    let repelling = nodes.taints().filter(|(taint, _)| spread.honours_taints && !spec.tolerates(taint));
    repelling.fold(eligible, |set, (_, tainted)| set.minus(tainted))
}
