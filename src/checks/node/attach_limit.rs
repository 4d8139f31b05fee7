//! The node has an attach slot for each disk that the pod brings.

#[cfg(test)]
use crate::scenes::*;

use std::borrow::Cow;

use foldhash::HashSet;

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    cluster::{NodeId, NodeSet},
    engine::{BindingOutcome, Context, PlannedPod, PodRequest, RoomFor, RuleInput, Test},
    finding::{About, Entry, Reason, Renderer, count},
    model::{Backend, Claim, Kind, Migration, Name, Plugin, Pod},
};

pub(crate) const ATTACH_LIMIT_REACHED: Reason = Reason(&Entry {
    code: "AttachLimitReached",
    meaning: "Every suitable node has used all of its attach slots for the driver.",
    example: "The only node in the volume's zone already has 25 disks.",
    fix: "Move pods with volumes off the node, or add a node.",
    #[cfg(test)]
    shown_by: || mounting(&all([&bound("other", disk("vol2")), &[driver_on("a", 1), running("old", "a", &["other"])]])),
});

#[derive(Clone, Debug)]
pub struct AttachLimit {
    pub driver: Name,
    /// How many disks the pod has, where that is more than any node takes, and the most that one does.
    pub excess: Option<(usize, u32)>,
}

impl NodeRule for AttachLimit {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        let (cx, request, planned) = (input.cx, input.request, input.planned);
        if request.pod.node.is_some() || request.stands_alone {
            return;
        }
        let mut wanted: Vec<_> = attachable_disks(cx, request, input.outcome, None).collect();
        wanted.retain(|(driver, _)| !input.nodes().with_driver(driver).is_empty());
        wanted.sort();
        wanted.dedup();
        for disks in wanted.chunk_by(|a, b| a.0 == b.0).map(<[_]>::to_vec) {
            let (driver, replaces_on) = (disks[0].0.clone(), input.replaces_on.clone());
            let rule =
                Self { excess: most_slots_below(cx, &driver, disks.len()).map(|most| (disks.len(), most)), driver };
            let roomy = input.remembered(RoomFor::Disks(disks.len()), |node_id| is_roomy(cx, node_id, disks.len()));
            let fits = move |node_id| {
                replaces_on.contains(node_id) || has_slots(cx, node_id, &with_planned(cx, &disks, planned, node_id))
            };
            let is_moot = roomy.is_some_and(|it| it.len() == input.nodes().all().len());
            add(rule, if is_moot { input.all_but(NodeSet::EMPTY) } else { Test::each(fits) });
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: ATTACH_LIMIT_REACHED,
            about: About::Object,
            blames: Blames::Fullness,
            is_about_room: false,
            strength: Strength::Transient,
            eviction_cures: self.excess.is_none(),
            storage_cures: false,
            new_node: if self.excess.is_some() { NewNode::MayPass } else { NewNode::Passes },
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: false,
            reads: &[
                Kind::Node,
                Kind::Claim,
                Kind::Volume,
                Kind::Class,
                Kind::Pod,
                Kind::Attachment,
                Kind::NodeDrivers,
            ],
        }
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        (Verb::Has, format!("no attach slot left for {}", self.driver))
    }

    fn quality(&self, _: Renderer) -> String {
        "with an attach slot".into()
    }

    fn remedy(&self, _: &Refusal) -> String {
        match self.excess {
            Some(_) => {
                "use fewer and larger claims, split them over several pods, or add a node that takes more disks".into()
            }
            None => "move a pod with volumes off the node, or add a node".into(),
        }
    }

    fn statement(&self, refusal: &Refusal) -> String {
        match self.excess {
            Some((wanted, most)) => {
                format!("it needs {} of {}, and no node takes more than {most}", count(wanted, "disk"), self.driver)
            }
            None => refusal.statement(self.predicate(refusal.renderer)),
        }
    }
}

/// The highest limit of any node with the driver, if every one is below `wanted`.
fn most_slots_below(cx: Context, driver: &Name, wanted: usize) -> Option<u32> {
    let nodes = cx.cluster.nodes.of(cx.cluster.nodes.with_driver(driver));
    let entries = nodes.filter_map(|node| cx.cluster.node_drivers.named(&node.name)).flat_map(|it| &it.drivers);
    let mut limits = entries.filter(|(name, _)| name == driver).map(|(_, limit)| *limit);
    limits.try_fold(0, |most, limit| limit.filter(|it| (*it as usize) < wanted).map(|it| it.max(most)))
}

/// From this version on, the scheduler also counts attachments that no pod on the node uses.
const COUNTS_ATTACHMENTS_SINCE: u32 = 32;

/// A disk that takes an attach slot: its driver, and a name that tells it from the driver's others.
type AttachableDisk = (Name, Name);

