//! `explain` of one pod or claim reads the rest of the cluster only where it bears on the answer.

mod drivers;

use std::{collections::BTreeSet, fs};

use crate::{admission::cases::KINDS_IN_CASES, support::*};

fn load_bystander(cluster: &Cluster) {
    cluster.load(&[local_volume("bystander", "unused", "1Gi", "nowhere")]);
}

/// Asked about the bystander volume too, `explain` reads the whole cluster.
#[track_caller]
fn as_from_whole(cluster: &Cluster, kind: &str, object: &Value, scene: &str) -> Value {
    let name = format!("{kind}/{}", object.name());
    let [narrow, whole] = [&[][..], &["pv/bystander"]].map(|more| {
        let answer = cluster.volfit(&[&["explain", "-n", object.namespace(), "-o", "json", &name], more].concat());
        answer.success().json()["results"].as_array().unwrap().iter().find(|it| it["kind"] == kind).unwrap().clone()
    });
    assert_eq!(narrow, whole, "{scene}");
    narrow
}

/// Returns how many objects are stuck.
#[track_caller]
fn assert_as_from_whole(cluster: &Cluster, scene: &str) -> usize {
    load_bystander(cluster);
    let objects = ["Pod", "PersistentVolumeClaim"].map(|kind| cluster.list(kind).into_iter().map(move |it| (kind, it)));
    let answers = objects.into_iter().flatten().map(|(kind, object)| as_from_whole(cluster, kind, &object, scene));
    answers.filter(|it| it["verdict"] != "fits").count()
}

#[test]
fn on_every_case_the_answer_is_that_of_the_whole_cluster() {
    let cluster = Cluster::start();
    cluster.load(&[node_pool_definition()]);
    let mut stuck = 0;
    for case in fs::read_dir(repo_path("tests/cases")).unwrap().map(|entry| entry.unwrap().path()) {
        cluster.clear(KINDS_IN_CASES);
        for file in ["cluster.yaml", "request.yaml"] {
            cluster.load_yaml(&fs::read_to_string(case.join(file)).unwrap());
        }
        stuck += assert_as_from_whole(&cluster, &case.display().to_string());
    }
    assert!(stuck >= 20, "only {stuck} were compared");
}

/// These have Events, and drivers' pods with or without their workloads.
#[test]
fn on_every_example_of_a_drivers_fault_the_answer_is_that_of_the_whole_cluster() {
    let mut stuck = 0;
    for case in fs::read_dir(repo_path("tests/examples/chain")).unwrap().map(|entry| entry.unwrap().path()) {
        let cluster = Cluster::start();
        let mut objects = parse_yaml(&fs::read_to_string(case.join("cluster.yaml")).unwrap());
        objects.retain(|it| KINDS_IN_CASES.contains(&it.kind()) || it.kind() == "Event");
        let homes = objects.iter().filter_map(|it| it["metadata"]["namespace"].as_str());
        cluster.load(&Vec::from_iter(homes.collect::<BTreeSet<_>>().into_iter().map(namespace)));
        // The API server gives each object a UID of its own.
        let anew = |it: Value| match it.kind() {
            "Event" => it.with(json!({"involvedObject": {"uid": null}, "lastTimestamp": "2099-01-01T00:00:00Z"})),
            "PersistentVolume" if it["spec"]["claimRef"].is_object() => {
                it.with_spec(json!({"claimRef": {"uid": null}}))
            }
            _ => it,
        };
        let without_uid = |it: Value| it.with(json!({"metadata": {"uid": null, "resourceVersion": null}}));
        cluster.load(&Vec::from_iter(objects.into_iter().map(without_uid).map(anew)));
        stuck += assert_as_from_whole(&cluster, &case.display().to_string());
    }
    assert!(stuck >= 8, "only {stuck} were compared");
}

#[test]
fn each_part_of_the_cluster_is_read_only_where_it_can_be_the_cause() {
    let cluster = Cluster::start();
    cluster.load(&[namespace("other"), node("n1"), node("n2"), local_class("local")]);
    let wanting =
        |cpu: &str| json!({"containers": [{"name": "app", "image": "app", "resources": {"requests": {"cpu": cpu}}}]});
    let on_n2 = json!({"nodeSelector": {HOSTNAME: "n2"}});
    cluster.load(&Vec::from_iter((0..15).map(|at| namespace(&format!("tool{at}-system")))));
    let others =
        (0..30).map(|at| running_pod(&format!("p{at}"), &[], "n2").in_namespace("other").with_spec(wanting("200m")));
    cluster.load(&Vec::from_iter(others.chain([pod("crowded", &[]).with_spec(wanting("4")).with_spec(on_n2)])));
    let faults = load_stuck_pods(&cluster, "local", "n1");

    let proxy = Proxy::start(&cluster);
    let listed_whole = |(name, reason): (&str, &str)| {
        let requests = proxy.requests_during(|| {
            let answer = volfit_command().args(["explain", "pod", name, "--kubeconfig"]).arg(proxy.kubeconfig()).run();
            assert!(answer.stdout.contains(reason), "{answer:?}");
        });
        let is_short = |path: &str| {
            ["metadata.name", "serviceAccountName", "includeObject=None"].iter().any(|it| path.contains(it))
        };
        let is_whole = |path: &str, kind: &str| path.contains(&format!("v1/{kind}?")) && !is_short(path);
        let kinds = ["pods", "persistentvolumeclaims", "nodes", "persistentvolumes", "volumeattachments"];
        kinds
            .into_iter()
            .filter(|kind| requests.iter().any(|it| is_whole(&it.path, kind)))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        faults.map(listed_whole),
        ["nodes persistentvolumes", "nodes persistentvolumes", "nodes", "nodes", "", ""]
    );
    assert!(listed_whole(("crowded", "InsufficientResources")).starts_with("pods"));
    assert!(assert_as_from_whole(&cluster, "common faults") >= faults.len());
    cluster.load(&[local_volume("by-hand", "fast", "1Gi", "n1")]);
    assert_as_from_whole(&cluster, "a volume for a claim that is with its provisioner");
}

