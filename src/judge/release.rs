//! Judges a set of manifests as one release.

use std::{borrow::Cow, sync::Arc};

use foldhash::{HashMap, HashSet};

use super::{
    mutation::allowing_for_mutation,
    pod::{completion::completed_pod, fixes::with_fixes, judgement::existing_pod},
    risks::risks_in_release,
    updates::judge_update,
    workload::{
        custom::judge_custom,
        in_turn::place_in_turn,
        judgement::judge_with_demands,
        plan::Plan,
        replicas::{ReplicaGroup, TemplateOptions, replica_groups},
        supply::{Demand, shortages, volume_demands},
    },
};
use crate::{
    checks::{
        change::{immutable::IMMUTABLE_CHANGE, quota::QuotaLedger, volume_refused::bad_mount},
        claim::volume_out_of_reach::out_of_reach,
    },
    cluster::Cluster,
    engine::{Context, PodRequest, Purpose, Settings, exceeded_by_pod},
    finding::{Caveat, Finding, Judgement},
    model::{
        Class, Delivery, Key, Kind, Object, Operation, Pod, PodPhase, Rollout, Snapshot, Subject, Uid, Update, Workload,
    },
};

pub struct Judged {
    pub subject: Subject,
    pub judgement: Judgement,
    pub operation: Operation,
}

/// Adds `objects` to the cluster and judges them. `updates` and the result have one entry for each object. That is
/// `None` for an object that has no finding, and is of a kind that otherwise gets no verdict.
pub fn judge_release(
    cluster: &mut Cluster,
    settings: &Settings,
    objects: &[Object],
    updates: &[Update],
) -> Vec<Option<Judged>> {
    let objects = &merged(objects, updates)[..];
    let is_applied = |update: &Update| !matches!(update.delivery, Delivery::Skip(_));
    let applied = || objects.iter().zip(updates).filter(|(_, update)| is_applied(update));
    // Claims go last, because the default class may be part of the release.
    let (claims, others): (Vec<_>, Vec<_>) = applied().partition(|(object, _)| matches!(object, Object::Claim(_)));
    others.into_iter().chain(claims).for_each(|(object, _)| install(cluster, object));

    let mut fates: Vec<_> = objects.iter().zip(updates).map(|(it, update)| judge_update(cluster, it, update)).collect();
    // A ReplicaSet is read only for its selector.
    let is_kept = |object: &Object, operation| operation != Operation::Skip && object.id().0 != Kind::ReplicaSet;
    let (mut kept, mut refusals) = (Vec::new(), Vec::new());
    for (object, (operation, refusal)) in objects.iter().zip(&mut fates).filter(|(it, fate)| is_kept(it, fate.0)) {
        refusals.push(match object {
            Object::Volume(volume) if *operation != Operation::Update => {
                out_of_reach(Context::new(cluster, settings), volume)
            }
            _ => refusal.take().or_else(|| bad_mount(cluster, object)),
        });
        kept.push(match object {
            // Its old pods go with it.
            Object::Workload(it) if *operation == Operation::Recreate && it.kind == Kind::Deployment => {
                Object::Workload(Workload { rollout: Rollout::Recreate, surges_first: false, ..it.clone() })
            }
            _ => object.clone(),
        });
    }
    let mut results = judge_installed(cluster, settings, &kept, refusals).into_iter();
    let operations: Vec<Operation> = fates.iter().map(|(operation, _)| *operation).collect();
    let risks = risks_in_release(Context::new(cluster, settings), objects, updates, &operations);
    let judged = objects.iter().zip(fates).zip(risks).map(|((object, (operation, refusal)), risks)| {
        let (kind, key) = object.id();
        let judgement = match is_kept(object, operation) {
            true => results.next().flatten().or_else(|| (!risks.is_empty()).then(Judgement::default))?,
            false if kind.is_judged() || refusal.is_some() => refusal.into_iter().collect(),
            false => return None,
        };
        // What the API server refuses changes nothing.
        let is_refused = judgement.findings.iter().any(|it| it.reason() == IMMUTABLE_CHANGE && it.is_lasting());
        let judgement = if is_refused { judgement } else { judgement.with(risks) };
        Some(Judged { subject: Subject { kind, key }, judgement, operation })
    });
    judged.collect()
}

/// With what the apply leaves in place of each stored workload.
fn merged<'a>(objects: &'a [Object], updates: &[Update]) -> Cow<'a, [Object]> {
    let mut merged = Cow::Borrowed(objects);
    for (at, update) in updates.iter().enumerate().filter(|(_, it)| it.is_merged) {
        let (kind, key) = objects[at].id();
        if let Ok(mut object) = Object::parse(kind, &update.manifest.to_string()) {
            object.default_namespace(&key.namespace);
            merged.to_mut()[at] = object;
        }
    }
    merged
}

