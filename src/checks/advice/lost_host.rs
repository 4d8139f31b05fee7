//! A volume that is tied to one node, and that no node reaches: is the node really gone, and the data with it?

use std::sync::Arc;

use super::keep::{delete_without_waiting, retain_if_needed};
use crate::{
    cluster::VolumeState,
    engine::{Context, fitting, is_missing, needs_attaching, replica_template},
    finding::{Command, Renderer},
    model::{Key, Name, Node, Operator, Pod, PodPhase, Requirement, Volume, label},
};

/// The search for a free volume looks at this many, and no more.
const SCANNED: usize = 256;

#[derive(Clone, Debug)]
pub(crate) enum Host {
    /// This node looks like the one that the volume is on, and lacks the label.
    Relabelled {
        node: Name,
        label: String,
    },
    /// The volume asks for labels that are no node's name, or its disk is on the network.
    Unmatched,
    Gone,
}

impl Host {
    pub fn of(cx: Context, volume: &Volume) -> Self {
        let cluster = cx.cluster;
        let mut needs = volume.affinity.iter().flat_map(|it| it.requirements());
        let Some(Requirement { key, values, .. }) =
            needs.find(|it| it.operator == Operator::In && label::names_host(&it.key))
        else {
            return Self::Unmatched;
        };
        let users = volume.claim.iter().flat_map(|held| cluster.usage.of_claim(&held.key));
        let running_on = users.filter(|it| it.phase == PodPhase::Running).filter_map(|pod| pod.node.as_ref());
        let in_use_on = running_on.chain(cluster.usage.attachments_of(&volume.name).iter().map(|it| &it.node));
        let is_named = |node: &&Arc<Node>| {
            let names = [Some(&node.name), node.labels.get(label::HOSTNAME), node.labels.get(key)];
            names.into_iter().flatten().any(|name| values.iter().any(|value| is_same_host(name, value)))
        };
        let named = cluster.nodes.of(cluster.nodes.all()).filter(is_named);
        match in_use_on.filter_map(|it| cluster.nodes.named(it)).chain(named).next() {
            Some(node) => {
                let unmet =
                    volume.affinity.iter().flat_map(|it| it.requirements()).find(|it| !it.matches(&node.labels));
                Self::Relabelled { node: node.name.clone(), label: unmet.map_or(key.to_string(), ToString::to_string) }
            }
            None if needs_attaching(cx, &volume.backend) || cluster.nodes.all().is_empty() => Self::Unmatched,
            None => Self::Gone,
        }
    }

    /// It follows the place that the volume needs.
    pub fn detail(&self, renderer: Renderer) -> String {
        match self {
            Self::Relabelled { node, label } => renderer.or_else(
                format!("node {node} is still there, but no longer has the label {label}"),
                "that node is still there, but its labels have changed",
            ),
            Self::Unmatched => "no node has those labels".into(),
            Self::Gone => "that node is gone".into(),
        }
    }

    /// `None` if the node is gone.
    pub fn remedy(&self) -> Option<&'static str> {
        match self {
            Self::Relabelled { .. } => Some(
                "the data should be intact, so keep the claim, and give the node its old label back. The kubelet and CSI drivers set their own labels as they start, so undo what changed there, such as the host name",
            ),
            Self::Unmatched => Some(
                "the data may be intact, so keep the claim, and give those labels back to the node that has the disk, or add a node that can reach it",
            ),
            Self::Gone => None,
        }
    }
}

/// A node is often registered again with or without its domain.
fn is_same_host(a: &str, b: &str) -> bool {
    let [short_a, short_b] =
        [a, b].map(|name| name.split('.').next().filter(|it| it.parse::<u8>().is_err()).unwrap_or(name));
    short_a.eq_ignore_ascii_case(short_b)
}

/// A StatefulSet's replica gives up the claims that it had on a lost node, and gets empty ones.
#[derive(Clone, Debug)]
pub(crate) struct FreshStart {
    pod: Key,
    lost: Vec<(Key, Arc<Volume>)>,
}

impl FreshStart {
    /// `None` unless every claim that it cannot reach is lost, is its own, will be made again, and can then bind.
    pub fn of(cx: Context, pod: &Pod) -> Option<Self> {
        let (cluster, mut lost) = (cx.cluster, Vec::new());
        let is_reached = |volume: &Arc<Volume>| !cluster.nodes.reached_by(volume.affinity.as_deref()).is_empty();
        for key in pod.claim_keys() {
            let Some(volume) = cluster.volume_of(&key).filter(|it| !is_reached(it)) else { continue };
            let new = Arc::new(replica_template(cx, pod, &key)?.instantiate(key.clone(), cluster.default_class()));
            let class = cluster.classes.named(new.class_name());
            let can_bind = class.is_some_and(|it| it.provisions() && !is_missing(cx, it))
                || fitting(cx, &new, cluster.class_volumes(new.class_name()), VolumeState::Free)
                    .take(SCANNED)
                    .any(is_reached);
            let is_its_own = cluster.usage.of_claim(&key).iter().all(|user| user.key == pod.key);
            (can_bind && is_its_own && matches!(Host::of(cx, volume), Host::Gone)).then_some(())?;
            lost.push((key, volume.clone()));
        }
        (!lost.is_empty()).then(|| Self { pod: pod.key.clone(), lost })
    }

    /// The old volumes are kept, in case the node comes back after all.
    pub fn commands(&self) -> Vec<Command> {
        let retains = self.lost.iter().filter_map(|(_, volume)| retain_if_needed(volume));
        let claims = self.lost.iter().map(|(claim, _)| delete_without_waiting("pvc", claim));
        let only_if = "the node is lost for good, and the application can rebuild the data of this replica";
        retains.chain(claims.chain([delete_without_waiting("pod", &self.pod)]).map(|it| it.destroys(only_if))).collect()
    }
}
