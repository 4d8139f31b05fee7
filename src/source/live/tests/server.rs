//! An API server that does what a test tells it to.

use std::{
    collections::{BTreeMap, BTreeSet},
    convert::Infallible,
    sync::Arc,
    time::Duration,
};

use axum::{
    Router,
    body::Body,
    extract::State,
    http::{StatusCode, Uri},
    response::{IntoResponse, Response},
};
use parking_lot::{Mutex, MutexGuard};
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::{model::Kind, source::live::Api};

#[derive(Clone)]
struct Change {
    kind: Kind,
    verb: &'static str,
    object: Value,
}

/// A request that was made.
#[derive(Clone, Debug)]
pub struct Seen {
    pub kind: Kind,
    pub namespace: Option<String>,
    pub parameters: BTreeMap<String, String>,
    pub at: Instant,
}

impl Seen {
    pub fn is_watch(&self) -> bool {
        self.parameters.contains_key("watch")
    }

    fn number(&self, name: &str) -> Option<usize> {
        self.parameters.get(name).map(|value| value.parse().unwrap())
    }

    fn selects(&self, object: &Value) -> bool {
        let meta = &object["metadata"];
        let name = self.parameters.get("fieldSelector").and_then(|it| it.strip_prefix("metadata.name="));
        let label = self.parameters.get("labelSelector").and_then(|it| it.split_once('='));
        name.is_none_or(|name| meta["name"] == name)
            && label.is_none_or(|(key, value)| meta["labels"][key] == value)
            && self.namespace.as_ref().is_none_or(|namespace| meta["namespace"] == *namespace)
    }
}

/// A status, and the seconds of its `Retry-After`.
pub type Refusal = (u16, Option<u64>);

type Refuser = Box<dyn Fn(&Seen) -> Option<Refusal> + Send>;

#[derive(Default)]
pub struct Script {
    /// The change at index `i` has version `i + 2`, as an empty etcd is at 1.
    history: Vec<Change>,
    /// A watch from before this version has expired.
    pub oldest: usize,
    pub seen: Vec<Seen>,
    pub bytes_sent: usize,
    pub refuse: Option<Refuser>,
    /// Watches of these kinds open, and then send an error.
    pub failing_watches: BTreeSet<Kind>,
    /// The pause after each event of a watch.
    pub pace: Duration,
    /// Watches whose request has a lower number send nothing.
    pub frozen_below: usize,
    ended_below: usize,
}

impl Script {
    pub fn version(&self) -> usize {
        self.history.len() + 1
    }

    pub fn put(&mut self, kind: Kind, metadata: Value) {
        self.record(kind, "MODIFIED", metadata);
    }

    pub fn delete(&mut self, kind: Kind, name: &str) {
        self.record(kind, "DELETED", json!({"name": name}));
    }

    fn record(&mut self, kind: Kind, verb: &'static str, mut metadata: Value) {
        metadata["resourceVersion"] = (self.version() + 1).to_string().into();
        self.history.push(Change { kind, verb, object: json!({"metadata": metadata, "padding": "x".repeat(500)}) });
    }

    /// Moves the cluster's version on, as Leases and Events do all the time.
    pub fn tick(&mut self) {
        self.put(Kind::Event, json!({"name": "tick"}));
    }

    /// Goes back to an earlier version. Watches that are open stay so, and are silent until their version comes again.
    pub fn restore(&mut self, version: usize) {
        self.history.truncate(version - 1);
    }

    pub fn end_watches(&mut self) {
        self.ended_below = self.seen.len();
    }

    pub fn freeze_open_watches(&mut self) {
        self.frozen_below = self.seen.len();
    }

    fn list(&self, request: &Seen) -> Value {
        let mut objects = BTreeMap::new();
        for Change { verb, object, .. } in self.history.iter().filter(|change| change.kind == request.kind) {
            let key = ["namespace", "name"].map(|field| object["metadata"][field].as_str());
            match *verb {
                "DELETED" => objects.remove(&key),
                _ => objects.insert(key, object),
            };
        }
        let all: Vec<_> = objects.into_values().filter(|object| request.selects(object)).collect();
        let from = request.number("continue").unwrap_or(0);
        let to = request.number("limit").map_or(all.len(), |limit| all.len().min(from + limit));
        let mut metadata = json!({"resourceVersion": self.version().to_string()});
        if to < all.len() {
            metadata["continue"] = to.to_string().into();
            metadata["remainingItemCount"] = (all.len() - to).into();
        }
        json!({"metadata": metadata, "items": all[from..to]})
    }

