//! What `check` says of updates: the words, the advice, other tools' annotations, and snapshots.
//!
//! `tests/cluster/updates` compares which changes it refuses with a real API server.

use serde_json::{Value, json};
use volfit::{
    model::{Kind, Object},
    source::files,
};

use crate::{
    binary::volfit,
    build::*,
    changes::{dynamic, edited, replica, set, upgraded},
};

const ORPHAN: &str = "kubectl delete statefulset/app --namespace=default --cascade=orphan";
const CHECK: &str = "check -f release/app.json --snapshot cluster.json";

/// Two running replicas, in a class that can expand.
fn running_set(set: Value) -> Vec<Value> {
    let class = class("fast", DRIVER).with("allowVolumeExpansion: true");
    dynamic(&all([&replica(&set, 0, "a"), &replica(&set, 1, "b"), &[set, class]]))
}

fn job(env: &str) -> Value {
    let mut pod = pod("app", &["data"]);
    pod["spec"]["containers"][0]["env"] = json!([{"name": "PASSWORD", "value": env}]);
    pod["spec"]["containers"][0]["volumeMounts"] =
        json!([{"name": pod["spec"]["volumes"][0]["name"], "mountPath": "/data"}]);
    workload("Job", &pod)
}

#[test]
fn the_message_has_the_field_and_both_values_but_no_credential() {
    let stored = running_set(set(2, "1Gi"));
    check(&stored, &[set(2, "1Gi").spec("podManagementPolicy: Parallel, serviceName: other")])
        .denied("ImmutableChange")
        .says(r#"changes podManagementPolicy from "OrderedReady" to "Parallel""#)
        .says(r#"changes serviceName from "app" to "other""#);
    check(&stored, &[set(2, "2Gi")]).says(r#"[data].spec.resources.requests.storage from "1Gi" to "2Gi""#);
    let class = |parameters: &str| class("fast", DRIVER).with(&format!("parameters: {{{parameters}}}"));
    check(&[class("type: gp2, restuserkey: hush")], &[class("type: gp3, restuserkey: hush2")])
        .says(r#"parameters.type from "gp2" to "gp3""#)
        .says("parameters.restuserkey")
        .never_says("hush");
    check(&dynamic(&[job("hush")]), &[job("hush2")]).denied("ImmutableChange").says("env[PASSWORD]").never_says("hush");
    let claimless = workload("Job", &pod("app", &[]));
    check(&dynamic(std::slice::from_ref(&claimless)), &[upgraded(claimless)]).fits();
}

#[test]
fn a_field_that_an_older_api_server_drops_is_no_change() {
    let plain = || claim("data", "fast", "1Gi");
    let of_class = |name: &str| plain().spec(&format!("volumeAttributesClassName: {name}"));
    let beside = |version: &str, stored: Value| {
        dynamic(&[node("c", "").with(&format!("status: {{nodeInfo: {{kubeletVersion: {version}}}}}")), stored])
    };
    check(&beside("v1.33.4", plain()), &[of_class("gold")]).never_says("immutable");
    check(&beside("v1.34.0", plain()), &[of_class("gold")]).denied("ImmutableChange");
    check(&beside("v1.33.4", of_class("silver")), &[of_class("gold")]).denied("ImmutableChange");
    let in_template = stateful_set(2, &[of_class("gold")]);
    check(&beside("v1.33.4", stateful_set(2, &[plain()])), &[in_template]).denied("ImmutableChange");
}

#[test]
fn an_orphaning_delete_is_offered_only_where_it_is_a_cure() {
    let stored = running_set(set(2, "1Gi"));
    let data = || claim("data", "fast", "1Gi");
    let update = |set: Value| check(&stored, &[set]).denied("ImmutableChange");
    update(stateful_set(2, &[data().meta("labels: {chart: v2}")])).says(ORPHAN).never_says("kubectl patch");
    update(set(2, "2Gi").spec("serviceName: other")).says("pvc/data-app-1").says(ORPHAN).says("delete the pods one at");
    update(stateful_set(2, &[data(), claim("logs", "fast", "1Gi")])).says(ORPHAN).says("delete the pods one at");
    update(set(1, "2Gi")).says(ORPHAN);
    for (set, words) in [
        (set(2, "2Gi").spec("selector: {matchLabels: {tier: db}}"), "neither adopt nor replace pod \"app-0\""),
        (stateful_set(2, &[claim("files", "fast", "1Gi")]), "without the data in claim \"data-app-0\""),
        (stateful_set(2, &[]), "without the data"),
        (stateful_set(2, &[claim("data", "slow", "2Gi")]), "keep their storageClassName"),
        (stateful_set(2, &[data().spec("volumeMode: Block")]), "keep their volumeMode"),
        (set(2, "500Mi"), "keep their size"),
        (set(2, "2Gi").spec("replicas: null"), "put replicas: 2"),
        (set(1, "2Gi").spec("persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}"), "deletes its claims"),
    ] {
        update(set).says(words).never_says("kubectl");
    }

    let owning = |size| set(2, size).spec("persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}");
    let text = check(&running_set(owning("1Gi")), &[owning("2Gi")]).text();
    assert!(text.lines().nth(1).unwrap().contains(r#""whenDeleted":"Retain""#) && text.contains(ORPHAN), "{text}");
    let owned = set(2, "1Gi").meta("ownerReferences: [{kind: Database, name: app, controller: true}]");
    check(&running_set(owned), &[set(2, "2Gi")]).says("that owns").never_says("kubectl");
    let leaving = deleted(claim("data-app-1", "fast", "1Gi"), "kubernetes.io/pvc-protection", 5);
    check(&all([&stored, &[leaving]]), &[set(2, "2Gi")]).says("is being deleted").never_says(ORPHAN);
}

#[test]
fn what_a_tool_recreates_or_skips_is_no_update() {
    let stored = running_set(set(2, "1Gi"));
    for (metadata, operation) in [
        ("annotations: {helm.sh/hook: pre-upgrade}", "recreate"),
        ("annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: hook-failed}", "update"),
        ("annotations: {helm.sh/hook: pre-install, helm.sh/hook-delete-policy: hook-failed}", "recreate"),
        ("annotations: {argocd.argoproj.io/hook: PreSync}", "recreate"),
        ("annotations: {argocd.argoproj.io/hook: Skip}", "skip"),
        ("annotations: {argocd.argoproj.io/sync-options: 'Replace=true, Force=true'}", "recreate"),
        ("annotations: {argocd.argoproj.io/sync-options: Force=true}", "recreate"),
        ("annotations: {argocd.argoproj.io/sync-options: Replace=true}", "update"),
        ("annotations: {kustomize.toolkit.fluxcd.io/force: Enabled}", "recreate"),
        ("annotations: {kustomize.toolkit.fluxcd.io/force: disabled}", "update"),
        ("labels: {kustomize.toolkit.fluxcd.io/reconcile: disabled}", "skip"),
        ("annotations: {kustomize.toolkit.fluxcd.io/ssa: IfNotPresent}", "skip"),
        ("annotations: {kustomize.toolkit.fluxcd.io/ssa: Merge}", "update"),
    ] {
        let run = volfit(&format!("{CHECK} -o json"), &stored, &[set(2, "2Gi").meta(metadata)]);
        assert_eq!(run.each("results", "operation"), [operation], "{metadata}");
        assert_eq!(run.code, i32::from(operation == "update"), "{metadata}: {}", run.out);
    }

    let stored = dynamic(&bound("data", disk("vol").spec("storageClassName: fast")));
    let forced = |size| claim("data", "fast", size).meta("annotations: {kustomize.toolkit.fluxcd.io/force: enabled}");
    check(&stored, &[forced("2Gi")]).denied("ExpansionNotAllowed");
    assert!(volfit(CHECK, &stored, &[forced("500Mi")]).out.contains("destroyed"));
    let replaced = claim("data", "fast", "1Gi").meta("annotations: {argocd.argoproj.io/sync-options: Replace=true}");
    check(&stored, &[replaced]).denied("ImmutableChange").says("volumeName").says("Replace=true");
}

#[test]
fn new_objects_and_updates_are_named() {
    let release = [set(2, "1Gi"), claim("more", "fast", "1Gi")];
    let text = volfit(CHECK, &running_set(set(2, "1Gi")), &release).out;
    assert!(text.contains("New: PersistentVolumeClaim default/more.\nUpdates: StatefulSet default/app."), "{text}");
    assert!(volfit(CHECK, &dynamic(&[]), &release).out.contains("Updates: none."));
}

#[test]
fn a_dropped_field_fails_only_if_the_last_apply_set_it() {
    let parallel = || set(2, "1Gi").spec("podManagementPolicy: Parallel");
    let entry = |manager: &str, operation: &str| {
        let fields = "{'f:spec': {'f:podManagementPolicy': {}}}";
        format!("{{manager: {manager}, operation: {operation}, fieldsV1: {fields}}}")
    };
    let drop_from = |metadata: &str| check(&running_set(parallel().meta(metadata)), &[set(2, "1Gi")]);
    drop_from("").fits();
    drop_from("annotations: {meta.helm.sh/release-name: app}").blocked("ImmutableChange");
    drop_from(&format!("managedFields: [{}]", entry("helm", "Update"))).denied("ImmutableChange");
    drop_from(&format!("managedFields: [{}]", entry("kubectl-create", "Update"))).fits();
    drop_from(&format!("managedFields: [{}, {}]", entry("helm", "Apply"), entry("other", "Update"))).fits();
}

#[test]
fn a_snapshot_shows_a_change_without_the_value_and_keeps_the_release() {
    let annotations =
        "meta.helm.sh/release-name: shop, helm.sh/resource-policy: keep, argocd.argoproj.io/tracking-id: a";
    let whole = job("hush").meta(&format!("annotations: {{{annotations}}}"));
    let cut = files::prune(Kind::Job, whole.clone());
    assert!(!cut.to_string().contains("hush") && !cut.to_string().contains("PASSWORD"), "{cut}");
    for (key, value) in whole["metadata"]["annotations"].as_object().unwrap() {
        assert_eq!(&cut["metadata"]["annotations"][key], value);
    }
    assert_eq!(files::prune(Kind::Job, cut.clone()), cut);
    let stored = dynamic(&all([&bound("data", disk("vol")), &[cut]]));
    check(&stored, &[job("hush")]).fits();
    check(&stored, &[job("other")]).denied("ImmutableChange").says("env[PASSWORD]");
}

#[test]
fn what_an_older_snapshot_left_out_is_no_change() {
    let list: Value = serde_json::from_str(include_str!("../formats/snapshot-0.1.json")).unwrap();
    let stored = list["items"].as_array().unwrap();
    let with_all_fields = |object: &Value| {
        let mut object = object.clone();
        if let Some(container) = object.pointer_mut("/spec/template/spec/containers/0") {
            container["image"] = "app".into();
        }
        if let Some(template) = object.pointer_mut("/spec/volumeClaimTemplates/0/metadata") {
            template["labels"] = json!({"chart": "v1"});
        }
        Some(match object["kind"].as_str()? {
            "StatefulSet" => object.spec("serviceName: db, selector: {matchLabels: {app: db}}"),
            "Deployment" | "DaemonSet" => object.spec("selector: {matchLabels: {app: web}}"),
            "Job" => object.spec("completionMode: Indexed"),
            "StorageClass" => object.with("reclaimPolicy: Retain, parameters: {encrypted: 'true'}"),
            "VolumeAttributesClass" => object.with("parameters: {iops: '3000'}"),
            "PersistentVolume" if object["spec"]["csi"].is_object() => object.spec("csi: {fsType: ext4}"),
            _ => return None,
        })
    };
    let release: Vec<Value> = stored.iter().filter_map(with_all_fields).collect();
    let run = volfit(CHECK, stored, &release);
    assert!(run.out.contains("Updates: ") && !run.out.contains("ImmutableChange"), "{}{}", run.out, run.err);
    let moved = release.iter().find(|it| it["kind"] == "StorageClass").unwrap().clone().with("provisioner: other");
    assert!(volfit(CHECK, stored, &[moved]).out.contains("changes provisioner"));
}

#[test]
fn a_false_or_empty_value_starts_a_rollout_where_kubernetes_tells_it_from_none() {
    let deployment = |spec: &str| edited(workload("Deployment", &pod("app", &["data"])), |pod| pod.spec(spec));
    let changes = |old: &Value, spec: &str| match &parse(&[old.clone(), deployment(spec)])[..] {
        [Object::Workload(old), Object::Workload(new)] => new.changes_template_of(old),
        _ => panic!("these are workloads"),
    };
    let mut snapshot = files::prune(Kind::Deployment, deployment(""));
    for old in [&deployment(""), &snapshot] {
        for spec in
            ["enableServiceLinks: false", "securityContext: {runAsUser: 0}", "nodeSelector: {a: ''}", "affinity: {}"]
        {
            assert!(changes(old, spec), "{spec}");
        }
        for spec in ["", "hostNetwork: false", "securityContext: {}", "priorityClassName: ''", "tolerations: []"] {
            assert!(!changes(old, spec), "{spec}");
        }
    }
    // Release 0.1 wrote only the first half of the digest.
    let digest = &mut snapshot["metadata"]["annotations"]["volfit/template-digest"];
    *digest = digest.as_str().unwrap()[..16].into();
    assert!(!changes(&snapshot, "enableServiceLinks: false") && changes(&snapshot, "hostPID: true"));
}
