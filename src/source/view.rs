//! The shared view, and how fresh each kind in it is.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use parking_lot::{Mutex, RecursiveRwLock, RecursiveRwLockReadGuard, RecursiveRwLockUpgradableReadGuard};
use tokio::{sync::Notify, time::Instant};

use super::feed::{Feed, Phase};
use crate::{cluster::Cluster, model::Kind};

/// A watch that has been down for longer makes the view stale.
const STALE_AFTER: Duration = Duration::from_secs(10);

pub struct View {
    /// Hold it briefly, and never across an await. A reader does not queue behind a writer that waits for a long read.
    pub cluster: RecursiveRwLock<Cluster>,
    /// A snapshot has none.
    pub(super) kinds: BTreeMap<Kind, WatchedKind>,
    /// The kinds that are not current.
    lagging: Mutex<BTreeMap<Kind, Freshness>>,
    /// The cluster's versions have gone back at some time.
    has_started_over: AtomicBool,
}

pub(super) struct WatchedKind {
    /// Lock it before the cluster.
    pub feed: Mutex<Feed>,
    wake: Notify,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Freshness {
    /// Its first list is not complete.
    Unlisted,
    Current,
    /// It was right at this time, and no working watch has followed it since.
    Aging(Instant),
    /// At this time it was found to differ from the cluster in a way that no watch will mend.
    Wrong(Instant),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Starting,
    Stale,
    Fresh,
}

impl Health {
    /// Why the view cannot be used, if it cannot.
    pub fn fault(self) -> Option<&'static str> {
        match self {
            Self::Starting => Some("it is still reading the cluster"),
            Self::Stale => Some("it has lost touch with the API server, and its view is stale"),
            Self::Fresh => None,
        }
    }
}

impl WatchedKind {
    /// Has the kind listed again, and until then lets nothing be confirmed by what the view holds of it.
    pub fn ask_for_list(&self) {
        let mut feed = self.feed.lock();
        match feed.phase {
            Phase::Listing | Phase::Unreadable => return,
            Phase::Following => feed.restart(Phase::Listing),
            Phase::Absent => {}
        }
        feed.is_list_wanted = true;
        self.wake.notify_one();
    }

    /// Waits for [`Self::ask_for_list`].
    pub async fn list_wanted(&self) {
        while !std::mem::take(&mut self.feed.lock().is_list_wanted) {
            self.wake.notified().await;
        }
    }
}

impl View {
    pub fn fixed(cluster: Cluster) -> Self {
        Self {
            cluster: RecursiveRwLock::new(cluster),
            kinds: BTreeMap::new(),
            lagging: Mutex::default(),
            has_started_over: false.into(),
        }
    }

    pub fn to_be_watched() -> Self {
        let watched = |kind| WatchedKind { feed: Mutex::new(Feed::new(kind)), wake: Notify::new() };
        Self {
            cluster: RecursiveRwLock::default(),
            kinds: Kind::watched().map(|kind| (kind, watched(kind))).collect(),
            lagging: Mutex::new(Kind::watched().map(|kind| (kind, Freshness::Unlisted)).collect()),
            has_started_over: false.into(),
        }
    }

    /// For a read that may be long, or one of many in a row. It lets a waiting writer go first.
    pub(crate) fn read_at_length(&self) -> RecursiveRwLockReadGuard<'_, Cluster> {
        RecursiveRwLockUpgradableReadGuard::downgrade(self.cluster.upgradable_read())
    }

    pub fn is_live(&self) -> bool {
        !self.kinds.is_empty()
    }

    /// How long the longest outage has lasted; `None` until every first list is complete.
    pub fn age(&self) -> Option<Duration> {
        self.lagging.lock().values().try_fold(Duration::ZERO, |longest, freshness| match freshness {
            Freshness::Unlisted => None,
            Freshness::Current => Some(longest),
            Freshness::Aging(since) | Freshness::Wrong(since) => Some(longest.max(since.elapsed())),
        })
    }

    pub fn health(&self) -> Health {
        let is_wrong = || self.lagging.lock().values().any(|it| matches!(it, Freshness::Wrong(_)));
        match self.age() {
            None => Health::Starting,
            Some(age) if age > STALE_AFTER || is_wrong() => Health::Stale,
            Some(_) => Health::Fresh,
        }
    }

    pub(super) fn set_freshness(&self, kind: Kind, freshness: Freshness) {
        match freshness {
            Freshness::Current => self.lagging.lock().remove(&kind),
            _ => self.lagging.lock().insert(kind, freshness),
        };
    }

    pub(super) fn are_required_kinds_current(&self) -> bool {
        self.lagging.lock().keys().all(|kind| kind.is_optional_for_serve())
    }

    /// One kind's versions have gone back. The others share its etcd, even if their own versions do not show it.
    pub(super) fn start_over(&self) {
        tracing::warn!("the cluster's versions have gone back, as after a restore of etcd; reading it all again");
        self.has_started_over.store(true, Ordering::Relaxed);
        self.kinds.values().for_each(WatchedKind::ask_for_list);
    }

    pub(super) fn has_started_over(&self) -> bool {
        self.has_started_over.load(Ordering::Relaxed)
    }
}
