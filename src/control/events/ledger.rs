//! Decides which Events are due. It does no I/O, and is told the time.

use std::{
    collections::{BTreeMap, HashMap},
    time::{Duration, Instant},
};

use crate::{
    finding::Reason,
    model::{Kind, Subject, Uid},
};

/// A cause must last this long, so that a pod that is starting normally gets no Event.
pub const SETTLE: Duration = Duration::from_secs(5);
const BETWEEN_WRITES: Duration = Duration::from_secs(5);
/// New numbers for the same cause can wait.
const BETWEEN_REWORDINGS: Duration = Duration::from_secs(10);
/// Events expire after an hour, unless the API server is told otherwise.
pub const RENEW: Duration = Duration::from_secs(300);
/// A namespace that is being deleted takes no new Event, and each failed write slows the others.
const TRIES_OF_A_CURE: u32 = 3;

#[derive(Clone, Debug)]
pub struct Stuck {
    pub subject: Subject,
    pub uid: Uid,
    /// `None` once it is cured.
    pub reason: Option<Reason>,
    pub note: String,
    /// An Event would add something to those that Kubernetes has written.
    pub is_written: bool,
    /// It is stuck itself, and does not just own a pod that is.
    pub is_counted: bool,
}

struct Entry {
    since: Instant,
    /// Its kind and reason, once it has been stuck for long enough to count.
    counted: Option<(Kind, Reason)>,
    tried: Option<Instant>,
    /// What the Event says, which a failed write leaves as it is.
    written: Option<Stuck>,
    count: u32,
    has_failed: bool,
    failed_cures: u32,
}

pub type Tally = BTreeMap<(Kind, Reason), i64>;

#[derive(Default)]
pub struct Ledger(HashMap<Uid, Entry>);

impl Ledger {
    /// Takes everything that is stuck now. Returns what to write, those that have waited longest first.
    pub fn due(&mut self, mut stuck: Vec<Stuck>, now: Instant) -> Vec<Stuck> {
        let fresh = || Entry::new(now);
        let mut before = std::mem::take(&mut self.0);
        self.0 = stuck.iter().map(|it| (it.uid.clone(), before.remove(&it.uid).unwrap_or_else(fresh))).collect();
        // A reader of one namespace believes the Event, so it must not outlive its cause.
        for (uid, entry) in before.into_iter().filter(|(_, it)| it.failed_cures < TRIES_OF_A_CURE) {
            if let Some(last) = entry.written.clone().filter(|it| it.reason.is_some()) {
                stuck.push(Stuck { reason: None, note: "It is no longer stuck.".into(), is_counted: false, ..last });
                self.0.insert(uid, entry);
            }
        }
        for it in &stuck {
            if let Some(entry) = self.0.get_mut(&it.uid) {
                entry.counted = it
                    .reason
                    .filter(|_| it.is_counted && now - entry.since >= SETTLE)
                    .map(|reason| (it.subject.kind, reason));
            }
        }
        let mut due: Vec<Stuck> =
            stuck.into_iter().filter(|it| self.0.get(&it.uid).is_some_and(|entry| entry.is_due(it, now))).collect();
        due.sort_by_key(|it| self.0.get(&it.uid).map(|entry| (entry.tried, entry.since)));
        due
    }

    /// Takes over a Warning that is already on its object, so that it is cured or rewritten like any other.
    pub fn inherit(&mut self, warning: Stuck, now: Instant) {
        self.0.entry(warning.uid.clone()).or_insert_with(|| Entry::new(now)).written.get_or_insert(warning);
    }

    /// How many objects were stuck at the last call of [`Self::due`].
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::new();
        self.0.values().filter_map(|entry| entry.counted).for_each(|key| *tally.entry(key).or_default() += 1);
        tally
    }

    /// The count for the next Event about this object.
    pub fn count(&self, stuck: &Stuck) -> u32 {
        self.0
            .get(&stuck.uid)
            .filter(|it| it.written.as_ref().is_some_and(|it| it.reason == stuck.reason))
            .map_or(1, |it| it.count + 1)
    }

    pub fn record(&mut self, stuck: Stuck, is_written: bool, now: Instant) {
        let count = self.count(&stuck);
        if let Some(entry) = self.0.get_mut(&stuck.uid) {
            (entry.tried, entry.has_failed) = (Some(now), !is_written);
            if is_written {
                (entry.written, entry.count, entry.failed_cures) = (Some(stuck), count, 0);
            } else if stuck.reason.is_none() {
                entry.failed_cures += 1;
            }
        }
    }
}

impl Entry {
    fn new(since: Instant) -> Self {
        Self { since, counted: None, tried: None, written: None, count: 0, has_failed: false, failed_cures: 0 }
    }

