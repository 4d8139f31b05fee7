//! The Warnings that were written before this replica began to report. Their causes may have gone with no one watching.

use std::time::{Duration, Instant};

use super::{
    ledger::{RENEW, Stuck},
    survey::Survey,
    write::event_key,
};
use crate::{
    checks::reason_named,
    model::{Event, Kind, Subject, Time},
    source::{
        evidence::own_warnings,
        live::{Api, ReadError},
    },
};

/// The API server searches every Event for each read, so a view that is often stale must not ask more often than this.
const BETWEEN_READS: Duration = Duration::from_secs(60);
const MAX_WARNINGS: usize = 10_000;

#[derive(Default)]
pub(super) struct Inherited {
    /// `None` until they have been read.
    warnings: Option<Vec<Stuck>>,
    asked: Option<Instant>,
}

impl Inherited {
    /// Another replica may write from now on.
    pub fn forget(&mut self) {
        self.warnings = None;
    }

    /// Reads them once, and keeps those that `is_reported_on`.
    pub async fn read(&mut self, api: &Api, is_reported_on: impl Fn(&Subject) -> bool) {
        if self.warnings.is_some() || self.asked.is_some_and(|at| at.elapsed() < BETWEEN_READS) {
            return;
        }
        let (mut warnings, now) = (Vec::new(), Time::now());
        let keep = |event: &Event| {
            if warnings.len() < MAX_WARNINGS {
                warnings.extend(warning_in(event, now).filter(|it| is_reported_on(&it.subject)));
            }
        };
        match own_warnings(api, keep).await {
            // Every other read of Events is refused too, and logged.
            Ok(()) | Err(ReadError::Forbidden { .. }) => self.warnings = Some(warnings),
            Err(error) => tracing::warn!("{error}"),
        }
        self.asked = Some(Instant::now());
    }

    /// Hands over those whose objects this survey has judged on all the evidence.
    pub fn take_judged(&mut self, survey: &Survey, at_most: usize) -> Vec<Stuck> {
        let Some(warnings) = &mut self.warnings else { return Vec::new() };
        warnings.extract_if(.., |it| survey.has_judged(&it.subject)).take(at_most).collect()
    }
}

fn warning_in(event: &Event, now: Time) -> Option<Stuck> {
    let kind = *Kind::ALL.iter().find(|kind| event.about_kind == kind.name())?;
    let (subject, uid) = (Subject::new(kind, &event.subject()), event.about_uid.clone()?);
    // No reader believes an older one.
    let is_recent = now.since(event.last_seen)? < 2 * RENEW.as_secs() as i64;
    // Anyone who may create an Event can sign it "volfit", and must not make volfit write a different one.
    let is_in_its_place = event.key == event_key(&subject.key, &uid.to_string());
    let reason = reason_named(&event.reason).ok().filter(|_| is_recent && is_in_its_place)?;
    Some(Stuck { subject, uid, reason: Some(reason), note: String::new(), is_written: true, is_counted: false })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::model::Key;

    const NOW: Time = Time(1_800_000_000);

    fn warning(namespace: &str, name: &str, kind: &str, age: i64) -> Option<Stuck> {
        let event = json!({
            "metadata": {"namespace": namespace, "name": name},
            "involvedObject": {"kind": kind, "name": "data", "uid": "1"},
            "reason": "StorageClassNotFound",
            "lastTimestamp": Time(NOW.0 - age).to_string(),
        });
        warning_in(&serde_json::from_value(event).unwrap(), NOW)
    }

    #[test]
    fn only_a_recent_warning_that_stands_where_volfit_writes_is_taken_over() {
        let subject = |namespace, name, kind, age| warning(namespace, name, kind, age).map(|it| it.subject);
        let claim = Subject::new(Kind::Claim, &Key::new("team", "data"));
        let volume = Subject::global(Kind::Volume, &"data".into());
        assert_eq!(subject("team", "data.volfit-1", "PersistentVolumeClaim", 599), Some(claim));
        assert_eq!(subject("default", "data.volfit-1", "PersistentVolume", 0), Some(volume));
        assert_eq!(subject("team", "data.volfit-1", "PersistentVolumeClaim", 600), None);
        assert_eq!(subject("team", "forged", "PersistentVolumeClaim", 0), None);
        assert_eq!(subject("team", "data.volfit-1", "PersistentVolume", 0), None);
    }

    #[test]
    fn many_warnings_are_handed_over_a_few_at_a_time() {
        let one = warning("team", "data.volfit-1", "PersistentVolumeClaim", 0).unwrap();
        let mut inherited = Inherited { warnings: Some(vec![one; 60]), asked: None };
        assert_eq!([(); 4].map(|()| inherited.take_judged(&Survey::default(), 25).len()), [25, 25, 10, 0]);
    }
}
