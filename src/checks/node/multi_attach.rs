//! A disk for one node at a time keeps the pod on the node that has it.

#[cfg(test)]
use crate::scenes::*;

use std::sync::Arc;

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    checks::advice::{down_node::DownNode, held_disk::HeldDisk},
    engine::{Context, Disk, DiskUse, Liveness, PodRequest, Purpose, RuleInput, Test, needs_attaching},
    finding::{Command, Culprit, Entry, HANDOVER, Reason, Renderer, Wait, Words},
    model::{Attachment, Kind, Name, Pod, PodPhase, Time},
};

pub(crate) const VOLUME_ATTACHED_ELSEWHERE: Reason = Reason(&Entry {
    code: "VolumeAttachedElsewhere",
    meaning: "A disk for one node at a time is attached to another node.",
    example: "A rolling update places the new pod away from the old one, which still has the disk.",
    fix: "Stop the other pod first, as the Recreate strategy does, or run both on one node.",
    #[cfg(test)]
    shown_by: || mounting(&[running("old", "b", &["data"]), attachment("vol", "b", "attached: true")]),
});

#[derive(Clone, Debug)]
pub struct NoMultiAttach {
    pub disk: Disk,
    pub node: Name,
    pub holder: Option<Arc<Pod>>,
    attachment: Option<Arc<Attachment>>,
    pub liveness: Liveness,
    examined: Option<Arc<Examined>>,
}

#[derive(Debug)]
struct Examined {
    node: DownNode,
    held: Option<HeldDisk>,
    /// Since when the pod has waited for a holder that is letting go.
    handover: Option<Time>,
}

impl NodeRule for NoMultiAttach {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        for rule in input.disks.iter().filter_map(|used| held_elsewhere(input.cx, input.request, used)) {
            let only = input.nodes().set_of([&rule.node]);
            add(rule, Test::In(only));
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: VOLUME_ATTACHED_ELSEWHERE,
            about: self.disk.about(),
            blames: Blames::This(
                if self.liveness == Liveness::Up { Culprit::Itself } else { Culprit::Node(&self.node) },
                Some(&self.node),
            ),
            is_about_room: false,
            strength: Strength::Transient,
            eviction_cures: false,
            storage_cures: false,
            new_node: NewNode::Fails,
            stock_scheduler: StockScheduler::Ignores,
            checked_at_bind: true,
            reads: &[Kind::Node, Kind::Claim, Kind::Volume, Kind::Class, Kind::Pod, Kind::Attachment, Kind::Driver],
        }
    }

    fn examine(&mut self, cx: Context, request: &PodRequest) {
        let since = request.pod.status.as_ref().map_or(Time::UNKNOWN, |it| it.changed);
        let held = self.attachment.as_ref().map(|it| HeldDisk::of(cx, it, since));
        let let_go = match &self.holder {
            Some(holder) => holder.status.as_ref().and_then(|it| it.deletion.as_ref()).map(|it| it.due),
            None => self.attachment.as_ref().map(|it| it.changed),
        };
        let is_smooth = !self.liveness.is_failing() && held.as_ref().is_none_or(|it| it.failure.is_none());
        let handover = let_go.filter(|_| is_smooth).map(|time| time.max(since));
        let node = DownNode::of(cx.cluster, &self.node, self.holder.as_deref());
        self.examined = Some(Examined { node, held, handover }.into());
    }

    fn settles(&self) -> Option<Wait> {
        Some(Wait { since: self.examined.as_ref()?.handover?, seconds: HANDOVER })
    }

    fn predicate(&self, renderer: Renderer) -> (Verb, String) {
        (Verb::Cannot, format!("attach {}, which is in use elsewhere", self.disk.words(renderer)))
    }

    fn quality(&self, renderer: Renderer) -> String {
        format!("holding {}", self.disk.words(renderer))
    }

    fn remedy(&self, refusal: &Refusal) -> String {
        self.advice(refusal.renderer).remedy
    }

    fn commands(&self, refusal: &Refusal) -> Vec<Command> {
        self.advice(refusal.renderer).commands
    }

    fn detail(&self, &Refusal { renderer, .. }: &Refusal) -> Option<String> {
        let state = self.examined.as_ref().filter(|_| self.liveness != Liveness::Up);
        let state = state.map_or(String::new(), |it| format!(", which {},", it.node.state()));
        let holder = match &self.holder {
            Some(holder) => format!("for {}", renderer.other("pod", &holder.key)),
            None => "through a VolumeAttachment that no pod needs".into(),
        };
        let error = self.held().map_or(String::new(), |it| it.error(renderer));
        Some(format!("{}{state} holds it {holder}{error}", renderer.node(&self.node)))
    }
}

fn held_elsewhere(cx: Context, request: &PodRequest, used: &DiskUse) -> Option<NoMultiAttach> {
    if used.spans_nodes || !needs_attaching(cx, used.backend) {
        return None;
    }
    let is_placing = request.purpose == Purpose::Place;
    let attachment_on = |node: &Name| used.attachments.iter().find(|it| it.attached && it.node == *node);
    let placed = || used.users.iter().filter(|user| user.is_placed());
    let holders = placed().filter(|user| !(request.stands_for(user) || is_placing && user.terminating));
    // Of several would-be holders, the others are hanging too.
    let has_it = |user: &Pod| (user.node.as_ref().and_then(attachment_on).is_some(), user.phase == PodPhase::Running);
    let holder = holders.max_by_key(|user| has_it(user));
    let is_ours = |node: &Name| placed().any(|user| user.node.as_ref() == Some(node) && request.stands_for(user));
    let left_behind =
        || used.attachments.iter().find(|it| it.attached && !is_placing && !is_ours(&it.node)).map(|it| &it.node);
    let node = holder.and_then(|holder| holder.node.as_ref()).or_else(left_behind)?;
    if request.pod.node.as_ref().and_then(attachment_on).is_some() {
        return None;
    }
    Some(NoMultiAttach {
        disk: used.disk.clone(),
        node: node.clone(),
        holder: holder.cloned(),
        attachment: attachment_on(node).cloned(),
        liveness: Liveness::of(cx.cluster, node),
        examined: None,
    })
}

impl NoMultiAttach {
    fn held(&self) -> Option<&HeldDisk> {
        self.examined.as_ref()?.held.as_ref()
    }

    fn advice(&self, renderer: Renderer) -> Words {
        match (&self.holder, self.held(), self.examined.as_ref().filter(|_| self.liveness.is_failing())) {
            (None, Some(held), _) => held.advice(renderer),
            (_, _, Some(examined)) => examined.node.advice(renderer),
            (Some(holder), ..) if self.liveness == Liveness::Up && !holder.terminating => {
                Words::advice("stop the other pod first, or run both on one node")
            }
            _ => Words::advice("wait for that pod to go, and the disk follows"),
        }
    }
}
