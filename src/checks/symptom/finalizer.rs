//! A pod, a claim or a volume has been deleted, and only a finalizer keeps it.

use std::sync::Arc;

use serde_json::json;

use super::{
    claim_held::{CLAIM_PROTECTION, DELETION_BLOCKED},
    node_down::is_cut_off,
    volume_held::is_volumes_own,
};
use crate::{
    checks::{
        advice::{keep::retain, rescue::holders},
        registration::{Finder, Registration, StoredPod},
        snapshot::restore::held_by_snapshot,
    },
    engine::Context,
    finding::{
        About, COPY, Check, Culprit, Finding, Kubectl, Nature, Renderer, SILENCE, Severity, Tells, Traits, Wait, Words,
    },
    model::{Claim, DataSource, Deletion, Kind, Name, Subject, Volume},
};

pub(super) const CHECK: Registration =
    Registration { codes: &[], finders: &[Finder::Pod(of_pod), Finder::Claim(of_claim), Finder::Volume(of_volume)] };

/// external-provisioner keeps it while any clone is Pending: `syncClaim` in pkg/controller/clone_controller.go.
const CLONING_PROTECTION: &str = "provisioner.storage.kubernetes.io/cloning-protection";

#[derive(Debug)]
struct FinalizerStays {
    object: Subject,
    deletion: Deletion,
    /// The place of the one that holds it.
    at: usize,
    /// A Pending claim that has this one as its source.
    copy: Option<Name>,
    /// The volume whose data goes once the finalizer does.
    doomed: Option<Name>,
}

fn of_pod(cx: Context, &StoredPod { pod, .. }: &StoredPod) -> Vec<Finding> {
    let deletion = pod.status.as_ref().and_then(|it| it.deletion.as_ref()).filter(|_| !is_cut_off(cx.cluster, pod));
    let found = deletion.and_then(|it| FinalizerStays::new(Subject::new(Kind::Pod, &pod.key), it, |_| false));
    Vec::from_iter(found.map(Finding::blocked))
}

fn of_claim(cx: Context, claim: &Arc<Claim>) -> Option<Finding> {
    let object = Subject::new(Kind::Claim, &claim.key);
    let found = FinalizerStays::new(object, claim.deletion.as_ref()?, |it| it == CLAIM_PROTECTION)?;
    let pods = holders(cx, &claim.key);
    let clones = cx.cluster.pending_copies(&claim.key.namespace, DataSource::Claim(claim.key.name.clone()));
    let copy = clones.iter().min_by_key(|it| it.terminating);
    let doomed = claim.volume_name.clone().filter(|_| cx.cluster.volume_of(&claim.key).is_none_or(|it| !it.retained));
    (pods.items.is_empty() && pods.is_whole).then(|| {
        let copy = copy.filter(|_| found.finalizer() != CLAIM_PROTECTION).map(|it| it.key.name.clone());
        let found = FinalizerStays { copy, doomed, ..found };
        held_by_snapshot(cx, claim).unwrap_or_else(|| Finding::blocked(found))
    })
}

fn of_volume(_: Context, volume: &Arc<Volume>) -> Option<Finding> {
    let object = Subject::global(Kind::Volume, &volume.name);
    FinalizerStays::new(object, volume.reclaim.as_ref()?.deletion.as_ref()?, is_volumes_own).map(Finding::blocked)
}

impl FinalizerStays {
    /// Another controller's finalizer is named before one of Kubernetes' `own`.
    fn new(object: Subject, deletion: &Deletion, is_own: impl Fn(&str) -> bool) -> Option<Self> {
        let at = (0..deletion.finalizers.len()).min_by_key(|at| is_own(&deletion.finalizers[*at]))?;
        Some(Self { object, deletion: deletion.clone(), at, copy: None, doomed: None })
    }

    fn finalizer(&self) -> &Name {
        &self.deletion.finalizers[self.at]
    }

    fn removal(&self) -> Words {
        let (finalizer, path) = (self.finalizer(), format!("/metadata/finalizers/{}", self.at));
        let remove = Kubectl::patch_if(
            &self.object.kind.name().to_lowercase(),
            &self.object.key,
            (&path, finalizer),
            &[json!({"op": "remove", "path": path})],
        );
        let first = if self.doomed.is_some() { "set the volume's reclaim policy to Retain and " } else { "" };
        Words::new(
            format!("it has the finalizer {finalizer}, which its controller has not removed"),
            format!("read the log of the controller that set it; only if that controller is gone for good, and you have done its clean-up, {first}remove the finalizer"),
        )
        .with(self.doomed.iter().map(retain).chain([remove.destroys("its controller is gone for good, and you have done its clean-up")]))
    }
}

impl Check for FinalizerStays {
    fn traits(&self) -> Traits<'_> {
        Traits {
            reason: DELETION_BLOCKED,
            nature: Nature::Symptom { severity: Severity::Warning, tells: Tells::More },
            about: About::Object,
            culprit: Culprit::Itself,
            node: None,
            settles: Some(Wait { since: self.deletion.due, seconds: if self.copy.is_some() { COPY } else { SILENCE } }),
        }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let (finalizer, finalizers) = (self.finalizer(), &self.deletion.finalizers);
        let of_snapshot = finalizers.iter().find(|it| it.starts_with("snapshot.storage.kubernetes.io/"));
        // These guard a copy or a disk, or wait for other objects, and their controllers are Kubernetes' own.
        let is_a_guard = |it: &Name| {
            it.contains("protection")
                || it.starts_with("external-")
                || is_volumes_own(it)
                || it == "foregroundDeletion"
                || it == "orphan"
        };
        let words = match (&self.copy, of_snapshot) {
            (Some(copy), _) if finalizers.iter().any(|it| it == CLONING_PROTECTION) => Words::new(
                format!("claim \"{copy}\" is still being cloned from it, so it has the finalizer {CLONING_PROTECTION}"),
                format!(
                    "wait for the copy, and ask volfit explain about \"{copy}\" if that is stuck. Removing the finalizer would lose both"
                ),
            ),
            // A snapshot that is seen to be unfinished has its own finding.
            (_, Some(finalizer)) => Words::new(
                format!("it has the finalizer {finalizer}, which snapshot-controller sets while it takes a snapshot"),
                "if a VolumeSnapshot of it is not ready, wait for that, or delete the snapshot if it has failed; otherwise check that snapshot-controller runs, and read its log",
            ),
            // A provisioner may guard its clones with a finalizer of its own.
            (Some(copy), _) => Words::new(
                format!(
                    "it has the finalizer {finalizer}, which its controller has not removed, and claim \"{copy}\" is Pending with it as its source"
                ),
                format!(
                    "read the log of the controller that set it, and ask volfit explain about \"{copy}\". Removing the finalizer could lose both"
                ),
            ),
            _ if finalizer == CLAIM_PROTECTION => Words::new(
                format!("it has the finalizer {CLAIM_PROTECTION}, and no pod uses it"),
                "check that kube-controller-manager runs",
            ),
            _ if is_a_guard(finalizer) => Words::new(
                format!("it has the finalizer {finalizer}, which guards something that is not finished"),
                "check that the controller that set it runs, and read its log; it removes the finalizer when that is safe",
            ),
            _ => self.removal(),
        };
        let verb = if self.object.kind == Kind::Pod { "terminating" } else { "deleting" };
        words.led_by(format!("{} cannot finish {verb}", Renderer { subject: &self.object, ..renderer }.subject()))
    }
}
