//! A driver's pod: its part in the driver, and those of its containers that do not run.

use std::sync::Arc;

use serde::Deserialize;

use super::layout::Spec;
use crate::model::{Bounded, DriverLayout, Lax, Name, Time};

#[derive(Clone, Debug, PartialEq)]
pub struct DriverPod {
    pub layout: Arc<DriverLayout>,
    pub created: Time,
    /// A file may not say.
    pub has_default_account: bool,
    pub troubles: Box<[Trouble]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub container: Name,
    pub state: Failing,
    /// Such as OOMKilled or ImagePullBackOff.
    pub reason: Name,
    /// The kubelet's, for a container that has not started.
    pub message: Name,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failing {
    /// It waits to be started again.
    BacksOff,
    /// It has just ended, and not for the first time.
    Ended,
    /// It was started again at this time, after several short runs.
    Restarted(Time),
    NoImage,
    NotStarted,
}

/// A run of fewer seconds than this was a crash.
const SHORT_RUN: i64 = 120;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Wire {
    metadata: Lax<Metadata>,
    spec: Lax<Spec>,
    status: Lax<Status>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    creation_timestamp: Time,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    init_container_statuses: Bounded<ContainerStatus, 64>,
    container_statuses: Bounded<ContainerStatus, 64>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ContainerStatus {
    name: Lax<Name>,
    restart_count: Lax<i64>,
    state: Lax<State>,
    last_state: Lax<State>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct State {
    waiting: Lax<Detail>,
    running: Lax<Detail>,
    terminated: Lax<Detail>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Detail {
    reason: Lax<Name>,
    message: Lax<Name>,
    started_at: Time,
    finished_at: Time,
}

impl ContainerStatus {
    fn trouble(&self) -> Option<Trouble> {
        let (State { waiting, running, terminated }, last) = (&*self.state, &self.last_state.terminated);
        let was_short = last.finished_at.since(last.started_at).is_some_and(|seconds| seconds < SHORT_RUN);
        let (state, detail) = match waiting.reason.as_str() {
            "CrashLoopBackOff" if *last.reason == "StartError" => (Failing::NotStarted, last),
            "CrashLoopBackOff" => (Failing::BacksOff, last),
            "ContainerCreating" | "PodInitializing" => return None,
            "" if !matches!(terminated.reason.as_str(), "" | "Completed") && *self.restart_count >= 2 => {
                (Failing::Ended, terminated)
            }
            "" if terminated.reason.is_empty() && was_short && *self.restart_count >= 3 => {
                (Failing::Restarted(running.started_at), last)
            }
            "" => return None,
            reason if reason.contains("Image") => (Failing::NoImage, waiting),
            _ => (Failing::NotStarted, waiting),
        };
        // The message of a container that has started is its program's own, and so a piece of its log.
        let message = matches!(state, Failing::NoImage | Failing::NotStarted).then(|| detail.message.0.clone());
        let (container, reason) = (self.name.0.clone(), detail.reason.0.clone());
        Some(Trouble { container, state, reason, message: message.unwrap_or_default() })
    }
}

impl DriverPod {
    /// Few pods have any of these words, so the others are not read a second time.
    pub fn is_hinted_at(text: &str) -> bool {
        ["csi", "provisioner", "registra", "snapshot-controller", "external-", "longhorn-manager", "oci-monitor"]
            .iter()
            .any(|word| text.contains(word))
    }

    /// `None` for a pod that is no part of a driver.
    pub fn of_pod(json: &str) -> Option<Arc<Self>> {
        Self::new(Self::is_hinted_at(json).then(|| serde_json::from_str(json).ok())??)
    }

    /// That of its template.
    pub fn of_workload(json: &str) -> Option<Arc<Self>> {
        #[derive(Deserialize)]
        struct Workload {
            spec: Templated,
        }
        #[derive(Deserialize)]
        struct Templated {
            template: Wire,
        }
        let workload: Workload = Self::is_hinted_at(json).then(|| serde_json::from_str(json).ok())??;
        Self::new(workload.spec.template)
    }

    fn new(Wire { metadata, spec, status }: Wire) -> Option<Arc<Self>> {
        let containers = status.init_container_statuses.iter().chain(&*status.container_statuses);
        Some(Arc::new(Self {
            layout: DriverLayout::of(&spec)?.into(),
            created: metadata.creation_timestamp,
            has_default_account: *spec.service_account_name == "default",
            troubles: containers.filter_map(ContainerStatus::trouble).collect(),
        }))
    }
}
