//! Why something that exists is stuck.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    diagnosis::{Diagnosis, diagnose},
    explanation::{Explanation, Note},
    outdated_replica::outdated_replica,
    remarks::{behind_template, never_mounted, remarks},
    suspects::{is_long_replaced, suspects},
};
use crate::{
    checks::{
        advice::edit_origin::with_template_origin,
        change::{quota::QuotaLedger, volume_refused::VOLUME_REFUSED},
        claim::{binding::claim_state, listed_twice::CLAIM_LISTED_TWICE, outcome::claims_of},
        cluster::data_at_risk::risks_of,
        inside::trouble::untied_lack_of_space,
        node::{Rule, claim_fault::NoClaimFault},
        symptom::create_refused::{ephemeral_claim_refusal, workload_refusal},
    },
    engine::{
        Binding, Context, Delayed, Memo, PodRequest, Purpose, claims_from_template, closest_volumes, exceeded_by,
        exceeded_by_pod,
    },
    finding::{Caveat, Finding, Judgement, SILENCE, Verdict},
    judge::{
        FilterChain, TemplateOptions, alone_if_claim_holds_it, at_dead_end, deadlock_prone_claim, existing_request,
        judge_custom, judge_workload, replica_groups, turned_down,
    },
    model::{
        AccessMode, Claim, ClaimPhase, CustomResource, Event, Key, Kind, Object, Pod, PodPhase, Subject, Workload,
    },
};

const NEAREST_VOLUMES: usize = 5;
const PODS_OF_A_WORKLOAD: usize = 50;

/// `None` if there is no such object.
pub fn explain_object(cx: Context, subject: &Subject) -> Option<Explanation> {
    let (explanation, past_limit) = cx.noting_limits(|cx| explain_within_limits(cx, subject));
    let mut explanation = explanation?;
    let risks = risks_of(cx, subject, explanation.is_stuck());
    explanation.judgement = Judgement { past_limit, ..explanation.judgement }.with(risks);
    Some(explanation)
}

/// As [`explain_object`], with what is worth a remark in one that looks well.
pub fn explain_named(cx: Context, subject: &Subject) -> Option<Explanation> {
    let mut explanation = explain_object(cx, subject)?;
    explanation.notes.extend((explanation.verdict() == Verdict::Fits).then(|| remarks(cx, subject)).flatten());
    Some(explanation)
}

fn explain_within_limits(cx: Context, subject: &Subject) -> Option<Explanation> {
    match subject.kind {
        Kind::Pod => {
            let pod = cx.cluster.pods.get(&subject.key).or_else(|| cx.evidence().succeeded_pod(&subject.key));
            pod.map(|pod| explain_pod(cx, pod))
        }
        Kind::Claim => cx.cluster.claims.get(&subject.key).map(|claim| explain_claim(cx, claim)),
        Kind::Volume => {
            let mut explanation = diagnosed(cx, subject.kind, &subject.key);
            let is_leaving = cx.cluster.volumes.get(&subject.key)?.reclaim.is_some() && !explanation.is_stuck();
            explanation.notes = Vec::from_iter(is_leaving.then_some(Note::Leaving));
            Some(explanation)
        }
        Kind::Snapshot => cx.cluster.snapshots.get(&subject.key).map(|_| diagnosed(cx, subject.kind, &subject.key)),
        Kind::SnapshotContent => {
            cx.cluster.snapshot_contents.get(&subject.key).map(|_| diagnosed(cx, subject.kind, &subject.key))
        }
        Kind::Custom(_) => cx.cluster.custom_resource(subject.kind, &subject.key).map(|it| explain_custom(cx, it)),
        kind => cx.cluster.workload(kind, &subject.key).map(|workload| explain_workload(cx, workload)),
    }
}

