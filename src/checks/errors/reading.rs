//! An error as a quotation, a cause and a fix.

use super::{
    code,
    facts::Facts,
    table,
    text::{grpc_code, is_timeout, plain, trimmed},
};
use crate::finding::Step;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The error on one short line, led by its gRPC code. It can name nodes, disks and accounts.
    pub quote: String,
    /// A clause, with no name in it but those of the facts. `None` if nothing in the error is understood.
    pub cause: Option<String>,
    /// An imperative clause, likewise.
    pub fix: String,
    /// The fix needs another size, mode, class or source of the claim.
    pub changes_claim: bool,
    pub basis: Basis,
}

/// What a reading rests on, weakest first. Of several Events or log lines, the greatest tells most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    Nothing,
    /// The gRPC code, or a bare timeout.
    Code,
    /// Words that leave several causes open, such as "connection refused".
    BroadRow,
    Row,
}

pub fn read(step: Step, error: &str, facts: &Facts) -> Reading {
    let error = plain(error);
    let found = table::find(step, &error, facts.driver);
    let (cause, fix, basis) = if let Some((row, _)) = found {
        let basis = if row.broad { Basis::BroadRow } else { Basis::Row };
        (Some(row.cause.as_str()), row.fix.as_str(), basis)
    } else if let Some((cause, fix)) = grpc_code(&error).and_then(|code| code::meaning(code, step)) {
        (Some(cause), fix, Basis::Code)
    } else if is_timeout(&error) {
        let (cause, fix) = code::timeout(step);
        (Some(cause), fix, Basis::Code)
    } else {
        (
            None,
            "read what leads up to the error in {log}. If neither the storage nor the set-up is at fault, look for the error in the driver's release notes, and upgrade to a version that fixes it",
            Basis::Nothing,
        )
    };
    let changes_claim = found.map_or_else(|| grpc_code(&error) == Some("OutOfRange"), |(row, _)| row.changes_claim);
    Reading {
        changes_claim,
        quote: trimmed(&error, found.map(|(_, phrase)| phrase)),
        cause: cause.map(|it| facts.fill(step, it)),
        fix: facts.fill(step, fix),
        basis,
    }
}

/// [`Reading::quote`] alone, for a message whose meaning is known already.
pub fn quotation(error: &str) -> String {
    trimmed(&plain(error), None)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FACTS: Facts = Facts {
        driver: Some("disk.example.com"),
        node: Some("n1"),
        class: Some("fast"),
        secret: Some("storage/login"),
        service_account: Some("reader"),
    };

    #[test]
    fn an_error_that_no_row_knows_is_read_by_its_code_and_step() {
        for (code, step, may_clear, side) in [
            ("InvalidArgument", Step::Provision, false, "StorageClass \"fast\""),
            ("InvalidArgument", Step::Snapshot, false, "VolumeSnapshotClass \"fast\""),
            ("InvalidArgument", Step::Mount, false, "volumeAttributes"),
            ("Unauthenticated", Step::Delete, false, "Secret \"storage/login\""),
            ("PermissionDenied", Step::Mount, false, "the pod's service account \"reader\""),
            ("ResourceExhausted", Step::Provision, false, "add capacity"),
            ("ResourceExhausted", Step::Attach, false, "a node with fewer volumes"),
            ("OutOfRange", Step::Resize, false, "lower the claim's request"),
            ("Unavailable", Step::Detach, true, "network"),
            ("DeadlineExceeded", Step::Mount, true, "node n1 reaches"),
            ("Aborted", Step::Modify, true, "disk.example.com's controller"),
            ("Internal", Step::Unmount, false, "disk.example.com's node plugin on node n1"),
        ] {
            let reading = read(step, &format!("rpc error: code = {code} desc = E1234"), &FACTS);
            assert_eq!(reading.quote, format!("{code}: E1234"));
            assert!(reading.fix.contains(side), "{code} at {step:?}: {}", reading.fix);
            assert_eq!(reading.fix.contains("tries again by itself"), may_clear, "{code}");
        }
    }

    #[test]
    fn a_name_is_not_taken_for_a_placeholder() {
        let facts = Facts { class: Some("{node}"), ..FACTS };
        assert_eq!(facts.fill(Step::Provision, "{class} on {node} {x}"), "StorageClass \"{node}\" on node n1 {x}");
    }
}
