//! The pods that a workload will make.

use std::{cell::OnceCell, collections::BTreeSet, sync::Arc};

use foldhash::HashSet;

use crate::{
    checks::claim::outcome::claims_of,
    cluster::NodeSet,
    engine::{BindingOutcome, Context, PodRequest, Purpose, claims_from_template, unmade},
    finding::Finding,
    judge::pod::completion::{completed_pod, daemon_tolerations},
    model::{Key, Kind, Labels, Pod, Requirement, Source, Toleration, Uid, Workload, ordinal_between},
};

/// How many of a StatefulSet's replicas that have claims or volumes of their own already are judged one by one.
pub(crate) const MAX_ORDINALS: usize = 200;
pub(crate) const MANY_ORDINALS: &str = "too many of its replicas have claims already to judge each one";

/// Pods that are alike, and how many there will be.
#[derive(Clone)]
pub(crate) struct ReplicaGroup<'a> {
    pub request: PodRequest<'a>,
    pub count: u32,
    claims: OnceCell<BindingOutcome>,
}

impl<'a> ReplicaGroup<'a> {
    pub fn new(request: PodRequest<'a>, count: u32) -> Self {
        Self { request, count, claims: OnceCell::new() }
    }

    /// The state of each claim of one replica, worked out once.
    pub fn claims(&self, cx: Context) -> &BindingOutcome {
        self.claims.get_or_init(|| claims_of(cx, &self.request))
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct TemplateOptions<'a> {
    /// Take it that every taint will be tolerated, and that the namespace adds no selector.
    pub lenient: bool,
    pub scheduled_claims: Option<&'a HashSet<Key>>,
    pub companions: &'a [Pod],
    /// The stored workload, if this one changes its pod template.
    pub rolls_out_over: Option<&'a Workload>,
}

pub(crate) fn replica_groups<'w>(
    cx: Context,
    workload: &'w Workload,
    options: TemplateOptions<'w>,
) -> Result<Vec<ReplicaGroup<'w>>, Box<Finding>> {
    let key = workload.key.sibling(format!("{}-*", workload.key.name));
    let mut pod = Pod { key, uid: Some(Uid::UNBORN), ..workload.template.clone() };
    if pod.spec.uses_claims() {
        pod.labels = replica_labels(cx, workload, options.rolls_out_over.is_some());
    }
    let mut targets = None;
    if workload.kind == Kind::DaemonSet {
        pod = pod.edited(|spec| spec.tolerate(daemon_tolerations()));
        targets = Some(daemon_nodes(cx, &pod));
    } else if options.lenient {
        pod = pod.edited(|spec| spec.tolerate([Toleration::default()]));
    }
    if targets.as_ref().is_some_and(NodeSet::is_empty) {
        return Ok(Vec::new());
    }
    let pod = completed_pod(cx, &pod, !options.lenient)?;
    let needs_room = pod.spec.takes_storage();
    let placed: Vec<_> =
        cx.cluster.pods_of(workload).take_while(|_| needs_room).filter(|pod| pod.is_placed()).collect();
    let replaces_on = cx.cluster.nodes.set_of(placed.iter().filter_map(|pod| pod.node.as_ref()));
    let count = targets.as_ref().map_or(workload.replicas.max(1), |targets| targets.len() as u32);
    let mut request = PodRequest {
        workload: Some(workload),
        claims: unmade(cx.cluster, workload.shared_claims()).collect(),
        replaces_on,
        targets,
        scheduled_claims: options.scheduled_claims,
        companions: options.companions,
        // Room depends on which of the workload's other pods run by then, so it is weighed when they are placed in turn.
        weighs_room: false,
        ..PodRequest::new(pod, Purpose::Judge)
    };
    if workload.kind == Kind::StatefulSet {
        return Ok(ordinal_groups(cx, workload, &request, count));
    }
    let missing = count.saturating_sub(placed.len() as u32);
    if missing == 0 {
        request.pod =
            request.pod.edited(|spec| spec.volumes.retain(|volume| !matches!(volume.source, Source::Ephemeral(_))));
    }
    Ok(vec![ReplicaGroup::new(request, missing.max(1))])
}

