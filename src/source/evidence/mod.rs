//! The only reader of what the view does not hold: Events, workloads, finished pods, Leases and logs.

mod answer;
pub(crate) mod records;
mod warnings;

pub(crate) use self::{answer::answer, warnings::own_warnings};
