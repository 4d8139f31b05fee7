//! A finding as two sentences, the cause and the fix, and its commands. The JSON form is a public contract.

use serde::Serialize;

use super::{
    caveat::Caveat,
    check::{ClaimField, Finding, ReplicaCount, Words},
    clue::Clue,
    edit_words::edit_words,
    reason::Reason,
    renderer::Renderer,
    script::Script,
    verdict::Verdict,
};
use crate::model::{abridged, one_line};

/// It parts the cause from the fix where both travel as one text.
pub(crate) const FIX_MARK: &str = " Fix: ";
/// Only names and quotations of an absurd length reach these.
pub(crate) const MAX_MESSAGE: usize = 1000;
const MAX_FIX: usize = 4000;

#[derive(Clone, Debug, Serialize)]
pub struct FindingText {
    pub reason: Reason,
    pub verdict: Verdict,
    pub message: String,
    pub fix: String,
    #[serde(flatten)]
    pub commands: Script,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub evidence: Vec<Clue>,
}

impl FindingText {
    pub fn new(renderer: Renderer, finding: &Finding) -> Self {
        let mut words = with_replicas(renderer, finding, finding.check.words(renderer, finding));
        if finding.caveat == Some(Caveat::Restore) {
            (words.remedy, words.commands) = ("let the restore finish, and read its log if it does not".into(), vec![]);
            words.changes_claim = false;
        }
        let edit = edit_words(renderer, finding).map_or(String::new(), |edit| format!("{edit}, or "));
        let field = finding.fields.as_ref().filter(|_| edit.is_empty()).and_then(|fields| match words.field? {
            ClaimField::Class => fields.class.as_ref(),
            ClaimField::Size => fields.size.as_ref(),
        });
        let field = field.map_or(String::new(), |field| format!(" The field is {field}."));
        let is_frozen = words.changes_claim && finding.pending_claim().is_some();
        if is_frozen && ![&edit, &words.remedy].iter().any(|it| it.contains("recreate the claim")) {
            words.remedy += ". A Pending claim cannot be edited, so to change it, recreate it";
        }
        let origin = finding.edit_origin.as_ref().filter(|_| !edit.is_empty() || words.changes_claim);
        let origin = origin.map_or(String::new(), |origin| format!(" {origin}."));
        Self {
            reason: finding.reason(),
            verdict: finding.verdict,
            message: abridged(&words.message(finding.caveat.as_ref()), MAX_MESSAGE),
            fix: whole_fix(&format!("{edit}{}.{field}{origin}", words.remedy)),
            commands: Script::new(words.commands, renderer.names_others()),
            evidence: finding.check.evidence(renderer),
        }
    }
}

/// Half a fix is not told, as its end may say what makes it safe.
pub(crate) fn whole_fix(fix: &str) -> String {
    if fix.len() > MAX_FIX {
        "the steps are left out, as a name in them is too long.".into()
    } else {
        one_line(fix, MAX_FIX)
    }
}

/// Says how far a workload gets, before what stops its next pod.
fn with_replicas(renderer: Renderer, finding: &Finding, words: Words) -> Words {
    let Some(ReplicaCount { running, wanted, is_claim_refused }) = finding.replicas else { return words };
    let verb = if finding.caveat == Some(Caveat::Crowded) { "may" } else { "can" };
    let next =
        if is_claim_refused { "the API server will refuse the next one's claim" } else { "the next one cannot start" };
    words.led_by(format!("{} {verb} run only {running} of its {wanted} pods, and {next}", renderer.subject()))
}
