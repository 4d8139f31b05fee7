//! `doctor`'s findings as the policy has them, with what `enforce` would deny were it applied again as a new object.

use super::{
    codes::Treatment, decision::Action, file::Policy, mode::Mode, request::AdmissionRequest, senders::shows_operator,
};
use crate::{
    checks::{cluster::would_be_denied::would_be_denied, is_doctors_own},
    cluster::Cluster,
    engine::Context,
    finding::{Finding, Severity},
    judge::{allowing_for_mutation, reapplied_objects},
    model::Subject,
};

impl Policy {
    pub fn would_deny(&self, cluster: &Cluster) -> Vec<(Subject, Finding)> {
        let (cx, enforcing) = (Context::new(cluster, &self.settings), self.clone().with_mode(Some(Mode::Enforce)));
        let by_people = reapplied_objects(cx).filter(|(object, _)| !shows_operator(&self.workloads, object));
        let denied = by_people.filter_map(|(object, judgement)| {
            let (kind, key) = object.id();
            let policy = enforcing.in_namespace(cluster, &key.namespace);
            let decision = policy.decide_on(cx, &object, &AdmissionRequest::default(), || {
                allowing_for_mutation(cluster, &object, judgement)
            });
            let denial = decision.judgement.findings.first().filter(|_| decision.action == Action::Deny)?;
            let subject = Subject { kind, key };
            Some((subject.clone(), would_be_denied(&subject, denial)))
        });
        denied.collect()
    }

    /// `None` if the policy ignores it. `deny` and `warn` set the severity of doctor's own checks; for another code,
    /// they are about admission.
    pub fn severity(&self, finding: &Finding) -> Option<Severity> {
        match (self.treatment(finding.reason().code()), is_doctors_own(finding.reason())) {
            (Some(Treatment::Ignore), _) => None,
            (Some(Treatment::Deny), true) => Some(Severity::Error),
            (Some(Treatment::Warn), true) => Some(Severity::Warning),
            _ => Some(finding.severity()),
        }
    }
}
