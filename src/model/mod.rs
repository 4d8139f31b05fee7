//! Small types, made once from API objects. They hold only what some rule reads.
//!
//! Reading is lenient, because a newer API server may send values that this version has never heard of.

mod custom;
mod driver;
mod event;
mod extras;
mod lease;
mod log;
mod meta;
mod mutation;
mod node;
mod object;
mod pod;
mod pool;
mod record;
mod sharing;
mod storage;
mod update;
mod wiring;
mod workload;

pub use self::{
    custom::{CustomResource, Descriptor, FieldPaths, PodSet},
    driver::{
        layout::DriverLayout,
        pod::{DriverPod, Failing, Trouble},
        role::Role,
    },
    event::Event,
    extras::{AutoscalerStatus, DeviceClass, Namespace, NodePool, PriorityClass, RuntimeClass},
    lease::Lease,
    log::{ContainerLog, LogSource},
    meta::{
        access::Access,
        kind::{CustomKind, Kind},
        labels::Labels,
        lenient::{Bounded, Lax},
        lineage::{Lineage, Link},
        metadata::{Deletion, Key, Meta, Owner, OwnerKind, Uid},
        name::{Name, is_object_name, one_line},
        place::Place,
        quantity::Quantity,
        selector::{LabelSelector, NodeSelector, Operator, Requirement, Term, is_label_value},
        spelling::{is_slip, spelling},
        subject::Subject,
        time::Time,
    },
    mutation::{ClaimMatch, MutatingBinding, MutatingPolicy, MutatingWebhooks},
    node::{Effect, Node, NodeManager, Taint, Toleration},
    object::Object,
    pod::{
        interior::{AilingContainer, Interior, Mount, MountSource, Privileges},
        resources::{Amounts, PodResources},
        run::Run,
        scheduling::{HostPort, PodSelector, PodTerm, Scheduling, Spread},
        spec::{Inline, Pod, PodSpec, PodVolume, Source},
        status::{ContainerFailure, Eviction, PodPhase, PodStatus},
    },
    record::SnapshotRecord,
    sharing::Sharing,
    storage::{
        backend::{Backend, MIGRATIONS, Medium, Migration, Mounting, Plugin, RETIRED, Retired},
        claim::{AccessMode, AccessModes, Claim, DataSource, VolumeMode},
        claim_status::{ClaimPhase, Modification, Resize},
        csi::{Attachment, AttributesClass, Capacity, Class, Driver, FsGroupPolicy, NodeDrivers},
        health::Health,
        quota::{ClaimLimit, LimitRange, Quota},
        snapshot::{Snapshot, SnapshotClass, SnapshotContent},
        usage::{Fill, VolumeUsage},
        volume::{ClaimRef, Volume},
    },
    update::{Delivery, FieldChange, Operation, Shown, Update, kept_by},
    wiring::{Backing, BadMount, Keeping, Miswiring, TemplateMount, UNKEPT_ANNOTATION, Unkept},
    workload::{
        budget::DisruptionBudget,
        controller::{OperatorNames, Rollout, Workload},
        template_digest::{DIGEST_ANNOTATION, TemplateDigest, template_digest},
    },
};
pub(crate) use self::{
    meta::name::abridged,
    update::{LastApply, RELEASE_ANNOTATIONS, RELEASE_LABELS, record_fixed_fields, record_ownership},
    workload::ordinal::{ordinal_between, split_ordinal},
};

pub use self::meta::label;

#[cfg(test)]
mod tests {
    use super::*;

    /// A large cluster has 150,000 pods, so one more step of the allocator's 16 bytes costs megabytes.
    #[test]
    fn the_commonest_objects_stay_small() {
        let sizes = [(size_of::<Pod>(), 104), (size_of::<Claim>(), 232), (size_of::<Volume>(), 200)];
        assert!(sizes.iter().all(|(size, most)| size <= most), "{sizes:?}");
    }
}
