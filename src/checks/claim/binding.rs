//! What the volume controller will do with one claim, before any pod is considered.

use std::sync::Arc;

use super::{
    no_volume::no_volume,
    provisioning::{explain_refusal, provisioning_fault},
    unusable::{Flaw, unusable},
    volume_mismatch::volume_mismatch,
    volume_missing::volume_missing,
};
use crate::{
    cluster::{Part, VolumeState},
    engine::{
        Binding, ClaimState, Context, Delayed, Miss, accepts_shape, exceeded_by_claim, fitting, is_recycling, misses,
        selected, served_elsewhere,
    },
    finding::{Caveat, Finding},
    model::{Claim, ClaimPhase, Class, Kind, Name, Volume},
};

/// How many tied volumes are looked at, and how many that differ are tried.
const TIES_SCANNED: usize = 256;
const TIES_KEPT: usize = 8;
/// What a claim costs, beside the volumes that it is compared with.
const CLAIM_STEPS: usize = 100;

type Outcome = (Binding, Vec<Finding>);

fn soon(volume: &Arc<Volume>) -> Outcome {
    (Binding::Soon { options: vec![volume.clone()], more: false }, Vec::new())
}

fn stuck(fault: Finding) -> Outcome {
    (Binding::Stuck, vec![fault])
}

/// `taken` names free volumes that other claims get first.
pub(crate) fn claim_state(cx: Context, claim: &Arc<Claim>, taken: &[Name]) -> ClaimState {
    if !cx.spend(CLAIM_STEPS + taken.len()) {
        return ClaimState { claim: claim.clone(), binding: Binding::Stuck, faults: Vec::new() };
    }
    let claim = with_late_default(cx, claim);
    let (binding, mut faults) = match &claim.volume_name {
        _ if claim.bind_completed || claim.phase == ClaimPhase::Lost => restored(cx, &claim),
        Some(name) => pre_bound(cx, &claim, name, taken),
        None if let Some(why) = exceeded_by_claim(&claim) => {
            cx.pass_limit(why);
            (Binding::Stuck, Vec::new())
        }
        None => {
            // Only a volume that the controller could bind takes a claim away from its provisioner.
            let own = || {
                let waits = cx.cluster.classes.named(claim.class_name()).is_some_and(|it| it.waits);
                vec![Part::VolumesFor { claim: claim.key.clone(), class: (!waits).then(|| claim.class_name().into()) }]
            };
            let is_with_provisioner = |(binding, faults): &Outcome| {
                claim.provisioner.is_some() && faults.is_empty() && matches!(binding, Binding::Provisioned(_))
            };
            cx.cluster.lookout.settling_for(own, || unbound(cx, &claim, taken), is_with_provisioner)
        }
    };
    if !faults.is_empty() {
        let caveat = cx.settings.awaits_restore(&claim).then_some(Caveat::Restore).or_else(|| on_host(cx));
        faults = faults.into_iter().map(|fault| fault.softened(caveat.clone())).collect();
    }
    ClaimState { claim, binding, faults }
}

/// A control plane with no nodes, no classes and no volumes is not where claims are served.
fn on_host(cx: Context) -> Option<Caveat> {
    let is_bare = [Kind::Class, Kind::Node, Kind::Volume].into_iter().all(|kind| cx.cluster.count(kind) == 0);
    served_elsewhere(cx).or(is_bare.then_some(Caveat::ServedElsewhere))
}

/// A stored claim without a class gets the default as soon as there is one, unless a volume matches first.
fn with_late_default(cx: Context, claim: &Arc<Claim>) -> Arc<Claim> {
    let is_open = claim.class.is_none() && claim.volume_name.is_none() && exceeded_by_claim(claim).is_none();
    match is_open.then(|| cx.cluster.default_class()).flatten() {
        Some(class) if controller_choice(cx, claim, false, &[]).is_none() => {
            Arc::new(Claim { class: Some(class.clone()), ..Claim::clone(claim) })
        }
        _ => claim.clone(),
    }
}