/// A claim that the volume controller has handed to `provisioner`, and that it has not answered.
fn with_provisioner(name: &str, class: &str, provisioner: &str) -> Value {
    claim(name, class, "1Gi").annotated("volume.kubernetes.io/storage-provisioner", provisioner)
}

#[test]
fn among_many_volumes_the_one_that_takes_a_claim_from_its_provisioner_is_found() {
    let cluster = Cluster::start();
    cluster.load(&[node("n1"), csi_driver(), csi_node("n1", None)]);
    cluster.load(&[storage_class("now", DRIVER, "Immediate"), dynamic_class("later")]);
    cluster.load(&Vec::from_iter((0..120).map(|at| csi_volume(&format!("a{at}"), "unused", "1Gi"))));
    let placed = with_provisioner("placed", "later", DRIVER).annotated("volume.kubernetes.io/selected-node", "n1");
    cluster.load(&[with_provisioner("open", "now", DRIVER), placed]);
    let error = "rpc error: code = InvalidArgument desc = E34";
    let refusal = |name| event_about(&cluster, "PersistentVolumeClaim", name, "ProvisioningFailed", error);
    cluster.load(&["open", "placed"].map(refusal));
    assert_eq!(assert_as_from_whole(&cluster, "no volume yet"), 2);
    let proxy = Proxy::start(&cluster);
    let requests = proxy.requests_during(|| {
        volfit_command()
            .args(["explain", "pvc/open", "pvc/placed", "--kubeconfig"])
            .arg(proxy.kubeconfig())
            .run()
            .success();
    });
    let of_volumes = Vec::from_iter(requests.iter().map(|it| &it.path).filter(|it| it.contains("/persistentvolumes?")));
    assert!(matches!(of_volumes[..], [only] if only.contains("includeObject=None")), "{of_volumes:?}");

    let for_placed = json!({"claimRef": {"namespace": "default", "name": "placed"}});
    cluster.load(&[csi_volume("z-free", "now", "1Gi"), csi_volume("z-reserved", "later", "1Gi").with_spec(for_placed)]);
    assert_eq!(assert_as_from_whole(&cluster, "volumes made by hand"), 0);
}

#[test]
fn a_credential_plugin_is_run_once() {
    let cluster = Cluster::start();
    let runs = cluster.folder().join("runs");
    let version = "client.authentication.k8s.io/v1";
    let status = json!({"token": ADMIN_TOKEN, "expirationTimestamp": "2099-01-01T00:00:00Z"});
    let credential = json!({"apiVersion": version, "kind": "ExecCredential", "status": status}).to_string();
    let args = json!(["-c", r#"echo run >> "$0"; echo "$1""#, runs, credential]);
    let mut kubeconfig = parse_yaml(&fs::read_to_string(cluster.kubeconfig()).unwrap()).remove(0);
    kubeconfig["users"][0]["user"] =
        json!({"exec": {"apiVersion": version, "command": "sh", "args": args, "interactiveMode": "Never"}});
    let kubeconfig = cluster.write("plugin.json", &kubeconfig.to_string());
    volfit_command().args(["explain", "-A", "--kubeconfig"]).arg(kubeconfig).run().success();
    assert_eq!(fs::read_to_string(runs).unwrap(), "run\n");
}

#[test]
fn the_commands_ask_for_compressed_lists_and_serve_does_not() {
    let cluster = Cluster::start();
    let proxy = Proxy::start(&cluster);
    let of_command = proxy.requests_during(|| {
        volfit_command().args(["explain", "-A", "--kubeconfig"]).arg(proxy.kubeconfig()).run().success();
    });
    let of_serve = proxy.requests_during(|| drop(Volfit::serve(proxy.kubeconfig()).args(["--no-events"]).start()));
    assert!(!of_command.is_empty() && of_command.iter().all(|it| it.accepts_gzip));
    assert!(!of_serve.is_empty() && !of_serve.iter().any(|it| it.accepts_gzip));
}
