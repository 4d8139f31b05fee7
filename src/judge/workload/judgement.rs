//! Judges a workload by the pods that it will make.

use std::hash::Hash;

use foldhash::HashSet;

use super::{
    replicas::{ReplicaGroup, TemplateOptions, replica_groups},
    rollout::{disk_deadlock, may_part, placement_fault},
    supply::{Demand, shortage_on_one_node, shortages, volume_demands},
};
use crate::{
    checks::{
        change::{shared_claim::shared_claim, volume_refused::invalid_claim},
        claim::too_few_volumes::TooFewVolumes,
    },
    engine::{Binding, ClaimState, Context, exceeded_by_pod, wants},
    finding::{Caveat, Edit, Finding, Judgement},
    judge::pod::fixes::with_fixes,
    model::{Kind, Workload},
};

pub(crate) fn judge_workload(cx: Context, workload: &Workload) -> Judgement {
    judge_with_demands(cx, workload, TemplateOptions::default()).0
}

/// Also returns what its claims ask of the free volumes.
pub(crate) fn judge_with_demands(
    cx: Context,
    workload: &Workload,
    options: TemplateOptions,
) -> (Judgement, Vec<Demand>) {
    if let Some(why) = exceeded_by_pod(&workload.template) {
        cx.pass_limit(why);
        return Default::default();
    }
    let (mut findings, mut demands) = (Vec::new(), Vec::new());
    match replica_groups(cx, workload, options) {
        Err(finding) => findings.push(*finding),
        Ok(groups) if let Some(finding) = refused_claim(workload, &groups) => findings.push(finding),
        Ok(groups) => {
            let (mut last_start, mut judged) = (0, HashSet::default());
            for replicas in &groups {
                let has_room = findings.len() < 8 || !findings.iter().any(Finding::is_lasting) && findings.len() < 32;
                if has_room && unbound_wants(cx, replicas).is_none_or(|wants| judged.insert(wants)) {
                    findings.extend(with_fixes(cx, &replicas.request, replicas.claims(cx).clone()).findings);
                }
                last_start = demands.len();
                demands.extend(volume_demands(cx, replicas));
            }
            findings.extend(groups.first().and_then(|first| {
                let (request, outcome) = (&first.request, first.claims(cx));
                shared_claim(cx, request, outcome, || may_part(cx, request, outcome))
            }));
            if !findings.iter().any(Finding::is_lasting)
                && groups.iter().map(|replicas| replicas.count).sum::<u32>() > 1
            {
                findings
                    .extend(groups.last().and_then(|last| replica_shortage(cx, workload, last, &demands, last_start)));
            }
            let old = options.rolls_out_over;
            findings.extend(groups.first().zip(old).and_then(|(group, old)| disk_deadlock(cx, workload, group, old)));
            if findings.iter().all(Finding::is_chance) {
                let is_new = |fault: &Finding| findings.iter().all(|it| it.reason() != fault.reason());
                findings.extend(placement_fault(cx, workload, &groups, old).filter(is_new));
            }
        }
    }
    let is_idle = workload.idle || workload.template.spec.gated;
    if is_idle {
        demands.clear();
    }
    // A running workload's old pods hand their ephemeral volumes back in ways that cannot be foreseen.
    let is_running = workload.kind != Kind::StatefulSet && cx.cluster.pods_of(workload).any(|pod| pod.is_placed());
    // In a release, such claims use volumes up without being denied for the lack of one.
    demands.iter_mut().for_each(|it| it.optional |= is_running || matches!(workload.kind, Kind::Job | Kind::DaemonSet));
    let findings = findings.into_iter().map(|finding| {
        let is_unproven = is_running && finding.storage_cures() && finding.claim().is_none_or(|claim| claim.is_new());
        finding.softened(is_idle.then_some(Caveat::Idle)).softened(is_unproven.then_some(Caveat::Unproven))
    });
    (findings.collect(), demands)
}

/// An operator may fill in what its resource leaves out.
fn refused_claim(workload: &Workload, groups: &[ReplicaGroup]) -> Option<Finding> {
    let mut unmade = groups.iter().filter(|_| workload.operator.is_none()).flat_map(|it| &it.request.claims);
    unmade.find_map(|claim| invalid_claim(workload, claim))
}

/// Equal for replicas that get the same findings, as their claims all wait for a node and want the same.
fn unbound_wants(cx: Context, replicas: &ReplicaGroup) -> Option<Vec<impl Eq + Hash + use<>>> {
    let outcome = replicas.claims(cx);
    let wanted = outcome.claims.iter().map(|(_, ClaimState { claim, binding, faults })| {
        let is_plain = matches!(binding, Binding::Delayed(_))
            && faults.is_empty()
            && cx.cluster.volumes_naming(&claim.key).is_empty();
        (is_plain && claim.data_source.is_none()).then(|| (wants(claim), claim.is_new()))
    });
    outcome.unusable.is_empty().then(|| wanted.collect())?
}

/// The demands from `last_start` on are those of the `last` group, which is where replicas are taken away.
fn replica_shortage(
    cx: Context,
    workload: &Workload,
    last: &ReplicaGroup,
    demands: &[Demand],
    last_start: usize,
) -> Option<Finding> {
    let shortage = |last: &ReplicaGroup, demands: &[Demand]| {
        let in_all = shortages(cx, demands).into_iter().next().map(|(_, finding)| finding);
        in_all.or_else(|| shortage_on_one_node(cx, last, &demands[last_start..]))
    };
    let mut finding = shortage(last, demands)?;
    // Claims can starve each other with volumes to spare, and then no number is missing.
    if let Some(&TooFewVolumes { wanted, available, .. }) = finding.facts()
        && workload.kind != Kind::DaemonSet
        && let Some(missing) = wanted.checked_sub(available).filter(|it| (1..last.count.into()).contains(it))
    {
        let mut reduced = last.clone();
        reduced.count -= missing as u32;
        if shortage(&reduced, &[&demands[..last_start], &volume_demands(cx, &reduced)].concat()).is_none() {
            finding.edit = vec![Edit::Replicas(u64::from(workload.replicas).saturating_sub(missing))];
        }
    }
    // A Job's pods can also take turns.
    Some(finding.softened(matches!(workload.kind, Kind::Job | Kind::DaemonSet).then_some(Caveat::Unproven)))
}
