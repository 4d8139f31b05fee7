//! The reads that bring one premise up to date.

use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, timeout};

use super::{
    api::{Api, PAGE_SIZE},
    catch_up::{Goal, Position, Progress, Replay},
    error::{ReadError, Refusal, Unconfirmed},
    wire::{Page, listed_item},
};
use crate::{
    cluster::Scope,
    model::Kind,
    source::{
        feed::{Feed, Phase},
        view::{View, WatchedKind},
    },
};

/// A kind that takes no more than this is listed whole, which is proof.
const SMALL_KIND_BYTES: usize = 32 << 10;
/// How many objects that the view lacks such a list has room for.
const ROOM_FOR_NEW: usize = 16;
/// A replay is dropped as soon as it has served. This ends one whose end the API server does not notice.
const REPLAY_SECONDS: u32 = 10;
const POLL: Duration = Duration::from_millis(5);

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub api: &'a Api,
    pub view: &'a View,
    pub watched: &'a WatchedKind,
    pub kind: Kind,
    /// Until when the API server has asked not to be read, and the error that said so.
    pub throttled: &'a Mutex<Option<(Instant, ReadError)>>,
}

impl<'a> Reader<'a> {
    /// Returns once the view has what `scope` held when it was called.
    pub async fn read(self, scope: &Scope) -> Result<(), Unconfirmed> {
        let (phase, generation) = {
            let feed = self.watched.feed.lock();
            (feed.phase, feed.generation)
        };
        let throttled = self.throttled.lock().clone().filter(|(until, _)| Instant::now() < *until);
        match (phase, throttled) {
            // The engine concludes nothing from such a kind.
            (Phase::Unreadable, _) => Ok(()),
            (Phase::Listing, _) => Err(Unconfirmed::Relisting(self.kind)),
            (_, Some((_, error))) => Err(Unconfirmed::Api(error)),
            (Phase::Absent, None) => self.look_for_kind().await,
            (Phase::Following, None) if self.kind == Kind::AutoscalerStatus => self.read_cached(generation).await,
            (Phase::Following, None) => {
                self.read_current(scope, generation).await?;
                if self.view.has_started_over() { self.expect_no_lost_changes(generation).await } else { Ok(()) }
            }
        }
    }

    /// An API server that ran through a restore replays the lost changes to every new watch. If they come during a
    /// read, the view seems newer than its answer, which is then dropped.
    async fn expect_no_lost_changes(self, generation: u64) -> Result<(), Unconfirmed> {
        let held = self.feed(generation)?.version;
        if self.api.current_version(self.kind).await.map_err(|refusal| self.refused(refusal))? >= held {
            return Ok(());
        }
        self.view.start_over();
        Err(Unconfirmed::Relisting(self.kind))
    }

    /// Whether one small list holds the whole kind. A serving thread asks, so it does not wait to find out.
    pub fn is_small(self) -> bool {
        self.watched.feed.try_lock().is_some_and(|feed| self.whole_list_limit(&feed).is_some())
    }

    fn whole_list_limit(self, feed: &Feed) -> Option<u32> {
        let count = feed.count(&self.view.cluster.read());
        u32::try_from(count + ROOM_FOR_NEW).ok().filter(|_| count * feed.typical_bytes <= SMALL_KIND_BYTES)
    }

    /// Its definition may have been installed a moment ago.
    async fn look_for_kind(self) -> Result<(), Unconfirmed> {
        let answer = self.api.first_page(self.kind, &Scope::All, 1).await;
        if let Err(Refusal { error: ReadError::NotServed(_), .. }) = answer {
            return Ok(());
        }
        let phase = || self.watched.feed.lock().phase;
        if phase() == Phase::Absent {
            self.watched.ask_for_list();
        }
        answer.map_err(|refusal| self.refused(refusal))?;
        while phase() == Phase::Absent {
            sleep(POLL).await;
        }
        // The list that ended the wait may have begun before this read did.
        Box::pin(self.read(&Scope::All)).await
    }

    /// To look for one name in every namespace, an API server that cannot answer a consistent list from its cache
    /// reads every ConfigMap from etcd. No denial is worth that.
    async fn read_cached(self, generation: u64) -> Result<(), Unconfirmed> {
        let body = self.api.cached_list(self.kind).await.map_err(|refusal| self.refused(refusal))?;
        let page = Page::parse(self.kind, &body).map_err(|refusal| self.refused(refusal))?;
        let items = page.items.iter().map(|raw| listed_item(self.kind, raw)).collect();
        self.feed(generation)?.replace(&mut self.view.cluster.write(), items, page.version());
        Ok(())
    }

