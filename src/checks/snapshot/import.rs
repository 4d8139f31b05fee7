//! A snapshot and its content do not belong together, as after an import or a copy from another cluster.

use serde_json::json;

use super::{
    class::{classes_of, names},
    failing::{SnapshotFails, Stalled, state_of},
};
use crate::{
    cluster::Cluster,
    finding::{Command, Kubectl, Words},
    model::{Key, Name, Snapshot, SnapshotContent},
};

pub(super) fn retain_content(content: &SnapshotContent) -> Option<Command> {
    (!content.is_retained).then(|| patch(content, "deletionPolicy", "Retain"))
}

fn patch(content: &SnapshotContent, field: &str, value: &str) -> Command {
    Kubectl::merge("volumesnapshotcontent", &Key::global(&content.name), &json!({"spec": {field: value}})).safe()
}

pub(super) fn content_missing(stalled: &Stalled, snapshot: &Snapshot, name: &Name) -> SnapshotFails {
    let remedy = match snapshot.is_imported {
        true => {
            "if the storage system has the snapshot, create that content with its snapshotHandle, deletionPolicy: Retain, and a volumeSnapshotRef with this snapshot's name and namespace"
        }
        false => {
            "take a new snapshot; or, if the storage system still has this one, import it: a content with its snapshotHandle and deletionPolicy: Retain, and a new VolumeSnapshot that names that content"
        }
    };
    stalled.because(Words::new(format!("its VolumeSnapshotContent {name} does not exist"), remedy))
}

pub(super) fn misbound(stalled: &Stalled, snapshot: &Snapshot, content: &SnapshotContent) -> Option<SnapshotFails> {
    // Two contents then stand for one snapshot, and either would delete it.
    const ANEW: &str = "leave that content in place. Create another with the same snapshotHandle as its source, deletionPolicy: Retain, and a volumeSnapshotRef that has a name and a namespace and no uid; then create a VolumeSnapshot of that name that names the new content";
    let named = content.snapshot.as_ref()?;
    let its = format!("its VolumeSnapshotContent {}", content.name);
    let words = if named.namespace != snapshot.key.namespace {
        Words::new(format!("the volumeSnapshotRef of {its} names a snapshot in another namespace"), ANEW)
    } else if named.name != snapshot.key.name {
        Words::new(format!("the volumeSnapshotRef of {its} names another snapshot, \"{}\"", named.name), ANEW)
    } else if snapshot.is_imported && content.volume_handle.is_some() {
        let why = format!("{its} has a volumeHandle as its source, and one that is imported needs a snapshotHandle");
        Words::new(why, ANEW).with(retain_content(content))
    } else if !content.points_to(snapshot) {
        Words::new(
            format!("the volumeSnapshotRef of {its} has the uid of an earlier snapshot of this name"),
            "with the content's deletionPolicy at Retain, remove the uid from its volumeSnapshotRef",
        )
        .with(retain_content(content))
    } else {
        return None;
    };
    Some(stalled.because(words).shown_by([state_of(content)]))
}

/// The sidecar looks an imported snapshot up with the Secret of the content's own class, and no default applies.
pub(super) fn lacks_list_secret(
    cluster: &Cluster,
    stalled: &Stalled,
    content: &SnapshotContent,
) -> Option<SnapshotFails> {
    const PARAMETERS: &str = "csi.storage.k8s.io/snapshotter-list-secret-name and snapshotter-list-secret-namespace";
    let error = content.error.as_ref().filter(|_| content.volume_handle.is_none())?.to_lowercase();
    ["secret", "credentials"].iter().find(|it| error.contains(**it))?;
    let its = format!("the imported VolumeSnapshotContent {}", content.name);
    let suitable = Vec::from_iter(classes_of(cluster, &content.driver).filter(|it| it.has_list_secret));
    let words = match &content.class {
        Some(name) => {
            cluster.snapshot_classes.named(name).filter(|it| !it.has_list_secret)?;
            Words::new(
                format!("VolumeSnapshotClass \"{name}\" of {its} names no Secret to look the snapshot up with"),
                format!("add the parameters {PARAMETERS} to that class"),
            )
        }
        None => {
            let why = format!(
                "{its} names no VolumeSnapshotClass, so {} gets no Secret to look the snapshot up with",
                content.driver
            );
            let (choice, command) = match suitable[..] {
                [] => (format!("a class that has the parameters {PARAMETERS}"), None),
                [only] => (names([only]), Some(patch(content, "volumeSnapshotClassName", &only.name))),
                _ => (format!("one of {}", names(suitable)), None),
            };
            Words::new(why, format!("set the content's volumeSnapshotClassName to {choice}")).with(command)
        }
    };
    Some(stalled.because(words))
}
