//! The harness's own moving parts. Other tests would pass for the wrong reason if these did nothing.

use std::time::Instant;

use crate::support::*;

#[test]
fn the_control_plane_binds_provisions_and_survives_a_restart() {
    let mut cluster = Cluster::builder().controllers().scheduler().start();
    let _provisioner = Provisioner::start(&cluster);
    cluster.load(&[node("n1"), node("n2"), local_class("local"), dynamic_class("fast")]);
    cluster.load(&bound(csi_volume("old", "fast", "1Gi"), claim("kept", "fast", "1Gi")));
    cluster.load(&[local_volume("pv", "local", "1Gi", "n2"), claim("a", "local", "1Gi"), claim("b", "fast", "1Gi")]);
    cluster.load(&[pod("app", &["a", "b", "kept"])]);
    assert_eq!(cluster.wait_placed("app"), "n2");
    assert_eq!(cluster.wait_bound("a"), "pv");

    cluster.restart_api_server();
    assert_eq!(cluster.kubectl(&["get", "pods", "-o", "name"]).success().stdout, "pod/app\n");
    cluster.load(&[object("v1", "ServiceAccount", "nobody")]);
    let nobody = cluster.as_token(&cluster.service_account_token("nobody"));
    assert_eq!(nobody.create(&node("n3")).status, 403);
}

#[test]
fn an_admission_policy_is_not_enforced_on_the_next_test() {
    let cluster = Cluster::start();
    let config_map = object("v1", "ConfigMap", "settings");
    cluster.forbid_config_map("settings");
    cluster.reset();
    cluster.dry_run(&config_map).ok();

    // As after `helm uninstall`: no policy is stored, and one is still enforced.
    cluster.forbid_config_map("settings");
    cluster.clear(&["ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"]);
    cluster.reset();
    cluster.dry_run(&config_map).ok();
    assert!(cluster.list("ValidatingAdmissionPolicy").is_empty());
}

#[test]
fn the_proxy_delays_expires_refuses_and_counts() {
    let cluster = Cluster::start();
    cluster.load(&[node("n1")]);
    // From version 0, the API server answers from its cache as it is, and does not wait for etcd.
    let short_watch = "/api/v1/nodes?watch=true&resourceVersion=0&timeoutSeconds=1";
    wait_until("the node to be cached", || cluster.http.get(short_watch).text.contains("ADDED"));
    let proxy = Proxy::start(&cluster);
    let client = Http::plain(&proxy.url);

    proxy.delay_watches(Duration::from_secs(1));
    let start = Instant::now();
    let events = client.get(short_watch).text;
    assert!(events.contains("ADDED"), "{events}");
    assert!(start.elapsed() >= Duration::from_secs(2));

    std::thread::scope(|scope| {
        let watch = scope.spawn(|| client.get("/api/v1/pods?watch=true"));
        wait_until("the watch to end", || {
            proxy.expire_watches();
            watch.is_finished()
        });
        assert_eq!(watch.join().unwrap().body["object"]["code"], 410);
    });

    proxy.refuse("/nodes", 403);
    assert_eq!(client.get("/api/v1/nodes").status, 403);
    proxy.resume();
    assert_eq!(client.get("/api/v1/nodes").status, 200);
    assert_eq!(proxy.requests().iter().map(Seen::is_watch).collect::<Vec<_>>(), [true, true, false, false]);
}
