//! Nodes, indexed so that a selector costs a few operations on bit sets.

use std::{collections::BTreeMap, ops::Bound, sync::Arc};

use foldhash::HashMap;
use smallvec::SmallVec;

use super::{Lookout, NodeId, NodeSet, Part};
use crate::model::{
    Key, Kind, Migration, Name, Node, NodeDrivers, NodeManager, NodeSelector, Operator, Requirement, Taint, Term,
};

#[derive(Clone, Default)]
pub struct Nodes {
    by_id: Vec<Option<Arc<Node>>>,
    /// The names are held inline, as the scheduler's call looks up thousands, and each pointer would be a cache miss.
    id_by_name: HashMap<SmallVec<[u8; 48]>, NodeId>,
    vacant: Vec<NodeId>,
    by_label: BTreeMap<Name, LabelIndex>,
    all: NodeSet,
    by_taint: BTreeMap<Taint, NodeSet>,
    by_minor_version: BTreeMap<Option<u32>, NodeSet>,
    by_manager: BTreeMap<NodeManager, NodeSet>,
    by_driver: BTreeMap<Name, NodeSet>,
    by_migrated_plugin: BTreeMap<&'static str, NodeSet>,
    disk_pressure: NodeSet,
    not_ready: NodeSet,
    pub(super) lookout: Lookout,
}

#[derive(Clone, Default)]
struct LabelIndex {
    with_key: NodeSet,
    by_value: BTreeMap<Name, Members>,
}

/// Thousands of values, such as host names, belong to one node each and do not deserve a bit set.
#[derive(Clone)]
enum Members {
    One(NodeId),
    Many(NodeSet),
}

impl Members {
    fn meets(&self, set: &NodeSet) -> bool {
        match self {
            Self::One(node_id) => set.contains(*node_id),
            Self::Many(members) => members.meets(set),
        }
    }

    fn add_to(&self, mut set: NodeSet) -> NodeSet {
        match self {
            Self::One(node_id) => set.set(*node_id, true),
            Self::Many(members) => return set.or(members),
        }
        set
    }
}

impl LabelIndex {
    fn mark(&mut self, value: &Name, node_id: NodeId, member: bool) {
        self.with_key.set(node_id, member);
        let members = match self.by_value.remove(value) {
            None => member.then_some(Members::One(node_id)),
            Some(Members::One(other)) => member.then(|| Members::Many([other, node_id].into_iter().collect())),
            Some(Members::Many(mut set)) => {
                set.set(node_id, member);
                (!set.is_empty()).then_some(Members::Many(set))
            }
        };
        self.by_value.extend(members.map(|members| (value.clone(), members)));
    }
}

fn mark<K: Ord + Clone>(index: &mut BTreeMap<K, NodeSet>, key: &K, node_id: NodeId, member: bool) {
    let set = index.entry(key.clone()).or_default();
    set.set(node_id, member);
    if set.is_empty() {
        index.remove(key);
    }
}

impl Nodes {
    pub fn all(&self) -> &NodeSet {
        &self.whole().all
    }

    pub fn id_of(&self, name: &str) -> Option<NodeId> {
        self.lookout.note(|| Part::Named(Kind::Node, Key::new("", name)));
        self.id_by_name.get(name.as_bytes()).copied()
    }

    pub fn at(&self, node_id: NodeId) -> Option<&Arc<Node>> {
        self.by_id.get(node_id)?.as_ref()
    }

    pub fn named(&self, name: &str) -> Option<&Arc<Node>> {
        self.at(self.id_of(name)?)
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.whole().by_id.iter().flatten().map(|node| &node.name)
    }

    pub fn of<'a>(&'a self, set: &'a NodeSet) -> impl Iterator<Item = &'a Arc<Node>> {
        set.iter().filter_map(|node_id| self.at(node_id))
    }

