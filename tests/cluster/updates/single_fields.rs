//! Seeded changes of one field. `VOLFIT_UPDATE_ROWS=100000` plays all of them, and `VOLFIT_UPDATE_ONLY=a,b`
//! only those whose description has one of these words.

use std::collections::BTreeSet;

use ::volfit::model::{Kind, Object, Workload};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use crate::support::*;

const ROWS: usize = 200;

/// Other valid values. Any other text gets a letter more.
const SWAPS: [(&str, &[&str]); 14] = [
    ("2Gi", &["1Gi", "3Gi", "2048Mi"]),
    ("4Gi", &["5Gi"]),
    ("ClusterFirst", &["Default"]),
    ("Filesystem", &["Block"]),
    ("IfNotPresent", &["Always"]),
    ("Immediate", &["WaitForFirstConsumer"]),
    ("Never", &["OnFailure"]),
    ("NonIndexed", &["Indexed"]),
    ("Parallel", &["OrderedReady"]),
    ("ReadWriteOnce", &["ReadWriteMany"]),
    ("Retain", &["Delete"]),
    ("TCP", &["UDP"]),
    ("File", &["None"]),
    ("failure-domain.beta.kubernetes.io/zone", &[ZONE, "rack"]),
];

/// Each way to change one thing in `value`, with what it did.
fn variants(value: &Value) -> Vec<(String, Value)> {
    let set = |values: Vec<Value>| values.into_iter().map(|it| (format!("={it}"), it)).collect();
    let mut all: Vec<(String, Value)> = Vec::new();
    match value {
        Value::Bool(flag) => return set(vec![json!(!flag)]),
        Value::Number(number) => return set(vec![json!(number.as_u64().unwrap_or(0) + 1), json!(0)]),
        Value::String(text) => {
            let swaps = SWAPS
                .iter()
                .find(|(from, _)| from == text)
                .map(|(_, to)| Vec::from_iter(to.iter().map(|it| json!(it))));
            return set([swaps.unwrap_or(vec![json!(format!("{text}x"))]), vec![json!("")]].concat());
        }
        Value::Array(items) => {
            all.push((" reversed".into(), items.iter().rev().cloned().collect()));
            for (at, item) in items.iter().enumerate() {
                let with = |middle: &[Value]| Value::from([&items[..at], middle, &items[at + 1..]].concat());
                all.push((format!("[{at}] dropped"), with(&[])));
                all.extend(variants(item).into_iter().map(|(what, it)| (format!("[{at}]{what}"), with(&[it]))));
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                let mut without = fields.clone();
                without.remove(name);
                all.push((format!(".{name} dropped"), without.clone().into()));
                without.insert(name.clone(), Value::Null);
                all.push((format!(".{name} nulled"), without.into()));
                for (what, variant) in variants(field) {
                    let mut changed = value.clone();
                    changed[name] = variant;
                    all.push((format!(".{name}{what}"), changed));
                }
            }
        }
        Value::Null => {}
    }
    all
}

struct Row {
    what: String,
    stored: Value,
    manifest: Value,
    status: Value,
    is_server_side: bool,
}

fn all_rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for object in parse_yaml(include_str!("objects.yaml")) {
        let (status, base) = (object["status"].clone(), object.with(json!({"status": null})));
        let keeps_identity =
            |it: &Value| ["/apiVersion", "/kind", "/metadata/name"].iter().all(|at| it.pointer(at) == base.pointer(at));
        // Only workloads that use a claim are volfit's business.
        let keeps_claim = |it: &Value| it.to_string().contains("claimName") == base.to_string().contains("claimName");
        for (what, variant) in variants(&base).into_iter().filter(|(_, it)| keeps_identity(it) && keeps_claim(it)) {
            for (way, stored, manifest) in [("", &base, &variant), ("undoing ", &variant, &base)] {
                for is_server_side in [true, false] {
                    let name = json!({"metadata": {"name": format!("{}-{}", base.name(), rows.len())}});
                    let [stored, manifest] = [stored, manifest].map(|it| it.clone().with(name.clone()));
                    let what = format!(
                        "{way}{}{what}, {} side",
                        stored.name(),
                        if is_server_side { "server" } else { "client" }
                    );
                    rows.push(Row { what, stored, manifest, status: status.clone(), is_server_side });
                }
            }
        }
    }
    rows
}

/// The names of the objects that `kubectl apply` gets through.
fn applied_by_kubectl<'a>(
    cluster: &Cluster,
    objects: impl Iterator<Item = &'a Value>,
    dry_run: &str,
) -> BTreeSet<String> {
    let mut passed = BTreeSet::new();
    for batch in Vec::from_iter(objects.cloned()).chunks(100) {
        let file = cluster.write("applied.json", &list_of(batch).to_string());
        let output =
            cluster.kubectl(&["apply", "--validate=false", "-o", "name", dry_run, "-f", file.to_str().unwrap()]);
        passed.extend(output.stdout.lines().filter_map(|line| Some(line.split_once('/')?.1.to_owned())));
    }
    passed
}

