//! AdmissionReview on the wire.

use std::{collections::BTreeMap, sync::Arc};

use k8s_openapi::api::authorization::v1::SubjectAccessReviewSpec;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::update::Outline;
use crate::{
    engine::limits,
    model::{Bounded, CustomResource, Descriptor, Key, Kind, Lax, Meta, Name, Object, Subject, Workload},
    policy::{Operation, Policy, Stored, is_service_account},
    server::{
        http::Refused,
        unknown::{Unknown, UnknownCause},
    },
};

/// The API server stores nothing over 3 MiB.
const MAX_OBJECT: usize = 4 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Review<'a> {
    #[serde(borrow)]
    api_version: std::borrow::Cow<'a, str>,
    #[serde(borrow)]
    request: WireRequest<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct WireRequest<'a> {
    uid: Lax<String>,
    kind: Lax<GroupKind>,
    resource: Lax<Resource>,
    sub_resource: Lax<String>,
    name: Lax<Name>,
    operation: Lax<String>,
    namespace: Lax<Name>,
    dry_run: Lax<bool>,
    user_info: Lax<User>,
    options: Lax<Options>,
    #[serde(borrow)]
    object: Option<&'a RawValue>,
    #[serde(borrow)]
    old_object: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GroupKind {
    group: Lax<String>,
    kind: Lax<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Resource {
    group: Lax<String>,
    resource: Lax<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct User {
    pub username: Lax<String>,
    pub groups: Bounded<String, 100_000>,
    uid: Option<String>,
    /// Only an access review reads it.
    extra: Option<Box<RawValue>>,
}

impl User {
    pub fn to_subject(&self) -> SubjectAccessReviewSpec {
        SubjectAccessReviewSpec {
            user: Some(self.username.0.clone()),
            groups: Some(self.groups.0.clone()),
            uid: self.uid.clone(),
            extra: self.extra.as_ref().and_then(|extra| serde_json::from_str(extra.get()).ok()),
            ..Default::default()
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Options {
    field_manager: Lax<String>,
    propagation_policy: Option<String>,
    orphan_dependents: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Head {
    metadata: Lax<Meta>,
}

/// A request that gets a verdict.
pub struct JudgedRequest {
    pub object: Object,
    pub user: User,
    pub field_manager: String,
    pub operation: Operation,
    pub is_dry_run: bool,
    /// The namespace's workloads of the kinds in `listed`.
    pub owners: Vec<Arc<Workload>>,
    pub listed: Vec<Kind>,
}

/// A request to the `scale` subresource.
pub(super) struct Scaling {
    pub workload: Subject,
    pub replicas: u32,
    user: User,
    is_dry_run: bool,
}

impl Scaling {
    /// `None` if the workload is not one to judge.
    pub fn of(self, stored: &Workload) -> Option<JudgedRequest> {
        let object = Object::Workload(stored.scaled_to(self.replicas));
        let old = Object::Workload(stored.clone());
        let (is_judged, operation) = match self.replicas < stored.replicas {
            true => (stored.retention.deletes_with_replica, Operation::Discard { old }),
            false => {
                (stored.template.spec.uses_claims() && limits::exceeded_by(&object).is_none(), Operation::Scale { old })
            }
        };
        is_judged.then(|| JudgedRequest {
            object,
            user: self.user,
            field_manager: String::new(),
            operation,
            owners: Vec::new(),
            listed: Vec::new(),
            is_dry_run: self.is_dry_run,
        })
    }
}

pub(super) enum ParsedReview {
    Judged(Box<JudgedRequest>),
    Scaling(Box<Scaling>),
    Unreadable(Subject, Unknown),
    NotOurs,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub uid: String,
    pub allowed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub audit_annotations: BTreeMap<&'static str, &'static str>,
}

#[derive(Serialize)]
pub struct Status {
    pub code: u16,
    pub message: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Reply {
    api_version: &'static str,
    kind: &'static str,
    response: Answer,
}

impl Answer {
    pub fn into_review(self, uid: String) -> Vec<u8> {
        let reply =
            Reply { api_version: "admission.k8s.io/v1", kind: "AdmissionReview", response: Self { uid, ..self } };
        serde_json::to_vec(&reply).unwrap_or_default()
    }
}

/// Returns the request's UID, and what it asks.
pub(super) fn read(body: &[u8], policy: &Policy) -> Result<(String, ParsedReview), Refused> {
    let refuse = |why: &dyn std::fmt::Display| Refused::malformed("an admission.k8s.io/v1 AdmissionReview", why);
    let text = str::from_utf8(body).map_err(|error| refuse(&error))?;
    let Review { api_version, mut request } = serde_json::from_str(text).map_err(|error| refuse(&error))?;
    match (api_version.as_ref(), request.uid.len()) {
        ("admission.k8s.io/v1", 1..=256) => {}
        ("admission.k8s.io/v1", _) => return Err(refuse(&"request.uid is missing or too long")),
        (other, _) => return Err(refuse(&format!("its apiVersion is {other:?}"))),
    }
    let uid = std::mem::take(&mut request.uid.0);
    Ok((uid, parse(request, policy)))
}

fn parse(request: WireRequest, policy: &Policy) -> ParsedReview {
    let parsed = match (request.operation.as_str(), request.sub_resource.as_str()) {
        ("CREATE", "") => creation(request, policy),
        ("UPDATE", "") => update(request, policy),
        ("UPDATE", "scale") => scaling(request),
        ("DELETE", "") => deletion(request, policy),
        _ => None,
    };
    parsed.unwrap_or(ParsedReview::NotOurs)
}

fn creation(request: WireRequest, policy: &Policy) -> Option<ParsedReview> {
    let (kind, descriptor) = request.kind(policy).filter(|(kind, _)| kind.is_judged() || *kind == Kind::Volume)?;
    Some(match request.read(request.object, kind, descriptor) {
        Ok(object) => request.judged(object, Operation::Create),
        Err(why) => request.unreadable(kind, why),
    })
}

fn update(request: WireRequest, policy: &Policy) -> Option<ParsedReview> {
    let (kind, descriptor) = request.kind(policy)?;
    let [new, old] = [request.object, request.old_object].map(Outline::of);
    let changes_templates = new.changes_templates_of(&old);
    let is_of_note = changes_templates || new.is_scale_up_by_person(&old, &request.user_info.username);
    let may_discard = match kind {
        Kind::StatefulSet => new.may_drop_replicas_of(&old),
        Kind::Volume => new.stops_retaining(&old),
        _ => false,
    };
    if may_discard && !is_of_note {
        let [object, old] = [request.object, request.old_object].map(|raw| request.read(raw, kind, None).ok());
        let object = object.filter(|it| !matches!(it, Object::Workload(it) if !it.retention.deletes_with_replica))?;
        return Some(request.judged(object, Operation::Discard { old: old? }));
    }
    let is_judged = descriptor.is_some() || kind.is_workload() && is_of_note;
    if !is_judged {
        return None;
    }
    let object = match request.read(request.object, kind, descriptor) {
        Ok(Object::Workload(it)) if !changes_templates && !it.template.spec.uses_claims() => return None,
        Ok(object) => object,
        Err(why) => return Some(request.unreadable(kind, why)),
    };
    let needs_old = changes_templates || may_discard || descriptor.is_some() || policy.may_deny_updates();
    let old = needs_old.then(|| request.read(request.old_object, kind, descriptor).ok()).flatten();
    if matches!((&object, &old), (Object::Custom(new), Some(Object::Custom(old))) if new.sets == old.sets) {
        return None;
    }
    let old = old.map(|object| Stored { object, has_other_template: changes_templates });
    Some(request.judged(object, Operation::Update { old }))
}

/// The object is the old one: a `deletecollection` comes once for each, with no name in the request.
fn deletion(request: WireRequest, policy: &Policy) -> Option<ParsedReview> {
    let (kind, descriptor) = request.kind(policy)?;
    let json = request.old_object?.get();
    let head: Head = serde_json::from_str(json).ok().filter(|_| json.len() <= MAX_OBJECT)?;
    let has_dependents = kind.is_workload() || descriptor.is_some();
    let orphans = match (&request.options.propagation_policy, request.options.orphan_dependents) {
        (Some(policy), _) => policy == "Orphan",
        // That is the API server's default for a Job.
        (None, orphans) => orphans.unwrap_or(kind == Kind::Job),
    };
    let may_destroy =
        if has_dependents { !orphans } else { matches!(kind, Kind::Claim | Kind::Volume | Kind::Namespace) };
    if !may_destroy || head.metadata.is_terminating() {
        return None;
    }
    let mut object = match descriptor {
        Some(descriptor) => Object::Custom(CustomResource::read(descriptor, json, &request.namespace)),
        None => Object::parse(kind, json).ok()?,
    };
    object.default_namespace(&request.namespace);
    Some(request.judged(object, Operation::Delete))
}

fn scaling(request: WireRequest) -> Option<ParsedReview> {
    let is_scaled =
        |kind: &Kind| kind.group() == *request.resource.group && kind.plural() == *request.resource.resource;
    let kind = [Kind::Deployment, Kind::StatefulSet].into_iter().find(is_scaled)?;
    let [new, old] = [request.object, request.old_object].map(Outline::of);
    let user = request.user_info.0;
    // Autoscalers use the subresource, under a service account. Tools that apply people's manifests set `replicas`.
    let is_up = new.is_scale_up_by_person(&old, &user.username) && !is_service_account(&user.username);
    (is_up || kind == Kind::StatefulSet && new.may_drop_replicas_of(&old)).then(|| {
        let workload = Subject { kind, key: Key::new(request.namespace.0, request.name.0) };
        ParsedReview::Scaling(Scaling { workload, replicas: *new.replicas, user, is_dry_run: *request.dry_run }.into())
    })
}

impl WireRequest<'_> {
    fn kind<'p>(&self, policy: &'p Policy) -> Option<(Kind, Option<&'p Descriptor>)> {
        let GroupKind { group, kind: name } = &*self.kind;
        let custom = || Descriptor::find(&policy.workloads, group, name).map(|it| (it.as_kind(), Some(it)));
        Kind::find(group, name).map(|kind| (kind, None)).or_else(custom)
    }

    fn read(&self, raw: Option<&RawValue>, kind: Kind, descriptor: Option<&Descriptor>) -> Result<Object, Unknown> {
        let mut object = match (raw.map(RawValue::get), descriptor) {
            (None, _) => Err(UnknownCause::UnreadableObject.because("the review has no object")),
            (Some(json), _) if json.len() > MAX_OBJECT => {
                Err(UnknownCause::OverLimit.because("it is larger than 4 MiB"))
            }
            (Some(json), Some(descriptor)) => match CustomResource::read(descriptor, json, &self.namespace) {
                CustomResource { sets: Err(why), .. } => Err(UnknownCause::UnreadableObject.because(why)),
                resource => Ok(Object::Custom(resource)),
            },
            (Some(json), None) => Object::parse_for_review(kind, json)
                .map_err(|error| UnknownCause::UnreadableObject.because(format!("it cannot be read: {error}"))),
        }?;
        object.default_namespace(&self.namespace);
        limits::exceeded_by(&object).map_or(Ok(object), |why| Err(UnknownCause::OverLimit.because(why)))
    }

    fn judged(self, object: Object, operation: Operation) -> ParsedReview {
        let (user, field_manager) = (self.user_info.0, self.options.0.field_manager.0);
        let (is_dry_run, owners, listed) = (*self.dry_run, Vec::new(), Vec::new());
        ParsedReview::Judged(
            JudgedRequest { object, user, field_manager, operation, is_dry_run, owners, listed }.into(),
        )
    }

    fn unreadable(self, kind: Kind, why: Unknown) -> ParsedReview {
        let raw = self.object.filter(|raw| raw.get().len() <= MAX_OBJECT);
        let head: Head = raw.and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default();
        ParsedReview::Unreadable(Subject { kind, key: Key::new(self.namespace.0, head.metadata.key().name) }, why)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_deletion_is_judged_only_if_it_can_begin_a_chain() {
        let is_judged = |group: &str, kind: &str, metadata: serde_json::Value, options: serde_json::Value| {
            let review = json!({"apiVersion": "admission.k8s.io/v1", "request": {
                "uid": "1", "operation": "DELETE", "kind": {"group": group, "kind": kind},
                "options": options, "oldObject": {"metadata": metadata},
            }});
            matches!(read(review.to_string().as_bytes(), &Policy::default()), Ok((_, ParsedReview::Judged(_))))
        };
        let (named, orphan) = (|| json!({"name": "a"}), || json!({"propagationPolicy": "Orphan"}));
        assert!(is_judged("", "PersistentVolumeClaim", named(), orphan()));
        assert!(is_judged("apps", "StatefulSet", named(), json!({})));
        assert!(!is_judged("apps", "StatefulSet", named(), orphan()));
        assert!(!is_judged("batch", "Job", named(), json!({})));
        assert!(!is_judged("", "Pod", named(), json!({})));
        assert!(!is_judged(
            "",
            "Namespace",
            json!({"name": "a", "deletionTimestamp": "2026-01-01T00:00:00Z"}),
            json!({})
        ));
    }
}
