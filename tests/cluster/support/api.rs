//! The Kubernetes API, by kind and name.

use serde_json::{Value, json};

use super::http::{Http, Reply};
use super::objects::{Edit, object, parse_yaml};
use super::wait::{PATIENCE, poll, wait_for, wait_until};

const NAMESPACED: &[(&str, &[&str])] = &[
    ("v1", &["Pod", "PersistentVolumeClaim", "Event", "ConfigMap", "Secret", "Service", "ServiceAccount"]),
    ("v1", &["ResourceQuota", "LimitRange"]),
    ("apps/v1", &["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "ControllerRevision"]),
    ("batch/v1", &["Job", "CronJob"]),
    ("coordination.k8s.io/v1", &["Lease"]),
    ("example.com/v1", &["Database", "Shard", "Queue"]),
    ("networking.k8s.io/v1", &["NetworkPolicy"]),
    ("postgresql.cnpg.io/v1", &["Cluster"]),
    ("policy/v1", &["PodDisruptionBudget"]),
    ("rbac.authorization.k8s.io/v1", &["Role", "RoleBinding"]),
    ("snapshot.storage.k8s.io/v1", &["VolumeSnapshot"]),
    ("storage.k8s.io/v1", &["CSIStorageCapacity"]),
];

const CLUSTER_WIDE: &[(&str, &[&str])] = &[
    ("v1", &["Namespace", "Node", "PersistentVolume"]),
    ("admissionregistration.k8s.io/v1", &["ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"]),
    ("admissionregistration.k8s.io/v1", &["ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"]),
    ("apiextensions.k8s.io/v1", &["CustomResourceDefinition"]),
    ("example.com/v1", &["Tenant"]),
    ("karpenter.sh/v1", &["NodePool"]),
    ("node.k8s.io/v1", &["RuntimeClass"]),
    ("rbac.authorization.k8s.io/v1", &["ClusterRole", "ClusterRoleBinding"]),
    ("scheduling.k8s.io/v1", &["PriorityClass"]),
    ("snapshot.storage.k8s.io/v1", &["VolumeSnapshotClass", "VolumeSnapshotContent"]),
    ("storage.k8s.io/v1", &["StorageClass", "CSIDriver", "CSINode", "VolumeAttachment", "VolumeAttributesClass"]),
];

/// A kind's API version, and whether it is namespaced.
fn locate(kind: &str) -> (&'static str, bool) {
    let find = |table: &[(&'static str, &[&str])]| table.iter().find(|(_, kinds)| kinds.contains(&kind)).map(|e| e.0);
    let found = find(NAMESPACED).map(|version| (version, true)).or(find(CLUSTER_WIDE).map(|version| (version, false)));
    found.unwrap_or_else(|| panic!("add the kind {kind:?} to the tables in {}", file!()))
}

/// The path of a kind's collection: in one namespace, or in all.
pub fn collection_path(kind: &str, namespace: Option<&str>) -> String {
    let (version, namespaced) = locate(kind);
    let root = if version == "v1" { "api" } else { "apis" };
    let plural = match kind.to_lowercase() {
        name if name.ends_with('s') => format!("{name}es"),
        name if name.ends_with('y') => format!("{}ies", name.trim_end_matches('y')),
        name => format!("{name}s"),
    };
    match namespace.filter(|_| namespaced) {
        Some(namespace) => format!("/{root}/{version}/namespaces/{namespace}/{plural}"),
        None => format!("/{root}/{version}/{plural}"),
    }
}

/// The path of `name` or `namespace/name`.
pub fn object_path(kind: &str, name: &str) -> String {
    let (namespace, name) = name.split_once('/').unwrap_or(("default", name));
    format!("{}/{name}", collection_path(kind, Some(namespace)))
}

/// A client of the API server, as one user.
#[derive(Clone)]
pub struct Api {
    pub http: Http,
}

impl Api {
    pub fn as_token(&self, token: &str) -> Self {
        Self { http: self.http.with_token(token) }
    }

    /// 34 for Kubernetes 1.34.
    pub fn minor_version(&self) -> u32 {
        self.http.get("/version").ok()["minor"].as_str().unwrap().parse().unwrap()
    }

    /// One POST, whatever comes of it. See [`Api::load`] for setting a scene.
    #[track_caller]
    pub fn create(&self, object: &Value) -> Reply {
        self.http.post(&collection_path(object.kind(), Some(object.namespace())), object)
    }

    /// Creates an object, and fails the test if volfit admits it unchecked.
    ///
    /// On a busy machine a confirmation can miss its deadline. That alone is reported and tried again, once.
    #[track_caller]
    pub fn create_checked(&self, object: &Value) -> Reply {
        let mut reply = self.create(object);
        if reply.is_confirmation_timeout() {
            self.take_back(&reply);
            reply = self.create(object);
        }
        assert!(!reply.is_unchecked(), "no verdict on {} {}: {}", object.kind(), object.key(), reply.summary());
        reply
    }

    /// Creates an object as soon as volfit gives verdicts again, after an outage that the test itself has caused.
    #[track_caller]
    pub fn create_after_outage(&self, object: &Value) -> Reply {
        wait_for("volfit to give verdicts again", || {
            let reply = self.create(object);
            if reply.is_unchecked() {
                self.take_back(&reply);
                return None;
            }
            Some(reply)
        })
    }

    #[track_caller]
    fn take_back(&self, unchecked: &Reply) {
        unchecked.report_unchecked();
        self.delete(unchecked.body.kind(), &unchecked.body.key()).ok();
    }

    #[track_caller]
    pub fn dry_run(&self, object: &Value) -> Reply {
        self.http.post(&format!("{}?dryRun=All", collection_path(object.kind(), Some(object.namespace()))), object)
    }

    /// Server-side apply: creates or updates.
    #[track_caller]
    pub fn apply(&self, object: &Value) -> Reply {
        let path = format!("{}?fieldManager=test&force=true", object_path(object.kind(), &object.key()));
        self.http.send("PATCH", &path, "application/apply-patch+yaml", object.to_string()).unwrap()
    }

    /// Makes these objects exist, each with its `status`, and fails the test if one is refused.
    ///
    /// A volume whose `claimRef` has no UID gets that of the claim in `objects` that names it back, so that a pair
    /// written as bound is bound. A CustomResourceDefinition is being served when this returns.
    #[track_caller]
    pub fn load(&self, objects: &[Value]) {
        let claim_of = |volume: &Value| {
            let reference = &volume["spec"]["claimRef"];
            objects.iter().find(|claim| {
                reference["uid"].is_null()
                    && claim["spec"]["volumeName"] == volume.name()
                    && reference["name"] == claim.name()
                    && reference["namespace"] == claim.namespace()
            })
        };
        let mut pairs = Vec::new();
        for object in objects {
            self.load_one(object);
            pairs.extend(claim_of(object).map(|claim| (object, claim)));
        }
        for (volume, claim) in pairs {
            let uid = &self.get(claim.kind(), &claim.key())["metadata"]["uid"];
            self.patch(volume.kind(), volume.name(), &json!({"spec": {"claimRef": {"uid": uid}}})).ok();
            self.write_status(volume);
            self.write_status(claim);
        }
    }

    #[track_caller]
    pub fn load_yaml(&self, yaml: &str) {
        self.load(&parse_yaml(yaml));
    }

    #[track_caller]
    fn load_one(&self, object: &Value) {
        let created = self.create(object);
        let reply = if created.status == 409 { self.patch(object.kind(), &object.key(), object) } else { created };
        assert!(reply.is_success(), "cannot load {} {}: {}", object.kind(), object.key(), reply.text);
        // A node is the one kind that keeps the status it is created with.
        if object.kind() != "Node" || reply.status != 201 {
            self.write_status(object);
        }
        if object.kind() == "CustomResourceDefinition" {
            let spec = &object["spec"];
            let parts = [&spec["group"], &spec["versions"][0]["name"], &spec["names"]["plural"]];
            let path = format!("/apis/{}", parts.map(|part| part.as_str().unwrap()).join("/"));
            wait_until(&path, || self.http.is_ok(&path));
        }
    }

    #[track_caller]
    fn write_status(&self, object: &Value) {
        if object["status"].is_object() {
            self.set_status(object.kind(), &object.key(), &object["status"]);
        }
    }

    /// The object, which must exist.
    #[track_caller]
    pub fn get(&self, kind: &str, name: &str) -> Value {
        self.http.get(&object_path(kind, name)).ok()
    }

    #[track_caller]
    pub fn find(&self, kind: &str, name: &str) -> Option<Value> {
        let reply = self.http.get(&object_path(kind, name));
        if reply.status == 404 { None } else { Some(reply.ok()) }
    }

    /// Every object of a kind, in all namespaces, each with its `apiVersion` and `kind`.
    #[track_caller]
    pub fn list(&self, kind: &str) -> Vec<Value> {
        // Kubernetes 1.30 writes some kinds' empty lists as null.
        let items: Option<Vec<Value>> =
            serde_json::from_value(self.http.get(&collection_path(kind, None)).ok()["items"].take()).unwrap();
        items.into_iter().flatten().map(|item| item.with(json!({"apiVersion": locate(kind).0, "kind": kind}))).collect()
    }

    /// A JSON merge patch: null removes a key, and a list replaces the list.
    #[track_caller]
    pub fn patch(&self, kind: &str, name: &str, patch: &Value) -> Reply {
        self.merge(&object_path(kind, name), patch)
    }

    #[track_caller]
    pub fn set_status(&self, kind: &str, name: &str, status: &Value) {
        self.merge(&format!("{}/status", object_path(kind, name)), &json!({"status": status})).ok();
    }

    #[track_caller]
    fn merge(&self, path: &str, patch: &Value) -> Reply {
        self.http.send("PATCH", path, "application/merge-patch+json", patch.to_string()).unwrap()
    }

    /// Deletes with no grace period, since no kubelet would finish the job.
    #[track_caller]
    pub fn delete(&self, kind: &str, name: &str) -> Reply {
        self.delete_path(&object_path(kind, name))
    }

    /// Deletes every object of a kind; of a namespaced kind, those in `default`.
    #[track_caller]
    pub fn delete_all(&self, kind: &str) {
        self.delete_path(&collection_path(kind, Some("default"))).ok();
    }

    /// Deletes every object of these kinds, in every namespace.
    pub fn clear(&self, kinds: &[&str]) {
        for object in kinds.iter().flat_map(|kind| self.list(kind)) {
            self.delete(object.kind(), &object.key());
        }
    }

    #[track_caller]
    fn delete_path(&self, path: &str) -> Reply {
        let options = json!({"gracePeriodSeconds": 0, "propagationPolicy": "Background"});
        self.http.send("DELETE", path, "application/json", options.to_string()).unwrap()
    }

    /// A token for `namespace/name`, a ServiceAccount that exists.
    #[track_caller]
    pub fn service_account_token(&self, name: &str) -> String {
        let path = format!("{}/token", object_path("ServiceAccount", name));
        self.http.post(&path, &json!({"spec": {}})).ok()["status"]["token"].as_str().unwrap().to_owned()
    }

    /// The Events about one object.
    pub fn events(&self, kind: &str, name: &str) -> Vec<Value> {
        let (namespace, name) = name.split_once('/').unwrap_or(("default", name));
        let about = |event: &Value| event["involvedObject"]["kind"] == kind && event["involvedObject"]["name"] == name;
        self.list("Event").into_iter().filter(|event| event.namespace() == namespace && about(event)).collect()
    }

    /// The node that a pod has been given.
    pub fn node_of(&self, pod: &str) -> Option<String> {
        Some(self.find("Pod", pod)?["spec"]["nodeName"].as_str()?.to_owned())
    }

    /// The message of a pod's `PodScheduled=False` condition.
    pub fn unscheduled_message(&self, pod: &str) -> Option<String> {
        Some(unscheduled_condition(&self.find("Pod", pod)?)?["message"].as_str()?.to_owned())
    }

    /// Adds a ValidatingAdmissionPolicy that denies a ConfigMap of this name, and returns once it is enforced.
    #[track_caller]
    pub fn forbid_config_map(&self, name: &str) {
        let admission = |kind| object("admissionregistration.k8s.io/v1", kind, name);
        let rule = json!({
            "apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"],
            "resources": ["configmaps"], "resourceNames": [name],
        });
        let policy = json!({"matchConstraints": {"resourceRules": [rule]}, "validations": [{"expression": "false"}]});
        let binding = json!({"policyName": name, "validationActions": ["Deny"]});
        self.load(&[
            admission("ValidatingAdmissionPolicy").with_spec(policy),
            admission("ValidatingAdmissionPolicyBinding").with_spec(binding),
        ]);
        let is_denied = || self.dry_run(&object("v1", "ConfigMap", name)).message().contains("denied request");
        wait_until("the policy to take effect", is_denied);
    }

    /// Waits until a pod has a node, and gives its name.
    #[track_caller]
    pub fn wait_placed(&self, pod: &str) -> String {
        let Some(node) = poll(PATIENCE, || self.node_of(pod)) else {
            panic!("pod {pod} has no node after {PATIENCE:?}; the scheduler says: {:?}", self.unscheduled_message(pod))
        };
        node
    }

    /// Waits until a claim is Bound, and gives its volume's name.
    #[track_caller]
    pub fn wait_bound(&self, claim: &str) -> String {
        wait_for(&format!("claim {claim} to be bound"), || {
            let claim = self.find("PersistentVolumeClaim", claim).filter(|claim| claim.phase() == "Bound")?;
            Some(claim["spec"]["volumeName"].as_str()?.to_owned())
        })
    }
}

pub fn unscheduled_condition(pod: &Value) -> Option<&Value> {
    let conditions = pod["status"]["conditions"].as_array()?;
    conditions.iter().find(|condition| condition["type"] == "PodScheduled" && condition["status"] == "False")
}
