//! Whole changes: replicas in turn, quotas, capacity, scaling, rollouts, and updates that the API server refuses.

use serde_json::{Value, json};
use volfit::{diagnose::Note, engine::Context, model::Kind, source::files};

use crate::build::*;

pub fn set(replicas: u32, size: &str) -> Value {
    stateful_set(replicas, &[claim("data", "fast", size)])
}

pub fn dynamic(more: &[Value]) -> Vec<Value> {
    all([&three_zones()[..3], &[class("fast", DRIVER), driver()], more])
}

/// Changes a workload's pod template as if it were a pod.
pub fn edited(mut workload: Value, edit: impl FnOnce(Value) -> Value) -> Value {
    workload["spec"]["template"] = edit(workload["spec"]["template"].take());
    workload
}

pub fn upgraded(workload: Value) -> Value {
    edited(workload, |mut pod| {
        pod["spec"]["containers"][0]["image"] = "app:2".into();
        pod
    })
}

fn pod_of(workload: &Value, name: &str, node: &str) -> Value {
    let owner = match workload["kind"].as_str() {
        Some("Deployment") => {
            "labels: {pod-template-hash: old}, ownerReferences: [{kind: ReplicaSet, name: app-old, controller: true}]"
        }
        _ => "ownerReferences: [{kind: StatefulSet, name: app, controller: true}]",
    };
    let template = workload["spec"]["template"].clone().with("apiVersion: v1, kind: Pod, status: {phase: Running}");
    template.meta(&format!("name: {name}, {owner}")).spec(&format!("nodeName: {node}"))
}

/// A running replica of `set`, with its claim bound to a disk of that node.
pub fn replica(set: &Value, ordinal: u32, node: &str) -> Vec<Value> {
    let volume = volume_on(node, &format!("vol-{ordinal}"), "1Gi").spec("storageClassName: fast");
    all([&bound(&format!("data-app-{ordinal}"), volume), &[pod_of(set, &format!("app-{ordinal}"), node)]])
}

#[test]
fn each_replica_takes_room_from_the_next() {
    let large = |replicas| edited(set(replicas, "1Gi"), |pod| requesting(pod, "cpu: 3"));
    check(&dynamic(&[]), &[large(6)]).fits();
    check(&dynamic(&[]), &[large(7)])
        .blocked("InsufficientResources")
        .says("can run only 6 of its 7 pods")
        .says("at most 2 free");
    check(&dynamic(&[]), &[large(100_000)]).says("only 6 of its 100000 pods");
    let on_port = |replicas| edited(set(replicas, "1Gi"), |pod| with_ports(pod, "{hostPort: 80}"));
    check(&dynamic(&[]), &[on_port(3)]).fits();
    check(&dynamic(&[]), &[on_port(4)]).blocked("HostPortInUse").says("only 3 of its 4");
    let together =
        |replicas| edited(large(replicas), |pod| with_term(pod, "podAffinity", "app", &format!("topologyKey: {ZONE}")));
    check(&dynamic(&[]), &[together(2)]).fits();
    check(&dynamic(&[]), &[together(3)]).says("only 2 of its 3");
    check(&dynamic(&[]), &[large(4), large(3).meta("name: other")]).blocked("InsufficientResources");
}

#[test]
fn replicas_that_must_be_apart_need_volumes_that_are() {
    let apart = |pod| with_term(pod, "podAntiAffinity", "app", &format!("topologyKey: {HOSTNAME}"));
    let release = [edited(stateful_set(3, &[claim("data", "local", "1Gi")]), apart)];
    let with_volumes = |nodes: [&str; 3]| {
        let volumes: Vec<Value> =
            nodes.iter().enumerate().map(|(at, node)| volume_on(node, &format!("v{at}"), "1Gi")).collect();
        check(&dynamic(&all([&volumes, &[local()]])), &release)
    };
    with_volumes(["a", "b", "c"]).fits();
    with_volumes(["a", "a", "b"]).blocked("PodAffinityConflict").says("only 2 of its 3").says("add volumes");
}

#[test]
fn scaling_counts_the_replicas_that_run() {
    let large = |replicas| edited(set(replicas, "1Gi"), |pod| requesting(pod, "cpu: 5"));
    let running = dynamic(&all([&[large(2)], &replica(&large(2), 0, "a"), &replica(&large(2), 1, "b")]));
    for replicas in [1, 2, 3] {
        check(&running, &[large(replicas)]).fits();
    }
    check(&running, &[large(4)]).blocked("InsufficientResources").says("only 3 of its 4");
}

