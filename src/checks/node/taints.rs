//! The pod tolerates the node's taints. With `nodeName`, only the kubelet looks, and only at NoExecute.

#[cfg(test)]
use crate::scenes::*;

use super::{
    disk_pressure::{DISK_PRESSURE, NoDiskPressure},
    node_ready::NODE_UNAVAILABLE,
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    cluster::Cluster,
    engine::{Context, RuleInput, Test},
    finding::{About, Command, Edit, Entry, Kubectl, Reason, Renderer, Sample},
    model::{Effect, Key, Kind, Name, Node, Taint, label},
};

pub(crate) const UNTOLERATED_TAINT: Reason = Reason(&Entry {
    code: "UntoleratedTaint",
    meaning: "Every suitable node has a taint that the pod does not tolerate.",
    example: "The only node has the control-plane taint.",
    fix: "Add a toleration, or remove the taint.",
    #[cfg(test)]
    shown_by: || placing(tainted("a", "dedicated"), ""),
});

#[derive(Clone, Debug)]
pub struct ToleratedTaint {
    pub taint: Taint,
    pub transient: bool,
    /// It keeps pods off the control plane of a cluster that has other nodes.
    guards_control_plane: bool,
}

impl NodeRule for ToleratedTaint {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        let pod = input.pod();
        for (taint, tainted) in input.nodes().taints().filter(|_| !input.is_admitted()) {
            if (pod.node.is_none() || taint.effect == Effect::NoExecute && !pod.mirror) && !pod.spec.tolerates(taint) {
                let guards_control_plane = CONTROL_PLANE.contains(&taint.key.as_str()) && input.nodes().all().len() > 1;
                add(
                    Self { taint: taint.clone(), transient: is_transient(input.cx, taint), guards_control_plane },
                    input.all_but(tainted),
                );
            }
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        let reason = match &self.taint.key {
            key if *key == Taint::DISK_PRESSURE.key => DISK_PRESSURE,
            key if key.starts_with("node.kubernetes.io/") => NODE_UNAVAILABLE,
            _ => UNTOLERATED_TAINT,
        };
        RuleTraits {
            reason,
            about: About::Object,
            blames: Blames::Condition,
            is_about_room: false,
            strength: Strength::lasting_if(!self.transient),
            eviction_cures: false,
            storage_cures: false,
            new_node: NewNode::Passes,
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: false,
            reads: &[Kind::Node],
        }
    }

    fn edits(&self, _: &Cluster, _: &Sample<Name>) -> Vec<Edit> {
        let may_tolerate = !self.transient && !self.guards_control_plane && self.taint.key != FARGATE;
        Vec::from_iter(may_tolerate.then(|| Edit::Tolerate(self.taint.clone())))
    }

    fn predicate(&self, renderer: Renderer) -> (Verb, String) {
        match &self.taint.key {
            key if *key == Taint::DISK_PRESSURE.key => NoDiskPressure.predicate(renderer),
            key if *key == Taint::CORDON.key => (Verb::Is, "cordoned".into()),
            _ => (Verb::Has, format!("the untolerated taint {}", self.taint)),
        }
    }

    fn quality(&self, renderer: Renderer) -> String {
        match &self.taint.key {
            key if *key == Taint::DISK_PRESSURE.key => NoDiskPressure.quality(renderer),
            key if *key == Taint::CORDON.key => "without a cordon".into(),
            key => format!("without taint {key}"),
        }
    }

    fn remedy(&self, refusal: &Refusal) -> String {
        match &self.taint.key {
            key if *key == Taint::DISK_PRESSURE.key => NoDiskPressure.remedy(refusal),
            _ if self.guards_control_plane => refusal
                .otherwise("add a worker node that suits it; pods on the control plane put the cluster at risk")
                .into(),
            key if *key == Taint::CORDON.key && !refusal.nodes.first.iter().any(|it| is_paused(it)) => refusal
                .otherwise(
                    "add a node; the cordon is on one that is not meant for pods, is not ready, or is being removed",
                )
                .into(),
            key if *key == Taint::CORDON.key => {
                format!(
                    "uncordon {} once the work on it is done, or {}",
                    refusal.the_node(),
                    refusal.otherwise("add a similar one")
                )
            }
            key if *key == Taint::UNREACHABLE.key || key == "node.kubernetes.io/not-ready" => {
                format!("bring {} back, or wait if it is only starting", refusal.the_node())
            }
            key if key == FARGATE => {
                "add a node group on EC2, or give the pod a Fargate profile. A Fargate node runs one pod, which can mount EFS but not EBS".into()
            }
            _ if self.transient => "wait for the taint to clear, and check the node if it stays".into(),
            key if label::is_platform(key) => refusal.otherwise("add a node without it").into(),
            _ => format!("remove the taint if it is not meant, or {}", refusal.otherwise("add a node without it")),
        }
    }

    fn commands(&self, refusal: &Refusal) -> Vec<Command> {
        let is_only_node = self.taint.key == Taint::CORDON.key && refusal.nodes.count == 1;
        let uncordon = |node: &Node| Kubectl::on("uncordon", "node", &Key::global(&node.name));
        let paused = refusal.nodes.first.iter().filter(|node| is_only_node && is_paused(node));
        paused.map(|node| uncordon(node).disrupts("the work on it is done")).collect()
    }
}

const FARGATE: &str = "eks.amazonaws.com/compute-type";

/// Both a label and a taint.
const CONTROL_PLANE: [&str; 3] =
    ["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master", "node-role.kubernetes.io/controlplane"];

/// Whether a cordoned node would be fit for pods without its cordon.
fn is_paused(node: &Node) -> bool {
    let is_going =
        |taint: &Taint| taint.key == "ToBeDeletedByClusterAutoscaler" || taint.key.starts_with("karpenter.sh/disrupt");
    !node.not_ready
        && !node.taints.iter().any(is_going)
        && CONTROL_PLANE.iter().all(|key| node.labels.get(key).is_none())
}

/// Keys, and prefixes, of taints that go by themselves or with their node.
const TRANSIENT_KEYS: [&str; 11] = [
    // kubernetes-sigs/cluster-autoscaler, pkg/utils/taints/taints.go.
    "node.kubernetes.io/",
    "node.cloudprovider.kubernetes.io/",
    "cloud.google.com/impending-node-termination",
    "NodeWithImpairedVolumes",
    "ToBeDeletedByClusterAutoscaler",
    "ignore-taint.cluster-autoscaler.kubernetes.io/",
    "startup-taint.cluster-autoscaler.kubernetes.io/",
    "status-taint.cluster-autoscaler.kubernetes.io/",
    // kubernetes-sigs/karpenter, pkg/scheduling/taints.go and pkg/apis/v1/taints.go.
    "karpenter.sh/",
    "readiness.k8s.io/",
    // kubernetes-sigs/cluster-api, api/core/v1beta2/common_types.go.
    "node.cluster.x-k8s.io/",
];

/// Whether something other than a person removes this taint. The agents of CSI drivers and networks say `not-ready`.
fn is_transient(cx: Context, taint: &Taint) -> bool {
    let mut keys = TRANSIENT_KEYS.into_iter().chain(cx.settings.startup_taints.iter().map(String::as_str));
    taint.key.contains("not-ready")
        || keys.any(|key| taint.key == key || key.ends_with('/') && taint.key.starts_with(key))
        || cx.cluster.node_pools.iter().flat_map(|pool| &pool.startup_taints).any(|it| it.key == taint.key)
}
