//! Changes to a request that a fix can suggest.

use crate::model::{AccessModes, Name, Quantity, Taint, VolumeMode};

/// One part of an edit to the request.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Modes(AccessModes),
    Size(Quantity),
    VolumeMode(VolumeMode),
    Class(Name),
    /// Each of these would do, and volfit has no ground to pick one. They need not be known to suit the claim.
    ClassAmong {
        classes: Vec<Name>,
        are_suitable: bool,
    },
    AttributesClass(Name),
    VolumeName(Option<Name>),
    NoSelector,
    NoBindingMarks,
    ClaimName {
        from: Name,
        to: Name,
    },
    Label {
        from: (Name, Name),
        to: Option<(Name, Name)>,
    },
    Tolerate(Taint),
    NodeName(Name),
    /// Swap `nodeName` for a selector on this host name.
    Hostname(Name),
    Replicas(u64),
}

impl Edit {
    pub(crate) fn is_to_workload(&self) -> bool {
        use Edit::{ClaimName, Hostname, Label, NodeName, Replicas, Tolerate};
        matches!(self, ClaimName { .. } | Label { .. } | Tolerate(_) | NodeName(_) | Hostname(_) | Replicas(_))
    }

    pub(crate) fn is_to_claim_spec(&self) -> bool {
        !self.is_to_workload() && *self != Self::NoBindingMarks
    }
}
