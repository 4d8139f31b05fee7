//! `volfit what-if --delete` and `--scale`.

use std::sync::Arc;

use foldhash::HashMap;

use super::{
    args::WhatIf,
    exit::{Failure, Found},
    explain::add_custom_resource,
    load::{Extra, Session},
    question::{Asked, expect_namespace, hint},
    selection::kind_named,
    terminal,
};
use crate::{
    cluster::Cluster,
    diagnose::forecast_deletion,
    engine::Target,
    model::{Key, Kind, Lineage, Link, Name, Object, kept_by, one_line},
    output::DeletionText,
    source::files,
};

const DEFINITION: &str = "CustomResourceDefinition";

pub(super) async fn run(args: WhatIf) -> Result<Found, Failure> {
    let words = args.delete.unwrap_or_default();
    if words.is_empty() && args.files.is_empty() && args.scale.is_empty() {
        return Err("say what to delete: --delete KIND/NAME, or --delete -f FILE".into());
    }
    args.context.cluster.expect_one_standard_input(&args.files)?;
    let session = Session::open(args.context).await?;
    let namespace = session.namespace(args.namespace);
    let (mut manifests, mut others) = (Vec::new(), Vec::new());
    for path in &args.files {
        let mut keep = |object: Object, json: &str, _| manifests.push((object, json.to_owned()));
        others.extend(
            files::read_described(path, files::Origin::Manifests, &namespace, &session.policy.workloads, &mut keep)?
                .others,
        );
    }
    let mut stored: HashMap<(Kind, Key), String> = manifests.iter().map(|(it, _)| (it.id(), String::new())).collect();
    let extra = Extra { required: &Kind::WORKLOADS, asked: Asked::Survey, ..Extra::default() };
    let (mut lineage, mut dependents) = (Lineage::default(), Vec::new());
    let see = |object: &Object, json: &str| {
        let (kind, key) = object.id();
        stored.get_mut(&(kind, key.clone())).into_iter().for_each(|slot| *slot = json.into());
        dependents.extend(decides_over_data(object).then(|| Link::of(kind, key.clone())));
        lineage.add_json(Link::of(kind, key), json);
    };
    let mut cluster = session.cluster_showing(extra, see).await?;
    lineage.extend(&cluster.lineage);
    let words = kinds_and_names(&words)?;
    let may_own =
        |word: &str| !is_namespace(word) && !matches!(kind_named(word, &[]), Some(Kind::Claim | Kind::Volume));
    let failures = match &session.api {
        Some(api) if !args.files.is_empty() || words.iter().any(|(word, _)| may_own(word)) => {
            api.read_owners(&mut lineage, &dependents).await
        }
        _ => Vec::new(),
    };
    cluster.lineage = lineage.into();
    let tell_failures = || failures.iter().for_each(|it| terminal::note(&one_line(&format!("note: {it}"), 1000)));

    let mut targets = in_manifests(&cluster, &manifests, &stored, &namespace)?;
    for other in others {
        match other.kind.as_str() {
            DEFINITION => targets.extend(defined_by(&cluster, &other.key.name)),
            _ => targets.push(Target::Owner(cluster.lineage.placed(other))),
        }
    }
    for (word, name) in words {
        let found = named(&session, &mut cluster, word, &Key::new(&namespace, name)).await;
        targets.extend(found.inspect_err(|_| tell_failures())?);
    }
    for word in &args.scale {
        targets.push(scaled(&cluster, word, &namespace)?);
    }
    let mut answer = DeletionText::new(forecast_deletion(&cluster, &targets), session.policy.detail);
    if !answer.unfollowed.is_empty() {
        tell_failures();
    }
    session.aim_commands([&mut answer.commands].into_iter());
    terminal::answer(args.output, &answer, |page| answer.write(page))?;
    Ok(Found::fault_if(!answer.destroyed.is_empty()))
}

/// Whether its deletion can take a volume or a backup with it.
fn decides_over_data(object: &Object) -> bool {
    match object {
        Object::Workload(it) => it.template.spec.uses_claims() || !it.claim_templates.is_empty(),
        _ => matches!(object, Object::Claim(_) | Object::Volume(_) | Object::Namespace(_) | Object::Snapshot(_)),
    }
}

fn is_namespace(word: &str) -> bool {
    ["ns", "namespace", "namespaces"].contains(&word.to_lowercase().as_str())
}

/// A definition is named after its resource, as in `shards.example.com`.
fn defined_by(cluster: &Cluster, name: &Name) -> Vec<Target> {
    let definition = Link::new("apiextensions.k8s.io", DEFINITION, Key::global(name));
    let resources = cluster.lineage.owners_called(name).into_iter().filter(|_| name.contains('.'));
    resources.map(|resource| Target::Defined { definition: definition.clone(), resource }).collect()
}

/// `pvc/a sts/b`, or `pvc a b`.
fn kinds_and_names(words: &[String]) -> Result<Vec<(&str, &str)>, String> {
    match words {
        [kind, names @ ..] if !kind.contains('/') && !names.is_empty() => {
            Ok(names.iter().map(|it| (kind.as_str(), it.as_str())).collect())
        }
        _ => words.iter().map(|it| it.split_once('/').ok_or_else(|| format!("{it:?} is not KIND/NAME"))).collect(),
    }
}

