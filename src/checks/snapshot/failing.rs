//! The finding that every fault of a snapshot becomes.

use std::sync::Arc;

use crate::{
    checks::{
        driver::log::log_command,
        errors::{FailedCall, quotation},
    },
    engine::Context,
    finding::{
        About, Check, Clue, ClueSource, Command, Culprit, Entry, Finding, Nature, Reason, Renderer, SILENCE, Severity,
        Step, Tells, Traits, Wait, Words,
    },
    model::{Claim, Key, Kind, Name, Snapshot, SnapshotContent, Time},
};

#[cfg(test)]
use crate::scenes::*;

pub(super) const SNAPSHOT_FAILING: Reason = Reason(&Entry {
    code: "SnapshotFailing",
    meaning: "A snapshot cannot be taken or deleted, or what waits on it cannot go on.",
    example: "A VolumeSnapshot names no class, and its volume's driver has no default VolumeSnapshotClass.",
    fix: "Follow the finding's fix, which is for that cause. Do not remove a snapshot's finalizers.",
    #[cfg(test)]
    shown_by: || {
        let snapshot = object("snapshot.storage.k8s.io/v1", "VolumeSnapshot", "snap")
            .spec("source: {persistentVolumeClaimName: data}")
            .with("status: {error: {message: cannot find default snapshot class}}");
        explain(&with_disk(&[]), snapshot)
    },
});

#[derive(Debug)]
enum Cause {
    /// They name no node, no volume and nothing of another namespace.
    Known(Words),
    Call(FailedCall),
}

#[derive(Debug)]
pub(super) struct SnapshotFails {
    lead: String,
    cause: Cause,
    chain: Vec<Clue>,
    /// The rest of the chain, which quotes a driver or a controller.
    quotes: Vec<Clue>,
    /// The driver, and a few words for a fault that its other snapshots share.
    shared: Option<(Name, &'static str)>,
    /// The Secret that the remedy is about.
    secret: Option<Name>,
    /// Its source, which has no volume for a cause of its own.
    pub unbound: Option<Arc<Claim>>,
    /// For whoever may know the driver's pods, if the remedy is to read a log.
    read_log: Vec<Command>,
    settles: Option<Wait>,
    is_vague: bool,
}

/// The snapshot or content that a finding is about, and what it fails to do.
#[derive(Clone, Debug)]
pub(super) struct Stalled {
    pub lead: String,
    pub clue: Clue,
}

impl Stalled {
    pub fn snapshot(snapshot: &Snapshot) -> Self {
        let (fails, state) = match snapshot {
            Snapshot { terminating: true, .. } => ("cannot finish deleting", "it is being deleted"),
            Snapshot { has_status: false, .. } => ("is not ready", "it has no status"),
            _ => ("is not ready", "readyToUse is not true"),
        };
        let lead = format!("snapshot \"{}\" {fails}", snapshot.key.name);
        Self { lead, clue: status_of(Kind::Snapshot, &snapshot.key, state) }
    }

    pub fn content(content: &SnapshotContent) -> Self {
        let fails = if content.deletion.is_some() { "cannot finish deleting" } else { "is not ready" };
        Self { lead: format!("VolumeSnapshotContent {} {fails}", content.name), clue: state_of(content) }
    }

    pub fn because(&self, words: Words) -> SnapshotFails {
        self.with_cause(Cause::Known(words))
    }

    pub fn calling(&self, call: FailedCall) -> SnapshotFails {
        let secret = call.secret.clone();
        self.with_cause(Cause::Call(call)).needing(secret.as_ref())
    }

    fn with_cause(&self, cause: Cause) -> SnapshotFails {
        let (lead, chain) = (self.lead.clone(), vec![self.clue.clone()]);
        SnapshotFails {
            lead,
            cause,
            chain,
            quotes: Vec::new(),
            shared: None,
            secret: None,
            read_log: Vec::new(),
            unbound: None,
            settles: None,
            is_vague: false,
        }
    }
}

pub(super) fn status_of(kind: Kind, key: &Key, text: impl AsRef<str>) -> Clue {
    Clue::new(format!("{} {key}", kind.name()), ClueSource::Status, text)
}

pub(super) fn error_of(kind: Kind, key: &Key, error: &str) -> Clue {
    status_of(kind, key, quotation(error))
}

pub(super) fn state_of(content: &SnapshotContent) -> Clue {
    let state = match content {
        SnapshotContent { deletion: Some(_), .. } => "it is being deleted",
        SnapshotContent { has_status: false, .. } => "it has no status",
        SnapshotContent { ready: false, .. } => "readyToUse is not true",
        _ => "it is ready",
    };
    status_of(Kind::SnapshotContent, &Key::global(&content.name), state)
}

impl SnapshotFails {
    pub fn shown_by(mut self, clues: impl IntoIterator<Item = Clue>) -> Self {
        self.chain.extend(clues);
        self.chain.dedup();
        self
    }

    pub fn quoting(mut self, clues: impl IntoIterator<Item = Clue>) -> Self {
        self.quotes.extend(clues);
        self
    }

    pub fn shared_by(self, driver: &Name, fault: &'static str) -> Self {
        Self { shared: Some((driver.clone(), fault)), ..self }
    }

    pub fn needing(self, secret: Option<&Name>) -> Self {
        Self { secret: secret.cloned(), ..self }
    }

    pub fn awaiting(self, claim: &Arc<Claim>) -> Self {
        Self { unbound: Some(claim.clone()), ..self }.after(SILENCE, claim.created)
    }

    pub fn logging_in(self, cx: Context, driver: &Name) -> Self {
        Self { read_log: log_command(cx, driver, Step::Snapshot), ..self }
    }

    /// It is no fault until so many seconds have passed.
    pub fn after(self, seconds: i64, since: Time) -> Self {
        Self { settles: Some(Wait { since, seconds }), ..self }
    }

    pub fn stalled(&self) -> Stalled {
        Stalled { lead: self.lead.clone(), clue: self.chain[0].clone() }
    }

    pub fn vague(self) -> Self {
        Self { is_vague: true, ..self }
    }

    pub fn finding(self) -> Finding {
        Finding::blocked(self)
    }
}

impl Check for SnapshotFails {
    fn traits(&self) -> Traits<'_> {
        let culprit = match (&self.cause, &self.shared) {
            (Cause::Call(call), _) if call.driver.is_some() => call.culprit(),
            (_, Some((name, fault))) => Culprit::Driver { name: Some(name), step: Step::Snapshot, cause: Some(fault) },
            _ => Culprit::Itself,
        };
        let tells = if self.is_vague { Tells::Little } else { Tells::More };
        Traits {
            reason: SNAPSHOT_FAILING,
            nature: Nature::Symptom { severity: Severity::Error, tells },
            about: About::Object,
            culprit,
            node: None,
            settles: self.settles,
        }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let mut words = match &self.cause {
            Cause::Known(words) => words.clone(),
            Cause::Call(call) => call.words(renderer),
        };
        let is_about_it = words.remedy.contains("Secret") && renderer.names_others();
        if let Some(secret) = self.secret.as_ref().filter(|it| is_about_it && !words.remedy.contains(it.as_str())) {
            words.remedy += &format!(". This snapshot's Secret is {secret}");
        }
        if renderer.names_others() && words.remedy.contains(" log") {
            words.commands.extend(self.read_log.iter().cloned());
        }
        words.led_by(self.lead.clone())
    }

    fn evidence(&self, renderer: Renderer) -> Vec<Clue> {
        self.chain.iter().chain(self.quotes.iter().filter(|_| renderer.quotes_errors())).cloned().collect()
    }
}
