//! The API server refuses a pod, or a template's claim, for how it declares or mounts a volume.

use crate::{
    checks::{
        advice::{edit_origin::claim_template_fix, operator::through_resource},
        errors::as_said,
    },
    cluster::Cluster,
    finding::{About, Caveat, Check, Cure, Entry, Finding, Nature, Reason, Renderer, Severity, Tells, Traits, Words},
    model::{AccessMode, BadMount, Claim, Kind, Object, Workload},
};

#[cfg(test)]
use crate::scenes::*;

pub(crate) const VOLUME_REFUSED: Reason = Reason(&Entry {
    code: "VolumeRefused",
    meaning: "The API server refuses a pod, or a claim from a template, for how it declares or mounts a volume.",
    example: "With persistence turned off, a chart leaves a volume out and keeps its volumeMount.",
    fix: "Correct the volume or the volumeMount that the finding names.",
    #[cfg(test)]
    shown_by: || check(&[node("a", "")], &[mounting_at("Deployment", "/data", "emptyDir: {}, hostPath: {path: /a}")]),
});

const NO_VOLUME: &str =
    "add a volume of that name, or remove the volumeMount; in a chart, put both under one condition";
const PATH_TWICE: &str = "remove one of the two mounts, or give it another mountPath; a single file can be mounted at its own path with subPath";
const SUB_PATH: &str = "make the subPath relative to the top of the volume, with no leading slash and no ..";
const TWO_SOURCES: &str = "keep one source. When an update changes a volume's type, set the old source to null, or give the volume a new name";
const BAD_NAME: &str =
    "rename the volume and its mounts, with at most 63 lower-case letters, digits and dashes, and no dots";

/// By the words of a refusal. Kubernetes: pkg/apis/core/validation/validation.go, and
/// staging/src/k8s.io/pod-security-admission/policy.
const REFUSALS: [([&str; 2], &str); 11] = [
    (["may not specify more than 1 volume type", ""], TWO_SOURCES),
    ([".volumes[", "must be no more than 63"], BAD_NAME),
    ([".volumes[", "RFC 1123 label"], BAD_NAME),
    ([".volumes[", "must not contain dots"], BAD_NAME),
    ([".volumes[", "Duplicate value"], "give each volume a name of its own, or remove the second"),
    ([".volumeMounts[", "must be unique"], PATH_TWICE),
    ([".volumeMounts", "subPath"], SUB_PATH),
    ([".volumeMounts[", "Not found"], NO_VOLUME),
    (
        ["hostPath volumes", ""],
        "use a PersistentVolumeClaim in place of the hostPath; or, if it needs the node's own files, have an administrator allow that for its namespace (Pod Security level privileged) or its service account (on OpenShift, an SCC)",
    ),
    (
        ["security context constraint", "fsGroup: Invalid value"],
        "remove fsGroup and any fixed runAsUser, so that OpenShift assigns them from the namespace's range; or have an administrator grant the service account an SCC that allows them, such as nonroot-v2",
    ),
    (
        ["restricted volume types", ""],
        "declare that storage as a PersistentVolume and mount it through a claim, which Pod Security allows",
    ),
];

#[derive(Debug)]
struct VolumeRefused {
    words: Words,
    /// The API server has said so, where otherwise volfit foresees it.
    is_reported: bool,
}

/// For a manifest. At admission the API server has made these checks itself.
pub(crate) fn bad_mount(cluster: &Cluster, object: &Object) -> Option<Finding> {
    let bad = object.miswiring()?.bad_mount.as_ref()?;
    let words = match bad {
        BadMount::NoVolume { container, volume, meant } => Words::new(
            format!("container \"{container}\" mounts volume \"{volume}\", which is not defined under volumes"),
            meant
                .as_ref()
                .map_or(NO_VOLUME.into(), |it| format!("rename the mount if \"{it}\" is meant; otherwise {NO_VOLUME}")),
        ),
        BadMount::PathTwice { container, path } => {
            Words::new(format!("container \"{container}\" has two mounts with the same mountPath, {path}"), PATH_TWICE)
        }
        BadMount::SubPathOutside { container, sub_path } => Words::new(
            format!("the subPath {sub_path} of container \"{container}\" is absolute, or leads upwards"),
            SUB_PATH,
        ),
        BadMount::TwoSubPaths { container, volume } => Words::new(
            format!("container \"{container}\" mounts \"{volume}\" with both subPath and subPathExpr"),
            "remove one of the two",
        ),
        BadMount::TwoSources { volume, sources: [one, other] } => {
            Words::new(format!("volume \"{volume}\" is both {one} and {other}"), TWO_SOURCES)
        }
        BadMount::BadName(volume) => Words::new(format!("the volume name \"{volume}\" is no DNS label"), BAD_NAME),
    };
    // Injectors add volumes to a pod before it is validated, and a StatefulSet's template need not be validated at all.
    let is_seen = [Kind::MutatingWebhooks, Kind::MutatingPolicy].iter().any(|it| cluster.count(*it) > 0);
    let may_be_added = matches!(bad, BadMount::NoVolume { .. })
        && matches!(object.id().0, Kind::Pod | Kind::StatefulSet)
        && (is_seen || cluster.unreadable.contains(&Kind::MutatingWebhooks));
    Some(
        Finding::lasting(VolumeRefused { words, is_reported: false })
            .softened(may_be_added.then_some(Caveat::Unproven)),
    )
}

