//! Keeps the view current, by taking the steps that each kind's [`Machine`] asks for.

use std::{hash::BuildHasher, sync::Arc};

use foldhash::quality::RandomState;
use tokio::time::Instant;

use super::{
    api::Api,
    error::{ReadError, Refusal},
    machine::{Effect, Machine, Outcome, SETTLES_IN, Step},
    wire::{Watch, listed_item},
};
use crate::{
    model::{Key, Kind},
    source::{
        feed::Phase,
        view::{View, WatchedKind},
    },
};

/// Reviews wait for the view while this many objects are stored, and no longer.
const BATCH: usize = 16;
/// An API server need not send bookmarks, so the end of a watch is the only sure sign of life from a quiet kind.
const WATCH_SECONDS: u32 = 60;

/// Spawns the watches on the current runtime. They run until it ends.
pub fn watch_all(api: &Api, view: &Arc<View>) {
    for kind in Kind::watched() {
        let (api, view) = (api.clone(), Arc::clone(view));
        tokio::spawn(async move {
            if let Some(watched) = view.kinds.get(&kind) {
                Follower { api: &api, view: &view, watched, kind }.run().await;
            }
        });
    }
}

#[derive(Clone, Copy)]
struct Follower<'a> {
    api: &'a Api,
    view: &'a View,
    watched: &'a WatchedKind,
    kind: Kind,
}

impl Follower<'_> {
    async fn run(self) {
        let (mut machine, mut watch) = (Machine::new(self.kind.is_optional_for_serve(), Instant::now()), None);
        loop {
            let outcome = self.take_step(machine.step, machine.due, &mut watch).await.unwrap_or_else(|refusal| {
                Outcome::Failed { refusal, is_alone: self.view.are_required_kinds_current() }
            });
            let now = Instant::now();
            if let (Some(effect), Outcome::Failed { refusal, .. }) = (machine.advance(outcome.clone(), now), outcome) {
                self.carry_out(effect, &refusal.error, (machine.due - now).as_secs_f64());
            }
            self.view.set_freshness(self.kind, machine.freshness);
            watch.take_if(|_| !matches!(machine.step, Step::Settle | Step::Follow));
        }
    }

    async fn take_step(self, step: Step, due: Instant, watch: &mut Option<Watch>) -> Result<Outcome, Refusal> {
        let work = async {
            if due > Instant::now() {
                tokio::time::sleep_until(due).await;
            }
            match (step, watch) {
                (Step::List, _) => Ok(Outcome::Done),
                (Step::CheckVersion, _) => self.check_version().await,
                (Step::Settle, Some(watch)) => {
                    tokio::time::timeout(SETTLES_IN, self.follow(watch)).await.unwrap_or(Ok(Outcome::Done))
                }
                (Step::Follow, Some(watch)) => self.follow(watch).await,
                (_, watch) => {
                    let version = self.watched.feed.lock().version;
                    *watch = Some(self.api.watch(self.kind, version, WATCH_SECONDS).await?);
                    Ok(Outcome::Done)
                }
            }
        };
        let outcome = tokio::select! {
            biased;
            () = self.watched.list_wanted() => return Ok(Outcome::ListWanted),
            outcome = work => outcome?,
        };
        // The wish for a list cuts short anything but a list.
        if step == Step::List {
            self.list().await?;
        }
        Ok(outcome)
    }

    fn carry_out(self, effect: Effect, error: &ReadError, retry_in_seconds: f64) {
        let kind = self.kind.name();
        match effect {
            Effect::ReportFailure => tracing::warn!(kind, retry_in_seconds, "{error}"),
            Effect::MarkAbsent => self.go_without(Phase::Absent),
            Effect::MarkUnreadable { is_news } => {
                self.go_without(Phase::Unreadable);
                if is_news {
                    tracing::warn!(kind, "{error}; without it, less is denied");
                }
            }
        }
    }

    fn go_without(self, phase: Phase) {
        let (mut feed, mut cluster) = (self.watched.feed.lock(), self.view.cluster.write());
        feed.restart(phase);
        cluster.replace(self.kind, Vec::new());
        if phase == Phase::Unreadable {
            feed.is_list_wanted = false;
            cluster.unreadable.insert(self.kind);
        } else {
            cluster.unreadable.remove(&self.kind);
        }
    }

    /// Stores each page as it comes and removes what is gone at the end, so that the view is never held twice.
    async fn list(self) -> Result<(), Refusal> {
        let (kind, feed, cluster) = (self.kind, &self.watched.feed, &self.view.cluster);
        {
            let mut feed = feed.lock();
            let phase = if feed.phase == Phase::Following { Phase::Listing } else { feed.phase };
            feed.restart(phase);
        }
        let (hasher, mut listed) = (RandomState::default(), Vec::new());
        let version = self.api.list_pages(kind, None, |page| {
            for batch in page.items.chunks(BATCH) {
                let items: Vec<_> = batch.iter().map(|raw| listed_item(kind, raw)).collect();
                listed.extend(items.iter().map(|item| hasher.hash_one(&item.key)));
                let (mut feed, mut cluster) = (feed.lock(), cluster.write());
                items.into_iter().for_each(|item| feed.store(&mut cluster, item, page.version()));
            }
        });
        let version = version.await?;
        listed.sort_unstable();
        let is_gone = |key: &Key| listed.binary_search(&hasher.hash_one(key)).is_err();
        let gone: Vec<Key> = cluster.read().keys(kind).filter(is_gone).collect();
        gone.iter().for_each(|key| cluster.write().delete(kind, key));
        let mut feed = feed.lock();
        (feed.phase, feed.version, feed.is_list_wanted) = (Phase::Following, version, false);
        cluster.write().unreadable.remove(&kind);
        Ok(())
    }

    async fn check_version(self) -> Result<Outcome, Refusal> {
        let held = self.watched.feed.lock().version;
        if self.api.current_version(self.kind).await? >= held {
            return Ok(Outcome::Done);
        }
        self.view.start_over();
        self.watched.feed.lock().is_list_wanted = false;
        Ok(Outcome::ListWanted)
    }

    async fn follow(self, watch: &mut Watch) -> Result<Outcome, Refusal> {
        while let Some(event) = watch.next().await? {
            {
                let mut feed = self.watched.feed.lock();
                if feed.phase == Phase::Following {
                    feed.apply_event(&mut self.view.cluster.write(), event);
                }
            }
            tokio::task::consume_budget().await;
        }
        Ok(Outcome::WatchEnded)
    }
}
