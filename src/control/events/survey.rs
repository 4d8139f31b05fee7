//! Goes through what may be stuck: what to say of each object, and what more to read.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
};

use super::ledger::Stuck;
use crate::{
    checks::symptom::provisioning_fails::PROVISIONING_FAILING,
    cluster::{Inquiry, Question},
    diagnose::{diagnose, suspects},
    engine::Context,
    finding::{FindingText, Renderer, Tells, Verdict},
    model::{Kind, Subject, Time, Uid},
    output::event_note,
    policy::{Mode, Policy},
    source::{View, evidence::records::Records},
};

#[derive(Default)]
pub(super) struct Survey {
    pub stuck: Vec<Stuck>,
    pub questions: Vec<Question>,
    /// Those whose evidence has not all been read yet, and their workloads.
    awaiting: BTreeSet<Subject>,
    /// Without them, a workload that has no pod is no suspect.
    awaits_refusals: bool,
}

impl Survey {
    /// Whether finding nothing on this object means that it is not stuck.
    pub fn has_judged(&self, subject: &Subject) -> bool {
        !(self.awaiting.contains(subject) || self.awaits_refusals && subject.kind.is_workload())
    }
}

/// The view is locked for one object at a time, so that reviews do not wait for the whole survey.
pub(super) fn survey(view: &View, policy: &Policy, records: &Records, now: Time) -> Survey {
    let inquiry =
        Inquiry { records: &records.cluster, answers: Some(&records.answered), now, asked: RefCell::default() };
    let suspects: Vec<Subject> = {
        let cluster = view.read_at_length();
        let all = suspects(Context::new(&cluster, &policy.settings).asking(&inquiry)).into_iter();
        all.filter(|(_, namespace)| policy.mode_in(&cluster, namespace) != Mode::Off)
            .map(|(subject, _)| subject)
            .collect()
    };
    let (mut all, mut of_workloads) = (Vec::new(), BTreeMap::<Subject, ((Verdict, bool), Stuck)>::new());
    let mut awaiting = BTreeSet::new();
    for subject in suspects {
        let cluster = view.read_at_length();
        let cx = Context::new(&cluster, &policy.settings).asking(&inquiry);
        let pod = cluster.pods.get(&subject.key).filter(|_| subject.kind == Kind::Pod);
        let asked_before = inquiry.asked.borrow().len();
        let diagnosis = diagnose(cx, &subject);
        if inquiry.asked.borrow()[asked_before..].iter().any(|question| records.awaits(question)) {
            awaiting.extend(pod.and_then(|pod| pod.workload()).into_iter().chain([subject.clone()]));
        }
        let Some(diagnosis) = diagnosis.filter(|_| !pod.is_some_and(|pod| pod.spec.gated)) else { continue };
        let heeded = policy.in_namespace(&cluster, &subject.key.namespace).heeded(diagnosis.judgement);
        let Some(finding) = heeded.findings.first() else { continue };
        let mut stuck = |on: &Subject| {
            let Some(uid) = uid_of(cx, on) else {
                // A workload's UID takes a read of its own.
                awaiting.extend(records.awaits(&Question::Workload(on.clone())).then(|| on.clone()));
                return None;
            };
            let is_kubernetes_own =
                on.kind == Kind::Pod && finding.reason() != PROVISIONING_FAILING || on.kind == Kind::Claim;
            Some(Stuck {
                uid,
                subject: on.clone(),
                reason: Some(finding.reason()),
                note: event_note(&FindingText::new(
                    Renderer::new(&subject, policy.detail.for_event(&subject)),
                    finding,
                )),
                is_written: !(is_kubernetes_own && finding.tells() == Some(Tells::TheEvent)),
                is_counted: *on == subject,
            })
        };
        all.extend(stuck(&subject));
        // As in `explain`, a workload is told of its worst pod, and of one that waits before one that has started.
        let rank = (heeded.verdict(), pod.is_some_and(|pod| pod.is_waiting()));
        let outranks = |owner: &Subject| of_workloads.get(owner).is_none_or(|(told, _)| rank > *told);
        if let Some(owner) = pod.and_then(|pod| pod.workload()).filter(outranks) {
            of_workloads.extend(stuck(&owner).map(|stuck| (owner, (rank, stuck))));
        }
    }
    // A workload's own finding comes before that of one of its pods.
    all.iter().for_each(|stuck| drop(of_workloads.remove(&stuck.subject)));
    all.extend(of_workloads.into_values().map(|(_, stuck)| stuck));
    let awaits_refusals = records.awaits(&Question::Refusals);
    Survey { stuck: all, questions: inquiry.asked.into_inner(), awaiting, awaits_refusals }
}

fn uid_of(cx: Context, Subject { kind, key }: &Subject) -> Option<Uid> {
    match kind {
        Kind::Pod => cx.cluster.pods.get(key)?.uid.clone(),
        Kind::Claim => cx.cluster.claims.get(key)?.uid.clone(),
        Kind::Volume => cx.cluster.volumes.get(key)?.reclaim.as_ref()?.uid.clone(),
        Kind::Snapshot => cx.cluster.snapshots.get(key)?.uid.clone(),
        Kind::SnapshotContent => cx.cluster.snapshot_contents.get(key)?.uid.clone(),
        kind => cx.evidence().workload(*kind, key)?.uid.clone(),
    }
}

#[cfg(test)]
mod tests;
