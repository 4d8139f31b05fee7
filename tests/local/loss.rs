//! Each way in which a change loses data, beside the healthy changes that look like it.

use serde_json::{Value, json};
use volfit::policy::{
    Action::{self, Admit, Deny, Warn},
    AdmissionRequest, Operation, Stored,
};

use crate::{
    binary::{on, volfit},
    build::*,
};

const ON_DATA: &str = "persistentVolumeClaim: {claimName: data}";
const HELM: &str = "labels: {app.kubernetes.io/instance: shop, app.kubernetes.io/managed-by: Helm}";
const IN_RELEASE: &str = "annotations: {meta.helm.sh/release-name: shop}";

fn doomed_disk(name: &str) -> Value {
    disk(name).spec("persistentVolumeReclaimPolicy: Delete, storageClassName: fast")
}

/// Two nodes, a class, and claim `data` with this metadata, on the volume `vol`, which is not retained.
fn shop(claim_meta: &str, more: &[Value]) -> Vec<Value> {
    let [volume, claim] = bound("data", doomed_disk("vol"));
    let base = [node("a", ""), node("b", ""), driver(), driver_on("a", 9), driver_on("b", 9), class("fast", DRIVER)];
    all([&base, &[volume, claim.meta(claim_meta)], more])
}

fn app(path: &str, source: &str) -> Value {
    mounting_at("Deployment", path, source)
}

fn mounts(list: &str, volumes: &str) -> Value {
    app("/data", ON_DATA).spec(&format!(
        "template: {{spec: {{containers: [{{name: app, volumeMounts: [{list}]}}], volumes: [{{name: v, {ON_DATA}}}, {volumes}]}}}}"
    ))
}

fn named(workload: Value, name: &str) -> Value {
    workload.meta(&format!("name: {name}"))
}

fn set(name: &str, template: &str) -> Value {
    let container = format!("containers: [{{name: db, volumeMounts: [{{name: {template}, mountPath: /data}}]}}]");
    named(stateful_set(1, &[claim(template, "fast", "1Gi")]), name)
        .spec(&format!("template: {{spec: {{{container}}}}}"))
}

#[test]
fn a_path_that_leaves_its_claim_is_risky() {
    let update = |release: &[Value]| check(&shop("", &[app("/data", ON_DATA)]), release);
    let fresh = app("/data", "persistentVolumeClaim: {claimName: fresh}");
    for (release, words) in [
        (vec![app("/data", "emptyDir: {}")], "emptyDir"),
        (vec![fresh.clone(), claim("fresh", "fast", "1Gi")], "empty claim \"fresh\""),
        (vec![mounts("{name: v, mountPath: /data, subPath: db}", "")], "folder \"db\""),
        (vec![app("/", ON_DATA)], "folder \"data\""),
        (vec![mounts("", "")], "on no volume"),
    ] {
        update(&release).risky("DataLeftBehind").says(words).says("claim \"data\" (volume vol)");
    }
    let clone = claim("fresh", "fast", "1Gi").spec("dataSource: {kind: PersistentVolumeClaim, name: data}");
    update(&[fresh, clone]).fits();
    update(&[app("/data/", ON_DATA)]).fits();
    update(&[app("/var/lib/app", ON_DATA)]).fits();
    update(&[mounts("{name: v, mountPath: /data}, {name: c, mountPath: /data/cache}", "{name: c, emptyDir: {}}")])
        .fits();
    update(&[mounts("", ""), named(app("/data", ON_DATA), "worker")]).fits();
    check(&shop("", &[app("/cache", ON_DATA)]), &[app("/cache", "emptyDir: {}")]).fits();
    check(&shop("", &[mounts("{name: v, mountPath: /srv/db, subPath: db}", "")]), &[app("/srv", ON_DATA)]).fits();
}

