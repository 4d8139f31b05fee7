//! The claim to take a snapshot of is missing, has no volume, or has one that no CSI driver made.

use std::sync::Arc;

use super::{
    class::class_fault,
    failing::{SnapshotFails, Stalled, status_of},
};
use crate::{
    checks::claim::binding::claim_state,
    engine::{Binding, Context},
    finding::Words,
    model::{Claim, ClaimPhase, Kind, Plugin, Snapshot, spelling},
};

/// It is healthy, and stays without a volume until a pod uses it.
pub(super) fn awaits_first_pod(cx: Context, claim: &Arc<Claim>) -> bool {
    !cx.cluster.is_one_namespace() && cx.cluster.usage.of_claim(&claim.key).is_empty() && {
        let state = claim_state(cx, claim, &[]);
        matches!(state.binding, Binding::Delayed(_)) && state.faults.is_empty()
    }
}

/// What keeps the controller from making a content.
pub(super) fn source_fault(cx: Context, stalled: &Stalled, snapshot: &Snapshot) -> Option<SnapshotFails> {
    let name = snapshot.claim.as_ref()?;
    let Some(claim) = cx.cluster.claims.get(&snapshot.key.sibling(name)) else {
        let others = cx.cluster.claims.with_prefix(&snapshot.key.namespace, "").map(|it| &it.key.name);
        let near = spelling(name, others).map_or(String::new(), |it| format!(", though \"{it}\" does"));
        return Some(stalled.because(Words::new(
            format!("its source, claim \"{name}\", does not exist in this namespace{near}"),
            "take a new snapshot in the claim's own namespace and with its exact name, since a snapshot's source cannot be changed",
        )));
    };
    let told = |state: &str, why: &str, remedy: String| {
        let words = Words::new(format!("its source, claim \"{name}\", {state}{why}"), remedy);
        stalled.because(words).shown_by([status_of(Kind::Claim, &claim.key, format!("it {state}"))])
    };
    let is_guarded =
        |it: &Claim| it.deletion.iter().flat_map(|it| &it.finalizers).any(|it| it.starts_with("snapshot."));
    if claim.terminating && !is_guarded(claim) {
        let remedy = format!(
            "if you need its data, see `volfit explain pvc/{name}` for how to keep the volume, before its last pod ends"
        );
        return Some(told("is being deleted", ", and no snapshot of such a claim is begun", remedy));
    }
    if claim.phase != ClaimPhase::Bound {
        if awaits_first_pod(cx, claim) {
            let remedy =
                "start a pod that uses the claim, and the snapshot is then taken; until then there is no data to take";
            let why = ": its class is WaitForFirstConsumer, and no pod uses it";
            return Some(told("is not bound", why, remedy.into()));
        }
        let remedy = format!("get the claim bound first: `volfit explain pvc/{name}` says what holds it up");
        return Some(told("is not bound", " to a volume", remedy).awaiting(claim));
    }
    let why = match &cx.cluster.volumes.named(claim.volume_name.as_ref()?)?.backend.plugin {
        Plugin::Csi(driver) => return class_fault(cx.cluster, stalled, snapshot, driver),
        Plugin::Migrated(it) => format!(
            ", and only those have snapshots. It is an in-tree {} volume, which is refused even though it is migrated to {}",
            it.plugin, it.driver
        ),
        _ => ", and only those have snapshots".into(),
    };
    let remedy = "back it up by files or in the storage system, or copy its data to a claim of a CSI class and take snapshots of that";
    Some(told("has a volume that is not a CSI volume", &why, remedy.into()))
}
