//! A node still has a volume in use after its pod has ended. The kubelet writes no Event about that.

use std::sync::Arc;

use super::{
    fault::Fault,
    log::{Line, Log, line_about, logs_of},
    members::Members,
    need::{Need, Sign},
    node_plugin::node_fault,
};
use crate::{
    checks::{
        errors::FailedCall,
        node::{Rule, no_node_left::NoNodeLeft},
        registration::{Finder, Registration, StoredPod},
    },
    engine::{Context, Disk, Liveness},
    finding::{
        Check, Clue, ClueSource, Culprit, Entry, Finding, HANDOVER, Nature, Reason, Renderer, Severity, Step, Tells,
        Traits, Wait, Words,
    },
    model::{Claim, Key, Name, Pod, Time, Volume},
};

#[cfg(test)]
use crate::scenes::*;

pub(crate) const CHECK: Registration = Registration { codes: &[UNMOUNT_FAILING], finders: &[Finder::Pod(of_old_pod)] };

const UNMOUNT_FAILING: Reason = Reason(&Entry {
    code: "UnmountFailing",
    meaning: "A node still has the volume in use after its pod has ended.",
    example: "A backup agent on the node keeps a file open, and `umount` says that the target is busy.",
    fix: "Cure the error in the node plugin's log. Do not force the pod away or detach the disk: it is still mounted.",
    #[cfg(test)]
    shown_by: || explain(&with_disk(&[in_use_on("a", "vol")]), stopped(running("old", "a", &["data"]), 600)),
});

#[derive(Debug)]
struct UnmountFails {
    disk: Disk,
    driver: Name,
    node: Name,
    /// `None` once it has been deleted by force.
    old_pod: Option<Key>,
    since: Time,
    is_in_use: bool,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Plugin(Fault),
    Logged(Line, FailedCall),
    /// With the log that would show it.
    Unseen(Option<Log>),
}

fn of_old_pod(cx: Context, StoredPod { pod, .. }: &StoredPod) -> Vec<Finding> {
    let claims = pod.claim_keys().take_while(|_| pod.terminating).filter_map(|key| cx.cluster.claims.get(&key));
    let mut found = claims.filter_map(|claim| {
        let since = pod.status.as_ref()?.deletion.as_ref()?.due;
        UnmountFails::find(cx, claim, cx.cluster.volume_of(&claim.key)?, pod.node.as_ref()?, Some(pod), since)
    });
    Vec::from_iter(found.next().map(Finding::blocked))
}

/// Why the node that has a new pod's disk does not let it go.
pub(crate) fn unmount_behind(cx: Context, pod: &Pod, finding: &Finding) -> Option<Finding> {
    let NoNodeLeft { rule: Rule::MultiAttach(rule), .. } = finding.facts()? else { return None };
    let (Disk::Volume(claim, volume), since) = (&rule.disk, pod.status.as_ref()?.changed) else { return None };
    let attachments = cx.cluster.usage.attachments_of(&volume.name);
    // A detach begins only once the node has unmounted the disk, or has been given up.
    cx.evidence()
        .overdue(since, HANDOVER)
        .filter(|_| !attachments.iter().any(|it| it.node == rule.node && it.detaching))?;
    let ended = cx.evidence().succeeded_with(&claim.key).items;
    let old =
        rule.holder.as_ref().or(ended.into_iter().find(|it| it.terminating && it.node.as_ref() == Some(&rule.node)));
    let since = match old {
        Some(old) => old.status.as_ref()?.deletion.as_ref()?.due,
        None => since,
    };
    cx.evidence().overdue(since, HANDOVER)?;
    UnmountFails::find(cx, claim, volume, &rule.node, old.map(|it| &**it), since).map(Finding::blocked)
}

