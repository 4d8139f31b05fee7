//! `check --server` sends what the tool that owns the object would send.

use crate::support::*;

const BEFORE: &str = r#"
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: app
          image: "app:1"
          ports: [{containerPort: 80}]
          env: [{name: PASSWORD, value: plain}, {name: OLD, value: "1"}]
          readinessProbe: {httpGet: {port: 80}}
      volumes: [{name: data, emptyDir: {}}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}}}
"#;

#[test]
fn good_upgrades_pass_and_bad_ones_fail_however_the_objects_were_applied() {
    let cluster = Cluster::start();
    cluster.load(&[node("n1"), csi_driver(), csi_node("n1", None), dynamic_class("fast")]);
    let [web, job] = <[Value; 2]>::try_from(parse_yaml(BEFORE)).unwrap();
    let (data, set) = (claim("data", "fast", "1Gi"), stateful_set(&pod("db", &[]), 1, &[claim("data", "fast", "1Gi")]));
    let before = [web.clone(), job.clone(), data.clone(), set.clone()]
        .map(|it| it.with(json!({"metadata": {"namespace": null}})));
    let file = cluster.write("before.json", &list_of(&before).to_string());
    // Helm 4, Helm 3 and kubectl.
    let ways: [(&str, &[&str]); 3] = [
        ("server-side", &["apply", "--server-side", "--field-manager=helm"]),
        ("patched", &["create", "--field-manager=helm"]),
        ("client-side", &["apply"]),
    ];
    for (name, verb) in ways {
        cluster.load(&[namespace(name)]);
        cluster.kubectl(&[verb, &["--validate=false", "-n", name, "-f", file.to_str().unwrap()]].concat()).success();
    }
    let volfit = Volfit::serve(cluster.kubeconfig()).args(["--no-events"]).start();
    volfit.register_webhook(&cluster);

    let container = json!({
        "name": "app", "image": "app:2", "ports": [{"containerPort": 80}], "readinessProbe": {"tcpSocket": {"port": 80}},
        "env": [{"name": "PASSWORD", "valueFrom": {"secretKeyRef": {"name": "db", "key": "password"}}}],
    });
    let volume = json!({"name": "data", "persistentVolumeClaim": {"claimName": "data"}});
    let template = json!({"spec": {"containers": [container], "volumes": [volume]}});
    let new_job = job.with_spec(json!({"template": {"spec": {"containers": [{"name": "app", "image": "app:2"}]}}}));
    let classless = data.clone().with_spec(json!({"storageClassName": null}));
    let check = |release: &[Value], code: i32| -> Vec<(String, String)> {
        let everywhere = ways.iter().flat_map(|(name, _)| release.iter().map(|it| it.clone().in_namespace(name)));
        let file = cluster.write("after.json", &list_of(&Vec::from_iter(everywhere)).to_string());
        let output = cluster.volfit(&["check", "--server", "-o", "json", "-f", file.to_str().unwrap()]);
        assert_eq!(output.code, Some(code), "{output:#?}");
        let told = |it: &Value| (it["operation"].as_str().unwrap().to_owned(), it["notes"].to_string());
        output.json()["results"].as_array().unwrap().iter().map(told).collect()
    };

    let good = [
        web.with_spec(json!({"template": template})),
        set.clone(),
        new_job.clone().annotated("helm.sh/hook", "pre-upgrade"),
        classless.clone().annotated("kustomize.toolkit.fluxcd.io/ssa", "IfNotPresent"),
        claim("more", "fast", "1Gi"),
    ];
    let operations = Vec::from_iter(check(&good, 0).into_iter().map(|(operation, _)| operation));
    assert_eq!(operations, ["update", "update", "recreate", "skip", "create"].repeat(3));
    check(&[new_job.clone().annotated("kustomize.toolkit.fluxcd.io/force", "enabled"), data], 0);

    let retyped = dynamic_class("fast").with(json!({"parameters": {"type": "ssd"}}));
    let bad = check(&[classless, set.with_spec(json!({"podManagementPolicy": null})), new_job, retyped], 1);
    let is_refused =
        |(operation, notes): &(String, String)| operation == "update" && notes.contains("refuses the dry run");
    assert!(bad.len() == 12 && bad.iter().all(is_refused), "{bad:#?}");
}

#[test]
fn findings_that_share_a_fix_each_keep_it() {
    let cluster = Cluster::start();
    cluster.load(&[node("n1"), csi_driver(), csi_node("n1", None)]);
    cluster.load(&["general-purpose-ssd", "throughput-optimised", "provisioned-iops"].map(dynamic_class));
    let names = ["database-files", "write-ahead-log", "nightly-backups"];
    cluster.load(&names.map(|name| claim(name, "general-purpose-sdd", "1Gi")));
    let policy = cluster.write("policy.yaml", "{version: 1, mode: warn}");
    let volfit =
        Volfit::serve(cluster.kubeconfig()).args(["--no-events", "--policy", policy.to_str().unwrap()]).start();
    volfit.register_webhook(&cluster);

    let file = cluster.write("pod.json", &pod("app", &names).to_string());
    let output = cluster.volfit(&["check", "--server", "-o", "json", "-f", file.to_str().unwrap()]).json();
    let findings = output["results"][0]["findings"].as_array().unwrap();
    let fixes = Vec::from_iter(findings.iter().map(|it| it["fix"].as_str().unwrap()));
    assert!(fixes == [fixes[0]; 3] && fixes[0].starts_with("recreate the claim"), "{findings:#?}");
}

#[test]
fn a_changed_password_is_shown_neither_by_volfit_nor_in_the_api_servers_refusal() {
    let cluster = Cluster::start();
    let volume = |password: &str| {
        let attributes = json!({"metaurl": format!("redis://:{password}@db/1"), "password": password});
        csi_volume("share", "fast", "1Gi").with_spec(json!({"csi": {"volumeAttributes": attributes}}))
    };
    let job = |password: &str| {
        let container = json!({"name": "app", "image": "app:1", "env": [{"name": "DB_PASSWORD", "value": password}]});
        parse_yaml(BEFORE).remove(1).with_spec(json!({"template": {"spec": {"containers": [container]}}}))
    };
    cluster.load(&[node("n1"), volume("hush-old"), job("hush-old")]);
    let volfit = Volfit::serve(cluster.kubeconfig()).args(["--no-events"]).start();
    volfit.register_webhook(&cluster);
    let file = cluster.write("after.json", &list_of(&[volume("hush-new"), job("hush-new")]).to_string());
    for (more, words) in [(&[][..], "csi.volumeAttributes.metaurl"), (&["--server"], "field is immutable")] {
        let output = cluster.volfit(&[&["check", "-f", file.to_str().unwrap()], more].concat());
        assert!(output.stdout.contains(words) && !output.stdout.contains("hush"), "{output:#?}");
    }
}
