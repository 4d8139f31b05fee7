//! An object waits for another, and is explained by that one's finding.

use std::sync::Arc;

use super::failing::Stalled;
use crate::{
    checks::driver::unhealthy::DRIVER_UNHEALTHY,
    finding::{About, Check, Clue, Finding, Nature, Reason, Renderer, Severity, SharedCause, Tells, Traits, Words},
    model::{Claim, Kind, Subject},
};

#[derive(Debug)]
pub(super) struct WaitsFor {
    pub waiter: Stalled,
    pub claim: Option<Arc<Claim>>,
    pub reason: Reason,
    pub cause: Finding,
}

impl Stalled {
    pub(super) fn behind(&self, cause: Finding) -> Finding {
        Finding::blocked(WaitsFor { waiter: self.clone(), claim: None, reason: cause.reason(), cause })
    }
}

impl Check for WaitsFor {
    fn traits(&self) -> Traits<'_> {
        Traits {
            reason: self.reason,
            nature: Nature::Symptom { severity: Severity::Error, tells: Tells::More },
            about: self.claim.as_ref().map_or(About::Object, About::Claim),
            ..self.cause.traits()
        }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        // A driver's fault would otherwise name the waiter again.
        let driver = Subject::new(Kind::Driver, &renderer.subject.key);
        let subject = if self.cause.reason() == DRIVER_UNHEALTHY { &driver } else { renderer.subject };
        let words = self.cause.check.words(Renderer { subject, ..renderer }, &self.cause);
        let lead = words.lead.as_ref().map_or(String::new(), |lead| format!(", and {lead}"));
        let restores_anew = self.claim.as_ref().filter(|_| words.remedy.contains("take a new snapshot"));
        let then = match restores_anew {
            Some(claim) if claim.terminating => {
                ". No new snapshot of a deleted claim can begin, so get the claim back first"
            }
            Some(_) => ". A claim's dataSource cannot be changed, so recreate the claim for the new one",
            None => "",
        };
        // What the cause says of a claim is about the source.
        let changes_claim = restores_anew.is_some_and(|claim| !claim.terminating);
        Words { field: None, changes_claim, remedy: words.remedy.clone() + then, ..words }
            .led_by(format!("{}{lead}", self.waiter.lead))
    }

    fn evidence(&self, renderer: Renderer) -> Vec<Clue> {
        std::iter::once(self.waiter.clue.clone()).chain(self.cause.check.evidence(renderer)).collect()
    }

    fn shared_cause(&self, renderer: Renderer) -> Option<SharedCause> {
        self.cause.check.shared_cause(renderer)
    }
}