impl UnmountFails {
    fn find(
        cx: Context,
        claim: &Arc<Claim>,
        volume: &Arc<Volume>,
        node: &Name,
        old: Option<&Pod>,
        since: Time,
    ) -> Option<Self> {
        let (cluster, handle) = (cx.cluster, &volume.backend.handle);
        let driver = volume.backend.driver().filter(|_| Liveness::of(cluster, node) == Liveness::Up)?;
        let is_it = |other: &Arc<Volume>| other.name == volume.name || other.is_same_disk(volume);
        let uses_it = |pod: &Arc<Pod>| pod.claim_keys().filter_map(|key| cluster.volume_of(&key)).any(is_it);
        let is_shared = cluster.usage.pods_with_volumes_on(node).iter().any(|pod| !pod.terminating && uses_it(pod));
        let is_in_use = !is_shared && cluster.nodes.named(node)?.has_in_use(driver, handle);
        let uid = old.and_then(|it| it.uid.as_ref()).map(ToString::to_string).unwrap_or_default();
        let about = if is_shared { vec![uid.as_str()] } else { vec![&uid, volume.name.as_str(), handle] };
        let need = Need { driver, step: Step::Unmount, node: Some(node), about: &about, sign: Sign::None };
        let has_stopped = old.is_none_or(|it| it.status.as_ref().is_some_and(|it| it.has_stopped));
        let is_held =
            old.and_then(|it| it.status.as_ref()?.deletion.as_ref()).is_some_and(|it| !it.finalizers.is_empty());
        let is_overdue = cx.evidence().overdue(since, HANDOVER).is_some();
        let members = Members::of(cx, need);
        let logs = if is_overdue && (old.is_some() || is_in_use) { logs_of(&members, need) } else { Vec::new() };
        let cause = match line_about(cx, &logs, need) {
            Some(line) => {
                let call = FailedCall::new(Step::Unmount, &line.text, Some(driver), Some(node));
                Cause::Logged(line, call)
            }
            None if !has_stopped || !is_in_use && (old.is_none() || is_held) => return None,
            // A driver that attaches nothing is in no node's `volumesInUse`.
            None => match is_overdue.then(|| node_fault(cx, &members, need)).flatten() {
                Some(fault) => Cause::Plugin(fault),
                None if is_in_use => Cause::Unseen(logs.into_iter().next()),
                None => return None,
            },
        };
        let (disk, old_pod) = (Disk::Volume(claim.clone(), volume.clone()), old.map(|it| it.key.clone()));
        Some(Self { disk, driver: driver.clone(), node: node.clone(), old_pod, since, is_in_use, cause })
    }
}

impl Check for UnmountFails {
    fn traits(&self) -> Traits<'_> {
        Traits {
            reason: UNMOUNT_FAILING,
            nature: Nature::Symptom { severity: Severity::Error, tells: Tells::More },
            about: self.disk.about(),
            culprit: Culprit::Node(&self.node),
            node: Some(&self.node),
            settles: Some(Wait { since: self.since, seconds: HANDOVER }),
        }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let (node, disk) = (renderer.or_else(format!("node {}", self.node), "its node"), self.disk.words(renderer));
        let old = self.old_pod.as_ref().map_or("its last pod there".into(), |it| renderer.other("pod", it));
        let waits = match self.old_pod.as_ref() == Some(&renderer.subject.key) {
            true => String::new(),
            false => format!("{} waits, as ", renderer.subject()),
        };
        let still = "the kubelet still has it in use";
        let mut words = match &self.cause {
            _ if !renderer.names_others() => Words::new(still, "tell the cluster's administrators"),
            Cause::Plugin(fault) => fault
                .words
                .clone()
                .because(format!("the node plugin of {} is not working: {}", self.driver, fault.words.why)),
            Cause::Logged(line, call) => call.words(renderer).with([line.log.command()]),
            Cause::Unseen(log) => Words::new(
                still,
                format!(
                    "find the error in the log of the node plugin of {} there, or in the kubelet's log",
                    self.driver
                ),
            )
            .with(log.as_ref().map(Log::command)),
        };
        words.remedy.push_str(". While it is mounted, forcing the pod away or forcing a detach could corrupt the data");
        words.led_by(format!("{waits}{node} has not unmounted {disk}, though {old} has ended"))
    }

    fn evidence(&self, renderer: Renderer) -> Vec<Clue> {
        let old = self.old_pod.iter().map(|it| (format!("Pod {it}"), format!("was due to be gone at {}", self.since)));
        let node = self.is_in_use.then(|| (format!("Node {}", self.node), "lists the volume in volumesInUse".into()));
        let cause = match &self.cause {
            Cause::Plugin(fault) => fault.clues.clone(),
            Cause::Logged(line, _) => vec![line.clue()],
            Cause::Unseen(_) => Vec::new(),
        };
        let statuses = old.chain(node).map(|(object, text)| Clue::new(object, ClueSource::Status, text));
        statuses.chain(cause).filter(|_| renderer.names_others()).collect()
    }
}
