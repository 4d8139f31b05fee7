//! One set of a custom resource's pods, as the StatefulSet or Deployment that would make the same pods and claims.

use std::{ops::RangeInclusive, sync::Arc};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{
    descriptor::{Claims, NumberOrPath, Ordinals, Pods, UnseenOfClaim, UnseenOfPod},
    path::{Path, Scope},
};
use crate::model::{AccessMode, Claim, Key, Kind, Name, OperatorNames, Quantity, Workload};

/// It stands for a replica's number while a claim's name is worked out. No name can have it.
const ORDINAL: &str = "\0";
const MAX_ORDINAL: u32 = i32::MAX as u32;
const MAX_RANGES: usize = 1024;

#[derive(Clone, Debug, PartialEq)]
pub struct PodSet {
    pub workload: Workload,
    pub has_pods: bool,
    /// The operator picks its replicas' numbers, and may leave gaps.
    pub has_any_ordinals: bool,
    /// Where other resources draw on the same numbers, those that new replicas may get.
    pub shared_ordinals: Vec<RangeInclusive<u32>>,
    /// Claims that the operator completes from elsewhere, so that only their class is known.
    pub classes_only: Vec<Arc<Claim>>,
    fields: FieldPaths,
    /// By what comes before and after the ordinal in a claim's name.
    claim_fields: Vec<([String; 2], FieldPaths)>,
}

/// The resource's own names for what a fix may change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FieldPaths {
    pub class: Option<String>,
    pub size: Option<String>,
    pub access_modes: Option<String>,
    pub volume_mode: Option<String>,
    pub replicas: Option<String>,
    pub node_selector: Option<String>,
    pub tolerations: Option<String>,
}

impl FieldPaths {
    fn under_claim_spec(&self, spec: Option<&str>) -> Self {
        let under = |field: &str| spec.map(|spec| format!("{spec}.{field}"));
        Self {
            class: under("storageClassName"),
            size: under("resources.requests.storage"),
            access_modes: under("accessModes"),
            volume_mode: under("volumeMode"),
            ..self.clone()
        }
    }
}

impl PodSet {
    pub fn fields_of(&self, claim: Option<&str>) -> &FieldPaths {
        let is_it = |[before, after]: &[String; 2]| {
            let between = claim.and_then(|name| name.strip_prefix(before)?.strip_suffix(after));
            between.is_some_and(|it| it == "*" || it.bytes().all(|byte| byte.is_ascii_digit()))
        };
        self.claim_fields.iter().find(|(name, _)| is_it(name)).map_or(&self.fields, |(_, fields)| fields)
    }

