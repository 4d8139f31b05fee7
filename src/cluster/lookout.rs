//! Notes which objects have been looked for, so that whoever has read only some knows whether that was enough.

use std::{collections::BTreeSet, sync::Arc};

use parking_lot::Mutex;

use crate::model::{Key, Kind, Name};

/// Where drivers' pods are looked for, as no selector finds them. Each has the pods of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// The namespaces where a DaemonSet runs a part of a driver. Any cluster has few DaemonSets.
    BesideDaemonSets,
    /// Those where a Deployment or StatefulSet does.
    BesideWorkloads,
    /// Those that are named for a driver, for storage or for the system.
    NamedNamespaces,
    /// Any pod that no workload made, and that has an account of its own, as a driver needs for its rights.
    Strays,
    Everywhere,
}

impl Reach {
    /// What Deployments, then StatefulSets and DaemonSets, and then Jobs label their pods with.
    pub const WORKLOAD_LABELS: [&str; 3] = ["pod-template-hash", "controller-revision-hash", "job-name"];
}

/// A part of a cluster that can be read by itself.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    All(Kind),
    In(Kind, Name),
    Named(Kind, Key),
    PodsOn(Name),
    /// By namespace and node. An empty node is that of pods which have none.
    PodsInOn(Name, Name),
    /// Drivers' pods in a namespace. Of those that run no controller, it need have only each template's first by name.
    PodsOfDriversIn(Name),
    PodsOfDrivers(Reach),
    PodsOfDriversOn(Name),
    AttachmentsOf(Name),
    /// The volumes that name the claim, and the free ones of the class.
    VolumesFor {
        claim: Key,
        class: Option<Name>,
    },
}

impl Part {
    pub fn kind(&self) -> Kind {
        match self {
            Self::All(kind) | Self::In(kind, _) | Self::Named(kind, _) => *kind,
            Self::PodsOn(_)
            | Self::PodsInOn(..)
            | Self::PodsOfDriversIn(_)
            | Self::PodsOfDrivers(_)
            | Self::PodsOfDriversOn(_) => Kind::Pod,
            Self::AttachmentsOf(_) => Kind::Attachment,
            Self::VolumesFor { .. } => Kind::Volume,
        }
    }

    pub fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::All(kind), _) => *kind == other.kind(),
            (Self::In(kind, namespace), Self::Named(other, key)) => kind == other && *namespace == key.namespace,
            (Self::In(Kind::Pod, namespace), Self::PodsInOn(other, _) | Self::PodsOfDriversIn(other)) => {
                namespace == other
            }
            (Self::PodsOn(node), Self::PodsOfDriversOn(other) | Self::PodsInOn(_, other)) => node == other,
            _ => self == other,
        }
    }
}

/// The default notes nothing.
#[derive(Clone, Default)]
pub struct Lookout(Option<Arc<Mutex<BTreeSet<Part>>>>);

impl Lookout {
    pub(super) fn posted() -> Self {
        Self(Some(Arc::default()))
    }

    /// A review looks at every node, and has no lookout, so this must cost it no more than a test.
    #[inline]
    pub(crate) fn note(&self, part: impl FnOnce() -> Part) {
        #[cold]
        #[inline(never)]
        fn insert(seen: &Mutex<BTreeSet<Part>>, part: impl FnOnce() -> Part) {
            seen.lock().insert(part());
        }
        if let Some(seen) = &self.0 {
            insert(seen, part);
        }
    }

    /// Since it was last asked.
    pub fn take(&self) -> BTreeSet<Part> {
        self.0.as_ref().map(|seen| std::mem::take(&mut *seen.lock())).unwrap_or_default()
    }

    /// For a look that goes through whole kinds, of which only the `few` objects bear on an outcome that `is_settled`.
    pub(crate) fn settling_for<T>(
        &self,
        few: impl FnOnce() -> Vec<Part>,
        look: impl FnOnce() -> T,
        is_settled: impl FnOnce(&T) -> bool,
    ) -> T {
        let Some(seen) = &self.0 else { return look() };
        let (earlier, outcome) = (self.take(), look());
        let mut parts = self.take();
        if is_settled(&outcome) {
            let few = Vec::from_iter(few().into_iter().filter(|it| parts.contains(&Part::All(it.kind()))));
            few.iter().for_each(|it| _ = parts.remove(&Part::All(it.kind())));
            parts.extend(few);
        }
        seen.lock().extend(earlier.into_iter().chain(parts));
        outcome
    }
}
