//! The scheduler extender's verbs.

use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::json;

use super::{
    filter::{Awaited, filter},
    preempt::preempt,
};
use crate::{
    control::bind::BindError,
    judge::Verb,
    model::{Key, Kind, Lax, Name, Uid, is_object_name},
    server::{http::Refused, incoming::Incoming},
};

/// How far volfit's watches usually are behind the scheduler's, at most.
const WATCH_LAG: Duration = Duration::from_millis(25);
/// The scheduler has seen the pod's claims before it calls, so one that the view lacks is worth a longer wait.
const CLAIM_LAG: Duration = Duration::from_millis(500);
/// A binding is nearly always stored within this. Past it the pod is turned away, and the binding brings it back.
const BINDING_LAG: Duration = Duration::from_millis(100);
const POLL: Duration = Duration::from_millis(3);

fn malformed(why: String) -> Refused {
    Refused::malformed("a scheduler extender call", why)
}

pub(crate) async fn filter_call(call: Incoming, verb: Verb) -> Result<Vec<u8>, Refused> {
    let (view, waits) = (&call.app.view, &call.app.waits);
    let attempt = async || call.work(move |app, body| filter(app, body, verb)).await?.map_err(malformed);
    let revision = || view.cluster.read().revision([Kind::Pod, Kind::Claim, Kind::Volume].into_iter());
    let revision_of_all = || view.cluster.read().revision(Kind::watched());
    let (mut seen, mut filtered, mut waited) = (revision(), attempt().await?, Duration::ZERO);
    let may_wait = filtered.is_refusal && view.is_live();
    if may_wait && filtered.awaited.as_ref().is_some_and(|it| waits.may_await(it, Instant::now())) {
        let limit = if matches!(filtered.awaited, Some(Awaited::Claim(_))) { CLAIM_LAG } else { BINDING_LAG };
        while filtered.awaited.is_some() && call.arrived.elapsed() < limit {
            tokio::time::sleep(POLL).await;
            // `/bind` can settle an offer without any change to the view.
            if std::mem::replace(&mut seen, revision()) != seen || matches!(filtered.awaited, Some(Awaited::Offer(_))) {
                filtered = attempt().await?;
            }
        }
        waited = call.arrived.elapsed();
    } else if may_wait && verb == Verb::Filter && waits.may_retry(&filtered.pod, revision_of_all(), Instant::now()) {
        tokio::time::sleep(WATCH_LAG).await;
        filtered = attempt().await?;
    }
    waits.end_call(waited, Instant::now());
    Ok(filtered.json)
}

pub(crate) async fn preempt_call(call: Incoming) -> Result<Vec<u8>, Refused> {
    call.work(preempt).await?.map_err(malformed)
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct BindArgs {
    pod_name: Name,
    pod_namespace: Name,
    #[serde(default, rename = "PodUID")]
    pod_uid: Lax<Name>,
    node: Name,
}

pub(crate) async fn bind_call(call: Incoming) -> Result<Vec<u8>, Refused> {
    let BindArgs { pod_name, pod_namespace, pod_uid, node } =
        serde_json::from_slice(&call.body).map_err(|it| malformed(it.to_string()))?;
    // They go into a path on the API server.
    if ![&pod_name, &pod_namespace, &node].into_iter().all(|name| is_object_name(name)) {
        return Err(malformed("PodName, PodNamespace and Node must be Kubernetes names".into()));
    }
    let (pod, policy) = (Key::new(pod_namespace, pod_name), call.app.policy.load_full());
    let answer = |error: &str| Ok(json!({"Error": error}).to_string().into());
    let Some(binder) = &call.app.binder else {
        return answer("volfit binds only with --allow-bind, and on a live cluster");
    };
    call.app.offers.settle(&pod, Some(&node));
    let Err(error) = binder.bind(&pod, Uid::parse(&pod_uid), &node, &policy.settings, policy.detail).await else {
        return answer("");
    };
    // A pod that waits for its volumes is still going to that node.
    if !matches!(error, BindError::StillWaiting(_)) {
        call.app.offers.settle(&pod, None);
    }
    tracing::info!(%pod, %node, %error, "not bound");
    answer(&error.to_string())
}
