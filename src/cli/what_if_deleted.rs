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
    engine::{Link, Target},
    model::{Key, Kind, Name, Object, kept_by},
    output::DeletionText,
    source::files,
};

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
    let see =
        |object: &Object, json: &str| stored.get_mut(&object.id()).into_iter().for_each(|slot| *slot = json.into());
    let mut cluster = session.cluster_showing(extra, see).await?;

    let mut targets = in_manifests(&cluster, &manifests, &stored, &namespace)?;
    targets.extend(others.into_iter().map(|(kind, key)| Target::Owner(Link::new(kind, key))));
    for (word, name) in kinds_and_names(&words)? {
        targets.extend(named(&session, &mut cluster, word, &Key::new(&namespace, name)).await?);
    }
    for word in &args.scale {
        targets.push(scaled(&cluster, word, &namespace)?);
    }
    let mut answer = DeletionText::new(forecast_deletion(&cluster, &targets), session.policy.detail);
    session.aim_commands([&mut answer.commands].into_iter());
    terminal::answer(args.output, &answer, |page| answer.write(page))?;
    Ok(Found::fault_if(!answer.destroyed.is_empty()))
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
    exists.then(|| vec![Target::Owner(Link::new(kind.name(), key.clone()))])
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
    if ["ns", "namespace", "namespaces"].contains(&word.to_lowercase().as_str()) {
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
    // What owns a claim or a workload is known by their references, whatever its kind.
    let wanted = kind.map_or_else(|| word.split('.').next().unwrap_or(word), |it| it.name()).to_lowercase();
    let of_workloads = cluster.workloads().filter(|it| it.key.namespace == key.namespace).flat_map(|it| &it.owners);
    let mut owners = cluster.claims.starting_at(&key.namespace, "").flat_map(|it| it.owners()).chain(of_workloads);
    let is_it = |kind: &str| wanted.strip_prefix(&kind.to_lowercase()).is_some_and(|it| ["", "s", "es"].contains(&it));
    if let Some(owner) = owners.find(|it| it.name == key.name && is_it(&it.kind)) {
        return Ok(vec![Target::Owner(Link::new(&owner.kind, key.clone()))]);
    }
    let (name, namespace) = (key.name.as_str(), key.namespace.as_str());
    Err(match kind {
        None => format!("{word:?} is not a kind that volfit knows, and no {word} {name:?} owns a claim or a workload in namespace {namespace:?}"),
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
