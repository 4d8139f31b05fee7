//! A claim is a replica's only under the very name that the controller gives it: `data-app-0`, and never `data-app-00`.

use serde_json::Value;

use crate::{binary::on, build::*};

const OWN: &str = "data-app-0";
const PADDED: &str = "data-app-00";

/// A StatefulSet's running replica, and a claim of this name whose volume is not retained.
fn beside_a_set(name: &str, claim_meta: &str) -> Vec<Value> {
    let [volume, claim] = bound(name, disk("vol").spec("persistentVolumeReclaimPolicy: Delete"));
    let pod = running("app-0", "a", &[]).meta("ownerReferences: [{kind: StatefulSet, name: app, controller: true}]");
    vec![node("a", ""), driver(), driver_on("a", 9), shrinking(1), pod, volume, claim.meta(claim_meta)]
}

#[test]
fn a_scale_down_is_not_refused_over_a_claim_that_it_leaves_alone() {
    let scale_down = |name| {
        let guarded = beside_a_set(name, "labels: {volfit/protect: 'true'}");
        check(&all([&bound(OWN, disk("retained")), &guarded]), &[shrinking(0)])
    };
    scale_down(OWN).denied("DeletionProtected");
    scale_down(PADDED).fits();
}

#[test]
fn a_claim_that_helm_would_delete_is_not_taken_for_a_replicas() {
    let release = shrinking(1).meta("labels: {app.kubernetes.io/instance: shop, app.kubernetes.io/managed-by: Helm}");
    let upgrade = |name| {
        check(&beside_a_set(name, "annotations: {meta.helm.sh/release-name: shop}"), std::slice::from_ref(&release))
    };
    upgrade(OWN).never_says("resource-policy");
    upgrade(PADDED).says(PADDED).says("helm.sh/resource-policy=keep");
}

#[test]
fn a_quota_counts_the_claim_that_the_set_has_yet_to_make() {
    let install = |name| {
        let rest = [node("a", ""), driver(), driver_on("a", 9), class("fast", DRIVER)];
        let full = quota("persistentvolumeclaims: '1'", "persistentvolumeclaims: '1'");
        check(&all([&rest, &bound(name, disk("vol")), &[full]]), &[stateful_set(1, &[claim("data", "fast", "1Gi")])])
    };
    install(OWN).fits();
    assert_eq!(install(PADDED).leading_reason(), Some("QuotaExceeded"));
}

#[test]
fn no_claim_is_grown_for_a_template_that_did_not_make_it() {
    let larger = stateful_set(1, &[claim("data", "", "2Gi")]);
    let told = |name| on(&all([&beside_a_set(name, ""), std::slice::from_ref(&larger)]), "explain sts/app").out;
    assert!(told(OWN).contains(OWN), "{}", told(OWN));
    assert!(!told(PADDED).contains(PADDED), "{}", told(PADDED));
}

#[test]
fn doctor_lists_a_claim_that_no_replica_will_mount() {
    let checks = |name| on(&beside_a_set(name, ""), "doctor -o json").each("findings", "check");
    assert_eq!([OWN, PADDED].map(|name| checks(name).contains(&"UnusedClaim".into())), [false, true]);
}
