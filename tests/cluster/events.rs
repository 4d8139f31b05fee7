//! The Events that `serve` puts on what is stuck.

use crate::support::*;

/// volfit knows it, and so has something to add to the provisioner's own Event.
const ERROR: &str =
    "rpc error: code = Internal desc = VolumeLimitExceeded: You have exceeded your maximum gp3 storage limit";

fn volfits_events(cluster: &Cluster) -> Vec<Value> {
    cluster.list("Event").into_iter().filter(|event| event["source"]["component"] == "volfit").collect()
}

#[track_caller]
fn wait_event(cluster: &Cluster, kind: &str, name: &str, reason: &str) -> Value {
    let event = wait_for(&format!("a {reason} Event on {kind} {name}"), || {
        cluster.events(kind, name).into_iter().find(|event| event["reason"] == reason)
    });
    assert_eq!((&event["type"], &event["source"]["component"]), (&json!("Warning"), &json!("volfit")));
    assert!(event["message"].as_str().unwrap().len() <= 1024);
    event
}

#[test]
fn only_what_is_stuck_gets_an_event_and_a_new_cause_replaces_it() {
    let cluster = Cluster::builder().controllers().scheduler().start();
    let _provisioner = Provisioner::start(&cluster);
    cluster.load(&[node("n1"), csi_driver(), csi_node("n1", None), dynamic_class("fast"), local_class("local")]);
    cluster.load(&[local_volume("pv", "local", "1Gi", "n1")]);
    let _volfit = Volfit::serve(cluster.kubeconfig()).start();
    cluster.load(&[claim("new", "fast", "1Gi"), pod("starting", &["new"]), claim("waiting", "local", "1Gi")]);
    cluster.wait_placed("starting");
    cluster.load(&[claim("big", "local", "5Gi")]);
    cluster.load(&[pod("picky", &[]).with_spec(json!({"nodeSelector": {"disk": "ssd"}}))]);

    let event = wait_event(&cluster, "PersistentVolumeClaim", "big", "VolumeTooSmall");
    assert!(event["message"].as_str().unwrap().contains("5Gi"), "{event}");
    wait_event(&cluster, "Pod", "picky", "NodeSelectorMismatch");
    let described = cluster.kubectl(&["describe", "pod", "picky"]).success().stdout;
    assert!(described.contains("NodeSelectorMismatch") && described.contains("Fix:"), "{described}");

    cluster.load(&[node_with_disk_pressure("n1").labelled("disk", "ssd")]);
    wait_event(&cluster, "Pod", "picky", "DiskPressure");
    let events = volfits_events(&cluster);
    let mut told = Vec::from_iter(events.iter().map(|it| json!([it["involvedObject"]["name"], it["reason"]])));
    told.sort_by_key(Value::to_string);
    assert_eq!(json!(told), json!([["big", "VolumeTooSmall"], ["picky", "DiskPressure"]]), "{events:#?}");
}

#[test]
fn one_of_two_replicas_writes_and_the_other_takes_over() {
    let cluster = Cluster::start();
    cluster.load(&[node("n1")]);
    let written = |volfit: &Volfit| volfit.metric("volfit_events_written_total", &[]);
    let mut leader = Volfit::serve(cluster.kubeconfig()).start();
    wait_until("the first replica to lead", || leader.metric("volfit_leader", &[]) == 1.0);
    let follower = Volfit::serve(cluster.kubeconfig()).start();

    cluster.load(&[pod("early", &["missing"])]);
    wait_event(&cluster, "Pod", "early", "ClaimNotFound");
    wait_until("the leader to count its Event", || written(&leader) >= 1.0);
    holds_for(Duration::from_secs(3), "the follower writes nothing", || written(&follower) == 0.0);

    leader.kill();
    cluster.load(&[pod("late", &["missing"])]);
    wait_event(&cluster, "Pod", "late", "ClaimNotFound");
    assert_eq!(follower.metric("volfit_leader", &[]), 1.0);
    assert_eq!(volfits_events(&cluster).len(), 2, "the new leader must reuse the Event of the old one");
}

