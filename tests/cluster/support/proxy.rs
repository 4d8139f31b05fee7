//! A proxy before the API server, to make it slow, stuck or forgetful.

use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use futures_util::stream;
use http_body_util::{BodyExt, Full, StreamBody, combinators::UnsyncBoxBody};
use hyper::body::{Bytes, Frame, Incoming};
use hyper::{Request, Response, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use parking_lot::Mutex;
use serde_json::json;
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::sync::{mpsc, watch};
use tokio::task::{JoinHandle, JoinSet};
use tokio::time::{Instant, sleep_until};

use super::api::Api;
use super::cluster::{ADMIN_TOKEN, write_kubeconfig};
use super::http::{Http, RUNTIME};
use super::process::scratch_folder;

type Body = UnsyncBoxBody<Bytes, Infallible>;

/// A request that reached the proxy.
#[derive(Clone, Debug)]
pub struct Seen {
    pub method: String,
    /// With the query.
    pub path: String,
    pub accepts_gzip: bool,
}

impl Seen {
    pub fn is_watch(&self) -> bool {
        self.path.contains("watch=true") || self.path.contains("watch=1")
    }
}

#[derive(Clone, Default)]
struct Faults {
    watch_delay: Duration,
    /// Of each watch; 0 is no limit.
    watch_bytes_a_second: u32,
    stalled: bool,
    /// Watches opened in an earlier epoch end with 410 Gone.
    epoch: u64,
    /// Watches numbered below this deliver nothing.
    frozen_below: usize,
    /// A part of a path, and the status to answer it with.
    refusal: Option<(String, u16)>,
}

struct Shared {
    upstream: Http,
    faults: watch::Sender<Faults>,
    seen: Mutex<Vec<Seen>>,
    bytes_sent: AtomicUsize,
}

/// Listens on loopback in plain HTTP. Dropping it closes the port and every connection.
pub struct Proxy {
    pub url: String,
    shared: Arc<Shared>,
    kubeconfig: PathBuf,
    folder: TempDir,
    task: JoinHandle<()>,
}

impl Proxy {
    pub fn start(api: &Api) -> Self {
        let listener = RUNTIME.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let shared = Arc::new(Shared {
            upstream: api.http.clone(),
            faults: <_>::default(),
            seen: <_>::default(),
            bytes_sent: <_>::default(),
        });
        let folder = scratch_folder();
        let kubeconfig = write_kubeconfig(folder.path(), &json!({"server": url}), ADMIN_TOKEN, "default");
        Self { url, task: RUNTIME.spawn(accept(listener, shared.clone())), shared, kubeconfig, folder }
    }

    /// The administrator's kubeconfig, through the proxy.
    pub fn kubeconfig(&self) -> &Path {
        &self.kubeconfig
    }

    /// The administrator's kubeconfig, through the proxy, with `disable-compression`.
    pub fn kubeconfig_without_compression(&self) -> PathBuf {
        let cluster = json!({"server": self.url, "disable-compression": true});
        write_kubeconfig(self.folder.path(), &cluster, ADMIN_TOKEN, "default")
    }

    pub fn kubeconfig_for(&self, token: &str, namespace: &str) -> PathBuf {
        write_kubeconfig(self.folder.path(), &json!({"server": self.url}), token, namespace)
    }

    /// Delivers every event of every watch this much late, and the end of its stream too.
    pub fn delay_watches(&self, delay: Duration) {
        self.shared.faults.send_modify(|faults| faults.watch_delay = delay);
    }

    /// Has every watch, open or new, pause after each event for as long as that takes on a link of this speed.
    /// Frozen watches go on at that speed.
    pub fn slow_watches(&self, bytes_a_second: u32) {
        self.shared
            .faults
            .send_modify(|faults| (faults.watch_bytes_a_second, faults.frozen_below) = (bytes_a_second, 0));
    }

    /// The watches that are open now stay open and deliver nothing, until [`Proxy::resume`]. New ones work.
    pub fn freeze_open_watches(&self) {
        let count = self.shared.seen.lock().len();
        self.shared.faults.send_modify(|faults| faults.frozen_below = count);
    }

    /// Connections stay open, but no request is answered and no event delivered, until [`Proxy::resume`].
    pub fn stall(&self) {
        self.shared.faults.send_modify(|faults| faults.stalled = true);
    }

    /// Answers new requests whose path contains `part` with `status`, until [`Proxy::resume`].
    pub fn refuse(&self, part: &str, status: u16) {
        self.shared.faults.send_modify(|faults| faults.refusal = Some((part.to_owned(), status)));
    }

    /// Ends every fault.
    pub fn resume(&self) {
        self.shared.faults.send_modify(|faults| *faults = Faults { epoch: faults.epoch, ..Faults::default() });
    }

    /// Ends every open watch with 410 Gone, and drops the events that it has not delivered.
    pub fn expire_watches(&self) {
        self.shared.faults.send_modify(|faults| faults.epoch += 1);
    }

    /// Every request so far, oldest first.
    pub fn requests(&self) -> Vec<Seen> {
        self.shared.seen.lock().clone()
    }

    /// The size of every body that the API server has sent so far, events included.
    pub fn bytes_sent(&self) -> usize {
        self.shared.bytes_sent.load(Ordering::Relaxed)
    }

    /// The requests that arrived while `action` ran.
    pub fn requests_during(&self, action: impl FnOnce()) -> Vec<Seen> {
        let before = self.shared.seen.lock().len();
        action();
        self.requests().split_off(before)
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    let mut connections = JoinSet::new();
    while let Ok((socket, _)) = listener.accept().await {
        socket.set_nodelay(true).ok();
        let shared = shared.clone();
        let service = service_fn(move |request| forward(shared.clone(), request));
        connections.spawn(http1::Builder::new().serve_connection(TokioIo::new(socket), service));
    }
}

/// An error closes the client's connection, as a missing API server would.
async fn forward(shared: Arc<Shared>, request: Request<Incoming>) -> Result<Response<Body>, String> {
    let accepts_gzip = request.headers().get("accept-encoding").is_some_and(|it| it == "gzip");
    let seen = Seen { method: request.method().to_string(), path: request.uri().to_string(), accepts_gzip };
    let number = {
        let mut all = shared.seen.lock();
        all.push(seen.clone());
        all.len() - 1
    };
    let mut faults = shared.faults.subscribe();
    let now = faults.wait_for(|faults| !faults.stalled).await.map_err(|error| error.to_string())?.clone();
    if let Some((_, code)) = now.refusal.filter(|(part, _)| seen.path.contains(part)) {
        let body = Full::from(failure(code, "Refused").to_string()).boxed_unsync();
        return Ok(Response::builder().status(code).header("content-type", "application/json").body(body).unwrap());
    }
    let (mut head, body) = request.into_parts();
    // Uncompressed, so that a watch can be cut between events.
    if seen.is_watch() {
        head.headers.remove("accept-encoding");
    }
    head.headers.remove("host");
    let body = body.collect().await.map_err(|error| error.to_string())?.to_bytes();
    let (head, body) = shared.upstream.stream(Request::from_parts(head, Full::new(body))).await?.into_parts();
    let body = if seen.is_watch() && head.status.is_success() {
        relay_watch(body, faults, number, now.epoch)
    } else {
        Full::new(body.collect().await.map_err(|error| error.to_string())?.to_bytes()).boxed_unsync()
    };
    let counted = body.map_frame(move |frame| {
        shared.bytes_sent.fetch_add(frame.data_ref().map_or(0, Bytes::len), Ordering::Relaxed);
        frame
    });
    Ok(Response::from_parts(head, counted.boxed_unsync()))
}

fn relay_watch(upstream: Incoming, faults: watch::Receiver<Faults>, number: usize, epoch: u64) -> Body {
    let (sender, events) = mpsc::unbounded_channel();
    tokio::spawn(read_events(upstream, sender));
    let frames = stream::unfold(Some((events, faults, Instant::now())), move |state| async move {
        let (mut events, mut faults, link_is_free) = state?;
        let mut expiry = faults.clone();
        let next = async {
            let (arrived, event) = events.recv().await?;
            let delay = faults.borrow().watch_delay;
            let due = link_is_free.max(arrived + delay);
            if due > Instant::now() {
                sleep_until(due).await;
            }
            faults.wait_for(|faults| !faults.stalled && number >= faults.frozen_below).await.ok()?;
            event
        };
        let event = tokio::select! {
            biased;
            () = async { drop(expiry.wait_for(|faults| faults.epoch > epoch).await) } => None,
            event = next => Some(event?),
        };
        let gone = || format!("{}\n", json!({"type": "ERROR", "object": failure(410, "Expired")})).into();
        let bytes = event.as_ref().map_or(0, |event| event.len() as u64);
        let busy = Duration::from_secs(bytes).checked_div(faults.borrow().watch_bytes_a_second).unwrap_or_default();
        let state = event.is_some().then_some((events, faults, Instant::now() + busy));
        Some((Ok(Frame::data(event.unwrap_or_else(gone))), state))
    });
    StreamBody::new(frames).boxed_unsync()
}

/// Sends each line with the time it arrived, then `None` for the end of the stream.
async fn read_events(mut upstream: Incoming, events: mpsc::UnboundedSender<(Instant, Option<Bytes>)>) {
    let mut pending = Vec::new();
    loop {
        let frame = tokio::select! {
            frame = upstream.frame() => frame,
            () = events.closed() => return,
        };
        let Some(Ok(frame)) = frame else { break };
        pending.extend_from_slice(frame.data_ref().map_or(&[], |data| data));
        while let Some(end) = pending.iter().position(|byte| *byte == b'\n') {
            events.send((Instant::now(), Some(pending.drain(..=end).collect()))).ok();
        }
    }
    events.send((Instant::now(), None)).ok();
}

fn failure(code: u16, reason: &str) -> serde_json::Value {
    json!({"apiVersion": "v1", "kind": "Status", "status": "Failure", "code": code, "reason": reason,
        "message": "made up by the test's proxy"})
}
