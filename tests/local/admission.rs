//! From a verdict to admit, warn or deny, and the policy file that steers it.

use serde_json::Value;
use volfit::{
    cluster::Premise,
    finding::Renderer,
    model::{Access, Key, Kind, Subject},
    output::{self},
    policy::{
        Action::{self, Admit, Deny, Warn},
        AdmissionDecision, AdmissionRequest, Operation, Policy,
    },
};

use crate::build::*;

#[derive(Clone, Default)]
struct Request {
    policy: &'static str,
    cluster: Vec<Value>,
    user: &'static str,
    field_manager: &'static str,
    access: &'static [(Kind, Access)],
    operation: Option<Operation>,
    is_dry_run: bool,
}

impl Request {
    fn decide(&self, object: &Value) -> AdmissionDecision {
        let request = AdmissionRequest {
            operation: self.operation.as_ref().unwrap_or(&Operation::Create),
            is_dry_run: self.is_dry_run,
            user: self.user,
            groups: &["team".into()],
            field_manager: self.field_manager,
            access: self.access,
            ..AdmissionRequest::default()
        };
        let cluster = cluster(&all([&[node("a", ""), local()], &self.cluster]));
        policy(self.policy).admit(&cluster, &parse(std::slice::from_ref(object))[0], &request)
    }

    fn action(&self, object: &Value) -> Action {
        self.decide(object).action
    }
}

fn under(policy: &'static str) -> Request {
    Request { policy, ..Request::default() }
}

fn hopeless() -> Value {
    claim("data", "local", "1Gi")
}

fn waiting() -> Value {
    pod("app", &["missing"])
}

#[test]
fn each_mode_treats_each_verdict_as_the_table_says() {
    let modes = [
        ("", Warn, Deny),
        ("mode: strict", Deny, Deny),
        ("mode: warn", Warn, Warn),
        ("mode: audit", Admit, Admit),
        ("mode: off", Admit, Admit),
    ];
    for (mode, blocked, unsatisfiable) in modes {
        let actions = [pod("app", &[]), waiting(), hopeless()].map(|object| under(mode).action(&object));
        assert_eq!(actions, [Admit, blocked, unsatisfiable], "{mode}");
    }
    assert_eq!(under("mode: audit").decide(&hopeless()).judgement.findings.len(), 1);
    assert!(under("mode: off").decide(&hopeless()).judgement.findings.is_empty());
}

#[test]
fn a_namespace_chooses_its_mode_down_to_the_floor() {
    let labelled = |policy, mode: &str| Request {
        cluster: vec![object("v1", "Namespace", "default").meta(&format!("labels: {{volfit/mode: '{mode}'}}"))],
        ..under(policy)
    };
    assert_eq!(labelled("", "off").action(&hopeless()), Admit);
    assert_eq!(labelled("modeFloor: warn", "off").action(&hopeless()), Warn);
    assert_eq!(labelled("mode: audit", "strict").action(&waiting()), Deny);
    assert_eq!(labelled("", "nonsense").action(&hopeless()), Deny);
}

#[test]
fn what_must_not_be_held_up_is_only_warned_about_even_in_strict() {
    let strict = under("mode: strict");
    let marks = [
        "ownerReferences: [{kind: Database, name: db, controller: true}]",
        "annotations: {kubernetes.io/config.mirror: abc}",
        "labels: {velero.io/restore-name: nightly}",
        "annotations: {volfit/wait: 'true'}",
    ];
    for mark in marks {
        assert_eq!(strict.action(&selecting("a: b").meta(mark)), Warn, "{mark}");
    }
    assert_eq!(strict.action(&hopeless().meta("ownerReferences: [{kind: Database, name: db}]")), Deny);
    for (operation, action) in [(Operation::Update { old: None }, Warn), (Operation::Delete, Admit)] {
        let request = Request { operation: Some(operation), ..strict.clone() };
        assert_eq!(request.action(&workload("Deployment", &selecting("a: b"))), action);
    }
    for user in ["system:kube-controller-manager", "system:serviceaccount:kube-system:statefulset-controller"] {
        assert_eq!(Request { user, ..strict.clone() }.action(&hopeless()), Warn, "{user}");
    }
    assert_eq!(Request { user: "system:serviceaccount:ci:deploy-controller", ..strict }.action(&hopeless()), Deny);
}

