//! The provisioner reports an error in making a claim's volume.

use std::sync::Arc;

use super::event_text::{between, is_routine, most_telling};
use crate::{
    checks::{
        errors::FailedCall,
        registration::{Finder, Registration, UnboundClaim},
        snapshot::restore::only_echoes_source,
    },
    engine::Context,
    finding::{About, Check, Entry, Finding, Nature, Reason, Renderer, Severity, Step, Traits, Words},
    model::{Claim, Event, Name},
};

#[cfg(test)]
use crate::scenes::*;

pub(super) const CHECK: Registration =
    Registration { codes: &[PROVISIONING_FAILING], finders: &[Finder::UnboundClaim(find)] };

pub(crate) const PROVISIONING_FAILING: Reason = Reason(&Entry {
    code: "ProvisioningFailing",
    meaning: "The provisioner reports an error in making the claim's volume.",
    example: "The cloud account has reached its limit on disks.",
    fix: "Follow the finding's fix, which is for that error. For an error that volfit does not know, read the provisioner's log.",
    #[cfg(test)]
    shown_by: || explain(&[immediate(), event(&unbound(), "ProvisioningFailed", "no disks left", 1)], unbound()),
});

#[derive(Debug)]
struct ProvisioningFails {
    claim: Arc<Claim>,
    call: FailedCall,
}

fn find(cx: Context, &UnboundClaim { claim, provisioner, .. }: &UnboundClaim) -> Option<Finding> {
    let events = cx.evidence().about_claim(claim).items;
    let failure = most_telling(events.into_iter().filter(|it| {
        it.reason == Event::PROVISIONING_FAILED && !is_routine(&it.message) && !only_echoes_source(cx, claim, it)
    }))?;
    // OpenEBS chooses a node by itself for a claim that has none, and says which it tried.
    let node = between(&failure.message, "volume, nodes [", "]").and_then(|it| it.split(' ').next()).map(Name::from);
    let call = FailedCall::new(Step::Provision, &failure.message, Some(provisioner), node.as_ref())
        .for_claim(cx.cluster, Some(claim));
    Some(Finding::blocked(ProvisioningFails { claim: claim.clone(), call }))
}

impl Check for ProvisioningFails {
    fn traits(&self) -> Traits<'_> {
        Traits {
            reason: PROVISIONING_FAILING,
            nature: Nature::Symptom { severity: Severity::Error, tells: self.call.tells() },
            about: About::Claim(&self.claim),
            culprit: self.call.culprit(),
            node: self.call.node.as_ref(),
            settles: None,
        }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let driver = self.call.driver.as_deref().unwrap_or("its provisioner");
        self.call
            .words(renderer)
            .led_by(format!("{driver} fails to make a volume for claim \"{}\"", self.claim.key.name))
    }
}

#[cfg(test)]
mod tests {
    use crate::scenes::*;

    const TOO_SMALL: &str = "rpc error: code = OutOfRange desc = E1234";
    const NO_SELECTORS: &str = "claim Selector is not supported";
    const NO_ACCESS: &str = "rpc error: code = PermissionDenied desc = E1234";

    #[test]
    fn a_fix_that_changes_the_claim_says_once_that_it_must_be_recreated() {
        let answer = |error| {
            explain(&[immediate(), event(&unbound(), "ProvisioningFailed", error, 1)], unbound())
                .blocked("ProvisioningFailing")
        };
        answer(TOO_SMALL).says("request a size").says("cannot be edited, so to change it, recreate it");
        answer(NO_SELECTORS).says("recreate the claim without it").never_says("cannot be edited");
        answer(NO_ACCESS).never_says("recreate");
    }

    #[test]
    fn a_clone_is_not_to_be_recreated_for_a_fault_of_its_source() {
        let clone = unbound().meta("name: copy").spec("dataSource: {kind: PersistentVolumeClaim, name: data}");
        let csi = class("slow", DRIVER).with("volumeBindingMode: Immediate");
        let failure = event(&unbound(), "ProvisioningFailed", TOO_SMALL, 1);
        explain(&[node("a", ""), driver(), driver_on("a", 9), csi, unbound(), failure], clone)
            .says("is a clone of another claim")
            .says("request a size")
            .never_says("recreate");
    }

    #[test]
    fn a_replicas_claim_that_the_provisioner_rejects_is_changed_in_its_template() {
        let answers = |error| {
            let own = unbound().meta("name: data-app-0");
            let pod = pod("app-0", &["data-app-0"])
                .meta("ownerReferences: [{kind: StatefulSet, name: app, controller: true}]");
            let rest = [
                node("a", ""),
                immediate(),
                stateful_set(1, &[unbound()]),
                event(&own, "ProvisioningFailed", error, 1),
            ];
            [explain(&all([&rest, std::slice::from_ref(&own)]), pod.clone()), explain(&all([&rest, &[pod]]), own)]
                .map(|it| it.blocked("ProvisioningFailing"))
        };
        for answer in [TOO_SMALL, NO_SELECTORS].into_iter().flat_map(answers) {
            answer.says("StatefulSet \"app\" makes a deleted claim again as it is");
        }
        for answer in answers(NO_ACCESS) {
            answer.never_says("StatefulSet");
        }
    }
}
