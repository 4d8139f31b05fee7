//! Whether nodes can be added for a Pending pod, or its pods run in another cluster altogether.

use Sign::{Label, LabelStarting, Manager, NamespaceStarting, Objects, Taint};

use super::{context::Context, settings::Autoscaler};
use crate::{
    cluster::Cluster,
    finding::Caveat,
    model::{Kind, NodeManager, label},
};

enum Sign {
    /// There is an object of this kind, or there may be.
    Objects(Kind),
    Label(&'static str),
    LabelStarting(&'static str, &'static str),
    Taint(&'static str),
    Manager(NodeManager),
    NamespaceStarting(&'static str),
}

/// Each sign, under its source. `docs/verdicts.md` says what is no sign, and why.
const NODES_ARE_ADDED: [Sign; 17] = [
    // kubernetes-sigs/karpenter, pkg/apis/v1/labels.go. EKS Auto Mode and AKS node auto-provisioning run it too.
    Objects(Kind::NodePool),
    Label("karpenter.sh/nodepool"),
    Label("karpenter.sh/provisioner-name"),
    // kubernetes-sigs/cluster-autoscaler, pkg/clusterstate/utils/status.go and pkg/utils/taints/taints.go. GKE and
    // AKS keep its status in kube-system, and OpenShift in openshift-machine-api.
    Objects(Kind::AutoscalerStatus),
    Taint("ToBeDeletedByClusterAutoscaler"),
    // awsdocs/amazon-eks-user-guide, latest/ug/automode/create-node-pool.adoc and latest/ug/nodes/fargate.adoc.
    LabelStarting("eks.amazonaws.com/compute-type", "auto"),
    LabelStarting("eks.amazonaws.com/compute-type", "fargate"),
    // docs.cast.ai/docs/autoscaler-reference-node-labels-and-taints.
    Label("provisioner.cast.ai/managed-by"),
    // spotinst/help, src/docs/ocean/features/labels-and-taints.md.
    Label("spotinst.io/node-lifecycle"),
    // docs.cloud.google.com/kubernetes-engine/docs/concepts/node-auto-provisioning. The two prefixes, of
    // auto-provisioned pools and of Autopilot's nodes, are what GKE does and not what it promises.
    Label("cloud.google.com/compute-class"),
    LabelStarting("cloud.google.com/gke-nodepool", "nap-"),
    LabelStarting(label::HOSTNAME, "gk3-"),
    // kubernetes-sigs/cluster-api, api/core/v1beta2/common_types.go; gardener/gardener,
    // docs/usage/autoscaling/shoot_autoscaling.md. Their autoscalers run outside the cluster.
    Manager(NodeManager::ClusterApi),
    Label("worker.gardener.cloud/pool"),
    // virtual-kubelet/virtual-kubelet, node/nodeutil/controller.go and cmd/virtual-kubelet/internal/commands/root.
    LabelStarting("type", "virtual-kubelet"),
    Label("virtual-kubelet.io/provider"),
    Taint("virtual-kubelet.io/provider"),
];

/// Another cluster has the real nodes, classes and volumes.
const SERVED_ELSEWHERE: [Sign; 4] = [
    // loft-sh/vcluster, pkg/controllers/resources/nodes: fake_syncer.go and translate.go.
    Label("vcluster.loft.sh/fake-node"),
    Manager(NodeManager::Vcluster),
    // karmada-io/karmada, pkg/util/names/names.go; kubestellar/kubestellar, pkg/status/status-controller.go.
    NamespaceStarting("karmada-es-"),
    NamespaceStarting("kubestellar-report"),
];

impl Sign {
    fn is_in(&self, cluster: &Cluster) -> bool {
        let nodes = &cluster.nodes;
        match *self {
            Objects(kind) => cluster.count(kind) > 0 || cluster.unreadable.contains(&kind),
            Label(key) => !nodes.with_label(key).is_empty(),
            LabelStarting(key, prefix) => nodes.has_label_starting(key, prefix),
            Taint(key) => nodes.taints().any(|(taint, _)| taint.key == key),
            Manager(manager) => nodes.has_manager(manager),
            // A cluster with nodes of its own can have such a namespace for another reason.
            NamespaceStarting(prefix) => {
                nodes.all().is_empty() && cluster.namespaces.with_prefix("", prefix).next().is_some()
            }
        }
    }
}

pub(crate) fn served_elsewhere(cx: Context) -> Option<Caveat> {
    SERVED_ELSEWHERE.iter().any(|sign| sign.is_in(cx.cluster)).then_some(Caveat::ServedElsewhere)
}

pub(crate) fn more_nodes_coming(cx: Context) -> Option<Caveat> {
    let is_autoscaled = match cx.settings.autoscaler {
        Autoscaler::Absent => false,
        Autoscaler::Present | Autoscaler::KarpenterOnly => true,
        Autoscaler::Detect => NODES_ARE_ADDED.iter().any(|sign| sign.is_in(cx.cluster)),
    };
    let has_no_nodes = cx.cluster.nodes.all().is_empty();
    served_elsewhere(cx).or(is_autoscaled.then_some(Caveat::Autoscaler)).or(has_no_nodes.then_some(Caveat::NoNodesYet))
}
