//! The Leases by which a driver's sidecars choose a leader.

use serde::Deserialize;

use super::{Key, Lax, Name, Time, meta::metadata::Parts};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Parts<Spec>")]
pub struct Lease {
    pub key: Key,
    pub holder: Option<Name>,
    pub seconds: i64,
    pub renewed: Time,
    /// When it was read, if that was not with the rest of the cluster.
    pub read: Time,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Spec {
    holder_identity: Lax<Name>,
    lease_duration_seconds: Lax<i32>,
    renew_time: Time,
}

impl From<Parts<Spec>> for Lease {
    fn from(Parts { metadata, spec: Lax(spec), .. }: Parts<Spec>) -> Self {
        Self {
            key: metadata.key(),
            holder: spec.holder_identity.non_empty(),
            seconds: spec.lease_duration_seconds.0.into(),
            renewed: spec.renew_time,
            read: Time::UNKNOWN,
        }
    }
}
