//! From the last release to this tree and back, under a stream of requests. `scripts/test-upgrade` builds that release.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{fs, panic, thread};

use crate::chart::*;
use crate::rig::{NodeCluster, image};
use crate::support::*;

const RELEASE: &str = "target/last-release";
const OLD_TAG: &str = "last-release";

fn prepare(cluster: &NodeCluster) {
    cluster.import(&image::volfit_from(&repo_path(&format!("{RELEASE}/volfit")), OLD_TAG));
    create_small_volume(cluster);
    uninstall(cluster);
}

/// Asserts that no request fails during `change`, and gives the bad claims that were admitted.
fn under_requests(cluster: &NodeCluster, what: &str, change: impl FnOnce()) -> Vec<Reply> {
    let (api, is_done): (&Api, _) = (cluster, AtomicBool::new(false));
    let (denied, admitted) = thread::scope(|scope| {
        let client = scope.spawn(|| {
            let bad = claim("", "local", "5Gi").with(json!({"metadata": {"name": null, "generateName": "big-"}}));
            let mut replies = Vec::new();
            while !is_done.load(SeqCst) {
                api.dry_run(&claim("good", "local", "1Gi")).ok();
                replies.push(api.create(&bad));
                thread::sleep(Duration::from_millis(100));
            }
            replies.into_iter().partition::<Vec<_>, _>(Reply::is_denial)
        });
        let changed = panic::catch_unwind(panic::AssertUnwindSafe(change));
        is_done.store(true, SeqCst);
        changed.unwrap_or_else(|failure| panic::resume_unwind(failure));
        client.join().unwrap()
    });
    println!("{what}: {} bad claims were denied, and {} admitted", denied.len(), admitted.len());
    assert!(!denied.is_empty());
    for reply in &admitted {
        assert!(reply.is_success(), "{}", reply.summary());
    }
    admitted
}

fn wait_until_pods_answer_anyone(cluster: &NodeCluster, expected: bool) {
    cluster.kubectl(&["rollout", "status", "deployment/volfit", "--namespace=volfit", "--timeout=240s"]).success();
    wait_until("the other pods to go", || pods_of(cluster, "webhook").len() == 2);
    wait_until("the pods to treat other callers as their release does", || {
        verdicts_from_pods(cluster) == [expected; 2]
    });
    assert_denies_oversized_claim(cluster);
}

fn stored(cluster: &NodeCluster, key: &str) -> Value {
    cluster.get("Secret", "volfit/volfit-tls")["data"][key].take()
}

/// Installs the last release with these `tls` values, upgrades and rolls back. `between` runs before each of those two.
fn upgrade_and_roll_back(cluster: &NodeCluster, tls: Value, set_up: impl FnOnce(), mut between: impl FnMut()) {
    // Failing closed, so that a call that fails shows.
    let values = json!({"tls": tls, "webhook": {"failurePolicy": "Fail", "timeoutSeconds": 10}});
    let old_values = values.clone().with(json!({"image": {"tag": OLD_TAG}}));
    helm_install_from(&format!("{RELEASE}/deploy/chart"), cluster, old_values, "240s").success();
    set_up();
    wait_until_pods_answer_anyone(cluster, true);
    between();
    let mut admitted = under_requests(cluster, "upgrade", || {
        helm_install_from("deploy/chart", cluster, values, "240s").success();
        wait_until_pods_answer_anyone(cluster, false);
    });
    between();
    admitted.extend(under_requests(cluster, "rollback", || {
        Command::new("helm").args(["rollback", "volfit", "--namespace=volfit"]).run().success();
        wait_until_pods_answer_anyone(cluster, true);
    }));
    for reply in admitted {
        assert!(reply.is_confirmation_timeout(), "{}", reply.summary());
    }
}

pub fn helm_upgrades_and_rolls_back_with_every_request_checked(cluster: &NodeCluster) {
    prepare(cluster);
    let mut issuers = Vec::new();
    let note_issuer = || issuers.push((stored(cluster, "issuer.key"), stored(cluster, "issuer.crt")));
    upgrade_and_roll_back(cluster, json!({}), || (), note_issuer);
    assert_ne!(issuers[0].1, issuers[1].1, "the CA was not extended");
    assert_eq!(stored(cluster, "issuer.key"), issuers[0].0);
}

/// Makes a Secret with a serving certificate, and gives its CA.
fn issue_into(cluster: &NodeCluster, secret: &str) -> String {
    let ca = Ca::generate();
    cluster.load(&[namespace("volfit"), tls_secret(secret, &ca.issue(&["volfit.volfit.svc"]))]);
    ca.pem().to_owned()
}

pub fn helm_upgrades_and_rolls_back_with_a_users_own_secret(cluster: &NodeCluster) {
    prepare(cluster);
    let tls = json!({"source": "secret", "secret": {"name": "mine", "ca": issue_into(cluster, "mine")}});
    upgrade_and_roll_back(cluster, tls, || (), || ());
}

/// cert-manager is not run. The test issues the certificate, and injects the CA as cainjector does.
pub fn helm_upgrades_and_rolls_back_with_a_certificate_as_from_cert_manager(cluster: &NodeCluster) {
    prepare(cluster);
    cluster.load(&["Certificate", "Issuer"].map(|kind| definition("cert-manager.io", kind, "Namespaced")));
    let bundle = json!({"clientConfig": {"caBundle": to_base64(&issue_into(cluster, "volfit-issued"))}});
    let inject = || {
        let mut webhooks = cluster.get("ValidatingWebhookConfiguration", "volfit")["webhooks"].take();
        webhooks.as_array_mut().unwrap().iter_mut().for_each(|it| *it = it.take().with(bundle.clone()));
        cluster.patch("ValidatingWebhookConfiguration", "volfit", &json!({"webhooks": webhooks})).ok();
    };
    upgrade_and_roll_back(cluster, json!({"source": "cert-manager"}), inject, inject);
}

/// Rendered manifests cannot know that older pods run, so those get no reviews until the first new pod has said so.
pub fn the_plain_manifests_upgrade_and_go_back_with_no_request_refused(cluster: &NodeCluster) {
    prepare(cluster);
    let apply = |folder: &str, tag: &str| {
        let manifests = fs::read_to_string(repo_path(&format!("{folder}/deploy/volfit.yaml"))).unwrap();
        let is_image = |line: &str| line.trim_start().starts_with("image: ");
        let old_line = manifests.lines().find(|line| is_image(line)).unwrap().trim_start();
        let manifests = manifests.replace(old_line, &format!("image: {}:{tag}", image::VOLFIT_REPOSITORY));
        Command::new("kubectl").args(["apply", "--server-side", "-f", "-"]).run_with_input(&manifests).success();
    };
    apply(RELEASE, OLD_TAG);
    wait_until_pods_answer_anyone(cluster, true);
    under_requests(cluster, "upgrade", || {
        apply(".", env!("CARGO_PKG_VERSION"));
        wait_until_pods_answer_anyone(cluster, false);
    });
    under_requests(cluster, "going back", || {
        apply(RELEASE, OLD_TAG);
        wait_until_pods_answer_anyone(cluster, true);
    });
}
