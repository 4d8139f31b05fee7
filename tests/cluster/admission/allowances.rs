//! Requests that may work through something that volfit cannot see, and the Event that a denial leaves.

use crate::support::*;

fn guard(cluster: &Cluster, args: &[&str]) -> Volfit {
    let volfit = Volfit::serve(cluster.kubeconfig()).args(args).start();
    volfit.register_webhook(cluster);
    volfit
}

fn with_small_volume(cluster: &Cluster) {
    cluster.load(&[node("n1"), local_class("local"), local_volume("pv", "local", "1Gi", "n1")]);
}

fn too_big(name: &str) -> Value {
    stateful_set(&pod(name, &[]), 1, &[claim("data", "local", "5Gi")])
}

#[test]
fn an_operator_is_warned_and_a_denied_service_account_leaves_an_event() {
    let cluster = Cluster::start();
    with_small_volume(&cluster);
    cluster.load(&[object("v1", "ServiceAccount", "robot").in_namespace("default")]);
    cluster
        .kubectl(&["create", "role", "robot", "--verb=*", "--resource=statefulsets,persistentvolumeclaims"])
        .success();
    cluster.kubectl(&["create", "rolebinding", "robot", "--role=robot", "--serviceaccount=default:robot"]).success();
    let volfit = guard(&cluster, &[]);
    let robot = cluster.as_token(&cluster.service_account_token("robot"));
    volfit.wait_called_by(&robot);

    let zalando = |name| too_big(name).labelled("application", "spilo").labelled("cluster-name", name);
    robot.create(&zalando("spilo")).assert_warned("VolumeTooSmall");
    let owner = json!({"apiVersion": "example.com/v1", "kind": "Database", "name": "db", "uid": "1"});
    robot
        .create(&too_big("owned").with(json!({"metadata": {"ownerReferences": [owner]}})))
        .assert_warned("VolumeTooSmall");

    cluster.create_checked(&zalando("by-person")).assert_denied("VolumeTooSmall");
    let lost = stateful_set(&pod("dry", &[]).with_spec(json!({"nodeSelector": {"a": "b"}})), 1, &[]);
    robot.dry_run(&lost).assert_denied("NodeSelectorMismatch");
    for _ in 0..5 {
        robot.create_checked(&too_big("db")).assert_denied("VolumeTooSmall");
    }
    wait_until("an Event", || !cluster.events("StatefulSet", "db").is_empty());
    let denials: Vec<Value> = cluster.list("Event").into_iter().filter(|it| it["reason"] == "RequestDenied").collect();
    let [event] = denials.as_slice() else { panic!("one object was really denied to the account: {denials:#?}") };
    let message = event["message"].as_str().unwrap();
    assert!(
        message.contains("system:serviceaccount:default:robot") && message.ends_with("[VolumeTooSmall]"),
        "{message}"
    );
    assert_eq!(event["type"], "Warning");
}

#[test]
fn a_label_that_no_cloud_node_has_is_denied_only_if_it_is_a_slip() {
    let cluster = Cluster::start();
    cluster.load(&[node("n1").labelled("disk", "ssd").with_spec(json!({"providerID": "aws:///eu-1a/i-secret"}))]);
    let _volfit = guard(&cluster, &["--no-events"]);
    let selecting = |disk: &str| pod(disk, &[]).with_spec(json!({"nodeSelector": {"disk": disk}}));
    cluster.create(&selecting("nvme")).assert_warned("NodeSelectorMismatch");
    cluster.create_checked(&selecting("sdd")).assert_denied("NodeSelectorMismatch");
    let snapshot = cluster.volfit(&["snapshot"]).success().stdout;
    assert!(snapshot.contains("aws://") && !snapshot.contains("i-secret"), "{snapshot}");
}

#[test]
fn helm_installs_a_claim_with_its_attributes_class() {
    let cluster = Cluster::start();
    let attributes = |name| {
        object("storage.k8s.io/v1", "VolumeAttributesClass", name)
            .with(json!({"driverName": DRIVER, "parameters": {"iops": "1"}}))
    };
    if !cluster.http.is_ok(&collection_path("VolumeAttributesClass", None)) {
        // Before 1.34 the kind is off by default, and no claim can name one.
        let wanted = claim("data", "fast", "1Gi").with_spec(json!({"volumeAttributesClassName": "silver"}));
        return assert!(cluster.create(&wanted).ok()["spec"]["volumeAttributesClassName"].is_null());
    }
    cluster.load(&[node("n1"), csi_driver(), dynamic_class("fast"), attributes("gold")]);
    let _volfit = guard(&cluster, &["--no-events"]);
    let chart = cluster.folder().join("attributes");
    std::fs::create_dir_all(chart.join("templates")).unwrap();
    cluster.write("attributes/Chart.yaml", "{apiVersion: v2, name: app, version: 1.0.0}");
    let wanted = claim("data", "fast", "1Gi").with_spec(json!({"volumeAttributesClassName": "silver"}));
    cluster.write("attributes/templates/claim.json", &wanted.to_string());
    cluster.write("attributes/templates/attributes.json", &attributes("silver").to_string());
    let installed = cluster.helm(&["install", "attributes", chart.to_str().unwrap()]).success();
    assert!(installed.stderr.contains("AttributesClassMismatch"), "the claim comes first: {installed:#?}");
}

