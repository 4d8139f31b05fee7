//! The findings about a stored object: the causes that follow from Kubernetes' rules, and then its symptoms.

use std::sync::Arc;

use crate::{
    checks::{
        advice::{edit_origin::with_edit_origin, keep_first::keeping_data_first},
        change::rollout_deadlock::{lacks_room_beside_old_pods, old_pod_keeps_disk},
        claim::{binding::claim_state, outcome::claims_of, provisioner_missing::PROVISIONER_NOT_FOUND},
        driver::{trace::trace, unhealthy::DRIVER_UNHEALTHY, unmount_fails::unmount_behind},
        errors::is_timeout,
        node::{Rule, no_node_left::NoNodeLeft},
        reason_named,
        registration::{Finder, StoredPod, UnboundClaim},
        snapshot::restore::{behind_source, is_followed},
        symptom::{
            failed_steps::{PodDisk, failed_steps},
            node_down::is_cut_off,
            provisioning_fails::PROVISIONING_FAILING,
            replica_claim_gone::replica_claim_gone,
            reported::reported,
        },
    },
    engine::{Binding, ClaimState, Context, Disk, exceeded_by_pod},
    finding::{Culprit, Finding, Judgement, Tells},
    judge::{deployment_in_its_own_way, existing_claim, existing_pod, existing_request},
    model::{Claim, ClaimPhase, Event, Kind, Pod, Source, Subject, Time, Volume},
};

/// A clone of a clone is followed so far. Claims can name each other in a ring.
const SOURCES_FOLLOWED: usize = 2;

#[derive(Default)]
pub struct Diagnosis {
    pub judgement: Judgement,
    /// It waits for a step that is within its normal time.
    pub is_under_way: bool,
}

/// `None` if there is no such object. A workload gets its own findings, and not those of its pods.
pub fn diagnose(cx: Context, subject @ Subject { kind, key }: &Subject) -> Option<Diagnosis> {
    let (causes, symptoms) = match kind {
        Kind::Pod => of_pod(cx, cx.cluster.pods.get(key)?),
        Kind::Claim => of_claim(cx, cx.cluster.claims.get(key)?, SOURCES_FOLLOWED),
        Kind::Snapshot => {
            let snapshot = cx.cluster.snapshots.get(key)?;
            let events = (cx.cluster.is_one_namespace() && !snapshot.is_at_rest())
                .then(|| cx.evidence().events(*kind, key, snapshot.uid.as_ref(), snapshot.created).items);
            let own = run(|finder| if let Finder::Snapshot(find) = finder { find(cx, snapshot) } else { None });
            let own = own.into_iter().map(|it| follow_source(cx, it, SOURCES_FOLLOWED)).collect();
            (told_by_serve(cx, &events.unwrap_or_default(), snapshot.created), own)
        }
        Kind::SnapshotContent => {
            let content = cx.cluster.snapshot_contents.get(key)?;
            let own = run(|finder| if let Finder::SnapshotContent(find) = finder { find(cx, content) } else { None });
            (Vec::new(), own)
        }
        Kind::Volume => {
            let volume = cx.cluster.volumes.get(key)?;
            (Vec::new(), run(|finder| if let Finder::Volume(find) = finder { find(cx, volume) } else { None }))
        }
        kind => {
            let workload = cx.evidence().workload(*kind, key)?;
            (Vec::new(), run(|finder| if let Finder::Workload(find) = finder { find(cx, workload) } else { None }))
        }
    };
    Some(weigh(cx, subject, causes, symptoms))
}

fn weigh(cx: Context, subject: &Subject, causes: Vec<Finding>, symptoms: Vec<Finding>) -> Diagnosis {
    let is_normal = |finding: &Finding| finding.is_normal_at(cx.evidence().now);
    let is_under_way = causes.iter().chain(&symptoms).any(is_normal);
    let (normal, symptoms): (Vec<Finding>, Vec<Finding>) = symptoms.into_iter().partition(is_normal);
    let causes = causes.into_iter().filter(|it| !is_normal(it)).collect();
    // A step that is within its normal time will not end if its driver is down.
    let traced = rank(causes, symptoms)
        .chain(normal)
        .flat_map(|it| if is_followed(&it) { vec![it] } else { trace(cx, subject, it) });
    let mut findings: Vec<Finding> = Vec::new();
    for finding in traced.filter(|it| !is_normal(it)) {
        let is_told = |it: &Finding| it.reason() == DRIVER_UNHEALTHY && is_same_driver(it, &finding);
        if finding.reason() != DRIVER_UNHEALTHY || !findings.iter().any(is_told) {
            findings.push(finding);
        }
    }
    let advised = |it| keeping_data_first(cx, subject, with_edit_origin(cx, subject, it));
    Diagnosis { judgement: findings.into_iter().map(advised).collect(), is_under_way }
}

