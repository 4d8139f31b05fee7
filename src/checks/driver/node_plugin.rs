//! Why a driver's node plugin does not serve a node.

use super::{
    fault::Fault,
    log::Log,
    members::{Members, layout_of, node_of},
    need::{Need, Sign},
    pod_fault::pod_fault,
    workload_fault::pods_refused,
};
use crate::{
    cluster::Cluster,
    engine::{Context, Liveness},
    finding::{ClueSource, Kubectl, selector},
    model::{Key, Kind, Name, Node, Pod, PodPhase, Requirement, Role},
};

/// A kubelet finds a new plugin within a second or two.
const REGISTRATION: i64 = 60;

/// The DaemonSet controller has its pods tolerate most of these, and the rest come and go.
const KUBERNETES_OWN_TAINTS: &str = "node.kubernetes.io/";

pub(super) fn is_unregistered(cluster: &Cluster, driver: &Name, node: &Name) -> bool {
    cluster.node_drivers.named(node).is_some_and(|it| it.drivers.iter().all(|(name, _)| name != driver))
}

pub(super) fn node_fault(cx: Context, members: &Members, need: Need) -> Option<Fault> {
    let node = need.node.filter(|it| Liveness::of(cx.cluster, it) == Liveness::Up)?;
    match members.plugin_on(node) {
        Some(pod) => plugin_fault(cx, need, pod),
        // No DaemonSet runs there: AWS mounts the volumes itself.
        None if cx.cluster.nodes.named(node)?.is_fargate() => None,
        None => {
            without_registrar(cx, members, need, node).or_else(|| absence(cx, members, cx.cluster.nodes.named(node)?))
        }
    }
}

pub(super) fn plugin_fault(cx: Context, need: Need, pod: &Pod) -> Option<Fault> {
    let node = node_of(pod).filter(|it| !pod.terminating && Liveness::of(cx.cluster, it) == Liveness::Up)?;
    pod_fault(cx, need.driver, pod, Role::Registrar).or_else(|| {
        let is_unknown = need.sign == Sign::Unregistered || is_unregistered(cx.cluster, need.driver, node);
        cx.evidence().overdue(pod.driver.as_ref()?.created, REGISTRATION)?;
        (is_unknown && pod.phase == PodPhase::Running).then(|| unregistered(cx, need.driver, pod, node))?
    })
}

/// A few plugins register themselves, so this is a fault only where the kubelet does not know the driver.
fn without_registrar(cx: Context, members: &Members, need: Need, node: &Name) -> Option<Fault> {
    let pod = members.pods_on(Role::Plugin, node).find(|it| it.is_owned_by("DaemonSet"));
    let pod = pod.filter(|_| !members.has(Role::Registrar))?;
    cx.evidence().overdue(pod.driver.as_ref()?.created, REGISTRATION)?;
    let fault = is_unregistered(cx.cluster, need.driver, node).then(|| {
        pod_fault(cx, need.driver, pod, Role::Plugin).unwrap_or_else(|| {
            Fault::new(
                format!("pod {} has no node-driver-registrar, and has not registered itself with the kubelet", pod.key),
                "add the node-driver-registrar sidecar to its DaemonSet, as the driver's own manifests have it",
            )
        })
    })?;
    Some(fault.shown_by("CSINode", &Key::global(node), ClueSource::Status, format!("does not list {}", need.driver)))
}

fn unregistered(cx: Context, driver: &Name, pod: &Pod, node: &Name) -> Option<Fault> {
    let layout = layout_of(pod)?;
    let (log, dir) = (Log::of(pod, &layout.container(Role::Registrar)?.name), layout.kubelet_dir.as_deref());
    let state = format!("pod {} runs, and has not registered with the kubelet", pod.key);
    let was_called =
        log.lines(cx).map(|lines| lines.iter().any(|it| it.contains("GetInfo") || it.contains("NotifyRegistration")));
    let error = log
        .last_error(cx, driver)
        .filter(|it| ["rror", "ailed", "Still connecting"].iter().any(|word| it.text.contains(word)));
    let real_dir = kubelet_dir(cx.cluster, node).filter(|real| dir.is_some_and(|it| it != *real));
    let fault = match (real_dir, error, was_called) {
        (Some(real), ..) if was_called != Some(true) => Fault::new(
            format!("{state}: it uses the kubelet directory {}, and on this node that is {real}", dir?),
            set_kubelet_dir(real),
        ),
        (_, Some(line), _) => line.fault(&state, driver, Some(node)).and([line.clue()]),
        (.., Some(false)) => Fault::new(
            format!(
                "{state}: its registrar's log shows no call from the kubelet, so {} is probably not the kubelet's directory",
                dir.unwrap_or("the folder that it uses")
            ),
            "compare that with the kubelet's --root-dir on the node, and set the kubelet directory in the driver's chart (often kubeletDir) to match",
        ),
        // The kubelet's Event may be from before it registered.
        _ if !is_unregistered(cx.cluster, driver, node) => return None,
        _ => Fault::new(
            state,
            format!(
                "read its registrar's log, and check that {} is the kubelet's directory (--root-dir) on the node",
                dir.unwrap_or("the folder that it uses")
            ),
        )
        .with(log.command()),
    };
    Some(fault.shown_by("CSINode", &Key::global(node), ClueSource::Status, format!("does not list {driver}")))
}