/// `refusals` has what is already known against each object.
fn judge_installed(
    cluster: &Cluster,
    settings: &Settings,
    objects: &[Object],
    mut refusals: Vec<Option<Finding>>,
) -> Vec<Option<Judgement>> {
    let cx = Context::new(cluster, settings);

    let pods = objects.iter().filter_map(|object| match object {
        Object::Pod(pod) => Some((&pod.key, pod)),
        // A CronJob's first pod comes by itself.
        Object::Workload(it) if !it.idle || it.kind == Kind::CronJob => Some((&it.key, &it.template)),
        _ => None,
    });
    let scheduled: HashSet<Key> = pods
        .filter(|(_, pod)| pod.node.is_none())
        .flat_map(|(key, pod)| pod.spec.named_claims().map(|name| key.sibling(name)))
        .collect();

    let companions: Vec<Pod> = objects.iter().filter_map(|object| first_pod(cluster, object)).collect();
    let options =
        TemplateOptions { scheduled_claims: Some(&scheduled), companions: &companions, ..TemplateOptions::default() };

    let rollout = |object: &Object| if let Object::Workload(it) = object { replaced_revision(cx, it) } else { None };
    // The API server stores a release's own claims before any controller has made one.
    let mut claims_first: Vec<usize> = (0..objects.len()).collect();
    claims_first.sort_by_key(|at| !matches!(objects[*at], Object::Claim(_)));
    let mut ledger = QuotaLedger::default();
    for at in claims_first {
        let object = &objects[at];
        refusals[at] = refusals[at].take().or_else(|| ledger.charge(cluster, object, rollout(object).is_some()));
    }

    let mut results = Vec::new();
    let mut demands: Vec<(usize, Demand)> = Vec::new();
    for (at, (object, refusal)) in objects.iter().zip(refusals).enumerate() {
        let ((judgement, wanted), past_limit) = cx.noting_limits(|cx| match object {
            Object::Custom(resource) => judge_custom(cx, resource, options, &mut ledger),
            _ => in_release(cx, object, TemplateOptions { rolls_out_over: rollout(object), ..options }),
        });
        demands.extend(wanted.into_iter().map(|demand| (at, demand)));
        let has_verdict = object.id().0.is_judged() || refusal.is_some();
        let judgement = Judgement { past_limit, ..refusal.into_iter().chain(judgement.findings).collect() };
        results.push(has_verdict.then_some(judgement));
    }
    let competing = Vec::from_iter(demands.iter().map(|(at, _)| *at));
    let ((), past_limit) = cx.noting_limits(|cx| share_out(cx, objects, demands, &mut results));
    leave_unknown(&competing, past_limit, &mut results);
    place_together(cx, objects, options, &mut results);
    let allowed_for = |(object, result): (_, Option<Judgement>)| Some(allowing_for_mutation(cluster, object, result?));
    objects.iter().zip(results).map(allowed_for).collect()
}

/// A pod of an object that has none running yet, under the object's own name.
fn first_pod(cluster: &Cluster, object: &Object) -> Option<Pod> {
    match object {
        Object::Pod(pod) if cluster.pods.get(&pod.key).is_none() => Some(pod.clone()),
        Object::Workload(it) if !it.idle && !cluster.pods_of(it).any(|pod| pod.is_placed()) => {
            Some(Pod { key: it.key.clone(), ..it.template.clone() })
        }
        _ => None,
    }
}

/// The stored workload, if applying this one starts a rollout that is volfit's to judge.
fn replaced_revision<'a>(cx: Context<'a>, workload: &Workload) -> Option<&'a Workload> {
    let old = cx.cluster.workload(workload.kind, &workload.key)?;
    (workload.has_rollouts_to_judge() && workload.changes_template_of(old)).then_some(old)
}

fn install(cluster: &mut Cluster, object: &Object) {
    match object {
        // A stored claim cannot be edited, and keeps its volume.
        Object::Claim(claim) if cluster.claims.get(&claim.key).is_some_and(|old| !old.is_new() && !old.terminating) => {
        }
        Object::Claim(claim) => {
            cluster.apply(Object::Claim(claim.instantiate(claim.key.clone(), cluster.default_class())))
        }
        Object::Volume(volume) => {
            let mut volume = volume.clone();
            if let Some(old) = cluster.volumes.named(&volume.name)
                && volume.claim.as_ref().is_none_or(|new| old.claim.as_ref().is_some_and(|old| old.key == new.key))
            {
                (volume.claim, volume.released) = (old.claim.clone(), old.released);
            }
            cluster.apply(Object::Volume(volume));
        }
        // A stored snapshot keeps its status, which a manifest does not have.
        Object::Snapshot(it) if cluster.snapshots.get(&it.key).is_some_and(|old| !old.terminating) => {}
        Object::Snapshot(it) => cluster.apply(Object::Snapshot(Snapshot { is_new: true, ..it.clone() })),
        Object::Class(class) => {
            // A new class is newer than every stored one.
            let created = cluster.classes.named(&class.name).map_or_else(|| "9999".into(), |old| old.created.clone());
            cluster.apply(Object::Class(Class { created, ..class.clone() }));
        }
        Object::Pod(_) | Object::Workload(_) | Object::Custom(_) | Object::SnapshotRecord(_) => {}
        other => cluster.apply(other.clone()),
    }
}

