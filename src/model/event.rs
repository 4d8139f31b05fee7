//! Events, of the few reasons that say how a volume is getting on.

use serde::Deserialize;

use super::{Key, Kind, Lax, Meta, Name, Subject, Time, Uid};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Wire")]
pub struct Event {
    pub key: Key,
    pub reason: Name,
    pub about: Name,
    pub about_kind: Name,
    pub about_uid: Option<Uid>,
    pub message: Name,
    pub first_seen: Time,
    pub last_seen: Time,
    /// volfit wrote it, so its reason is a reason code.
    pub is_own: bool,
}

impl Event {
    pub const PROVISIONING_FAILED: &str = "ProvisioningFailed";
    pub(crate) const PROVISIONING: &str = "Provisioning";
    pub(crate) const EXTERNAL_PROVISIONING: &str = "ExternalProvisioning";
    pub(crate) const FAILED_BINDING: &str = "FailedBinding";
    pub(crate) const FAILED_ATTACH: &str = "FailedAttachVolume";
    pub(crate) const ATTACHED: &str = "SuccessfulAttachVolume";
    pub(crate) const FAILED_MOUNT: &str = "FailedMount";
    pub(crate) const FAILED_MAP: &str = "FailedMapVolume";
    pub(crate) const FAILED_SANDBOX: &str = "FailedCreatePodSandBox";
    pub(crate) const CHANGING_OWNERSHIP: &str = "VolumePermissionChangeInProgress";
    pub(crate) const VOLUME_ABNORMAL: &str = "VolumeConditionAbnormal";
    pub(crate) const VOLUME_NORMAL: &str = "VolumeConditionNormal";
    pub(crate) const PULLING: &str = "Pulling";
    pub(crate) const EXTERNAL_EXPANDING: &str = "ExternalExpanding";
    pub(crate) const RESIZE_FAILED: &str = "VolumeResizeFailed";
    pub(crate) const FILE_SYSTEM_RESIZE_FAILED: &str = "FileSystemResizeFailed";
    pub(crate) const FAILED_DELETE: &str = "VolumeFailedDelete";
    pub(crate) const SNAPSHOT_DELETE_ERROR: &str = "SnapshotDeleteError";
    pub(crate) const FAILED_CREATE: &str = "FailedCreate";
    /// KubeVirt's importer gives these.
    pub(crate) const CLAIM_IN_USE: [&str; 3] = ["CloneSourceInUse", "ImportTargetInUse", "UploadTargetInUse"];

    /// volfit rewrites its Event with this reason once the object is no longer stuck.
    pub(crate) const CURED: &str = "NoLongerStuck";
    pub(crate) const REQUEST_DENIED: &str = "RequestDenied";
    /// Admission has let a request destroy a claim that is still in use.
    pub(crate) const DELETION_ADMITTED: &str = "DataWouldBeDeleted";

    const REASONS: &[&str] = &[
        Self::PROVISIONING_FAILED,
        Self::PROVISIONING,
        Self::EXTERNAL_PROVISIONING,
        Self::FAILED_BINDING,
        Self::FAILED_ATTACH,
        Self::ATTACHED,
        Self::FAILED_MOUNT,
        Self::FAILED_MAP,
        Self::FAILED_SANDBOX,
        Self::CHANGING_OWNERSHIP,
        Self::VOLUME_ABNORMAL,
        Self::VOLUME_NORMAL,
        Self::PULLING,
        Self::EXTERNAL_EXPANDING,
        Self::RESIZE_FAILED,
        Self::FILE_SYSTEM_RESIZE_FAILED,
        Self::FAILED_DELETE,
        Self::SNAPSHOT_DELETE_ERROR,
        Self::FAILED_CREATE,
    ];

    /// The commonest of the other reasons. A field selector has no "or", so a list can only leave these out.
    pub(crate) const UNREAD_REASONS: &str = "Scheduled Pulled Created Started Killing BackOff Unhealthy FailedScheduling \
        SuccessfulCreate SuccessfulDelete ScalingReplicaSet Completed SawCompletedJob LeaderElection PolicyViolation";

    pub(super) fn is_of_use(&self) -> bool {
        self.is_own || Self::REASONS.iter().chain(&Self::CLAIM_IN_USE).any(|it| *it == self.reason)
    }

    /// The workload whose pod or claim was refused. A Deployment's are made by ReplicaSets, named after it and a hash.
    pub(crate) fn refused_workload(&self) -> Option<Subject> {
        let (kind, name) = match self.about_kind.as_str() {
            "ReplicaSet" => (Kind::Deployment, self.about.rsplit_once('-')?.0),
            other => (Kind::workload_called(other)?, self.about.as_str()),
        };
        (self.reason == Self::FAILED_CREATE).then(|| Subject::new(kind, &self.key.sibling(name)))
    }

    /// The object that it is about. An Event about a volume is stored in a namespace that the volume does not have.
    pub(crate) fn subject(&self) -> Key {
        let is_global = matches!(self.about_kind.as_str(), "PersistentVolume" | "VolumeSnapshotContent");
        if is_global { Key::global(&self.about) } else { self.key.sibling(&self.about) }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Wire {
    metadata: Lax<Meta>,
    #[serde(alias = "regarding")]
    involved_object: Lax<Reference>,
    reason: Lax<Name>,
    #[serde(alias = "note")]
    message: Lax<Name>,
    #[serde(alias = "reportingController")]
    reporting_component: Lax<Name>,
    #[serde(alias = "deprecatedFirstTimestamp")]
    first_timestamp: Time,
    #[serde(alias = "deprecatedLastTimestamp")]
    last_timestamp: Time,
    event_time: Time,
    series: Lax<Series>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Reference {
    kind: Lax<Name>,
    name: Lax<Name>,
    uid: Lax<Name>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Series {
    last_observed_time: Time,
}

impl From<Wire> for Event {
    fn from(wire: Wire) -> Self {
        let Reference { kind, name, uid } = wire.involved_object.0;
        let last_seen =
            wire.last_timestamp.or(wire.series.last_observed_time).or(wire.event_time).or(wire.metadata.created());
        // An Event about a request says nothing of what is stored under that name now.
        let is_own = *wire.reporting_component == "volfit"
            && ![Self::REQUEST_DENIED, Self::DELETION_ADMITTED].contains(&wire.reason.as_str());
        Self {
            key: wire.metadata.key(),
            reason: wire.reason.0,
            is_own,
            about: name.0,
            about_kind: kind.0,
            about_uid: Uid::parse(&uid),
            message: wire.message.0,
            first_seen: wire.first_timestamp.or(wire.event_time).or(last_seen),
            last_seen,
        }
    }
}
