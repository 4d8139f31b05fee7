//! Turns one document into an object: finds its kind, checks it, and says where it is wrong.

use std::{collections::BTreeMap, fmt::Display};

use serde::Deserialize;
use serde_json::Value;

use super::{
    InputError,
    timestamps::newest_timestamp,
    validate::{Fault, PathSegment, validate},
};
use crate::model::{
    CustomResource, Descriptor, Key, Kind, Lineage, Link, Meta, Name, Object, Place, SnapshotRecord, Time, kept_by,
    spelling,
};

/// What the input has beside its objects.
#[derive(Default)]
pub(crate) struct Summary {
    /// The newest timestamp in any document, whatever its kind.
    pub newest: Time,
    /// How many objects of each kind volfit does not read.
    pub passed_over: BTreeMap<String, usize>,
    /// Those of them that a removal of the manifests would delete. Any of them can own a claim.
    pub others: Vec<Link>,
    /// The owners of those that a cluster stores.
    pub(super) lineage: Lineage,
    /// How many objects it does read.
    pub(super) read: usize,
    /// A snapshot's opening has been read, and its closing record has not.
    pub(super) is_open: bool,
    /// It has a ReplicationControllerList, which `kubectl cluster-info dump` writes and `kubectl get` does not.
    pub(super) is_like_cluster_info: bool,
}

impl Summary {
    /// What a failed command leaves in a pipe or a file must not pass for a release, or for a cluster.
    pub(super) fn unless_empty(self, file: &str) -> Result<Self, InputError> {
        if self.read > 0 || !self.passed_over.is_empty() {
            return Ok(self);
        }
        Err(InputError::new(file, None, "it is empty, or has no objects; did the command that wrote it fail?"))
    }
}

pub(super) const STANDARD_INPUT: &str = "<stdin>";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    Manifests,
    /// A snapshot or a dump.
    Cluster,
}

pub(super) struct Collector<'a> {
    pub file: Name,
    /// The Helm template that the document was rendered from. Its lines are not those of the document.
    pub template: Option<Name>,
    pub origin: Origin,
    pub namespace: &'a Name,
    /// A folder may hold files that are not manifests, such as a chart's values.
    pub in_folder: bool,
    /// The policy's.
    pub descriptors: &'a [Descriptor],
    pub summary: &'a mut Summary,
    pub sink: &'a mut dyn FnMut(Object, &str, Place),
}

#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Header {
    pub api_version: Option<String>,
    pub kind: Option<String>,
}

impl Header {
    /// What a typed list, such as a PodList, says of items that do not name their kind.
    pub fn of_items(&self) -> Self {
        let kind = self.kind.as_deref().and_then(|kind| kind.strip_suffix("List")).filter(|kind| !kind.is_empty());
        Self { api_version: kind.and(self.api_version.clone()), kind: kind.map(str::to_owned) }
    }

    pub fn or(self, other: &Self) -> Self {
        Self {
            api_version: self.api_version.or_else(|| other.api_version.clone()),
            kind: self.kind.or_else(|| other.kind.clone()),
        }
    }

    pub fn is_list(&self) -> bool {
        self.kind.as_deref().is_none_or(|kind| kind.ends_with("List"))
    }
}

