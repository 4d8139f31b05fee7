//! Writes an Event, in place of the last one of its name.

use std::time::Duration;

use k8s_openapi::api::core::v1::Event;
use kube::{
    Api, Client,
    api::{Patch, PatchParams},
};
use serde_json::{Value, json};

use crate::{
    model::Key,
    source::call::{ApiCall, Failure},
};

const DEADLINE: Duration = Duration::from_secs(10);

/// `suffix` ends the Event's name.
pub(super) fn event_key(about: &Key, suffix: &str) -> Key {
    let stem = about.name[..about.name.floor_char_boundary(200)].trim_end_matches(['.', '-']);
    // Kubernetes keeps the Events about a volume here.
    let namespace = if about.namespace.is_empty() { "default" } else { &about.namespace };
    Key::new(namespace, format!("{stem}.volfit-{suffix}"))
}

/// `event` has the involved object, the type, the reason, the message and the count.
pub(super) async fn write_event(client: &Client, about: &Key, suffix: String, mut event: Value) -> Result<(), Failure> {
    let Key { namespace, name } = &event_key(about, &suffix);
    let now = jiff::Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
    event["metadata"] = json!({"name": name, "namespace": namespace});
    event["source"] = json!({"component": "volfit"});
    event["reportingComponent"] = "volfit".into();
    event["lastTimestamp"] = now.as_str().into();
    let events = Api::<Event>::namespaced(client.clone(), namespace);
    let call = |verb| ApiCall { verb, resource: "events", namespace: Some(namespace), name };
    let (options, patch) = (PatchParams::default(), Patch::Merge(event.clone()));
    let update = async {
        match events.patch(name, &options, &patch).await {
            Err(kube::Error::Api(status)) if status.code == 404 => Ok(false),
            outcome => outcome.map(|_| true),
        }
    };
    if call("patch").within(DEADLINE, update).await? {
        return Ok(());
    }
    event["firstTimestamp"] = now.into();
    let event =
        serde_json::from_value(event).map_err(|error| Failure::Other("build an Event".into(), error.to_string()))?;
    call("create").within(DEADLINE, events.create(&Default::default(), &event)).await.map(drop)
}
