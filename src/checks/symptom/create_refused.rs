//! The API server refuses a pod or a claim that a controller makes, so there is no stuck object to look at.

use super::event_text::between;
use crate::{
    checks::{
        advice::edit_origin::to_change_template,
        change::{
            quota::{LIMIT_RANGE_VIOLATED, QUOTA_EXCEEDED},
            volume_refused::refused_for_volume,
        },
        errors::as_said,
        registration::{Finder, Registration, StoredPod},
    },
    engine::Context,
    finding::{About, Check, Culprit, Finding, Nature, Renderer, Severity, Tells, Traits, Words},
    model::{Event, Kind, Name, Pod, Workload},
};

pub(super) const CHECK: Registration =
    Registration { codes: &[], finders: &[Finder::Workload(of_workload), Finder::Pod(of_pod)] };

/// A controller tries again within 1,000 s, and its Events are throttled. An older refusal has ended.
const ENDED_AFTER: i64 = 1800;

#[derive(Debug)]
struct CreateRefused {
    /// `None` for a LimitRange.
    quota: Option<Name>,
    is_claim: bool,
    message: Name,
    /// For a StatefulSet whose claim has the wrong size, how to change that.
    template_fix: Option<String>,
}

fn of_workload(cx: Context, workload: &Workload) -> Option<Finding> {
    let message = workload_refusal(cx, workload)?;
    by_limit(message, Some(workload))
        .or_else(|| refused_for_volume(workload, message).filter(|_| workload.template.driver.is_none()))
}

fn of_pod(cx: Context, stored: &StoredPod) -> Vec<Finding> {
    Vec::from_iter(ephemeral_claim_refusal(cx, stored.pod).and_then(|message| by_limit(message, None)))
}

/// What the API server last said to the workload's controller, if the pod that it wanted is still missing.
pub(crate) fn workload_refusal<'a>(cx: Context<'a>, workload: &'a Workload) -> Option<&'a Name> {
    if workload.replica_failure.is_some() {
        return workload.replica_failure.as_ref();
    }
    let events = cx.evidence().events(workload.kind, &workload.key, workload.uid.as_ref(), workload.created);
    let event = events.items.into_iter().find(|it| it.reason == Event::FAILED_CREATE)?;
    let is_missing = match (workload.missing_pods, workload.kind) {
        (Some(missing), _) => missing > 0,
        (None, Kind::CronJob) => true,
        (None, _) => {
            !workload.idle
                && cx.cluster.pods_of(workload).filter(|pod| pod.is_alive()).count() < workload.replicas as usize
        }
    };
    // Kubernetes: `recordPodEvent` and `recordClaimEvent` in pkg/controller/statefulset/stateful_pod_control.go.
    let named = between(&event.message, "Pod ", " in StatefulSet").map(|name| workload.key.sibling(name));
    let has_ended = named.is_some_and(|key| cx.cluster.pods.get(&key).is_some())
        || cx.evidence().overdue(event.last_seen, ENDED_AFTER).is_some();
    (is_missing && !has_ended).then_some(&event.message)
}

/// What the API server said of a pod's ephemeral claim, if that is still missing.
pub(crate) fn ephemeral_claim_refusal<'a>(cx: Context<'a>, pod: &Pod) -> Option<&'a Name> {
    pod.claim_keys().find(|key| pod.is_waiting() && cx.cluster.claims.get(key).is_none())?;
    cx.evidence().about_pod(pod).items.into_iter().find(|it| it.reason == Event::FAILED_BINDING).map(|it| &it.message)
}

/// Kubernetes: staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go, and
/// plugin/pkg/admission/limitranger/admission.go.
fn by_limit(message: &str, workload: Option<&Workload>) -> Option<Finding> {
    let (refused, why) = message.split_once("forbidden: ")?;
    let quota = between(why, "exceeded quota: ", ",").or_else(|| between(why, "failed quota: ", ":")).map(Name::from);
    let is_limit_range = [" usage per ", " limit to request ratio per "].iter().any(|it| why.contains(it));
    let is_claim = refused.contains("persistentvolumeclaims");
    let is_size = is_claim && (is_limit_range || why.contains("requests.storage"));
    let template_fix = workload.filter(|it| is_size && it.kind == Kind::StatefulSet).map(to_change_template);
    (quota.is_some() || is_limit_range)
        .then(|| Finding::blocked(CreateRefused { quota, is_claim, message: why.into(), template_fix }))
}

impl Check for CreateRefused {
    fn traits(&self) -> Traits<'_> {
        Traits {
            reason: if self.quota.is_some() { QUOTA_EXCEEDED } else { LIMIT_RANGE_VIOLATED },
            nature: Nature::Symptom { severity: Severity::Error, tells: Tells::TheEvent },
            about: About::Object,
            culprit: Culprit::Itself,
            node: None,
            settles: None,
        }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let what = if self.is_claim { "claim" } else { "pod" };
        let remedy = match self.quota {
            Some(_) if self.message.contains("must specify") => {
                "set the requests and limits that the quota counts".into()
            }
            Some(_) => format!(
                "ask for less, delete {what}s that are not needed, or have the quota raised; the controller can take 17 minutes to try again"
            ),
            None => format!("bring the {what}'s request within that range, or have the LimitRange changed"),
        };
        let limit = self.quota.as_ref().map_or("a LimitRange".into(), |name| format!("ResourceQuota \"{name}\""));
        let (subject, message) = (renderer.subject(), as_said(&self.message, 350));
        Words::new(
            format!("{subject} is missing a {what}, which the API server refuses because of {limit}: {message}"),
            remedy + &self.template_fix.as_ref().map_or(String::new(), |fix| format!(". {fix}")),
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::scenes::*;

    #[test]
    fn only_a_refused_size_is_changed_in_the_claim_template() {
        let refused = |what: &str, why: &str| {
            let set = stateful_set(1, &[claim("data", "fast", "9Gi")]);
            let message = format!("create Pod app-0 in StatefulSet app failed error: {what} is forbidden: {why}");
            explain(&[event(&set, "FailedCreate", &message, 1)], set)
        };
        let own = "persistentvolumeclaims \"data-app-0\"";
        refused(own, "maximum storage usage per PersistentVolumeClaim is 5Gi, but request is 9Gi")
            .blocked("LimitRangeViolated")
            .says("--cascade=orphan");
        refused(own, "exceeded quota: q, requested: requests.storage=9Gi").says("--cascade=orphan");
        refused(own, "exceeded quota: q, requested: persistentvolumeclaims=1")
            .blocked("QuotaExceeded")
            .never_says("orphan");
        refused("pods \"app-0\"", "maximum cpu usage per Container is 1, but limit is 2")
            .blocked("LimitRangeViolated")
            .never_says("orphan");
    }
}
