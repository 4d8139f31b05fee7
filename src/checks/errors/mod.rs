//! Reads an error from a driver, a sidecar or a kubelet: what it means, and what to do about it.
//!
//! What is known of particular texts is data, in `table/`. Any other error is read by its gRPC code and its step.

mod call;
mod code;
mod credentials;
mod facts;
mod log;
mod reading;
mod table;
mod text;

pub(crate) use self::{
    call::FailedCall,
    credentials::masked,
    table::{Means, Row, load_table, program_row},
    text::{as_said, volume_and_error},
};
pub use self::{
    facts::Facts,
    log::{log_line, without_heading},
    reading::{Basis, quotation, read},
    text::{is_timeout, scrubbed},
};
