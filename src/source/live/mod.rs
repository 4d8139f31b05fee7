//! Reading a live cluster.

mod api;
mod catch_up;
mod client;
mod confirm;
mod driver_pods;
mod error;
mod log;
mod machine;
mod owners;
mod part;
mod pod_search;
mod reader;
mod rows;
pub(crate) mod single;
mod summary;
mod target;
#[cfg(test)]
mod tests;
mod watch;
mod wire;

pub use api::Api;
pub use confirm::Confirmer;
pub use error::ReadError;
pub(crate) use error::Unconfirmed;
pub(crate) use rows::VolumeRows;
pub use target::Target;
pub use watch::watch_all;
pub use wire::parse;