fn unborn(pod: &Pod) -> Pod {
    Pod { uid: Some(Uid::UNBORN), phase: PodPhase::Pending, scheduled: false, ..pod.clone() }
}

fn new_pod(pod: Pod, TemplateOptions { scheduled_claims, companions, .. }: TemplateOptions) -> PodRequest {
    PodRequest { scheduled_claims, companions, ..PodRequest::new(pod, Purpose::Judge) }
}

fn in_release(cx: Context, object: &Object, options: TemplateOptions) -> (Judgement, Vec<Demand>) {
    let request = match object {
        Object::Workload(workload) => return judge_with_demands(cx, workload, options),
        Object::Claim(claim) => {
            PodRequest::probe(cx.cluster.claims.get(&claim.key).unwrap_or(&Arc::new(claim.clone())))
        }
        Object::Pod(pod) => match cx.cluster.pods.get(&pod.key) {
            Some(old) if old.is_alive() && !old.terminating => return (existing_pod(cx, old), Vec::new()),
            _ => match completed_pod(cx, &unborn(pod), true) {
                Ok(pod) => new_pod(pod, options),
                Err(finding) => return ([*finding].into_iter().collect(), Vec::new()),
            },
        },
        _ => return Default::default(),
    };
    let group = ReplicaGroup::new(request, 1);
    let request = &group.request;
    let mut judgement = with_fixes(cx, request, group.claims(cx).clone());
    let claim = request.claims.first();
    if claim.zip(options.scheduled_claims).is_some_and(|(claim, scheduled)| scheduled.contains(&claim.key)) {
        // Where the claim ends up is for its pod to decide, and its pod is judged too.
        judgement.findings.retain(|finding| !finding.is_chance());
    }
    if request.pod.spec.gated {
        judgement.findings.iter_mut().for_each(|finding| finding.soften(Caveat::Idle));
        return (judgement, Vec::new());
    }
    (judgement, volume_demands(cx, &group))
}

/// Lets the new pods of different objects, which each fit alone, compete for nodes.
fn place_together(cx: Context, objects: &[Object], options: TemplateOptions, results: &mut [Option<Judgement>]) {
    let fits = |at: usize| results[at].as_ref().is_some_and(|judgement| judgement.findings.is_empty());
    let plans = objects.iter().enumerate().filter(|(at, _)| fits(*at)).filter_map(|(at, object)| {
        let plan = match object {
            Object::Workload(workload) if exceeded_by_pod(&workload.template).is_some() => return None,
            Object::Pod(pod) if exceeded_by_pod(pod).is_some() => return None,
            Object::Workload(workload) if !workload.idle && !workload.template.spec.gated => {
                let rolls_out_over = replaced_revision(cx, workload);
                let groups = replica_groups(cx, workload, TemplateOptions { rolls_out_over, ..options }).ok()?;
                Plan::of_workload(cx, workload, &groups, rolls_out_over.map(|_| workload.rollout))
            }
            Object::Pod(pod) if !pod.spec.gated && cx.cluster.pods.get(&pod.key).is_none() => {
                Plan::of_pod(ReplicaGroup::new(new_pod(completed_pod(cx, &unborn(pod), true).ok()?, options), 1))
            }
            _ => return None,
        };
        (!plan.turns.is_empty()).then_some((at, plan))
    });
    let (owners, plans): (Vec<usize>, Vec<Plan>) = plans.unzip();
    let (crowded, past_limit) = cx.noting_limits(|cx| (plans.len() > 1).then(|| place_in_turn(cx, &plans))?);
    leave_unknown(&owners, past_limit, results);
    if let Some((at, finding)) = crowded
        && let Some(judgement) = &mut results[owners[at]]
    {
        judgement.findings.push(finding);
    }
}

/// For objects whose competition could not be followed to its end.
fn leave_unknown(owners: &[usize], past_limit: Option<&'static str>, results: &mut [Option<Judgement>]) {
    for at in owners {
        results[*at].iter_mut().for_each(|it| it.past_limit = it.past_limit.or(past_limit));
    }
}

/// Lets the release's claims compete, and tells every object that needs a claim which goes without.
fn share_out(cx: Context, objects: &[Object], mut demands: Vec<(usize, Demand)>, results: &mut [Option<Judgement>]) {
    // A claim's own demand is used only if no pod brings it, as a pod narrows where it can be.
    demands.sort_by_key(|(at, _)| matches!(objects[*at], Object::Claim(_)));
    let (owners, demands): (Vec<usize>, Vec<Demand>) = demands.into_iter().unzip();
    let short: HashMap<&Key, Finding> =
        shortages(cx, &demands).into_iter().map(|(at, it)| (&demands[at].claim.key, it)).collect();
    for (owner, demand) in owners.into_iter().zip(&demands) {
        if let (Some(finding), Some(judgement)) = (short.get(&demand.claim.key), &mut results[owner]) {
            *judgement = judgement.findings.drain(..).chain([finding.clone()]).collect();
        }
    }
}