/// Everything that is stuck in one namespace, or in all. A workload is listed only where it has no pod to show for it.
pub fn explain_stuck(cx: Context, namespace: Option<&str>) -> Vec<Explanation> {
    let memo = Memo::new(cx.cluster);
    let cx = cx.remembering(&memo);
    let wanted = suspects(cx).into_iter().filter(|(_, concerned)| namespace.is_none_or(|it| concerned == it));
    let explained = wanted.filter_map(|(subject, _)| match subject.kind.is_workload() {
        true => explain_refusal(cx, cx.evidence().workload(subject.kind, &subject.key)?),
        false => explain_object(cx, &subject),
    });
    explained.filter(Explanation::is_stuck).collect()
}

/// What is worth knowing about an object of a release, and is no fault yet.
pub fn release_notes(cx: Context, object: &Object) -> Vec<Note> {
    match (exceeded_by(object), object) {
        (Some(why), _) => vec![Note::Unjudged(why)],
        (_, Object::Workload(it)) if cx.cluster.workload(it.kind, &it.key).is_none() => {
            let hang = deadlock_prone_claim(cx, it).map(|claim| Note::RolloutMayHang(claim.key.name.clone()));
            hang.into_iter().chain(never_mounted(&it.template).filter(|_| it.miswiring.is_none())).collect()
        }
        (_, Object::Custom(CustomResource { sets: Err(why), .. })) => vec![Note::UnexpectedShape(why.clone())],
        _ => Vec::new(),
    }
}

fn diagnosed(cx: Context, kind: Kind, key: &Key) -> Explanation {
    let subject = Subject::new(kind, key);
    let Diagnosis { judgement, is_under_way } = diagnose(cx, &subject).unwrap_or_default();
    let notes = Vec::from_iter((is_under_way && judgement.findings.is_empty()).then_some(Note::UnderWay));
    Explanation { notes, ..Explanation::new(subject, judgement) }
}

fn without_findings(subject: Subject, notes: Vec<Note>) -> Explanation {
    Explanation { notes, ..Explanation::new(subject, Judgement::default()) }
}

fn explain_pod(cx: Context, pod: &Arc<Pod>) -> Explanation {
    let mut explanation = diagnosed(cx, Kind::Pod, &pod.key);
    if pod.is_waiting() && !cx.cluster.is_one_namespace() {
        if let Some(why) = exceeded_by_pod(pod) {
            return Explanation { notes: vec![Note::Unjudged(why)], ..explanation };
        }
        let request = PodRequest { weighs_room: true, ..existing_request(cx, pod) };
        if let Some((finding, is_coming)) = (!explanation.is_stuck()).then(|| lack_of_node(cx, &request)).flatten() {
            explanation.judgement.findings.push(finding);
            explanation.notes.extend(is_coming.then_some(Note::AwaitsNode));
        }
        add_evidence(cx, &mut explanation, &alone_if_claim_holds_it(cx, request));
    }
    let awaits_volume =
        explanation.notes.iter().any(|note| matches!(note, Note::WaitsForProvisioner { .. } | Note::UnderWay));
    if pod.spec.gated {
        explanation.notes.push(Note::Gated);
        return explanation;
    }
    if !explanation.is_stuck() && !awaits_volume {
        explanation.notes.extend(other_trouble(cx, pod));
        explanation.notes.extend(untied_lack_of_space(cx, pod).map(Note::UntiedLackOfSpace));
    }
    if pod.phase == PodPhase::Running {
        let is_told = pod.spec.miswiring.as_ref().is_some_and(|it| it.unkept.is_some());
        explanation.notes.extend(never_mounted(pod).filter(|_| !is_told));
    }
    explanation.notes.extend(explanation.is_stuck().then(|| outdated_replica(cx, pod)).flatten());
    let says = if pod.phase == PodPhase::Rejected { Note::Kubelet } else { Note::Scheduler };
    explanation.notes.extend(pod.refusal().cloned().filter(|_| pod.is_waiting()).map(says));
    explanation
}