/// For a claim that a StatefulSet is yet to make. The API server validates its template only from 1.34, and only when it
/// is new. It is no reason to deny: the controller takes a claim of that name that someone else makes later.
pub(crate) fn invalid_claim(workload: &Workload, claim: &Claim) -> Option<Finding> {
    let flaw = match claim.modes.count() {
        0 => "accessModes has no valid mode",
        2.. if claim.modes.has(AccessMode::ReadWriteOncePod) => "accessModes lists ReadWriteOncePod with another mode",
        _ if claim.request.exact() <= 0 => "resources.requests.storage is missing, or not more than zero",
        _ => return None,
    };
    let why = format!("claim \"{}\" from its template is invalid: {flaw}", claim.key.name);
    Some(Finding::blocked(VolumeRefused { words: Words::new(why, claim_template_fix(workload)), is_reported: false }))
}

/// From what the API server has said to a controller.
pub(crate) fn refused_for_volume(workload: &Workload, message: &str) -> Option<Finding> {
    let (refused, why) = message.split_once("is invalid: ").or_else(|| message.split_once("is forbidden: "))?;
    let known = REFUSALS.iter().find(|(words, _)| words.iter().all(|it| why.contains(it))).map(|(_, fix)| *fix);
    let said = as_said(why, 350);
    let of_pod = |fix| through_resource(Words::new(format!("it says: {said}"), fix), workload.owning_resource());
    let words = match known {
        Some(fix) => of_pod(fix),
        None if refused.contains("PersistentVolumeClaim \"") => {
            Words::new(format!("a claim from its template is invalid: {said}"), claim_template_fix(workload))
        }
        None if [".volumes[", ".volumeMounts", ".volumeDevices"].iter().any(|it| why.contains(it)) => {
            of_pod("set or correct that field in the pod template, or in the chart's values")
        }
        None => return None,
    };
    Some(Finding::blocked(VolumeRefused { words, is_reported: true }))
}

impl Check for VolumeRefused {
    fn traits(&self) -> Traits<'_> {
        let foreseen = Traits::of_cause(VOLUME_REFUSED, Cure::None, &[], About::Object);
        let reported = Nature::Symptom { severity: Severity::Error, tells: Tells::TheEvent };
        if self.is_reported { Traits { nature: reported, ..foreseen } } else { foreseen }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let of = if renderer.subject.kind == Kind::Pod { "" } else { "the pods of " };
        self.words.clone().led_by(format!("the API server refuses {of}{} because of a volume", renderer.subject()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checked(mounts: &str, volumes: &str) -> Answer {
        let spec = format!("containers: [{{name: app, volumeMounts: [{mounts}]}}], volumes: [{volumes}]");
        check(&[node("a", "")], &[workload("Deployment", &pod("app", &[]).spec(&spec))])
    }

    #[test]
    fn what_the_api_server_would_refuse_is_denied_and_its_look_alikes_are_not() {
        let (at, scratch) = ("{name: tmp, mountPath: /a}", "{name: tmp, emptyDir: {}}");
        for (mounts, volumes, words) in [
            (at, "{name: tmp-dir, emptyDir: {}}", "if \"tmp-dir\" is meant"),
            (&format!("{at}, {at}"), scratch, "same mountPath"),
            ("{name: tmp, mountPath: /a, subPath: /b}", scratch, "is absolute"),
            ("{name: tmp, mountPath: /a, subPath: b, subPathExpr: c}", scratch, "both subPath"),
            ("", "{name: ca.crt, secret: {secretName: ca}}", "no DNS label"),
        ] {
            checked(mounts, volumes).denied("VolumeRefused").says(words);
        }
        checked(&format!("{at}, {{name: tmp, mountPath: /a/, subPath: b..c}}"), scratch).fits();
        checked(at, "{name: tmp, emptyDir: {}, hostPath: null, later: {}}").fits();
    }

    #[test]
    fn an_operators_workload_is_mended_through_its_resource() {
        let set = stateful_set(1, &[]);
        let owned = set.clone().meta("ownerReferences: [{kind: Database, name: shop, controller: true}]");
        for (message, own_fix) in [
            ("PersistentVolumeClaim \"a\" is invalid: spec.accessModes: Required value", "--cascade=orphan"),
            ("Pod \"a\" is invalid: spec.containers[0].volumeMounts[0].name: Not found", "add a volume of that name"),
        ] {
            let scene = [node("a", ""), event(&set, "FailedCreate", message, 60)];
            explain(&scene, set.clone()).blocked("VolumeRefused").says(own_fix).never_says("Database");
            explain(&scene, owned.clone()).blocked("VolumeRefused").says("in Database \"shop\"").never_says("orphan");
        }
    }

    #[test]
    fn a_refusal_counts_only_if_it_is_about_a_volume() {
        let set = stateful_set(1, &[]);
        let is_of_volume = |why: &str| {
            let refusal = event(&set, "FailedCreate", &format!("Pod \"a\" is {why}"), 60);
            explain(&[node("a", ""), refusal], set.clone()).leading_reason() == Some("VolumeRefused")
        };
        assert!(is_of_volume("invalid: spec.containers[0].volumeMounts[1].mountPath: Invalid value: must be unique"));
        assert!(is_of_volume("forbidden: violates PodSecurity \"baseline:latest\": hostPath volumes (volume \"a\")"));
        assert!(!is_of_volume("invalid: spec.containers[0].name: Duplicate value: \"a\""));
        assert!(!is_of_volume("forbidden: violates PodSecurity \"baseline:latest\": privileged"));
    }
}