#[test]
fn waiting_covers_a_claims_pods_unless_the_policy_forbids_it() {
    let patient = hopeless().meta("annotations: {volfit/wait: 'true'}");
    assert_eq!(under("honourWait: false").action(&patient), Deny);
    assert_eq!(Request { cluster: vec![patient], ..under("") }.action(&pod("app", &["data"])), Warn);
    assert_eq!(Request { cluster: vec![hopeless()], ..under("") }.action(&pod("app", &["data"])), Deny);
}

#[test]
fn a_stateful_set_that_is_being_recreated_is_only_warned_about() {
    let set = stateful_set(3, &[hopeless()]);
    assert_eq!(under("").action(&set), Deny);
    assert_eq!(
        Request { cluster: bound("data-app-0", volume_on("a", "pv", "1Gi")).into(), ..under("mode: strict") }
            .action(&set),
        Warn
    );
}

#[test]
fn a_template_is_not_denied_for_what_may_change_when_its_pods_are_made() {
    let with_selector =
        object("v1", "Namespace", "default").meta("annotations: {scheduler.alpha.kubernetes.io/node-selector: a=b}");
    for cluster in [vec![tainted("a", "dedicated")], vec![with_selector]] {
        let request = Request { cluster, ..under("mode: strict") };
        assert_eq!(request.action(&workload("Deployment", &pod("app", &[]))), Warn);
        assert_eq!(request.action(&workload("Deployment", &selecting("c: d"))), Deny);
    }
    assert_eq!(Request { cluster: vec![tainted("a", "dedicated")], ..under("") }.action(&pod("app", &[])), Deny);
}

#[test]
fn a_dry_run_is_not_denied_what_the_rest_of_its_release_could_bring() {
    let dry = Request { is_dry_run: true, ..under("mode: strict") };
    assert_eq!(
        [hopeless(), claim("data", "new-class", "1Gi"), selecting("a: b")].map(|it| dry.action(&it)),
        [Warn, Warn, Deny]
    );
}

#[test]
fn what_an_autoscaler_could_cure_is_never_denied() {
    let scaled = under("mode: strict, autoscaler: present, reasons: {NodeSelectorMismatch: deny}");
    assert_eq!([selecting("a: b"), hopeless(), waiting()].map(|it| scaled.action(&it)), [Warn, Warn, Deny]);
}

#[test]
fn the_policy_overrides_reasons_and_exempts() {
    assert_eq!(under("reasons: {NoVolumes: warn}").action(&hopeless()), Warn);
    assert_eq!(under("reasons: {NoVolumes: ignore}").action(&hopeless()), Admit);
    assert_eq!(under("reasons: {ClaimNotFound: deny}").action(&waiting()), Deny);
    assert_eq!(under("reasons: {ClaimNotFound: deny}, mode: warn").action(&waiting()), Warn);
    let labelled = hopeless().meta("labels: {tool: backup}");
    for exempt in [
        "exempt: {namespaces: [default]}",
        "exempt: {labels: [tool=backup]}",
        "exempt: {users: [ci]}",
        "exempt: {groups: [team]}",
    ] {
        assert_eq!(Request { user: "ci", ..under(exempt) }.action(&labelled), Warn, "{exempt}");
    }
    assert_eq!(
        under("exempt: {namespaces: [other], labels: [tool=x], users: [ci], groups: [ops]}").action(&labelled),
        Deny
    );
}

#[test]
fn a_denial_mentions_waiting_only_where_that_could_help() {
    let denial = |yaml, object: Value| {
        let (kind, key) = parse(std::slice::from_ref(&object))[0].id();
        output::denial(
            Renderer::new(&Subject { kind, key }, Default::default()),
            &under(yaml).decide(&object).judgement,
            policy(yaml).honour_wait,
            policy(yaml).help_url.as_deref(),
        )
    };
    assert!(denial("", hopeless()).ends_with("annotate it volfit/wait: \"true\". [NoVolumes]"));
    assert!(!denial("honourWait: false", hopeless()).contains("volfit/wait"));
    assert!(!denial("", selecting("a: b")).contains("volfit/wait"));
    assert!(denial("helpUrl: 'https://example.com/disks'", hopeless()).ends_with("https://example.com/disks"));
}

#[test]
fn warnings_are_short_single_lines_that_lose_nothing() {
    let name = "é".repeat(120);
    let object = pod("app", &[&name, "line\nbreak"]);
    let (kind, key) = parse(std::slice::from_ref(&object))[0].id();
    let warnings = output::warnings(
        Renderer::new(&Subject { kind, key }, Default::default()),
        &under("").decide(&object).judgement,
    );
    assert!(warnings.iter().all(|it| it.len() <= 256 && !it.contains(char::is_control)), "{warnings:?}");
    assert!(warnings[0].ends_with(" ...") && warnings[1..].iter().all(|it| it.ends_with(". [ClaimNotFound]")));
    assert_eq!(warnings.concat().matches('é').count(), 120);
    assert!(warnings.concat().contains("Fix: create the claim"));
}

