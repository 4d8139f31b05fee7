//! No other pod uses a ReadWriteOncePod claim, and none on the node uses the same inline disk.

#[cfg(test)]
use crate::scenes::*;

use std::sync::Arc;

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    engine::{Disk, DiskUse, Purpose, RuleInput, Test},
    finding::{Entry, HANDOVER, Reason, Renderer, Wait},
    model::{AccessMode, Kind, Pod, PodPhase, Source},
};

pub(crate) const VOLUME_IN_USE: Reason = Reason(&Entry {
    code: "VolumeInUse",
    meaning: "Another pod uses a ReadWriteOncePod claim, or the same inline disk.",
    example: "A second replica shares a ReadWriteOncePod claim.",
    fix: "Stop the other pod, or give each pod its own claim.",
    #[cfg(test)]
    shown_by: || {
        let sole = bound("data", disk("vol").spec("accessModes: [ReadWriteOncePod]"));
        mounting(&all([&sole, &[running("old", "a", &["data"])]]))
    },
});

#[derive(Clone, Debug)]
pub struct ExclusiveUse {
    pub disk: Disk,
    pub holder: Arc<Pod>,
}

impl NodeRule for ExclusiveUse {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        let request = input.request;
        if request.purpose == Purpose::Probe {
            return;
        }
        let is_rival = |user: &Pod| user.is_placed() && !request.stands_for(user);
        let claims = input.claims().map(|state| &state.claim);
        // Once the pod has been placed, only its own kubelet objects, and only to a pod that has the claim mounted.
        let is_in_the_way =
            |user: &Pod| !request.pod.scheduled || user.node == request.pod.node && user.phase == PodPhase::Running;
        for claim in claims.filter(|claim| claim.modes.has(AccessMode::ReadWriteOncePod)) {
            let users = input.cx.cluster.usage.of_claim(&claim.key);
            let stored = users.iter().find(|user| is_rival(user) && is_in_the_way(user)).cloned();
            let planned = || input.planned.iter().find(|pod| pod.shared_claim(&claim.key).is_some());
            if let Some(holder) = stored.or_else(|| planned().map(|pod| Arc::new(pod.request.pod.clone()))) {
                add(Self { disk: Disk::Planned(claim.clone()), holder }, Test::no_node());
            }
        }
        for volume in request.volumes().iter().filter(|_| request.pod.node.is_none()) {
            let (Source::Inline(inline), Some(used)) = (&volume.source, DiskUse::inline(input.cx, volume)) else {
                continue;
            };
            let clashes = |user: &&Arc<Pod>| is_rival(user) && user.inline_disks().any(|it| it.clashes_with(inline));
            if let Some(holder) = used.users.iter().find(clashes).cloned() {
                let busy =
                    input.nodes().set_of(used.users.iter().filter(clashes).filter_map(|user| user.node.as_ref()));
                add(Self { disk: used.disk, holder }, input.all_but(&busy));
            }
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: VOLUME_IN_USE,
            about: self.disk.about(),
            blames: Blames::Request,
            is_about_room: false,
            strength: Strength::Transient,
            eviction_cures: true,
            storage_cures: false,
            new_node: NewNode::NoHelp,
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: false,
            reads: &[Kind::Claim, Kind::Pod],
        }
    }

    fn settles(&self) -> Option<Wait> {
        Some(Wait { since: self.holder.status.as_ref()?.deletion.as_ref()?.due, seconds: HANDOVER })
    }

    fn predicate(&self, renderer: Renderer) -> (Verb, String) {
        let (disk, holder) = (self.disk.words(renderer), renderer.other("pod", &self.holder.key));
        (Verb::Cannot, format!("use {disk} while {holder} does"))
    }

    fn quality(&self, renderer: Renderer) -> String {
        format!("free to use {}", self.disk.words(renderer))
    }

    fn remedy(&self, _: &Refusal) -> String {
        "stop the other pod first".into()
    }

    fn statement(&self, refusal: &Refusal) -> String {
        let renderer = refusal.renderer;
        if self.disk.claim().is_none() {
            return refusal.statement(self.predicate(renderer));
        }
        let (disk, holder) = (self.disk.words(renderer), renderer.other("pod", &self.holder.key));
        format!("{disk} is ReadWriteOncePod, and {holder} is using it")
    }
}
