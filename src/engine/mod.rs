//! What the checks share: a claim's state, matching, the assignment of volumes on a node, and the budget.

mod assignment;
mod autoscalers;
mod budget;
mod cascade;
mod claim_group;
mod claim_state;
mod context;
mod deletion;
mod disk;
mod driver_names;
pub mod limits;
mod liveness;
mod matching;
mod memo;
mod nearest;
mod occupants;
mod offered;
mod planned;
mod provisioners;
mod reclaim;
mod replica_claims;
mod request;
mod rule_input;
mod settings;
mod suitable_classes;
mod tally;

pub(crate) use self::{
    assignment::Odds,
    autoscalers::{more_nodes_coming, served_elsewhere},
    budget::Budget,
    claim_group::{ClaimGroup, Trust, claim_groups},
    claim_state::{Binding, BindingOutcome, ClaimState, Delayed},
    disk::{DiskUse, is_for_one_node, needs_attaching},
    driver_names::installed_nearby,
    limits::{MAX_VOLUMES, exceeded_by_claim},
    liveness::OUT_OF_SERVICE,
    matching::{accepts, accepts_shape, fitting, misses, selected, selection_steps, selects, wants},
    memo::{Counted, RoomFor},
    nearest::{closest_volumes, in_other_classes},
    occupants::{Occupants, comparisons, term_matches},
    offered::{labels_in_place_of, labels_offered, most_bytes},
    planned::{Changes, PlannedPod},
    provisioners::{is_csi, is_missing},
    reclaim::{is_recycling, more_volumes_coming},
    replica_claims::{claims_from_template, replica_template, unmade},
    request::{PodRequest, Purpose, as_new_pod},
    rule_input::{RuleInput, Test, mounted_claims},
    suitable_classes::{ClassChoice, classes_in_place_of, classes_that_share},
    tally::{Tallies, Tally},
};
pub use self::{
    context::Context,
    deletion::{Fate, Losses, Removal, Route, Target, bound_volume, protector},
    disk::Disk,
    limits::{exceeded_by, exceeded_by_pod},
    liveness::Liveness,
    matching::Miss,
    memo::Memo,
    settings::{Autoscaler, DriverModes, Settings},
};