#[test]
fn a_renamed_workload_or_template_is_risky_and_a_second_one_is_not() {
    let labelled = |set: Value, labels: &str| set.spec(&format!("template: {{metadata: {{labels: {{{labels}}}}}}}"));
    let with_claim = |more: &[Value]| {
        let [volume, claim] = bound("data-db-0", doomed_disk("old"));
        shop("", &all([&[volume, claim.meta("labels: {app: app}")], more]))
    };
    let running = with_claim(&[set("db", "data")]);
    check(&running, &[set("db-primary", "data")]).risky("DataLeftBehind").says("data-db-0").says("data-db-primary-0");
    check(&with_claim(&[]), &[set("db", "files")]).risky("DataLeftBehind").says("files-db-0");
    check(&with_claim(&[]), &[set("db-primary", "data")]).risky("DataLeftBehind");
    check(&with_claim(&[]), &[set("db", "data")]).fits();
    check(&running, &[set("db", "data"), set("db-two", "data")]).fits();
    check(&running, &[labelled(set("queue", "data"), "app: queue")]).fits();
    check(&running, &[labelled(set("db-shard", "data"), "shard: '2'")]).fits();
    let owning = set("db", "data").meta(IN_RELEASE).spec("persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}");
    check(&with_claim(&[owning]), &[set("db-primary", "data")]).risky("DataWouldBeDeleted");
}

#[test]
fn a_claim_that_drops_out_of_its_release_is_risky_unless_helm_keeps_it() {
    let web = app("/data", ON_DATA).meta(HELM);
    let upgrade =
        |claim_meta: &str, release: &[Value]| check(&shop(claim_meta, &[web.clone().meta(IN_RELEASE)]), release);
    let alone = std::slice::from_ref(&web);
    upgrade(IN_RELEASE, alone).risky("DataWouldBeDeleted").says("helm.sh/resource-policy=keep").says("still names it");
    upgrade(IN_RELEASE, &[web.clone(), claim("data", "fast", "1Gi")]).fits();
    upgrade("annotations: {meta.helm.sh/release-name: shop, helm.sh/resource-policy: keep}", alone).fits();
    upgrade("annotations: {meta.helm.sh/release-name: other}", alone).fits();
    upgrade("", alone).fits();
    upgrade(IN_RELEASE, &[named(app("/tmp", "emptyDir: {}"), "other")]).fits();
}

#[test]
fn a_restored_claim_is_risky_only_if_all_its_owners_are_gone() {
    let volume = doomed_disk("restored").spec("claimRef: {namespace: default, name: back}");
    let restore = |owners: &str| {
        let claim =
            claim("back", "fast", "1Gi").spec("volumeName: restored").meta(&format!("ownerReferences: [{owners}]"));
        check(&shop("", &[volume.clone(), set("db", "data").meta("uid: now")]), &[claim])
    };
    restore("{kind: StatefulSet, name: db, uid: then}").risky("DataWouldBeDeleted");
    restore("{kind: StatefulSet, name: absent, uid: then}").risky("DataWouldBeDeleted");
    restore("{kind: StatefulSet, name: db, uid: now}").fits();
    restore("{kind: StatefulSet, name: db, uid: then}, {kind: Backup, name: unseen, uid: x}").fits();
}

#[test]
fn a_scale_down_is_risky_only_if_it_destroys_a_volume() {
    let cluster = replica_with_data("");
    check(&cluster, &[shrinking(0)]).risky("DataWouldBeDeleted").says("whenScaled");
    check(&cluster, &[shrinking(1).spec("ordinals: {start: 1}")]).says("destroys volume vol");
    check(&cluster, &[shrinking(0).spec("persistentVolumeClaimRetentionPolicy: {whenScaled: Retain}")]).fits();
    check(&cluster, &[shrinking(0).spec("replicas: null")]).fits();
    let retained = bound("data-app-0", disk("vol"));
    check(&all([&cluster, &retained]), &[shrinking(0)]).fits();
}

