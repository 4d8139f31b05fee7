//! The webhook, called by a real API server.

mod allowances;
pub mod cases;
mod changes;
mod drain;
mod exemptions;
mod invalid_templates;
mod late_objects;
