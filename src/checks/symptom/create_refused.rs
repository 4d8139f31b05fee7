//! The API server refuses a pod or a claim that a controller makes, so there is no stuck object to look at.

use super::event_text::between;
use crate::{
    checks::{
        change::{
            quota::{LIMIT_RANGE_VIOLATED, QUOTA_EXCEEDED},
            volume_refused::refused_for_volume,
        },
        registration::{Finder, Registration, StoredPod},
    },
    engine::Context,
    finding::{About, Check, Culprit, Finding, Nature, Renderer, Severity, Tells, Traits, Words},
    model::{Event, Kind, Name, Pod, Workload, one_line},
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
}

fn of_workload(cx: Context, workload: &Workload) -> Option<Finding> {
    let message = workload_refusal(cx, workload)?;
    by_limit(message).or_else(|| refused_for_volume(workload, message).filter(|_| workload.template.driver.is_none()))
}

fn of_pod(cx: Context, stored: &StoredPod) -> Vec<Finding> {
    Vec::from_iter(ephemeral_claim_refusal(cx, stored.pod).and_then(|message| by_limit(message)))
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
fn by_limit(message: &str) -> Option<Finding> {
    let (refused, why) = message.split_once("forbidden: ")?;
    let quota = between(why, "exceeded quota: ", ",").or_else(|| between(why, "failed quota: ", ":")).map(Name::from);
    let is_limit_range = [" usage per ", " limit to request ratio per "].iter().any(|it| why.contains(it));
    let is_claim = refused.contains("persistentvolumeclaims");
    (quota.is_some() || is_limit_range)
        .then(|| Finding::blocked(CreateRefused { quota, is_claim, message: why.into() }))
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
        let (subject, message) = (renderer.subject(), one_line(&self.message, 350));
        Words::new(
            format!("{subject} is missing a {what}, which the API server refuses because of {limit}: {message}"),
            remedy,
        )
    }
}
