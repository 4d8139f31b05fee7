//! The driver is installed, and the part of it that a step needs is not working.

use std::sync::Arc;

use super::{
    controller::controller_fault,
    fault::Fault,
    members::Members,
    need::{Need, Sign},
    node_plugin::{is_unregistered, node_fault},
    pod_fault::pod_fault,
    trouble::trouble,
};
use crate::{
    checks::registration::{Finder, Registration, StoredPod},
    engine::Context,
    finding::{
        About, Check, Clue, Culprit, Entry, Finding, Nature, Reason, Renderer, Severity, Step, Tells, Traits, Words,
    },
    model::{Claim, Event, Kind, Name, Pod, Role},
};

#[cfg(test)]
use crate::scenes::*;

pub(crate) const CHECK: Registration = Registration { codes: &[DRIVER_UNHEALTHY], finders: &[Finder::Pod(of_pod)] };

pub(crate) const DRIVER_UNHEALTHY: Reason = Reason(&Entry {
    code: "DriverUnhealthy",
    meaning: "The driver is installed, and the part of it that this step needs is not working.",
    example: "The controller's plugin crashes at start, because it cannot reach the cloud's metadata service.",
    fix: "Follow the finding's fix, which names the driver's pod or workload. It is for the cluster's administrators.",
    #[cfg(test)]
    shown_by: || explain(&[immediate(), crashing(provisioner_pod("example.com/nfs"), "provisioner")], unbound()),
});

#[derive(Debug)]
pub(super) struct Unhealthy {
    driver: Name,
    step: Step,
    is_node_plugin: bool,
    node: Option<Name>,
    fault: Fault,
    claim: Option<Arc<Claim>>,
    /// What leads up to the driver.
    clues: Vec<Clue>,
}

impl Unhealthy {
    pub fn new(need: Need, node: Option<&Name>, fault: Fault) -> Self {
        let (driver, node) = (need.driver.clone(), node.cloned());
        Self { driver, step: need.step, is_node_plugin: node.is_some(), node, fault, claim: None, clues: Vec::new() }
    }

    pub fn of_all_nodes(need: Need, fault: Fault) -> Self {
        Self { is_node_plugin: true, ..Self::new(need, None, fault) }
    }

    pub fn reached_by(self, claim: Option<&Arc<Claim>>, clues: Vec<Clue>) -> Self {
        Self { claim: claim.cloned(), clues, ..self }
    }

    pub fn find(cx: Context, members: &Members, need: Need) -> Option<Self> {
        let is_on_node = need.role() == Role::Registrar;
        let of_controller = || (!is_on_node).then(|| controller_fault(cx, members, need, need.role())).flatten();
        Self::of_daemon(cx, members, need).or_else(|| Some(Self::new(need, None, of_controller()?))).or_else(|| {
            // A controller needs the node's CSINode entry, for its topology or its id. One that attaches nothing may
            // leave the making of a volume to the node.
            let is_left_to_node =
                need.step == Step::Provision && members.has(Role::Provisioner) && !members.has(Role::Attacher);
            let node =
                need.node.filter(|it| is_on_node || is_left_to_node || is_unregistered(cx.cluster, need.driver, it))?;
            Some(Self::new(need, Some(node), node_fault(cx, members, need)?))
        })
    }

    /// A step on a node needs the daemon there, and any other step needs one of them.
    fn of_daemon(cx: Context, members: &Members, need: Need) -> Option<Self> {
        let is_well = |pod: &Arc<Pod>| !pod.terminating && trouble(cx, pod, Role::Daemon).is_none();
        let pods = match need.node {
            Some(node) => Vec::from_iter(members.pods_on(Role::Daemon, node).filter(|it| !it.terminating)),
            None if members.samples(Role::Daemon).any(is_well) => return None,
            None => members.replicas(Role::Daemon),
        };
        let pod = pods.first().filter(|_| !pods.iter().copied().any(is_well))?;
        Some(Self::new(need, need.node, pod_fault(cx, need.driver, pod, Role::Daemon)?))
    }
}

