//! The content exists, and the driver has not made it ready.

use super::{
    failing::{SnapshotFails, Stalled, error_of, state_of},
    import::lacks_list_secret,
};
use crate::{
    checks::{
        driver::{log::logged_error, unhealthy::driver_fault},
        errors::{FailedCall, is_timeout},
        symptom::event_text::is_routine,
    },
    cluster::Cluster,
    engine::Context,
    finding::{COPY, Finding, SILENCE, Step, UPLOAD, Words, duration},
    model::{Key, Kind, Name, SnapshotContent, Time},
};

/// The two controllers often race to write one object, and leave that in its status.
pub(super) fn real(error: &Option<Name>) -> Option<&Name> {
    error.as_ref().filter(|it| !is_routine(it))
}

pub(super) fn call(cluster: &Cluster, content: &SnapshotContent, error: &Name) -> FailedCall {
    let class = content.class.as_ref().and_then(|name| cluster.snapshot_classes.named(name));
    let mut call = FailedCall::new(Step::Snapshot, error, Some(&content.driver), None);
    call.secret = content.secret.clone().or_else(|| class?.secret.clone().filter(|it| !it.contains("${")));
    call.class = content.class.clone();
    call
}

/// What a sidecar's log calls it.
fn names_in_log(content: &SnapshotContent) -> Vec<&str> {
    let uid = content.name.strip_prefix("snapcontent-").filter(|_| content.volume_handle.is_some());
    [Some(content.name.as_str()), content.handle.as_deref(), uid].into_iter().flatten().collect()
}

/// The one node that has the volume which it is taken of.
fn node_of<'c>(cluster: &'c Cluster, content: &SnapshotContent) -> Option<&'c Name> {
    let snapshot = cluster.snapshot_of(content)?;
    let volume = cluster.volume_of(&snapshot.key.sibling(snapshot.claim.as_ref()?)).filter(|it| it.is_node_local())?;
    let nodes = cluster.nodes.reached_by(volume.affinity.as_deref());
    let only = nodes.iter().next().filter(|_| nodes.len() == 1)?;
    cluster.nodes.at(only).map(|it| &it.name)
}

pub(super) fn sidecar_fault(cx: Context, stalled: &Stalled, content: &SnapshotContent, since: Time) -> Option<Finding> {
    cx.evidence().overdue(since, SILENCE)?;
    driver_fault(cx, &content.driver, Step::Snapshot, &names_in_log(content)).map(|it| stalled.behind(it))
}

pub(super) fn logged(cx: Context, stalled: &Stalled, content: &SnapshotContent) -> Option<SnapshotFails> {
    let (clue, error) = logged_error(cx, &content.driver, node_of(cx.cluster, content), &names_in_log(content))?;
    (!is_routine(&error))
        .then(|| stalled.calling(call(cx.cluster, content, &error)).shown_by([state_of(content)]).quoting([clue]))
}

/// `told` is the error in its snapshot's status, which is mostly a copy of its own.
pub(super) fn not_ready(
    cx: Context,
    stalled: &Stalled,
    content: &SnapshotContent,
    told: Option<&Name>,
) -> Option<Finding> {
    let SnapshotContent { name, driver, created, .. } = content;
    let error = real(&content.error).or(told);
    let has_no_answer = error.is_none_or(|it| is_timeout(it) || it.contains("code = Unavailable"));
    if let Some(finding) = has_no_answer.then(|| sidecar_fault(cx, stalled, content, *created)).flatten() {
        return Some(finding);
    }
    if let Some(error) = error {
        let fault = lacks_list_secret(cx.cluster, stalled, content)
            .or_else(|| older_than_secret(cx.cluster, stalled, content, error))
            .unwrap_or_else(|| stalled.calling(call(cx.cluster, content, error)));
        let quote = error_of(Kind::SnapshotContent, &Key::global(name), error);
        return Some(fault.quoting([quote]).logging_in(cx, driver).finding());
    }
    let seconds = cx.evidence().now.since(*created)?;
    let waited = duration(seconds);
    let (normal, fault, words) = match content {
        SnapshotContent { has_status: true, handle: Some(_), .. } => (
            // A snapshot of a node's own disk is uploaded nowhere.
            if node_of(cx.cluster, content).is_some() { COPY } else { UPLOAD },
            "slow",
            Words::new(
                format!("{driver} has taken it, and after {waited} reports neither that it is ready nor an error"),
                "look at its progress in the storage system, under the content's snapshotHandle; the first snapshot of a large disk can take this long",
            ),
        ),
        SnapshotContent { has_status: true, .. } | SnapshotContent { is_being_taken: true, .. } => (
            COPY,
            "hangs",
            Words::new(
                format!("{driver} was asked for it {waited} ago, and has not answered"),
                format!("read what the csi-snapshotter and the plugin in {driver}'s controller log about {name}"),
            ),
        ),
        _ => (
            SILENCE,
            "silent",
            Words::new(
                format!(
                    "its VolumeSnapshotContent {name} has had no status for {waited}, so no csi-snapshotter of {driver} has taken it up"
                ),
                format!(
                    "check that {driver} supports snapshots and that its controller runs the csi-snapshotter sidecar, and read that sidecar's log"
                ),
            ),
        ),
    };
    let from_log = (seconds >= normal).then(|| logged(cx, stalled, content)).flatten();
    let silent =
        || stalled.because(words).shown_by([state_of(content)]).shared_by(driver, fault).after(normal, *created);
    Some(from_log.unwrap_or_else(silent).logging_in(cx, driver).finding())
}

/// A content keeps the Secret that its class named when it was made.
fn older_than_secret(
    cluster: &Cluster,
    stalled: &Stalled,
    content: &SnapshotContent,
    error: &str,
) -> Option<SnapshotFails> {
    let class = cluster.snapshot_classes.named(content.class.as_ref()?)?;
    (class.secret.is_some() && content.secret.is_none() && error.contains("secret is empty")).then(|| {
        stalled.because(Words::new(
            format!(
                "VolumeSnapshotClass \"{}\" names a Secret, and the content, which was made before that, has none",
                class.name
            ),
            "take a new snapshot",
        ))
    })
}
