//! Manifests and snapshots, in whatever form people have them.

mod error;
mod gaps;
mod input;
mod json;
mod objects;
mod prune;
mod prune_driver;
mod prune_interior;
mod prune_status;
mod schema;
mod signs;
mod snapshot;
mod timestamps;
mod validate;
mod yaml;

pub use self::{
    error::InputError,
    input::{decoded, read},
    prune::{prune, prune_masking},
    snapshot::load_snapshot,
};
pub(crate) use self::{
    gaps::{Gap, Gaps},
    input::{read_described, read_stream},
    objects::Origin,
    snapshot::read_snapshot,
    timestamps::newest_timestamp,
};