/// A claim that says it is bound skips every check but ownership.
fn restored(cx: Context, claim: &Arc<Claim>) -> Outcome {
    let volume = claim.volume_name.as_ref().and_then(|name| cx.cluster.volumes.named(name));
    let is_ours = |volume: &&Arc<Volume>| match &volume.claim {
        None => true,
        Some(held) if held.uid.is_some() && held.uid == claim.uid => true,
        // For a stored claim, a reference without a UID is one that the view has yet to see completed.
        Some(_) => volume.is_for(claim) && !claim.is_new() && claim.phase != ClaimPhase::Lost,
    };
    match volume.filter(is_ours) {
        Some(volume) => (Binding::Bound(volume.clone()), Vec::new()),
        None if volume.is_none() && claim.volume_name.is_some() && claim.phase != ClaimPhase::Lost => {
            stuck(volume_missing(cx, claim))
        }
        None => stuck(unusable(cx, claim, Flaw::Lost)),
    }
}

fn pre_bound(cx: Context, claim: &Arc<Claim>, name: &Name, taken: &[Name]) -> Outcome {
    let Some(volume) = cx.cluster.volumes.named(name) else {
        return stuck(volume_missing(cx, claim));
    };
    let mut misses = misses(claim, volume);
    if volume.is_for(claim) || misses.is_empty() && !taken.contains(name) {
        return soon(volume);
    }
    if misses.is_empty() {
        misses.push(Miss::Taken);
    }
    let comes_free = misses.len() == 1 && is_recycling(cx, volume);
    let fault = volume_mismatch(cx, claim, volume, misses, 1);
    stuck(fault.softened(comes_free.then_some(Caveat::Recycling)))
}

fn unbound(cx: Context, claim: &Arc<Claim>, taken: &[Name]) -> Outcome {
    let class = cx.cluster.classes.named(claim.class_name());
    let waits = class.is_some_and(|class| class.waits);
    if let Some(binding) = controller_choice(cx, claim, waits, taken) {
        return (binding, Vec::new());
    }
    if let Some(fault) = made_unfit(cx, claim) {
        return stuck(fault);
    }
    match (class, &claim.selected_node) {
        (Some(class), Some(node)) if waits => on_selected_node(cx, claim, class, node),
        (Some(class), None) if waits => delayed(cx, claim, class, taken),
        (Some(class), _) if class.provisions() => match provisioning_fault(cx, claim, class) {
            Some(refusal) if refusal.is_lasting() => (Binding::Stuck, explain_refusal(cx, claim, refusal)),
            refusal => (Binding::Provisioned(class.clone()), Vec::from_iter(refusal)),
        },
        _ => stuck(no_volume(cx, claim, taken)),
    }
}

/// A provisioner that has made a claim's volume makes no other, even if that one cannot bind.
fn made_unfit(cx: Context, claim: &Arc<Claim>) -> Option<Finding> {
    claim.provisioner.as_ref()?;
    let is_made_for_it = |it: &&Arc<Volume>| {
        it.provisioned_by.is_some() && it.claim.as_ref().is_some_and(|held| held.uid.is_some() && held.uid == claim.uid)
    };
    let volume = cx.cluster.volumes_naming(&claim.key).iter().find(is_made_for_it)?;
    let misses = Some(misses(claim, volume)).filter(|it| !it.is_empty())?;
    Some(volume_mismatch(cx, claim, volume, misses, 1).softened(Some(Caveat::Unproven)))
}

/// With `selected-node` set, the scheduler no longer looks for a volume.
fn on_selected_node(cx: Context, claim: &Arc<Claim>, class: &Arc<Class>, node: &Name) -> Outcome {
    if !class.provisions() {
        stuck(unusable(cx, claim, Flaw::NeverMatched))
    } else if cx.cluster.nodes.id_of(node).is_none() {
        stuck(unusable(cx, claim, Flaw::SelectedNodeGone(node.clone())))
    } else {
        (Binding::Provisioned(class.clone()), Vec::from_iter(provisioning_fault(cx, claim, class)))
    }
}

