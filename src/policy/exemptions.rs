//! What admission only ever warns about.

use super::{
    file::Policy,
    overrides::{WarnOrDeny, any_matches},
    request::{AdmissionRequest, Operation},
    senders::{is_controller_manager, is_from_operator},
};
use crate::{
    engine::Context,
    finding::Finding,
    judge::{has_bound_claim, judge_object},
    model::{Labels, Object, Workload},
};

const RESTORE_LABEL: &str = "velero.io/restore-name";

impl Policy {
    /// Whether the object that an update replaces can make it a denial in some namespace.
    pub(crate) fn may_deny_updates(&self) -> bool {
        self.updates == WarnOrDeny::Deny || self.overrides.iter().any(|it| it.updates == Some(WarnOrDeny::Deny))
    }

    pub fn exempts_namespace(&self, namespace: &str) -> bool {
        any_matches(&self.exempt.namespaces, namespace)
    }
}

pub(super) fn is_exempt(policy: &Policy, cx: Context, object: &Object, request: &AdmissionRequest) -> bool {
    let is_recreated =
        |workload: &Workload| matches!(request.operation, Operation::Create) && has_bound_claim(cx, workload);
    let (labels, is_managed, asks_to_wait): (&Labels, bool, bool) = match object {
        Object::Pod(pod) => (&pod.labels, pod.owner.is_some() || pod.mirror, pod.asks_to_wait),
        Object::Claim(claim) => (&claim.labels, claim.owner.is_some(), claim.asks_to_wait),
        Object::Workload(it) => {
            let templates_wait = it.template.asks_to_wait || it.claim_templates.iter().any(|claim| claim.asks_to_wait);
            (&it.labels, it.controller.is_some() || is_recreated(it), it.asks_to_wait || templates_wait)
        }
        Object::Custom(it) if policy.operators == WarnOrDeny::Deny => {
            (&it.labels, it.has_controller || it.sets().iter().any(|set| is_recreated(&set.workload)), it.asks_to_wait)
        }
        _ => return true,
    };
    let exempt = &policy.exempt;
    is_managed
        || is_controller_manager(request.user)
        || is_from_operator(&policy.workloads, object, request)
        || labels.get(RESTORE_LABEL).is_some()
        || policy.honour_wait && asks_to_wait
        || is_listed_as_exempt(policy, &object.id().1.namespace, request)
        || exempt.labels.iter().any(|selector| selector.0.matches(labels))
        || match request.operation {
            Operation::Create => false,
            Operation::Update { old } => {
                !old.as_ref().is_some_and(|old| may_deny_change(policy, cx, &old.object, object))
            }
            Operation::Scale { old } => !may_deny_change(policy, cx, old, object),
            Operation::Discard { .. } | Operation::Delete => true,
        }
}

pub(super) fn is_listed_as_exempt(policy: &Policy, namespace: &str, request: &AdmissionRequest) -> bool {
    policy.exempts_namespace(namespace)
        || any_matches(&policy.exempt.users, request.user)
        || request.groups.iter().any(|group| any_matches(&policy.exempt.groups, group))
}

/// Only where the policy asks for it, and never a scale-down or a change to what is stuck already.
fn may_deny_change(policy: &Policy, cx: Context, old: &Object, object: &Object) -> bool {
    let replicas = |object: &Object| match object {
        Object::Workload(it) => Some(u64::from(it.replicas)),
        Object::Custom(it) => Some(it.sets.as_ref().ok()?.iter().map(|set| u64::from(set.workload.replicas)).sum()),
        _ => None,
    };
    let has_stuck_pod = |it: &Workload| cx.cluster.pods_of(it).any(|pod| pod.is_waiting() && pod.refusal().is_some());
    policy.updates == WarnOrDeny::Deny
        && replicas(old).zip(replicas(object)).is_some_and(|(before, after)| after >= before)
        && !matches!(old, Object::Workload(it) if has_stuck_pod(it))
        && policy.heeded(judge_object(cx, old)).findings.iter().all(Finding::is_chance)
}