/// What deleting the stored object of this name asks for. `None` if there is none.
fn stored_target(cluster: &Cluster, kind: Kind, key: &Key) -> Option<Vec<Target>> {
    let exists = match kind {
        Kind::Claim => return Some(vec![Target::Claim(cluster.claims.get(key)?.clone())]),
        Kind::Volume => return Some(vec![Target::Volume(cluster.volumes.named(&key.name)?.clone())]),
        Kind::Namespace => return Some(vec![Target::Namespace(key.name.clone())]),
        Kind::Custom(_) => {
            let resource = Arc::unwrap_or_clone(cluster.custom_resource(kind, key)?.clone());
            return Some(Target::of(&Object::Custom(resource)));
        }
        Kind::Pod => cluster.pods.get(key).is_some(),
        kind => cluster.workload(kind, key).is_some(),
    };
    exists.then(|| vec![Target::Owner(Link::of(kind, key.clone()))])
}

/// Manifests seldom name their namespace, and in the wrong one they would seem to destroy nothing.
fn in_manifests(
    cluster: &Cluster,
    manifests: &[(Object, String)],
    stored: &HashMap<(Kind, Key), String>,
    namespace: &Name,
) -> Result<Vec<Target>, String> {
    let (mut targets, mut missing, mut has_any) = (Vec::new(), Vec::new(), false);
    for (object, json) in manifests {
        let (kind, key) = object.id();
        let found = stored_target(cluster, kind, &key);
        if kind == Kind::Claim || kind.is_workload() {
            has_any |= found.is_some();
            missing.extend(found.is_none().then(|| format!("{} {key}", kind.name())));
        }
        match (kept_by(json, &stored[&(kind, key.clone())]), cluster.claims.get(&key)) {
            (Some(annotation), Some(claim)) if kind == Kind::Claim => {
                targets.push(Target::Spared(claim.clone(), annotation))
            }
            (Some(_), _) => {}
            (None, _) if matches!(kind, Kind::Claim | Kind::Volume) => targets.extend(found.into_iter().flatten()),
            (None, _) => targets.extend(found.unwrap_or_else(|| Target::of(object))),
        }
    }
    if let Some(first) = missing.first() {
        if !has_any {
            return Err(format!(
                "the cluster has none of these claims and workloads, such as {first}; if they are not in namespace {namespace:?}, give -n"
            ));
        }
        terminal::note(&format!("note: the cluster does not have {} of these objects, such as {first}", missing.len()));
    }
    Ok(targets)
}

async fn named(session: &Session, cluster: &mut Cluster, word: &str, key: &Key) -> Result<Vec<Target>, Failure> {
    if is_namespace(word) {
        expect_namespace(cluster, &key.name)?;
        return Ok(vec![Target::Namespace(key.name.clone())]);
    }
    let kind = kind_named(word, &session.policy.workloads).filter(|it| it.is_judged() || *it == Kind::Volume);
    if let Some(kind @ Kind::Custom(_)) = kind {
        add_custom_resource(session, cluster, kind, key).await?;
    }
    if let Some(targets) = kind.and_then(|kind| stored_target(cluster, kind, key)) {
        return Ok(targets);
    }
    // An owner is known by the references to it, whatever its kind.
    let (lineage, lowercase) = (&cluster.lineage, word.to_lowercase());
    let (resource, group) = lowercase.split_once('.').unwrap_or((&lowercase, ""));
    let is_definition = ["crd", "crds", "customresourcedefinition", "customresourcedefinitions"].contains(&resource);
    let targets = if is_definition {
        defined_by(cluster, &key.name)
    } else {
        let resource = kind.or((resource == "rs").then_some(Kind::ReplicaSet)).map_or(resource, |it| it.name());
        let owners = lineage.owners_called(&format!("{resource}.{group}")).into_iter().filter(|owner| {
            // A word such as `cluster` stands for that kind in any group, but `job` only for Kubernetes' own.
            kind.is_none_or(|it| Link::of(it, key.clone()).kind == owner.kind)
                && *owner == lineage.placed(Link { key: key.clone(), ..owner.clone() })
        });
        owners.map(Target::Owner).collect()
    };
    if !targets.is_empty() {
        return Ok(targets);
    }
    let (name, namespace) = (key.name.as_str(), key.namespace.as_str());
    let caveat =
        if session.api.is_none() { "; a snapshot may lack the owners in between, so ask the cluster" } else { "" };
    Err(match kind {
        None if is_definition => format!("volfit sees no object of {DEFINITION} {name:?} that leads to a claim or a workload{caveat}"),
        None => format!("{word:?} is not a kind that volfit knows, and it sees no {word} {name:?} that leads to a claim or a workload from namespace {namespace:?}{caveat}"),
        Some(Kind::Volume) => format!("there is no PersistentVolume {name:?}"),
        Some(kind) => {
            let names: Vec<Name> = cluster.keys(kind).filter(|it| it.namespace == namespace).map(|it| it.name).collect();
            format!("there is no {} {name:?} in namespace {namespace:?}{}", kind.name(), hint(name, &names))
        }
    }
    .into())
}

fn scaled(cluster: &Cluster, word: &str, namespace: &Name) -> Result<Target, String> {
    let parsed = word.split_once('/').filter(|(kind, _)| kind_named(kind, &[]) == Some(Kind::StatefulSet));
    let parsed =
        parsed.and_then(|(_, rest)| rest.split_once('=')).and_then(|(name, it)| Some((name, it.parse().ok()?)));
    let (name, replicas) = parsed.ok_or_else(|| format!("{word:?} is not statefulset/NAME=REPLICAS"))?;
    let old = cluster.workload(Kind::StatefulSet, &Key::new(namespace, name));
    let old = old.ok_or_else(|| format!("there is no StatefulSet {name:?} in namespace {namespace:?}"))?;
    Ok(Target::Replicas { new: old.scaled_to(replicas).into(), old: old.clone() })
}