#[test]
fn a_new_leader_takes_back_the_warnings_whose_cause_has_gone_and_no_others() {
    let cluster = Cluster::builder().controllers().start();
    let immediate = storage_class("fast", DRIVER, "Immediate");
    cluster.load(&[node("n1"), csi_driver(), csi_node("n1", None), immediate, claim("data", "fast", "1Gi")]);
    cluster.load(&[provisioning_failure(&cluster.get("PersistentVolumeClaim", "data"), ERROR)]);
    cluster.load(&[deployment(&pod("web", &["data"]), 1), claim("cured", "late", "1Gi")]);
    let mut volfit = Volfit::serve(cluster.kubeconfig()).start();
    wait_event(&cluster, "PersistentVolumeClaim", "cured", "StorageClassNotFound");
    wait_event(&cluster, "PersistentVolumeClaim", "data", "ProvisioningFailing");
    let before = wait_event(&cluster, "Deployment", "web", "ProvisioningFailing");

    volfit.terminate();
    cluster.load(&[dynamic_class("late")]);
    let _next = Volfit::serve(cluster.kubeconfig()).start();
    // The other cause shows only in Events, which the new leader reads later than it writes the cure.
    wait_until("the new leader to repeat the Warning that holds", || {
        let events = volfits_events(&cluster);
        let cured = events.iter().filter(|it| it["reason"] == "NoLongerStuck");
        let cured = Vec::from_iter(cured.map(|it| &it["involvedObject"]["name"]));
        assert!(cured.iter().all(|name| *name == "cured"), "{events:#?}");
        let is_repeated = |it: &Value| it.name() == before.name() && it["lastTimestamp"] != before["lastTimestamp"];
        cured.len() == 1 && events.iter().any(is_repeated)
    });
}

#[test]
fn a_provisioners_error_reaches_the_pod_and_its_workload_and_other_events_are_not_read() {
    let cluster = Cluster::builder().controllers().start();
    let immediate = storage_class("fast", DRIVER, "Immediate");
    cluster.load(&[node("n1"), csi_driver(), csi_node("n1", None), immediate, claim("data", "fast", "1Gi")]);
    let chatter = |index| {
        let about = json!({"kind": "Pod", "namespace": "default", "name": format!("other-{index}")});
        object("v1", "Event", &format!("chatter-{index}")).in_namespace("default").with(
            json!({"involvedObject": about, "reason": "FailedMount", "type": "Warning", "message": "x".repeat(4000)}),
        )
    };
    cluster.load(&(0..250).map(chatter).collect::<Vec<_>>());
    cluster.load(&[provisioning_failure(&cluster.get("PersistentVolumeClaim", "data"), ERROR)]);
    cluster.load(&[deployment(&pod("web", &["data"]), 1)]);
    let proxy = Proxy::start(&cluster);
    let volfit = Volfit::serve(proxy.kubeconfig()).start();

    let event = wait_event(&cluster, "Deployment", "web", "ProvisioningFailing");
    assert_eq!(event["involvedObject"]["uid"], cluster.get("Deployment", "web")["metadata"]["uid"]);
    wait_event(&cluster, "Pod", cluster.list("Pod")[0].name(), "ProvisioningFailing");
    wait_event(&cluster, "PersistentVolumeClaim", "data", "ProvisioningFailing");
    let stuck = |kind| volfit.metric("volfit_stuck_objects", &[("kind", kind), ("reason", "ProvisioningFailing")]);
    assert_eq!(["Pod", "PersistentVolumeClaim", "Deployment"].map(stuck), [1.0, 1.0, 0.0]);
    assert!(
        proxy.bytes_sent() < 300_000,
        "{} bytes were read, and the other Events have a million",
        proxy.bytes_sent()
    );

    cluster.load(&[csi_volume("by-hand", "fast", "1Gi")]);
    wait_until("the gauge to fall", || volfit.metric("volfit_stuck_objects", &[]) == 0.0);
}

