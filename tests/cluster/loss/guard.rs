//! Deletions at admission, through the webhook entries that volfit ships.

use super::*;

const PROTECT: &str = "volfit/protect";

fn guarded() -> (Cluster, Volfit) {
    let cluster = collecting_cluster();
    let volfit = Volfit::serve(cluster.kubeconfig()).start();
    let shipped = std::fs::read_to_string(repo_path("deploy/webhook.yaml")).unwrap();
    let shipped = shipped
        .replace("CA_BUNDLE", &to_base64(&volfit.ca.pem()))
        .replace("127.0.0.1:8443", &volfit.address.to_string());
    let mut configuration = parse_yaml(&shipped).remove(0);
    for entry in configuration["webhooks"].as_array_mut().unwrap() {
        // So that an admission is always volfit's answer.
        *entry = entry.take().with(json!({"failurePolicy": "Fail", "timeoutSeconds": 10}));
    }
    volfit.register(&cluster, &configuration);
    (cluster, volfit)
}

fn load_bound(cluster: &Cluster, pair: [Value; 2]) {
    cluster.load(&pair);
    cluster.wait_bound(&pair[1].key());
}

fn delete(cluster: &Cluster, path: &str, options: Value) -> Reply {
    cluster.http.send("DELETE", path, "application/json", options.to_string()).unwrap()
}

#[test]
fn the_label_refuses_every_first_request_and_no_later_one() {
    let (cluster, _volfit) = guarded();
    cluster.load(&[namespace("shop"), definition("postgresql.cnpg.io", "Cluster", "Namespaced")]);
    let operators = cluster.create(&postgres("main", "fast").in_namespace("shop")).ok();
    load_bound(&cluster, pair("shop", "data-db-0", "Delete"));
    cluster.load(&[owned_by(set_with("shop", "db", 1, ["Delete", "Delete"]), &[&operators])]);
    wait_until("the StatefulSet to own its claim", || {
        cluster.get(CLAIM, "shop/data-db-0")["metadata"]["ownerReferences"].is_array()
    });

    let paths = [
        object_path(CLAIM, "shop/data-db-0"),
        collection_path(CLAIM, Some("shop")),
        object_path(VOLUME, "shop-data-db-0"),
        object_path("Namespace", "shop"),
        object_path("StatefulSet", "shop/db"),
        object_path("Cluster", "shop/main"),
    ];
    let routes = |is_dry_run: bool| {
        let (options, query) = if is_dry_run { (json!({"dryRun": ["All"]}), "?dryRun=All") } else { (json!({}), "") };
        let scale = |path| cluster.patch("StatefulSet", &format!("{path}{query}"), &json!({"spec": {"replicas": 0}}));
        let deletions = paths.iter().map(|path| delete(&cluster, path, options.clone()));
        Vec::from_iter(deletions.chain(["shop/db", "shop/db/scale"].map(scale)))
    };
    let is_warned =
        |reply: &Reply| reply.is_success() && reply.warnings.iter().any(|it| it.ends_with("[DataWouldBeDeleted]"));
    let bearers =
        [(CLAIM, "shop/data-db-0"), (VOLUME, "shop-data-db-0"), ("StorageClass", "fast"), ("Namespace", "shop")];
    for (kind, name) in bearers {
        let label = |value: Value| cluster.patch(kind, name, &json!({"metadata": {"labels": {PROTECT: value}}})).ok();
        wait_until("every route to be admitted with a warning", || routes(true).iter().all(is_warned));
        label("true".into());
        wait_until("volfit to see the label", || routes(true).iter().all(Reply::is_denial));
        for reply in routes(false) {
            assert!(reply.assert_denied("DeletionProtected").contains("volfit/protect-"), "{}", reply.summary());
        }
        label(Value::Null);
    }
    assert_eq!(cluster.get(VOLUME, "shop-data-db-0").phase(), "Bound");

    // The label comes too late for a namespace that is going, and for a claim whose owner has gone.
    wait_until("volfit to see the label go", || routes(true).iter().all(is_warned));
    cluster.delete("Namespace", "shop").assert_warned("DataWouldBeDeleted");
    cluster.patch("StorageClass", "fast", &json!({"metadata": {"labels": {PROTECT: "true"}}})).ok();
    let (secret, [volume, claim]) =
        (cluster.create(&object("v1", "Secret", "owner")).ok(), pair("default", "owned", "Delete"));
    load_bound(&cluster, [volume, owned_by(claim, &[&secret])]);
    cluster.delete("Secret", "owner").assert_silent();
    wait_until("both to finish", || {
        cluster.find("Namespace", "shop").is_none() && released_for_deletion(&cluster).len() == 2
    });
    cluster.delete(VOLUME, "default-owned").assert_silent();

    load_bound(&cluster, pair("default", "kept", "Retain"));
    cluster.delete(CLAIM, "kept").assert_silent();
    wait_until("the volume to be released", || cluster.get(VOLUME, "default-kept").phase() == "Released");
    let reclaim = json!({"spec": {"persistentVolumeReclaimPolicy": "Delete"}});
    cluster.patch(VOLUME, "default-kept", &reclaim).assert_denied("DeletionProtected");
}

