//! The volfit in the cluster, which sees more than a reader of one namespace does, has said why in an Event.

use crate::{
    engine::Context,
    finding::{About, Check, Culprit, FIX_MARK, Finding, Nature, Reason, Renderer, Severity, Tells, Traits, Words},
    model::{Event, Name, Time},
};

/// `serve` renews its Event every five minutes. An older one has no leader to say when it is cured.
const CURRENT_FOR: i64 = 420;

#[derive(Debug)]
struct Reported {
    reason: Reason,
    note: Name,
}

/// An Event from before the object last `changed` is about trouble that has ended.
pub(crate) fn reported(
    cx: Context,
    events: &[&Event],
    changed: Time,
    codes: impl Fn(&str) -> Option<Reason>,
) -> Option<Finding> {
    let is_current =
        |event: &Event| event.last_seen >= changed && cx.evidence().overdue(event.last_seen, CURRENT_FOR).is_none();
    let event = events.iter().find(|event| event.is_own && is_current(event))?;
    Some(Finding::blocked(Reported { reason: codes(&event.reason)?, note: event.message.clone() }))
}

impl Check for Reported {
    fn traits(&self) -> Traits<'_> {
        Traits {
            reason: self.reason,
            nature: Nature::Symptom { severity: Severity::Error, tells: Tells::TheEvent },
            about: About::Object,
            culprit: Culprit::Itself,
            node: None,
            settles: None,
        }
    }

    fn words(&self, _: Renderer, _: &Finding) -> Words {
        let (why, fix) =
            self.note.split_once(FIX_MARK).unwrap_or((&self.note, "ask someone who can read the whole cluster"));
        Words::new(why, fix.trim_end_matches('.'))
    }
}
