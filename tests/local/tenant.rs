//! `explain` with one namespace in sight, and no node, volume or class.

use serde_json::Value;

use crate::build::*;

fn in_namespace(others: &[Value], stuck: Value) -> Answer {
    let record = object("volfit.internal/v1", "SnapshotRecord", "snapshot").with("unreadable: [Node]");
    explain(&all([others, &[record]]), stuck)
}

fn bound_claim() -> Value {
    let [_, claim] = bound("data", disk("vol"));
    claim
}

fn unscheduled() -> Value {
    let condition = format!(
        "{{type: PodScheduled, status: 'False', message: 0/3 nodes are available, lastTransitionTime: {}}}",
        ago(300)
    );
    pod("app", &["data"]).with(&format!("status: {{phase: Pending, conditions: [{condition}]}}"))
}

#[test]
fn nothing_is_concluded_from_what_is_out_of_sight() {
    in_namespace(&[bound_claim()], running("app", "a", &["data"])).fits();
    in_namespace(&[], bound_claim()).fits();
    in_namespace(&[], claim("data", "fast", "1Gi")).fits();
    in_namespace(&[bound_claim()], unscheduled()).unknown("does not show why");
    let waiting = claim("data", "fast", "1Gi");
    in_namespace(&[event(&waiting, "FailedBinding", "no persistent volumes available", 5)], waiting)
        .unknown("no persistent volumes");
}

#[test]
fn a_provisioners_error_is_quoted_with_its_end_and_without_its_password() {
    let waiting = claim("data", "fast", "1Gi");
    let error = format!("mount -o user=a,password=hunter2 {}: no route to host", "-v ".repeat(400));
    for words in ["user=a,password=*** -v", "no route to host"] {
        in_namespace(&[event(&waiting, "FailedBinding", &error, 5)], waiting.clone()).unknown(words);
    }
}

#[test]
fn the_cause_comes_from_volfits_own_event_while_that_is_current() {
    let told = |seconds| {
        event(&unscheduled(), "VolumeNodeConflict", "no node can reach it. Fix: add one.", seconds)
            .with("reportingComponent: volfit")
    };
    in_namespace(&[bound_claim(), told(10)], unscheduled())
        .blocked("VolumeNodeConflict")
        .says("no node can reach it. Fix: add one.");
    in_namespace(&[bound_claim(), told(900)], unscheduled()).unknown("does not show why");
}

#[test]
fn what_the_namespace_shows_is_a_finding() {
    in_namespace(&[], unscheduled()).blocked("ClaimNotFound");
    let stuck = starting(pod("app", &["data"]), "a", 300);
    let told = |reason, message| [bound_claim(), event(&stuck, reason, message, 5)];
    in_namespace(
        &told("FailedMount", "MountVolume.SetUp failed for volume \"tls\" : secret \"tls\" not found"),
        stuck.clone(),
    )
    .blocked("VolumeSourceNotFound");
    in_namespace(&told("FailedAttachVolume", "AttachVolume.Attach failed for volume \"vol\" : no slot"), stuck.clone())
        .blocked("AttachFailing");
    let asked = claim("data", "fast", "1Gi")
        .meta(&format!("annotations: {{volume.kubernetes.io/storage-provisioner: {DRIVER}}}"));
    in_namespace(&[event(&asked, "ProvisioningFailed", "no disks left", 5), asked], unscheduled())
        .blocked("ProvisioningFailing")
        .says(DRIVER);
}
