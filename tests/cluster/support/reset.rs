//! Puts a used plane back as it was when new.
//!
//! It works on etcd's keys, so it covers every kind, and no finalizer, webhook or missing controller can hold it up.
//! The API server follows through its watches.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::certs::{from_base64, to_base64};
use super::cluster::{TENANT_TOKEN, unique_name};
use super::objects::{Edit, claim};
use super::plane::Plane;
use super::wait::wait_until;

/// The API server's own records, which it keeps up by itself.
const LEFT_ALONE: &[&str] = &[
    "/registry/apiregistration.k8s.io/",
    "/registry/configmaps/kube-system/extension-apiserver-authentication",
    "/registry/configmaps/kube-system/kube-apiserver-",
    "/registry/flowschemas/",
    "/registry/leases/kube-system/apiserver-",
    "/registry/prioritylevelconfigurations/",
    "/registry/ranges/",
    "/registry/servicecidrs/",
];

/// These outlive their keys: in discovery, or in what an admission plugin remembers for half a minute.
const LINGERING: &[&str] = &["/registry/apiextensions.k8s.io/", "/registry/limitranges/", "/registry/resourcequotas/"];

/// The chart's quota, which limits nothing but pods of one priority class in volfit's own namespace.
const CHART_QUOTA: &str = "/registry/resourcequotas/volfit/";

/// etcd's limit on the operations in one transaction.
const BATCH: usize = 128;

pub(super) struct Baseline {
    stored: BTreeMap<String, Value>,
    behaviour: Value,
}

impl Baseline {
    pub fn of(plane: &Plane) -> Self {
        Self { stored: stored(plane), behaviour: behaviour(plane) }
    }

    /// Whether the plane is now as good as new.
    pub fn restore(&self, plane: &Plane) -> bool {
        if stored(plane).keys().any(|key| is_under(LINGERING, key) && !key.starts_with(CHART_QUOTA)) {
            return false;
        }
        self.undo(plane);
        // The API server compiles its admission policies once a second, and replaces them all at once. So when it
        // enforces a new one, it has dropped the last test's. The new one lingers in turn, and matches nothing of a test's.
        plane.api.forbid_config_map(&unique_name("reset"));
        self.undo(plane);
        true
    }

    fn undo(&self, plane: &Plane) {
        let mut now = stored(plane);
        // A request of the last test may still be under way, so it goes on until it finds nothing to undo.
        wait_until("a used control plane to be as new", || {
            for batch in self.undoing(&now).chunks(BATCH) {
                plane.store.post("/v3/kv/txn", &json!({"success": batch})).ok();
            }
            let has_followed = behaviour(plane) == self.behaviour;
            now = stored(plane);
            has_followed && now == self.stored
        });
    }

    fn undoing(&self, now: &BTreeMap<String, Value>) -> Vec<Value> {
        let keys = BTreeSet::from_iter(now.keys().chain(self.stored.keys()));
        let undo = |key: &String| match self.stored.get(key) {
            Some(value) => json!({"request_put": {"key": to_base64(key), "value": value}}),
            None => json!({"request_delete_range": {"key": to_base64(key)}}),
        };
        keys.into_iter().filter(|key| now.get(*key) != self.stored.get(*key)).map(undo).collect()
    }
}

fn is_under(prefixes: &[&str], key: &str) -> bool {
    prefixes.iter().any(|prefix| key.starts_with(prefix))
}

/// Each object's key, with its value in base64.
fn stored(plane: &Plane) -> BTreeMap<String, Value> {
    let range = json!({"key": to_base64("/registry/"), "range_end": to_base64("/registry0")});
    let mut reply = plane.store.post("/v3/kv/range", &range).ok();
    let pairs = reply["kvs"].as_array_mut().unwrap().iter_mut();
    pairs
        .map(|pair| (from_base64(pair["key"].as_str().unwrap()), pair["value"].take()))
        .filter(|(key, _)| !is_under(LEFT_ALONE, key))
        .collect()
}

/// What the API server answers from its caches of webhooks, default classes and roles, which trail etcd.
fn behaviour(plane: &Plane) -> Value {
    let admitted = plane.api.dry_run(&claim("probe", "", "1Gi").with_spec(json!({"storageClassName": null})));
    let review = json!({"spec": {"namespace": "default"}});
    let tenant = plane.api.as_token(TENANT_TOKEN);
    let rights = tenant.http.post("/apis/authorization.k8s.io/v1/selfsubjectrulesreviews", &review).ok();
    let rules = rights["status"]["resourceRules"].as_array().into_iter().flatten().map(Value::to_string);
    // The built-in roles are left out, since a new API server may not have them in its cache yet.
    let granted = BTreeSet::from_iter(rules.filter(|rule| !rule.contains("selfsubject")));
    json!([admitted.status, admitted.body["spec"], granted])
}