#[test]
fn warnings_that_the_api_server_would_drop_are_left_out_as_whole_findings() {
    let fixes_within_the_limit = |length: usize| {
        let long = |letter: &str| letter.repeat(length);
        let classes = ["a", "b", "c"].map(|it| class(&long(it), DRIVER));
        let claims = ["x", "y", "z"].map(|it| claim(it, &long(it), "1Gi"));
        let existing = all([&[node("a", ""), driver(), driver_on("a", 9)], &classes, &claims]);
        let object = parse(&[pod("app", &["x", "y", "z"])]).remove(0);
        let (kind, key) = object.id();
        let decision = policy("").admit(&cluster(&existing), &object, &AdmissionRequest::default());
        let told = output::warnings(Renderer::full(&Subject { kind, key }), &decision.judgement).concat();
        assert!(told.len() <= 3000 && told.ends_with("\". [StorageClassNotFound]"), "{told}");
        told.matches("Fix: recreate the claim").count()
    };
    assert_eq!([10, 120, 253].map(fixes_within_the_limit), [3, 2, 1]);
}

#[test]
fn a_bad_policy_is_refused_with_its_line() {
    let faults = [
        ("version: 1\nmode: warn\nmdoe: warn", 3, "mdoe"),
        ("version: 1\nmode: loud", 2, "loud"),
        ("version: 1\nreasons:\n  NoVolume: warn", 3, "NoVolume"),
        ("version: 1\nexempt:\n  labels: ['a b']", 3, "a b"),
        ("version: 1\ndrivers:\n  x:\n    block: [RWX]", 4, "RWX"),
        ("version: 1\n\nhelpUrl: ftp://x", 3, "ftp://x"),
        ("mode: warn\nversion: 2", 2, "only version"),
        ("mode: warn", 1, "version"),
    ];
    for (text, line, word) in faults {
        let error = Policy::parse(text).unwrap_err();
        assert!(error.line == line && error.message.contains(word), "{text:?}: {error}");
    }
}

#[test]
fn doctor_says_would_be_denied_of_just_what_admission_denies() {
    let lost = workload("Deployment", &selecting("a: b"));
    let waits = lost.clone().spec("template: {metadata: {annotations: {volfit/wait: 'true'}}}");
    let labelled = lost.clone().meta("labels: {team: data}");
    for (yaml, object, action) in [
        ("", &lost, Deny),
        ("", &waits, Warn),
        ("honourWait: false", &waits, Deny),
        ("exempt: {labels: [team=data]}", &labelled, Warn),
        ("exempt: {labels: [team=web]}", &labelled, Deny),
        ("exempt: {namespaces: [default]}", &lost, Warn),
        ("reasons: {NodeSelectorMismatch: warn}", &lost, Warn),
    ] {
        assert_eq!(under(yaml).action(object), action, "{yaml}");
        let faults = policy(yaml).would_deny(&cluster(&[node("a", ""), object.clone()]));
        assert_eq!(!faults.is_empty(), action == Deny, "{yaml}");
    }
}

#[test]
fn a_denial_rests_on_what_its_denying_findings_read() {
    let holder = running("holder", "a", &["data"]);
    let cluster = all([&[holder], &bound("data", disk("vol").spec("accessModes: [ReadWriteOncePod]"))]);
    let rests_on_pods = |policy, object: Value| {
        let decision = Request { cluster: cluster.clone(), ..under(policy) }.decide(&object);
        assert_eq!(decision.action, Deny, "{policy}");
        decision.premises.contains(&Premise::all(Kind::Pod))
    };
    // The finding that denies is only `blocked`, and a worse one beside it is only warned about.
    let misused = pod("app", &["data"]).spec("containers: [{name: app, volumeDevices: [{name: data}]}]");
    assert!(rests_on_pods("reasons: {VolumeInUse: deny, VolumeModeMisuse: warn}", misused.clone()));
    assert!(!rests_on_pods("", misused));
}

const ADMIN: &[(Kind, Access)] =
    &[(Kind::Class, Access::Allowed), (Kind::Volume, Access::Allowed), (Kind::AttributesClass, Access::Allowed)];

fn by_admin(cluster: &[Value]) -> Request {
    Request { access: ADMIN, cluster: cluster.to_vec(), ..Request::default() }
}

