//! A driver's pods are found among many others, which are not read.

use super::{as_from_whole, assert_as_from_whole, load_bystander, with_provisioner};
use crate::support::{crowds::*, *};

const PROVISIONER: &str = "nfs.csi.example.com";

fn crashing(container: &str) -> Value {
    json!({"phase": "Running", "containerStatuses": [{
        "name": container, "image": container, "imageID": "", "ready": false, "restartCount": 9,
        "state": {"running": {"startedAt": "2099-01-01T00:00:09Z"}},
        "lastState": {"terminated": {"exitCode": 1, "startedAt": "2099-01-01T00:00:00Z", "finishedAt": "2099-01-01T00:00:01Z"}},
    }]})
}

fn crash(cluster: &Cluster, pod: &Value, container: &str) {
    cluster.set_status("Pod", &pod.key(), &crashing(container));
}

fn provisioner(name: &str, provisions: &str) -> Value {
    let env = json!([{"name": "PROVISIONER_NAME", "value": provisions}]);
    pod(name, &[]).with_spec(json!({"containers": [{"name": "app", "image": "a-provisioner", "env": env}]}))
}

/// Lists are compressed only past a size, so compression would hide growth.
fn bytes_for(proxy: &Proxy, name: &str) -> usize {
    let (before, kubeconfig) = (proxy.bytes_sent(), proxy.kubeconfig_without_compression());
    volfit_command().args(["explain", name, "--kubeconfig"]).arg(kubeconfig).run().success();
    proxy.bytes_sent() - before
}

#[track_caller]
fn assert_blames(cluster: &Cluster, kind: &str, name: &str, culprit: Option<&Value>) {
    load_bystander(cluster);
    let answer = as_from_whole(cluster, kind, &cluster.get(kind, name), name).to_string();
    assert_eq!(answer.contains("DriverUnhealthy"), culprit.is_some(), "{answer}");
    assert!(culprit.is_none_or(|it| answer.contains(&it.key())), "{answer}");
}

#[test]
fn more_pods_beside_a_driver_cost_no_more_bytes_and_do_not_hide_its_faults() {
    let cluster = Cluster::start();
    cluster.load(&[node("node-9"), local_class("local")]);
    let faults = load_stuck_pods(&cluster, "local", "node-9");
    cluster.load(&[system_workloads(), system_pods(0..20)].concat());
    let proxy = Proxy::start(&cluster);
    let bytes = || faults.map(|(name, _)| bytes_for(&proxy, &format!("pod/{name}")));
    let among_few = bytes();
    cluster.load(&system_pods(20..80));
    let among_many = bytes();
    assert!(among_few.iter().zip(among_many).all(|(few, many)| many < few + few / 50), "{among_few:?} {among_many:?}");
    faults.iter().for_each(|(name, _)| assert_blames(&cluster, "Pod", name, None));
    let requests = |name: &str| proxy.requests_during(|| _ = bytes_for(&proxy, name));
    let of_system =
        Vec::from_iter(requests("pod/mounting").into_iter().filter(|it| it.path.contains("kube-system/pods?")));
    assert!(matches!(&of_system[..], [only] if only.path.contains("node-9")), "{}", of_system.len());
    assert!(!requests("pod/refused").iter().any(|it| it.path.contains("/v1/deployments?")));

    // The first by name stands for a DaemonSet's pods, but not for their state.
    let plugins = [0, 9].map(|at| pod_of(&node_plugin(), at));
    crash(&cluster, &plugins[0], "disk-plugin");
    assert_blames(&cluster, "Pod", "mounting", None);
    crash(&cluster, &plugins[1], "disk-plugin");
    assert_blames(&cluster, "Pod", "mounting", Some(&plugins[1]));

    let controllers = [0, 1].map(|at| pod_of(&controller(), at));
    crash(&cluster, &controllers[0], "disk-plugin");
    assert_blames(&cluster, "Pod", "refused", None);
    crash(&cluster, &controllers[1], "disk-plugin");
    assert_blames(&cluster, "Pod", "refused", Some(&controllers[0]));
}

#[test]
fn a_storage_systems_daemons_are_at_fault_only_if_the_last_is_down_too() {
    const LONGHORN: &str = "driver.longhorn.io";
    let cluster = Cluster::start();
    let containers = json!({"containers": [{"name": "longhorn-manager", "image": "longhorn-manager"}]});
    let manager = workload("DaemonSet", &pod("manager", &[]).in_namespace("infra").with_spec(containers));
    let pods = Vec::from_iter((10..50).map(|at| pod_of(&manager, at)));
    cluster.load(&[namespace("infra"), node("n1"), manager, storage_class("replicated", LONGHORN, "Immediate")]);
    cluster.load(&[&pods[..], &[with_provisioner("data", "replicated", LONGHORN)]].concat());
    pods[..39].iter().for_each(|it| crash(&cluster, it, "longhorn-manager"));
    assert_blames(&cluster, "PersistentVolumeClaim", "data", None);
    crash(&cluster, &pods[39], "longhorn-manager");
    assert_blames(&cluster, "PersistentVolumeClaim", "data", Some(&pods[0]));
}