/// What Kubernetes shows of a pod in which volfit finds no fault.
fn other_trouble(cx: Context, pod: &Pod) -> Option<Note> {
    let evidence = cx.evidence();
    let (status, events) = (pod.status.as_ref().filter(|it| !it.is_settled)?, evidence.about_pod(pod).items);
    if let Some(deletion) = &status.deletion {
        return Some(evidence.overdue(deletion.due, SILENCE).map_or(Note::Leaving, Note::Overdue));
    }
    let after_mounting = events.iter().find(|it| it.reason == Event::FAILED_SANDBOX || it.reason == Event::PULLING);
    Some(match (&status.eviction, &status.failure, ephemeral_claim_refusal(cx, pod), after_mounting) {
        (Some(eviction), ..) => Note::Evicted(eviction.message.clone()),
        (_, Some(it), ..) => Note::ContainerFails { container: it.container.clone(), reason: it.reason.clone() },
        (_, _, Some(message), _) => Note::Refused(message.clone()),
        _ if pod.refusal().is_some() && cx.cluster.is_one_namespace() => Note::CauseOutOfSight,
        _ if pod.refusal().is_some() => Note::OtherCause,
        (.., Some(event)) if event.reason == Event::PULLING => Note::PullsImage,
        (.., Some(event)) => Note::SandboxFails(event.message.clone()),
        _ => evidence.overdue(status.changed, SILENCE).map_or(Note::Starting, Note::Overdue),
    })
}

/// What admission passes over: the room of a pod with no claim, and a node that a NodePool can make, which is `true`.
fn lack_of_node(cx: Context, request: &PodRequest) -> Option<(Finding, bool)> {
    let outcome = (!request.pod.spec.gated).then(|| claims_of(cx, request))?;
    let chain = FilterChain::new(cx, request, &outcome);
    let end = chain.dead_end()?;
    match at_dead_end(cx, request, &outcome, &chain, &end) {
        Some(finding) => finding.is_about_room().then_some((finding, false)),
        None => Some((turned_down(cx, request, &end).softened(Some(Caveat::Unproven)), true)),
    }
}

fn explain_claim(cx: Context, claim: &Arc<Claim>) -> Explanation {
    let mut explanation = diagnosed(cx, Kind::Claim, &claim.key);
    if claim.terminating {
        explanation.notes = Vec::from_iter((!explanation.is_stuck()).then_some(Note::Leaving));
    } else if claim.phase != ClaimPhase::Bound && cx.cluster.is_one_namespace() {
        if !explanation.is_stuck() {
            explanation.notes.extend(unbound_in_namespace(cx, claim));
        }
    } else if claim.phase != ClaimPhase::Bound {
        add_evidence(cx, &mut explanation, &alone_if_claim_holds_it(cx, PodRequest::probe(claim)));
        let waits = matches!(claim_state(cx, claim, &[]).binding, Binding::Delayed(_)) && !explanation.is_stuck();
        explanation.notes.extend(waits.then(|| Note::WaitsForPod(claim.key.name.clone())));
    }
    if !explanation.is_stuck() && !claim.terminating && cx.cluster.usage.of_claim(&claim.key).is_empty() {
        let waits = explanation.notes.iter().any(|it| matches!(it, Note::WaitsForPod(_)));
        explanation.notes.push(Note::Unused(claim.key.name.clone(), waits));
    }
    explanation
}

/// A claim that merely waits for its first pod shows none of these signs.
fn unbound_in_namespace(cx: Context, claim: &Claim) -> Vec<Note> {
    let (evidence, failures) = (cx.evidence(), [Event::FAILED_BINDING, Event::PROVISIONING_FAILED]);
    let failure = evidence.about_claim(claim).items.into_iter().find(|it| failures.contains(&it.reason.as_str()));
    let is_late = claim.provisioner.is_some() && evidence.overdue(claim.created, SILENCE).is_some();
    let is_stuck = failure.is_some() || is_late || claim.phase == ClaimPhase::Lost;
    is_stuck
        .then_some(Note::CauseOutOfSight)
        .into_iter()
        .chain(failure.map(|it| Note::VolumeController(it.message.clone())))
        .collect()
}

