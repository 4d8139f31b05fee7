//! Before 1.34 the API server stores a StatefulSet with an invalid claim template. `KUBE_VERSION` decides which half runs.

use crate::support::*;

#[test]
fn an_invalid_claim_template_is_warned_about_and_runs_on_a_claim_that_comes_later() {
    let cluster = Cluster::builder().controllers().scheduler().start();
    cluster.load(&[node("n1"), local_class("local"), local_volume("disk", "local", "1Gi", "n1")]);
    let volfit = Volfit::serve(cluster.kubeconfig()).args(["--no-events"]).start();
    volfit.register_webhook(&cluster);
    let stores_them = cluster.minor_version() < 34;
    for (name, spec) in [
        ("no-mode", json!({"accessModes": null})),
        ("unknown-mode", json!({"accessModes": ["ReadWriteOnly"]})),
        ("two-modes", json!({"accessModes": ["ReadWriteOncePod", "ReadWriteOnce"]})),
        ("no-size", json!({"resources": null})),
        ("zero-size", json!({"resources": {"requests": {"storage": "0"}}})),
    ] {
        let template = claim("data", "local", "1Gi").with_spec(spec);
        let refusal = cluster.dry_run(&template);
        assert!(refusal.message().contains("is invalid: spec."), "{name}: {}", refusal.summary());

        let reply = cluster.create_checked(&stateful_set(&pod(name, &[]), 1, &[template]));
        if stores_them {
            reply.assert_warned("VolumeRefused");
        } else {
            assert!(reply.message().contains("is invalid: spec.volumeClaimTemplates[0]"), "{}", reply.summary());
        }
    }
    if stores_them {
        cluster.create_checked(&claim("data-no-mode-0", "local", "1Gi")).ok();
        wait_until("the controller to make the pod", || cluster.find("Pod", "no-mode-0").is_some());
        assert_eq!(cluster.wait_placed("no-mode-0"), "n1");
    }
}
