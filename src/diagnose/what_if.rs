//! What a change to the cluster would strand.

use std::{cmp::Reverse, sync::Arc};

use foldhash::HashMap;

use super::{
    budgets::{Holdup, holdups},
    diagnosis::diagnose,
    left_behind::{LeftBehind, left_behind},
};
use crate::{
    checks::claim::outcome::claims_of,
    cluster::{Cluster, NodeSet},
    engine::{Context, Memo, PodRequest, Settings, as_new_pod, more_nodes_coming},
    finding::{Finding, Judgement},
    judge::{FilterChain, TemplateOptions, pod_findings, replica_groups},
    model::{
        Claim, Effect, Key, Kind, LabelSelector, Name, Node, NodePool, Object, Pod, Source, Subject, Taint, Workload,
    },
};

#[derive(Default)]
pub struct Scenario {
    pub drain: Vec<Name>,
    pub drain_selectors: Vec<LabelSelector>,
    pub remove_labels: Vec<Name>,
    pub taints: Vec<Taint>,
    /// The nodes that lose the labels and gain the taints.
    pub on: LabelSelector,
    pub delete_classes: Vec<Name>,
}

#[derive(Default)]
pub struct Forecast {
    /// Running pods that could not come back.
    pub stranded: Vec<(Subject, Judgement)>,
    /// Workloads that could not add a replica.
    pub cannot_grow: Vec<(Subject, Judgement)>,
    /// Pods and workloads that are in neither list only because an autoscaler can add a node for them.
    pub needs_new_nodes: Vec<Subject>,
    /// Pods and workloads that are past a limit, each with which.
    pub unknown: Vec<(Subject, &'static str)>,
    /// That autoscaler is Karpenter.
    pub has_node_pools: bool,
    pub left_behind: Vec<LeftBehind>,
    /// Evicted pods, each with the emptyDirs that it would lose.
    pub empty_dirs: Vec<(Key, Vec<Name>)>,
    pub held_by: Vec<Holdup>,
}

impl Scenario {
    fn drained(&self, cluster: &Cluster) -> NodeSet {
        let selected = self.drain_selectors.iter().map(|selector| cluster.nodes.meeting_all(&selector.0));
        selected.fold(cluster.nodes.set_of(&self.drain), |all, more| all.or(&more))
    }

    pub fn forecast(&self, cluster: &Cluster, settings: &Settings) -> Forecast {
        let (memo_before, memo_after) = (Memo::new(cluster), Memo::new(cluster));
        let before = Context::new(cluster, settings).remembering(&memo_before);
        let drained = self.drained(cluster);
        let running = cluster.pods.iter().filter(|pod| pod.is_placed() && !pod.terminating && !pod.mirror);
        let (evicted, others): (Vec<_>, Vec<_>) = running.partition(|pod| self.evicts(cluster, &drained, pod));
        let mut changed = self.changed(cluster, &drained, &evicted);
        let mut forecast = Forecast { has_node_pools: !cluster.node_pools.is_empty(), ..Forecast::default() };

        let after = Context::new(&changed, settings).remembering(&memo_after);
        let mut by_spec: HashMap<_, Fate> = HashMap::default();
        let affects_all = !(self.remove_labels.is_empty() && self.taints.is_empty() && self.delete_classes.is_empty());
        let is_drained = |pod: &Pod| drained.meets(&cluster.nodes.set_of(&pod.node));
        for pod in others.into_iter().filter(|pod| affects_all && !is_drained(pod) && !is_stuck_now(before, pod)) {
            // A pod whose node stays as it is can have its own room back.
            let weighs_room = pod.node.as_ref().is_some_and(|it| cluster.nodes.named(it) != changed.nodes.named(it));
            let fate = || new_fate(|cx| Some(PodRequest { weighs_room, ..recreated(cx, before, pod) }), before, after);
            let is_generic =
                pod.spec.volumes.is_empty() && pod.spec.ephemeral_storage == 0 && pinned_node(before, pod).is_none();
            let fate = match is_generic && !weighs_room {
                true => by_spec.entry((Arc::as_ptr(&pod.spec), &pod.key.namespace)).or_insert_with(fate).clone(),
                false => fate(),
            };
            forecast.record(Subject::new(Kind::Pod, &pod.key), fate);
        }

        let with_empty_dirs = evicted.iter().map(|pod| (pod.key.clone(), pod.spec.scheduling.empty_dirs.clone()));
        forecast.empty_dirs = with_empty_dirs.filter(|(_, names)| !names.is_empty()).collect();
        // A taint deletes pods, and asks no budget.
        let asked_to_leave: Vec<_> = evicted.iter().copied().filter(|pod| is_drained(pod)).collect();
        let evicted: Vec<_> = evicted.into_iter().filter(|pod| !is_broken(before, pod)).collect();
        forecast.left_behind = evicted.iter().filter_map(|pod| left_behind(cluster, pod)).collect();
        for (pod, fate) in place_evicted(before, &mut changed, &memo_after, evicted) {
            forecast.record(Subject::new(Kind::Pod, &pod.key), fate);
        }
        forecast.stranded.sort_by(|a, b| a.0.cmp(&b.0));
        let is_unhealthy =
            |pod: &Arc<Pod>| pod.status.as_ref().is_some_and(|it| it.failure.is_some()) || is_stuck_now(before, pod);
        let stays_away = |pod: &Pod| {
            pod.owner.is_none() || forecast.stranded.binary_search_by(|(it, _)| it.key.cmp(&pod.key)).is_ok()
        };
        forecast.held_by = holdups(cluster, &asked_to_leave, is_unhealthy, stays_away);

        let after = Context::new(&changed, settings).remembering(&memo_after);
        for workload in
            cluster.workloads().filter(|it| matches!(it.kind, Kind::Deployment | Kind::StatefulSet | Kind::CronJob))
        {
            let grown = Workload {
                first_ordinal: workload.first_ordinal + workload.replicas,
                replicas: 1,
                ..Workload::clone(workload)
            };
            forecast
                .record(Subject::new(workload.kind, &workload.key), new_fate(|cx| newcomer(cx, &grown), before, after));
        }
        forecast.needs_new_nodes.sort();
        forecast
    }

