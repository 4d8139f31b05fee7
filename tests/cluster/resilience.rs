//! What goes on around volfit must neither fail a request nor get one wrongly denied.

mod leadership;
pub mod load;
mod permissions;
mod telemetry;

use std::net::SocketAddr;

use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;

use crate::support::*;
use load::{Load, oversized_claim, scene};

#[test]
fn a_policy_is_reloaded_under_load_and_a_bad_one_changes_nothing() {
    let cluster = scene();
    let volfit = Volfit::serve(cluster.kubeconfig()).policy("version: 1\n").start();
    volfit.register_webhook(&cluster);
    let reloads = |outcome| volfit.metric("volfit_policy_reloads_total", &[("outcome", outcome)]);
    let change = |text: &str, outcome| {
        let before = reloads(outcome);
        std::fs::write(volfit.file("policy.new"), text).unwrap();
        std::fs::rename(volfit.file("policy.new"), volfit.file("policy.yaml")).unwrap();
        wait_until(&format!("the policy to be {outcome}"), || reloads(outcome) > before);
    };
    let load = Load::start(&cluster);

    change("version: 1\nmode: warn\n", "loaded");
    cluster.create_checked(&oversized_claim("warned")).assert_warned("VolumeTooSmall");

    change("version: 1\nmode: enforce\nhonorWait: true\n", "refused");
    cluster.create_checked(&oversized_claim("still-warned")).assert_warned("VolumeTooSmall");
    wait_until("the key and its line in the log", || {
        volfit.log().lines().any(|line| line.contains("honorWait") && line.contains("line 3"))
    });

    change("version: 1\nmode: enforce\n", "loaded");
    load.finish();
}

#[test]
fn a_replica_drains_without_failing_a_request() {
    let cluster = scene();
    let ca = Ca::generate();
    let (cert, key) = ca.issue(&["volfit.default.svc"]).write(cluster.folder(), "replica");
    let tls = ["--tls-cert", cert.to_str().unwrap(), "--tls-key", key.to_str().unwrap()];
    let mut replicas = [(); 2].map(|()| Volfit::serve(cluster.kubeconfig()).args(tls).start());

    // Through a Service the API server speaks HTTP/1.1, which has no safe way to close a connection unasked.
    let port = free_address().port();
    let service = cluster.create(&object("v1", "Service", "volfit").with_spec(json!({"ports": [{"port": port}]}))).ok();
    let cluster_ip = service["spec"]["clusterIP"].as_str().unwrap().parse().unwrap();
    let endpoints = Endpoints::new(replicas.each_ref().map(|replica| Some(replica.address)).into());
    let _balancer = balance(SocketAddr::new(cluster_ip, port), endpoints.clone());
    let mut configuration = replicas[0].webhook_configuration();
    configuration["webhooks"][0]["clientConfig"] = json!({
        "service": {"namespace": "default", "name": "volfit", "port": port, "path": "/validate"},
        "caBundle": to_base64(&ca.pem()),
    });
    replicas[0].register(&cluster, &configuration);

    let load = Load::start(&cluster);
    for turn in [0, 1, 0] {
        let decided = |replica: &Volfit| replica.metric("volfit_decisions_total", &[]);
        wait_until("the replica to have traffic", || decided(&replicas[turn]) > 0.0);
        assert!(replicas[turn].terminate().success());
        endpoints.lock()[turn] = None;
        load.wait_for_verdicts();
        replicas[turn].restart();
        endpoints.lock()[turn] = Some(replicas[turn].address);
    }
    load.finish();
}

/// A replica listens before it is ready, and a Service has no endpoint for it until then.
type Endpoints = std::sync::Arc<parking_lot::Mutex<[Option<SocketAddr>; 2]>>;

/// Plays a Service: gives each connection to the first endpoint that takes it.
fn balance(address: SocketAddr, endpoints: Endpoints) -> Runtime {
    let runtime = Runtime::new().unwrap();
    let listener = runtime.block_on(TcpListener::bind(address)).unwrap();
    runtime.spawn(async move {
        while let Ok((mut client, _)) = listener.accept().await {
            let replicas = Vec::from_iter(endpoints.lock().iter().flatten().copied());
            tokio::spawn(async move {
                let mut replica = TcpStream::connect(replicas.as_slice()).await?;
                client.set_nodelay(true)?;
                replica.set_nodelay(true)?;
                tokio::io::copy_bidirectional(&mut client, &mut replica).await
            });
        }
    });
    runtime
}

#[test]
fn verdicts_resume_after_the_api_server_restarts() {
    let mut cluster = scene();
    let volfit = Volfit::serve(cluster.kubeconfig()).start();
    volfit.register_webhook(&cluster);
    let load = Load::start(&cluster);

    load.excusing_the_api_server(|| {
        cluster.stop_api_server();
        wait_until("the view to age", || volfit.metric("volfit_view_age_seconds", &[]) > 0.0);
        assert!(volfit.plain.is_ok("/healthz"));
        cluster.restart_api_server();
        assert_view_follows(&cluster, &volfit);
    });
    load.finish();
}

#[test]
fn expired_watches_lose_nothing() {
    let cluster = scene();
    let proxy = Proxy::start(&cluster);
    let volfit = Volfit::serve(proxy.kubeconfig()).start();
    volfit.register_webhook(&cluster);
    let load = Load::start(&cluster);

    for round in 0..3 {
        let (class, volume) = (format!("missed-{round}"), format!("missed-{round}"));
        load.excusing_unknown_verdicts(|| {
            proxy.freeze_open_watches();
            cluster.load(&[node(&format!("missed-{round}")), local_volume(&volume, &class, "1Gi", "n1")]);
            proxy.expire_watches();
            proxy.resume();
            let reply = cluster.create(&claim(&class, &class, "1Gi"));
            assert!(reply.is_success(), "{}", reply.summary());
            assert_view_follows(&cluster, &volfit);
        });
    }
    load.finish();
}

#[track_caller]
fn assert_view_follows(cluster: &Cluster, volfit: &Volfit) {
    let nodes = cluster.list("Node").len() + 1;
    cluster.load(&[node(&format!("extra-{nodes}"))]);
    wait_until("the view to have every node, and every watch to be connected", || {
        volfit.metric("volfit_view_objects", &[("kind", "Node")]) == nodes as f64
            && volfit.metric("volfit_view_age_seconds", &[]) == 0.0
    });
}
