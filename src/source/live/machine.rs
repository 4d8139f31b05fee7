//! What to do next for one kind: pure decisions on what has just happened and the time.
//!
//! ```text
//! List ──> Watch ──> Settle ──> Follow
//!  ^         ^          │          │     the watch ends or fails
//!  │         └──── CheckVersion <──┘
//!  └── a version has expired or gone back, or the API server was away
//! ```

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff};
use tokio::time::Instant;

use super::error::{ReadError, Refusal};
use crate::source::{call::pauses, view::Freshness};

/// A watch that lasts this long works.
pub(super) const SETTLES_IN: Duration = Duration::from_secs(5);
/// After this many watches in a row that did not last, the opening of another is no sign of health.
const DOUBTFUL_AFTER: u32 = 2;
/// How long an optional kind may fail before volfit goes without it. It is well short of making the view stale.
const OPTIONAL_PATIENCE: Duration = Duration::from_secs(3);
/// How often to look for a kind that the cluster does not have, or that volfit may not read.
const ABSENT_RETRY: Duration = Duration::from_secs(15);
/// The least time between two lists that are made because the view was found wrong.
const RELIST_INTERVAL: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    List,
    /// See that the cluster's version has not gone back. A watch from the future is accepted, and stays silent.
    CheckVersion,
    /// Open a watch.
    Watch,
    /// Apply its events for [`SETTLES_IN`].
    Settle,
    /// Apply its events until it ends.
    Follow,
}

#[derive(Clone, Debug)]
pub(super) enum Outcome {
    Done,
    WatchEnded,
    /// The view has been found wrong, or a kind that was absent has been seen.
    ListWanted,
    /// `is_alone` is whether the required kinds are all fine, so that the fault is this kind's own.
    Failed {
        refusal: Refusal,
        is_alone: bool,
    },
}

/// What to do besides the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    ReportFailure,
    MarkAbsent,
    MarkUnreadable { is_news: bool },
}

pub(super) struct Machine {
    pub step: Step,
    /// When to take it.
    pub due: Instant,
    pub freshness: Freshness,
    is_optional: bool,
    is_absent: bool,
    /// volfit has gone without the kind, and no watch of it has worked since.
    has_gone_without: bool,
    failing_since: Option<Instant>,
    short_watches: u32,
    last_relist: Option<Instant>,
    backoff: ExponentialBackoff,
    slow_backoff: ExponentialBackoff,
}

impl Machine {
    pub fn new(is_optional: bool, now: Instant) -> Self {
        Self {
            step: Step::List,
            due: now,
            freshness: Freshness::Unlisted,
            is_optional,
            is_absent: false,
            has_gone_without: false,
            failing_since: None,
            short_watches: 0,
            last_relist: None,
            backoff: quick_pauses(),
            slow_backoff: slow_pauses(),
        }
    }

    pub fn advance(&mut self, outcome: Outcome, now: Instant) -> Option<Effect> {
        match outcome {
            Outcome::Done => self.done(now),
            Outcome::WatchEnded => {
                let pause =
                    if self.step == Step::Follow { Duration::ZERO } else { self.backoff.next().unwrap_or_default() };
                self.interrupt(now);
                (self.step, self.due) = (Step::CheckVersion, now + pause);
            }
            Outcome::ListWanted => self.list_wanted(now),
            Outcome::Failed { refusal, is_alone } => return Some(self.failed(&refusal, is_alone, now)),
        }
        None
    }

    fn done(&mut self, now: Instant) {
        let is_doubtful = self.short_watches >= DOUBTFUL_AFTER;
        self.due = now;
        (self.step, self.freshness) = match (self.step, self.freshness) {
            (Step::List, aging @ Freshness::Aging(_)) if is_doubtful => (Step::Watch, aging),
            (Step::List, _) => (Step::Watch, Freshness::Aging(now)),
            (Step::CheckVersion, freshness) => (Step::Watch, freshness),
            (Step::Watch, freshness) => (Step::Settle, if is_doubtful { freshness } else { Freshness::Current }),
            (Step::Settle | Step::Follow, _) => (Step::Follow, Freshness::Current),
        };
        self.is_absent = false;
        if self.step == Step::Follow {
            self.forget_failures();
        }
    }

    fn forget_failures(&mut self) {
        (self.has_gone_without, self.failing_since, self.short_watches) = (false, None, 0);
        self.backoff = quick_pauses();
        self.slow_backoff = slow_pauses();
    }

    fn interrupt(&mut self, now: Instant) {
        self.short_watches = self.short_watches.saturating_add((self.step == Step::Settle).into());
        if self.freshness == Freshness::Current {
            self.freshness = Freshness::Aging(now);
        }
    }

