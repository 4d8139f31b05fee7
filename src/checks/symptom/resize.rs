//! A claim's expansion is unfinished: it waits for something, or it fails.

use std::sync::Arc;

use super::event_text::{is_routine, most_telling};
use crate::{
    checks::{
        errors::{FailedCall, volume_and_error},
        registration::{Finder, Registration},
    },
    cluster::Found,
    engine::{Context, Liveness},
    finding::{
        About, Check, Culprit, Entry, Finding, Nature, PICK_UP, RESIZE, Reason, Renderer, Severity, Step, Tells,
        Traits, Wait, Words,
    },
    model::{Claim, Event, Name, Pod, PodPhase, Time},
};

#[cfg(test)]
use crate::scenes::*;

pub(super) const CHECK: Registration =
    Registration { codes: &[RESIZE_PENDING, RESIZE_FAILING], finders: &[Finder::Claim(find)] };

pub(crate) const RESIZE_PENDING: Reason = Reason(&Entry {
    code: "ResizePending",
    meaning: "A claim's expansion is unfinished, and waits for a resizer, a pod or a kubelet.",
    example: "The disk has grown, and no pod has mounted it since.",
    fix: "Supply what it waits for, which the message names.",
    #[cfg(test)]
    shown_by: || resized("{type: FileSystemResizePending, status: 'True'}"),
});

pub(crate) const RESIZE_FAILING: Reason = Reason(&Entry {
    code: "ResizeFailing",
    meaning: "The resizer or the kubelet reports an error in expanding the claim.",
    example: "The new size is above the cloud's largest disk.",
    fix: "Follow the finding's fix, which is for that error. For an error that volfit does not know, read the driver's log.",
    #[cfg(test)]
    shown_by: || resized("{type: ControllerResizeError, status: 'True', message: too large}"),
});

#[derive(Debug)]
struct NotGrown {
    claim: Arc<Claim>,
    driver: Option<Name>,
    sees_volume: bool,
    stage: Stage,
    since: Time,
}

#[derive(Debug)]
enum Stage {
    Resizer {
        has_begun: bool,
    },
    /// No pod has the claim mounted. With `is_coming`, one is on its way.
    Pod {
        is_coming: bool,
    },
    Kubelet(Arc<Pod>),
    NodeDown(Name),
    Fails(Box<FailedCall>),
}

fn find(cx: Context, claim: &Arc<Claim>) -> Option<Finding> {
    let resize = claim.resize.as_ref().filter(|_| !claim.terminating)?;
    let Found { items: events, is_whole } = cx.evidence().about_claim(claim);
    let asked = events.iter().find(|it| it.reason == Event::EXTERNAL_EXPANDING);
    // A claim that was bound by hand to a smaller volume also has less than it requests.
    let may_expand = cx.cluster.classes.named(claim.class_name()).is_some_and(|class| class.expands);
    if !(resize.has_begun || asked.is_some() || may_expand) {
        return None;
    }
    let volume = cx.cluster.volume_of(&claim.key);
    let driver = volume.and_then(|volume| volume.backend.driver());
    let awaits_node = resize.awaits_node || volume.is_some_and(|it| it.capacity.exact() >= claim.request.exact());
    let users = cx.cluster.usage.of_claim(&claim.key);
    let user =
        users.iter().filter(|pod| pod.is_placed() && awaits_node).max_by_key(|pod| pod.phase == PodPhase::Running);
    let is_failure = |it: &&Event| {
        (it.reason == Event::RESIZE_FAILED || it.reason == Event::FILE_SYSTEM_RESIZE_FAILED)
            && it.last_seen >= resize.since
            && !is_routine(&it.message)
    };
    let told = || match user {
        Some(pod) => {
            let is_its_volume = |it: &&Event| {
                volume_and_error(&it.message).is_some_and(|(name, _)| claim.volume_name.as_deref() == Some(name))
            };
            let all = cx.evidence().about_pod(pod).items.into_iter().chain(events.iter().copied());
            most_telling(all.filter(is_its_volume).filter(is_failure))
        }
        None => most_telling(events.iter().copied().filter(is_failure)).filter(|_| !awaits_node),
    };
    let stage = match (resize.error.as_ref().or_else(|| told().map(|it| &it.message)), user) {
        (Some(error), _) => {
            let call = FailedCall::new(Step::Resize, error, driver, user.and_then(|pod| pod.node.as_ref()));
            Stage::Fails(call.for_claim(cx.cluster, Some(claim)).into())
        }
        (None, None) if awaits_node => Stage::Pod { is_coming: !users.is_empty() },
        _ if !is_whole => return None,
        (None, Some(pod)) => match pod.node.as_ref().filter(|it| Liveness::of(cx.cluster, it).is_failing()) {
            Some(node) => Stage::NodeDown(node.clone()),
            None => Stage::Kubelet(pod.clone()),
        },
        (None, None) => Stage::Resizer { has_begun: resize.has_begun },
    };
    let since = resize.since.or(asked.map(|it| it.last_seen).unwrap_or_default());
    Some(Finding::blocked(NotGrown {
        claim: claim.clone(),
        driver: driver.cloned(),
        sees_volume: volume.is_some(),
        stage,
        since,
    }))
}

