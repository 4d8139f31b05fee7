//! `volfit explain` against a live cluster.

use crate::support::*;

#[track_caller]
pub fn assert_says(text: &str, words: &[&str]) {
    assert!(words.iter().all(|word| text.contains(word)), "expected {words:?} in:\n{text}");
}

fn leading_fix(cluster: &Cluster, object: &str) -> String {
    let results = cluster.volfit(&["explain", object, "-o", "json"]).success().json();
    results["results"][0]["findings"][0]["fix"].as_str().unwrap().to_owned()
}

#[test]
fn explain_gives_its_own_cause_or_passes_on_that_of_others() {
    let cluster = Cluster::builder().controllers().scheduler().start();
    cluster.load(&[node_with_disk_pressure("n1").labelled("role", "load"), node("n2"), csi_driver()]);
    cluster.load(&[csi_node("n1", None), csi_node("n2", None), dynamic_class("fast"), local_class("local")]);
    cluster.load(&[local_volume("pv", "local", "1Gi", "n1")]);
    let explain = |args: &[&str]| cluster.volfit(&[&["explain"], args].concat()).success();
    cluster.load(&[claim("idle", "fast", "1Gi")]);
    assert_says(&explain(&[]).stdout, &["Nothing is stuck"]);
    assert_says(&explain(&["pvc/idle"]).stdout, &["fits", "is healthy"]);

    let greedy = json!({"containers": [{"name": "app", "image": "app", "resources": {"requests": {"cpu": "64"}}}]});
    let web = pod("web", &["data"]).with_spec(json!({"nodeSelector": {"role": "load"}}));
    cluster.load(&[claim("data", "local", "1Gi"), deployment(&web, 1), pod("greedy", &[]).with_spec(greedy)]);
    cluster.load(&[claim("cloud", "fast", "1Gi"), pod("db", &["cloud"])]);
    let cloud = wait_for("the claim to be handed to its provisioner", || {
        cluster.find("PersistentVolumeClaim", "cloud").filter(|it| it["metadata"]["annotations"][SELECTED_NODE] == "n2")
    });
    assert_says(&explain(&["pod/db"]).stdout, &["is waiting for", DRIVER]);
    cluster.load(&[provisioning_failure(&cloud, "rpc error: quota SSD_TOTAL_GB exceeded")]);
    let pods = || cluster.list("Pod");
    wait_until("two pods to be turned down", || pods().iter().filter_map(unscheduled_condition).count() == 2);

    assert_says(&explain(&["pod/db"]).stdout, &["blocked", "quota SSD_TOTAL_GB exceeded"]);
    assert_says(&explain(&["pod", "greedy"]).stdout, &["[InsufficientResources]", "Insufficient cpu"]);
    assert_says(&explain(&["deploy/web"]).stdout, &["[DiskPressure]", "Fix:", "2 nodes, 1 with label role=load"]);
    let all = explain(&["-A", "-o", "json"]).json();
    let mut stuck = Vec::from_iter(all["results"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()));
    stuck.retain(|name| !name.starts_with("web-"));
    stuck.sort_unstable();
    assert_eq!(stuck, ["cloud", "db", "greedy"], "{all:#}");

    let installed = std::path::Path::new(env!("CARGO_BIN_EXE_kubectl-volfit")).parent().unwrap();
    let plugin = cluster.command("kubectl").env("PATH", installed).args(["volfit", "explain", "-A"]).run();
    assert_eq!(plugin.success().stdout, explain(&["-A"]).stdout);

    let tenant = cluster.kubeconfig_for(TENANT_TOKEN, "default");
    let refused = cluster.volfit_command().env("KUBECONFIG", tenant).args(["explain", "pod/db"]).run();
    assert_eq!((refused.code, refused.stdout.as_str()), (Some(2), ""));
    assert_says(&refused.stderr, &["missing permission", "list nodes", "list persistentvolumes"]);
}

