//! The driver is not failing to attach the disk to the node.

#[cfg(test)]
use crate::scenes::*;

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    checks::errors::FailedCall,
    engine::{Disk, RuleInput, Test},
    finding::{Entry, Reason, Renderer, Step},
    model::Kind,
};

pub(crate) const ATTACH_FAILING: Reason = Reason(&Entry {
    code: "AttachFailing",
    meaning: "The driver reports an error attaching the disk.",
    example: "The cloud refuses the device name, and the pod shows only a timeout.",
    fix: "Follow the finding's fix, which is for that error. For an error that volfit does not know, read the log of the driver's controller.",
    #[cfg(test)]
    shown_by: || {
        let failing = attachment("vol", "a", "attachError: {message: no such device}");
        explain(&with_disk(&[failing]), on_a().spec("nodeName: a"))
    },
});

#[derive(Clone, Debug)]
pub struct NoAttachError {
    pub disk: Disk,
    pub(crate) call: Box<FailedCall>,
}

impl NodeRule for NoAttachError {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        for used in &input.disks {
            for attachment in used.attachments.iter().filter(|it| !it.detaching) {
                let Some(error) = &attachment.attach_error else { continue };
                let call = FailedCall::of_attachment(Step::Attach, error, attachment)
                    .for_claim(input.cx.cluster, used.disk.claim());
                let failing_on = input.nodes().set_of([&attachment.node]);
                add(Self { disk: used.disk.clone(), call: call.into() }, input.all_but(&failing_on));
            }
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: ATTACH_FAILING,
            about: self.disk.about(),
            blames: Blames::This(self.call.culprit(), self.call.node.as_ref()),
            is_about_room: false,
            strength: Strength::Transient,
            eviction_cures: false,
            storage_cures: false,
            new_node: NewNode::MayPass,
            stock_scheduler: StockScheduler::Ignores,
            checked_at_bind: false,
            reads: &[Kind::Node, Kind::Claim, Kind::Volume, Kind::Attachment],
        }
    }

    fn predicate(&self, renderer: Renderer) -> (Verb, String) {
        (Verb::Is, format!("failing to attach {}", self.disk.words(renderer)))
    }

    fn quality(&self, renderer: Renderer) -> String {
        format!("able to attach {}", self.disk.words(renderer))
    }

    fn remedy(&self, refusal: &Refusal) -> String {
        self.call.words(refusal.renderer).remedy
    }

    fn detail(&self, refusal: &Refusal) -> Option<String> {
        Some(self.call.words(refusal.renderer).why)
    }
}