#[test]
fn volumes_are_risky_when_released_ones_lose_retain_and_when_two_are_one() {
    let released =
        disk("old").spec("claimRef: {namespace: default, name: gone, uid: x}").with("status: {phase: Released}");
    let deleting = |name| disk(name).spec("persistentVolumeReclaimPolicy: Delete");
    let beside_a_pod = |cluster: &[Value], volume: Value| check(&shop("", cluster), &[pod("app", &[]), volume]);
    beside_a_pod(&[released], deleting("old")).risky("DataWouldBeDeleted").says("Released");
    beside_a_pod(&bound("kept", disk("old")), deleting("old")).fits();

    let share = |name: &str, spec: &str| {
        volume(name, "", "1Gi")
            .spec(&format!("nfs: {{server: nas, path: /share}}, accessModes: [ReadWriteMany], {spec}"))
    };
    let first = bound("share", share("first", ""));
    beside_a_pod(&first, share("second", "")).fits();
    beside_a_pod(&first, share("second", "persistentVolumeReclaimPolicy: Delete")).risky("VolumeSharedUnsafely");
    beside_a_pod(&bound("kept", disk("old")), named(disk("old"), "copy")).risky("VolumeSharedUnsafely").says("corrupt");
}

#[test]
fn data_in_a_host_path_is_risky_only_if_the_pods_can_move() {
    let on_host = |path: &str| app("/data", &format!("hostPath: {{path: {path}}}"));
    let install = |workload: Value| check(&shop("", &[]), &[workload]);
    install(on_host("/srv/db")).risky("DataLeftBehind");
    install(on_host("/srv/db").spec("replicas: 2")).risky("VolumeSharedUnsafely");
    install(on_host("/srv/db").spec(&format!("template: {{spec: {{nodeSelector: {{{HOSTNAME}: a}}}}}}"))).fits();
    install(mounting_at("DaemonSet", "/data", "hostPath: {path: /srv/db}")).fits();
    for path in ["/var/log/app", "/var/run/docker.sock", "/", "/var/lib/kubelet/pods", "/mnt/build-cache"] {
        install(on_host(path)).fits();
    }
    check(&[node("a", ""), tainted("b", "control-plane")], &[on_host("/srv/db")]).fits();
    check(&shop("", &[on_host("/srv/db")]), &[on_host("/srv/db").meta("labels: {version: '2'}")]).fits();
    explain(&shop("", &[]), on_host("/srv/db")).risky("DataLeftBehind");
}

#[test]
fn risky_fails_only_a_strict_check_and_is_never_listed_as_stuck() {
    let (cluster, release) = (replica_with_data(""), [shrinking(0)]);
    let run = |flags: &str| volfit(&format!("check -f release --snapshot cluster.json {flags}"), &cluster, &release);
    assert_eq!((run("-o json").code, &run("-o json").json()["verdict"]), (0, &json!("risky")));
    assert_eq!(run("--strict").code, 1);
    assert_eq!(run("-o sarif").json()["runs"][0]["results"][0]["level"], "warning");

    let leaving = shop("", &[deleted(object("v1", "Namespace", "default"), "", 1)]);
    assert_eq!(on(&leaving, "explain -A -o json").json()["results"], json!([]));
    assert_eq!(on(&leaving, "explain pvc/data -o json").json()["verdict"], "risky");
    assert!(on(&leaving, "doctor -o json").each("findings", "check").contains(&"DataWouldBeDeleted".into()));
}

fn decide(yaml: &str, cluster_objects: &[Value], user: &str, operation: Operation, object: &Value) -> Action {
    let request = AdmissionRequest { operation: &operation, user, ..AdmissionRequest::default() };
    policy(yaml).admit(&cluster(cluster_objects), &parse(std::slice::from_ref(object))[0], &request).action
}

