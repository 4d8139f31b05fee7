//! HTTP and TLS: the webhook, the extender, probes and metrics.

mod admission;
mod app;
mod callers;
mod extender;
mod http;
mod incoming;
mod metrics;
mod routes;
mod unknown;

pub(crate) use self::admission::{PROBE_ANSWER, PROBE_FRESH, PROBE_NAME, PROBE_SILENT, TURNED_AWAY};
pub use self::{
    app::App,
    callers::{Callers, follow_secret_file},
    extender::filter,
    http::{listener, socket, tls},
    routes::{admission_routes, plain_routes, tls_routes},
};
