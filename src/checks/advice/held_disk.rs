//! A disk that is attached to a node where no pod should need it, and how to get it off.

use std::sync::Arc;

use serde_json::json;

use super::down_node::DownNode;
use crate::{
    checks::{driver::unhealthy::driver_fault, errors::FailedCall},
    engine::{Context, Liveness},
    finding::{Finding, HANDOVER, Kubectl, Renderer, Step, Words},
    model::{Attachment, Key, Kind, Pod, Subject, Time, Volume},
};

#[derive(Clone, Debug)]
pub(crate) struct HeldDisk {
    pub attachment: Arc<Attachment>,
    pub node: DownNode,
    /// The node's kubelet lists it in `volumesInUse`, or a pod there has it through some claim.
    pub is_in_use: bool,
    pub failure: Option<FailedCall>,
    /// It is known to have been unwanted for longer than a detach takes.
    is_overdue: bool,
    /// Why the driver's controller does not get on with the detach.
    attacher_fault: Option<Finding>,
}

impl HeldDisk {
    /// It has been unwanted at least `since` then.
    pub fn of(cx: Context, attachment: &Arc<Attachment>, since: Time) -> Self {
        let (cluster, node) = (cx.cluster, &attachment.node);
        let volume = cluster.volumes.named(&attachment.volume);
        let handle = volume.map_or(&attachment.volume, |it| &it.backend.handle);
        let is_it =
            |other: &Arc<Volume>| other.name == attachment.volume || volume.is_some_and(|it| it.is_same_disk(other));
        let has_it = |pod: &Arc<Pod>| {
            pod.claim_keys().filter_map(|key| cluster.volume_of(&key)).any(is_it)
                || pod.inline_disks().any(|it| it.backend.handle == *handle)
        };
        let is_in_use = cluster.nodes.named(node).is_some_and(|it| it.has_in_use(&attachment.driver, handle))
            || cluster.usage.pods_with_volumes_on(node).iter().any(has_it);
        let failure =
            attachment.detach_error.as_ref().map(|error| FailedCall::of_attachment(Step::Detach, error, attachment));
        let is_overdue = cx.evidence().overdue(since.max(attachment.changed), HANDOVER).is_some();
        let is_silent = attachment.detaching && is_overdue && failure.is_none();
        let attacher_fault = is_silent.then(|| driver_fault(cx, &attachment.driver, Step::Detach, &[])).flatten();
        Self {
            attachment: attachment.clone(),
            node: DownNode::of(cluster, node, None),
            is_in_use,
            failure,
            is_overdue,
            attacher_fault,
        }
    }

    /// What follows the words that it is attached.
    pub fn error(&self, renderer: Renderer) -> String {
        self.failure.as_ref().map_or(String::new(), |it| format!(", and detaching fails: {}", it.words(renderer).why))
    }

    pub fn advice(&self, renderer: Renderer) -> Words {
        let Attachment { name, driver, detaching, .. } = &*self.attachment;
        let (key, node) = (Key::global(name), renderer.or_else(format!("node {}", self.node.name), "that node"));
        match (&self.failure, self.node.liveness) {
            _ if let Some(fault) = &self.attacher_fault => {
                let subject = &Subject::global(Kind::Driver, driver);
                let words = fault.check.words(Renderer { subject, ..renderer }, fault);
                let remedy = format!(
                    "the detach waits because {}. So {}",
                    words.message(None).trim_end_matches('.'),
                    words.remedy
                );
                Words { remedy, lead: None, ..words }
            }
            (Some(failure), liveness) if liveness != Liveness::Gone => failure.words(renderer),
            (_, Liveness::Gone) if *detaching && (self.is_overdue || self.failure.is_some()) => {
                let forget = Kubectl::merge("volumeattachment", &key, &json!({"metadata": {"finalizers": null}}));
                Words::advice("detach the disk in the storage system; only once that shows it detached, remove the VolumeAttachment's finalizers")
                    .with([forget.destroys("the storage system shows the disk detached")])
            }
            _ if *detaching => Words::advice(format!(
                "wait for the detach, which has begun; if it takes minutes, read the log of the csi-attacher of {driver}"
            )),
            (_, Liveness::NotReady | Liveness::Down) => self.node.advice(renderer),
            (_, Liveness::Up) if self.is_in_use => Words::advice(format!(
                "find out from the kubelet's log on {node} why it has not unmounted the disk. It still has it in use, so forcing a detach could corrupt the data"
            )),
            _ => {
                let only_if = format!("nothing on node {} has the disk mounted", self.node.name);
                Words::advice(format!(
                    "a detach normally follows within a minute; if not, make sure that nothing on {node} has the disk mounted, and delete the VolumeAttachment"
                ))
                .with(self.is_overdue.then(|| Kubectl::delete("volumeattachment", &key).destroys(only_if)))
            }
        }
    }
}
