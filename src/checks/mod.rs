//! Everything that volfit can find, one check to a file, and the registry. `docs/architecture.md` says how to add one.

pub(crate) mod advice;
pub(crate) mod change;
pub(crate) mod claim;
pub(crate) mod cluster;
pub(crate) mod driver;
pub(crate) mod errors;
pub(crate) mod inside;
pub(crate) mod node;
pub(crate) mod registration;
pub(crate) mod snapshot;
pub(crate) mod symptom;

use std::sync::LazyLock;

use crate::{finding::Reason, model::spelling};

/// Every reason code, in the order in which they are listed.
pub static REASONS: LazyLock<Vec<Reason>> = LazyLock::new(|| {
    let registered = symptom::CHECKS.iter().chain(cluster::CHECKS).map(|check| check.codes);
    [claim::CODES, node::CODES, change::CODES].into_iter().chain(registered).flatten().copied().collect()
});

/// Whether only `doctor` gives it.
pub(crate) fn is_doctors_own(reason: Reason) -> bool {
    cluster::CHECKS.iter().any(|check| check.codes.contains(&reason))
}

/// In any letter case.
pub fn reason_named(text: &str) -> Result<Reason, String> {
    REASONS.iter().copied().find(|reason| reason.code().eq_ignore_ascii_case(text)).ok_or_else(|| unknown_code(text))
}

pub(crate) fn unknown_code(text: &str) -> String {
    let near = spelling(text, REASONS.iter().map(|reason| reason.code()));
    let hint = near.map_or("`volfit reasons` lists them".into(), |code| format!("did you mean {code}?"));
    format!("{text:?} is not a reason code; {hint}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_is_declared_once_described_and_given_for_its_example() {
        for reason @ Reason(entry) in REASONS.iter().copied() {
            assert_eq!(REASONS.iter().copied().filter(|other| *other == reason).count(), 1, "{reason}");
            assert!(
                [entry.meaning, entry.example, entry.fix].iter().all(|it| it.len() > 20 && it.ends_with('.')),
                "{reason}"
            );
            let answer = (entry.shown_by)();
            assert_eq!(answer.leading_reason(), Some(entry.code), "{}", answer.text());
        }
    }
}
