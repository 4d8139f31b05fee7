//! A field whose feature gate is off is dropped, so an update that adds it passes. `KUBE_VERSION` decides which those are.

use crate::support::*;

fn additions() -> Vec<(Value, Value)> {
    let job = workload("Job", &pod("job", &["data"]))
        .with(json!({"apiVersion": "batch/v1", "spec": {"selector": null}}))
        .with_spec(
            json!({"completionMode": "Indexed", "completions": 2, "template": {"spec": {"restartPolicy": "Never"}}}),
        );
    let in_job = |spec: Value| (job.clone(), spec);
    let in_pod = |spec: Value| in_job(json!({"template": {"spec": spec}}));
    let container = |fields: Value| json!([job["spec"]["template"]["spec"]["containers"][0].clone().with(fields)]);
    let mut rows = vec![
        in_job(json!({"successPolicy": {"rules": [{"succeededCount": 1}]}})),
        in_job(json!({"managedBy": "example.com/queue"})),
        in_job(json!({"backoffLimitPerIndex": 1})),
        in_pod(json!({"hostUsers": false})),
        in_pod(json!({"resources": {"limits": {"cpu": "1"}}})),
        in_pod(json!({"securityContext": {"supplementalGroupsPolicy": "Strict"}})),
        in_pod(json!({"securityContext": {"seLinuxChangePolicy": "Recursive"}})),
        in_pod(json!({
            "resourceClaims": [{"name": "gpu", "resourceClaimName": "gpu"}],
            "containers": container(json!({"resources": {"claims": [{"name": "gpu"}]}})),
        })),
        in_pod(
            json!({"containers": container(json!({"resizePolicy": [{"resourceName": "cpu", "restartPolicy": "NotRequired"}]}))}),
        ),
    ];
    // These stand in something that the stored object has too.
    let mut refined = |stored: Value, wanted: Value| {
        let [stored, wanted] = [stored, wanted].map(|spec| json!({"template": {"spec": spec}}));
        rows.push((job.clone().with_spec(stored), wanted));
    };
    let mount =
        json!({"name": job["spec"]["template"]["spec"]["volumes"][0]["name"], "mountPath": "/data", "readOnly": true});
    let mounting = |mount: Value| json!({"containers": container(json!({"volumeMounts": [mount]}))});
    refined(mounting(mount.clone()), mounting(mount.with(json!({"recursiveReadOnly": "Enabled"}))));
    let securing =
        |context: Value| json!({"hostUsers": false, "containers": container(json!({"securityContext": context}))});
    refined(securing(json!({"runAsUser": 1})), securing(json!({"runAsUser": 1, "procMount": "Unmasked"})));
    let term = json!({"topologyKey": HOSTNAME, "labelSelector": {}});
    let avoiding = |term: Value| json!({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}});
    for keys in ["matchLabelKeys", "mismatchLabelKeys"] {
        refined(avoiding(term.clone()), avoiding(term.clone().with(json!({keys: ["app"]}))));
    }

    let (data, gold) = (claim("data", "fast", "1Gi"), json!({"volumeAttributesClassName": "gold"}));
    let set = |claim: Value| stateful_set(&pod("set", &[]), 1, &[claim]);
    rows.push((set(data.clone()), set(data.clone().with_spec(gold.clone()))["spec"].take()));
    rows.push((data, gold));
    rows
}

#[test]
fn check_and_the_api_server_agree_on_adding_a_gated_field() {
    let cluster = Cluster::start();
    cluster.load(&[node_at("n1", cluster.minor_version()), dynamic_class("fast")]);
    let mut rows = Vec::new();
    // Each field is added to an object, and also applied again to one that was created with it.
    let both_ways = |(bare, addition): (Value, Value)| {
        [(bare.clone().with_spec(addition.clone()), addition.clone()), (bare, addition)]
    };
    for (at, (stored, addition)) in additions().into_iter().flat_map(both_ways).enumerate() {
        let stored = stored.with(json!({"metadata": {"name": format!("row-{at}")}}));
        cluster.create(&stored).ok();
        let manifest = stored.with_spec(addition.clone());
        let reply = cluster.patch(manifest.kind(), &format!("{}?dryRun=All", manifest.name()), &manifest);
        let is_fixed = ["immutable", "updates to statefulset spec"].iter().any(|it| reply.message().contains(it));
        assert!(reply.is_success() || is_fixed, "{addition}: {}", reply.text);
        rows.push((manifest, addition, is_fixed));
    }

    let release = list_of(&Vec::from_iter(rows.iter().map(|(manifest, ..)| manifest.clone())));
    let file = cluster.write("release.json", &release.to_string());
    let answer = cluster.volfit(&["check", "-o", "json", "-f", file.to_str().unwrap()]).json();
    let refused_by_volfit = |manifest: &Value| {
        let result = answer["results"].as_array().unwrap().iter().find(|it| it["name"] == manifest.name()).unwrap();
        result["findings"].as_array().unwrap().iter().any(|it| it["reason"] == "ImmutableChange")
    };
    rows.retain(|(manifest, _, is_refused)| refused_by_volfit(manifest) != *is_refused);
    let disagreements = rows.iter().map(|(manifest, addition, is_refused)| {
        format!("{}, refused by Kubernetes: {is_refused}, {addition}", manifest.name())
    });
    assert!(rows.is_empty(), "{}", Vec::from_iter(disagreements).join("\n"));
}
