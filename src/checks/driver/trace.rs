//! From a finding about a driver's step to the part of the driver that is at fault.

use std::sync::Arc;

use super::{
    log::{line_about, line_beyond, logs_of},
    members::Members,
    need::{Need, Sign},
    node_plugin::looks_elsewhere,
    traced::Traced,
    unhealthy::Unhealthy,
};
use crate::{
    checks::{
        claim::provisioner_missing::PROVISIONER_NOT_FOUND,
        errors::FailedCall,
        node::{Rule, no_node_left::NoNodeLeft},
        symptom::{driver_unregistered::DriverUnregistered, mount_fails::MountFails},
    },
    engine::Context,
    finding::{Clue, ClueSource, Culprit, Finding, Step, Tells},
    model::{Claim, ClaimPhase, Kind, Name, Subject, Volume},
};

/// A sidecar that works has begun within this many seconds.
const SLOW: i64 = 15;

struct Lead<'a> {
    driver: &'a Name,
    step: Step,
    node: Option<&'a Name>,
    sign: Sign,
    /// The finding says only that something has not happened, so a fault of the driver takes its place.
    is_bare: bool,
}

/// What to tell in place of `finding`, which may still be within its normal time.
pub(crate) fn trace(cx: Context, subject: &Subject, finding: Finding) -> Vec<Finding> {
    let is_traceable = finding.facts::<Unhealthy>().is_none() && !cx.cluster.is_one_namespace() && finding.holds_now();
    let Some(Lead { driver, step, node, sign, is_bare }) = lead(cx, subject, &finding).filter(|_| is_traceable) else {
        return vec![finding];
    };
    let claim = finding.claim();
    let volume = match claim {
        Some(claim) => cx.cluster.volume_of(&claim.key),
        None => (subject.kind == Kind::Volume).then(|| cx.cluster.volumes.get(&subject.key)).flatten(),
    };
    let names = names_in_logs(cx, claim, volume);
    let about = Vec::from_iter(names.iter().map(String::as_str));
    let need = Need { driver, step, node, about: &about, sign };
    let members = Members::for_need(cx, need);
    let clues = chain(subject, claim, need);
    let misplaced = || {
        finding.facts::<MountFails>().filter(|it| it.misses_a_path())?;
        Some(Unhealthy::new(need, node, looks_elsewhere(cx, &members, need)?))
    };
    if let Some(unhealthy) = Unhealthy::find(cx, &members, need).or_else(misplaced) {
        let unhealthy = Finding::blocked(unhealthy.reached_by(claim, clues));
        return if is_bare { vec![unhealthy] } else { vec![unhealthy, finding] };
    }
    if finding.is_normal_at(cx.evidence().now) || finding.tells().is_none() {
        return vec![finding];
    }
    let known =
        if let Culprit::Driver { cause, .. } = finding.traits().culprit { cause.filter(|_| !is_bare) } else { None };
    let logs = logs_of(&members, need);
    let line = known.map_or_else(|| line_about(cx, &logs, need), |it| line_beyond(cx, &logs, need, it)).map(|line| {
        let call = FailedCall::new(step, &line.text, Some(driver), node).for_claim(cx.cluster, claim);
        let tells_more = is_bare || call.known_cause().is_some();
        (line, tells_more.then_some(call))
    });
    let traced =
        Traced { symptom: finding.clone(), clues, log: logs.into_iter().next(), line, is_known: known.is_some() };
    vec![finding.with_facts(traced)]
}

fn lead<'a>(cx: Context<'a>, subject: &Subject, finding: &'a Finding) -> Option<Lead<'a>> {
    let (traits, cluster) = (finding.traits(), cx.cluster);
    let pods_node = (subject.kind == Kind::Pod).then(|| cluster.pods.get(&subject.key)?.node.as_ref()).flatten();
    let absent = |driver, node, sign| Some(Lead { driver, step: Step::Mount, node, sign, is_bare: true });
    if let Some(DriverUnregistered { driver, .. }) = finding.facts() {
        return absent(driver, pods_node, Sign::Unregistered);
    }
    if let Some(NoNodeLeft { rule: Rule::Driver(rule), nodes, .. }) = finding.facts() {
        return absent(&rule.driver, pods_node.or(nodes.first.first().map(|it| &it.name)), Sign::Overdue);
    }
    let selected_node = finding.claim().and_then(|it| it.selected_node.as_ref());
    if traits.reason == PROVISIONER_NOT_FOUND {
        let driver = cluster.classes.named(finding.claim()?.class_name())?.driver();
        let node = selected_node.or_else(|| cluster.nodes.names().min());
        return Some(Lead { driver, step: Step::Provision, node, sign: Sign::Overdue, is_bare: true });
    }
    let Culprit::Driver { name: Some(driver), step, cause } = traits.culprit else { return None };
    let is_bare = cause == Some("silent")
        || finding.tells() == Some(Tells::Little)
        || cause.is_none() && traits.settles.is_some();
    let has_waited = traits.settles.is_some_and(|wait| cx.evidence().overdue(wait.since, SLOW).is_some());
    let sign = match is_bare {
        true if !finding.is_normal_at(cx.evidence().now) => Sign::Overdue,
        true if has_waited => Sign::Slow,
        _ => Sign::None,
    };
    let node = traits.node.or(selected_node.filter(|_| step == Step::Provision));
    Some(Lead { driver, step, node, sign, is_bare })
}

fn names_in_logs(cx: Context, claim: Option<&Arc<Claim>>, volume: Option<&Arc<Volume>>) -> Vec<String> {
    let of_claim = claim.into_iter().flat_map(|it| it.uid.iter().map(ToString::to_string).chain([it.key.to_string()]));
    let of_volume = volume.into_iter().flat_map(|it| {
        let attachments = cx.cluster.usage.attachments_of(&it.name).iter().map(|it| &it.name);
        attachments.chain([&it.name, &it.backend.handle]).map(Name::to_string)
    });
    of_claim.chain(of_volume).collect()
}

/// The links that are in the reader's own namespace.
fn chain(subject: &Subject, claim: Option<&Arc<Claim>>, Need { driver, step, .. }: Need) -> Vec<Clue> {
    let Some(claim) = claim else { return Vec::new() };
    let state = match step {
        _ if claim.phase != ClaimPhase::Bound => format!("is Pending, and {driver} is to make its volume"),
        Step::Resize | Step::Modify => format!("asks for a change that {driver} is to make"),
        _ => format!("is bound to a volume of {driver}"),
    };
    let pod = (subject.kind == Kind::Pod).then(|| {
        Clue::new(format!("Pod {}", subject.key), ClueSource::Status, format!("waits for claim \"{}\"", claim.key.name))
    });
    pod.into_iter()
        .chain([Clue::new(format!("PersistentVolumeClaim {}", claim.key), ClueSource::Status, state)])
        .collect()
}