    /// `Err` says how the resource differs from what its descriptor expects.
    pub(super) fn read(pods: &Pods, scope: &Scope, resource: &Key) -> Result<Self, String> {
        let name = pods.name.as_ref().map_or_else(|| Ok(resource.name.to_string()), |name| scope.fill(name, &[]))?;
        let ordinals = if pods.no_pod == Some(true) { Ordinals::None } else { pods.ordinals.unwrap_or_default() };
        let first: u32 = match &pods.first_ordinal {
            Some(NumberOrPath::Path(path)) => typed(scope, path, "a number")?.unwrap_or(0),
            Some(NumberOrPath::Number(number)) => *number,
            None => 0,
        };
        let replicas: Option<u32> =
            pods.replicas.as_ref().map(|it| typed(scope, it, "a number")).transpose()?.flatten();
        let mut template = pod_template(pods, scope)?;
        let in_template =
            |field: &str| pods.pod_template.as_ref().map(|it| format!("{}.spec.{field}", scope.name_of(it)));
        let named = |path: &Option<Path>| path.as_ref().map(|path| scope.name_of(path));
        let fields = FieldPaths {
            replicas: named(&pods.replicas),
            node_selector: named(&pods.node_selector).or_else(|| in_template("nodeSelector")),
            tolerations: named(&pods.tolerations).or_else(|| in_template("tolerations")),
            ..FieldPaths::default()
        };
        let mut volumes: Vec<Value> = template["spec"]["volumes"].as_array().cloned().unwrap_or_default();
        let list = named(&pods.volumes).or_else(|| in_template("volumes")).unwrap_or_default();
        let ephemeral = volumes.iter().enumerate().filter(|(_, it)| it["ephemeral"].is_object()).map(|(at, volume)| {
            let spec = format!("{list}[{at}].ephemeral.volumeClaimTemplate.spec");
            (
                [format!("{name}-"), format!("-{}", volume["name"].as_str().unwrap_or(""))],
                fields.under_claim_spec(Some(&spec)),
            )
        });
        let mut claim_fields: Vec<_> = ephemeral.collect();

        let (mut templates, mut classes_only, mut names) = (Vec::new(), Vec::new(), OperatorNames::default());
        let given = [("pod", format!("{name}-{ORDINAL}")), ("ordinal", ORDINAL.into())];
        let given: Vec<_> =
            given.iter().filter(|_| ordinals != Ordinals::None).map(|(key, it)| (*key, it.as_str())).collect();
        for claims in &pods.claims {
            for scope in scope.select(&claims.each, &claims.when, &claims.unless)? {
                let pattern = scope.fill(&claims.name, &given)?;
                let affixes = pattern.split_once(ORDINAL).map(|(before, after)| [before.to_owned(), after.to_owned()]);
                let claim_name = pattern.replace(ORDINAL, &first.to_string());
                let volume = json!({"name": claim_name, "persistentVolumeClaim": {"claimName": claim_name}});
                if claims.existing == Some(true) {
                    volumes.push(volume);
                    continue;
                }
                // As in a StatefulSet, a template takes the place of a volume of its name.
                let template_name = scope.item_name().filter(|_| claims.each.is_some());
                volumes.retain(|volume| template_name.is_none_or(|name| volume["name"] != name));
                let (spec, paths) = claim_spec(claims, &scope, &fields)?;
                let unseen = unseen_fields(claims, &spec);
                let json = json!({"metadata": {"name": claim_name, "namespace": resource.namespace}, "spec": spec});
                let claim = || {
                    serde_json::from_value::<Arc<Claim>>(json.clone())
                        .map_err(|error| format!("claim {claim_name} cannot be read: {error}"))
                };
                match (&affixes, unseen.as_slice()) {
                    (_, [UnseenOfClaim::Class, ..]) => continue,
                    (_, [_, ..]) => classes_only.push(claim()?),
                    (Some([before, after]), []) => {
                        templates.push(json.clone());
                        names.claim_affixes.push([before.into(), after.into()]);
                    }
                    (None, []) => {
                        names.shared_claims.push(claim()?);
                        volumes.push(volume);
                    }
                }
                claim_fields.push((affixes.unwrap_or([pattern, String::new()]), paths));
            }
        }
        template["spec"]["volumes"] = volumes.into();
        names.pod_labels = pods
            .labels
            .iter()
            .map(|(key, it)| Ok((Name::from(key), scope.fill(it, &[])?.into())))
            .collect::<Result<_, String>>()?;
        for (key, value) in names.pod_labels.pairs() {
            template["metadata"]["labels"][key.as_str()] = value.as_str().into();
        }

        let kind = if ordinals == Ordinals::None { Kind::Deployment } else { Kind::StatefulSet };
        let workload = json!({"metadata": {"name": name, "namespace": resource.namespace}, "spec": {
            "replicas": replicas.or(pods.default_replicas).unwrap_or(1),
            "paused": pods.idle_when.iter().any(|condition| scope.meets(condition)),
            "strategy": {"type": "Recreate"},
            "ordinals": {"start": first},
            "template": template,
            "volumeClaimTemplates": templates,
        }});
        let parts = serde_json::from_value(workload).map_err(|error| format!("its pods cannot be read: {error}"))?;
        Ok(Self {
            workload: Workload { operator: Some(names.into()), ..Workload::new(kind, parts) },
            has_pods: pods.no_pod != Some(true),
            has_any_ordinals: matches!(ordinals, Ordinals::Any | Ordinals::Shared),
            shared_ordinals: match ordinals {
                Ordinals::Shared => next_ordinals(pods, scope).unwrap_or_else(|| vec![first..=MAX_ORDINAL]),
                _ => Vec::new(),
            },
            classes_only,
            fields,
            claim_fields,
        })
    }
}

/// Reads a text such as `[3, 10-20]`. Strimzi passes over one that it cannot read, and so does this.
fn next_ordinals(pods: &Pods, scope: &Scope) -> Option<Vec<RangeInclusive<u32>>> {
    let text = scope.get(pods.next_ordinals.as_ref()?).ok()??.as_str()?;
    let items = text.trim().strip_prefix('[')?.strip_suffix(']')?.split(',');
    let number = |text: &str| text.trim().parse().ok().filter(|it: &u32| *it <= MAX_ORDINAL);
    let range = |item: &str| {
        let (from, to) = item.split_once('-').unwrap_or((item, item));
        number(from).zip(number(to)).map(|(from, to)| from.min(to)..=from.max(to))
    };
    items.map(range).collect::<Option<Vec<_>>>().filter(|it| it.len() <= MAX_RANGES)
}

fn typed<T: DeserializeOwned>(scope: &Scope, path: &Path, wanted: &str) -> Result<Option<T>, String> {
    let value = scope.get(path)?.map(|value| T::deserialize(value)).transpose();
    value.map_err(|_| format!("{} is not {wanted}", scope.name_of(path)))
}

/// Sets a field under nested maps, in place of anything else that is in the way.
fn set(target: &mut Value, keys: &[&str], value: Value) {
    let place = keys.iter().fold(target, |target, key| {
        if !target.is_object() {
            *target = json!({});
        }
        &mut target[key]
    });
    *place = value;
}

fn map_at(scope: &Scope, path: &Option<Path>) -> Result<Value, String> {
    let map = path.as_ref().map(|path| typed(scope, path, "a map")).transpose()?;
    Ok(Value::Object(map.flatten().unwrap_or_default()))
}