    pub fn set_of<'a>(&self, names: impl IntoIterator<Item = &'a Name>) -> NodeSet {
        names.into_iter().filter_map(|name| self.id_of(name)).collect()
    }

    pub fn label_keys(&self) -> impl Iterator<Item = &Name> {
        self.whole().by_label.keys()
    }

    pub fn label_values(&self, key: &str) -> impl Iterator<Item = &Name> + use<'_> {
        self.whole().by_label.get(key).into_iter().flat_map(|index| index.by_value.keys())
    }

    /// The values of a label that some of these nodes have.
    pub(crate) fn values_among<'a>(
        &'a self,
        key: &str,
        among: &'a NodeSet,
    ) -> impl Iterator<Item = &'a Name> + use<'a> {
        let values = self.whole().by_label.get(key).into_iter().flat_map(|index| &index.by_value);
        values.filter(|(_, members)| members.meets(among)).map(|(value, _)| value)
    }

    /// One such value: the first by name, unless there are too many to go through.
    pub(crate) fn a_value_among(&self, key: &str, among: &NodeSet) -> Option<&Name> {
        let mut first_few = self.whole().by_label.get(key)?.by_value.iter().take(64);
        let first = first_few.find(|(_, members)| members.meets(among)).map(|(value, _)| value);
        first.or_else(|| among.iter().find_map(|node_id| self.at(node_id)?.labels.get(key)))
    }

    /// Adds the nodes that have this label to `set`, or takes them out.
    pub(crate) fn mark_domain(&self, set: &mut NodeSet, key: &str, value: &Name, member: bool) {
        match self.whole().by_label.get(key).and_then(|index| index.by_value.get(value)) {
            Some(Members::One(node_id)) => set.set(*node_id, member),
            Some(Members::Many(members)) if member => *set = std::mem::take(set).or(members),
            Some(Members::Many(members)) => *set = std::mem::take(set).minus(members),
            None => {}
        }
    }

    pub(crate) fn has_label_starting(&self, key: &str, prefix: &str) -> bool {
        let from = (Bound::Included(prefix), Bound::Unbounded);
        let first = self.whole().by_label.get(key).and_then(|index| index.by_value.range::<str, _>(from).next());
        first.is_some_and(|(value, _)| value.starts_with(prefix))
    }

    pub(crate) fn has_manager(&self, manager: NodeManager) -> bool {
        self.whole().by_manager.contains_key(&manager)
    }

    pub fn with_label(&self, key: &str) -> &NodeSet {
        self.whole().by_label.get(key).map_or(NodeSet::EMPTY, |index| &index.with_key)
    }

    pub fn taints(&self) -> impl Iterator<Item = (&Taint, &NodeSet)> {
        self.whole().by_taint.iter()
    }

    pub fn minor_versions(&self) -> impl Iterator<Item = (Option<u32>, &NodeSet)> {
        self.whole().by_minor_version.iter().map(|(version, nodes)| (*version, nodes))
    }

    pub fn has_kubelet_before(&self, minor: u32) -> bool {
        self.minor_versions().any(|(version, _)| version.is_some_and(|version| version < minor))
    }

    pub fn with_driver(&self, driver: &str) -> &NodeSet {
        self.with_csi_nodes().by_driver.get(driver).unwrap_or(NodeSet::EMPTY)
    }

    pub fn migrated(&self, migration: &Migration) -> &NodeSet {
        self.with_csi_nodes().by_migrated_plugin.get(migration.plugin).unwrap_or(NodeSet::EMPTY)
    }

    pub fn with_disk_pressure(&self) -> &NodeSet {
        &self.whole().disk_pressure
    }

    pub fn not_ready(&self) -> &NodeSet {
        &self.whole().not_ready
    }

    pub fn meeting(&self, requirement: &Requirement) -> NodeSet {
        let lacking = || match requirement.accepts(None) {
            true => self.whole().all.clone().minus(self.with_label(&requirement.key)),
            false => NodeSet::default(),
        };
        let Some(index) = self.whole().by_label.get(&requirement.key) else { return lacking() };
        let listed = || {
            let members = requirement.values.iter().filter_map(|value| index.by_value.get(value));
            members.fold(NodeSet::default(), |set, members| members.add_to(set))
        };
        match requirement.operator {
            Operator::In => listed(),
            Operator::NotIn => self.whole().all.clone().minus(&listed()),
            Operator::Exists => index.with_key.clone(),
            Operator::DoesNotExist => lacking(),
            _ => (index.by_value.iter().filter(|(value, _)| requirement.accepts(Some(value))))
                .fold(NodeSet::default(), |set, (_, members)| members.add_to(set)),
        }
    }

    pub fn meeting_all<'a>(&self, requirements: impl IntoIterator<Item = &'a Requirement>) -> NodeSet {
        let sets = requirements.into_iter().map(|requirement| self.meeting(requirement));
        sets.reduce(|all, one| all.and(&one)).unwrap_or_else(|| self.whole().all.clone())
    }

    /// The nodes that a pod's affinity accepts.
    pub fn selected_by(&self, selector: &NodeSelector) -> NodeSet {
        self.union(selector, |term| {
            term.fields.iter().fold(self.meeting_all(&term.labels), |set, field| match field.operator {
                Operator::In => set.and(&self.set_of(&field.values)),
                _ => set.minus(&self.set_of(&field.values)),
            })
        })
    }

    /// The nodes that a volume's affinity accepts. Kubernetes ignores `matchFields` there.
    pub fn reached_by(&self, affinity: Option<&NodeSelector>) -> NodeSet {
        affinity.map_or_else(
            || self.whole().all.clone(),
            |affinity| self.union(affinity, |term| self.meeting_all(&term.labels)),
        )
    }

    fn union(&self, selector: &NodeSelector, nodes_of: impl Fn(&Term) -> NodeSet) -> NodeSet {
        let sets = selector.0.iter().filter(|term| term.can_match()).map(nodes_of);
        sets.reduce(|any, one| any.or(&one)).unwrap_or_default()
    }

    /// The way to any index that is true only if every node has been read.
    fn whole(&self) -> &Self {
        self.lookout.note(|| Part::All(Kind::Node));
        self
    }

    fn with_csi_nodes(&self) -> &Self {
        self.lookout.note(|| Part::All(Kind::NodeDrivers));
        self.whole()
    }

    /// Stores or removes a node. Returns its ID and the node that was there.
    pub(super) fn set(&mut self, name: &Name, node: Option<Arc<Node>>) -> (NodeId, Option<Arc<Node>>) {
        let node_id = self.id_by_name.remove(name.as_bytes()).or_else(|| self.vacant.pop()).unwrap_or_else(|| {
            self.by_id.push(None);
            self.by_id.len() - 1
        });
        let old = std::mem::replace(&mut self.by_id[node_id], node.clone());
        if old != node {
            old.iter().for_each(|old| self.index(old, node_id, false));
            node.iter().for_each(|node| self.index(node, node_id, true));
        }
        match node {
            Some(_) => drop(self.id_by_name.insert(name.as_bytes().into(), node_id)),
            None => self.vacant.push(node_id),
        }
        (node_id, old)
    }

    fn index(&mut self, node: &Node, node_id: NodeId, member: bool) {
        self.all.set(node_id, member);
        self.disk_pressure.set(node_id, member && node.disk_pressure);
        self.not_ready.set(node_id, member && node.not_ready);
        mark(&mut self.by_minor_version, &node.minor_version, node_id, member);
        node.manager.iter().for_each(|manager| mark(&mut self.by_manager, manager, node_id, member));
        node.taints.iter().for_each(|taint| mark(&mut self.by_taint, taint, node_id, member));
        for (key, value) in node.labels.pairs() {
            let index = self.by_label.entry(key.clone()).or_default();
            index.mark(value, node_id, member);
            if index.by_value.is_empty() {
                self.by_label.remove(key);
            }
        }
    }

    pub(super) fn index_drivers(&mut self, drivers: &NodeDrivers, node_id: NodeId, member: bool) {
        drivers.drivers.iter().for_each(|(driver, _)| mark(&mut self.by_driver, driver, node_id, member));
        drivers.migrated.iter().for_each(|it| mark(&mut self.by_migrated_plugin, &it.plugin, node_id, member));
    }
}
