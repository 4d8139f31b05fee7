//! Puts a Warning Event on each stuck object, and on the workload of a stuck pod. Each object has one Event, which is rewritten in place.

use backon::BackoffBuilder;

mod denials;
mod inherited;
mod ledger;
mod survey;
mod write;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use arc_swap::ArcSwap;
use futures_util::future::join_all;
use kube::Client;
use serde_json::json;
use tokio::sync::watch;

use self::{
    inherited::Inherited,
    ledger::{Ledger, Stuck},
    write::write_event,
};
use crate::{
    finding::Reason,
    model::{Event, Subject, Time},
    policy::{Mode, Policy},
    source::{
        Health, View,
        call::{Failure, pauses},
        evidence::records::Records,
        live,
    },
};

pub use self::denials::Denials;
pub(crate) use self::ledger::Tally;

const TICK: Duration = Duration::from_secs(1);
const MAX_PAUSE: Duration = Duration::from_secs(60);
const WRITES_PER_TICK: usize = 50;

pub struct Reporter {
    pub client: Client,
    pub view: Arc<View>,
    pub policy: Arc<ArcSwap<Policy>>,
    pub leading: watch::Receiver<bool>,
}

impl Reporter {
    /// Runs for ever, and writes only while this replica leads.
    /// `on_survey` is told what is stuck, which is nothing on a replica that does not lead.
    pub(crate) async fn run(self, on_write: impl Fn(), on_survey: impl Fn(Tally)) {
        let (mut ledger, mut records, mut pause) = (Ledger::default(), Records::default(), TICK);
        let mut inherited = Inherited::default();
        let api = live::Api { client: self.client.clone() };
        let retries = pauses(TICK, MAX_PAUSE);
        let mut backoff = retries.build();
        loop {
            tokio::time::sleep(std::mem::replace(&mut pause, TICK)).await;
            if !*self.leading.borrow() || self.view.health() != Health::Fresh {
                ledger = Ledger::default();
                inherited.forget();
                records.update(&api, Vec::new()).await;
                on_survey(Tally::new());
                continue;
            }
            inherited.read(&api, |subject| self.reports_on(subject)).await;
            let (began, view, policy) = (Instant::now(), Arc::clone(&self.view), self.policy.load_full());
            let surveyed =
                tokio::task::spawn_blocking(move || (survey::survey(&view, &policy, &records, Time::now()), records));
            let found;
            (found, records) = surveyed.await.unwrap_or_default();
            // The other half is kept for new Warnings.
            for warning in inherited.take_judged(&found, WRITES_PER_TICK / 2) {
                ledger.inherit(warning, Instant::now());
            }
            records.update(&api, found.questions).await;
            // However many pods are stuck, looking at them takes a fifth of a core, or of one call to the API server.
            pause = TICK.max(began.elapsed() * 4).min(MAX_PAUSE);
            let mut due = ledger.due(found.stuck, Instant::now());
            on_survey(ledger.tally());
            due.truncate(if *self.leading.borrow() { WRITES_PER_TICK * pause.as_secs() as usize } else { 0 });
            let outcomes = join_all(due.iter().map(|stuck| self.write(stuck, ledger.count(stuck)))).await;
            if let Some(failure) = outcomes.iter().find_map(|outcome| outcome.as_ref().err()) {
                tracing::warn!("{failure}");
            }
            if outcomes.iter().any(Result::is_ok) {
                backoff = retries.build();
            } else if !outcomes.is_empty() {
                pause = pause.max(backoff.next().unwrap_or_default());
            }
            for (stuck, outcome) in due.into_iter().zip(outcomes) {
                ledger.record(stuck, outcome.inspect(|()| on_write()).is_ok(), Instant::now());
            }
        }
    }

    fn reports_on(&self, subject: &Subject) -> bool {
        let cluster = self.view.read_at_length();
        self.policy.load().mode_in(&cluster, &cluster.namespace_of(subject)) != Mode::Off
    }

    async fn write(&self, stuck: &Stuck, count: u32) -> Result<(), Failure> {
        let Stuck { subject: Subject { kind, key }, uid, reason, note, .. } = stuck;
        let event = json!({
            "involvedObject": {"apiVersion": kind.api_version(), "kind": kind.name(), "namespace": key.namespace, "name": key.name, "uid": uid.to_string()},
            "type": if reason.is_some() { "Warning" } else { "Normal" },
            "reason": reason.map_or(Event::CURED, Reason::code),
            "message": note,
            "count": count,
        });
        write_event(&self.client, key, uid.to_string(), event).await
    }
}