fn pod_template(pods: &Pods, scope: &Scope) -> Result<Value, String> {
    let own = map_at(scope, &pods.pod_template)?;
    let as_map = |value: &Value| Value::Object(value.as_object().cloned().unwrap_or_default());
    let mut template =
        json!({"metadata": {"labels": as_map(&own["metadata"]["labels"])}, "spec": as_map(&own["spec"])});
    let parts: [(&Option<Path>, &[&str]); 10] = [
        (&pods.node_selector, &["nodeSelector"]),
        (&pods.affinity, &["affinity"]),
        (&pods.node_affinity, &["affinity", "nodeAffinity"]),
        (&pods.pod_affinity, &["affinity", "podAffinity"]),
        (&pods.pod_anti_affinity, &["affinity", "podAntiAffinity"]),
        (&pods.tolerations, &["tolerations"]),
        (&pods.topology_spread_constraints, &["topologySpreadConstraints"]),
        (&pods.priority_class_name, &["priorityClassName"]),
        (&pods.scheduler_name, &["schedulerName"]),
        (&pods.volumes, &["volumes"]),
    ];
    let spec = &mut template["spec"];
    for (path, keys) in parts.iter().filter_map(|(path, keys)| Some((path.as_ref()?, keys))) {
        scope.get(path)?.into_iter().for_each(|value| set(spec, keys, value.clone()));
    }
    if let Some(resources) = pods.resources.as_ref().map(|path| scope.get(path)).transpose()?.flatten() {
        spec["containers"] = json!([{"resources": resources}]);
    }
    if pods.unseen.contains(&UnseenOfPod::Tolerations) {
        spec["tolerations"] = json!([{"operator": "Exists"}]);
    }
    Ok(template)
}

fn claim_spec(claims: &Claims, scope: &Scope, of_pods: &FieldPaths) -> Result<(Value, FieldPaths), String> {
    const SIZE: &[&str] = &["resources", "requests", "storage"];
    let mut spec = map_at(scope, &claims.spec)?;
    let mut paths = of_pods.under_claim_spec(claims.spec.as_ref().map(|path| scope.name_of(path)).as_deref());
    let (mut selector, mut labels) = (None, None);
    let fields: [(&Option<Path>, &[&str], &mut Option<String>); 6] = [
        (&claims.class, &["storageClassName"], &mut paths.class),
        (&claims.size, SIZE, &mut paths.size),
        (&claims.access_modes, &["accessModes"], &mut paths.access_modes),
        (&claims.volume_mode, &["volumeMode"], &mut paths.volume_mode),
        (&claims.selector, &["selector"], &mut selector),
        (&claims.match_labels, &["selector", "matchLabels"], &mut labels),
    ];
    for (path, keys, name) in fields.into_iter().filter_map(|(path, keys, name)| Some((path.as_ref()?, keys, name))) {
        let is_unset = |it: &Value| *it == json!({}) || *it == "" && claims.empty_is_unset == Some(true);
        let value = scope.get(path)?.filter(|value| !is_unset(value));
        if value.is_some() || keys.iter().fold(&spec, |value, key| &value[key]).is_null() {
            *name = Some(scope.name_of(path));
        }
        value.into_iter().for_each(|value| set(&mut spec, keys, value.clone()));
    }
    if claims.populated_when.iter().flatten().any(|condition| scope.meets(condition)) {
        spec["dataSourceRef"] = json!({"kind": "Populator"});
    }
    let defaults = claims.defaults.as_ref();
    if let Some(modes) = defaults.and_then(|it| it.access_modes.as_ref()).filter(|_| !has_modes(&spec)) {
        spec["accessModes"] = modes.iter().map(|mode| AccessMode::NAMES[*mode as usize]).collect();
    }
    if let Some(default) = defaults.and_then(|it| it.size.as_ref()).filter(|_| size(&spec).is_null()) {
        set(&mut spec, SIZE, default.to_string().into());
    }
    let has_size = !size(&spec).is_null() && serde_json::from_value::<Quantity>(size(&spec).clone()).is_ok();
    if !has_size && !unseen_fields(claims, &spec).contains(&UnseenOfClaim::Size) {
        return Err(format!("{} is not a size such as 10Gi", paths.size.as_deref().unwrap_or("a claim's size")));
    }
    Ok((spec, paths))
}

fn size(spec: &Value) -> &Value {
    &spec["resources"]["requests"]["storage"]
}

fn has_modes(spec: &Value) -> bool {
    spec["accessModes"].as_array().is_some_and(|modes| !modes.is_empty())
}

/// The class comes first, if it is among them.
fn unseen_fields(claims: &Claims, spec: &Value) -> Vec<UnseenOfClaim> {
    let fields = [
        (UnseenOfClaim::Class, spec["storageClassName"].is_null()),
        (UnseenOfClaim::Size, size(spec).is_null()),
        (UnseenOfClaim::AccessModes, !has_modes(spec)),
        (UnseenOfClaim::VolumeMode, spec["volumeMode"].is_null()),
    ];
    let is_listed = |field: &UnseenOfClaim| claims.unseen.iter().flatten().any(|it| it == field);
    fields.into_iter().filter(|(field, is_unset)| *is_unset && is_listed(field)).map(|(field, _)| field).collect()
}