#[test]
fn a_stateful_sets_new_pod_takes_the_place_of_the_old_one_beside_its_disk() {
    let sized = |cpu: u32| edited(set(2, "1Gi"), |pod| requesting(pod, &format!("cpu: {cpu}")));
    let neighbour = requesting(running("other", "a", &[]), "cpu: 2");
    let running = dynamic(&all([&[sized(5), neighbour], &replica(&sized(5), 0, "a"), &replica(&sized(5), 1, "b")]));
    check(&running, &[sized(6)]).fits();
    check(&running, &[sized(7)]).blocked("InsufficientResources").says("its disk holds it on a");
    check(&running, &[sized(7).spec("updateStrategy: {rollingUpdate: {partition: 1}}")]).fits();
    check(&running, &[sized(7).spec("updateStrategy: {type: OnDelete}")]).fits();
}

#[test]
fn a_rolling_update_needs_room_beside_the_old_pod() {
    let web = workload("Deployment", &requesting(pod("app", &["data"]), "cpu: 5"));
    let existing = all([&three_zones(), &[web.clone(), pod_of(&web, "app-old-1", "a")]]);
    check(&existing, std::slice::from_ref(&web)).fits();
    check(&existing, &[upgraded(web.clone())])
        .blocked("RolloutDeadlock")
        .says("3 free of the 5 CPUs")
        .says("kubectl patch deployment/app");
    for strategy in ["type: Recreate", "rollingUpdate: {maxUnavailable: 1}", "rollingUpdate: {maxSurge: 0}"] {
        check(&existing, &[upgraded(web.clone()).spec(&format!("strategy: {{{strategy}}}"))]).fits();
    }
    check(&existing, &[edited(web.clone(), |pod| requesting(pod, "cpu: 9"))]).blocked("InsufficientResources");
    let new = pod_of(&web, "app-new-1", "null").meta(
        "labels: {pod-template-hash: new}, ownerReferences: [{kind: ReplicaSet, name: app-new, controller: true}]",
    );
    explain(&existing, new.with("status: {phase: Pending}")).blocked("RolloutDeadlock");
}

#[test]
fn the_strategy_of_an_operators_deployment_is_set_in_its_resource() {
    for (replicas, fix) in [(1, "Recreate"), (2, "maxSurge")] {
        let web = workload("Deployment", &requesting(pod("app", &["data"]), &format!("cpu: {}", 8 / replicas)))
            .spec(&format!("replicas: {replicas}"));
        let old: Vec<_> = (0..replicas).map(|it| pod_of(&web, &format!("app-old-{it}"), "a")).collect();
        let new = pod_of(&web, "app-new-1", "null").with("status: {phase: Pending}").meta(
            "labels: {pod-template-hash: new}, ownerReferences: [{kind: ReplicaSet, name: app-new, controller: true}]",
        );
        let answers = |web: Value| {
            let existing = all([&three_zones(), &old, std::slice::from_ref(&web)]);
            [check(&existing, &[upgraded(web)]), explain(&existing, new.clone())]
                .map(|it| it.blocked("RolloutDeadlock").says(fix))
        };
        for answer in answers(web.clone()) {
            answer.never_says("operator");
        }
        for answer in answers(web.meta("ownerReferences: [{kind: Grafana, name: shop, controller: true}]")) {
            answer.says("in Grafana \"shop\"");
        }
    }
}

#[test]
fn a_disk_for_one_node_deadlocks_an_update_and_is_a_note_at_creation() {
    let web = workload("Deployment", &pod("app", &["data"]));
    let mut two_nodes = all([&three_zones(), &[node("a2", &format!("{ZONE}: zone-a"))]]);
    check(&two_nodes, std::slice::from_ref(&web)).fits();
    let notes = volfit::diagnose::release_notes(
        Context::new(&cluster(&two_nodes), &policy("").settings),
        &parse(std::slice::from_ref(&web))[0],
    );
    assert_eq!(notes, [Note::RolloutMayHang("data".into())]);

    two_nodes.extend([web.clone(), pod_of(&web, "app-old-1", "a")]);
    let update = [upgraded(web.clone())];
    check(&two_nodes, &update).blocked("RolloutDeadlock").says("may never finish").says("Recreate");
    check(&two_nodes, &[web]).fits();
    check(&all([&two_nodes, &[tainted("a2", "dedicated")]]), &update).fits();
    let sole = bound("data", disk("vol").spec("accessModes: [ReadWriteOncePod]"));
    check(&all([&two_nodes, &sole]), &update).blocked("RolloutDeadlock").says("cannot finish");
}

