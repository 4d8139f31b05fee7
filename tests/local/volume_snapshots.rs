//! Volume snapshots that are not ready or do not go, and what waits on them.

use serde_json::Value;

use crate::build::*;

const API: &str = "snapshot.storage.k8s.io/v1";
const FAILING: &str = "SnapshotFailing";
const GUARD: &str = "snapshot.storage.kubernetes.io/volumesnapshot-bound-protection";
const DEFAULT: &str = "annotations: {snapshot.storage.kubernetes.io/is-default-class: 'true'}";
const NO_SECRET: &str = "rpc error: code = Internal desc = provided secret is empty";

/// Claim `data` is bound to a disk of the driver.
fn with(more: &[Value]) -> Vec<Value> {
    let immediate = class("now", DRIVER).with("volumeBindingMode: Immediate");
    let base = [node("a", ""), driver(), driver_on("a", 9), class("fast", DRIVER), immediate];
    all([&base, &bound("data", disk("vol").spec("csi: {volumeHandle: disk-1}")), more])
}

fn aged(object: Value, seconds: i64) -> Value {
    object.meta(&format!("creationTimestamp: {}", ago(seconds)))
}

fn snapshot(seconds: i64) -> Value {
    aged(object(API, "VolumeSnapshot", "snap"), seconds)
        .meta("uid: one")
        .spec("source: {persistentVolumeClaimName: data}")
}

fn begun(seconds: i64) -> Value {
    snapshot(seconds)
        .spec("volumeSnapshotClassName: own")
        .with("status: {boundVolumeSnapshotContentName: c, readyToUse: false}")
}

fn ready() -> Value {
    begun(9000).with("status: {readyToUse: true}")
}

fn failing(object: Value, error: &str) -> Value {
    object.with(&format!("status: {{readyToUse: false, error: {{message: '{error}'}}}}"))
}

fn bare_content(seconds: i64) -> Value {
    let spec =
        format!("driver: {DRIVER}, deletionPolicy: Delete, volumeSnapshotRef: {{namespace: default, name: snap}}");
    aged(object(API, "VolumeSnapshotContent", "c"), seconds).spec(&spec)
}

fn content(seconds: i64) -> Value {
    bare_content(seconds)
        .spec("volumeSnapshotClassName: own, source: {volumeHandle: disk-1}, volumeSnapshotRef: {uid: one}")
}

fn taken(seconds: i64, is_ready: bool) -> Value {
    content(seconds).with(&format!("status: {{snapshotHandle: s-1, readyToUse: {is_ready}}}"))
}

fn snapshot_class(name: &str, driver: &str) -> Value {
    object(API, "VolumeSnapshotClass", name).with(&format!("driver: {driver}"))
}

fn restore(class: &str) -> Value {
    let source = "dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: snap}";
    aged(claim("copy", class, "1Gi"), 900).spec(source).with("status: {phase: Pending}")
}

fn not_ready_event(seconds: i64) -> Value {
    let error = "error getting handle for DataSource Type VolumeSnapshot by Name snap: snapshot snap is not Ready";
    event(&restore("now"), "ProvisioningFailed", error, seconds)
}

#[test]
fn a_snapshot_within_its_normal_time_is_quiet() {
    let calling = "annotations: {snapshot.storage.kubernetes.io/volumesnapshot-being-created: 'yes'}";
    explain(&with(&[]), snapshot(30)).fits();
    explain(&with(&[content(30)]), begun(30)).fits();
    explain(&with(&[content(300).meta(calling)]), begun(300)).fits();
    explain(&with(&[taken(3000, false)]), begun(3000)).fits();
    explain(&with(&[taken(30, false)]), failing(begun(30), "the object has been modified; please apply")).fits();
    explain(&with(&[taken(9000, true)]), ready().with("status: {error: {message: class not found}}")).fits();
    explain(&with(&[taken(9000, true)]), deleted(ready(), GUARD, 30)).fits();

    explain(&with(&[content(300)]), begun(300)).blocked(FAILING).says("no csi-snapshotter of");
    explain(&with(&[content(900).meta(calling)]), begun(900)).blocked(FAILING).says("has not answered");
    explain(&with(&[taken(90_000, false)]), begun(90_000)).blocked(FAILING).says("has taken it");
}

#[test]
fn a_controller_is_missing_only_where_it_would_be_seen() {
    explain(&with(&[]), snapshot(900)).blocked(FAILING).says("install the snapshot-controller");
    let managed = with(&[node("b", "cloud.google.com/gke-nodepool: pool")]);
    explain(&managed, snapshot(900)).blocked(FAILING).says("out of sight").never_says("install");
}

