//! A driver reports a volume as abnormal: in the status of a claim or a pod, or in an Event.

use std::sync::Arc;

use super::{fault::Fault, unhealthy::VOLUME_UNHEALTHY};
use crate::{
    checks::registration::{Finder, Registration, StoredPod},
    cluster::Evidence,
    engine::Context,
    finding::{Finding, Severity, Words},
    model::{Claim, Event, Health, Kind, Name, Subject},
};

pub(crate) const CHECK: Registration =
    Registration { codes: &[], finders: &[Finder::Pod(of_pod), Finder::Claim(of_claim)] };

/// A monitor repeats its Event every few minutes, so one that is this many seconds old is about the past.
const REPEATED_WITHIN: i64 = 1800;
pub(crate) const LOOK_AT_STORAGE: &str = "check the volume in the storage system, and read the driver's log. Keep the claim: deleting it can destroy what is left of the data";

/// The pods and claims that such Events are about. `serve` has none at hand, and asks for none.
pub(crate) fn called_abnormal(cx: Context<'_>) -> impl Iterator<Item = Subject> {
    let events = cx.cluster.events.iter().filter(|it| it.reason == Event::VOLUME_ABNORMAL);
    events.filter_map(|it| {
        let kind = Kind::find("", &it.about_kind).filter(|kind| matches!(kind, Kind::Pod | Kind::Claim))?;
        Some(Subject::new(kind, &it.subject()))
    })
}

/// `events` are one object's, newest first.
fn abnormal<'e>(cx: Context, events: Vec<&'e Event>) -> Option<&'e Event> {
    let newest =
        events.into_iter().find(|it| it.reason == Event::VOLUME_ABNORMAL || it.reason == Event::VOLUME_NORMAL)?;
    (newest.reason == Event::VOLUME_ABNORMAL && cx.evidence().overdue(newest.last_seen, REPEATED_WITHIN).is_none())
        .then_some(newest)
}

pub(crate) fn health_words(what: &str, Health { status, reason, .. }: &Health) -> Words {
    let reason = if reason.is_empty() { String::new() } else { format!(" ({reason})") };
    let restore = if status == "Degraded" { "" } else { ". If the data is gone, restore a backup into a new claim" };
    Words::new(format!("the driver reports {what} as {status}{reason}"), format!("{LOOK_AT_STORAGE}{restore}"))
}

fn of_health(what: &str, claim: Option<&Arc<Claim>>, health: &Health) -> Option<Finding> {
    let fault = Fault::new(VOLUME_UNHEALTHY, claim, health_words(what, health));
    health.stops_use().then(|| Fault { quote: Some(health.message.clone()), ..fault }.found())
}

fn of_event(what: &str, claim: Option<&Arc<Claim>>, message: &Name) -> Finding {
    let words = Words::new(format!("the driver reports {what} as abnormal"), LOOK_AT_STORAGE);
    Fault { severity: Severity::Warning, quote: Some(message.clone()), ..Fault::new(VOLUME_UNHEALTHY, claim, words) }
        .found()
}

fn of_claim(cx: Context, claim: &Arc<Claim>) -> Option<Finding> {
    let what = || format!("the volume of claim \"{}\"", claim.key.name);
    let told = || {
        abnormal(cx, Evidence::new(cx.cluster, None).about_claim(claim).items)
            .map(|it| of_event(&what(), Some(claim), &it.message))
    };
    let own = claim.health.as_ref().and_then(|it| of_health(&what(), Some(claim), it));
    own.or_else(told).filter(|_| !claim.terminating)
}

fn of_pod(cx: Context, &StoredPod { pod, .. }: &StoredPod) -> Vec<Finding> {
    if !pod.is_placed() || pod.terminating {
        return Vec::new();
    }
    let named = |name: &str| {
        let volume = pod.spec.volumes.iter().find(|it| it.name == name);
        let claim = volume.and_then(|it| cx.cluster.claims.get(&pod.claim_key(it)?));
        (claim.map_or(format!("volume \"{name}\""), |it| format!("the volume of claim \"{}\"", it.key.name)), claim)
    };
    let own = pod.status.iter().flat_map(|it| &it.interior).flat_map(|it| &it.health).find_map(|(name, health)| {
        let (what, claim) = named(name);
        of_health(&what, claim, health)
    });
    // Kubernetes: `calcAndStoreStats` in pkg/kubelet/server/stats/volume_stat_calculator.go writes "Volume NAME: text".
    let told = || {
        let event = abnormal(cx, Evidence::new(cx.cluster, None).about_pod(pod).items)?;
        let name = event.message.strip_prefix("Volume ").and_then(|it| it.split_once(':')).map(|(name, _)| name);
        let (what, claim) = name.map_or(("one of its volumes".into(), None), named);
        Some(of_event(&what, claim, &event.message))
    };
    let of_claims = || pod.claim_keys().find_map(|key| of_claim(cx, cx.cluster.claims.get(&key)?));
    Vec::from_iter(own.or_else(told).or_else(of_claims))
}
