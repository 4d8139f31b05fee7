//! Turns findings, a mode and a request's circumstances into admit, warn or deny.

use std::{borrow::Cow, collections::BTreeSet};

use super::{
    codes::{Code, Treatment},
    exemptions::is_exempt,
    file::Policy,
    late_objects::{LateObjects, awaited_kinds},
    mode::Mode,
    overrides::override_for,
    request::{AdmissionRequest, Operation},
};
use crate::{
    cluster::{Cluster, Premise},
    engine::{Budget, Context},
    finding::{Caveat, Finding, Judgement, Reason},
    judge::{TemplateOptions, judge_at_admission, premises},
    model::{Access, Kind, Object},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Action {
    #[default]
    Admit,
    Warn,
    Deny,
}

impl Action {
    pub fn name(self) -> &'static str {
        match self {
            Self::Admit => "admit",
            Self::Warn => "warn",
            Self::Deny => "deny",
        }
    }
}

#[derive(Debug, Default)]
pub struct AdmissionDecision {
    pub action: Action,
    /// The findings that cause a denial come first.
    pub judgement: Judgement,
    /// For a denial, the objects in which a change could overturn it.
    pub premises: BTreeSet<Premise>,
    /// For a denial, the kinds that would turn it into a warning if the requester may create them.
    pub awaited_kinds: BTreeSet<Kind>,
}

impl Policy {
    /// A namespace's label can raise the mode, and lower it as far as the floor.
    pub fn mode_in(&self, cluster: &Cluster, namespace: &str) -> Mode {
        let label = cluster.namespaces.named(namespace).and_then(|namespace| namespace.mode.as_ref());
        let chosen = label.and_then(|label| <Mode as clap::ValueEnum>::from_str(label, true).ok());
        let mode = override_for(&self.overrides, cluster, namespace).and_then(|it| it.mode).unwrap_or(self.mode);
        chosen.map_or(mode, |chosen| chosen.max(self.mode_floor.min(mode)))
    }