fn is_same_driver(one: &Finding, other: &Finding) -> bool {
    let culprits = (one.traits().culprit, other.traits().culprit);
    matches!(culprits, (Culprit::Driver { name, .. }, Culprit::Driver { name: other, .. }) if name == other)
}

fn run<F: IntoIterator<Item = Finding>>(find: impl Fn(&Finder) -> F) -> Vec<Finding> {
    crate::checks::symptom::CHECKS.iter().flat_map(|check| check.finders).flat_map(find).collect()
}

fn of_claim(cx: Context, claim: &Arc<Claim>, depth: usize) -> (Vec<Finding>, Vec<Finding>) {
    let mut symptoms = run(|finder| if let Finder::Claim(find) = finder { find(cx, claim) } else { None });
    if claim.terminating || claim.phase == ClaimPhase::Bound && cx.cluster.is_one_namespace() {
        return (Vec::new(), symptoms);
    }
    symptoms.extend(of_unbound_claim(cx, claim));
    match cx.cluster.is_one_namespace() {
        true => (told_by_serve(cx, &cx.evidence().about_claim(claim).items, claim.created), symptoms),
        false => {
            (existing_claim(cx, claim).findings.into_iter().map(|it| follow_source(cx, it, depth)).collect(), symptoms)
        }
    }
}

fn follow_source(cx: Context, finding: Finding, depth: usize) -> Finding {
    let of_source = |source: &Arc<Claim>| {
        let (causes, symptoms) = of_claim(cx, source, depth - 1);
        weigh(cx, &Subject::new(Kind::Claim, &source.key), causes, symptoms).judgement.findings.into_iter().next()
    };
    (depth > 0).then(|| behind_source(cx, &finding, of_source)).flatten().unwrap_or(finding)
}

fn of_unbound_claim(cx: Context, claim: &Arc<Claim>) -> Vec<Finding> {
    let state = (!cx.cluster.is_one_namespace()).then(|| claim_state(cx, claim, &[]));
    let unbound = match &state {
        None => claim.provisioner.as_ref().map(|provisioner| UnboundClaim { claim, provisioner, is_due: false }),
        Some(state @ ClaimState { claim, binding, faults }) => {
            // A provisioner that gives up on a node takes `selected-node` away, so a claim that waits for a pod can be failing.
            let is_wanted =
                !matches!(binding, Binding::Delayed(_)) || !cx.cluster.usage.of_claim(&claim.key).is_empty();
            let class = cx
                .cluster
                .classes
                .named(claim.class_name())
                .filter(|it| it.provisions() && state.volume().is_none() && is_wanted);
            let is_due = matches!(binding, Binding::Provisioned(_)) && faults.is_empty();
            class.map(|class| UnboundClaim { claim, provisioner: class.driver(), is_due })
        }
    };
    run(|finder| if let Finder::UnboundClaim(find) = finder { find(cx, unbound.as_ref()?) } else { None })
}

fn of_pod(cx: Context, pod: &Arc<Pod>) -> (Vec<Finding>, Vec<Finding>) {
    let is_going_on =
        pod.is_alive() && !pod.terminating && !is_cut_off(cx.cluster, pod) && exceeded_by_pod(pod).is_none();
    let claims: Vec<&Arc<Claim>> =
        pod.claim_keys().take_while(|_| is_going_on).filter_map(|key| cx.cluster.claims.get(&key)).collect();
    let disks = if is_going_on && pod.node.is_some() { disks_of(cx, pod) } else { Vec::new() };
    let stored =
        StoredPod { pod, failures: if is_going_on { failed_steps(cx, pod, &disks) } else { Vec::new() }, disks };
    let unbound = claims.into_iter().filter(|it| it.phase != ClaimPhase::Bound && !it.terminating);
    let mut symptoms: Vec<Finding> = unbound.flat_map(|claim| of_unbound_claim(cx, claim)).collect();
    symptoms.extend(run(|finder| if let Finder::Pod(find) = finder { find(cx, &stored) } else { Vec::new() }));
    if !cx.cluster.is_one_namespace() {
        return (existing_pod(cx, pod).findings.into_iter().map(|it| deeper_cause(cx, pod, it)).collect(), symptoms);
    }
    let status = pod.status.as_ref().filter(|_| pod.is_waiting() || pod.terminating);
    let mut causes =
        status.map_or_else(Vec::new, |it| told_by_serve(cx, &cx.evidence().about_pod(pod).items, it.changed));
    if is_going_on && pod.node.is_none() {
        causes.extend(claims_of(cx, &existing_request(cx, pod)).unusable);
    }
    (causes, symptoms)
}

