//! Leaves an Event for each denial of a service account, whose program may show the answer to no one, and for
//! each deletion by a person that can still be rescued.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use kube::Client;
use parking_lot::Mutex;
use serde_json::json;

use super::write::write_event;
use crate::model::{Event, Key, Kind, Name, Subject, Uid};

const TICK: Duration = Duration::from_secs(1);
const WRITES_PER_TICK: usize = 5;
/// A program that tries again and again raises the count of one Event, no more often than this.
const BETWEEN_WRITES: Duration = Duration::from_secs(10);
/// An object is forgotten this long after its last denial.
const KEPT: Duration = Duration::from_secs(60);
const MAX_OBJECTS: usize = 1024;
/// So that one namespace cannot crowd out the others.
const MAX_IN_NAMESPACE: usize = 32;

/// Each replica writes the denials that it has given, whether or not it leads.
#[derive(Default)]
pub struct Denials(Mutex<BTreeMap<Name, InNamespace>>);

type InNamespace = BTreeMap<(Kind, Name), Denied>;

#[derive(Clone)]
struct Denied {
    reason: &'static str,
    uid: Option<Uid>,
    note: String,
    count: u32,
    last: Instant,
    tried: Option<Instant>,
    /// The count that its Event has.
    written: u32,
}

impl Denials {
    pub fn record(&self, subject: &Subject, note: String, now: Instant) {
        self.record_as(Event::REQUEST_DENIED, subject, None, note, now);
    }

    pub fn record_deletion(&self, claim: &Subject, uid: Option<Uid>, note: String, now: Instant) {
        self.record_as(Event::DELETION_ADMITTED, claim, uid, note, now);
    }

    fn record_as(
        &self,
        reason: &'static str,
        Subject { kind, key }: &Subject,
        uid: Option<Uid>,
        note: String,
        now: Instant,
    ) {
        let mut all = self.0.lock();
        let is_full = all.values().map(BTreeMap::len).sum::<usize>() >= MAX_OBJECTS;
        let (objects, id) = (all.entry(key.namespace.clone()).or_default(), (*kind, key.name.clone()));
        if let Some(denied) = objects.get_mut(&id) {
            (denied.reason, denied.uid) = (reason, uid);
            (denied.note, denied.count, denied.last) = (note, denied.count.saturating_add(1), now);
        } else if !is_full && objects.len() < MAX_IN_NAMESPACE {
            objects.insert(id, Denied { reason, uid, note, count: 1, last: now, tried: None, written: 0 });
        }
    }

    /// Runs for ever.
    pub async fn write(&self, client: Client, on_write: impl Fn()) {
        loop {
            tokio::time::sleep(TICK).await;
            let due = self.due(Instant::now());
            let outcomes = join_all(due.iter().map(|(Subject { kind, key }, denied)| {
                let event = json!({
                    "involvedObject": {"apiVersion": kind.api_version(), "kind": kind.name(), "namespace": key.namespace, "name": key.name,
                        "uid": denied.uid.as_ref().map(Uid::to_string)},
                    "type": "Warning",
                    "reason": denied.reason,
                    "message": denied.note,
                    "count": denied.count.min(i32::MAX as u32),
                });
                let deed = if denied.reason == Event::REQUEST_DENIED { "denied" } else { "deleted" };
                write_event(&client, key, format!("{deed}-{}", kind.name().to_lowercase()), event)
            }));
            for ((subject, denied), outcome) in due.iter().zip(outcomes.await) {
                match outcome {
                    Ok(()) => {
                        self.mark_written(subject, denied.count);
                        on_write();
                    }
                    Err(failure) => tracing::warn!("{failure}"),
                }
            }
        }
    }

    /// What to write now: first what has no Event yet, and of that the latest.
    fn due(&self, now: Instant) -> Vec<(Subject, Denied)> {
        let mut all = self.0.lock();
        all.values_mut().for_each(|objects| objects.retain(|_, denied| now - denied.last < KEPT));
        all.retain(|_, objects| !objects.is_empty());
        let objects = all.iter_mut().flat_map(|(namespace, objects)| objects.iter_mut().map(move |it| (namespace, it)));
        let is_due = |it: &Denied| it.written < it.count && it.tried.is_none_or(|tried| now - tried >= BETWEEN_WRITES);
        let mut due: Vec<_> = objects.filter(|(_, (_, denied))| is_due(denied)).collect();
        due.sort_by_key(|(_, (_, denied))| (denied.tried, now - denied.last));
        let taken = due.into_iter().take(WRITES_PER_TICK).map(|(namespace, ((kind, name), denied))| {
            denied.tried = Some(now);
            (Subject { kind: *kind, key: Key::new(namespace, name) }, denied.clone())
        });
        taken.collect()
    }

    fn mark_written(&self, Subject { kind, key }: &Subject, count: u32) {
        let mut all = self.0.lock();
        if let Some(denied) = all.get_mut(&key.namespace).and_then(|it| it.get_mut(&(*kind, key.name.clone()))) {
            denied.written = count;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second, namespace and count of each write, given the pods that are denied in each second.
    fn writes(seconds: u64, denied: impl Fn(u64) -> Vec<Key>) -> Vec<(u64, Name, u32)> {
        let (start, denials, mut written) = (Instant::now(), Denials::default(), Vec::new());
        for second in 0..seconds {
            let now = start + Duration::from_secs(second);
            denied(second).iter().for_each(|key| denials.record(&Subject::new(Kind::Pod, key), "why".into(), now));
            for (subject, Denied { count, .. }) in denials.due(now) {
                denials.mark_written(&subject, count);
                written.push((second, subject.key.namespace, count));
            }
        }
        written
    }

    #[test]
    fn repeats_raise_the_count_of_one_event_until_they_stop() {
        let written = writes(100, |second| vec![Key::new("ci", "app"); if second < 15 { 100 } else { 0 }]);
        assert_eq!(written, [(0, "ci".into(), 100), (10, "ci".into(), 1100), (20, "ci".into(), 1500)]);
    }

    #[test]
    fn a_flood_of_names_is_bounded_and_hides_no_other_namespace() {
        let written = writes(50, |second| {
            let flood = (0..100).map(|at| Key::new("flood", format!("pod-{second}-{at}")));
            flood.chain((second == 3).then(|| Key::new("shop", "db"))).collect()
        });
        assert_eq!(written.len(), MAX_IN_NAMESPACE + 1);
        assert!(written.contains(&(3, "shop".into(), 1)));
        assert!(written.chunk_by(|a, b| a.0 == b.0).all(|second| second.len() <= WRITES_PER_TICK));
    }
}
