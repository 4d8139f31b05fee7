//! Findings in each format: text, JSON, SARIF, and the replies of admission.

mod admission;
mod deletion;
mod forecast;
mod grouping;
mod json;
mod page;
mod problem;
mod reference;
mod sarif;
mod text;
mod usage;

pub(crate) use self::{
    admission::{UNCHECKED, WOULD_DENY, event_note_between, findings_in},
    deletion::DeletionText,
    forecast::ForecastText,
    grouping::{Listed, write_grouped},
    json::to_check_json,
    page::Page,
    text::{passed_over, policy_note, write_outcomes, write_problems, write_reasons},
    usage::{UsageRow, write_usage},
};
pub use self::{
    admission::{denial, event_note, warnings},
    json::{Outcome, to_json},
    problem::Problem,
    reference::reference_page,
    sarif::to_sarif,
    text::tally,
};