    fn list_wanted(&mut self, now: Instant) {
        // A pause that a failure has earned is not cut short.
        let earliest = if self.failing_since.is_some() { self.due.max(now) } else { now };
        self.step = Step::List;
        if self.is_absent {
            self.due = earliest;
        } else {
            self.due = self.last_relist.map_or(earliest, |last| earliest.max(last + RELIST_INTERVAL));
            self.last_relist = Some(self.due);
            self.freshness = Freshness::Wrong(now);
        }
    }

    fn failed(&mut self, Refusal { error, retry_after }: &Refusal, is_alone: bool, now: Instant) -> Effect {
        let is_forbidden = matches!(error, ReadError::Forbidden { .. });
        let backoff = if is_forbidden { &mut self.slow_backoff } else { &mut self.backoff };
        let pause = backoff.next().unwrap_or_default();
        let after = |pause: Duration| now + pause.max(retry_after.unwrap_or_default());
        let since = *self.failing_since.get_or_insert(now);
        self.interrupt(now);

        if self.is_optional && matches!(error, ReadError::NotServed(_)) {
            self.forget_failures();
            self.go_without(true, after(ABSENT_RETRY));
            return Effect::MarkAbsent;
        }
        let has_failed_for_long = is_alone && after(pause) - since > OPTIONAL_PATIENCE;
        if self.is_optional && (is_forbidden || self.has_gone_without || has_failed_for_long) {
            let pause = if is_forbidden { ABSENT_RETRY } else { self.slow_backoff.next().unwrap_or_default() };
            self.go_without(false, after(pause));
            return Effect::MarkUnreadable { is_news: !std::mem::replace(&mut self.has_gone_without, true) };
        }
        self.due = after(pause);
        self.step = match (self.step, error) {
            (Step::List, _) | (_, ReadError::Expired(_)) => Step::List,
            (Step::CheckVersion, _) if retry_after.is_some() => Step::CheckVersion,
            // While the API server was away, etcd may have been restored, and have passed the view's version again.
            (Step::CheckVersion, _) => Step::List,
            (Step::Watch | Step::Settle | Step::Follow, _) => Step::CheckVersion,
        };
        Effect::ReportFailure
    }

    fn go_without(&mut self, is_absent: bool, due: Instant) {
        (self.step, self.due, self.freshness, self.is_absent) = (Step::List, due, Freshness::Current, is_absent);
    }
}

fn quick_pauses() -> ExponentialBackoff {
    pauses(Duration::from_millis(250), Duration::from_secs(8)).build()
}