fn explain_refusal(cx: Context, workload: &Workload) -> Option<Explanation> {
    let message = workload_refusal(cx, workload)?;
    let mut explanation = diagnosed(cx, workload.kind, &workload.key);
    explanation.notes.extend((!explanation.is_stuck()).then(|| Note::Refused(message.clone())));
    Some(explanation)
}

fn explain_workload(cx: Context, workload: &Workload) -> Explanation {
    let subject = Subject::new(workload.kind, &workload.key);
    let pods = cx.cluster.pods_of(workload).filter(|pod| pod.is_alive()).count();
    let is_complete = pods > 0 && (pods >= workload.replicas as usize || workload.kind != Kind::StatefulSet);
    let stuck = explain_refusal(cx, workload).filter(Explanation::is_stuck).map(|it| (it, false));
    if let Some(worst) = worst(stuck.into_iter().chain(stuck_pods(cx, cx.cluster.pods_of(workload), pods > 0))) {
        return Explanation { subject, ..worst };
    }
    if is_complete || cx.cluster.is_one_namespace() {
        let unmounted = never_mounted(&workload.template).filter(|_| workload.miswiring.is_none());
        let notes = unmounted.into_iter().chain(behind_template(cx, workload)).collect();
        return without_findings(subject, notes);
    }
    let mut judgement = judge_workload(cx, workload);
    judgement.findings = judgement.findings.into_iter().map(|it| with_template_origin(cx, workload, it)).collect();
    let mut explanation = Explanation::new(subject, judgement);
    // No volume is near or far for a claim that cannot be made.
    if explanation.judgement.findings.iter().all(|it| it.reason() != VOLUME_REFUSED)
        && let Some(replicas) =
            replica_groups(cx, workload, TemplateOptions::default()).ok().and_then(|mut groups| groups.pop())
    {
        add_evidence(cx, &mut explanation, &replicas.request);
    }
    explanation
}

/// Each with whether its trouble is past.
fn stuck_pods<'a>(
    cx: Context<'a>,
    pods: impl Iterator<Item = &'a Arc<Pod>>,
    has_live_pod: bool,
) -> impl Iterator<Item = (Explanation, bool)> {
    let is_current = move |pod: &&Arc<Pod>| pod.status.is_some() && !(has_live_pod && is_long_replaced(cx, pod));
    let explained = pods.filter(is_current).take(PODS_OF_A_WORKLOAD).map(move |pod| {
        let mut explanation = explain_pod(cx, pod);
        explanation.notes.insert(0, Note::Pod(pod.key.name.clone()));
        (explanation, !pod.is_waiting())
    });
    explained.filter(|(it, _)| it.is_stuck())
}

fn worst(explanations: impl Iterator<Item = (Explanation, bool)>) -> Option<Explanation> {
    explanations.min_by_key(|(it, is_past)| (std::cmp::Reverse(it.verdict()), *is_past)).map(|(it, _)| it)
}

