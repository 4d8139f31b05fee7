//! The routes, and what every request goes through.

use std::{
    panic::AssertUnwindSafe,
    sync::{Arc, atomic::Ordering},
    time::{Duration, Instant},
};

use axum::{
    Router,
    extract::{Request, State},
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
    routing::{MethodRouter, get, post},
};
use futures_util::FutureExt;

use super::{
    admission,
    app::App,
    callers::Callers,
    extender,
    http::{Refused, body},
    incoming::Incoming,
};
use crate::{control::secret_path::Route, judge::Verb, source::Health};

/// A review holds an object and its earlier form, of up to 3 MiB each.
const MAX_REVIEW: usize = 8 << 20;
/// Enough for some 5,000 whole nodes.
const MAX_NODES: usize = 64 << 20;
const MAX_BIND: usize = 64 << 10;

type Handler = MethodRouter<Arc<App>>;

/// Each entry of the chart's webhook configuration. Being here puts its route behind the check of callers, and has
/// volfit write its path.
fn admission() -> Vec<(Route, Handler)> {
    let validating = |webhook| review(Route { webhook, name: "validate" }, admission::validate);
    vec![validating("storage.volfit.internal"), validating("loss.volfit.internal")]
}

pub fn admission_routes() -> Vec<Route> {
    admission().into_iter().map(|(route, _)| route).collect()
}

pub fn tls_routes(app: &Arc<App>, with_extender: bool) -> Router {
    let mut routes = Vec::from_iter(admission().into_iter().map(|(route, handler)| (route.name, handler)));
    routes.dedup_by_key(|(name, _)| *name);
    if with_extender {
        routes.extend([
            verb("filter", MAX_NODES, |call| extender::filter_call(call, Verb::Filter)),
            verb("assist", MAX_NODES, |call| extender::filter_call(call, Verb::Assist)),
            verb("preempt", MAX_NODES, extender::preempt_call),
            verb("bind", MAX_BIND, extender::bind_call),
        ]);
    }
    let router = routes.into_iter().fold(probes(), |router, (name, handler)| {
        router.route(&format!("/{name}"), handler.clone()).route(&format!("/{{secret}}/{name}"), handler)
    });
    // The API server calls here until volfit has written the path, also on pods that are about to be replaced.
    let unwritten = match app.admission_callers {
        Callers::WithSecret(_) => post(|State(app): State<Arc<App>>, request: Request| turn_away(app, request)),
        Callers::Any => admission().swap_remove(0).1,
    };
    router.route("/", unwritten).with_state(Arc::clone(app))
}

pub fn plain_routes(app: &Arc<App>) -> Router {
    let metrics = |State(app): State<Arc<App>>| async move {
        (
            [(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
            app.metrics.render(&app.view, app.identity.expiry()),
        )
    };
    probes().route("/metrics", get(metrics)).with_state(Arc::clone(app))
}

fn probes() -> Router<Arc<App>> {
    (Router::new().route("/healthz", get("ok\n")).route("/readyz", get(readiness)))
        .fallback((StatusCode::NOT_FOUND, "volfit serves no such route here\n"))
        .method_not_allowed_fallback((
            StatusCode::METHOD_NOT_ALLOWED,
            "use POST for a review or an extender call, and GET for the rest\n",
        ))
}

/// A stale view stays ready: every replica would go at once, and answering `unknown` is better than not answering.
async fn readiness(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    match app.view.health() {
        _ if app.is_draining.load(Ordering::Relaxed) => (StatusCode::SERVICE_UNAVAILABLE, "draining\n"),
        Health::Starting => (StatusCode::SERVICE_UNAVAILABLE, "still reading the cluster\n"),
        _ if app.identity.expiry().is_none() => (StatusCode::SERVICE_UNAVAILABLE, "no certificate yet\n"),
        Health::Stale | Health::Fresh => (StatusCode::OK, "ok\n"),
    }
}

fn review<F>(route: Route, handler: fn(Incoming) -> F) -> (Route, Handler)
where
    F: Future<Output = Result<Vec<u8>, Refused>> + Send + 'static,
{
    let guarded = move |State(app): State<Arc<App>>, request: Request| async move {
        let (arrived, uri) = (Instant::now(), request.uri().clone());
        if app.admission_callers.admit(uri.path(), arrived, admission::timeout(uri.query()) / 2).await {
            answer(app, request, arrived, route.name, MAX_REVIEW, handler).await
        } else {
            turn_away(app, request).await
        }
    };
    (route, post(guarded))
}

fn verb<F>(name: &'static str, limit: usize, handler: fn(Incoming) -> F) -> (&'static str, Handler)
where
    F: Future<Output = Result<Vec<u8>, Refused>> + Send + 'static,
{
    let guarded = move |State(app): State<Arc<App>>, request: Request| async move {
        let (arrived, uri) = (Instant::now(), request.uri().clone());
        if app.extender_callers.admit(uri.path(), arrived, Duration::ZERO).await {
            return answer(app, request, arrived, name, limit, handler).await;
        }
        app.metrics.unknown_callers.inc();
        Refused::unknown_caller().into_response()
    };
    (name, post(guarded))
}

async fn turn_away(app: Arc<App>, request: Request) -> Response {
    app.metrics.unknown_callers.inc();
    let Ok(held) = body::read(request.into_body(), MAX_REVIEW, &app.strangers_bodies).await else {
        return Refused::unknown_caller().into_response();
    };
    let answer = tokio::task::spawn_blocking(move || admission::turn_away(&held)).await;
    let answer = answer.unwrap_or_else(|_| Err(Refused::own_fault()));
    answer.map(|json| ([(CONTENT_TYPE, "application/json")], json)).into_response()
}

async fn answer<F>(
    app: Arc<App>,
    request: Request,
    arrived: Instant,
    route: &'static str,
    limit: usize,
    handler: fn(Incoming) -> F,
) -> Response
where
    F: Future<Output = Result<Vec<u8>, Refused>>,
{
    let (head, stream) = request.into_parts();
    let response: Response = match body::read(stream, limit, &app.bodies).await {
        Err(refusal) => refusal.into_response(),
        Ok(held) => {
            let call = Incoming { app: Arc::clone(&app), uri: head.uri, body: Arc::new(held), arrived };
            match AssertUnwindSafe(handler(call)).catch_unwind().await.unwrap_or_else(|_| Err(Refused::own_fault())) {
                Ok(json) => body::answer(json, &app.bodies)
                    .map(|json| ([(CONTENT_TYPE, "application/json")], json))
                    .into_response(),
                Err(refused) => refused.into_response(),
            }
        }
    };
    app.metrics.observe(route, arrived.elapsed());
    response
}