/// The template's, and those that its controller adds and that `matchLabelKeys` or a selector may name.
fn replica_labels(cx: Context, workload: &Workload, is_new_revision: bool) -> Labels {
    let labels = &workload.template.labels;
    let key = match workload.kind {
        Kind::Deployment => arcstr::literal!("pod-template-hash"),
        Kind::StatefulSet | Kind::DaemonSet => arcstr::literal!("controller-revision-hash"),
        _ => {
            return ["job-name", "batch.kubernetes.io/job-name"]
                .iter()
                .fold(labels.clone(), |labels, key| labels.with(&(*key).into(), &workload.key.name));
        }
    };
    let current = cx
        .cluster
        .pods_of(workload)
        .filter(|it| it.is_placed() && !is_new_revision)
        .find_map(|pod| pod.labels.get(&key));
    labels.with(&key, current.unwrap_or(&arcstr::literal!("(new)")))
}

/// The nodes that the DaemonSet controller makes a pod for.
fn daemon_nodes(cx: Context, pod: &Pod) -> NodeSet {
    let nodes = &cx.cluster.nodes;
    let labels: Vec<_> = pod.spec.node_selector.pairs().iter().map(Requirement::equal).collect();
    let limits =
        pod.spec.affinity.iter().map(|it| nodes.selected_by(it)).chain(pod.node.iter().map(|it| nodes.set_of([it])));
    let selected = limits.fold(nodes.meeting_all(&labels), |set, limit| set.and(&limit));
    nodes
        .taints()
        .filter(|(taint, _)| !pod.spec.tolerates(taint))
        .fold(selected, |set, (_, tainted)| set.minus(tainted))
}

/// One group for each replica that has a claim or a reserved volume already, and a last one for all the rest.
fn ordinal_groups<'w>(cx: Context, workload: &Workload, request: &PodRequest<'w>, count: u32) -> Vec<ReplicaGroup<'w>> {
    let ordinals = workload.first_ordinal..workload.first_ordinal + count;
    let mut known = BTreeSet::new();
    for volume in request.volumes() {
        let (prefix, suffix) = match &volume.source {
            Source::Template => workload.claim_affixes(&volume.name).into(),
            Source::Ephemeral(_) => (format!("{}-", workload.key.name), format!("-{}", volume.name)),
            _ => continue,
        };
        let start = workload.key.sibling(prefix.as_str());
        let existing = cx.cluster.claims.with_prefix(&start.namespace, &prefix).map(|claim| &claim.key);
        let found = (existing.chain(cx.cluster.reserved_claims(&start)))
            .filter_map(|key| ordinal_between(&key.name, &prefix, &suffix));
        known.extend(found.filter(|ordinal| ordinals.contains(ordinal)));
    }
    let fresh =
        ordinals.clone().find(|ordinal| !known.contains(ordinal)).map(|ordinal| (ordinal, count - known.len() as u32));
    if known.len() > MAX_ORDINALS {
        cx.pass_limit(MANY_ORDINALS);
    }
    let groups = known.iter().take(MAX_ORDINALS).map(|ordinal| (*ordinal, 1)).chain(fresh);
    groups.map(|(ordinal, count)| ReplicaGroup::new(replica_request(cx, workload, request, ordinal), count)).collect()
}

fn replica_request<'w>(cx: Context, workload: &Workload, request: &PodRequest<'w>, ordinal: u32) -> PodRequest<'w> {
    let key = workload.key.sibling(format!("{}-{ordinal}", workload.key.name));
    let mut claims = request.claims.clone();
    let pod = request.pod.edited(|spec| {
        spec.volumes.truncate(request.volumes().len());
        for (volume, template) in spec.volumes.iter_mut().zip(&workload.claim_templates) {
            let [before, after] = workload.claim_affixes(&volume.name);
            let claim = key.sibling(format!("{before}{ordinal}{after}"));
            volume.source = Source::Claim(claim.name.clone());
            if cx.cluster.claims.get(&claim).is_none() {
                claims.push(Arc::new(template.instantiate(claim, cx.cluster.default_class())));
            }
        }
    });
    // With no UID, an existing replica's ephemeral claim counts as its own.
    PodRequest { pod: Pod { key, uid: None, ..pod }, claims, ..request.clone() }
}

/// Whether any of a StatefulSet's claims is Bound already.
pub(crate) fn has_bound_claim(cx: Context, workload: &Workload) -> bool {
    let mut claims = workload.claim_templates.iter().flat_map(|it| claims_from_template(cx.cluster, workload, it));
    claims.any(|(_, claim)| claim.bind_completed)
}
