//! Reading a live cluster.

mod api;
mod catch_up;
mod client;
mod confirm;
mod error;
mod log;
mod machine;
mod reader;
pub(crate) mod single;
mod summary;
mod target;
#[cfg(test)]
mod tests;
mod volume_rows;
mod watch;
mod wire;

pub use api::Api;
pub use confirm::Confirmer;
pub use error::ReadError;
pub(crate) use error::Unconfirmed;
pub use target::Target;
pub(crate) use volume_rows::VolumeRows;
pub use watch::watch_all;
pub use wire::parse;

pub use super::call::with_causes;