    /// A DaemonSet's pod is not made again elsewhere, and a drain leaves it alone.
    fn evicts(&self, cluster: &Cluster, drained: &NodeSet, pod: &Pod) -> bool {
        let Some(node_id) = pod.node.as_ref().and_then(|name| cluster.nodes.id_of(name)) else { return false };
        let is_repelled = || self.taints.iter().any(|it| it.effect == Effect::NoExecute && !pod.spec.tolerates(it));
        let is_tainted = || cluster.nodes.at(node_id).is_some_and(|node| self.on.matches(&node.labels));
        !pod.is_owned_by("DaemonSet") && (drained.contains(node_id) || is_repelled() && is_tainted())
    }

    fn changed(&self, cluster: &Cluster, drained: &NodeSet, evicted: &[&Arc<Pod>]) -> Cluster {
        let mut changed = cluster.clone();
        for node_id in cluster.nodes.all().iter() {
            let Some(mut node) = cluster.nodes.at(node_id).map(|node| Node::clone(node)) else { continue };
            if self.on.matches(&node.labels) {
                node.labels = self.remove_labels.iter().fold(node.labels, |labels, key| labels.without(key));
                node.taints.extend(self.taints.iter().filter(|taint| taint.effect.repels()).cloned());
            }
            if drained.contains(node_id) {
                node.taints.push(Taint::CORDON);
                for attachment in cluster.usage.attachments_on(&node.name) {
                    changed.delete(Kind::Attachment, &Key::global(&attachment.name));
                }
            }
            changed.apply(Object::Node(node));
        }
        // A taint for every node is meant for new nodes too.
        for pool in cluster.node_pools.iter().filter(|_| self.on.0.is_empty()) {
            let taints =
                pool.taints.iter().chain(self.taints.iter().filter(|taint| taint.effect.repels())).cloned().collect();
            changed.apply(Object::NodePool(NodePool { taints, ..NodePool::clone(pool) }));
        }
        self.delete_classes.iter().for_each(|class| changed.delete(Kind::Class, &Key::global(class)));
        for pod in evicted {
            changed.delete(Kind::Pod, &pod.key);
            let volumes = pod.claim_keys().filter_map(|claim| cluster.claims.get(&claim)?.volume_name.as_ref());
            for attachment in volumes.flat_map(|volume| cluster.usage.attachments_of(volume)) {
                if pod.node.as_ref() == Some(&attachment.node) {
                    changed.delete(Kind::Attachment, &Key::global(&attachment.name));
                }
            }
            let ephemeral = pod.spec.volumes.iter().filter(|volume| matches!(volume.source, Source::Ephemeral(_)));
            for claim in ephemeral.filter_map(|volume| cluster.claims.get(&pod.claim_key(volume)?)) {
                changed.apply(Object::Claim(Claim { terminating: true, ..Claim::clone(claim) }));
            }
        }
        changed
    }
}

#[derive(Clone)]
enum Fate {
    Runs,
    NeedsNewNode,
    Unknown(&'static str),
    Stuck(Judgement),
}

impl Forecast {
    fn record(&mut self, subject: Subject, fate: Fate) {
        match fate {
            Fate::Runs => {}
            Fate::Unknown(why) => self.unknown.push((subject, why)),
            Fate::NeedsNewNode => self.needs_new_nodes.push(subject),
            Fate::Stuck(judgement) if subject.kind == Kind::Pod => self.stranded.push((subject, judgement)),
            Fate::Stuck(judgement) => self.cannot_grow.push((subject, judgement)),
        }
    }
}

/// Gives each pod a node in turn, as they compete for room. Returns those that get none.
fn place_evicted<'p>(
    before: Context,
    changed: &mut Cluster,
    memo: &Memo,
    mut waiting: Vec<&'p Arc<Pod>>,
) -> Vec<(&'p Arc<Pod>, Fate)> {
    waiting.sort_by_cached_key(|pod| {
        let (after, requests) =
            (Context::new(changed, before.settings).remembering(memo), &pod.spec.scheduling.requests);
        let choices = possible_nodes(after, &recreated(after, before, pod)).len();
        (Reverse(pod.eviction_priority()), choices, Reverse([requests.get("cpu"), requests.get("memory")]))
    });
    // A pod may have to wait for another, for its affinity or its spread.
    loop {
        let mut left = Vec::new();
        for pod in &waiting {
            let after = Context::new(changed, before.settings).remembering(memo);
            let request = recreated(after, before, pod);
            match fate(after, &request) {
                Fate::Runs => {
                    let node =
                        after.cluster.nodes.of(&possible_nodes(after, &request)).next().map(|it| it.name.clone());
                    changed.apply(Object::Pod(Pod { node, ..request.pod }));
                    changed.pods.get(&pod.key).inspect(|placed| memo.note_placed(placed));
                }
                fate => left.push((*pod, fate)),
            }
        }
        if left.len() == waiting.len() {
            return left;
        }
        waiting = left.into_iter().map(|(pod, _)| pod).collect();
    }
}

/// The fate after the change, unless the one before was as bad.
fn new_fate<'a>(
    request: impl Fn(Context<'a>) -> Option<PodRequest<'a>>,
    before: Context<'a>,
    after: Context<'a>,
) -> Fate {
    let fate_in = |cx| request(cx).map_or(Fate::Runs, |request| fate(cx, &request));
    match fate_in(after) {
        Fate::Runs => Fate::Runs,
        new => match (fate_in(before), new) {
            (Fate::Stuck(_), _) | (Fate::NeedsNewNode, Fate::NeedsNewNode) => Fate::Runs,
            (_, new) => new,
        },
    }
}

fn fate(cx: Context, request: &PodRequest) -> Fate {
    let (findings, past_limit) = cx.noting_limits(|cx| pod_findings(cx, request, claims_of(cx, request)));
    let findings = findings.into_iter();
    let judgement: Judgement = findings.filter(|it| it.holds_now() && !it.awaits_room_on_new_node()).collect();
    match judgement.findings.is_empty() {
        true if let Some(why) = past_limit => Fate::Unknown(why),
        true if more_nodes_coming(cx).is_some() && possible_nodes(cx, request).is_empty() => Fate::NeedsNewNode,
        true => Fate::Runs,
        false => Fate::Stuck(judgement),
    }
}

/// The node that a pod's template names. On a stored pod, `nodeName` no longer shows who set it.
fn pinned_node(cx: Context, pod: &Pod) -> Option<Name> {
    cx.evidence().owner_of(pod)?.template.node.clone()
}

fn recreated<'a>(cx: Context<'a>, before: Context, pod: &Pod) -> PodRequest<'a> {
    as_new_pod(cx, pod, pinned_node(before, pod))
}