/// An operator's set-up Job has a name of its own, so pods are found through the claims as well.
fn explain_custom(cx: Context, resource: &CustomResource) -> Explanation {
    let (cluster, subject) = (cx.cluster, Subject::new(resource.kind, &resource.key));
    let workloads = || resource.sets().iter().map(|set| &set.workload);
    let numbered =
        workloads().flat_map(|it| it.claim_templates.iter().flat_map(|own| claims_from_template(cluster, it, own)));
    let named = resource.sets().iter().flat_map(|set| set.workload.shared_claims().iter().chain(&set.classes_only));
    let claims: Vec<&Arc<Claim>> =
        numbered.map(|(_, claim)| claim).chain(named.filter_map(|it| cluster.claims.get(&it.key))).collect();
    let users = claims.iter().flat_map(|claim| cluster.usage.of_claim(&claim.key));
    let pods: Vec<&Arc<Pod>> = workloads().flat_map(|it| cluster.pods_of(it)).chain(users).collect();
    let of_claims = claims.iter().take(PODS_OF_A_WORKLOAD).map(|claim| (explain_claim(cx, claim), false));
    let of_workloads =
        workloads().filter_map(|it| explain_refusal(cx, cluster.workload(it.kind, &it.key)?)).map(|it| (it, false));
    let of_pods = stuck_pods(cx, pods.iter().copied(), pods.iter().any(|pod| pod.is_alive()));
    let running = pods.iter().filter(|pod| pod.is_placed()).map(|pod| &pod.key).collect::<BTreeSet<_>>().len();
    let is_complete = running >= workloads().filter(|it| !it.idle).map(|it| it.replicas as usize).sum();
    match (worst(of_pods.chain(of_workloads.chain(of_claims).filter(|(it, _)| it.is_stuck()))), &resource.sets) {
        (Some(worst), _) => Explanation { subject, ..worst },
        (None, Err(why)) => without_findings(subject, vec![Note::UnexpectedShape(why.clone())]),
        _ if is_complete || cluster.is_one_namespace() => {
            let used = pods.iter().flat_map(|it| it.claim_keys()).filter_map(|key| cluster.claims.get(&key));
            let for_one_node = used.filter(|it| resource.is_held_by_disks && !it.modes.has(AccessMode::ReadWriteMany));
            let claims = Vec::from_iter(BTreeSet::from_iter(for_one_node.map(|it| it.key.name.clone())));
            without_findings(subject, Vec::from_iter((!claims.is_empty()).then_some(Note::NotMigratable(claims))))
        }
        _ => Explanation::new(
            subject,
            judge_custom(cx, resource, TemplateOptions::default(), &mut QuotaLedger::default()).0,
        ),
    }
}

fn add_evidence(cx: Context, explanation: &mut Explanation, request: &PodRequest) {
    let outcome = claims_of(cx, request);
    let findings = &explanation.judgement.findings;
    let has_findings = findings.iter().any(|it| it.tells().is_none() && it.reason() != CLAIM_LISTED_TWICE);
    for (_, state) in outcome.claims.iter().filter(|(_, state)| state.volume().is_none()) {
        let claim = &state.claim;
        if has_findings
            && !matches!(state.binding, Binding::Provisioned(_) | Binding::Delayed(Delayed { example: None, .. }))
        {
            let nearest = closest_volumes(cx, claim, NEAREST_VOLUMES).into_iter().take(NEAREST_VOLUMES);
            explanation.volumes.extend(nearest.map(|(volume, misses)| (claim.clone(), volume, misses)));
        }
        let is_told = findings.iter().any(|it| it.claim().is_some_and(|it| it.key == claim.key));
        if let (Binding::Provisioned(class), false) = (&state.binding, is_told) {
            let (claim, provisioner) = (claim.key.name.clone(), class.driver().clone());
            explanation.notes.retain(|it| *it != Note::UnderWay);
            explanation.notes.push(Note::WaitsForProvisioner { claim, provisioner });
        }
    }
    if has_findings && (request.purpose != Purpose::Probe || outcome.claims.iter().any(|(_, it)| it.competes())) {
        explanation.narrowing = FilterChain::new(cx, request, &outcome).narrowing();
        let stuck =
            outcome.claims.iter().filter(|(_, it)| matches!(it.binding, Binding::Stuck)).flat_map(|(_, it)| &it.faults);
        if explanation.narrowing.last().is_some_and(|(_, left)| *left > 0) {
            explanation.narrowing.extend(stuck.take(1).map(|fault| (Rule::Served(NoClaimFault::new(fault)), 0)));
        }
    }
}
