//! Whether a cluster, as it was read, can answer a command's question.

use std::collections::BTreeSet;

use super::{exit::Failure, terminal};
use crate::{
    cluster::Cluster,
    model::{Kind, Name, Object, is_slip, spelling},
    source::files::{Gap, Gaps},
};

#[derive(Clone, Copy, Default)]
pub enum Asked<'a> {
    /// Why stored objects are stuck.
    #[default]
    Stuck,
    /// Whether these objects would work.
    Release(&'a [Object]),
    /// Something about the whole cluster.
    Survey,
    /// What a change to nodes would do to their pods.
    NodeChange,
}

impl Asked<'_> {
    /// Refuses a dump that has left out a kind which could change the answer. `required` kinds are asked about.
    pub fn expect_enough(self, cluster: &mut Cluster, gaps: &Gaps, required: &[Kind]) -> Result<(), Failure> {
        let has_open_claims = cluster.troubled_claims().next().is_some()
            || cluster.workloads().any(|it| required.contains(&it.kind) && it.template.spec.uses_claims());
        let ids = match self {
            Self::Release(objects) => objects.iter().map(Object::id).collect(),
            _ => Default::default(),
        };
        gaps.refuse(|gap| match self {
            Self::Release(objects) => gap.bears_on_any(objects, &ids),
            Self::Stuck if gap.kind == Kind::Class => has_open_claims,
            Self::Stuck if gap.kind.is_workload() => required.contains(&gap.kind),
            _ => !gap.kind.is_workload() && gap.is_plain_in(cluster),
        })?;
        let has_pods = !cluster.pods.is_empty() || cluster.workloads().next().is_some();
        if matches!(self, Self::NodeChange) && !has_pods && !gaps.is_accounted_for(Kind::Pod) {
            return Err(gaps.error("no pods or workloads, so any change to a node would pass").into());
        }
        if matches!(self, Self::Survey | Self::NodeChange) {
            for gap in gaps.among(|gap: &Gap| gap.kind.is_workload()) {
                cluster.unreadable.insert(gap.kind);
                terminal::note_once(&format!("note: the snapshot has {gap}; this answer leaves them out"));
            }
        }
        Ok(())
    }

    /// In a mistyped namespace an upgrade passes for a new install. One that is like no other may be about to be made.
    pub fn expect_namespaces(self, cluster: &Cluster) -> Result<(), String> {
        let Self::Release(objects) = self else { return Ok(()) };
        let ids: Vec<_> = objects.iter().map(Object::id).collect();
        let made = ids.iter().filter(|(kind, _)| *kind == Kind::Namespace).map(|(_, key)| &key.name);
        let (made, known) = (BTreeSet::from_iter(made), namespaces(cluster));
        let named = BTreeSet::from_iter(ids.iter().map(|(_, key)| &key.namespace));
        let mut new = named.into_iter().filter(|it| !is_known(&known, it) && !made.contains(it) && !it.is_empty());
        match new.find_map(|name| Some((name, known.iter().find(|it| is_slip(name, it))?))) {
            None => Ok(()),
            Some((name, near)) => Err(format!(
                "there is no namespace {name:?}; did you mean {near}? If it is new, add its Namespace to the manifests"
            )),
        }
    }
}

/// A slip in the name would pass for a namespace where nothing is stuck. A dump need not list its namespaces.
pub fn expect_namespace(cluster: &Cluster, name: &str) -> Result<(), String> {
    if cluster.namespaces.named(name).is_some() {
        return Ok(());
    }
    let known = namespaces(cluster);
    if is_known(&known, name) || cluster.namespaces.is_empty() && !known.iter().any(|it| is_slip(name, it)) {
        return Ok(());
    }
    Err(format!("there is no namespace {name:?}{}", hint(name, known)))
}

/// The end of a message about a name that is not known, if a known one is like it.
pub fn hint<'a>(name: &str, known: impl IntoIterator<Item = &'a Name>) -> String {
    spelling(name, known).map_or(String::new(), |near| format!("; did you mean {near}?"))
}

/// Those that are listed, and those that hold something.
fn namespaces(cluster: &Cluster) -> BTreeSet<&Name> {
    let in_use = cluster.pods.namespaces().chain(cluster.claims.namespaces()).chain(cluster.snapshots.namespaces());
    let of_workloads = cluster.workloads().map(|it| &it.key.namespace);
    cluster.namespaces.iter().map(|it| &it.name).chain(in_use).chain(of_workloads).collect()
}

fn is_known(known: &BTreeSet<&Name>, name: &str) -> bool {
    name == "default" || known.contains(&Name::from(name))
}