    /// The event after version `cursor`, and the cursor to go on from unless it ends the watch.
    fn event(&self, request: &Seen, cursor: usize) -> Option<(Value, Option<usize>)> {
        let error = |code: u16| Some((json!({"type": "ERROR", "object": {"code": code, "message": "scripted"}}), None));
        if self.failing_watches.contains(&request.kind) {
            return error(500);
        } else if cursor < self.oldest {
            return error(410);
        }
        let mut later = self.history.iter().zip(2..).skip(cursor - 1);
        let (change, version) = later.find(|(it, _)| it.kind == request.kind && request.selects(&it.object))?;
        Some((json!({"type": change.verb, "object": change.object}), Some(version)))
    }
}

#[derive(Clone, Default)]
pub struct Server(Arc<Mutex<Script>>);

impl Server {
    pub fn script(&self) -> MutexGuard<'_, Script> {
        self.0.lock()
    }

    /// With no socket, as a paused clock would run on while the kernel carried the bytes.
    pub fn api(&self) -> Api {
        Api { client: kube::Client::new(self.router(), "default") }
    }

    /// Through the real client. It serves until the test's runtime ends.
    pub async fn api_on_loopback(&self) -> Api {
        let socket = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let config = kube::Config::new(format!("http://{}", socket.local_addr().unwrap()).parse().unwrap());
        tokio::spawn(axum::serve(socket, self.router()).into_future());
        Api::with_config(config).unwrap()
    }

    fn router(&self) -> Router {
        Router::new().fallback(answer).with_state(self.clone())
    }
}

async fn answer(State(server): State<Server>, uri: Uri) -> Response {
    // A paused clock moves only when every task waits. Without this, retries with no pause would hang a test.
    tokio::time::sleep(Duration::from_millis(1)).await;
    let path: Vec<&str> = uri.path().rsplit('/').collect();
    let Some(kind) = Kind::watched().find(|kind| kind.plural() == path[0]) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let pairs = uri.query().unwrap_or_default().split('&').filter_map(|pair| pair.split_once('='));
    let parameters = pairs.map(|(key, value)| (key.into(), percent_decode_str(value).decode_utf8_lossy().into()));
    let namespace = (path[2] == "namespaces").then(|| path[1].to_owned());
    let request = Seen { kind, namespace, parameters: parameters.collect(), at: Instant::now() };
    let mut script = server.script();
    let number = script.seen.len();
    script.seen.push(request.clone());
    if let Some((code, retry_after)) = script.refuse.as_ref().and_then(|refuse| refuse(&request)) {
        let mut response = (StatusCode::from_u16(code).unwrap(), "scripted").into_response();
        response.headers_mut().extend(retry_after.map(|seconds| (http::header::RETRY_AFTER, seconds.into())));
        return response;
    }
    if request.is_watch() {
        return watch(server.clone(), request, number).into_response();
    }
    let page = script.list(&request).to_string();
    script.bytes_sent += page.len();
    page.into_response()
}

fn watch(server: Server, request: Seen, number: usize) -> Body {
    let start = (request.number("resourceVersion"), Duration::ZERO);
    Body::from_stream(futures_util::stream::unfold(start, move |(cursor, pause)| {
        let (server, request) = (server.clone(), request.clone());
        async move {
            if !pause.is_zero() {
                tokio::time::sleep(pause).await;
            }
            while number >= server.script().ended_below {
                {
                    let mut script = server.script();
                    if let Some((event, next)) =
                        script.event(&request, cursor?).filter(|_| number >= script.frozen_below)
                    {
                        let line = format!("{event}\n");
                        script.bytes_sent += line.len();
                        return Some((Ok::<_, Infallible>(line), (next, script.pace)));
                    }
                }
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
            None
        }
    }))
}
