//! Brings what a denial rests on up to date with the API server, with reads that are shared and bounded.
//!
//! Each kind has two queues: one for reads of the whole kind, and one for reads by name or label, which need not wait
//! behind a backlog. A queue runs one batch at a time, and a request joins only a batch that has not begun.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared, try_join_all},
};
use parking_lot::Mutex;
use tokio::{runtime::Handle, time::Instant};

use super::{
    api::Api,
    error::{ReadError, Unconfirmed},
    reader::Reader,
};
use crate::{
    cluster::{Premise, Scope},
    model::Kind,
    source::view::View,
};

/// A queue begins at most one batch in this long, after a burst.
const INTERVAL: Duration = Duration::from_millis(200);
const BURST: u32 = 20;
/// The most names and selectors in one batch. Past it, the whole kind is brought up to date instead.
const MAX_BATCH: usize = 8;
const BATCH_DEADLINE: Duration = Duration::from_secs(5);

type Outcome = Shared<BoxFuture<'static, Result<(), Unconfirmed>>>;

#[derive(Default)]
struct Queue {
    /// What the batch that has not begun is to read; empty if there is no such batch.
    waiting: BTreeSet<Scope>,
    /// Of the latest batch, begun or not.
    latest: Option<Outcome>,
    /// When the batches so far would have been done, at one an interval.
    paid_until: Option<Instant>,
}

#[derive(Default)]
struct KindReads {
    whole: Mutex<Queue>,
    narrow: Mutex<Queue>,
    throttled: Mutex<Option<(Instant, ReadError)>>,
}

impl KindReads {
    fn queue(&self, is_whole: bool) -> &Mutex<Queue> {
        if is_whole { &self.whole } else { &self.narrow }
    }
}

pub struct Confirmer {
    api: Api,
    view: Arc<View>,
    runtime: Handle,
    reads: BTreeMap<Kind, KindReads>,
}

impl Confirmer {
    /// Its reads run on the current runtime, whoever asks for them.
    pub fn new(api: Api, view: Arc<View>) -> Arc<Self> {
        let reads = view.kinds.keys().map(|kind| (*kind, KindReads::default())).collect();
        Arc::new(Self { api, view, runtime: Handle::current(), reads })
    }

    /// Returns once the view has what these premises held when it was called.
    pub(crate) async fn confirm(self: &Arc<Self>, premises: &BTreeSet<Premise>) -> Result<(), Unconfirmed> {
        let is_listed_whole =
            |kind| premises.contains(&Premise::all(kind)) && self.reader(kind).is_some_and(Reader::is_small);
        let needed = premises.iter().filter(|it| it.scope == Scope::All || !is_listed_whole(it.kind));
        let outcomes: Vec<Outcome> = needed.filter_map(|it| self.enqueue(it.kind, &it.scope)).collect();
        try_join_all(outcomes).await.map(drop)
    }

    fn reader(&self, kind: Kind) -> Option<Reader<'_>> {
        let (watched, reads) = self.view.kinds.get(&kind).zip(self.reads.get(&kind))?;
        Some(Reader { api: &self.api, view: &self.view, watched, kind, throttled: &reads.throttled })
    }

    fn enqueue(self: &Arc<Self>, kind: Kind, scope: &Scope) -> Option<Outcome> {
        let is_whole = *scope == Scope::All;
        let mut queue = self.reads.get(&kind)?.queue(is_whole).lock();
        if queue.waiting.len() >= MAX_BATCH && !queue.waiting.contains(scope) {
            return self.enqueue(kind, &Scope::All);
        }
        if queue.waiting.is_empty() {
            let now = Instant::now();
            let paid_until = queue.paid_until.map_or(now, |until| until.max(now));
            queue.paid_until = Some(paid_until + INTERVAL);
            let delay = (paid_until - now).saturating_sub(INTERVAL * BURST);
            let task = self.runtime.spawn(Arc::clone(self).run_batch(kind, is_whole, delay, queue.latest.take()));
            queue.latest = Some(task.map(move |ended| ended.unwrap_or(Err(Unconfirmed::Late(kind)))).boxed().shared());
        }
        queue.waiting.insert(scope.clone());
        queue.latest.clone()
    }

    async fn run_batch(
        self: Arc<Self>,
        kind: Kind,
        is_whole: bool,
        delay: Duration,
        previous: Option<Outcome>,
    ) -> Result<(), Unconfirmed> {
        if !delay.is_zero() {
            tokio::time::sleep(delay).await;
        }
        if let Some(previous) = previous {
            drop(previous.await);
        }
        let Some((reader, reads)) = self.reader(kind).zip(self.reads.get(&kind)) else { return Ok(()) };
        let scopes = std::mem::take(&mut reads.queue(is_whole).lock().waiting);
        let all = try_join_all(scopes.iter().map(|scope| reader.read(scope)));
        tokio::time::timeout(BATCH_DEADLINE, all).await.map_err(|_| Unconfirmed::Late(kind))?.map(drop)
    }
}
