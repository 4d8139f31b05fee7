//! A volume is on its way out, and its claim, an attachment or its driver keeps it.

use std::sync::Arc;

use super::{
    claim_held::DELETION_BLOCKED,
    event_text::{is_routine, most_telling},
};
use crate::{
    checks::{
        advice::{held_disk::HeldDisk, keep::retain_if_needed},
        errors::FailedCall,
        registration::{Finder, Registration},
    },
    engine::{Context, Liveness},
    finding::{
        About, Check, Culprit, Finding, HANDOVER, Nature, Renderer, SILENCE, Severity, Step, Tells, Traits, Wait, Words,
    },
    model::{Claim, Event, Key, Kind, Migration, Name, Time, Volume},
};

pub(super) const CHECK: Registration = Registration { codes: &[], finders: &[Finder::Volume(find)] };

const VOLUME_PROTECTION: &str = "kubernetes.io/pv-protection";
/// These go once the disk has been deleted.
const UNTIL_DISK_IS_DELETED: [&str; 2] =
    ["external-provisioner.volume.kubernetes.io/finalizer", "kubernetes.io/pv-controller"];

#[derive(Debug)]
struct VolumeHeld {
    volume: Arc<Volume>,
    holder: Holder,
    since: Time,
    /// It is on the disk of a node that the cluster no longer has.
    has_lost_its_node: bool,
}

#[derive(Debug)]
enum Holder {
    Claim(Arc<Claim>),
    Attachment(HeldDisk),
    /// Without a call, the provisioner has not answered.
    Provisioner(Option<FailedCall>),
}

fn find(cx: Context, volume: &Arc<Volume>) -> Option<Finding> {
    let (reclaim, key) = (volume.reclaim.as_ref()?, Key::global(&volume.name));
    let since = reclaim.deletion.as_ref().map_or(reclaim.since, |it| it.due);
    let claim = volume.claim.as_ref().and_then(|it| cx.cluster.claims.get(&it.key)).filter(|it| volume.is_for(it));
    let holder = match (claim.filter(|_| volume.terminating), cx.cluster.usage.attachments_of(&volume.name).first()) {
        (Some(claim), _) => Holder::Claim(claim.clone()),
        (_, Some(attachment)) => Holder::Attachment(HeldDisk::of(cx, attachment, since)),
        _ => {
            let events = cx.evidence().events(Kind::Volume, &key, reclaim.uid.as_ref(), Time::UNKNOWN);
            let told = most_telling(
                events.items.into_iter().filter(|it| it.reason == Event::FAILED_DELETE && !is_routine(&it.message)),
            );
            let call = told
                .map(|it| &it.message)
                .or(reclaim.failure.as_ref())
                .map(|error| FailedCall::new(Step::Delete, error, deleter(volume), None));
            let awaits_disk = reclaim.deletion.as_ref().is_none_or(|it| {
                it.finalizers.iter().all(|it| is_volumes_own(it))
                    && it.finalizers.iter().any(|it| it != VOLUME_PROTECTION)
            });
            (call.is_some() || awaits_disk && events.is_whole && since != Time::UNKNOWN)
                .then_some(Holder::Provisioner(call))?
        }
    };
    let nodes = &cx.cluster.nodes;
    let has_lost_its_node =
        volume.is_node_local() && !nodes.all().is_empty() && nodes.reached_by(volume.affinity.as_deref()).is_empty();
    Some(Finding::blocked(VolumeHeld { volume: volume.clone(), holder, since, has_lost_its_node }))
}

pub(super) fn is_volumes_own(finalizer: &str) -> bool {
    finalizer == VOLUME_PROTECTION || UNTIL_DISK_IS_DELETED.contains(&finalizer)
}

fn deleter(volume: &Volume) -> Option<&Name> {
    volume.provisioned_by.as_ref().or(volume.backend.driver())
}

impl Check for VolumeHeld {
    fn traits(&self) -> Traits<'_> {
        let driver = |step| Culprit::Driver { name: deleter(&self.volume), step, cause: None };
        let (culprit, node, seconds) = match &self.holder {
            // The rescue is offered at once.
            Holder::Claim(claim) => (Culprit::Itself, None, claim.terminating.then_some(SILENCE)),
            Holder::Attachment(HeldDisk { node, .. }) if node.liveness != Liveness::Up => {
                (Culprit::Node(&node.name), None, None)
            }
            Holder::Attachment(held) => {
                (driver(Step::Detach), Some(&held.node.name), held.failure.is_none().then_some(HANDOVER))
            }
            Holder::Provisioner(call) => (driver(Step::Delete), None, call.is_none().then_some(SILENCE)),
        };
        let nature = Nature::Symptom { severity: Severity::Warning, tells: Tells::More };
        let settles = seconds.map(|seconds| Wait { since: self.since, seconds });
        Traits { reason: DELETION_BLOCKED, nature, about: About::Object, culprit, node, settles }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let volume = &self.volume;
        let words = match (&self.holder, deleter(volume)) {
            (Holder::Claim(claim), _) => {
                let first = if volume.retained {
                    "its reclaim policy is Retain, so the disk is safe"
                } else {
                    "first set its reclaim policy to Retain, which keeps the disk"
                };
                let holder = if renderer.names_others() { format!("claim {}", claim.key) } else { "a claim".into() };
                Words::new(
                    format!("it is bound to {holder}, and goes only after that claim"),
                    format!("{first}. If it was deleted by mistake, leave the claim: it goes on working, and a saved copy of the volume's manifest brings the disk back once the claim has gone. Delete the claim only if the volume is meant to go"),
                )
                .with(retain_if_needed(volume))
            }
            (Holder::Attachment(held), _) => held.advice(renderer).because(format!(
                "it is still attached to {}{}",
                renderer.node(&held.node.name),
                held.error(renderer)
            )),
            (Holder::Provisioner(_), Some(_))
                if let Some(place) = volume.affinity.as_deref().filter(|_| self.has_lost_its_node) =>
            {
                Words::new(
                    format!(
                        "its provisioner must clean up on the node with {}, which no longer exists",
                        renderer.place(place)
                    ),
                    "if that node is gone for good, so is the data: delete the PersistentVolume by hand. If the machine comes back, its folder or disk is still to be cleared",
                )
            }
            (Holder::Provisioner(None), Some(plugin)) if let Some(migration) = Migration::of(plugin) => Words::new(
                format!(
                    "it was made by the in-tree plugin {plugin}, and {}, which it is migrated to, has neither deleted its disk nor reported an error",
                    migration.driver
                ),
                "check that this driver's controller runs, read the log of its csi-provisioner, and upgrade that if it passes over migrated volumes",
            ),
            (Holder::Provisioner(Some(call)), Some(_)) => call.words(renderer),
            (Holder::Provisioner(None), Some(driver)) => Words::new(
                format!("{driver} has neither deleted its disk nor reported an error"),
                format!(
                    "check that the provisioner {driver} still runs, and read its log. If it was uninstalled, install it again; or delete the disk in the storage system, and only then remove the volume's finalizer"
                ),
            ),
            (Holder::Provisioner(_), None) => Words::new(
                "no provisioner made it, so nothing can delete or recycle its storage",
                "if its data is not needed, clear the storage by hand and delete the volume; give such volumes the reclaim policy Retain",
            ),
        };
        words.led_by(format!("volume \"{}\" cannot finish deleting", volume.name))
    }
}
