//! Reads the messages that Kubernetes' own components write. Each form is cited where it is read.

use crate::{
    checks::errors::{Basis, Facts, is_timeout, read},
    finding::Step,
    model::{Event, Time},
};

/// The text between the first `start` and the next `end`.
pub(crate) fn between<'t>(text: &'t str, start: &str, end: &str) -> Option<&'t str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// The volume whose directory under the kubelet's is in `text`. For a claim, that is the PersistentVolume's name.
///
/// Kubernetes: `getPodVolumeDir` and `getPodVolumeSubpathsDir` in pkg/kubelet/kubelet_getters.go.
pub(crate) fn volume_in_kubelet_path(text: &str) -> Option<&str> {
    let of_plugin = || Some(text.split_once("/volumes/kubernetes.io~")?.1.split_once('/')?.1);
    let rest = of_plugin().or_else(|| Some(text.split_once("/volume-subpaths/")?.1))?;
    rest.split(['/', ' ', '"', ':', ',', '\\']).next()
}

/// A kubelet or a sidecar tries again within five minutes, and its Events are throttled to one in five. An error that
/// is this many seconds older than another has ended.
pub(super) const SUPERSEDED_AFTER: i64 = 1200;

/// The newest error that says what is wrong, or else the newest timeout. `events` are newest first.
pub(crate) fn most_telling<'e>(events: impl IntoIterator<Item = &'e Event>) -> Option<&'e Event> {
    let events = Vec::from_iter(events);
    // The kubelet's own timeout goes with any error. A driver's takes the place of what it said long before.
    let answered = events.iter().find(|it| it.message.contains("rpc error")).map_or(Time::UNKNOWN, |it| it.last_seen);
    let current = events.into_iter().filter(|it| answered.since(it.last_seen).is_none_or(|it| it < SUPERSEDED_AFTER));
    current.min_by_key(|it| is_bare_timeout(it))
}

fn is_bare_timeout(Event { reason, message, .. }: &Event) -> bool {
    let step = match reason.as_str() {
        Event::PROVISIONING_FAILED => Step::Provision,
        Event::FAILED_ATTACH => Step::Attach,
        _ => return is_timeout(message),
    };
    is_timeout(message) && read(step, message, &Facts::default()).basis < Basis::Row
}

/// Whether healthy clusters say this too, when one component is a moment ahead of another.
pub(crate) fn is_routine(error: &str) -> bool {
    const SIGNS: [&str; 6] = [
        // The kubelet reads a new claim before its status says Bound: `getPVCExtractPV` in pkg/kubelet/volumemanager/populator.
        ": PVC is not bound",
        // The node authorizer has not yet seen the pod.
        "no relationship found between node",
        // The kubelet's watch of a Secret or a ConfigMap has not begun: pkg/kubelet/util/manager/watch_based_manager.go.
        " cache: timed out waiting for the condition",
        "\" not registered",
        // Any writer that loses a race.
        "the object has been modified",
        // The external provisioner does not delete a disk before it is detached: `canDeleteVolume`.
        " is still attached to node ",
    ];
    SIGNS.iter().any(|sign| error.contains(sign))
}