    async fn read_current(self, scope: &Scope, generation: u64) -> Result<(), Unconfirmed> {
        let (held, limit) = {
            let feed = self.feed(generation)?;
            (feed.version, if *scope == Scope::All { self.whole_list_limit(&feed).unwrap_or(1) } else { PAGE_SIZE })
        };
        let body = self.api.first_page(self.kind, scope, limit).await.map_err(|refusal| self.refused(refusal))?;
        let goal = {
            let page = Page::parse(self.kind, &body).map_err(|refusal| self.refused(refusal))?;
            let (version, is_complete) = (page.version(), page.next().is_none());
            let items: Vec<_> = page.items.iter().map(|raw| listed_item(self.kind, raw)).collect();
            let mut feed = self.feed(generation)?;
            if version < held {
                drop(feed);
                self.view.start_over();
                return Err(Unconfirmed::Relisting(self.kind));
            }
            let cluster = &mut self.view.cluster.write();
            match scope {
                Scope::All if is_complete => feed.replace(cluster, items, version),
                Scope::Named(key) if items.is_empty() && is_complete => feed.merge(cluster, items, Some(key), version),
                _ => feed.merge(cluster, items, None, version),
            }
            if is_complete {
                return Ok(());
            }
            Goal { version, count: page.total().filter(|_| *scope == Scope::All), start: feed.version }
        };
        self.catch_up(&goal, generation).await
    }

    async fn catch_up(self, goal: &Goal, generation: u64) -> Result<(), Unconfirmed> {
        let (version, [earlier, later]) = self.feed(generation).map(|feed| (feed.version, feed.latest_changes))?;
        // Version 0 would mean "start with every object".
        let before_known = (if earlier == 0 { later } else { earlier }).saturating_sub(1).max(1).min(version);
        let (mut replay, began) = (Replay::default(), Instant::now());
        let mut outcome = self.replay(goal, generation, before_known, later, &mut replay).await;
        let has_expired = |outcome: &_| matches!(outcome, Err(Unconfirmed::Api(ReadError::Expired(_))));
        if has_expired(&outcome) {
            // That refusal came the way that events do, so it shows the pace as well as they would have.
            replay = Replay { is_flowing: true, longest_wait: began.elapsed(), ..Replay::default() };
            let version = self.feed(generation)?.version;
            outcome = self.replay(goal, generation, version, later, &mut replay).await;
        }
        if has_expired(&outcome) { self.give_up(generation) } else { outcome }
    }

    /// Applies the changes after version `from` until the goal is met. `known` is the version of one of them.
    async fn replay(
        self,
        goal: &Goal,
        generation: u64,
        from: u64,
        known: u64,
        replay: &mut Replay,
    ) -> Result<(), Unconfirmed> {
        if self.feed(generation)?.version >= goal.version {
            return Ok(());
        }
        let mut last_heard = Instant::now();
        let mut watch = self.api.watch(self.kind, from, REPLAY_SECONDS).await.map_err(|it| self.refused(it))?;
        if replay.is_flowing {
            replay.longest_wait = replay.longest_wait.max(last_heard.elapsed());
            last_heard = Instant::now();
        }
        loop {
            let pause = match goal.progress(&self.position(generation)?, replay) {
                Progress::CaughtUp => return Ok(()),
                Progress::Diverged => return self.give_up(generation),
                Progress::Wait(pause) => pause,
            };
            let mut next = timeout(pause, watch.next()).await;
            if next.is_err() {
                // If this thread was kept busy, the time has passed without the connection being read.
                next = timeout(Duration::from_millis(1), watch.next()).await;
            }
            let Ok(event) = next else {
                replay.silence = if watch.is_mid_event() { Duration::ZERO } else { last_heard.elapsed() };
                continue;
            };
            let event = event.map_err(|refusal| self.refused(refusal))?.ok_or(Unconfirmed::Late(self.kind))?;
            *replay = Replay {
                is_flowing: replay.is_flowing || event.version() >= known,
                longest_wait: replay.longest_wait.max(last_heard.elapsed()),
                silence: Duration::ZERO,
            };
            self.feed(generation)?.apply_event(&mut self.view.cluster.write(), event);
            last_heard = Instant::now();
            tokio::task::consume_budget().await;
        }
    }

    fn position(self, generation: u64) -> Result<Position, Unconfirmed> {
        let feed = self.feed(generation)?;
        let count = feed.count(&self.view.cluster.read());
        Ok(Position { version: feed.version, count, latest_change: feed.latest_changes[1] })
    }

    fn give_up(self, generation: u64) -> Result<(), Unconfirmed> {
        drop(self.feed(generation)?);
        tracing::warn!(kind = self.kind.name(), "no watch can bring the view up to date; listing this kind again");
        self.watched.ask_for_list();
        Err(Unconfirmed::Relisting(self.kind))
    }

    /// The feed, unless it has been given up since this read began.
    fn feed(self, generation: u64) -> Result<MutexGuard<'a, Feed>, Unconfirmed> {
        Some(self.watched.feed.lock())
            .filter(|feed| feed.generation == generation)
            .ok_or(Unconfirmed::Relisting(self.kind))
    }

    fn refused(self, Refusal { error, retry_after }: Refusal) -> Unconfirmed {
        if let Some(pause) = retry_after {
            *self.throttled.lock() = Some((Instant::now() + pause, error.clone()));
        }
        Unconfirmed::Api(error)
    }
}