fn slow_pauses() -> ExponentialBackoff {
    pauses(Duration::from_secs(1), Duration::from_secs(30)).build()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// A machine with a clock. Each step is taken when it is due.
    struct Run {
        machine: Machine,
        now: Instant,
    }

    fn failure(error: ReadError) -> Outcome {
        Outcome::Failed { refusal: error.into(), is_alone: true }
    }

    fn broken() -> ReadError {
        ReadError::Failed { verb: "list", resource: "nodes", why: "internal error".into() }
    }

    fn throttled(seconds: u32) -> Outcome {
        Outcome::Failed { refusal: Refusal { error: broken(), retry_after: Some(SECOND * seconds) }, is_alone: true }
    }

    impl Run {
        fn new(is_optional: bool) -> Self {
            let now = Instant::now();
            Self { machine: Machine::new(is_optional, now), now }
        }

        fn following(is_optional: bool) -> Self {
            let mut run = Self::new(is_optional);
            run.succeed_until(Step::Follow);
            run
        }

        fn take(&mut self, outcome: Outcome) -> Option<Effect> {
            self.now = self.now.max(self.machine.due);
            self.machine.advance(outcome, self.now)
        }

        fn succeed_until(&mut self, step: Step) {
            while self.machine.step != step {
                self.take(Outcome::Done);
            }
        }

        fn plan(&self) -> (Step, Duration) {
            (self.machine.step, self.machine.due - self.now)
        }
    }

    #[test]
    fn a_kind_is_current_once_it_is_listed_and_watched() {
        let mut run = Run::new(false);
        assert_eq!((run.machine.step, run.machine.freshness), (Step::List, Freshness::Unlisted));
        run.take(Outcome::Done);
        assert_eq!((run.machine.step, run.machine.freshness), (Step::Watch, Freshness::Aging(run.now)));
        run.take(Outcome::Done);
        assert_eq!((run.machine.step, run.machine.freshness), (Step::Settle, Freshness::Current));
    }

    #[test]
    fn no_watch_is_resumed_without_a_look_at_the_version() {
        let mut run = Run::following(false);
        run.take(Outcome::WatchEnded);
        assert_eq!(run.plan(), (Step::CheckVersion, Duration::ZERO));
        run.succeed_until(Step::Follow);
        run.take(failure(broken()));
        assert!(matches!(run.plan(), (Step::CheckVersion, pause) if (SECOND / 8..=SECOND / 4).contains(&pause)));
    }

    #[test]
    fn an_expired_version_or_an_outage_leads_to_a_list_and_throttling_does_not() {
        let mut run = Run::following(false);
        run.take(failure(ReadError::Expired("nodes")));
        assert_eq!(run.machine.step, Step::List);
        run.succeed_until(Step::Follow);
        run.take(Outcome::WatchEnded);
        run.take(throttled(7));
        assert_eq!(run.plan(), (Step::CheckVersion, SECOND * 7));
        run.take(failure(broken()));
        assert_eq!(run.machine.step, Step::List);
    }

    #[test]
    fn watches_that_open_and_do_not_last_let_the_kind_age_until_one_does() {
        for end in [Outcome::WatchEnded, failure(broken()), failure(ReadError::Expired("nodes"))] {
            let (mut run, mut ages) = (Run::following(false), Vec::new());
            run.take(Outcome::WatchEnded);
            for _ in 0..12 {
                run.succeed_until(Step::Settle);
                ages.push(if let Freshness::Aging(since) = run.machine.freshness {
                    run.now - since
                } else {
                    <_>::default()
                });
                run.take(end.clone());
            }
            assert!(ages.is_sorted() && ages[11] > SECOND * 20, "{end:?}: {ages:?}");
            run.succeed_until(Step::Follow);
            assert_eq!(run.machine.freshness, Freshness::Current);
        }
    }

    #[test]
    fn a_view_that_is_wrong_is_listed_at_once_and_then_not_again_for_a_while() {
        let mut run = Run::following(false);
        run.take(Outcome::ListWanted);
        assert_eq!((run.plan(), run.machine.freshness), ((Step::List, Duration::ZERO), Freshness::Wrong(run.now)));
        run.succeed_until(Step::Settle);
        assert_eq!(run.machine.freshness, Freshness::Current);
        run.take(Outcome::ListWanted);
        assert_eq!(run.plan(), (Step::List, RELIST_INTERVAL));
    }

    #[test]
    fn a_required_kind_is_never_gone_without() {
        let forbidden = ReadError::Forbidden { verb: "list", resource: "nodes".into(), scope: String::new() };
        for (error, longest) in [(broken(), 8), (ReadError::NotServed("nodes"), 8), (forbidden, 30)] {
            let mut run = Run::new(false);
            (0..20).for_each(|_| assert_eq!(run.take(failure(error.clone())), Some(Effect::ReportFailure)));
            assert_eq!((run.plan().0, run.machine.freshness), (Step::List, Freshness::Unlisted));
            assert!((SECOND * longest / 2..=SECOND * longest).contains(&run.plan().1));
        }
    }

    #[test]
    fn an_optional_kind_that_keeps_failing_is_gone_without_and_that_is_said_once() {
        let mut run = Run::new(true);
        let effects: Vec<_> = (0..8).filter_map(|_| run.take(failure(broken()))).collect();
        let reports = effects.iter().take_while(|it| **it == Effect::ReportFailure).count();
        assert!(reports >= 3, "{effects:?}");
        assert_eq!(effects[reports..][..3], [true, false, false].map(|is_news| Effect::MarkUnreadable { is_news }));
        assert_eq!(run.machine.freshness, Freshness::Current);

        run.succeed_until(Step::Settle);
        assert_eq!(run.take(failure(broken())), Some(Effect::MarkUnreadable { is_news: false }));
        run.succeed_until(Step::Follow);
        assert_eq!(run.take(failure(broken())), Some(Effect::ReportFailure));
    }

    #[test]
    fn an_outage_of_the_whole_api_server_is_not_held_against_an_optional_kind() {
        let mut run = Run::following(true);
        for _ in 0..20 {
            let effect = run.take(Outcome::Failed { refusal: broken().into(), is_alone: false });
            assert_eq!(effect, Some(Effect::ReportFailure));
        }
    }

    #[test]
    fn a_long_retry_after_on_an_optional_kind_is_honoured_without_making_the_view_stale() {
        let mut run = Run::following(true);
        assert_eq!(run.take(throttled(20)), Some(Effect::MarkUnreadable { is_news: true }));
        assert_eq!((run.plan(), run.machine.freshness), ((Step::List, SECOND * 20), Freshness::Current));
    }

    #[test]
    fn an_absent_kind_that_has_been_seen_is_listed_at_once_unless_it_has_just_failed() {
        let mut run = Run::new(true);
        assert_eq!(run.take(failure(ReadError::NotServed("nodepools"))), Some(Effect::MarkAbsent));
        assert_eq!(run.plan(), (Step::List, ABSENT_RETRY));
        run.machine.advance(Outcome::ListWanted, run.now);
        assert_eq!((run.plan(), run.machine.freshness), ((Step::List, Duration::ZERO), Freshness::Current));
        run.take(throttled(2));
        run.machine.advance(Outcome::ListWanted, run.now);
        assert_eq!(run.plan(), (Step::List, SECOND * 2));
    }
}
