//! A rollout whose new pod needs what the old pods keep until it is ready.

use serde_json::json;

use super::operator::through_resource;
use crate::{
    engine::Context,
    finding::{Kubectl, Words},
    model::{Key, Kind, Owner, Pod, Subject, Workload},
};

#[derive(Clone, Debug)]
pub(crate) struct StopOldPods {
    pub deployment: Key,
    pub replicas: u32,
    owning_resource: Option<Owner>,
    /// A change of strategy stops a pod at once only during a rollout.
    pub is_under_way: bool,
}

impl StopOldPods {
    pub fn before_rollout(deployment: &Workload) -> Self {
        Self {
            deployment: deployment.key.clone(),
            replicas: deployment.replicas,
            owning_resource: deployment.owning_resource().cloned(),
            is_under_way: false,
        }
    }

    /// Where the Deployment cannot be read, its pods of the larger revision are counted.
    pub fn for_new_pod(cx: Context, pod: &Pod) -> Option<Self> {
        let Subject { key, .. } = pod.workload().filter(|it| it.kind == Kind::Deployment)?;
        let counted = || {
            let siblings = cx.cluster.pods_named_after(&key.namespace, &key.name);
            let alive = siblings.filter(|it| it.owner == pod.owner && it.is_alive() && !it.terminating);
            let (old, new): (Vec<_>, Vec<_>) = alive.partition(|it| it.is_other_revision_of(pod));
            old.len().max(new.len()) as u32
        };
        let stored = cx.evidence().owner_of(pod);
        let replicas = stored.map_or_else(counted, |it| it.replicas);
        let owning_resource = stored.and_then(|it| it.owning_resource()).cloned();
        Some(Self { deployment: key, replicas, owning_resource, is_under_way: true })
    }

    /// Stopping several replicas at once is an outage, and the scheduler may part their successors again.
    pub fn for_disk(&self) -> Words {
        let words = match self.replicas {
            0 | 1 => self.recreate(),
            all => Words::advice(format!(
                "its {all} replicas share that one disk, so run one replica, keep them on one node with a required podAffinity, use ReadWriteMany storage, or give each its own claim with a StatefulSet. The Recreate strategy would stop them all, and not cure this"
            )),
        };
        through_resource(words, self.owning_resource.as_ref())
    }

    pub fn for_room(&self) -> Words {
        let words = match self.replicas {
            0 | 1 => self.recreate(),
            all => Words::advice(format!(
                "set maxSurge to 0 and raise maxUnavailable, so that an old pod stops before each new one starts; the Recreate strategy would stop all {all} at once"
            )),
        };
        through_resource(words, self.owning_resource.as_ref())
    }

    fn recreate(&self) -> Words {
        let strategy = json!({"spec": {"strategy": {"type": "Recreate", "rollingUpdate": null}}});
        let patch = Kubectl::merge("deployment", &self.deployment, &strategy);
        Words::advice("set strategy.type to Recreate, which stops the old pod first, at the price of a short outage")
            .with([if self.is_under_way { patch.disrupts("its one pod may stop now") } else { patch.safe() }])
    }
}