/// An older API server stores a StatefulSet whatever its templates say, so each is tried as what it would make.
fn is_valid(api: &Api, manifest: &Value) -> bool {
    let accepts = |it: &Value| api.dry_run(it).is_success();
    let made = |kind, template: &Value| object("v1", kind, "tried").with_spec(template["spec"].clone());
    let mut claims = manifest["spec"]["volumeClaimTemplates"].as_array().into_iter().flatten();
    accepts(manifest)
        && claims.all(|template| accepts(&made("PersistentVolumeClaim", template)))
        && (manifest.kind() != "StatefulSet" || accepts(&made("Pod", &manifest["spec"]["template"])))
}

fn template_of(workload: &Value) -> Option<Workload> {
    let kind = Kind::of(workload["apiVersion"].as_str()?, workload.kind())?;
    match Object::parse(kind, &workload.to_string()).unwrap() {
        Object::Workload(workload) => Some(workload),
        _ => None,
    }
}

#[test]
fn check_refuses_exactly_the_changes_that_the_api_server_refuses() {
    let cluster = Cluster::start();
    let default = dynamic_class("fast").annotated("storageclass.kubernetes.io/is-default-class", "true");
    let node = node_at("n1", cluster.minor_version());
    cluster.load(&[node, default.with(json!({"allowVolumeExpansion": true})), dynamic_class("slow")]);
    let mut rows = all_rows();
    rows.retain(|row| {
        std::env::var("VOLFIT_UPDATE_ONLY").map_or(true, |words| words.split(',').any(|it| row.what.contains(it)))
    });
    rows.shuffle(&mut StdRng::seed_from_u64(1));
    rows.truncate(std::env::var("VOLFIT_UPDATE_ROWS").map_or(ROWS, |it| it.parse().unwrap()));
    // The API server drops the connection for such a Job, where it should refuse it.
    let lacks_completions =
        |job: &Value| job["spec"]["successPolicy"].is_object() && job["spec"]["completions"].is_null();
    rows.retain(|row| !lacks_completions(&row.stored) && !lacks_completions(&row.manifest));
    // Whether this passes depends on the tool, which a snapshot does not show.
    rows.retain(|row| row.is_server_side || !row.what.ends_with("template.metadata.labels nulled, client side"));
    // An object that is invalid in itself says nothing about updates.
    rows.retain(|row| [&row.stored, &row.manifest].iter().all(|it| is_valid(&cluster, it)));

    let client_side = || rows.iter().filter(|row| !row.is_server_side);
    let stored = applied_by_kubectl(&cluster, client_side().map(|row| &row.stored), "--dry-run=none");
    assert_eq!(stored.len(), client_side().count());
    for Row { stored, status, is_server_side, what, .. } in &rows {
        if *is_server_side {
            let digests =
                [stored, &cluster.apply(stored).ok()].map(|it| template_of(it).and_then(|it| it.template_digest));
            assert_eq!(digests[0], digests[1], "a manifest starts a rollout of its own stored form: {what}");
        }
        if status.is_object() {
            cluster.set_status(stored.kind(), stored.name(), status);
        }
    }
    let mut passed = applied_by_kubectl(&cluster, client_side().map(|row| &row.manifest), "--dry-run=server");
    for Row { manifest, .. } in rows.iter().filter(|row| row.is_server_side) {
        let path = format!("{}?fieldManager=test&force=true&dryRun=All", object_path(manifest.kind(), manifest.name()));
        let reply = cluster.http.send("PATCH", &path, "application/apply-patch+yaml", manifest.to_string()).unwrap();
        passed.extend(reply.is_success().then(|| manifest.name().to_owned()));
    }
    let refused = rows.len() - passed.len();
    println!("{} changes, of which the API server refuses {refused}", rows.len());
    assert!(refused > 40 && passed.len() > 20);

    let release = list_of(&Vec::from_iter(rows.iter().map(|row| row.manifest.clone())));
    let release = cluster.write("release.json", &release.to_string());
    let snapshot = cluster.write("snapshot.json", &cluster.volfit(&["snapshot", "-o", "json"]).success().stdout);
    let mut disagreements = Vec::new();
    for source in [&[][..], &["--snapshot", snapshot.to_str().unwrap()]] {
        let answer =
            cluster.volfit(&[&["check", "-o", "json", "-f", release.to_str().unwrap()], source].concat()).json();
        for Row { manifest, what, .. } in &rows {
            let results = answer["results"].as_array().unwrap().iter().filter(|it| it["name"] == manifest.name());
            let mut findings = results.flat_map(|it| it["findings"].as_array().unwrap());
            let refusal =
                findings.find(|it| it["reason"] == "ImmutableChange" || it["reason"] == "ExpansionNotAllowed");
            let wanted = (!passed.contains(manifest.name())).then_some("unsatisfiable");
            if refusal.and_then(|it| it["verdict"].as_str()) != wanted {
                let said = refusal.map_or("nothing".into(), |it| it["message"].to_string());
                disagreements.push(format!("{what} {:?}: volfit says {said}", source.first()));
            }
        }
    }
    disagreements.sort();
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
}
