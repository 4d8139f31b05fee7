//! A claim waits for the snapshot or claim that it copies, or for a snapshot of itself.

use std::sync::Arc;

use super::{
    deletion::is_being_filled,
    failing::{SNAPSHOT_FAILING, SnapshotFails, Stalled, status_of},
    progress::of_snapshot,
    source::awaits_first_pod,
    waiting::WaitsFor,
};
use crate::{
    checks::{
        claim::data_source::{DATA_SOURCE_NOT_FOUND, SourceFault, SourceUnfit},
        symptom::claim_held::DELETION_BLOCKED,
    },
    engine::Context,
    finding::{COPY, Finding, Reason, SILENCE, Words},
    model::{Claim, ClaimPhase, DataSource, Event, Kind},
};

fn waits(claim: &Arc<Claim>, fails: &str, state: &str, reason: Reason, cause: Finding) -> Finding {
    let waiter = Stalled {
        lead: format!("claim \"{}\" {fails}", claim.key.name),
        clue: status_of(Kind::Claim, &claim.key, state),
    };
    Finding::blocked(WaitsFor { waiter, claim: Some(claim.clone()), reason, cause })
}

/// Whether it has been followed to its cause already, into the driver if need be.
pub(crate) fn is_followed(finding: &Finding) -> bool {
    finding.facts::<SnapshotFails>().is_some() || finding.facts::<WaitsFor>().is_some()
}

/// In place of a finding that a claim's or a snapshot's source is not ready: why that is. `diagnose` gives another claim's first finding.
pub(crate) fn behind_source(
    cx: Context,
    finding: &Finding,
    diagnose: impl Fn(&Arc<Claim>) -> Option<Finding>,
) -> Option<Finding> {
    if let Some(fails) = finding.facts::<SnapshotFails>() {
        return behind_unbound(fails, diagnose);
    }
    let SourceUnfit { source, fault, .. } = finding.facts()?;
    let claim = finding
        .claim()
        .filter(|_| matches!(fault, SourceFault::NotReady | SourceFault::Failed | SourceFault::Leaving))?;
    let (fails, state, cause, reason) = match source {
        DataSource::Snapshot(name) => {
            let cause = of_snapshot(cx, cx.cluster.snapshots.get(&claim.key.sibling(name))?)?;
            ("is restored from a snapshot", format!("it is Pending, and restores snapshot {name}"), cause, None)
        }
        DataSource::Claim(name) => {
            let source = cx.cluster.claims.get(&claim.key.sibling(name))?;
            let (cause, reason) = match (!source.terminating).then(|| diagnose(source)).flatten() {
                Some(cause) => (cause, None),
                None => (source_without_fault(cx, claim, source)?, Some(DATA_SOURCE_NOT_FOUND)),
            };
            ("is a clone of another claim", format!("it is Pending, and clones claim {name}"), cause, reason)
        }
    };
    Some(waits(claim, fails, &state, reason.unwrap_or(cause.reason()), cause))
}

fn behind_unbound(fails: &SnapshotFails, diagnose: impl Fn(&Arc<Claim>) -> Option<Finding>) -> Option<Finding> {
    let (cause, Stalled { lead, clue }) = (diagnose(fails.unbound.as_ref()?)?, fails.stalled());
    let waiter = Stalled { lead: format!("{lead}, as its source is not bound"), clue };
    Some(Finding::blocked(WaitsFor { waiter, claim: None, reason: SNAPSHOT_FAILING, cause }))
}

fn source_without_fault(cx: Context, clone: &Claim, source: &Arc<Claim>) -> Option<Finding> {
    let state = if source.terminating { "is being deleted" } else { "is not bound" };
    let name = &source.key.name;
    let stalled = Stalled {
        lead: format!("claim \"{name}\" {state}"),
        clue: status_of(Kind::Claim, &source.key, format!("it {state}")),
    };
    let fault = match &source.deletion {
        Some(deletion) if is_being_filled(cx, clone) => {
            let words = Words::new(
                "the copy has begun and has not ended",
                "let it finish, and read the provisioner's log if it does not",
            );
            stalled.because(words).after(COPY, deletion.due)
        }
        Some(_) => return None,
        None if awaits_first_pod(cx, source) => stalled.because(Words::new(
            "its class is WaitForFirstConsumer and no pod uses it, so it has no volume to copy",
            format!("start a pod that uses claim \"{name}\", or clone a claim that has data"),
        )),
        // Its own diagnosis says when it has waited too long.
        None => stalled
            .because(Words::new("it is on its way", format!("ask `volfit explain pvc/{name}`")))
            .after(SILENCE, Some(cx.evidence().now).filter(|now| now.since(source.created).is_some())?),
    };
    Some(fault.finding())
}

/// Whether a provisioner's error only says that the source is not ready. The source itself says more, and is newer.
pub(crate) fn only_echoes_source(cx: Context, claim: &Claim, event: &Event) -> bool {
    let says = |signs: &[&str]| signs.iter().any(|it| event.message.contains(it));
    // The provisioner tries again within five minutes of the source getting ready.
    let is_recent = cx.evidence().now.since(event.last_seen).is_some_and(|age| age < COPY);
    match &claim.data_source {
        _ if cx.cluster.is_one_namespace() => false,
        Some(DataSource::Snapshot(name)) => cx.cluster.snapshots.get(&claim.key.sibling(name)).is_some_and(|source| {
            says(&[" is not Ready", " is not bound", " being deleted"])
                && says(&["DataSource"])
                && (!source.is_at_rest() || is_recent)
        }),
        Some(DataSource::Claim(name)) => cx.cluster.claims.get(&claim.key.sibling(name)).is_some_and(|source| {
            let is_bound = source.phase == ClaimPhase::Bound;
            says(&["must have a status of Bound"]) && (!is_bound || is_recent)
                || says(&["not bound or invalid"]) && !is_bound
        }),
        None => false,
    }
}

/// A claim that has been deleted stays until every snapshot of it is ready or gone.
pub(crate) fn held_by_snapshot(cx: Context, claim: &Arc<Claim>) -> Option<Finding> {
    claim.deletion.as_ref()?.finalizers.iter().find(|it| it.ends_with("/pvc-as-source-protection"))?;
    let unready = cx.cluster.snapshots_taken_of(&claim.key).iter().filter(|it| !it.ready);
    let cause = unready.filter_map(|it| of_snapshot(cx, it)).min_by_key(|it| it.is_normal_at(cx.evidence().now))?;
    let fails = "is kept from deletion until each snapshot of it is ready or deleted";
    let state = "it is being deleted, and has the finalizer pvc-as-source-protection";
    Some(waits(claim, fails, state, DELETION_BLOCKED, cause))
}