    fn is_due(&self, stuck: &Stuck, now: Instant) -> bool {
        let pause = match &self.written {
            _ if self.has_failed => BETWEEN_WRITES,
            Some(Stuck { reason, note, .. }) if *reason == stuck.reason && *note == stuck.note => RENEW,
            Some(Stuck { reason, .. }) if *reason == stuck.reason => BETWEEN_REWORDINGS,
            _ => BETWEEN_WRITES,
        };
        // A Warning must not go on naming the cause before this one, even if Kubernetes has told this one.
        let has_warning = self.written.as_ref().is_some_and(|it| it.reason.is_some());
        (stuck.is_written || has_warning)
            && now - self.since >= SETTLE
            && self.tried.is_none_or(|tried| now - tried >= pause)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        checks::{
            claim::{no_volume::NO_VOLUMES, not_found::CLAIM_NOT_FOUND},
            node::disk_pressure::DISK_PRESSURE,
        },
        model::Key,
    };

    fn pod_with(reason: Reason, note: &str) -> Stuck {
        Stuck {
            subject: Subject::new(Kind::Pod, &Key::new("default", "app")),
            uid: Uid::UNBORN,
            reason: Some(reason),
            note: note.into(),
            is_written: true,
            is_counted: true,
        }
    }

    /// The seconds at which an Event is written, for an object whose cause at each second is given.
    fn writes(seconds: u64, cause: impl Fn(u64) -> Option<(Reason, &'static str)>) -> Vec<u64> {
        tries(seconds, cause, |_| true)
    }

    fn tries(
        seconds: u64,
        cause: impl Fn(u64) -> Option<(Reason, &'static str)>,
        succeeds: impl Fn(u64) -> bool,
    ) -> Vec<u64> {
        let (start, mut ledger) = (Instant::now(), Ledger::default());
        let is_written = |second: &u64| {
            let now = start + Duration::from_secs(*second);
            let stuck = cause(*second).map(|(reason, note)| pod_with(reason, note));
            ledger.due(Vec::from_iter(stuck), now).pop().map(|due| ledger.record(due, succeeds(*second), now)).is_some()
        };
        (0..seconds).filter(is_written).collect()
    }

    #[test]
    fn a_cure_is_written_once() {
        assert_eq!(writes(700, |second| (second < 20).then_some((DISK_PRESSURE, "full"))), [5, 20]);
    }

    #[test]
    fn a_cure_that_fails_is_tried_again_but_not_for_ever() {
        let cause = |second| (second < 20).then_some((DISK_PRESSURE, "full"));
        assert_eq!(tries(700, cause, |second| second != 20), [5, 20, 25]);
        assert_eq!(tries(700, cause, |second| second < 20), [5, 20, 25, 30]);
    }

    #[test]
    fn a_failed_renewal_is_tried_again_and_does_not_hide_the_cure() {
        assert_eq!(tries(700, |_| Some((DISK_PRESSURE, "full")), |second| second != 305), [5, 305, 310, 610]);
        let cause = |second| (second < 307).then_some((DISK_PRESSURE, "full"));
        assert_eq!(tries(700, cause, |second| second != 305), [5, 305, 310]);
    }

    #[test]
    fn a_lasting_cause_is_written_once_and_then_renewed() {
        assert_eq!(writes(700, |_| Some((DISK_PRESSURE, "full"))), [5, 305, 605]);
    }

    #[test]
    fn a_cause_that_passes_quickly_is_never_written() {
        assert!(writes(60, |second| (second % 5 != 0).then_some((CLAIM_NOT_FOUND, "missing"))).is_empty());
    }

    #[test]
    fn a_new_cause_replaces_the_old_at_once() {
        assert_eq!(writes(60, |second| Some((if second < 20 { DISK_PRESSURE } else { NO_VOLUMES }, "why"))), [5, 20]);
    }

    #[test]
    fn a_warning_is_replaced_even_by_a_cause_that_would_get_none() {
        let (start, mut ledger) = (Instant::now(), Ledger::default());
        let mut written = |stuck: &Stuck, second| {
            let now = start + Duration::from_secs(second);
            let due = ledger.due(vec![stuck.clone()], now).pop()?;
            ledger.record(due.clone(), true, now);
            due.reason
        };
        let told_by_kubernetes = Stuck { is_written: false, ..pod_with(NO_VOLUMES, "why") };
        assert_eq!([0, 10].map(|second| written(&told_by_kubernetes, second)), [None, None]);
        assert_eq!(written(&pod_with(DISK_PRESSURE, "full"), 20), Some(DISK_PRESSURE));
        assert_eq!([30, 40].map(|second| written(&told_by_kubernetes, second)), [Some(NO_VOLUMES), None]);
    }

    #[test]
    fn an_inherited_warning_is_cured_unless_its_object_is_still_stuck() {
        let (start, warning) = (Instant::now(), pod_with(DISK_PRESSURE, ""));
        let written = |stuck: &[Stuck]| {
            let mut ledger = Ledger::default();
            ledger.inherit(warning.clone(), start);
            assert!(ledger.due(stuck.to_vec(), start).is_empty());
            Vec::from_iter(ledger.due(stuck.to_vec(), start + SETTLE).iter().map(|it| it.reason))
        };
        assert_eq!(written(&[]), [None]);
        assert_eq!(written(&[pod_with(DISK_PRESSURE, "full")]), [Some(DISK_PRESSURE)]);
    }

    #[test]
    fn a_note_that_keeps_changing_is_rate_limited() {
        assert_eq!(writes(30, |second| Some((DISK_PRESSURE, ["a", "b", "c"][second as usize % 3]))), [5, 15, 25]);
    }
}
