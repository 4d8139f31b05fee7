//! `check` on updates, with the API server's own dry runs as the truth.

mod gated_fields;
mod mounts;
mod single_fields;
mod through_the_server;
