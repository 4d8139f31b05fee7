//! The scheduler extender.

mod filter;
mod offers;
mod preempt;
mod verbs;
mod waits;

pub use filter::filter;
pub(super) use offers::Offers;
pub(super) use verbs::{bind_call, filter_call, preempt_call};
pub(crate) use waits::Waits;