    /// The policy with the namespace's override of `reasons` and `updates`, if it has one.
    pub fn in_namespace(&self, cluster: &Cluster, namespace: &str) -> Cow<'_, Self> {
        let Some(found) = override_for(&self.overrides, cluster, namespace) else { return Cow::Borrowed(self) };
        let mut policy = Self { updates: found.updates.unwrap_or(self.updates), ..self.clone() };
        policy.reasons.extend(&found.reasons);
        Cow::Owned(policy)
    }

    /// What `reasons` says of a reason code, or of one of `doctor`'s checks.
    pub fn treatment(&self, code: &'static str) -> Option<Treatment> {
        self.reasons.get(&Code(code)).copied()
    }

    /// Drops the findings that the policy ignores.
    pub fn heeded(&self, mut judgement: Judgement) -> Judgement {
        judgement.findings.retain(|finding| self.heeds(finding.reason()));
        judgement
    }

    pub(super) fn heeds(&self, reason: Reason) -> bool {
        self.treatment(reason.code()) != Some(Treatment::Ignore)
    }

    /// Whether a finding is enough to refuse an object that is not exempt. `by_verdict` is the answer if the policy
    /// says nothing of its reason.
    pub fn refuses(&self, reason: Reason, by_verdict: bool) -> bool {
        self.treatment(reason.code()).map_or(by_verdict, |treatment| treatment == Treatment::Deny)
    }

    pub fn admit(&self, cluster: &Cluster, object: &Object, request: &AdmissionRequest) -> AdmissionDecision {
        self.admit_by(Context::new(cluster, &self.settings), object, request)
    }

    /// `None` if it takes more than these steps.
    pub(crate) fn admit_within(
        &self,
        steps: usize,
        cluster: &Cluster,
        object: &Object,
        request: &AdmissionRequest,
    ) -> Option<AdmissionDecision> {
        let budget = Budget::of(steps);
        let decision = self.admit_by(Context::new(cluster, &self.settings).within(&budget), object, request);
        (!budget.is_spent()).then_some(decision)
    }

    fn admit_by(&self, cx: Context, object: &Object, request: &AdmissionRequest) -> AdmissionDecision {
        let policy = self.in_namespace(cx.cluster, &object.id().1.namespace);
        let options = TemplateOptions { rolls_out_over: request.operation.rolls_out_over(), ..Default::default() };
        let decision = policy.decide_on(cx, object, request, || judge_at_admission(cx, object, options));
        self.with_risks(cx, object, request, decision)
    }

    /// `judged` gives the object's findings, and is not called for a deletion, or where the mode is `off`.
    pub(super) fn decide_on(
        &self,
        cx: Context,
        object: &Object,
        request: &AdmissionRequest,
        judged: impl FnOnce() -> Judgement,
    ) -> AdmissionDecision {
        let cluster = cx.cluster;
        let mode = self.mode_in(cluster, &object.id().1.namespace);
        if mode == Mode::Off || matches!(request.operation, Operation::Delete | Operation::Discard { .. }) {
            return AdmissionDecision::default();
        }
        let mut judgement = self.heeded(judged());
        if judgement.findings.is_empty() || mode == Mode::Audit {
            return AdmissionDecision { judgement, ..AdmissionDecision::default() };
        }
        let denies = |finding: &Finding| {
            let is_awaited = self.honour_wait && finding.claim().is_some_and(|claim| claim.asks_to_wait);
            let may_be_cured = finding.node_cures() || request.is_dry_run && finding.storage_cures();
            self.refuses(finding.reason(), mode == Mode::Strict || finding.is_lasting()) && !is_awaited && !may_be_cured
        };
        let warning = |judgement| AdmissionDecision { action: Action::Warn, judgement, ..AdmissionDecision::default() };
        if mode == Mode::Warn || !judgement.findings.iter().any(denies) || is_exempt(self, cx, object, request) {
            return warning(judgement);
        }
        let rolls_out_over = request.operation.rolls_out_over();
        let lenient = TemplateOptions { rolls_out_over, lenient: true, ..Default::default() };
        let mut certain = match object {
            Object::Workload(_) | Object::Custom(_) => self.heeded(judge_at_admission(cx, object, lenient)),
            _ => judgement.clone(),
        };
        let allows_late = self.late_objects == LateObjects::Allow && mode != Mode::Strict;
        let awaited = |finding: &Finding| if allows_late { awaited_kinds(cluster, finding, request) } else { &[] };
        let may_arrive = |finding: &Finding| {
            let reviews = || request.access.iter().filter(|(kind, _)| awaited(finding).contains(kind));
            let is_reviewed = reviews().any(|(_, access)| *access == Access::Allowed);
            reviews().any(|(_, access)| *access != Access::Forbidden).then_some(Caveat::MayArrive { is_reviewed })
        };
        let is_final = |finding: &Finding| denies(finding) && may_arrive(finding).is_none();
        certain.findings.sort_by_key(|finding| !is_final(finding));
        let denying = &certain.findings[..certain.findings.partition_point(is_final)];
        if denying.is_empty() {
            if let Some(first) = judgement.findings.iter_mut().find(|it| denies(it) && may_arrive(it).is_some()) {
                first.caveat = may_arrive(first);
            }
            return warning(judgement);
        }
        let may_be_lifted = denying.iter().all(|finding| !awaited(finding).is_empty());
        AdmissionDecision {
            action: Action::Deny,
            premises: premises(cluster, object, denying),
            awaited_kinds: denying.iter().filter(|_| may_be_lifted).flat_map(awaited).copied().collect(),
            judgement: certain,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_budget_gives_the_whole_answer_or_none_and_always_the_same() {
        let parse = |kind, json: serde_json::Value| Object::parse(kind, &json.to_string()).unwrap();
        let spec = json!({"storageClassName": "", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": 1}});
        let mut cluster = Cluster::default();
        cluster.apply(parse(Kind::Node, json!({"metadata": {"name": "a"}})));
        for at in 0..50 {
            let labels = json!({"at": at.to_string()});
            cluster.apply(parse(
                Kind::Volume,
                json!({"metadata": {"name": format!("v{at}"), "labels": labels}, "spec": spec}),
            ));
        }
        let (policy, request) = (Policy::default(), AdmissionRequest::default());
        for (wanted, action) in [("49", Action::Admit), ("50", Action::Deny)] {
            let mut claim = json!({"metadata": {"name": "data"}, "spec": spec});
            claim["spec"]["selector"] = json!({"matchLabels": {"at": wanted}});
            let claim = parse(Kind::Claim, claim);
            let answers = Vec::from_iter(
                (0..2000).map(|steps| policy.admit_within(steps, &cluster, &claim, &request).map(|it| it.action)),
            );
            let enough = answers.iter().position(Option::is_some).unwrap();
            assert!(enough > 0 && answers[enough..].iter().all(|it| *it == Some(action)), "{answers:?}");
        }
    }
}
