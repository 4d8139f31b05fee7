//! A node that is not working, and whether marking it out of service is the way to get its pods and disks off it.
//!
//! Kubernetes detaches such a node's disks whether or not they are mounted: concepts/cluster-administration/node-shutdown.

use std::sync::Arc;

use crate::{
    checks::errors::as_said,
    cluster::Cluster,
    engine::{Liveness, OUT_OF_SERVICE},
    finding::{Command, Kubectl, Renderer, Words, count},
    model::{Name, Pod, Volume},
};

#[derive(Clone, Debug)]
pub(crate) struct DownNode {
    pub name: Name,
    pub liveness: Liveness,
    /// Why the taint would do harm, or no good.
    objection: Option<Objection>,
}

#[derive(Clone, Debug)]
enum Objection {
    /// Its kubelet still reports, and says this.
    IsOn(Option<Name>),
    MostAreDown {
        down: usize,
        all: usize,
    },
    DataIsOnIt,
}

impl DownNode {
    /// `holder` is the pod that it keeps.
    pub fn of(cluster: &Cluster, name: &Name, holder: Option<&Pod>) -> Self {
        let (liveness, nodes) = (Liveness::of(cluster, name), &cluster.nodes);
        let (down, all) = (nodes.not_ready().len(), nodes.all().len());
        let volumes = holder.into_iter().flat_map(Pod::claim_keys).filter_map(|key| cluster.volume_of(&key));
        let is_tied =
            |volume: &Arc<Volume>| volume.is_node_local() && nodes.reached_by(volume.affinity.as_deref()).len() == 1;
        let objection = match liveness {
            Liveness::NotReady => Some(Objection::IsOn(nodes.named(name).and_then(|it| it.trouble.clone()))),
            _ if down * 2 > all => Some(Objection::MostAreDown { down, all }),
            _ => volumes.into_iter().any(is_tied).then_some(Objection::DataIsOnIt),
        };
        Self { name: name.clone(), liveness, objection }
    }

    /// It goes on from "which".
    pub fn state(&self) -> &'static str {
        match self.liveness {
            Liveness::Up => "is up",
            Liveness::NotReady => "is not ready",
            Liveness::Down | Liveness::OutOfService => "is down",
            Liveness::Gone => "no longer exists",
        }
    }

    pub fn advice(&self, renderer: Renderer) -> Words {
        let node = &self.name;
        let remedy = match &self.objection {
            _ if self.liveness == Liveness::OutOfService => {
                return Words::advice(
                    "wait: the node is marked out-of-service, so Kubernetes removes each pod that does not tolerate that",
                );
            }
            Some(Objection::IsOn(trouble)) => {
                let says = trouble.as_ref().map_or(String::new(), |it| format!(", which says: {}", as_said(it, 160)));
                format!(
                    "mend node {node}{says}. Its kubelet still reports, so the machine is on and may be writing: do not force its disks off"
                )
            }
            Some(Objection::MostAreDown { down, all }) => format!(
                "bring node {node} back. {down} of {} are not ready, so look first at the network and at their way to the API server; the machines may be on, and writing",
                count(*all, "node")
            ),
            Some(Objection::DataIsOnIt) => {
                format!("bring node {node} back: the pod's data is on that node's own disk, so it can run nowhere else")
            }
            None => format!(
                "bring node {node} back; or make sure that it is powered off, and only then mark it out-of-service, which frees its pods and disks. Remove that taint when it returns"
            ),
        };
        let for_tenant = format!(
            "ask the cluster's operators to bring {} back{}",
            renderer.or_else(format!("node {node}"), "that node"),
            if self.objection.is_none() { ", or to mark it out-of-service" } else { "" }
        );
        Words::advice(if renderer.names_others() { remedy } else { for_tenant })
            .with(self.objection.is_none().then(|| self.mark()))
    }

    /// `kubectl taint` does not take KIND/NAME, so a name that could pass for a flag comes after `--`.
    fn mark(&self) -> Command {
        let words = ["taint", "node", "--", &self.name, &format!("{OUT_OF_SERVICE}=nodeshutdown:NoExecute")];
        let words: Vec<&str> = words.into_iter().filter(|word| *word != "--" || self.name.starts_with('-')).collect();
        Kubectl::new(&words, "").destroys(format!("node {} is powered off, and not merely out of reach", self.name))
    }
}
