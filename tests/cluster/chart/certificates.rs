//! The chart's sources of certificates.

use super::release::*;
use crate::support::*;

fn client(volfit: &Volfit, ca: &str, certificate: Option<&Pair>) -> Http {
    Http::new(volfit.url(), &Tls { ca, server_name: Some(SERVICE_HOST), client: certificate })
}

#[test]
fn replicas_that_start_together_end_with_one_ca() {
    let cluster = Cluster::start();
    cluster.load(&small_cluster());
    install(&cluster, &json!({}));
    let pod = Pod::of(&cluster, "volfit");

    let mut replicas = [pod.volfit().listen(service_address(&cluster)), pod.volfit()].map(Serve::spawn);
    replicas.iter_mut().for_each(Volfit::wait_ready);
    wait_for_denial(&cluster);

    let bundle = ca_bundle(&cluster).unwrap();
    assert_eq!(bundle.matches("BEGIN CERTIFICATE").count(), 1, "{bundle}");
    for replica in &replicas {
        assert_eq!(client(replica, &bundle, None).get("/healthz").status, 200);
        assert_nothing_forbidden(&replica.log());
    }
}

#[test]
fn a_users_own_secret_serves_and_volfit_gets_no_right_to_it() {
    let (cluster, ca) = (Cluster::start(), Ca::generate());
    cluster.load(&small_cluster());
    install(&cluster, &json!({"tls": {"source": "secret", "secret": {"name": "mine", "ca": ca.pem()}}}));
    cluster.load(&[tls_secret("mine", &ca.issue(&[SERVICE_HOST]))]);

    let volfit = Pod::of(&cluster, "volfit").start_behind_service();
    wait_for_denial(&cluster);
    assert_nothing_forbidden(&volfit.log());
    let account = cluster.as_token(&cluster.service_account_token("volfit/volfit"));
    assert_eq!(account.http.get(&object_path("Secret", "volfit/mine")).status, 403);
    let other_ca = json!([{"op": "remove", "path": "/webhooks/0/clientConfig/caBundle"}]).to_string();
    let path = format!("{}?dryRun=All", object_path(WEBHOOK, "volfit"));
    let reply = account.http.send("PATCH", &path, "application/json-patch+json", other_ca).unwrap();
    assert!(reply.message().contains("volfit may change only the path"), "{}", reply.summary());
    assert_ne!(webhook_path(&cluster).unwrap(), "/validate");
}

/// cert-manager is not run. The test does its two jobs, by the names that the chart gives it.
#[test]
fn a_certificate_issued_as_the_chart_asks_serves() {
    let (cluster, ca) = (Cluster::start(), Ca::generate());
    cluster.load(&["Certificate", "Issuer"].map(|kind| definition("cert-manager.io", kind, "Namespaced")));
    cluster.load(&small_cluster());
    install(&cluster, &json!({"tls": {"source": "cert-manager"}}));

    let webhook = cluster.get(WEBHOOK, "volfit");
    let source = text(&webhook["metadata"]["annotations"]["cert-manager.io/inject-ca-from"]);
    let fetch =
        |path: &str| cluster.http.get(&format!("/apis/cert-manager.io/v1/namespaces/{path}")).ok()["spec"].take();
    let certificate = fetch(&source.replace('/', "/certificates/"));
    let issuer = fetch(&format!("volfit/issuers/{}", text(&certificate["issuerRef"]["name"])));
    assert_eq!(issuer["ca"]["secretName"], fetch("volfit/certificates/volfit-ca")["secretName"]);

    let names: Vec<&str> = items(&certificate["dnsNames"]).iter().map(text).collect();
    cluster.load(&[tls_secret(text(&certificate["secretName"]), &ca.issue(&names))]);
    let trusting = webhook["webhooks"][0].clone().with(json!({"clientConfig": {"caBundle": to_base64(&ca.pem())}}));
    cluster.patch(WEBHOOK, "volfit", &json!({"webhooks": [trusting]})).ok();

    let _volfit = Pod::of(&cluster, "volfit").start_behind_service();
    wait_for_denial(&cluster);
    assert_ne!(webhook_path(&cluster).unwrap(), "/validate");
}

