//! What `volfit doctor` finds out about volfit's own install.

use crate::support::*;

/// Waits, since the API server takes a moment to follow a changed registration, until `check` is the only finding.
#[track_caller]
fn wait_finding(cluster: &Cluster, check: &str, words: &str, code: i32) {
    let doctor = || cluster.volfit(&["doctor", "-o", "json"]);
    let is_found = |output: &Output| {
        let findings = &output.json()["findings"];
        findings[0]["check"] == check && findings[1].is_null() && findings[0]["message"].to_string().contains(words)
    };
    let output = poll(PATIENCE, || Some(doctor()).filter(is_found));
    assert_eq!(output.unwrap_or_else(|| panic!("no {check} with {words:?}: {}", doctor().stdout)).code, Some(code));
}

/// The requests that the API server has admitted because a webhook failed.
fn unanswered(cluster: &Cluster) -> u32 {
    let metrics = cluster.http.get("/metrics").text;
    let series = metrics.lines().filter(|line| line.starts_with("apiserver_admission_webhook_fail_open_count{"));
    series.map(|line| line.rsplit(' ').next().unwrap().parse::<u32>().unwrap()).sum()
}

#[test]
fn doctor_proves_that_the_webhook_is_registered_trusted_and_answering() {
    let cluster = Cluster::start();
    let default_class = dynamic_class("fast").annotated("storageclass.kubernetes.io/is-default-class", "true");
    cluster.load(&[node("n1"), csi_driver(), csi_node("n1", None), default_class]);
    wait_finding(&cluster, "WebhookNotRegistered", "not registered", 0);

    let mut volfit = Volfit::serve(cluster.kubeconfig()).start();
    volfit.register_webhook(&cluster);
    let said = cluster.volfit(&["doctor"]).success().stdout;
    assert!(said.starts_with("The webhook passes") && said.ends_with("\nNo problems found.\n"), "{said}");
    assert!(cluster.list("PersistentVolumeClaim").is_empty(), "the probe must be a dry run");

    let (configuration, ca) = (volfit.webhook_configuration(), volfit.ca.pem());
    let register = |failure_policy: &str, ca: &str| {
        let mut configuration = configuration.clone();
        configuration["webhooks"][0]["failurePolicy"] = failure_policy.into();
        configuration["webhooks"][0]["clientConfig"]["caBundle"] = to_base64(ca).into();
        cluster.load(&[configuration]);
    };
    let is_logged = || volfit.log().contains("does not trust volfit's certificate");
    assert!(!is_logged(), "{}", volfit.log());
    // With Ignore, as shipped, the API server hides the failure.
    register("Ignore", &Ca::generate().pem());
    wait_until("volfit to log the API server's distrust", || {
        cluster.dry_run(&claim("data", "fast", "1Gi")).ok();
        is_logged()
    });
    wait_finding(&cluster, "WebhookNotTrusted", "does not verify against the caBundle", 1);
    register("Fail", &Ca::generate().pem());
    wait_finding(&cluster, "WebhookNotTrusted", "x509", 1);

    volfit.kill();
    register("Fail", &ca);
    wait_finding(&cluster, "WebhookNotAnswering", "connection refused", 1);
    register("Ignore", &ca);
    wait_finding(&cluster, "WebhookNotAnswering", "admitted it unchecked", 1);

    let before = unanswered(&cluster);
    cluster.volfit(&["doctor"]);
    let dry_runs = unanswered(&cluster) - before;
    assert_eq!(dry_runs, 3, "one silence may only mean that the Service does not lead to the pods yet");
}

#[test]
fn a_dry_run_that_went_unanswered_is_told_even_if_the_next_is_answered() {
    const NOTE: &str = "note: volfit answered a dry run only when asked again (the API server admitted it unchecked)";
    let cluster = Cluster::start();
    cluster.load(&[node("n1"), csi_driver(), csi_node("n1", None), dynamic_class("fast")]);
    let mut volfit = Volfit::serve(cluster.kubeconfig()).start();
    let mut configuration = volfit.webhook_configuration();
    configuration["webhooks"][0]["failurePolicy"] = "Ignore".into();
    configuration["webhooks"][0]["timeoutSeconds"] = 3.into();
    volfit.register(&cluster, &configuration);

    let file = cluster.write("claim.json", &claim("data", "fast", "1Gi").to_string());
    for command in [&["doctor"][..], &["check", "--server", "-f", file.to_str().unwrap()]] {
        let steady = cluster.volfit(command).success();
        assert!(!steady.stderr.contains("asked again"), "{}", steady.stderr);

        let before = unanswered(&cluster);
        volfit.process.signal("STOP");
        let late = std::thread::scope(|threads| {
            let run = threads.spawn(|| cluster.volfit(command));
            wait_until("a dry run to go unanswered", || unanswered(&cluster) > before);
            volfit.process.signal("CONT");
            run.join().unwrap().success()
        });
        assert!(late.stderr.contains(NOTE), "{command:?}: {}", late.stderr);
        assert_eq!(late.stdout, steady.stdout);
    }
}