#[test]
fn a_deletion_is_denied_for_the_label_and_only_as_the_first_of_its_chain() {
    const ROBOT: &str = "system:serviceaccount:ci:runner";
    const GUARDED: &str = "labels: {volfit/protect: 'true'}";
    let delete = |yaml, claim_meta, more: &[Value], user| {
        let cluster = shop(claim_meta, more);
        decide(yaml, &cluster, user, Operation::Delete, &cluster[7])
    };
    assert_eq!(delete("mode: strict", "", &[], "ann"), Warn);
    assert_eq!([delete("", GUARDED, &[], "ann"), delete("", GUARDED, &[], ROBOT)], [Deny, Deny]);
    assert_eq!([delete("mode: warn", GUARDED, &[], "ann"), delete("mode: audit", GUARDED, &[], "ann")], [Warn, Admit]);
    for user in ["generic-garbage-collector", "namespace-controller"] {
        let (cluster, user) = (shop(GUARDED, &[]), format!("system:serviceaccount:kube-system:{user}"));
        assert_eq!(decide("", &cluster, &user, Operation::Delete, &cluster[7]), Admit);
    }
    assert_eq!(delete("", GUARDED, &[deleted(object("v1", "Namespace", "default"), "", 1)], "ann"), Admit);
    assert_eq!(delete("", GUARDED, &bound("data", disk("vol"))[..1], "ann"), Admit);
    let denying = "reasons: {DataWouldBeDeleted: deny}";
    assert_eq!([delete(denying, "", &[], "ann"), delete(denying, "", &[], ROBOT)], [Deny, Warn]);
}

#[test]
fn a_risky_update_is_denied_only_where_reasons_say_so() {
    let old = Stored { object: parse(&[app("/data", ON_DATA)]).remove(0), has_other_template: true };
    let update = |yaml| {
        decide(yaml, &shop("", &[]), "ann", Operation::Update { old: Some(old.clone()) }, &app("/data", "emptyDir: {}"))
    };
    let policies =
        ["mode: strict, updates: deny", "reasons: {DataLeftBehind: deny}", "reasons: {DataLeftBehind: ignore}"];
    assert_eq!(policies.map(update), [Warn, Deny, Admit]);
}

#[test]
fn what_if_delete_heeds_keep_annotations_and_tells_of_snapshots() {
    let uninstall = |claim_meta: &str, flags: &str| {
        let args = format!("what-if --delete -f - --snapshot cluster.json -o json{flags}");
        volfit(&args, &shop("", &[]), &[claim("data", "fast", "1Gi").meta(claim_meta)])
    };
    assert_eq!((uninstall("", "").code, uninstall("", "").each("destroyed", "volume")), (1, vec!["vol".into()]));
    for keep in ["helm.sh/resource-policy: keep", "argocd.argoproj.io/sync-options: 'Prune=false,Delete=false'"] {
        let run = uninstall(&format!("annotations: {{{keep}}}"), "");
        assert_eq!((run.code, run.each("retained", "claim")), (0, vec!["data".into()]));
    }
    let elsewhere = uninstall("", " -n other");
    assert!(elsewhere.code == 2 && elsewhere.err.contains("give -n"), "{}", elsewhere.err);

    let snapshot = object("snapshot.storage.k8s.io/v1", "VolumeSnapshot", "nightly")
        .meta(&format!("creationTimestamp: {}", ago(7200)))
        .with("spec: {source: {persistentVolumeClaimName: data}}, status: {readyToUse: true}");
    let cluster = shop("", &[snapshot, node("c", "").meta(&format!("creationTimestamp: {}", ago(0)))]);
    for (target, goes) in [("pvc/data", false), ("namespace default", true)] {
        let answer = on(&cluster, &format!("what-if -o json --delete {target}")).json();
        assert_eq!(
            answer["destroyed"][0]["snapshot"],
            json!({"name": "nightly", "ageSeconds": 7200, "destroyed": goes})
        );
    }
    assert!(on(&cluster, "what-if --delete pvc/date").err.contains("did you mean data?"));
}