fn delayed(cx: Context, claim: &Arc<Claim>, class: &Arc<Class>, taken: &[Name]) -> Outcome {
    // The scheduler settles on a reserved volume without looking at its modes, and the controller then refuses it.
    let wrong_modes = (cx.cluster.volumes_naming(&claim.key).iter())
        .find(|volume| volume.is_for(claim) && volume.class == class.name && misses(claim, volume) == [Miss::Modes]);
    if let Some(volume) = wrong_modes {
        let nodes = &cx.cluster.nodes;
        let is_avoidable = class.provisions() && nodes.reached_by(volume.affinity.as_deref()).len() < nodes.all().len();
        return stuck(
            volume_mismatch(cx, claim, volume, vec![Miss::Modes], 1).softened(is_avoidable.then_some(Caveat::Chance)),
        );
    }
    let class_volumes = cx.cluster.class_volumes(&class.name);
    let example =
        fitting(cx, claim, class_volumes, VolumeState::Free).find(|volume| !taken.contains(&volume.name)).cloned();
    let refusal = class.provisions().then(|| provisioning_fault(cx, claim, class)).flatten();
    match (example, refusal) {
        (None, _) if !class.provisions() => stuck(no_volume(cx, claim, taken)),
        (None, Some(refusal)) if refusal.is_lasting() => (Binding::Stuck, explain_refusal(cx, claim, refusal)),
        (None, refusal) => {
            (Binding::Delayed(Delayed { class: class.clone(), example: None, refusal: None }), Vec::from_iter(refusal))
        }
        (example, refusal) => (Binding::Delayed(Delayed { class: class.clone(), example, refusal }), Vec::new()),
    }
}

/// The controller tries sets of access modes, smallest set first. In each it takes a reserved volume, or else
/// the smallest free one. Its order among equal sets, and among equal sizes, is arbitrary.
fn controller_choice(cx: Context, claim: &Claim, reserved_only: bool, taken: &[Name]) -> Option<Binding> {
    let reserved = cx.cluster.volumes_naming(&claim.key).iter();
    let reserved: Vec<_> = reserved.filter(|volume| volume.is_for(claim) && misses(claim, volume).is_empty()).collect();
    let mut candidates = reserved.clone();
    let mut more = false;
    let class_volumes = cx.cluster.class_volumes(claim.class_name()).filter(|_| !reserved_only);
    let shapes = class_volumes.into_iter().flat_map(|all| all.in_state(VolumeState::Free).map(move |it| (all, it)));
    for (all, (shape, volumes)) in shapes {
        if !accepts_shape(claim, shape) || reserved.iter().any(|volume| volume.modes == shape.modes) {
            continue;
        }
        let mut free = selected(cx, claim, all, shape, volumes).filter(|it| !taken.contains(&it.name)).peekable();
        let smallest = free.peek().map(|volume| volume.capacity.exact());
        let mut tied = free.take_while(|volume| Some(volume.capacity.exact()) == smallest);
        let start = candidates.len();
        for volume in tied.by_ref().take(TIES_SCANNED) {
            if !candidates[start..].iter().any(|kept| are_alike(kept, volume)) {
                candidates.push(volume);
            }
            if candidates.len() - start == TIES_KEPT {
                break;
            }
        }
        more |= tied.next().is_some();
    }
    let fewest = candidates.iter().map(|volume| volume.modes.count()).min()?;
    let options = candidates.into_iter().filter(|volume| volume.modes.count() == fewest).cloned().collect();
    Some(Binding::Soon { options, more })
}

fn are_alike(a: &Volume, b: &Volume) -> bool {
    a.affinity == b.affinity && a.labels == b.labels && a.backend.plugin == b.backend.plugin
}
