//! A kubelet has evicted the pod for its use of disk. The messages are those of pkg/kubelet/eviction/helpers.go.

use std::sync::Arc;

use super::event_text::between;
use crate::{
    checks::registration::{Finder, Registration, StoredPod},
    engine::Context,
    finding::{
        About, Check, Culprit, Entry, Finding, Nature, Reason, Renderer, Sample, Severity, Tells, Traits, Words, list,
    },
    model::{Eviction, Name, Pod, PodPhase},
};

#[cfg(test)]
use crate::scenes::*;

pub(super) const CHECK: Registration = Registration { codes: &[EVICTED_FOR_STORAGE], finders: &[Finder::Pod(find)] };

pub(crate) const EVICTED_FOR_STORAGE: Reason = Reason(&Entry {
    code: "EvictedForStorage",
    meaning: "The kubelet evicted the pod for an emptyDir, an ephemeral-storage limit, or the node's disk.",
    example: "Uploads fill an emptyDir, which counts against the container's limit of 1Gi.",
    fix: "Raise the limit that was passed, or write to a claim.",
    #[cfg(test)]
    shown_by: || {
        explain(
            &[],
            pod("app", &[])
                .with("status: {phase: Failed, reason: Evicted, message: 'The node was low on resource: inodes. '}"),
        )
    },
});

#[derive(Debug)]
struct Evicted {
    pod: Arc<Pod>,
    excess: Excess,
}

/// What it had too much of.
#[derive(Debug)]
enum Excess {
    EmptyDir {
        volume: Name,
        limit: Name,
    },
    ContainerLimit {
        container: Name,
        limit: Name,
    },
    PodLimit {
        limit: Name,
        empty_dirs: Sample<Name>,
    },
    /// `largest` is a container that the kubelet names, and what it used.
    NodeDisk {
        is_inodes: bool,
        largest: Option<(Name, Name)>,
    },
    /// The node was short of disk when the pod arrived.
    TurnedAway,
}

fn find(_: Context, &StoredPod { pod, .. }: &StoredPod) -> Vec<Finding> {
    let is_turned_away = pod.phase == PodPhase::Rejected && pod.refusal().is_some_and(|it| it.contains("DiskPressure"));
    let eviction = pod.status.as_ref().and_then(|it| it.eviction.as_ref());
    let excess = eviction.and_then(excess).or(is_turned_away.then_some(Excess::TurnedAway));
    Vec::from_iter(excess.map(|excess| Finding::blocked(Evicted { pod: pod.clone(), excess })))
}

fn excess(Eviction { message, empty_dirs }: &Eviction) -> Option<Excess> {
    let text = |start: &str, end: &str| between(message, start, end).map(Name::from);
    if let Some(volume) = text("Usage of EmptyDir volume \"", "\"") {
        return Some(Excess::EmptyDir { volume, limit: text("exceeds the limit \"", "\"")? });
    }
    if let Some(container) = text("Container ", " exceeded its local ephemeral storage limit") {
        return Some(Excess::ContainerLimit { container, limit: text("storage limit \"", "\"")? });
    }
    if let Some((_, limit)) = message.split_once("exceeds the total limit of containers ") {
        return Some(Excess::PodLimit {
            limit: limit.split(' ').next()?.trim_end_matches('.').into(),
            empty_dirs: Sample::of(empty_dirs),
        });
    }
    let resource = between(message, "low on resource: ", ".")?;
    let largest = text("Container ", " was using ").zip(text(" was using ", ","));
    ["ephemeral-storage", "inodes", "nodefs", "imagefs"]
        .iter()
        .any(|it| resource.starts_with(it))
        .then(|| Excess::NodeDisk { is_inodes: resource.to_lowercase().contains("inodes"), largest })
}

impl Check for Evicted {
    fn traits(&self) -> Traits<'_> {
        let is_nodes = matches!(self.excess, Excess::NodeDisk { .. } | Excess::TurnedAway);
        Traits {
            reason: EVICTED_FOR_STORAGE,
            nature: Nature::Symptom { severity: Severity::Warning, tells: Tells::More },
            about: About::Object,
            culprit: self.pod.node.as_ref().filter(|_| is_nodes).map_or(Culprit::Itself, Culprit::Node),
            node: None,
            settles: None,
        }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let Self { pod, excess } = self;
        let node =
            pod.node.as_ref().filter(|_| renderer.names_things()).map_or("its node".into(), |it| format!("node {it}"));
        let (why, remedy): (String, &str) = match excess {
            Excess::EmptyDir { volume, limit } => (
                format!("its emptyDir \"{volume}\" grew past its sizeLimit of {limit}"),
                "raise that sizeLimit, write less there, or use a generic ephemeral volume",
            ),
            Excess::ContainerLimit { container, limit } => (
                format!(
                    "the logs and files of container \"{container}\" grew past its ephemeral-storage limit of {limit}"
                ),
                "raise that limit, log less, or write those files to a claim",
            ),
            Excess::PodLimit { limit, empty_dirs } => (
                format!(
                    "it used more than its containers' ephemeral-storage limits, {limit} in all{}",
                    if empty_dirs.count == 0 {
                        String::new()
                    } else {
                        format!("; what is in emptyDir {} counts too, whatever the sizeLimit", list(empty_dirs))
                    }
                ),
                "raise the ephemeral-storage limit to cover logs, files and emptyDirs, or write to a claim",
            ),
            Excess::NodeDisk { is_inodes, largest } => (
                format!(
                    "{node} ran low on {}{}",
                    if *is_inodes { "inodes" } else { "disk space (ephemeral-storage)" },
                    largest.as_ref().map_or(String::new(), |(container, used)| format!(
                        ", and container \"{container}\" was using {used}"
                    ))
                ),
                "set its ephemeral-storage requests to what it uses, since pods over their request go first; and free space on the node, or give it a larger disk",
            ),
            Excess::TurnedAway => (
                format!("{node} had disk pressure when the pod arrived"),
                "free space on the node, or let the scheduler choose another",
            ),
        };
        let again = if pod.owner.is_some() { "" } else { "; then create the pod again" };
        Words::new(why, format!("{remedy}{again}")).led_by(format!("pod \"{}\" was evicted", pod.key.name))
    }
}
