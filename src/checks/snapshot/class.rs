//! A snapshot has no class that it can be taken with.

use serde_json::json;

use super::failing::{SnapshotFails, Stalled, status_of};
use crate::{
    cluster::Cluster,
    finding::{Kubectl, Sample, Words, list},
    model::{Key, Kind, Name, Snapshot, SnapshotClass},
};

pub(super) const DEFAULT_MARK: &str = "snapshot.storage.kubernetes.io/is-default-class";

pub(super) fn classes_of<'a>(cluster: &'a Cluster, driver: &'a Name) -> impl Iterator<Item = &'a SnapshotClass> {
    cluster.snapshot_classes.iter().map(|it| &**it).filter(move |it| it.driver == *driver)
}

pub(super) fn names<'a>(classes: impl IntoIterator<Item = &'a SnapshotClass>) -> String {
    list(&Sample::of(&Vec::from_iter(classes.into_iter().map(|it| format!("\"{}\"", it.name)))))
}

/// What to put in `volumeSnapshotClassName`.
fn choice(cluster: &Cluster, driver: &Name) -> String {
    match Vec::from_iter(classes_of(cluster, driver))[..] {
        [] => format!("a VolumeSnapshotClass with driver: {driver}, which must be created first"),
        [only] => format!("\"{}\", the VolumeSnapshotClass of {driver}", only.name),
        ref several => format!("one of {}, the classes of {driver}", names(several.iter().copied())),
    }
}

/// For one that has no content yet, and whose volume belongs to `driver`.
pub(super) fn class_fault(
    cluster: &Cluster,
    stalled: &Stalled,
    snapshot: &Snapshot,
    driver: &Name,
) -> Option<SnapshotFails> {
    // A file with no class at all may have left them out, so the controller must say that one is missing.
    let is_told =
        snapshot.error.as_ref().is_some_and(|it| it.contains("default snapshot class") || it.contains("not found"));
    if cluster.unreadable.contains(&Kind::SnapshotClass) || cluster.snapshot_classes.is_empty() && !is_told {
        return None;
    }
    let own = Vec::from_iter(classes_of(cluster, driver));
    let defaults = Vec::from_iter(own.iter().copied().filter(|it| it.is_default));
    let set = format!("set the snapshot's volumeSnapshotClassName to {}", choice(cluster, driver));
    let words = match (&snapshot.class, &defaults[..]) {
        (Some(name), _) => match cluster.snapshot_classes.named(name) {
            Some(class) if class.driver == *driver => return None,
            Some(class) => return Some(other_driver(cluster, stalled, name, &class.driver, driver)),
            None => Words::new(format!("its VolumeSnapshotClass \"{name}\" does not exist"), set),
        },
        (None, [_]) => return None,
        (None, []) => {
            let foreign = cluster.snapshot_classes.iter().find(|it| it.is_default);
            let foreign =
                foreign.map_or(String::new(), |it| format!("; \"{}\" is the default only for {}", it.name, it.driver));
            Words::new(
                format!("it names no class, and there is no default VolumeSnapshotClass for {driver}{foreign}"),
                format!("{set}; or make that the default with the annotation {DEFAULT_MARK}: \"true\""),
            )
        }
        (None, several) => Words::new(
            format!(
                "it names no class, and {driver} has more than one default VolumeSnapshotClass: {}",
                names(several.iter().copied())
            ),
            format!(
                "name one in the snapshot's volumeSnapshotClassName, or leave the annotation {DEFAULT_MARK} on only one of them"
            ),
        ),
    };
    let command = own.first().filter(|_| own.len() == 1).map(|only| {
        Kubectl::merge("volumesnapshot", &snapshot.key, &json!({"spec": {"volumeSnapshotClassName": only.name}})).safe()
    });
    Some(stalled.because(words.with(command)))
}

/// The controller does not compare the two, and sends the volume's handle to the class's driver.
pub(super) fn other_driver(
    cluster: &Cluster,
    stalled: &Stalled,
    class: &Name,
    its: &Name,
    wanted: &Name,
) -> SnapshotFails {
    let words = Words::new(
        format!(
            "its VolumeSnapshotClass \"{class}\" is for the driver {its}, and the claim's volume belongs to {wanted}"
        ),
        format!("take a new snapshot with volumeSnapshotClassName set to {}", choice(cluster, wanted)),
    );
    let clue = status_of(Kind::SnapshotClass, &Key::global(class), format!("its driver is {its}"));
    stalled.because(words).shown_by([clue])
}
