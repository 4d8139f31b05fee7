//! The sentence that says which nodes a rule has turned down.

use std::sync::Arc;

use crate::{
    finding::{Renderer, Sample, count, list},
    model::{Name, Node, NodeSelector, Volume},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verb {
    Has,
    Lacks,
    Is,
    Was,
    Cannot,
}

impl Verb {
    fn singular(self) -> &'static str {
        match self {
            Self::Has => "has",
            Self::Lacks => "lacks",
            Self::Is => "is",
            Self::Was => "was",
            Self::Cannot => "cannot",
        }
    }

    pub fn plural(self) -> &'static str {
        match self {
            Self::Has => "have",
            Self::Lacks => "lack",
            Self::Is => "are",
            Self::Was => "were",
            Self::Cannot => "cannot",
        }
    }
}

pub(super) fn node_names(nodes: &Sample<Arc<Node>>) -> String {
    list(&nodes.map(|node| node.name.clone()))
}

/// The nodes that a rule turned down, and how they came to be the last ones.
pub(crate) struct Refusal<'a> {
    pub renderer: Renderer<'a>,
    pub nodes: &'a Sample<Arc<Node>>,
    /// No earlier rule has turned a node down.
    pub is_first: bool,
    /// The pod has a `nodeName`.
    pub is_pinned: bool,
    /// Those whose reach has narrowed the nodes.
    pub volumes: Vec<&'a Arc<Volume>>,
    /// A claim without a volume has narrowed the nodes.
    pub needs_volumes: bool,
    /// The quality of each earlier rule, but for `nodeName`.
    pub qualities: Vec<String>,
    pub offered: &'a Sample<Name>,
    /// Other nodes pass, so these are not the last ones.
    pub is_partial: bool,
}

impl Refusal<'_> {
    pub fn statement(&self, (verb, rest): (Verb, String)) -> String {
        let Self { renderer, nodes, qualities, .. } = self;
        let names = node_names(nodes);
        let which = match qualities.len() {
            0 => String::new(),
            1..=3 => format!(" {}", qualities.join(" and ")),
            _ => format!(" {} and otherwise suitable", qualities[..2].join(" and ")),
        };
        let apposed = renderer.or_else(format!(", {names},"), "");
        // One bracket straight after another reads badly.
        let listed = if which.ends_with(')') { apposed.clone() } else { renderer.or_else(format!(" ({names})"), "") };
        let (singular, plural) = (verb.singular(), verb.plural());
        match nodes.count {
            1 if self.is_partial => {
                format!("{} {singular} {rest}", renderer.or_else(format!("node {names}"), "1 node"))
            }
            all if self.is_partial => {
                format!("{} {plural} {rest}", renderer.or_else(format!("nodes {names}"), &count(all, "node")))
            }
            1 if self.is_pinned => format!("its node{apposed} {singular} {rest}"),
            1 => format!("the only node{which}{apposed} {singular} {rest}"),
            2 if verb == Verb::Cannot => format!("neither of the nodes{which}{listed} can {rest}"),
            2 => format!("both nodes{which}{listed} {plural} {rest}"),
            all if verb == Verb::Cannot => format!("none of the {all} nodes{which}{listed} can {rest}"),
            all => format!("all {all} nodes{which}{listed} {plural} {rest}"),
        }
    }

    pub fn the_node(&self) -> &'static str {
        if self.nodes.count > 1 { "one of the nodes" } else { "the node" }
    }

    /// `add` says to add a node, which is no help to a pod that is tied to the old one.
    pub fn otherwise(&self, add: &'static str) -> &'static str {
        match !self.volumes.is_empty() {
            _ if self.is_pinned => "change nodeName",
            true => "move the data to a volume that another node can reach",
            false => add,
        }
    }

    pub fn more_room(&self) -> &'static str {
        match self.volumes.first() {
            Some(volume) if !volume.is_node_local() && !self.is_pinned => "add a node that can reach the disk",
            _ => self.otherwise("add a node"),
        }
    }

    pub fn labels_found(&self) -> Option<String> {
        self.renderer.may_quote(self.offered.first.first()?).then(|| format!("found {}", list(self.offered)))
    }

    /// A place, and the labels that the nodes have instead.
    pub fn place_against_labels(&self, place: &NodeSelector) -> String {
        let renderer = self.renderer;
        let have = if self.nodes.count == 1 { "that node has" } else { "those nodes have" };
        let lacks_label = |key: &Name| self.nodes.first.iter().all(|node| node.labels.get(key).is_none());
        let found = match (self.offered.first.first(), place.requirements().find(|it| lacks_label(&it.key))) {
            (Some(label), _) if renderer.may_quote(label) => format!(", but {have} {}", list(self.offered)),
            (None, Some(unmet)) if renderer.may_quote(&unmet.key) && self.nodes.count > 0 => {
                format!(", but {have} no label {}", unmet.key)
            }
            _ => String::new(),
        };
        format!("{}{found}", renderer.place(place))
    }

    pub fn most_on_offer(&self) -> Option<String> {
        self.offered.first.first().map(|most| format!("the most on offer is {most}"))
    }
}
