//! What can be wrong with a workload or an update, beyond its single pods and claims.

pub(crate) mod data_deleted;
pub(crate) mod dropped_claim;
mod gated;
pub(crate) mod host_data;
pub(crate) mod immutable;
pub(crate) mod mount_lost;
pub(crate) mod owner_gone;
mod permitted;
pub(crate) mod protected;
pub(crate) mod quota;
pub(crate) mod reclaim_policy;
pub(crate) mod renamed;
pub(crate) mod risk;
pub(crate) mod rollout_deadlock;
pub(crate) mod second_volume;
pub(crate) mod selector_clash;
pub(crate) mod shared_claim;
pub(crate) mod size_refused;
pub(crate) mod stateful_set;
pub(crate) mod unkept_data;
pub(crate) mod volume_refused;

use crate::finding::Reason;

pub(super) const CODES: &[Reason] = &[
    quota::QUOTA_EXCEEDED,
    quota::LIMIT_RANGE_VIOLATED,
    volume_refused::VOLUME_REFUSED,
    rollout_deadlock::ROLLOUT_DEADLOCK,
    immutable::IMMUTABLE_CHANGE,
    size_refused::EXPANSION_NOT_ALLOWED,
    mount_lost::DATA_LEFT_BEHIND,
    data_deleted::DATA_WOULD_BE_DELETED,
    second_volume::VOLUME_SHARED_UNSAFELY,
    protected::DELETION_PROTECTED,
];

/// Whether a finding with this code is `risky`.
pub(crate) fn is_risk(reason: Reason) -> bool {
    [mount_lost::DATA_LEFT_BEHIND, data_deleted::DATA_WOULD_BE_DELETED, second_volume::VOLUME_SHARED_UNSAFELY]
        .contains(&reason)
}