#[test]
fn a_provisioner_is_found_behind_more_workloads_than_there_are_short_pages() {
    let cluster = Cluster::start();
    let own = deployment(&provisioner("shares", PROVISIONER).in_namespace("infra"), 1);
    cluster.load(&[namespace("infra"), node("n1"), storage_class("nfs", PROVISIONER, "Immediate")]);
    cluster.load(&[own.clone(), pod_of(&own, 0), with_provisioner("data", "nfs", PROVISIONER)]);
    for app in (0..15).map(|at| deployment(&pod(&format!("app{at}"), &[]).in_namespace("infra"), 16)) {
        cluster.load(&Vec::from_iter((0..16).map(|at| pod_of(&app, at)).chain([app.clone()])));
    }
    crash(&cluster, &pod_of(&own, 0), "app");
    assert_blames(&cluster, "PersistentVolumeClaim", "data", Some(&pod_of(&own, 0)));
    let proxy = Proxy::start(&cluster);
    let requests = proxy.requests_during(|| _ = bytes_for(&proxy, "pvc/data"));
    let of_all = Vec::from_iter(requests.iter().map(|it| &it.path).filter(|it| it.contains("v1/deployments?")));
    assert!(
        matches!(of_all[..], [rows, one] if rows.contains("includeObject=None") && one.contains("shares")),
        "{of_all:?}"
    );
}

#[test]
fn a_provisioner_that_was_left_beside_a_daemon_set_does_not_hide_the_one_that_works() {
    let cluster = Cluster::start();
    let [old, new] =
        ["kube-system", "infra"].map(|home| deployment(&provisioner("shares", PROVISIONER).in_namespace(home), 1));
    cluster.load(&[namespace("infra"), node("n1"), storage_class("nfs", PROVISIONER, "Immediate")]);
    cluster.load(&[node_plugin(), pod_of(&node_plugin(), 0), with_provisioner("data", "nfs", PROVISIONER)]);
    cluster.load(&[old.clone(), pod_of(&old, 0).with(json!({"status": crashing("app")}))]);
    assert_blames(&cluster, "PersistentVolumeClaim", "data", Some(&pod_of(&old, 0)));
    cluster.load(&[new.clone(), pod_of(&new, 0).with(json!({"status": {"phase": "Running"}}))]);
    assert_blames(&cluster, "PersistentVolumeClaim", "data", None);
}

#[test]
fn a_hidden_controller_is_not_looked_for_among_strays() {
    let cluster = Cluster::start();
    cluster.load(&[node("n1"), storage_class("now", DRIVER, "Immediate"), with_provisioner("data", "now", DRIVER)]);
    let proxy = Proxy::start(&cluster);
    let looks_for_strays = || {
        let requests = proxy.requests_during(|| _ = bytes_for(&proxy, "pvc/data"));
        requests.iter().any(|it| it.path.contains("serviceAccountName"))
    };
    assert!(looks_for_strays());
    cluster.load(&[node_plugin(), pod_of(&node_plugin(), 0)]);
    assert!(!looks_for_strays());
}

#[test]
fn an_operators_pods_are_not_all_read_in_the_search_for_a_stray() {
    let cluster = Cluster::start();
    let with_account =
        |pod: Value, name: &str| pod.in_namespace("infra").with_spec(json!({"serviceAccountName": name}));
    let executors = |range: std::ops::Range<usize>| {
        Vec::from_iter(range.map(|at| with_account(pod(&format!("executor-{at}"), &[]), "batch")))
    };
    let stray = with_account(provisioner("stray", PROVISIONER), "own");
    cluster.load(&[namespace("infra"), node("n1"), storage_class("nfs", PROVISIONER, "Immediate")]);
    cluster.load(&[executors(0..20), vec![with_provisioner("data", "nfs", PROVISIONER)]].concat());
    let proxy = Proxy::start(&cluster);
    let among_few = bytes_for(&proxy, "pvc/data");
    cluster.load(&executors(20..100));
    let among_many = bytes_for(&proxy, "pvc/data");
    assert!(among_many < among_few + among_few / 50, "{among_few} {among_many}");
    cluster.load(&[stray.clone().with(json!({"spec": {"nodeName": "n1"}, "status": crashing("app")}))]);
    assert_blames(&cluster, "PersistentVolumeClaim", "data", Some(&stray));
}

#[test]
fn a_provisioner_that_no_workload_runs_is_found_unless_it_is_only_a_look_alike() {
    for (home, account, is_blamed) in
        [("infra", "own", true), ("kube-system", "default", true), ("infra", "default", false)]
    {
        let cluster = Cluster::start();
        cluster.load(&[namespace("infra"), namespace("another-driver"), node("n1")]);
        cluster.load(&[
            storage_class("nfs", PROVISIONER, "Immediate"),
            deployment(&provisioner("another", "example.com/another").in_namespace("another-driver"), 1),
            with_provisioner("data", "nfs", PROVISIONER),
            provisioner("stray", PROVISIONER)
                .in_namespace(home)
                .with(json!({"spec": {"nodeName": "n1", "serviceAccountName": account}, "status": crashing("app")})),
        ]);
        assert_as_from_whole(&cluster, &format!("{home} {account}"));
        let answer = cluster.volfit(&["explain", "pvc/data"]).success();
        assert_eq!(answer.stdout.contains("DriverUnhealthy"), is_blamed, "{home} {account}: {answer:?}");
        let checkup = cluster.volfit(&["doctor"]);
        assert!(checkup.stdout.contains("stray"), "{checkup:?}");
    }
}