#[test]
fn a_class_is_chosen_among_those_of_the_volumes_driver() {
    let unclassed = || failing(snapshot(5), "Failed to set default snapshot class");
    let (own, other) = (snapshot_class("own", DRIVER), snapshot_class("other", "other.csi").meta(DEFAULT));
    explain(&with(&[own.clone(), other.clone()]), unclassed())
        .blocked(FAILING)
        .says("\"other\" is the default only for other.csi")
        .says(r#"{"spec":{"volumeSnapshotClassName":"own"}}"#);
    let two = [own.clone().meta(DEFAULT), snapshot_class("second", DRIVER).meta(DEFAULT)];
    explain(&with(&two), unclassed()).blocked(FAILING).says("\"own\" and \"second\"").never_says("kubectl");
    explain(&with(std::slice::from_ref(&own)), unclassed().spec("volumeSnapshotClassName: onw"))
        .says("\"onw\" does not exist")
        .says("to \"own\"");
    let foreign = content(900).spec("driver: other.csi, volumeSnapshotClassName: other");
    explain(&with(&[own, other, foreign]), begun(900).spec("volumeSnapshotClassName: other"))
        .blocked(FAILING)
        .says("is for the driver other.csi")
        .says("set to \"own\"");
}

#[test]
fn a_source_must_be_a_bound_csi_volume() {
    let of =
        |name: &str| failing(snapshot(900), "failed").spec(&format!("source: {{persistentVolumeClaimName: {name}}}"));
    explain(&with(&[]), of("dtaa")).blocked(FAILING).says("does not exist in this namespace");
    explain(&with(&[claim("idle", "fast", "1Gi")]), of("idle")).blocked(FAILING).says("start a pod");
    explain(&with(&[claim("lost", "none", "1Gi")]), of("lost"))
        .blocked(FAILING)
        .says("not bound")
        .says("class \"none\"");
    explain(&with(&bound("files", volume_on("a", "pv", "1Gi"))), of("files")).blocked(FAILING).says("not a CSI volume");
}

#[test]
fn an_imported_content_must_exist_and_point_back() {
    let imported = || {
        let snapshot = aged(object(API, "VolumeSnapshot", "snap"), 900).meta("uid: one");
        failing(snapshot.spec("source: {volumeSnapshotContentName: c}"), "VolumeSnapshotContent is missing")
    };
    let stored = |spec: &str| bare_content(900).spec("source: {snapshotHandle: s-1}").spec(spec);
    explain(&with(&[]), imported()).blocked(FAILING).says("VolumeSnapshotContent c does not exist");
    explain(&with(&[stored("volumeSnapshotRef: {namespace: payroll}")]), imported())
        .says("another namespace")
        .never_says("payroll")
        .never_says("kubectl");
    explain(&with(&[stored("volumeSnapshotRef: {uid: old}")]), imported()).says("earlier snapshot").says("\"Retain\"");
    let class =
        snapshot_class("own", DRIVER).with("parameters: {csi.storage.k8s.io/snapshotter-list-secret-name: login}");
    explain(&with(&[class, failing(stored(""), NO_SECRET)]), imported())
        .says("names no VolumeSnapshotClass")
        .says("patch volumesnapshotcontent/c");
}

#[test]
fn a_held_deletion_names_what_holds_it_and_keeps_the_data_first() {
    let leaving = || deleted(ready(), GUARD, 900);
    let text = explain(&with(&[taken(9000, true), restore("fast")]), leaving()).blocked(FAILING).text();
    assert!(text.find("\"Retain\"").unwrap() < text.find("kubectl delete pvc/copy").unwrap(), "{text}");
    explain(&with(&[taken(9000, true), restore("fast"), pod("app", &["copy"])]), leaving())
        .says("claim \"copy\" is Pending")
        .never_says("kubectl delete");
    explain(
        &with(&[taken(9000, true), restore("now"), event(&restore("now"), "Provisioning", "begun", 800)]),
        leaving(),
    )
    .says("still being restored")
    .never_says("kubectl");
    explain(&with(&[taken(9000, true), leaving()]), restore("now")).blocked(FAILING).never_says("does not exist");

    let doomed = deleted(taken(9000, true), GUARD, 30);
    let refusal = event(&doomed, "SnapshotDeleteError", "Failed to delete snapshot", 5);
    explain(&with(&[doomed.clone(), refusal.clone()]), leaving())
        .blocked(FAILING)
        .says("fails to delete")
        .never_says("finalizer");
    let echo = event(&doomed, "SnapshotDeleteError", "Failed to delete snapshot: password=hunter2", 5);
    let told = format!("{:?}", explain(&with(&[echo]), doomed.clone()));
    assert!(told.contains("password=***") && !told.contains("hunter2"), "{told}");
    explain(&with(&[refusal]), doomed).blocked(FAILING).says("fails to delete");
    explain(&with(&[]), deleted(ready(), "example.com/backup", 900)).says("example.com/backup").never_says("kubectl");
}

#[test]
fn a_restore_is_explained_by_its_snapshot() {
    for class in ["now", "fast"] {
        let app = pod("app", &["copy"]);
        let broken = [failing(begun(900), NO_SECRET), failing(content(900), NO_SECRET), not_ready_event(5)];
        let slow = [begun(900), taken(900, false), not_ready_event(5)];
        for (subject, other) in [(restore(class), app.clone()), (app, restore(class))] {
            let beside =
                |objects: &[Value]| explain(&with(&all([objects, std::slice::from_ref(&other)])), subject.clone());
            beside(&broken)
                .blocked(FAILING)
                .says("VolumeSnapshotClass \"own\" names no Secret")
                .says("recreate the claim for the new one")
                .never_says("wait");
            beside(&slow).fits();
        }
        check(&with(&broken), &[restore(class)]).blocked("DataSourceNotFound").says("has failed").never_says("wait");
    }
    explain(&with(&[ready(), taken(9000, true), not_ready_event(60)]), restore("now")).fits();
    explain(&with(&[ready(), taken(9000, true), not_ready_event(800)]), restore("now")).blocked("ProvisioningFailing");
}

#[test]
fn a_clone_is_explained_by_its_source() {
    let clone = |name: &str, of: &str| {
        aged(claim(name, "now", "1Gi"), 900).spec(&format!("dataSource: {{kind: PersistentVolumeClaim, name: {of}}}"))
    };
    explain(&with(&[claim("idle", "fast", "1Gi")]), clone("copy", "idle"))
        .blocked("DataSourceNotFound")
        .says("start a pod that uses claim \"idle\"");
    let source = aged(claim("first", "now", "1Gi"), 20);
    explain(&with(std::slice::from_ref(&source)), clone("copy", "first")).fits();
    let error = event(&source, "ProvisioningFailed", "no disks left", 5);
    explain(&with(&[source, error]), clone("copy", "first")).blocked("ProvisioningFailing").says("no disks left");
    explain(&with(&[clone("b", "a")]), clone("a", "b")).blocked("DataSourceNotFound");
}

#[test]
fn a_deleted_claim_names_the_snapshot_that_keeps_it() {
    let [volume, claim] = bound("data", disk("vol"));
    let claim = deleted(claim, "snapshot.storage.kubernetes.io/pvc-as-source-protection", 900);
    explain(&[volume, failing(begun(900), NO_SECRET), failing(content(900), NO_SECRET)], claim)
        .blocked("DeletionBlocked")
        .says("snapshot \"snap\" is not ready")
        .never_says("kubectl");
}

const CLONING: &str = "provisioner.storage.kubernetes.io/cloning-protection";

fn pending_clone() -> Value {
    claim("copy", "now", "1Gi").spec("dataSource: {kind: PersistentVolumeClaim, name: data}")
}

fn deleted_source(finalizers: &str, more: &[Value]) -> Answer {
    let [volume, claim] = bound("data", disk("vol"));
    explain(&all([&[volume], more]), deleted(claim, finalizers, 90_000)).blocked("DeletionBlocked")
}

#[test]
fn a_clone_is_blamed_only_for_the_finalizer_that_guards_it() {
    let blamed = format!("claim \"copy\" is still being cloned from it, so it has the finalizer {CLONING}");
    deleted_source(&format!("example.com/backup, {CLONING}"), &[pending_clone()]).says(&blamed);
    deleted_source("kubernetes.io/pvc-protection", &[pending_clone()])
        .says("kube-controller-manager")
        .never_says("clone");
    deleted_source("example.com/backup", &[pending_clone()])
        .says("example.com/backup, which its controller has not removed")
        .says("\"copy\"")
        .never_says("so it has")
        .never_says("kubectl");
}

#[test]
fn a_clone_keeps_its_source_for_as_long_as_it_is_pending() {
    deleted_source(CLONING, &[deleted(pending_clone(), "example.com/backup", 900)]).says("\"copy\"");
    for phase in ["Bound", "Lost"] {
        deleted_source(CLONING, &[pending_clone().with(&format!("status: {{phase: {phase}}}"))]).never_says("\"copy\"");
    }
    let restore = claim("copy", "now", "1Gi")
        .spec("dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: data}");
    deleted_source(CLONING, &[restore]).never_says("\"copy\"");
}

#[test]
fn no_snapshot_is_called_unfinished_where_none_is_seen_to_be() {
    let guard = "snapshot.storage.kubernetes.io/pvc-as-source-protection";
    for finalizers in [guard.to_owned(), format!("example.com/backup, {guard}")] {
        deleted_source(&finalizers, &[ready(), pending_clone()])
            .says(&format!("it has the finalizer {guard}, which"))
            .says("check that snapshot-controller runs")
            .never_says("kubectl");
    }
}

#[test]
fn a_tenant_gets_the_cause_and_not_the_drivers_text() {
    let error = "rpc error: code = PermissionDenied desc = account 4711";
    explain_under("detail: tenant", &with(&[failing(content(900), error)]), begun(900))
        .blocked(FAILING)
        .never_says("4711");
    explain(&with(&[failing(content(900), error)]), begun(900)).says("4711");
}

#[test]
fn nothing_is_concluded_from_what_an_old_file_left_out() {
    let old =
        object(API, "VolumeSnapshot", "snap").with("status: {boundVolumeSnapshotContentName: c, readyToUse: false}");
    explain(&with(&[aged(old, 9000)]), restore("now")).blocked("DataSourceNotFound");
}
