//! Which of the pods that look like drivers' are within each reach.

use std::{collections::BTreeSet, sync::Arc};

use super::{Cluster, Part, Reach};
use crate::model::{Key, Kind, Name, Pod};

fn has_workloads_label(pod: &Pod) -> bool {
    Reach::WORKLOAD_LABELS.iter().any(|label| pod.labels.get(label).is_some())
}

/// Whether the pod brings its namespace within `reach`. A file may leave out a pod's owner.
fn marks_a_home(pod: &Pod, reach: Reach) -> bool {
    match reach {
        Reach::BesideDaemonSets => pod.is_owned_by(Kind::DaemonSet.name()),
        _ if pod.owner.is_none() => has_workloads_label(pod),
        _ => Kind::OF_DRIVERS.iter().any(|kind| pod.is_owned_by(kind.name())),
    }
}

/// A static pod belongs to its node, and cannot have an account.
fn is_stray(pod: &Pod) -> bool {
    !has_workloads_label(pod)
        && pod.driver.as_ref().is_some_and(|it| !it.has_default_account)
        && !pod.is_owned_by(Kind::Node.name())
}

impl Cluster {
    /// The pods of storage drivers, workload by workload in no order, and each one's by name.
    pub(crate) fn driver_pods(&self, reach: Reach) -> impl Iterator<Item = (&Key, &[Arc<Pod>])> {
        self.lookout.note(|| Part::PodsOfDrivers(reach));
        let of_workloads = self.driver_pods.iter().filter(|(_, pods)| pods.iter().any(|it| marks_a_home(it, reach)));
        let homes = BTreeSet::from_iter(of_workloads.map(|(key, _)| &key.namespace));
        self.driver_pods.iter().filter(move |(key, pods)| {
            homes.contains(&key.namespace)
                || reach >= Reach::NamedNamespaces && self.is_named_for_storage(&key.namespace)
                || reach >= Reach::Strays && pods.iter().any(|it| is_stray(it))
                || reach == Reach::Everywhere
        })
    }

    pub fn is_named_for_storage(&self, namespace: &Name) -> bool {
        let drivers = self.drivers.iter().map(|it| &it.name).chain(self.classes.iter().map(|it| it.driver()));
        let mut words = drivers.flat_map(|it| it.split(['.', '-', '/'])).chain(["system", "csi", "storage"]);
        words.any(|word| namespace.split('-').any(|it| it == word))
    }
}
