//! The node has each label of the pod's `nodeSelector`.

#[cfg(test)]
use crate::scenes::*;

use smallvec::SmallVec;

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    cluster::{Cluster, NodeSet},
    engine::{Context, RuleInput, Test, labels_offered},
    finding::{About, Edit, Entry, Reason, Renderer, Sample},
    model::{Kind, Name, NodeSelector, Pod, Requirement, label, spelling},
};

const PLATFORMS: [&str; 9] = ["linux", "windows", "amd64", "arm64", "arm", "386", "ppc64le", "s390x", "riscv64"];

pub(crate) const NODE_SELECTOR_MISMATCH: Reason = Reason(&Entry {
    code: "NodeSelectorMismatch",
    meaning: "No node has the labels that the pod's selector or affinity requires.",
    example: "The pod selects `disktype=sdd`, and the nodes have `disktype=ssd`.",
    fix: "Correct the selector, or add such a node. Label a node only with a label of your own, and never with an architecture, OS, zone or host name. The message says so if a namespace or RuntimeClass added it.",
    #[cfg(test)]
    shown_by: || placing(node("a", "disktype: hdd"), "nodeSelector: {disktype: ssd}"),
});

#[derive(Clone, Debug)]
pub struct SelectorLabel {
    pub key: Name,
    pub value: Name,
    pub origin: Origin,
}

impl NodeRule for SelectorLabel {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        let pairs = input.pod().spec.node_selector.pairs().iter().filter(|_| !input.is_admitted());
        let mut labels: SmallVec<[_; 4]> =
            pairs.map(|pair| (pair, input.nodes().meeting(&Requirement::equal(pair)))).collect();
        // A label that no node has is the cause, whatever the other labels leave.
        labels.sort_by_key(|(_, nodes)| !nodes.is_empty());
        for (pair @ (key, value), nodes) in labels {
            let origin = label_origin(input.cx, input.pod(), pair);
            add(Self { key: key.clone(), value: value.clone(), origin }, Test::In(nodes));
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: NODE_SELECTOR_MISMATCH,
            about: About::Object,
            blames: Blames::Labels,
            is_about_room: false,
            strength: Strength::Lasting,
            eviction_cures: false,
            storage_cures: false,
            new_node: NewNode::Passes,
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: false,
            reads: &[Kind::Node, Kind::Namespace],
        }
    }

    fn required_of_new_node(&self) -> Option<NodeSelector> {
        Some(NodeSelector::all_of(vec![Requirement::one_of(&self.key, [self.value.clone()])]))
    }

    fn offered(&self, cx: Context, refused: &NodeSet) -> Sample<Name> {
        labels_offered(cx, &self.key, refused)
    }

    fn edits(&self, cluster: &Cluster, _: &Sample<Name>) -> Vec<Edit> {
        let (Self { key, value, origin: Origin::Author }, nodes) = (self, &cluster.nodes) else { return Vec::new() };
        let pooled = cluster.node_pools.iter().flat_map(|pool| &pool.requirements).filter(|it| it.key == *key);
        let mut values = pooled.flat_map(|it| &it.values).chain(nodes.label_values(key)).peekable();
        let near = match values.peek().is_none() {
            true => spelling(key, nodes.label_keys()).map(|near| (near.clone(), value.clone())),
            false => spelling(value, values.filter(|it| *it != value)).map(|near| (key.clone(), near.clone())),
        };
        // An image runs on the platforms that it was built for, and arm64 is no slip for amd64.
        let is_platform = label::is_platform(key);
        near.filter(|_| !is_platform || !PLATFORMS.contains(&value.as_str()))
            .map(Some)
            .into_iter()
            .chain((!is_platform).then_some(None))
            .map(|to| Edit::Label { from: (key.clone(), value.clone()), to })
            .collect()
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        (Verb::Lacks, format!("label {}={}", self.key, self.value))
    }

    fn quality(&self, _: Renderer) -> String {
        format!("with label {}={}{}", self.key, self.value, origin_words(&self.origin))
    }

    fn remedy(&self, _: &Refusal) -> String {
        let source = if self.origin == Origin::Author { "" } else { ", or change where that selector comes from" };
        let (key, value) = (&self.key, &self.value);
        match key {
            _ if key == label::HOSTNAME => format!("name a node that exists{source}"),
            _ if key.ends_with("kubernetes.io/arch") && self.origin == Origin::Author => {
                format!(
                    "add a node that has {key}={value}, or build the images for the nodes that are there, and select those"
                )
            }
            _ if label::is_reported(key) => format!("add a node that has {key}={value}{source}"),
            _ => format!("label a suitable node {key}={value}{source}"),
        }
    }

    fn statement(&self, refusal: &Refusal) -> String {
        let statement = match refusal.is_first && !refusal.is_partial {
            true => format!("no node has {}={}", self.key, self.value),
            false => refusal.statement(self.predicate(refusal.renderer)),
        };
        statement + &origin_words(&self.origin)
    }

    fn detail(&self, refusal: &Refusal) -> Option<String> {
        refusal.labels_found()
    }
}

/// Who put a label into a pod's node selector.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Author,
    Namespace { name: Name, annotation: &'static str },
    RuntimeClass(Name),
}

pub(crate) fn label_origin(cx: Context, pod: &Pod, pair: &(Name, Name)) -> Origin {
    let namespace = cx.cluster.namespaces.named(&pod.key.namespace);
    let runtime = pod.spec.runtime_class.as_ref().and_then(|name| cx.cluster.runtime_classes.named(name));
    match (namespace.and_then(|it| it.default_selector.iter().find(|(added, _)| added == pair)), runtime) {
        (Some((_, annotation)), _) => Origin::Namespace { name: pod.key.namespace.clone(), annotation },
        (None, Some(runtime)) if runtime.node_selector.pairs().contains(pair) => {
            Origin::RuntimeClass(runtime.name.clone())
        }
        _ => Origin::Author,
    }
}

pub(crate) fn origin_words(origin: &Origin) -> String {
    match origin {
        Origin::Author => String::new(),
        Origin::Namespace { name, annotation } => {
            format!(" (added by the annotation {annotation} on namespace \"{name}\")")
        }
        Origin::RuntimeClass(name) => format!(" (added by RuntimeClass \"{name}\")"),
    }
}