#[test]
fn a_replica_that_keeps_an_old_template_is_noted_and_deleting_it_cures_it() {
    let cluster = Cluster::builder().controllers().scheduler().start();
    let stuck = pod("db", &["mistyped"]);
    let set = stateful_set(&stuck, 1, &[]).with_spec(json!({"podManagementPolicy": "OrderedReady"}));
    cluster.load(&[node("n1"), set]);
    let old = wait_for("the pod", || cluster.find("Pod", "db-0"));
    let is_noted = || cluster.volfit(&["explain", "sts/db"]).success().stdout.contains("delete pod \"db-0\"");
    assert!(!is_noted());

    let cured = json!({"spec": {"template": {"spec": pod("db", &[])["spec"].clone().with(json!({"volumes": []}))}}});
    cluster.patch("StatefulSet", "db", &cured).ok();
    wait_until("the note", is_noted);
    let snapshot = cluster.write("snapshot.yaml", &cluster.volfit(&["snapshot"]).success().stdout);
    let offline = cluster.volfit_command().args(["explain", "pod/db-0", "--snapshot"]).arg(snapshot).run();
    assert_says(&offline.success().stdout, &["[ClaimNotFound]", "delete pod \"db-0\""]);
    assert_eq!(cluster.find("Pod", "db-0").unwrap()["metadata"]["uid"], old["metadata"]["uid"]);

    cluster.delete("Pod", "db-0").ok();
    wait_until("the new pod to be placed", || {
        cluster.find("Pod", "db-0").is_some_and(|it| it["spec"]["nodeName"] == "n1")
    });
}

#[test]
fn a_replicas_claim_comes_back_as_it_was_until_its_template_is_changed() {
    let cluster = Cluster::builder().controllers().scheduler().start();
    let set = |class| stateful_set(&pod("db", &[]), 1, &[claim("data", class, "1Gi")]);
    cluster.load(&[node("n1"), local_class("local"), local_volume("pv", "local", "1Gi", "n1"), set("lcoal")]);
    let remade = || {
        let old = cluster.get("PersistentVolumeClaim", "data-db-0");
        cluster.delete("PersistentVolumeClaim", "data-db-0").ok();
        wait_for("a new claim", || {
            // The controller does not watch claims, so a change to the set has it look.
            let touch = json!({"metadata": {"annotations": {"touched": format!("{:?}", std::time::Instant::now())}}});
            cluster.patch("StatefulSet", "db", &touch).ok();
            let claim = cluster.find("PersistentVolumeClaim", "data-db-0");
            claim.filter(|it| it["metadata"]["uid"] != old["metadata"]["uid"])
        })
    };
    wait_for("the pod", || cluster.find("Pod", "db-0"));
    for object in ["pvc/data-db-0", "pod/db-0", "sts/db"] {
        assert_says(
            &leading_fix(&cluster, object),
            &["to \"local\"", "makes a deleted claim again as it is", "--cascade=orphan"],
        );
    }
    assert_eq!(remade()["spec"]["storageClassName"], "lcoal");

    cluster.kubectl(&["delete", "sts/db", "--cascade=orphan", "--wait=false"]).success();
    // The garbage collector, which is not running, would do this.
    cluster.patch("Pod", "db-0", &json!({"metadata": {"ownerReferences": null}})).ok();
    cluster.patch("StatefulSet", "db", &json!({"metadata": {"finalizers": null}})).ok();
    cluster.load(&[set("local")]);
    wait_until("the pod to be adopted", || leading_fix(&cluster, "pvc/data-db-0").contains("differs from this claim"));
    assert_eq!(remade()["spec"]["storageClassName"], "local");
    assert_eq!(cluster.wait_placed("db-0"), "n1");
}

#[test]
fn a_claim_that_is_too_small_for_its_driver_cannot_be_edited_and_the_fix_says_so() {
    let cluster = Cluster::builder().controllers().scheduler().start();
    cluster.load(&[node("n1"), csi_driver(), csi_node("n1", None)]);
    cluster.load(&[dynamic_class("fast").with(json!({"allowVolumeExpansion": true}))]);
    cluster.load(&[stateful_set(&pod("db", &[]), 1, &[claim("data", "fast", "1Gi")])]);
    let pending = wait_for("the claim to be handed to its provisioner", || {
        let claim = cluster.find("PersistentVolumeClaim", "data-db-0");
        claim.filter(|it| it["metadata"]["annotations"][SELECTED_NODE] == "n1")
    });
    cluster.load(&[provisioning_failure(&pending, "rpc error: code = OutOfRange desc = the least is 20Gi")]);
    for object in ["pvc/data-db-0", "pod/db-0", "sts/db"] {
        let fix = leading_fix(&cluster, object);
        assert_says(&fix, &["request a size", "cannot be edited", "makes a deleted claim again as it is"]);
    }
    let larger = json!({"spec": {"resources": {"requests": {"storage": "20Gi"}}}}).to_string();
    assert_says(&cluster.kubectl(&["patch", "pvc/data-db-0", "-p", &larger]).stderr, &["spec is immutable"]);
}