impl Collector<'_> {
    pub fn error(&self, line: Option<u64>, message: impl Display) -> InputError {
        InputError::new(&self.file, line, message)
    }

    pub fn expect_whole(&self) -> Result<(), InputError> {
        let why = "this snapshot is cut short: it lacks the end of the SnapshotRecord that closes it; take it again";
        if self.summary.is_open { Err(self.error(None, why)) } else { Ok(()) }
    }

    pub fn note_list(&mut self, list: &Header) {
        self.summary.is_like_cluster_info |= list.kind.as_deref() == Some("ReplicationControllerList");
    }

    /// `line_of` finds the line of a field, and is called with no steps for the object itself.
    pub fn take(
        &mut self,
        json: &str,
        list: &Header,
        line_of: &dyn Fn(&[PathSegment]) -> u64,
    ) -> Result<(), InputError> {
        self.summary.newest = newest_timestamp(json).max(self.summary.newest);
        match self.convert(json, list) {
            Ok(Some(mut object)) => {
                self.summary.read += 1;
                self.summary.is_open &= !matches!(&object, Object::SnapshotRecord(record) if record.is_whole);
                object.default_namespace(self.namespace);
                let place = match self.template.clone() {
                    Some(file) => Place { file, line: 1 },
                    None => Place { file: self.file.clone(), line: line_of(&[]) },
                };
                (self.sink)(object, json, place);
                Ok(())
            }
            Ok(None) => Ok(()),
            Err(fault) => Err(self.error(Some(line_of(&fault.path)), fault)),
        }
    }

    fn note_other(&mut self, group: &str, kind: &str, json: &str) {
        #[derive(Deserialize)]
        struct Head {
            metadata: Meta,
        }
        let Ok(Head { metadata }) = serde_json::from_str(json) else { return };
        if self.origin == Origin::Cluster {
            self.summary.lineage.add(Link::new(group, kind, metadata.key()), &metadata);
        } else if kept_by(json, "").is_none() {
            let namespace = metadata.namespace.clone().non_empty().unwrap_or_else(|| self.namespace.clone());
            self.summary.others.push(Link::new(group, kind, Key::new(namespace, metadata.key().name)));
        }
    }

    fn pass_over(&mut self, kind: String) -> Option<Object> {
        *self.summary.passed_over.entry(kind).or_default() += 1;
        None
    }

    fn convert(&mut self, json: &str, list: &Header) -> Result<Option<Object>, Fault> {
        let header = json.starts_with('{').then(|| serde_json::from_str::<Header>(json).ok()).flatten();
        let kind = match header.map(|header| header.or(list)) {
            Some(Header { api_version: Some(api_version), kind: Some(name) })
                if name == SnapshotRecord::OPENING && api_version == Kind::SnapshotRecord.api_version() =>
            {
                self.summary.is_open = true;
                None
            }
            Some(Header { api_version: Some(api_version), kind: Some(name) }) => {
                let group = api_version.split_once('/').map_or("", |(group, _)| group);
                match (find_kind(&api_version, &name)?, Descriptor::find(self.descriptors, group, &name)) {
                    (None, Some(it)) => {
                        return Ok(Some(Object::Custom(CustomResource::read(it, json, self.namespace))));
                    }
                    // A list that has no items.
                    (None, None) if name == "List" => None,
                    (None, None) => {
                        self.note_other(group, &name, json);
                        return Ok(self.pass_over(name));
                    }
                    (kind, _) => kind,
                }
            }
            _ if json == "null" || json == "{}" => None,
            None | Some(Header { api_version: None, kind: None }) if self.in_folder => None,
            _ => return Err(Fault::at(&[], "this is not a Kubernetes object: it needs both apiVersion and kind")),
        };
        let Some(kind) = kind else { return Ok(None) };
        let parsed = Object::parse(kind, json);
        // ConfigMaps and Events are kinds of other people's, but for the few that the view keeps.
        if matches!(
            kind,
            Kind::AutoscalerStatus | Kind::Event | Kind::ReplicaSet | Kind::Lease | Kind::DisruptionBudget
        ) {
            if matches!(kind, Kind::AutoscalerStatus | Kind::ReplicaSet) {
                self.note_other(kind.group(), kind.name(), json);
            }
            return Ok(parsed.ok().filter(Object::is_of_use).or_else(|| self.pass_over(kind.name().into())));
        }
        let is_accepted = match &parsed {
            // Stored pods are most of a snapshot, and an API server has checked them already.
            Ok(Object::Pod(pod)) => pod.uid.is_some() && pod.node.is_some(),
            // An older API server stores one whose templates are invalid, which is then a fault to explain.
            Ok(Object::Workload(set)) if kind == Kind::StatefulSet => {
                self.origin == Origin::Cluster && set.uid.is_some()
            }
            _ => false,
        };
        if !is_accepted {
            let value: Value = serde_json::from_str(json).map_err(|error| Fault::at(&[], error))?;
            validate(kind, &value)?;
        }
        parsed.map(Some).map_err(|error| Fault::at(&[], format!("this {} cannot be read: {error}", kind.name())))
    }
}

/// Other kinds are none of volfit's business, but a slip in one of its own must not pass for another kind.
fn find_kind(api_version: &str, name: &str) -> Result<Option<Kind>, Fault> {
    // Both groups serve the same stored Events.
    let is_event = name == "Event" && api_version.starts_with("events.k8s.io/");
    let known = Kind::of(api_version, name).or(is_event.then_some(Kind::Event));
    let has_one_version = |kind: Kind| kind.is_judged() || matches!(kind, Kind::Volume | Kind::Class);
    if known.is_some_and(|kind| kind.api_version() == api_version || !has_one_version(kind)) {
        return Ok(known);
    }
    let slip = |field: &str, message: String| Err(Fault::at(&[PathSegment::Field(field.into())], message));
    // A custom resource's group always has a dot in it.
    let is_built_in =
        api_version.split_once('/').is_none_or(|(group, _)| !group.contains('.') || group == "storage.k8s.io");
    let essential = || Kind::watched().filter(|kind| !kind.is_optional()).chain(Kind::WORKLOADS);
    let near = spelling(name, essential().map(Kind::name)).filter(|_| is_built_in);
    match essential().find(|kind| Some(kind.name()) == near) {
        Some(kind) if kind.name() == name => {
            slip("apiVersion", format!("{api_version:?} has no {name}; write {}", kind.api_version()))
        }
        Some(kind) => slip("kind", format!("{name:?} is not a kind; did you mean {}?", kind.name())),
        None if is_built_in && name != "List" && spelling(name, ["List"]).is_some() => {
            slip("kind", format!("{name:?} is not a kind; did you mean List?"))
        }
        None if !name.is_ascii() => slip("kind", format!("{name:?} is not a kind")),
        None => Ok(None),
    }
}
