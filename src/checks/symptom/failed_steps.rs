//! What a placed pod's Events say of attaching and mounting its volumes, with what is out of date left out.

use std::sync::Arc;

use super::event_text::{SUPERSEDED_AFTER, between, is_routine, most_telling, volume_in_kubelet_path};
use crate::{
    checks::errors::{FailedCall, is_timeout, volume_and_error},
    cluster::Cluster,
    engine::{Context, Disk},
    finding::{About, Renderer, SILENCE, Step, Wait},
    model::{Attachment, Backend, Event, Name, Pod, PodPhase, Time},
};

pub(super) const MAX_VOLUMES_TOLD: usize = 8;

pub(crate) struct PodDisk {
    pub disk: Disk,
    /// To the pod's own node.
    pub attachment: Option<Arc<Attachment>>,
}

#[derive(Clone, Debug)]
pub(crate) struct FailedStep {
    pub step: Step,
    /// `None` if the error names no volume.
    pub disk: Option<Disk>,
    /// As the Event calls it.
    pub volume: Option<Name>,
    pub node: Name,
    pub message: Name,
    /// When the pod began to wait.
    pub since: Time,
}

impl FailedStep {
    pub fn error(&self) -> &str {
        volume_and_error(&self.message).map_or(&self.message, |(_, error)| error)
    }

    pub fn about(&self) -> About<'_> {
        match &self.disk {
            Some(Disk::Volume(claim, _) | Disk::Planned(claim)) => About::Claim(claim),
            Some(Disk::Inline { volume, .. }) => About::Named(volume),
            None => About::Object,
        }
    }

    pub fn call(&self, cluster: &Cluster, pod: &Pod) -> FailedCall {
        let call =
            FailedCall::new(self.step, &self.message, self.disk.as_ref().and_then(Disk::driver), Some(&self.node));
        let mut call = call.for_claim(cluster, self.disk.as_ref().and_then(Disk::claim));
        call.service_account = pod.status.as_ref().and_then(|it| it.service_account.clone());
        call
    }

    pub fn settles(&self) -> Option<Wait> {
        is_routine(&self.message).then_some(Wait { since: self.since, seconds: SILENCE })
    }

    /// "volume V of claim C on node N".
    pub fn place(&self, renderer: Renderer) -> String {
        self.disk.as_ref().map_or("its volumes".into(), |disk| disk.words(renderer)) + &renderer.on(&self.node)
    }
}

pub(crate) fn failed_steps(cx: Context, pod: &Pod, disks: &[PodDisk]) -> Vec<FailedStep> {
    let (Some(node), Some(status)) = (&pod.node, &pod.status) else { return Vec::new() };
    let step = |step, volume: Option<&str>, message: &Name| FailedStep {
        step,
        disk: volume.map(|name| disk_called(pod, disks, name)),
        volume: volume.map(Name::from),
        node: node.clone(),
        message: message.clone(),
        since: status.changed,
    };
    if pod.phase == PodPhase::Running {
        // A container cannot be created because a volume or a subPath cannot be put into it.
        let error = status.failure.as_ref().and_then(|it| it.mount_error.as_ref());
        return Vec::from_iter(error.map(|error| step(Step::Mount, between(error, "volumeMount \"", "\""), error)));
    }
    let events = cx.evidence().about_pod(pod).items;
    let attaches = disks.iter().filter_map(|used| attach_failure(used, &events)).map(|it| (Step::Attach, it));
    let mounts = mount_failures(&events).into_iter().map(|it| (Step::Mount, it));
    // Kubernetes: `getUnmountedVolumes` in pkg/kubelet/volumemanager/volume_manager.go lists the pod's own names.
    let told = attaches.chain(mounts).map(|(at, Event { message, .. })| {
        let unmounted = || between(message, "unmounted volumes=[", "]")?.split(' ').next().filter(|it| !it.is_empty());
        step(at, volume_named(message).or_else(unmounted), message)
    });
    told.collect()
}

fn volume_named(message: &str) -> Option<&str> {
    let being_owned = || volume_in_kubelet_path(message.strip_prefix("Setting volume ownership for ")?);
    volume_and_error(message).map(|(volume, _)| volume).or_else(being_owned)
}

/// Kubernetes: `reportMultiAttachError` in pkg/controller/volume/attachdetach/reconciler/reconciler.go, in its older
/// words and in its newer.
pub(super) fn is_multi_attach(message: &str) -> bool {
    message.contains("Multi-Attach error") || message.contains("Waiting for detach for volume")
}

/// `events` are the pod's, newest first.
fn attach_failure<'e>(PodDisk { disk, attachment }: &PodDisk, events: &[&'e Event]) -> Option<&'e Event> {
    let is_about_it = |event: &&Event| volume_and_error(&event.message).is_some_and(|(name, _)| disk.is_called(name));
    let failures = (events.iter().copied().filter(is_about_it))
        .take_while(|event| event.reason != Event::ATTACHED && !attachment.as_ref().is_some_and(|it| it.attached))
        .filter(|event| event.reason == Event::FAILED_ATTACH)
        // The controller makes the attachment only once the other node has let go.
        .filter(|event| attachment.is_none() || !is_multi_attach(&event.message));
    most_telling(failures)
}

/// One for each volume that fails, those that name theirs first.
fn mount_failures<'e>(events: &[&'e Event]) -> Vec<&'e Event> {
    // A kubelet turns to the sandbox and the images only once everything is mounted.
    let current =
        events.iter().copied().take_while(|it| it.reason != Event::FAILED_SANDBOX && it.reason != Event::PULLING);
    let reasons = [Event::FAILED_MOUNT, Event::FAILED_MAP, Event::CHANGING_OWNERSHIP];
    let failures: Vec<&Event> = current.filter(|it| reasons.contains(&it.reason.as_str())).collect();
    let volume_of = |event: &Event| volume_named(&event.message).map(Name::from);
    let newest = failures.iter().find(|it| volume_of(it).is_some()).map(|it| it.last_seen).unwrap_or_default();
    let mut volumes: Vec<Option<Name>> = Vec::new();
    for event in failures.iter().filter(|it| newest.since(it.last_seen).is_none_or(|it| it < SUPERSEDED_AFTER)) {
        let volume = volume_of(event);
        if volumes.len() < MAX_VOLUMES_TOLD && !volumes.contains(&volume) {
            volumes.push(volume);
        }
    }
    let mut told: Vec<&Event> = (volumes.iter())
        .filter_map(|volume| most_telling(failures.iter().copied().filter(|it| volume_of(it) == *volume)))
        .collect();
    if told.iter().any(|it| !is_timeout(&it.message)) {
        told.retain(|it| !is_timeout(&it.message));
    }
    told.sort_by_key(|it| volume_of(it).is_none());
    told
}

fn disk_called(pod: &Pod, disks: &[PodDisk], name: &str) -> Disk {
    let claim = pod.spec.volumes.iter().find(|it| it.name == name).and_then(|it| pod.claim_key(it));
    let is_it = |disk: &&Disk| disk.is_called(name) || disk.claim().is_some_and(|it| Some(&it.key) == claim.as_ref());
    let known = disks.iter().map(|used| &used.disk).find(is_it).cloned();
    known.unwrap_or_else(|| Disk::Inline { volume: name.into(), backend: Backend::default() })
}