#[test]
fn with_a_client_ca_only_an_api_server_with_a_certificate_is_served() {
    let (folder, callers) = (scratch_folder(), Ca::generate());
    let (cert, key) = callers.issue(&["kube-apiserver"]).write(folder.path(), "client");
    let (credentials, admission) = (folder.path().join("credentials"), folder.path().join("admission"));
    let user = json!({"name": format!("{SERVICE_HOST}:8443"), "user": {"client-certificate": cert, "client-key": key}});
    std::fs::write(&credentials, json!({"apiVersion": "v1", "kind": "Config", "users": [user]}).to_string()).unwrap();
    let config = |kind: &str| json!({"apiVersion": "apiserver.config.k8s.io/v1", "kind": kind});
    let webhooks = config("WebhookAdmissionConfiguration").with(json!({"kubeConfigFile": credentials}));
    let plugins = json!({"plugins": [{"name": "ValidatingAdmissionWebhook", "configuration": webhooks}]});
    std::fs::write(&admission, config("AdmissionConfiguration").with(plugins).to_string()).unwrap();

    let cluster =
        Cluster::builder().api_server_flag(&format!("--admission-control-config-file={}", admission.display())).start();
    cluster.load(&small_cluster());
    install(&cluster, &json!({"tls": {"clientCA": callers.pem()}}));
    let volfit = Pod::of(&cluster, "volfit").start_behind_service();
    wait_for_denial(&cluster);

    let bundle = ca_bundle(&cluster).unwrap();
    assert!(client(&volfit, &bundle, Some(&callers.issue(&["friend"]))).is_ok("/healthz"));
    assert!(!client(&volfit, &bundle, None).is_ok("/healthz"));
    assert!(!client(&volfit, &bundle, Some(&Ca::generate().issue(&["stranger"]))).is_ok("/healthz"));
}

#[test]
fn emptying_the_secret_replaces_the_keys() {
    let cluster = Cluster::start();
    install(&cluster, &json!({}));
    let volfit = Pod::of(&cluster, "volfit").volfit().start();
    let old = wait_for("the caBundle", || ca_bundle(&cluster));

    cluster.patch("Secret", "volfit/volfit-tls", &json!({"data": null})).ok();
    let new = wait_for("a second CA", || ca_bundle(&cluster).filter(|bundle| *bundle != old));
    assert!(
        new.contains(&old) && client(&volfit, &new, None).is_ok("/healthz"),
        "the old CA must overlap with the new"
    );
    assert_nothing_forbidden(&volfit.log());
}

#[test]
fn a_running_release_can_move_to_a_users_own_secret() {
    let (cluster, ca) = (Cluster::start(), Ca::generate());
    install(&cluster, &json!({}));
    let _volfit = Pod::of(&cluster, "volfit").volfit().start();
    wait_for("the caBundle", || ca_bundle(&cluster));

    let values = json!({"tls": {"source": "secret", "secret": {"name": "mine", "ca": ca.pem()}}});
    let mut helm = cluster.command("helm");
    helm.args(["upgrade", "volfit"]).arg(repo_path("deploy/chart"));
    helm.args(["--namespace=volfit", "--reuse-values", "--force-conflicts", "--values=-"]);
    helm.run_with_input(&values.to_string()).success();
    // The old replica still runs, and must not put its own CA back.
    holds_for(Duration::from_secs(5), "the user's CA is the bundle", || ca_bundle(&cluster) == Some(ca.pem()));
}

#[test]
fn a_deleted_secret_is_made_again_and_the_right_to_do_so_makes_nothing_else() {
    let cluster = Cluster::start();
    cluster.load(&small_cluster());
    install(&cluster, &json!({}));
    cluster.delete("Secret", "volfit/volfit-tls").ok();

    let account = cluster.as_token(&cluster.service_account_token("volfit/volfit"));
    let try_applying = |secret: &Value| {
        let path = format!("{}?dryRun=All&fieldManager=test", object_path("Secret", &secret.key()));
        account.http.send("PATCH", &path, "application/apply-patch+yaml", secret.to_string()).unwrap()
    };
    let secret = |name| object("v1", "Secret", name).in_namespace("volfit");
    let token = secret("volfit-tls")
        .annotated("kubernetes.io/service-account.name", "volfit-scheduler")
        .with(json!({"type": "kubernetes.io/service-account-token"}));
    wait_until("the policy to take effect", || try_applying(&token).message().contains("only an Opaque Secret"));
    assert_eq!(try_applying(&secret("other")).status, 403);
    assert_eq!(account.dry_run(&token).status, 403);

    let volfit = Pod::of(&cluster, "volfit").start_behind_service();
    wait_for_denial(&cluster);
    assert_nothing_forbidden(&volfit.log());
    install(&cluster, &json!({}));
    cluster.helm(&["uninstall", "volfit", "--namespace=volfit"]).success();
    assert_eq!(cluster.find("Secret", "volfit/volfit-tls"), None);
}