#[test]
fn what_if_delete_follows_owners_of_any_kind_and_only_counts_ephemeral_volumes() {
    let owned_by =
        |kind: &str, name: &str| format!("ownerReferences: [{{kind: {kind}, name: {name}, controller: true}}]");
    let [volume, scratch] = bound("db-0-tmp", doomed_disk("tmp"));
    let more = [
        set("db", "data").meta(&owned_by("Shop", "main")),
        running("db-0", "a", &[]).meta(&owned_by("StatefulSet", "db")),
        volume,
        scratch.meta(&owned_by("Pod", "db-0")),
    ];
    let answer = on(&shop(&owned_by("StatefulSet", "db"), &more), "what-if -o json --delete shops/main").json();
    let chain = ["Shop/main", "StatefulSet/db", "PersistentVolumeClaim/data", "PersistentVolume/vol"];
    assert_eq!(answer["destroyed"].as_array().unwrap().len(), 1);
    assert_eq!((&answer["destroyed"][0]["chain"], &answer["ephemeral"]), (&json!(chain), &json!(1)));
}

#[test]
fn a_deployment_does_not_take_the_pods_of_a_rollout_of_its_name() {
    let destroyed = |hash_label: &str, deleted: Value| {
        let pod = running("app-5d8f7-x2k9p", "a", &["data"]).meta(&format!(
            "labels: {{{hash_label}: 5d8f7}}, ownerReferences: [{{kind: ReplicaSet, name: app-5d8f7, controller: true}}]"
        ));
        let of_pod = "ownerReferences: [{kind: Pod, name: app-5d8f7-x2k9p}]";
        let cluster = shop(of_pod, &[pod, app("/data", ON_DATA)]);
        volfit("what-if --delete -f - --snapshot cluster.json -o json", &cluster, &[deleted])
            .each("destroyed", "volume")
    };
    let replica_set = named(workload("ReplicaSet", &pod("app", &["data"])), "app-5d8f7");
    assert_eq!(destroyed("pod-template-hash", app("/data", ON_DATA)), ["vol"]);
    assert_eq!(destroyed("rollouts-pod-template-hash", app("/data", ON_DATA)), [""; 0]);
    assert_eq!(destroyed("rollouts-pod-template-hash", replica_set), ["vol"]);
}

#[test]
fn a_drain_fails_for_a_budget_that_never_lets_go_and_names_empty_dirs() {
    let replica = |name: &str, node: &str| {
        let meta = format!(
            "uid: {name}, labels: {{app: db}}, ownerReferences: [{{kind: ReplicaSet, name: db, controller: true}}]"
        );
        running(name, node, &[]).meta(&meta).spec("volumes: [{name: work, emptyDir: {}}]")
    };
    let budget = |name: &str, spec: &str| {
        object("policy/v1", "PodDisruptionBudget", name)
            .spec(&format!("selector: {{matchLabels: {{app: db}}}}, {spec}"))
    };
    let drain =
        |more: &[Value]| on(&shop("", &all([&[replica("one", "a"), replica("two", "b")], more])), "what-if --drain a");
    for spec in ["minAvailable: 2", "maxUnavailable: 0", "minAvailable: 51%"] {
        let run = drain(&[budget("db", spec)]);
        assert!(run.code == 1 && run.out.contains("default/db: it would refuse to evict one"), "{}", run.out);
    }
    for spec in ["minAvailable: 1", "maxUnavailable: 1%"] {
        let run = drain(&[budget("db", spec)]);
        assert!(run.code == 0 && run.out.contains("default/one: work"), "{}", run.out);
    }
    assert!(drain(&[budget("db", "minAvailable: 1"), budget("also", "minAvailable: 1")]).out.contains("has two"));
    let failing = replica("two", "b")
        .with("status: {containerStatuses: [{name: app, state: {waiting: {reason: CrashLoopBackOff}}}]}");
    assert!(drain(&[budget("db", "maxUnavailable: 1"), failing]).out.contains("failing or stuck"));
    let long_named = ["a", "b", "c"].map(|it| replica(&it.repeat(253), "a"));
    let told = drain(&all([&long_named, &[budget(&"d".repeat(253), "maxUnavailable: 0")]])).out;
    assert!(told.contains("Fix: add a replica, or let the budget allow one pod to be away."), "{told}");
}