#[test]
fn what_is_only_absent_is_denied_to_a_tenant_and_not_to_one_who_can_create_it() {
    let csi = [
        class("fast", DRIVER),
        driver(),
        storage("VolumeAttributesClass", "gold").with(&format!("driverName: {DRIVER}")),
    ];
    let taken = bound("other", volume_on("a", "pv", "1Gi")).to_vec();
    let one_free = vec![volume_on("a", "pv", "1Gi")];
    let two_claims = all([&one_free, &[claim("x", "local", "1Gi"), claim("y", "local", "1Gi")]]);
    for (cluster, object) in [
        (vec![], claim("data", "gp3", "1Gi")),
        (vec![class("gp2", DRIVER)], claim("data", "gp3", "1Gi")),
        (vec![], claim("data", "", "1Gi")),
        (vec![], hopeless().spec("storageClassName: null")),
        (vec![], hopeless()),
        (vec![], hopeless().spec("volumeName: pv")),
        (vec![volume("pv", "other", "1Gi")], hopeless()),
        (taken, hopeless()),
        (vec![hopeless()], pod("app", &["data"])),
        (one_free, stateful_set(2, &[hopeless()])),
        (two_claims, pod("app", &["x", "y"])),
        (csi.to_vec(), claim("data", "fast", "1Gi").spec("selector: {matchLabels: {disk: mine}}")),
        (csi.to_vec(), claim("data", "fast", "1Gi").spec("volumeAttributesClassName: silver")),
    ] {
        let denial = Request { cluster: cluster.clone(), ..Request::default() }.decide(&object);
        assert!(denial.action == Deny && !denial.awaited_kinds.is_empty(), "{object}: {denial:?}");
        assert_eq!(by_admin(&cluster).action(&object), Warn, "{object}");
    }
}

#[test]
fn a_slip_or_a_mismatch_is_denied_to_anyone_and_needs_no_access_review() {
    let released = volume_on("a", "pv", "1Gi")
        .with("spec: {claimRef: {namespace: default, name: data, uid: old}}, status: {phase: Released}");
    for (cluster, object) in [
        (vec![], claim("data", "locl", "1Gi")),
        (vec![volume("pv", "by-hand", "1Gi")], claim("data", "byhand", "1Gi")),
        (vec![volume_on("a", "shared", "1Gi")], hopeless().spec("volumeName: sharde")),
        (vec![volume_on("a", "pv", "500Mi")], hopeless()),
        (vec![volume_on("a", "pv", "1Gi"), volume_on("a", "small", "1Mi")], stateful_set(2, &[hopeless()])),
        (vec![released], hopeless()),
        (vec![hopeless()], pod("app", &["data"]).spec("nodeSelector: {a: b}")),
    ] {
        let decision = by_admin(&cluster).decide(&object);
        assert_eq!(decision.action, Deny, "{object}");
        let tenant = Request { cluster, ..Request::default() }.decide(&object);
        assert!(tenant.awaited_kinds.is_empty(), "{object}");
    }
}

#[test]
fn an_absence_is_denied_where_the_tool_or_the_policy_says_that_nothing_follows() {
    let with_manager = |field_manager| Request { field_manager, ..by_admin(&[]) };
    for (manager, action) in
        [("helm", Deny), ("argocd-controller", Deny), ("kustomize-controller", Warn), ("kubectl", Warn)]
    {
        assert_eq!(with_manager(manager).action(&hopeless()), action, "{manager}");
    }
    assert_eq!(with_manager("helm").action(&hopeless().meta("annotations: {helm.sh/hook: pre-install}")), Warn);
    for policy in ["lateObjects: deny", "mode: strict"] {
        assert_eq!(Request { policy, ..by_admin(&[]) }.action(&hopeless()), Deny, "{policy}");
    }
}

#[test]
fn the_warning_says_why_an_absence_was_admitted() {
    let subject = Subject::new(Kind::Claim, &Key::new("default", "data"));
    let warned = |access| {
        let decision = Request { access, ..Request::default() }.decide(&hopeless());
        let lines = output::warnings(Renderer::new(&subject, Policy::default().detail), &decision.judgement);
        (decision.action == Warn).then(|| lines.join(" "))
    };
    assert!(warned(ADMIN).unwrap().contains("admitted because you can create what is missing"));
    assert!(warned(&[(Kind::Volume, Access::Unknown)]).unwrap().contains("could not ask"));
    // The class exists, so only a volume can cure this.
    assert_eq!(warned(&[(Kind::Class, Access::Allowed), (Kind::Volume, Access::Forbidden)]), None);
}
