//! A workload keeps its data in a folder of whichever node it runs on, and nothing holds it to one node.

use std::path::Path;

use super::{
    mount_lost::{DATA_LEFT_BEHIND, data_in},
    risk::Risk,
    second_volume::VOLUME_SHARED_UNSAFELY,
};
use crate::{
    cluster::Cluster,
    finding::{Finding, Renderer, Words},
    model::{Backing, Kind, Plugin, Requirement, TemplateMount, Workload},
};

/// What belongs to the node. Programs mount these to look after the node that they are on, whichever it is.
const OF_THE_NODE: [&str; 19] = [
    "/bin",
    "/boot",
    "/dev",
    "/etc",
    "/lib",
    "/lib64",
    "/opt/cni",
    "/proc",
    "/run",
    "/sbin",
    "/sys",
    "/usr",
    "/var/run",
    "/var/lib/cni",
    "/var/lib/containerd",
    "/var/lib/containers",
    "/var/lib/docker",
    "/var/lib/kubelet",
    "/var/lib/rook",
];

pub(crate) fn is_of_the_node(path: &str) -> bool {
    let path = Path::new(path);
    OF_THE_NODE.iter().any(|it| path.starts_with(it) || Path::new(it).starts_with(path))
        || path.extension().is_some_and(|it| it == "sock")
}

/// An update is told only of a folder that it adds, or if it is what lets the pods move.
pub(crate) fn host_data(cluster: &Cluster, workload: &Workload, old: Option<&Workload>) -> Option<Finding> {
    if !matches!(workload.kind, Kind::Deployment | Kind::StatefulSet)
        || workload.controller.is_some()
        || workload.replicas == 0
    {
        return None;
    }
    let is_known = |mount: &TemplateMount| {
        old.is_some_and(|old| {
            old.mounts.iter().any(|it| it.backing == mount.backing && !it.read_only) && nodes_for(cluster, old) > 1
        })
    };
    let mut written = workload.mounts.iter().filter(|it| !it.read_only && !it.is_init && !it.is_scratch());
    let (mount, data) = written.find_map(|mount| {
        let data = match &mount.backing {
            Backing::HostPath(path) if !is_of_the_node(path) => None,
            _ => Some(
                data_in(cluster, workload, mount)
                    .map(|it| it.1)
                    .filter(|it| it.volume.backend.plugin == Plugin::Local && it.volume.affinity.is_none())?,
            ),
        };
        (!is_known(mount)).then(|| (mount.clone(), data))
    })?;
    let nodes = Some(nodes_for(cluster, workload)).filter(|it| *it > 1)?;
    let are_replicas = workload.replicas > 1 && mount.backing != Backing::Template;
    let words = move |renderer: Renderer| {
        let (place, remedy) = match (&data, &mount.backing) {
            (None, Backing::HostPath(path)) => (format!("the hostPath {path}"), "keep the data on a claim"),
            _ => (
                format!(
                    "{}, a hostPath with no node affinity",
                    data.as_ref().map_or(String::new(), |it| it.words(renderer))
                ),
                "use a local volume with nodeAffinity",
            ),
        };
        let harm = if are_replicas {
            "each replica sees only its own node's copy"
        } else {
            "a pod that moves starts without the data, which stays on the old node"
        };
        Words::new(
            format!("{} keeps its data in {place}, and can run on {nodes} nodes: {harm}", renderer.subject()),
            format!("{remedy}, or pin the pods with a nodeSelector to the node that has the data"),
        )
    };
    Some(Risk::new(if are_replicas { VOLUME_SHARED_UNSAFELY } else { DATA_LEFT_BEHIND }, words).found())
}

/// How many nodes its selector, its affinity, its tolerations and its volumes allow. A cordon passes, and is left out.
fn nodes_for(cluster: &Cluster, workload: &Workload) -> usize {
    let (nodes, pod) = (&cluster.nodes, &workload.template);
    if pod.node.is_some() || pod.spec.follows_pods {
        return 1;
    }
    let selector: Vec<Requirement> = pod.spec.node_selector.pairs().iter().map(Requirement::equal).collect();
    let mut allowed = nodes.meeting_all(&selector);
    if let Some(affinity) = &pod.spec.affinity {
        allowed = allowed.and(&nodes.selected_by(affinity));
    }
    for (_, data) in workload.mounts.iter().filter_map(|it| data_in(cluster, workload, it)) {
        allowed = allowed.and(&nodes.reached_by(data.volume.affinity.as_deref()));
    }
    let repelling =
        nodes.taints().filter(|(it, _)| !pod.spec.tolerates(it) && !it.key.starts_with("node.kubernetes.io/"));
    repelling.fold(allowed, |left, (_, tainted)| left.minus(tainted)).len()
}