/// Whether the pod is stuck, or could not be recreated where it is. It holds its own ephemeral volumes now.
fn is_broken(cx: Context, pod: &Arc<Pod>) -> bool {
    let kept = pod.edited(|spec| spec.volumes.retain(|volume| !matches!(volume.source, Source::Ephemeral(_))));
    let request = PodRequest { weighs_room: false, ..recreated(cx, cx, &kept) };
    is_stuck_now(cx, pod) || pod_findings(cx, &request, claims_of(cx, &request)).iter().any(Finding::is_lasting)
}

fn is_stuck_now(cx: Context, pod: &Arc<Pod>) -> bool {
    pod.is_waiting()
        && diagnose(cx, &Subject::new(Kind::Pod, &pod.key)).is_some_and(|it| !it.judgement.findings.is_empty())
}

fn possible_nodes(cx: Context, request: &PodRequest) -> NodeSet {
    let outcome = claims_of(cx, request);
    FilterChain::new(cx, request, &outcome).survivors(|_| true, 16).into_iter().collect()
}

/// One more replica, which replaces none and so needs room of its own.
fn newcomer<'a>(cx: Context<'a>, grown: &Workload) -> Option<PodRequest<'a>> {
    let PodRequest { mut pod, purpose, claims, .. } =
        replica_groups(cx, grown, TemplateOptions::default()).ok()?.pop()?.request;
    if grown.kind != Kind::StatefulSet {
        pod = pod.edited(|spec| spec.volumes.clone_from(&grown.template.spec.volumes));
    }
    Some(PodRequest { claims, ..PodRequest::new(pod, purpose) })
}
