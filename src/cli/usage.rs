//! `volfit usage`.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    io::{self, IsTerminal},
};

use serde::{Deserialize, Serialize};

use super::{
    args::Usage,
    exit::{Failure, Found},
    measure::{Unmeasured, measure},
    question::expect_namespace,
    terminal::{self, Progress},
};
use crate::{
    cluster::Cluster,
    model::{Claim, ClaimPhase, Key, Kind, Lax, Meta, Name, Object, PodPhase, VolumeMode},
    output::{UsageRow, write_usage},
    source::{
        files,
        live::{self, Api, ReadError},
    },
};

/// A bound claim does not keep its labels.
#[derive(Deserialize)]
struct Labelled {
    metadata: Lax<Meta>,
}

#[derive(Serialize)]
struct Report<'a> {
    claims: &'a [UsageRow],
}

pub async fn run(args: Usage) -> Result<Found, Failure> {
    let api = match args.cluster.snapshot {
        Some(_) => None,
        None => Some(Api::connect(&args.cluster.target()).await?),
    };
    let usual = || api.as_ref().map_or("default", |api| api.client.default_namespace()).into();
    let scope: Option<Name> = (!args.all_namespaces).then(|| args.namespace.clone().unwrap_or_else(usual));
    let mut listed: BTreeSet<Key> = BTreeSet::new();
    let mut see = |object: &Object, json: &str| {
        let Object::Claim(Claim { key, .. }) = object else { return };
        let has_labels = args.selector.as_ref().is_none_or(|selector| {
            serde_json::from_str(json).is_ok_and(|it: Labelled| selector.matches(&it.metadata.labels))
        });
        listed.extend((has_labels && scope.as_ref().is_none_or(|it| *it == key.namespace)).then(|| key.clone()));
    };
    let mut cluster = Cluster::default();
    if let Some(path) = &args.cluster.snapshot {
        cluster = files::read_snapshot(path, &[], &mut see)?.cluster;
    } else if let Some(api) = &api {
        cluster = read(api, scope.as_deref(), see).await?;
    }
    scope.as_ref().map(|namespace| expect_namespace(&cluster, namespace)).transpose()?;
    let unmeasured = match &api {
        Some(api) => measure(api, &mut cluster, |claim| listed.contains(claim)).await,
        None => Unmeasured::default(),
    };
    let is_left_out = api.is_none() && cluster.volume_usage.is_empty();
    if is_left_out && !listed.is_empty() {
        terminal::note("note: the snapshot has no usage figures; take it with `volfit snapshot --with-usage`");
    }
    let claims = || listed.iter().filter_map(|key| cluster.claims.get(key));
    let row = |claim: &Claim| UsageRow::new(&cluster, claim, || lack(&cluster, claim, &unmeasured, is_left_out));
    let mut rows: Vec<UsageRow> = claims().map(|it| row(it)).collect();
    rows.sort_by_key(|it| Reverse(it.fullest()));
    let (all, unknown) = (rows.len(), rows.iter().filter(|it| it.fullest().is_none()).count());
    // A job that watches for full volumes must not pass because it could see none.
    let was_hindered = unmeasured.is_forbidden || !unmeasured.silent_nodes.is_empty() || is_left_out;
    if args.above.is_some() && was_hindered && all > 0 && unknown == all {
        return Err("no claim could be measured, so none can be said to be below the limit".into());
    }
    rows.retain(|row| args.above.is_none_or(|limit| row.is_above(limit)));
    let place = scope.map_or(String::new(), |it| format!(" in namespace {:?}", it.as_str()));
    terminal::answer(args.output, &Report { claims: &rows }, |page| {
        match args.above {
            _ if !rows.is_empty() => write_usage(page, &rows, args.all_namespaces, io::stdout().is_terminal()),
            Some(limit) if all > 0 => page.prose(&format!("No claim{place} is known to be above {limit}%.")),
            _ => page.prose(&format!(
                "There are no claims{}{place}.",
                if args.selector.is_some() { " with those labels" } else { "" }
            )),
        }
        if args.above.is_some() && unknown > 0 {
            page.prose(&format!(
                "There are no figures for {unknown} of the {all} claims; without --above, the table says why."
            ));
        }
    })?;
    Ok(Found::fault_if(args.above.is_some() && !rows.is_empty()))
}

/// Only claims and pods are needed. The rest says what the figures are of, and which nodes are not worth asking.
async fn read(api: &Api, namespace: Option<&str>, mut see: impl FnMut(&Object, &str)) -> Result<Cluster, Failure> {
    let (mut cluster, mut progress) = (Cluster::default(), Progress::start());
    for kind in [Kind::Claim, Kind::Pod, Kind::Volume, Kind::Class, Kind::Node, Kind::Namespace] {
        let is_needed = matches!(kind, Kind::Claim | Kind::Pod);
        let listed = api.list(kind, namespace.filter(|_| is_needed), |page| {
            for (object, raw) in page.iter().filter_map(|raw| Some((live::parse(kind, raw)?, raw))) {
                see(&object, raw.get());
                cluster.apply(object);
            }
            progress.add(page.len(), kind.plural());
        });
        match listed.await {
            Err(ReadError::Forbidden { .. }) if !is_needed => {}
            outcome => outcome?,
        }
    }
    Ok(cluster)
}

/// Why a claim has no figures.
fn lack(cluster: &Cluster, claim: &Claim, unmeasured: &Unmeasured, is_left_out: bool) -> String {
    let users = Vec::from_iter(cluster.usage.of_claim(&claim.key).iter().filter(|it| it.phase == PodPhase::Running));
    let asked = cluster.nodes_to_measure(&claim.key);
    let node = asked.iter().copied().find(|it| unmeasured.silent_nodes.contains(*it));
    match users.iter().find_map(|it| it.node.as_ref()) {
        _ if claim.phase != ClaimPhase::Bound => "not bound, so not mounted".into(),
        None => "not mounted".into(),
        _ if claim.volume_mode == VolumeMode::Block => "no figures: it is a raw block device".into(),
        _ if is_left_out => "no figures in the snapshot".into(),
        _ if unmeasured.is_forbidden => "no figures: you may not ask the kubelet".into(),
        Some(first) if asked.is_empty() || node.is_some() => {
            format!("no figures: node {} does not answer", node.unwrap_or(first))
        }
        _ if users.iter().all(|it| it.status.as_ref().is_some_and(|it| it.failure.is_some())) => {
            "no figures: its pod's container is not running".into()
        }
        _ => "no figures: its driver reports none".into(),
    }
}