#[test]
fn a_manifest_is_the_same_template_as_its_stored_form_and_as_its_snapshot() {
    let manifest = workload("Deployment", &requesting(pod("app", &["data"]), "cpu: 0.5, memory: 1024Mi"));
    let stored = edited(manifest.clone(), |pod| {
        let mut pod = requesting(pod, "cpu: 500m, memory: 1Gi").spec("dnsPolicy: ClusterFirst, securityContext: {}");
        pod["spec"]["containers"][0]["imagePullPolicy"] = "Always".into();
        pod.meta("creationTimestamp: null")
    });
    let snapshot = files::prune(Kind::Deployment, stored.clone());
    assert!(!snapshot.to_string().contains("image"), "{snapshot}");
    let with_second_node = all([&three_zones(), &[node("a2", &format!("{ZONE}: zone-a"))]]);
    for old in [stored, files::prune(Kind::Deployment, snapshot.clone()), snapshot] {
        let existing = all([&with_second_node, &[old]]);
        check(&existing, std::slice::from_ref(&manifest)).fits();
        check(&existing, &[upgraded(manifest.clone())]).blocked("RolloutDeadlock");
    }
}

#[test]
fn a_quota_is_charged_with_all_that_a_release_will_create() {
    let under = |hard: &str, used: &str, release: &[Value]| check(&dynamic(&[quota(hard, used)]), release);
    under("requests.storage: 90Gi", "", &[set(3, "30Gi")]).fits();
    under("requests.storage: 50Gi", "", &[set(3, "30Gi")])
        .blocked("QuotaExceeded")
        .says("only 1 of its 3")
        .says("50Gi");
    under("requests.storage: 90Gi", "requests.storage: 1Gi", &[set(3, "30Gi")]).says("only 2 of its 3");
    for resource in [
        "persistentvolumeclaims",
        "count/persistentvolumeclaims",
        "fast.storageclass.storage.k8s.io/persistentvolumeclaims",
    ] {
        under(&format!("{resource}: 2"), "", &[set(3, "1Gi")]).blocked("QuotaExceeded").says(resource);
    }
    under("slow.storageclass.storage.k8s.io/requests.storage: 0", "", &[set(3, "1Gi")]).fits();
    under("persistentvolumeclaims: 3", "", &[set(3, "1Gi"), claim("more", "fast", "1Gi")])
        .blocked("QuotaExceeded")
        .says("only 2 of its 3");
    under("persistentvolumeclaims: 1", "", &[claim("one", "fast", "1Gi"), claim("more", "fast", "1Gi")])
        .denied("QuotaExceeded");
    let scratch = pod("app", &[]).spec(&format!(
        "volumes: [{{name: v, ephemeral: {{volumeClaimTemplate: {{spec: {}}}}}}}]",
        claim("v", "fast", "1Gi")["spec"]
    ));
    under("persistentvolumeclaims: 2", "", &[workload("Deployment", &scratch).spec("replicas: 3")])
        .blocked("QuotaExceeded");
    check(&dynamic(&[quota("persistentvolumeclaims: 0", "").spec("scopes: [BestEffort]")]), &[set(1, "1Gi")]).fits();

    let full = dynamic(&all([&replica(&set(1, "1Gi"), 0, "a"), &[quota("persistentvolumeclaims: 1", "")]]));
    check(&full, &[set(1, "1Gi")]).fits();
    check(&full, &[set(2, "1Gi")]).blocked("QuotaExceeded").says("only 1 of its 2");
    check(&full, &[set(2, "1Gi"), quota("persistentvolumeclaims: 2", "")]).fits();
}

#[test]
fn a_limit_range_bounds_each_claim() {
    let bounded = dynamic(&[limit_range("type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 20Gi}")]);
    check(&bounded, &[set(3, "20Gi"), claim("small", "fast", "1Gi")]).fits();
    check(&bounded, &[set(1, "30Gi")]).denied("LimitRangeViolated").says("at most 20Gi");
    check(&bounded, &[claim("small", "fast", "1G")]).denied("LimitRangeViolated").says("at least 1Gi");
}

pub fn publishing(size: &str) -> Vec<Value> {
    let capacity = |node: &str| {
        storage("CSIStorageCapacity", node).with(&format!(
            "storageClassName: fast, capacity: {size}, nodeTopology: {{matchLabels: {{{HOSTNAME}: {node}}}}}"
        ))
    };
    dynamic(&all([&["a", "b", "c"].map(capacity), &[driver().spec("storageCapacity: true")]]))
}

pub fn promised_to(node: &str, size: &str) -> Value {
    claim(&format!("on-{node}"), "fast", size)
        .meta(&format!("annotations: {{volume.kubernetes.io/selected-node: {node}}}"))
}