/// Replicas' own claims share a name until they are bound, so a planned pod's `turn` tells them apart.
fn attachable_disks<'a>(
    cx: Context<'a>,
    request: &'a PodRequest,
    outcome: &'a BindingOutcome,
    turn: Option<usize>,
) -> impl Iterator<Item = AttachableDisk> {
    let claims = outcome.claims.iter().filter_map(move |(at, state)| match (state.volume(), turn) {
        (Some(volume), _) => attachable(&volume.backend),
        (None, Some(turn)) if !request.is_shared(*at) => {
            attachable_claim(cx, &state.claim).map(|(driver, disk)| (driver, format!("{disk} {turn}").into()))
        }
        (None, _) => attachable_claim(cx, &state.claim),
    });
    claims.chain(attachable_inline(&request.pod).take(request.volumes().len()))
}

/// `disks`, and those of their driver that earlier pods of the request have brought to the node.
fn with_planned<'d>(
    cx: Context,
    disks: &'d [AttachableDisk],
    planned: &[PlannedPod],
    node_id: NodeId,
) -> Cow<'d, [AttachableDisk]> {
    let mut all = Cow::Borrowed(disks);
    for (turn, pod) in planned.iter().enumerate().filter(|(_, pod)| pod.node_id == node_id) {
        for disk in attachable_disks(cx, pod.request, &pod.outcome, Some(turn)) {
            if disk.0 == disks[0].0 && !all.contains(&disk) {
                all.to_mut().push(disk);
            }
        }
    }
    all
}

/// Whether it has that many slots, whatever the volumes of its pods turn out to be.
fn is_roomy(cx: Context, node_id: NodeId, disks: usize) -> bool {
    cx.cluster.room_for_disks(node_id).is_none_or(|room| {
        room.attach_slots.is_none_or(|limit| room.load.volume_references + disks as i64 <= limit.into())
    })
}

/// `disks` are all of one driver.
fn has_slots(cx: Context, node_id: NodeId, disks: &[AttachableDisk]) -> bool {
    if is_roomy(cx, node_id, disks.len()) {
        return true;
    }
    let Some((limit, by_pods, used)) = attach_slots(cx, node_id, &disks[0].0) else { return true };
    let new = disks.iter().filter(|(_, disk)| !by_pods.contains(disk)).count();
    new == 0 || used + new <= limit as usize
}

/// A driver's limit on a node, the disks that pods there use, and the number of slots in use.
pub(crate) fn attach_slots(cx: Context, node_id: NodeId, driver: &Name) -> Option<(u32, HashSet<Name>, usize)> {
    let cluster = cx.cluster;
    let node = cluster.nodes.at(node_id)?;
    let limit = cluster.node_drivers.named(&node.name)?.drivers.iter().find(|(name, _)| name == driver)?.1?;
    let in_use = cluster.usage.pods_with_volumes_on(&node.name).iter().flat_map(|pod| {
        let claims = pod.claim_keys().filter_map(move |key| attachable_claim(cx, cluster.claims.get(&key)?));
        claims.chain(attachable_inline(pod))
    });
    let by_pods: HashSet<Name> = in_use.filter(|(other, _)| other == driver).map(|(_, disk)| disk).collect();
    let counts_attachments = node.minor_version.is_none_or(|version| version >= COUNTS_ATTACHMENTS_SINCE);
    let attached =
        cluster.usage.attachments_on(&node.name).iter().filter(|it| counts_attachments && it.driver == *driver);
    let idle = (attached.filter_map(|attachment| cluster.volumes.named(&attachment.volume)))
        .filter(|volume| matches!(volume.backend.plugin, Plugin::Csi(_)) && !by_pods.contains(&volume.backend.handle));
    let used = by_pods.len() + idle.count();
    Some((limit, by_pods, used))
}

/// A claim without a volume counts under its class's provisioner.
fn attachable_claim(cx: Context, claim: &Claim) -> Option<AttachableDisk> {
    if let Some(volume) = claim.volume_name.as_ref().and_then(|name| cx.cluster.volumes.named(name)) {
        return attachable(&volume.backend);
    }
    let class = cx.cluster.classes.named(claim.class_name()).filter(|class| class.provisions())?;
    let counts = Migration::of(&class.provisioner).is_none_or(Migration::counts_against_limits);
    counts.then(|| (class.driver().clone(), format!("claim {}", claim.key).into()))
}

fn attachable(backend: &Backend) -> Option<AttachableDisk> {
    Some((backend.counted_driver()?.clone(), backend.handle.clone()))
}

fn attachable_inline(pod: &Pod) -> impl Iterator<Item = AttachableDisk> {
    pod.inline_disks()
        .filter(|disk| matches!(disk.backend.plugin, Plugin::Migrated(_)))
        .filter_map(|disk| attachable(&disk.backend))
}
