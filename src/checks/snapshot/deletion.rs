//! A snapshot or a content has been deleted, and is still there.

use std::sync::Arc;

use super::{
    content::{call, logged, real, sidecar_fault},
    controller::{controller_fault, controller_silent},
    failing::{SnapshotFails, Stalled, error_of, state_of, status_of},
    import::retain_content,
};
use crate::{
    checks::errors::quotation,
    engine::Context,
    finding::{COPY, Clue, ClueSource, Finding, Kubectl, SILENCE, Sample, Words, list},
    model::{Claim, DataSource, Deletion, Event, Key, Kind, Snapshot, SnapshotContent, Time},
};

/// The provisioner has begun to fill it, and has not failed since.
pub(super) fn is_being_filled(cx: Context, claim: &Claim) -> bool {
    let events = cx.evidence().about_claim(claim).items;
    let newest = |reason: &str| events.iter().find(|it| it.reason == reason).map(|it| it.last_seen);
    newest(Event::PROVISIONING) > newest(Event::PROVISIONING_FAILED)
}

pub(super) fn snapshot_held(cx: Context, snapshot: &Snapshot, content: Option<&SnapshotContent>) -> Option<Finding> {
    let (stalled, deletion) = (Stalled::snapshot(snapshot), snapshot.deletion.as_ref()?);
    let content = content.filter(|it| it.snapshot.is_none() || it.points_to(snapshot));
    if let Some(content) = content.filter(|it| it.deletion.is_some())
        && restores(cx, snapshot).is_empty()
    {
        return content_held(cx, &stalled, content);
    }
    let in_group = snapshot.group.as_ref().map(|group| {
        let words = Words::new(
            format!("it is part of VolumeGroupSnapshot \"{group}\", and goes only with the whole group"),
            "leave it until none of the group's snapshots is needed, and then delete the group",
        );
        stalled.because(words).after(SILENCE, deletion.due)
    });
    let held = held_by_restore(cx, &stalled, snapshot, content, deletion.due)
        .or_else(|| foreign_finalizer(&stalled, deletion))
        .or(in_group);
    let sign = "nothing uses it and it still has its finalizers";
    held.map(SnapshotFails::finding)
        .or_else(|| controller_fault(cx, &stalled, sign, deletion.due))
        .or_else(|| Some(controller_silent(cx, &stalled, sign, deletion.due)))
}

/// Any Pending claim with this source counts, even one that no pod uses: `isVolumeBeingCreatedFromSnapshot`.
fn restores<'a>(cx: Context<'a>, snapshot: &Snapshot) -> &'a [Arc<Claim>] {
    cx.cluster.pending_copies(&snapshot.key.namespace, DataSource::Snapshot(snapshot.key.name.clone()))
}

fn held_by_restore(
    cx: Context,
    stalled: &Stalled,
    snapshot: &Snapshot,
    content: Option<&SnapshotContent>,
    since: Time,
) -> Option<SnapshotFails> {
    let claims = restores(cx, snapshot);
    let claim = claims.iter().find(|it| !is_being_filled(cx, it)).or(claims.first())?;
    let (name, clue) =
        (&claim.key.name, status_of(Kind::Claim, &claim.key, "it is Pending, with the snapshot as its source"));
    if is_being_filled(cx, claim) {
        let words = Words::new(
            format!("claim \"{name}\" is still being restored from it"),
            format!("let the restore finish, and ask `volfit explain pvc/{name}` if it does not"),
        );
        return Some(stalled.because(words).shown_by([clue]).after(COPY, since));
    }
    let others =
        Vec::from_iter(claims.iter().filter(|it| it.key != claim.key).map(|it| format!("\"{}\"", it.key.name)));
    let others =
        if others.is_empty() { String::new() } else { format!(". The same goes for {}", list(&Sample::of(&others))) };
    let is_used = !cx.cluster.usage.of_claim(&claim.key).is_empty();
    let unused = if is_used { "" } else { ", though no pod uses it" };
    let is_kept = content.is_some_and(|it| it.is_retained);
    let keep = match is_kept {
        true => "The snapshot's content is retained, and can be imported under a new name",
        false => {
            "That destroys the snapshot, so to keep its data first set its content's deletionPolicy to Retain, and import it under a new name"
        }
    };
    // Events expire, so one that the provisioner has been asked for may be filling unless it has failed.
    let has_failed = cx.evidence().about_claim(claim).items.iter().any(|it| it.reason == Event::PROVISIONING_FAILED);
    let is_idle = claim.provisioner.is_none() || has_failed;
    // A pod would keep the claim, and its controller may make the claim again.
    let delete = content.filter(|_| is_idle && !is_used && !claim.terminating).map(|_| {
        Kubectl::delete("pvc", &claim.key)
            .destroys(format!("nobody needs claim {name} to be restored from this snapshot"))
    });
    let words = Words::new(
        format!(
            "claim \"{name}\" is Pending with it as its dataSource{unused}{others}. Only recent provisioners restore from a snapshot that is being deleted"
        ),
        format!(
            "delete claim \"{name}\", which has no data yet, if it is no longer wanted; if it is wanted, upgrade csi-provisioner, or restore it from another snapshot. {keep}"
        ),
    );
    let commands = content.and_then(retain_content).into_iter().chain(delete);
    Some(stalled.because(words.with(commands)).shown_by([clue]).after(SILENCE, since))
}