/// For a step of the controller's that has been silent for too long.
pub(crate) fn driver_fault(cx: Context, driver: &Name, step: Step, about: &[&str]) -> Option<Finding> {
    let need = Need { driver, step, node: None, about, sign: Sign::Overdue };
    Unhealthy::find(cx, &Members::of(cx, need), need).map(Finding::blocked)
}

pub(crate) enum Presence {
    Working,
    Broken(Finding),
    /// No pod or workload of it is in sight, as on a cloud that runs it itself.
    Absent,
}

/// Its log is read only if something `is_waiting` for it. Otherwise this is a look at the whole cluster.
pub(crate) fn snapshot_controller(cx: Context, is_waiting: bool) -> Presence {
    let sign = if is_waiting { Sign::Slow } else { Sign::None };
    let members = if is_waiting { Members::of_all(cx) } else { Members::everywhere(cx, None) };
    let role = Role::SnapshotController;
    let need = Need { driver: &role.name().into(), step: Step::Snapshot, node: None, about: &[], sign };
    match controller_fault(cx, &members, need, role) {
        Some(fault) => Presence::Broken(Finding::blocked(Unhealthy::new(need, None, fault))),
        None if members.has(role) || !members.workloads(role).is_empty() => Presence::Working,
        None => Presence::Absent,
    }
}

/// A kubelet reports a mount that hangs only after two minutes.
fn of_pod(cx: Context, StoredPod { pod, disks, failures }: &StoredPod) -> Vec<Finding> {
    let has_mounted = |it: &&Event| it.reason == Event::PULLING || it.reason == Event::FAILED_SANDBOX;
    let found = disks.iter().filter(|_| pod.is_waiting() && failures.is_empty()).find_map(|used| {
        let driver = used.disk.driver()?;
        let need = Need { driver, step: Step::Mount, node: pod.node.as_ref(), about: &[], sign: Sign::None };
        let members = Some(Members::for_need(cx, need)).filter(|it| it.has(Role::Registrar))?;
        Some(Unhealthy::find(cx, &members, need)?.reached_by(used.disk.claim(), Vec::new()))
    });
    Vec::from_iter(found.filter(|_| !cx.evidence().about_pod(pod).items.iter().any(has_mounted)).map(Finding::blocked))
}

impl Check for Unhealthy {
    fn traits(&self) -> Traits<'_> {
        Traits {
            reason: DRIVER_UNHEALTHY,
            nature: Nature::Symptom { severity: Severity::Error, tells: Tells::More },
            about: self.claim.as_ref().map_or(About::Object, About::Claim),
            culprit: Culprit::Driver { name: Some(&self.driver), step: self.step, cause: Some("down") },
            node: self.node.as_ref(),
            settles: None,
        }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let part = match &self.node {
            _ if self.driver == Role::SnapshotController.name() => "the snapshot-controller".into(),
            Some(node) => format!("the node plugin of {}{}", self.driver, renderer.on(node)),
            None if self.is_node_plugin => format!("the node plugin of {}", self.driver),
            None => format!("the controller of {}", self.driver),
        };
        let lead = match (renderer.subject.kind, &self.claim) {
            (Kind::Driver, _) => format!("{part} is not working"),
            (Kind::Pod, Some(claim)) => {
                format!("{} cannot use claim \"{}\", as {part} is not working", renderer.subject(), claim.key.name)
            }
            _ => format!("{} waits for {part}, which is not working", renderer.subject()),
        };
        match renderer.names_others() {
            true => self.fault.words.clone().led_by(lead),
            false => Words::new(
                lead,
                "tell the cluster's administrators, to whom `volfit doctor` shows the cause; nothing in this namespace needs to change",
            ),
        }
    }

    fn evidence(&self, renderer: Renderer) -> Vec<Clue> {
        self.clues.iter().chain(self.fault.clues.iter().filter(|_| renderer.names_others())).cloned().collect()
    }
}