fn claims_rule() -> Value {
    json!({"operations": ["CREATE"], "apiGroups": [""], "apiVersions": ["v1"], "resources": ["persistentvolumeclaims"]})
}

#[test]
fn a_template_is_admitted_as_soon_as_a_webhook_may_change_its_claims() {
    let cluster = Cluster::start();
    with_small_volume(&cluster);
    cluster.load(&[namespace("mutated").labelled("mutate", "yes")]);
    let _volfit = guard(&cluster, &["--no-events"]);
    cluster.create_checked(&too_big("db").in_namespace("mutated")).assert_denied("VolumeTooSmall");
    let webhook = json!({
        "name": "claims.example.com", "rules": [claims_rule()], "namespaceSelector": {"matchLabels": {"mutate": "yes"}},
        "clientConfig": {"url": format!("https://{}/", free_address())},
        "sideEffects": "None", "admissionReviewVersions": ["v1"], "failurePolicy": "Ignore",
    });
    let configuration = object("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", "claims");
    cluster.load(&[configuration.with(json!({"webhooks": [webhook]}))]);
    cluster.create_checked(&too_big("db").in_namespace("mutated")).assert_warned("VolumeTooSmall");
    cluster.create_checked(&too_big("db")).assert_denied("VolumeTooSmall");

    let snapshot = cluster.write("mutated.yaml", &cluster.volfit(&["snapshot"]).success().stdout);
    let request = cluster.write("set.json", &too_big("other").in_namespace("mutated").to_string());
    let checked = cluster.volfit(&["check", "--snapshot", snapshot.to_str().unwrap(), "-f", request.to_str().unwrap()]);
    assert!(checked.success().stdout.contains("mutating"));
}

#[test]
fn a_template_that_a_policy_mends_is_admitted_and_its_claim_is_mended() {
    let plain = Cluster::start();
    if plain.minor_version() < 34 {
        // There is no such policy yet, and that must not pass for one that volfit cannot read.
        with_small_volume(&plain);
        let _volfit = guard(&plain, &["--no-events"]);
        plain.create_checked(&too_big("db")).assert_denied("VolumeTooSmall");
        return;
    }
    drop(plain);
    let gated = Cluster::builder().api_server_flag("--feature-gates=MutatingAdmissionPolicy=true");
    let cluster = gated.api_server_flag("--runtime-config=admissionregistration.k8s.io/v1beta1=true").start();
    with_small_volume(&cluster);
    let _volfit = guard(&cluster, &["--no-events"]);
    let shrink = r#"[JSONPatch{op: "replace", path: "/spec/resources/requests/storage", value: "1Gi"}]"#;
    let policy = json!({
        "matchConstraints": {"resourceRules": [claims_rule()]}, "reinvocationPolicy": "Never",
        "mutations": [{"patchType": "JSONPatch", "jsonPatch": {"expression": shrink}}],
    });
    let create = |kind, plural: &str, spec| {
        let version = "admissionregistration.k8s.io/v1beta1";
        cluster.http.post(&format!("/apis/{version}/{plural}"), &object(version, kind, "shrink").with_spec(spec)).ok();
    };
    create("MutatingAdmissionPolicy", "mutatingadmissionpolicies", policy);
    cluster.create_checked(&too_big("db")).assert_denied("VolumeTooSmall");
    create("MutatingAdmissionPolicyBinding", "mutatingadmissionpolicybindings", json!({"policyName": "shrink"}));
    cluster.create_checked(&too_big("db")).assert_warned("VolumeTooSmall");
    wait_until("the policy to mend a claim", || {
        let reply = cluster.dry_run(&claim("data-db-0", "local", "5Gi"));
        reply.warnings.is_empty() && reply.ok()["spec"]["resources"]["requests"]["storage"] == "1Gi"
    });
}