/// A reader of one namespace sees no node, volume or class, so a cause that needs them comes from `serve`'s Event.
fn told_by_serve(cx: Context, events: &[&Event], changed: Time) -> Vec<Finding> {
    Vec::from_iter(reported(cx, events, changed, |code| reason_named(code).ok()))
}

fn disks_of(cx: Context, pod: &Pod) -> Vec<PodDisk> {
    let volumes = pod.spec.volumes.iter().filter(|it| it.is_used());
    let disks = volumes.filter_map(|volume| {
        let (disk, attached_as) = match &volume.source {
            Source::Inline(it) => {
                (Disk::Inline { volume: volume.name.clone(), backend: it.backend.clone() }, &it.backend.handle)
            }
            _ => {
                let claim = cx.cluster.claims.get(&pod.claim_key(volume)?)?;
                let name = claim.volume_name.as_ref()?;
                let known = cx.cluster.volumes.named(name).cloned();
                (Disk::Volume(claim.clone(), known.unwrap_or_else(|| Volume::known_by_name(name).into())), name)
            }
        };
        let attachment =
            cx.cluster.usage.attachments_of(attached_as).iter().find(|it| Some(&it.node) == pod.node.as_ref());
        Some(PodDisk { disk, attachment: attachment.cloned() })
    });
    disks.collect()
}

/// What lies behind a finding, given whose pod this is.
fn deeper_cause(cx: Context, pod: &Pod, finding: Finding) -> Finding {
    let finding = follow_source(cx, finding, SOURCES_FOLLOWED);
    let stop = finding.is_about_room().then(|| deployment_in_its_own_way(cx, pod)).flatten();
    match stop {
        Some(stop) => lacks_room_beside_old_pods(stop, finding),
        None => unmount_behind(cx, pod, &finding)
            .or_else(|| old_pod_keeps_disk(cx, pod, &finding))
            .or_else(|| replica_claim_gone(cx, pod, &finding))
            .unwrap_or(finding),
    }
}

fn rank(mut causes: Vec<Finding>, symptoms: Vec<Finding>) -> impl Iterator<Item = Finding> {
    let (vague, specific): (Vec<Finding>, Vec<Finding>) =
        symptoms.into_iter().partition(|it| it.tells() == Some(Tells::Little));
    let same_claim =
        |a: &Finding, b: &Finding| a.claim().is_some_and(|it| b.claim().is_some_and(|other| it.key == other.key));
    causes.retain(|cause| {
        // A provisioner that reports an error is installed, and an error says more than the timeout that followed it.
        let is_weak = cause.reason() == PROVISIONER_NOT_FOUND
            || cause
                .facts::<NoNodeLeft>()
                .is_some_and(|it| matches!(&it.rule, Rule::Attaches(it) if is_timeout(&it.call.error)));
        // What is worked out here has its commands, and is newer than `serve`'s Event.
        let is_outdone = |symptom: &Finding| {
            is_weak && same_claim(cause, symptom) || cause.tells().is_some() && cause.reason() == symptom.reason()
        };
        !specific.iter().any(is_outdone)
    });
    // A provisioner's own words are worth having beside the cause. Other symptoms of the same claim only echo it.
    let is_echo = |symptom: &Finding| {
        symptom.reason() != PROVISIONING_FAILING && causes.iter().any(|cause| same_claim(cause, symptom))
    };
    let mut told: Vec<Finding> = specific.into_iter().filter(|symptom| !is_echo(symptom)).collect();
    if causes.is_empty() && told.is_empty() {
        told.extend(vague.into_iter().take(1));
    }
    causes.into_iter().chain(told)
}
