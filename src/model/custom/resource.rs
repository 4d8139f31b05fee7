//! A custom resource that a descriptor covers.

use serde::Deserialize;
use serde_json::Value;

use super::path::Scope;
use crate::model::{Descriptor, Key, Kind, Labels, Lax, Meta, Name, Owner, PodSet, Uid};

/// A larger one would take many times its size to read.
const MAX_BYTES: usize = 1 << 20;
const MAX_SETS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct CustomResource {
    pub kind: Kind,
    pub key: Key,
    pub labels: Labels,
    pub uid: Option<Uid>,
    pub owners: Vec<Owner>,
    pub has_controller: bool,
    pub asks_to_wait: bool,
    /// KubeVirt says that its disks keep it from live migration.
    pub is_held_by_disks: bool,
    /// `Err` says how it differs from what its descriptor expects.
    pub sets: Result<Vec<PodSet>, Name>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Head {
    metadata: Lax<Meta>,
}

impl CustomResource {
    /// It never fails. `namespace` is for a resource that names none.
    pub fn read(descriptor: &Descriptor, json: &str, namespace: &Name) -> Self {
        let Head { metadata: Lax(meta) } = serde_json::from_str(json).unwrap_or_default();
        let key = Key::new(meta.namespace.clone().non_empty().unwrap_or_else(|| namespace.clone()), meta.key().name);
        Self {
            kind: descriptor.as_kind(),
            uid: meta.uid(),
            owners: meta.owners(),
            has_controller: meta.controller().is_some(),
            asks_to_wait: meta.asks_to_wait(),
            is_held_by_disks: json.contains("\"DisksNotLiveMigratable\""),
            sets: sets(descriptor, json, &key).map_err(Name::from),
            labels: meta.labels,
            key,
        }
    }

    pub fn sets(&self) -> &[PodSet] {
        self.sets.as_deref().unwrap_or_default()
    }
}

fn sets(descriptor: &Descriptor, json: &str, key: &Key) -> Result<Vec<PodSet>, String> {
    if json.len() > MAX_BYTES {
        return Err("it is larger than 1 MiB".into());
    }
    let mut resource: Value = serde_json::from_str(json).map_err(|error| error.to_string())?;
    if key.name.is_empty() || !resource["metadata"].is_object() {
        return Err("its metadata has no name, or cannot be read".into());
    }
    let is_about_storage = |field: &&String| ["storage", "volume", "persist"].iter().any(|it| field.starts_with(it));
    if let Some(field) = resource.as_object().and_then(|it| it.keys().find(is_about_storage)) {
        return Err(format!(
            "{field} stands beside spec, where the API server drops it; indent it to make it spec.{field}"
        ));
    }
    // It may have had only `generateName`.
    resource["metadata"]["name"] = key.name.as_str().into();
    let (root, mut sets) = (Scope::of(&resource), Vec::new());
    for pods in &descriptor.pods {
        for scope in root.select(&pods.each, &pods.when, &pods.unless)? {
            if sets.len() == MAX_SETS {
                return Err(format!("it has more than {MAX_SETS} sets of pods"));
            }
            sets.push(PodSet::read(pods, &scope, key)?);
        }
    }
    Ok(sets)
}