#[test]
fn published_capacity_is_summed() {
    check(&publishing("200Gi"), &[set(3, "150Gi")]).fits();
    check(&publishing("200Gi"), &[set(5, "150Gi")])
        .blocked("InsufficientCapacity")
        .says("only 3 of its 5")
        .says("200Gi");
    let two = |size| [claim("x", "fast", size), claim("z", "fast", size), pod("app", &["x", "z"])];
    check(&publishing("200Gi"), &two("100Gi")).fits();
    check(&publishing("200Gi"), &two("101Gi")).blocked("InsufficientCapacity").says("202Gi in all");
    let mut one_is_small = publishing("200Gi");
    one_is_small.iter_mut().find(|it| it["kind"] == "CSIStorageCapacity").unwrap()["capacity"] = json!("150Gi");
    check(&one_is_small, &two("100Gi")).blocked("InsufficientCapacity").says("may not start");
    let busy = all([&publishing("200Gi"), &["a", "b", "c"].map(|node| promised_to(node, "100Gi"))]);
    check(&busy, &[set(1, "100Gi")]).fits();
    check(&busy, &[set(1, "101Gi")]).blocked("InsufficientCapacity");
    check(&busy[..busy.len() - 1], &[set(1, "101Gi")]).fits();
}

#[test]
fn updates_of_a_claim_that_the_api_server_refuses() {
    let stored = |expands: bool| {
        dynamic(&all([
            &bound("data", disk("vol").spec("storageClassName: fast")),
            &[class("fast", DRIVER).with(&format!("allowVolumeExpansion: {expands}"))],
        ]))
    };
    let data = |size| claim("data", "fast", size);
    let mut classless = data("1024Mi");
    classless["spec"].as_object_mut().unwrap().remove("storageClassName");
    check(&stored(false), &[classless]).fits();
    check(&stored(false), &[data("1Gi").spec("storageClassName: null")]).denied("ImmutableChange").says("leave out");
    check(&stored(true), &[data("2Gi")]).fits();
    check(&stored(false), &[data("2Gi")]).denied("ExpansionNotAllowed").says("allowVolumeExpansion");
    check(&stored(false), &[data("2Gi"), class("fast", DRIVER).with("allowVolumeExpansion: true")]).fits();
    check(&stored(true), &[data("1G")]).denied("ImmutableChange").says("cannot shrink");
    for change in ["storageClassName: slow", "accessModes: [ReadWriteMany]", "volumeMode: Block", "volumeName: other"] {
        check(&stored(true), &[data("1Gi").spec(change)])
            .denied("ImmutableChange")
            .says(change.split(':').next().unwrap());
    }
    check(&all([&stored(true), &[quota("requests.storage: 2Gi", "")]]), &[data("3Gi")])
        .denied("QuotaExceeded")
        .says("adds 2Gi");
    check(&dynamic(&[data("1Gi")]), &[data("2Gi")]).denied("ImmutableChange").says("not bound");
    let mut growing = stored(true);
    let stored_claim = growing.iter_mut().find(|it| it["kind"] == "PersistentVolumeClaim").unwrap();
    stored_claim["spec"]["resources"]["requests"]["storage"] = json!("9Gi");
    stored_claim["status"]["capacity"] = json!({"storage": "1Gi"});
    check(&growing, &[data("2Gi")]).fits();
    check(&growing, &[data("1Gi")]).denied("ImmutableChange");
}

#[test]
fn a_changed_claim_template_is_refused_and_growth_gets_the_steps_that_work() {
    let stored = dynamic(&all([&[set(1, "1Gi")], &replica(&set(1, "1Gi"), 0, "a")]));
    check(&stored, &[set(1, "1024Mi")]).fits();
    check(&stored, &[set(1, "2Gi")])
        .denied("ImmutableChange")
        .says("first needs allowVolumeExpansion")
        .never_says("kubectl");
    let expanding = all([&stored, &[class("fast", DRIVER).with("allowVolumeExpansion: true")]]);
    check(&expanding, &[set(1, "2Gi")])
        .says("kubectl patch pvc/data-app-0")
        .says("kubectl delete statefulset/app --namespace=default --cascade=orphan");
    let fast = claim("data", "fast", "1Gi");
    for templates in
        [vec![], vec![fast.clone(), claim("logs", "fast", "1Gi")], vec![fast.spec("accessModes: [ReadWriteOncePod]")]]
    {
        check(&stored, &[stateful_set(1, &templates)]).denied("ImmutableChange").says("volumeClaimTemplates");
    }
}

#[test]
fn a_new_volume_that_no_node_can_reach_is_warned_about() {
    let lost = || volume_on("node-a", "new", "1Gi");
    check(&three_zones(), &[lost()]).blocked("VolumeNodeConflict").says("kubernetes.io/hostname=node-a");
    assert!(check(&three_zones(), &[volume_on("a", "new", "1Gi")]).0.is_empty());
    assert!(check(&all([&three_zones(), &[lost()]]), &[lost()]).0.is_empty());
}
