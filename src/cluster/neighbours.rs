//! The pods that have a node, indexed so that one pod finds those that it must keep near to or away from.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    index::{Lists, count},
    lookout::{Lookout, Part},
};
use crate::model::{Kind, LabelSelector, Name, Operator, Pod, PodTerm, Requirement};

/// A term that would have more entries than this has one, which every pod finds.
const MAX_ENTRIES: usize = 64;

/// Nearly every pod has some of these, and a selector that has one nearly always has a better label beside it.
const UNINDEXED_KEYS: [&str; 8] = [
    "pod-template-hash",
    "pod-template-generation",
    "controller-revision-hash",
    "statefulset.kubernetes.io/pod-name",
    "apps.kubernetes.io/pod-index",
    "app.kubernetes.io/managed-by",
    "app.kubernetes.io/version",
    "helm.sh/chart",
];

type Label = (Name, Name);

#[derive(Clone, Default)]
pub struct Neighbours {
    by_node: Lists<Name, Pod>,
    /// By namespace and label. Under no label are all of the namespace's.
    by_label: Lists<(Name, Option<Label>), Pod>,
    /// By a namespace and a label that their anti-affinity is against. An empty name, and no label, stand for any.
    by_anti_affinity: Lists<(Name, Option<Label>), Pod>,
    priorities_by_node: BTreeMap<(Name, i64), usize>,
    pub(super) lookout: Lookout,
}

impl Neighbours {
    pub fn on(&self, node: &Name) -> &[Arc<Pod>] {
        self.lookout.note(|| Part::PodsOn(node.clone()));
        self.by_node.get(node)
    }

    /// Those in the namespaces of drivers' DaemonSets, which are known without a look at any pod.
    pub fn of_drivers_on(&self, node: &Name) -> impl Iterator<Item = &Arc<Pod>> + use<'_> {
        self.lookout.note(|| Part::PodsOfDriversOn(node.clone()));
        let pods = self.by_node.get(node).iter().filter(|pod| pod.driver.is_some());
        let of_sets = pods.clone().filter(|pod| pod.is_owned_by("DaemonSet"));
        pods.filter(move |pod| of_sets.clone().any(|it| it.key.namespace == pod.key.namespace))
    }

    /// Lists that between them have each pod of the namespace that the selector matches, once, and maybe others.
    pub fn candidates(&self, namespace: &Name, selector: &LabelSelector) -> Vec<&[Arc<Pod>]> {
        self.lookout.note(|| Part::In(Kind::Pod, namespace.clone()));
        let list = |label: Option<Label>| self.by_label.get(&(namespace.clone(), label));
        let indexed = listing(selector).filter(|it| is_indexed(&it.key));
        let narrow = indexed.map(|it| labels_of(it).into_iter().map(list).collect::<Vec<_>>());
        narrow.min_by_key(|lists| lists.iter().map(|it| it.len()).sum::<usize>()).unwrap_or_else(|| vec![list(None)])
    }

    /// Lists that have every pod whose anti-affinity is against this one, and maybe others.
    pub fn averse_to<'a>(&'a self, pod: &'a Pod) -> impl Iterator<Item = &'a [Arc<Pod>]> {
        self.lookout.note(|| Part::All(Kind::Pod));
        let labels = pod.labels.pairs().iter().cloned().map(Some).chain([None]);
        let keys = labels.flat_map(|label| [(pod.key.namespace.clone(), label.clone()), (Name::new(), label)]);
        keys.map(|key| self.by_anti_affinity.get(&key))
    }

    pub(super) fn lowest_priority(&self, node: &Name) -> Option<i64> {
        let ((first, priority), _) = self.priorities_by_node.range((node.clone(), i64::MIN)..).next()?;
        (first == node).then_some(*priority)
    }

    pub(super) fn index(&mut self, pod: &Arc<Pod>, member: bool) {
        let Some(node) = pod.node.as_ref().filter(|_| pod.is_alive()) else { return };
        self.by_node.mark(node, pod, member);
        count(&mut self.priorities_by_node, &(node.clone(), pod.eviction_priority()), member);
        for label in pod.labels.pairs().iter().filter(|(key, _)| is_indexed(key)).cloned().map(Some).chain([None]) {
            self.by_label.mark(&(pod.key.namespace.clone(), label), pod, member);
        }
        let mut keys: Vec<_> = pod.spec.scheduling.anti_affinity.iter().flat_map(|term| targets(pod, term)).collect();
        keys.sort();
        keys.dedup();
        keys.iter().for_each(|key| self.by_anti_affinity.mark(key, pod, member));
    }
}

fn is_indexed(key: &str) -> bool {
    !UNINDEXED_KEYS.contains(&key)
}

fn listing(selector: &LabelSelector) -> impl Iterator<Item = &Requirement> {
    selector.0.iter().filter(|it| it.operator == Operator::In)
}

fn labels_of(requirement: &Requirement) -> Vec<Option<Label>> {
    let mut labels: Vec<_> = requirement.values.iter().map(|it| Some((requirement.key.clone(), it.clone()))).collect();
    labels.sort();
    labels.dedup();
    labels
}

fn targets(pod: &Pod, term: &PodTerm) -> Vec<(Name, Option<Label>)> {
    let Some(selector) = &term.pods.labels else { return Vec::new() };
    let labels = listing(selector).next().map_or_else(|| vec![None], labels_of);
    let namespaces = match term.namespace_selector {
        Some(_) => &[Name::new()],
        None if term.namespaces.is_empty() => std::slice::from_ref(&pod.key.namespace),
        None => term.namespaces.as_slice(),
    };
    if labels.len() * namespaces.len() > MAX_ENTRIES {
        return vec![(Name::new(), None)];
    }
    namespaces.iter().flat_map(|name| labels.iter().map(|label| (name.clone(), label.clone()))).collect()
}