/// Once the snapshot controllers' own are gone.
fn foreign_finalizer(stalled: &Stalled, deletion: &Deletion) -> Option<SnapshotFails> {
    let is_own = |it: &str| it.starts_with("snapshot.storage.kubernetes.io/");
    let finalizer = deletion.finalizers.first().filter(|_| !deletion.finalizers.iter().any(|it| is_own(it)))?;
    let words = Words::new(
        format!("it has the finalizer {finalizer}, which its controller has not removed"),
        "check that the controller that set it runs, and read its log; it removes the finalizer when that is safe",
    );
    Some(stalled.because(words).after(SILENCE, deletion.due))
}

pub(super) fn content_held(cx: Context, stalled: &Stalled, content: &SnapshotContent) -> Option<Finding> {
    let (SnapshotContent { name, driver, .. }, deletion) = (content, content.deletion.as_ref()?);
    let (key, due) = (Key::global(name), deletion.due);
    if let Some(fault) = foreign_finalizer(stalled, deletion) {
        return Some(fault.shown_by([state_of(content)]).finding());
    }
    if let Some(finding) = sidecar_fault(cx, stalled, content, due) {
        return Some(finding);
    }
    let events = cx.evidence().events(Kind::SnapshotContent, &key, content.uid.as_ref(), content.created).items;
    let event = events.into_iter().find(|it| it.reason == Event::SNAPSHOT_DELETE_ERROR);
    let clue =
        event.map(|it| Clue::new(format!("VolumeSnapshotContent {name}"), ClueSource::Event, quotation(&it.message)));
    let is_late = cx.evidence().overdue(due, SILENCE).is_some();
    let read_log = format!("read what the csi-snapshotter in {driver}'s controller logs about {name}");
    // The sidecar deletes nothing while a call to take the snapshot may still be running: `shouldDelete`.
    let error = real(&content.error).filter(|_| content.is_being_taken || content.ready);
    let from_log = (event.is_some() || is_late).then(|| logged(cx, stalled, content)).flatten();
    let fault = from_log.unwrap_or_else(|| match (event, error) {
        (Some(event), _) if event.message.contains("credentials") => stalled.because(Words::new(
            format!("{driver} cannot read the Secret that it needs to delete it"),
            format!("create the Secret again that the deletion-secret annotations of VolumeSnapshotContent {name} name, and let the driver's controller get it"),
        )).needing(content.secret.as_ref()),
        (_, Some(error)) => stalled
            .calling(call(cx.cluster, content, error))
            .quoting([error_of(Kind::SnapshotContent, &key, error)])
            .after(SILENCE, due),
        (Some(_), None) => stalled.because(Words::new(
            format!("{driver} fails to delete it in the storage system, and says why only in its log"),
            format!("{read_log}; a volume that was restored from it, or a lock, can hold it there"),
        )),
        (None, None) => {
            let why = match content.is_being_taken {
                true => format!("{driver} has not answered the call to take it, and deletes nothing until it has"),
                false => format!("{driver} has reported neither that it has deleted it nor an error"),
            };
            stalled.because(Words::new(why, read_log)).shared_by(driver, "keeps").after(COPY, due)
        }
    });
    Some(fault.shown_by([state_of(content)].into_iter().chain(clue)).logging_in(cx, driver).finding())
}
