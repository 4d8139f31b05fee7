//! `volfit snapshot`.

use std::{
    collections::BTreeSet,
    io::{self, BufWriter, Write},
};

use serde_json::Value;

use super::{
    args::{Snapshot, SnapshotFormat},
    exit::Failure,
    inquire::inquire,
    load::{Extra, absence_note, read_live},
    measure::measure,
    terminal::{self, unless_closed},
};
use crate::{
    checks::errors::{masked, scrubbed},
    cluster::{Cluster, Reach},
    diagnose::{checkup, explain_stuck},
    engine::{Context, Settings},
    model::{ContainerLog, Kind, Name, Object, SnapshotRecord, Time},
    source::{files, live::Api},
};

pub async fn run(args: Snapshot) -> Result<(), Failure> {
    // Nothing is written until everything is read: half a snapshot would pass for a cluster that lacks the rest.
    let is_yaml = matches!(args.output, SnapshotFormat::Yaml);
    let mut objects = Vec::from_iter(is_yaml.then(|| serde_saphyr::to_string(&SnapshotRecord::opening())).transpose()?);
    let mut failure: Option<Failure> = None;
    // Returns the newest timestamp that it has kept.
    let mut store = |kind, json: &str| {
        let rendered = render(kind, json, &args).map_err(|error| failure = Some(error));
        rendered.map_or(Time::UNKNOWN, |(text, newest)| {
            objects.push(text);
            newest
        })
    };
    let record = if let Some(path) = &args.cluster.snapshot {
        let mut newest_kept = Time::UNKNOWN;
        let stored = files::read_snapshot(path, &[], &mut |object, json| {
            if let Object::ContainerLog(log) = object {
                args.with_logs.then(|| store(Kind::ContainerLog, &scrubbed_log(log)));
            } else if let Object::VolumeUsage(usage) = object {
                args.with_usage.then(|| store(Kind::VolumeUsage, &usage.to_json().to_string()));
            } else if is_kept(object) {
                newest_kept = newest_kept.max(store(object.id().0, json));
            }
        })?;
        // A copy that lacks workloads still shows it, as its record does not call them empty.
        stored.gaps.refuse(|gap| !gap.kind.is_workload() && gap.is_plain_in(&stored.cluster))?;
        let taken = stored.cluster.taken;
        let made = || SnapshotRecord { empty: Some(BTreeSet::new()), ..SnapshotRecord::default() };
        stored.record.or((is_yaml || newest_kept < taken).then(made)).map(|record| SnapshotRecord { taken, ..record })
    } else {
        let api = Api::connect(&args.cluster.target()).await?;
        let extra = Extra {
            required: &Kind::WORKLOADS,
            helpful: &[Kind::ReplicaSet, Kind::DisruptionBudget],
            evidence: true,
            ..Extra::default()
        };
        let mut empty: BTreeSet<Kind> = Kind::watched().filter(|it| !it.is_optional()).chain(Kind::WORKLOADS).collect();
        let mut cluster = Cluster::default();
        let read = read_live(&api, extra, |object, raw| {
            if is_kept(&object) {
                empty.remove(&object.id().0);
                store(object.id().0, raw.get());
            }
            if args.with_logs || args.with_usage || matches!(&object, Object::Pod(pod) if pod.driver.is_some()) {
                cluster.apply(object);
            }
        });
        let mut unreadable = read.await?;
        if args.with_usage {
            measure(&api, &mut cluster, |_| true).await;
            cluster.volume_usage.iter().for_each(|it| _ = store(Kind::VolumeUsage, &it.to_json().to_string()));
        }
        if args.with_logs {
            cluster.is_measured = true;
            (cluster.taken, cluster.unreadable) = (Time::now(), unreadable.clone());
            let look = |cx: Context| (explain_stuck(cx, None), checkup(cx, Vec::new()));
            inquire(Some(&api), &mut cluster, &Settings::default(), None, look).await;
            cluster.logs.iter().for_each(|log| _ = store(Kind::ContainerLog, &scrubbed_log(log)));
        }
        // They come last, as a Lease is judged by how long before the snapshot it was renewed.
        for namespace in lease_namespaces(&cluster) {
            if let Err(error) =
                api.select(Kind::Lease, Some(&namespace), &[], |raw| _ = store(Kind::Lease, raw.get())).await
            {
                unreadable.insert(Kind::Lease);
                terminal::note_once(&absence_note(&error));
            }
        }
        let context = args.cluster.target().context_name();
        Some(SnapshotRecord { taken: Time::now(), context, unreadable, empty: Some(empty), is_whole: false })
    };
    if let Some(record) = record {
        store(Kind::SnapshotRecord, &SnapshotRecord { is_whole: is_yaml, ..record }.to_json().to_string());
    }
    failure.map_or(Ok(()), Err)?;
    let (start, between, end) = match args.output {
        SnapshotFormat::Yaml => ("", "---\n", ""),
        SnapshotFormat::Json => ("{\"apiVersion\":\"v1\",\"kind\":\"List\",\"items\":[\n", ",\n", "\n]}\n"),
    };
    let parts = objects.iter().enumerate().flat_map(|(at, object)| [if at == 0 { "" } else { between }, object]);
    let mut stdout = BufWriter::new(io::stdout().lock());
    let written = [start].into_iter().chain(parts).chain([end]).try_for_each(|part| stdout.write_all(part.as_bytes()));
    Ok(unless_closed(written.and_then(|()| stdout.flush()))?)
}

/// volfit's own Events say nothing that a snapshot's reader cannot work out. The record is written afresh, at the end.
fn is_kept(object: &Object) -> bool {
    object.is_of_use()
        && !matches!(object, Object::Custom(_) | Object::VolumeUsage(_) | Object::SnapshotRecord(_))
        && !matches!(object, Object::Event(event) if event.is_own)
}

fn lease_namespaces(cluster: &Cluster) -> BTreeSet<Name> {
    let pods =
        cluster.driver_pods(Reach::Everywhere).filter_map(|(key, pods)| Some((key, pods.first()?.driver.as_ref()?)));
    let of_pod = pods.flat_map(|(key, driver)| {
        driver.layout.containers.iter().filter_map(|it| it.leads_in(&key.namespace).cloned())
    });
    of_pod.collect()
}

fn scrubbed_log(log: &ContainerLog) -> String {
    let lines = log.lines.iter().map(|line| scrubbed(line)).collect();
    ContainerLog { source: log.source.clone(), lines }.to_json().to_string()
}

/// Events and statuses quote drivers, which echo the mount options and addresses that a snapshot leaves out.
fn mask_messages(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(mask_messages),
        Value::Object(fields) => fields.iter_mut().for_each(|(field, value)| match value {
            Value::String(text) if field == "message" || field == "note" => *text = masked(text),
            _ => mask_messages(value),
        }),
        _ => {}
    }
}

fn render(kind: Kind, json: &str, args: &Snapshot) -> Result<(String, Time), Failure> {
    let mut object = files::prune_masking(kind, serde_json::from_str(json)?, args.with_logs.then_some(scrubbed));
    mask_messages(&mut object);
    let json = object.to_string();
    let newest = files::newest_timestamp(&json);
    Ok(match args.output {
        SnapshotFormat::Yaml => (serde_saphyr::to_string(&object)?, newest),
        SnapshotFormat::Json => (json, newest),
    })
}