impl Check for NotGrown {
    fn traits(&self) -> Traits<'_> {
        let silent = Culprit::Driver { name: self.driver.as_ref(), step: Step::Resize, cause: None };
        let (reason, severity, culprit, node) = match &self.stage {
            Stage::Fails(call) => (RESIZE_FAILING, Severity::Error, call.culprit(), call.node.as_ref()),
            Stage::Resizer { .. } if self.driver.is_some() => (RESIZE_PENDING, Severity::Warning, silent, None),
            Stage::Kubelet(pod) if self.driver.is_some() => {
                (RESIZE_PENDING, Severity::Warning, silent, pod.node.as_ref())
            }
            Stage::NodeDown(node) => (RESIZE_PENDING, Severity::Warning, Culprit::Node(node), Some(node)),
            _ => (RESIZE_PENDING, Severity::Warning, Culprit::Itself, None),
        };
        let seconds = match self.stage {
            Stage::Fails(_) | Stage::Pod { is_coming: false } => None,
            // A resizer takes a request up at once.
            Stage::Resizer { has_begun: false } => Some(PICK_UP),
            _ => Some(RESIZE),
        };
        let nature = Nature::Symptom { severity, tells: Tells::More };
        let settles = seconds.map(|seconds| Wait { since: self.since, seconds });
        Traits { reason, nature, about: About::Claim(&self.claim), culprit, node, settles }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let claim = &self.claim;
        let from = claim.resize.as_ref().map_or(String::new(), |resize| format!(" from {}", resize.capacity));
        let on = self.traits().node.map_or(String::new(), |node| renderer.on(node));
        let words = match (&self.stage, &self.driver) {
            (Stage::Fails(call), _) => call.words(renderer),
            (Stage::Pod { .. }, _) => Words::new(
                "the disk has grown, and its file system grows only when a pod mounts the claim",
                "start a pod that uses the claim",
            ),
            (Stage::Kubelet(pod), _) => Words::new(
                format!(
                    "the disk has grown, and its file system waits for the kubelet of {}",
                    renderer.other("pod", &pod.key)
                ),
                "give it two minutes. If nothing changes, either the pod mounts the claim read-only, and one must mount it writable; or the driver cannot grow a mounted file system, so restart that pod",
            ),
            (Stage::NodeDown(_), _) => Words::new(
                "the disk has grown, and its file system waits for the kubelet of that node, which is not ready",
                "bring the node back",
            ),
            (Stage::Resizer { has_begun: true }, Some(driver)) => Words::new(
                format!("{driver} has begun to grow the disk, and has reported neither success nor an error"),
                "give it a few minutes, and then read the log of its csi-resizer container; some disks grow only while no pod uses them",
            ),
            (Stage::Resizer { has_begun: false }, Some(driver)) => Words::new(
                format!("no resizer for {driver} has taken it up"),
                format!(
                    "check that {driver} can expand volumes, and that its controller runs a csi-resizer; if not, copy the data to a larger claim"
                ),
            ),
            (Stage::Resizer { .. }, None) if !self.sees_volume => Words::new(
                "no resizer has finished it",
                "ask the cluster's operators whether its driver can expand volumes",
            ),
            (Stage::Resizer { .. }, None) => Words::new(
                "its volume has no CSI driver, so nothing grows it, whatever its class allows",
                "grow the storage by hand and raise the PersistentVolume's capacity, or copy the data to a larger claim",
            ),
        };
        words.led_by(format!("claim \"{}\" has not grown{from} to {}{on}", claim.key.name, claim.request))
    }
}