/// A link at the usual place lets a plugin register, and it then cannot find the paths that the kubelet gives it.
pub(super) fn looks_elsewhere(cx: Context, members: &Members, need: Need) -> Option<Fault> {
    let (node, pod) = (need.node?, members.plugin_on(need.node?)?);
    let own = layout_of(pod)?.kubelet_dir.as_deref().filter(|it| *it == "/var/lib/kubelet")?;
    let real = cx.cluster.nodes.named(node)?.unusual_kubelet_dir()?;
    let why = format!("pod {} uses the kubelet directory {own}, and on this node that is {real}", pod.key);
    Some(Fault::new(why, set_kubelet_dir(real)))
}

fn set_kubelet_dir(real: &str) -> String {
    format!(
        "set the kubelet directory to {real} in the driver's chart (often kubeletDir) or in all of its hostPath volumes and arguments"
    )
}

/// By another driver that has registered there, or else by the node's distribution.
fn kubelet_dir<'c>(cluster: &'c Cluster, node: &Name) -> Option<&'c str> {
    let plugins = cluster.neighbours.of_drivers_on(node);
    let registered = &cluster.node_drivers.named(node)?.drivers;
    let working = plugins
        .filter_map(|it| layout_of(it))
        .filter(|layout| layout.has(Role::Registrar) && registered.iter().any(|(name, _)| layout.names.contains(name)));
    working.filter_map(|it| it.kubelet_dir.as_deref()).min().or(cluster.nodes.named(node)?.unusual_kubelet_dir())
}

fn absence(cx: Context, members: &Members, node: &Node) -> Option<Fault> {
    let sets = Vec::from_iter(members.workloads(Role::Registrar).into_iter().filter(|it| it.kind == Kind::DaemonSet));
    if sets.is_empty() {
        // A dump may lack the DaemonSet. Its pods have its selector and tolerations, and an affinity for their own node.
        let pod = members.pods(Role::Registrar).min_by_key(|it| (unmet_label(it, node).is_some(), &it.key))?;
        return kept_off(cx, &pod.workload()?.key, &pod.edited(|spec| spec.affinity = None), node);
    }
    // There is often one for each operating system.
    let is_selected = |pod: &Pod| unmet_label(pod, node).is_none() && unmet_affinity(cx, pod, node).is_none();
    let is_for_windows =
        |key: &Key| key.name.contains("win") != (node.labels.get("kubernetes.io/os").is_some_and(|it| it == "windows"));
    let set = sets.iter().min_by_key(|it| {
        (kept_off(cx, &it.key, &it.template, node).is_some(), !is_selected(&it.template), is_for_windows(&it.key))
    })?;
    kept_off(cx, &set.key, &set.template, node).or_else(|| pods_refused(cx, set))
}

fn unmet_label(pod: &Pod, node: &Node) -> Option<String> {
    let mut labels = pod.spec.node_selector.pairs().iter().map(Requirement::equal);
    labels.find(|it| !it.matches(&node.labels)).map(|it| it.to_string())
}

fn unmet_affinity(cx: Context, pod: &Pod, node: &Node) -> Option<String> {
    let nodes = &cx.cluster.nodes;
    let affinity = pod.spec.affinity.as_ref()?;
    nodes.selected_by(affinity).and(&nodes.set_of([&node.name])).is_empty().then(|| selector(affinity))
}

fn kept_off(cx: Context, set: &Key, template: &Pod, node: &Node) -> Option<Fault> {
    let (name, shown) = (&node.name, |fault: Fault| {
        fault.shown_by("DaemonSet", set, ClueSource::Status, format!("has no pod on node {}", node.name))
    });
    if let Some(needed) = unmet_label(template, node).or_else(|| unmet_affinity(cx, template, node)) {
        return Some(shown(Fault::new(
            format!("DaemonSet {set} runs only on nodes with {needed}, and node {name} is not one"),
            "if the driver can work on that node, give the node that label or widen the DaemonSet's node selector; if not, keep pods with such volumes off the node",
        )));
    }
    let taint =
        node.taints.iter().find(|it| !it.key.starts_with(KUBERNETES_OWN_TAINTS) && !template.spec.tolerates(it))?;
    let fault = Fault::new(
        format!("DaemonSet {set} does not tolerate the taint {taint} of node {name}"),
        "add that toleration to the node plugin, in the driver's chart or operator. That restarts its pod on every node, which breaks the mounts of a driver that uses FUSE",
    );
    Some(shown(fault).with(Kubectl::on("get", "daemonset", set).with(&["--output=wide"]).safe()))
}