#[test]
fn a_workload_whose_claims_are_refused_gets_an_event_whatever_other_namespaces_are_refused() {
    let cluster = Cluster::builder().controllers().start();
    let job = |index| json!({"kind": "Job", "namespace": "busy", "name": format!("job-{}", index % 10)});
    cluster.load(&[namespace("busy")]);
    cluster.load(&Vec::from_iter((0..250).map(|index| crowding(index, job(index), "FailedCreate"))));
    let limits = json!({"limits": [{"type": "PersistentVolumeClaim", "max": {"storage": "1Gi"}}]});
    cluster.load(&[node("n1"), object("v1", "LimitRange", "sizes").in_namespace("default").with_spec(limits)]);
    cluster.load(&[stateful_set(&pod("db", &[]), 1, &[claim("data", "", "2Gi")])]);
    wait_until("the refusal", || cluster.events("StatefulSet", "db").iter().any(|it| it["reason"] == "FailedCreate"));
    let volfit = Volfit::serve(cluster.kubeconfig()).start();
    wait_event(&cluster, "StatefulSet", "db", "LimitRangeViolated");
    assert_eq!(volfit.metric("volfit_stuck_objects", &[("kind", "StatefulSet")]), 1.0);
}

/// An Event whose name sorts before those that matter.
fn crowding(index: usize, about: Value, reason: &str) -> Value {
    object("v1", "Event", &format!("a-{index}"))
        .in_namespace(about["namespace"].as_str().unwrap())
        .with(json!({"involvedObject": about, "reason": reason, "type": "Warning", "message": "not now"}))
}

#[test]
fn a_claims_newest_error_is_found_behind_its_older_events() {
    let cluster = Cluster::builder().controllers().start();
    let immediate = storage_class("fast", DRIVER, "Immediate");
    cluster.load(&[node("n1"), csi_driver(), csi_node("n1", None), immediate, claim("data", "fast", "1Gi")]);
    let now = jiff::Timestamp::now();
    let seen =
        |seconds: i64| json!({"lastTimestamp": format!("{:.0}", now - jiff::SignedDuration::from_secs(seconds))});
    let failure = provisioning_failure(&cluster.get("PersistentVolumeClaim", "data"), ERROR).with(seen(0));
    let older = |index| crowding(index, failure["involvedObject"].clone(), "Provisioning").with(seen(1));
    cluster.load(&Vec::from_iter((0..120).map(older).chain([failure.clone()])));
    let _volfit = Volfit::serve(cluster.kubeconfig()).start();

    let event = wait_event(&cluster, "PersistentVolumeClaim", "data", "ProvisioningFailing");
    assert!(event["message"].as_str().unwrap().contains("VolumeLimitExceeded"), "{event}");
    assert_eq!(leading_finding(&cluster, "pvc/data")["reason"], "ProvisioningFailing");
}

#[test]
fn a_claim_is_held_by_a_finished_pod_past_the_first_page() {
    let cluster = Cluster::start();
    let finished =
        |name: &str, claim| running_pod(name, &[claim], "n1").with(json!({"status": {"phase": "Succeeded"}}));
    let held = claim("data", "", "1Gi").with(json!({"metadata": {"finalizers": ["kubernetes.io/pvc-protection"]}}));
    cluster.load(&[node("n1"), held, finished("z-holder", "data")]);
    cluster.load(&Vec::from_iter((0..500).map(|index| finished(&format!("job-{index}"), "other"))));
    cluster.delete("PersistentVolumeClaim", "data").ok();
    let _volfit = Volfit::serve(cluster.kubeconfig()).start();

    let finding = leading_finding(&cluster, "pvc/data");
    assert!(finding["reason"] == "DeletionBlocked" && finding["message"].to_string().contains("z-holder"), "{finding}");
    let event = wait_event(&cluster, "PersistentVolumeClaim", "data", "DeletionBlocked");
    assert!(event["message"].as_str().unwrap().contains("z-holder"), "{event}");
}

fn leading_finding(cluster: &Cluster, object: &str) -> Value {
    cluster.volfit(&["explain", object, "-o", "json"]).success().json()["results"][0]["findings"][0].take()
}
