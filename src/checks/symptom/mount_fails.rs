//! The kubelet reports an error in mounting one of the pod's volumes.

use super::{
    driver_unregistered::unregistered_driver,
    event_text::between,
    failed_steps::{FailedStep, PodDisk},
    source_not_found::missing_sources,
};
use crate::{
    checks::{
        errors::{FailedCall, is_timeout},
        inside::slow_ownership::{SLOW_OWNERSHIP_FIX, may_be_changing_owners},
        registration::{Finder, Registration, StoredPod},
    },
    engine::Context,
    finding::{Check, Entry, Finding, Nature, Reason, Renderer, Severity, Step, Tells, Traits, Words},
};

#[cfg(test)]
use crate::scenes::*;

pub(super) const CHECK: Registration = Registration { codes: &[MOUNT_FAILING], finders: &[Finder::Pod(find)] };

pub(crate) const MOUNT_FAILING: Reason = Reason(&Entry {
    code: "MountFailing",
    meaning: "The kubelet reports an error in mounting one of the pod's volumes.",
    example: "A local volume's path does not exist on its node.",
    fix: "Follow the finding's fix, which is for that error. For an error that volfit does not know, read the log of the driver on that node.",
    #[cfg(test)]
    shown_by: || told("MountVolume.SetUp failed for volume \"vol\" : the export is closed"),
});

#[derive(Debug)]
pub(crate) struct MountFails {
    failure: FailedStep,
    call: FailedCall,
    may_be_changing_owners: bool,
    /// It only times out, and the kubelet does not list the volume as attached, though nothing is left to attach. With
    /// `true`, a VolumeAttachment says so; otherwise the driver attaches nothing.
    awaits_attachment: Option<bool>,
}

fn find(cx: Context, stored @ StoredPod { pod, failures, .. }: &StoredPod) -> Vec<Finding> {
    let is_own = |it: &&FailedStep| {
        it.step == Step::Mount && unregistered_driver(it).is_none() && missing_sources(it).is_empty()
    };
    let fails = |it: &FailedStep| MountFails {
        failure: it.clone(),
        call: it.call(cx.cluster, pod),
        may_be_changing_owners: may_be_changing_owners(cx, stored, it),
        awaits_attachment: awaits_attachment(cx, stored, it),
    };
    failures.iter().filter(is_own).map(fails).map(Finding::blocked).collect()
}

fn awaits_attachment(cx: Context, StoredPod { disks, .. }: &StoredPod, failure: &FailedStep) -> Option<bool> {
    let mut unattached = between(&failure.message, "unattached volumes=[", "]").unwrap_or_default().split(' ');
    let is_ready = |it: &PodDisk| match (&it.attachment, it.disk.driver()) {
        (Some(attachment), _) => attachment.attached,
        (None, driver) => driver.and_then(|it| cx.cluster.drivers.named(it)).is_some_and(|it| !it.attaches),
    };
    let is_awaited = is_timeout(&failure.message)
        && unattached.any(|it| Some(it) == failure.volume.as_deref())
        && !disks.is_empty()
        && disks.iter().all(is_ready);
    is_awaited.then(|| disks.iter().any(|it| it.attachment.is_some()))
}

impl MountFails {
    /// The mount helpers' own words for a missing export or share begin with a capital.
    pub fn misses_a_path(&self) -> bool {
        self.failure.message.contains("no such file or directory")
            || self.failure.message.contains("globalmount does not exist")
    }
}

impl Check for MountFails {
    fn traits(&self) -> Traits<'_> {
        let is_vague = self.failure.disk.is_none() || is_timeout(&self.failure.message);
        Traits {
            reason: MOUNT_FAILING,
            nature: Nature::Symptom {
                severity: Severity::Error,
                tells: if is_vague { Tells::Little } else { self.call.tells() },
            },
            about: self.failure.about(),
            culprit: self.call.culprit(),
            node: Some(&self.failure.node),
            settles: self.failure.settles(),
        }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let mut words = self.call.words(renderer);
        if self.may_be_changing_owners {
            words.remedy = SLOW_OWNERSHIP_FIX.into();
        } else if let Some(is_attached) = self.awaits_attachment {
            words.remedy += match is_attached {
                true => {
                    ". The disk is attached, and the kubelet calls it unattached, as an old one does of any volume. If the node's status.volumesAttached does not list it, as after a Node is made again, run the pod on another node or restart the controller manager"
                }
                false => {
                    ". The driver attaches nothing, and the kubelet calls the volume unattached, as an old one does of any. One that started while the CSIDriver was missing waits for an attachment: then delete the pod, or restart the kubelet"
                }
            };
        }
        words.led_by(format!("{} cannot mount {}", renderer.subject(), self.failure.place(renderer)))
    }
}
