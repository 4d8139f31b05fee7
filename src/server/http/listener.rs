//! Accepts connections, bounds their number, and drains them on shutdown.
//!
//! A full house never refuses a newcomer, or idle connections could lock the API server out. It closes the
//! connection that is least likely to be missed.

mod connection;
mod distrust;
mod limits;
#[cfg(test)]
mod tests;
mod throttle;

use std::{collections::HashMap, io, sync::Arc, time::Duration};

use axum::Router;
use futures_util::FutureExt;
use tokio::{
    net::{TcpListener, TcpStream},
    task::{AbortHandle, Id, JoinSet},
    time::{Instant, sleep, timeout},
};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;

use self::{
    connection::{Activity, Server, Usage},
    limits::{LIMITS, Limits},
    throttle::Throttle,
};

/// Serves `router` until `stop`, then finishes the requests in flight and returns.
pub async fn serve(listener: TcpListener, tls: Option<TlsAcceptor>, router: Router, stop: CancellationToken) {
    serve_within(LIMITS, listener, tls, router, stop).await;
}

async fn serve_within(
    limits: Limits,
    listener: TcpListener,
    tls: Option<TlsAcceptor>,
    router: Router,
    stop: CancellationToken,
) {
    let server = Arc::new(Server::new(limits, tls, router, stop.clone()));
    let mut house = House { server, tasks: JoinSet::new(), open: HashMap::new(), warnings: Throttle::default() };
    loop {
        tokio::select! {
            biased;
            () = stop.cancelled() => break,
            Some(ended) = house.tasks.join_next_with_id() => {
                house.open.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
            }
            accepted = listener.accept() => match accepted {
                Ok((stream, _)) => house.admit(stream, limits.connections),
                Err(error) => house.recover_from(&error).await,
            },
        }
    }
    // Closing the socket would reset the connections that the kernel has already accepted.
    let queued = std::iter::from_fn(|| tokio::task::unconstrained(listener.accept()).now_or_never()?.ok());
    queued.take(limits.connections).for_each(|(stream, _)| house.admit(stream, limits.connections));
    drop(listener);

    if timeout(limits.drain, async { while house.tasks.join_next().await.is_some() {} }).await.is_err() {
        tracing::warn!(connections = house.tasks.len(), "closing connections that did not finish in time");
        house.tasks.shutdown().await;
    }
}

/// The open connections.
struct House {
    server: Arc<Server>,
    tasks: JoinSet<()>,
    open: HashMap<Id, (Arc<Activity>, AbortHandle)>,
    warnings: Throttle,
}

impl House {
    fn admit(&mut self, stream: TcpStream, capacity: usize) {
        if self.open.len() >= capacity {
            self.warn("too many connections");
            self.evict();
        }
        let activity = Arc::new(Activity::new());
        let task = self.tasks.spawn(self.server.clone().converse(stream, activity.clone()));
        self.open.insert(task.id(), (activity, task));
    }

    fn evict(&mut self) {
        let usage: Vec<_> = self.open.iter().map(|(id, (activity, _))| (*id, activity.usage())).collect();
        if let Some((_, task)) = least_missed(&usage).and_then(|id| self.open.remove(&id)) {
            task.abort();
        }
    }

    async fn recover_from(&mut self, error: &io::Error) {
        const ENFILE: i32 = 23;
        const EMFILE: i32 = 24;
        if matches!(error.kind(), io::ErrorKind::ConnectionAborted | io::ErrorKind::ConnectionReset) {
            return;
        }
        self.warn(&error.to_string());
        if matches!(error.raw_os_error(), Some(ENFILE | EMFILE)) {
            // More than one, because the watches and the certificate files need descriptors too.
            (0..self.open.len() / 4).for_each(|_| self.evict());
        }
        sleep(Duration::from_millis(20)).await;
    }

    fn warn(&self, cause: &str) {
        if self.warnings.lets_through(Instant::now()) {
            tracing::warn!(cause, open = self.open.len(), "short of room for new connections");
        }
    }
}

/// Connections that were never answered go first, oldest first. While they are few, they are more likely honest
/// newcomers, and the longest idle of the others goes instead.
fn least_missed<T: Copy>(open: &[(T, Usage)]) -> Option<T> {
    let unanswered = open.iter().filter(|(_, usage)| !usage.answered).count();
    let spare_newcomers = unanswered * 4 <= open.len();
    let rank = |usage: &Usage| (usage.answered != spare_newcomers, usage.answered && usage.in_flight > 0, usage.since);
    open.iter().min_by_key(|(_, usage)| rank(usage)).map(|(id, _)| *id)
}