#[test]
fn deleting_a_claim_in_use_gives_the_rescue_in_a_warning_and_an_event() {
    let (cluster, volfit) = guarded();
    cluster.load(&[running_pod("app", &["data"], "n1")]);
    load_bound(&cluster, pair("default", "data", "Delete"));
    let rescue =
        |reply: &Reply| reply.warnings.iter().find_map(|it| Some(it.strip_prefix("To keep the data: ")?.to_owned()));
    wait_until("volfit to see the claim bound", || {
        rescue(&delete(&cluster, &object_path(CLAIM, "data"), json!({"dryRun": ["All"]}))).is_some()
    });
    let reply = cluster.delete(CLAIM, "data");
    reply.assert_warned("DataWouldBeDeleted");
    let command = rescue(&reply).unwrap_or_else(|| panic!("{}", reply.summary()));
    let event = wait_for("the Event", || {
        cluster.events(CLAIM, "data").into_iter().find(|it| it["reason"] == "DataWouldBeDeleted")
    });
    assert!(event["message"].as_str().unwrap().ends_with(&command) && event["count"] == 1, "{event}");
    assert!(volfit.metric("volfit_decisions_total", &[("verdict", "risky")]) >= 2.0);

    cluster.kubectl(&Vec::from_iter(shlex::split(&command).unwrap()[1..].iter().map(String::as_str))).success();
    drop(volfit);
    // The webhook fails closed here, so this shows that a pod's deletion is not sent to it.
    cluster.delete("Pod", "app").assert_silent();
    wait_until("the volume to be released", || cluster.get(VOLUME, "default-data").phase() == "Released");
    assert_eq!(released_for_deletion(&cluster), BTreeSet::new());
}

#[test]
fn long_names_leave_the_whole_rescue_in_the_event() {
    let (cluster, _volfit) = guarded();
    let name = "d".repeat(240);
    cluster.load(&[running_pod("app", &[&name], "n1")]);
    load_bound(&cluster, pair("default", &name, "Delete"));
    wait_until("volfit to see the claim bound", || {
        !delete(&cluster, &object_path(CLAIM, &name), json!({"dryRun": ["All"]})).warnings.is_empty()
    });
    let reply = cluster.delete(CLAIM, &name);
    let command = reply.warnings.iter().find_map(|it| it.strip_prefix("To keep the data: ")).unwrap();
    let event = wait_for("the Event", || {
        cluster.events(CLAIM, &name).into_iter().find(|it| it["reason"] == "DataWouldBeDeleted")
    });
    let note = event["message"].as_str().unwrap();
    let end = format!("to Retain now. volfit explain gives the way back. Run: {command}");
    assert!(note.len() <= 1024 && note.ends_with(&end), "{note}");
}

#[test]
fn updates_and_restores_that_lose_data_are_warned_about() {
    let (cluster, _volfit) = guarded();
    let [volume, claim] = pair("default", "data", "Delete");
    load_bound(&cluster, [volume.clone(), claim]);
    cluster.load(&[deployment(&pod("web", &["data"]), 0)]);
    let empty_dir = json!({"spec": {"template": {"spec": {"volumes": [{"name": "v0", "emptyDir": {}}]}}}});
    wait_until("volfit to see the claim bound", || {
        !cluster.patch("Deployment", "web?dryRun=All", &empty_dir).warnings.is_empty()
    });
    cluster.patch("Deployment", "web", &empty_dir).assert_warned("DataLeftBehind");
    let copy = volume.with(json!({"metadata": {"name": "copy"}, "spec": {"claimRef": null}}));
    cluster.dry_run(&copy).assert_warned("VolumeSharedUnsafely");

    let ([volume, claim], web) = (pair("default", "restored", "Delete"), cluster.get("Deployment", "web"));
    cluster.load(&[volume]);
    let of_earlier = owned_by(claim.clone(), &[&web.clone().with(json!({"metadata": {"uid": "earlier"}}))]);
    wait_until("a warning", || {
        cluster.dry_run(&of_earlier).warnings.iter().any(|it| it.ends_with("[DataWouldBeDeleted]"))
    });
    cluster.dry_run(&owned_by(claim, &[&web])).assert_silent();
}
