//! Input that proves nothing: empty, cut short, run together, or lacking a kind.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use volfit::source::files::load_snapshot;

use crate::{binary::*, build::*};

const COMMANDS: [&str; 6] = [
    "check -f release/app.json",
    "explain -A",
    "what-if --drain a",
    "doctor",
    "snapshot",
    // With a whole dump it stops at the missing certificate, in other words.
    "serve --listen 127.0.0.1:0 --tls-cert none --tls-key none",
];

/// A StatefulSet whose one pod runs on a provisioned volume, beside a claim that waits.
fn whole() -> Vec<Value> {
    let made = volume_on("a", "vol", "1Gi").meta("annotations: {pv.kubernetes.io/provisioned-by: example.com/local}");
    let owner = "ownerReferences: [{kind: StatefulSet, name: app, controller: true}]";
    let others = [
        object("v1", "Namespace", "shop"),
        node("a", ""),
        local(),
        claim("waiting", "local", "1Gi"),
        running("app-0", "a", &["data-app-0"]).meta(owner),
        release().with("status: {readyReplicas: 1}"),
    ];
    all([&bound("data-app-0", made), &others])
}

fn release() -> Value {
    stateful_set(1, &[claim("data", "local", "1Gi")]).meta("name: app")
}

fn without(kinds: &[&str]) -> Vec<Value> {
    whole().into_iter().filter(|it| !kinds.iter().any(|kind| it["kind"] == *kind)).collect()
}

fn ask(command: &str, dump: &[Value]) -> Run {
    volfit(&format!("{command} --snapshot cluster.json"), dump, &[release()])
}

fn assert_refused(run: Run, words: &[&str]) {
    assert!(run.code == 2 && words.iter().all(|it| run.err.contains(it)), "{words:?}: {}{}", run.out, run.err);
    assert_eq!(run.out, "");
}

fn load(text: impl AsRef<[u8]>) -> Result<usize, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    load_snapshot(file.path()).map(|cluster| cluster.pods.iter().count()).map_err(|error| error.to_string())
}

fn yaml(value: &Value) -> String {
    serde_saphyr::to_string(value).unwrap()
}

#[test]
fn every_command_refuses_an_empty_or_partial_dump() {
    for command in COMMANDS {
        assert_refused(ask(command, &[]), &["cluster.json", "empty"]);
        assert_refused(ask(command, &[object("v1", "Secret", "other")]), &["cluster.json", "no objects"]);
        for (kind, words) in [
            ("Node", "no nodes though pod default/app-0 runs on node a"),
            ("PersistentVolume", "no persistentvolumes though claim default/data-app-0 is Bound"),
            ("PersistentVolumeClaim", "no persistentvolumeclaims though pod default/app-0 runs with claim data-app-0"),
            ("StorageClass", "no storageclasses though volume vol"),
            ("Pod", "no pods though StatefulSet default/app has some that are ready"),
        ] {
            assert_refused(ask(command, &without(&[kind])), &["cluster.json", words]);
        }
    }
    for command in &COMMANDS[..5] {
        let run = ask(command, &whole());
        assert!(run.code < 2 && run.err.is_empty(), "{command}: {}", run.err);
    }
}

#[test]
fn a_missing_kind_matters_only_where_it_could_change_the_answer() {
    let dump = without(&["StatefulSet"]);
    assert_refused(ask(COMMANDS[0], &dump), &["no statefulsets though pod default/app-0 belongs to StatefulSet app"]);
    assert_refused(ask("explain sts", &dump), &["no statefulsets"]);
    assert_eq!(ask("explain pod/app-0", &dump).code, 0);
    let check = |dump: &[Value], object| volfit("check -f - --snapshot cluster.json", dump, &[object]);
    assert_eq!(check(&dump, workload("StatefulSet", &pod("app", &[])).meta("name: other")).code, 0);
    assert_eq!(check(&without(&["StorageClass", "PersistentVolume"]), pod("plain", &[])).code, 0);
    assert_eq!(check(&without(&["Node"]), object("v1", "Service", "web")).code, 0);
    assert_refused(ask("what-if --drain a", &without(&["Pod", "StatefulSet"])), &["no pods or workloads"]);
    assert_eq!(on(&[node("a", ""), pod("app", &["gone"])], "explain pod/app").code, 0);

    // A workload that is left out may name the claim.
    let spare = bound("spare", volume_on("a", "spare", "1Gi"));
    assert!(ask("doctor", &all([&whole(), &spare])).out.contains("UnusedClaim"));
    let run = ask("doctor", &all([&dump, &spare]));
    assert!(!run.out.contains("UnusedClaim") && run.err.contains("no statefulsets"), "{}{}", run.out, run.err);
}

#[test]
fn nodes_show_their_drivers_and_disks_and_volumes_show_their_nodes() {
    let registered = node("a", "").meta(r#"annotations: {csi.volume.kubernetes.io/nodeid: '{"disk": "a"}'}"#);
    let busy = registered.with("status: {volumesAttached: [{name: kubernetes.io/csi/disk^vol}]}");
    let others = [driver_on("a", 8), attachment("vol", "a", "attached: true")];
    assert_refused(ask(COMMANDS[0], std::slice::from_ref(&busy)), &["no csinodes", "no volumeattachments"]);
    assert_eq!(ask(COMMANDS[0], &all([&[busy], &others])).err, "");
    let storage_alone = without(&["Node", "Pod", "StatefulSet"]);
    assert_refused(ask("doctor", &storage_alone), &["no nodes though claim default/data-app-0 has a volume"]);
}

#[test]
fn a_record_vouches_only_for_what_the_api_server_lacked() {
    let with_record = |fields: &str| {
        let record = object("volfit.internal/v1", "SnapshotRecord", "snapshot").with(fields);
        ask("doctor", &all([&without(&["StorageClass"]), &[record]]))
    };
    assert_eq!(with_record("empty: [StorageClass]").err, "");
    assert_eq!(with_record("unreadable: []").err, "");
    assert_refused(with_record("empty: [Job]"), &["no storageclasses"]);

    let copy = ask("snapshot", &without(&["StatefulSet"])).out;
    let run = volfit_with("explain sts --snapshot -", &[], &copy, &[]);
    assert_refused(run, &["no statefulsets"]);
}

#[test]
fn a_snapshot_that_is_cut_anywhere_is_refused() {
    for format in ["yaml", "json"] {
        let text = ask(&format!("snapshot -o {format}"), &whole()).out;
        assert_eq!(load(&text), Ok(1));
        let end = text.trim_end().len();
        let lines = text.match_indices('\n').map(|(at, _)| at + 1).filter(|at| *at < end);
        for at in lines.chain(0..100).chain(end - 150..end) {
            let error = load(&text[..at]).expect_err(&text[..at]);
            assert!(at < 100 || error.contains("cut short"), "{error}: {}", &text[..at]);
        }
    }
    let list = yaml(&json!({"apiVersion": "v1", "items": whole(), "kind": "List"}));
    assert!(load(list.strip_suffix("kind: List\n").unwrap()).unwrap_err().contains("cut short"));
}

#[test]
fn what_is_appended_is_read_whole_or_refused() {
    let list = |objects: &[Value]| json!({"apiVersion": "v1", "items": objects, "kind": "List", "metadata": {}});
    let objects = whole();
    let (first, second) = (list(&objects[..3]), list(&objects[3..]));
    assert_eq!(load(format!("{first:#}\n{second:#}\n")), Ok(1));
    assert_eq!(load(format!("{}---\n{}", yaml(&first), yaml(&second))), Ok(1));
    let snapshot = ask("snapshot", &objects).out;
    for (text, words) in [
        (yaml(&first) + &yaml(&second), "items comes twice"),
        (yaml(&first) + &yaml(&objects[3]), "kind comes twice"),
        (yaml(&node("a", "")) + &yaml(&node("b", "")), "kind comes twice"),
        (snapshot.repeat(2), "kind comes twice"),
        (format!("{snapshot}---\n{snapshot}"), "several snapshots"),
    ] {
        assert!(load(&text).unwrap_err().contains(words), "{text}");
    }
    assert_eq!(load(yaml(&node("a", "")) + "kind: Node\n"), Ok(0));
}

#[test]
fn the_output_of_other_commands_is_named() {
    let list =
        |kind: &str, items: &[Value]| format!("{:#}\n", json!({"kind": kind, "apiVersion": "v1", "items": items}));
    let lists = list("NodeList", &[node("a", "")]) + &list("ReplicationControllerList", &[]);
    let logs = "==== START logs for container app of pod default/app ====\nready\n";
    let report = "NAME: app\nLAST DEPLOYED: Thu Jan  1 00:00:00 2026\nHOOKS:\nMANIFEST:\n---\n";
    for (text, words) in [
        (lists.clone().into_bytes(), "cluster-info dump"),
        ((lists + logs).into_bytes(), "cluster-info dump"),
        (format!("{report}{}", yaml(&release())).into_bytes(), "helm template"),
        (vec![0x1f, 0x8b, 8, 0, 0xff], "gunzip"),
    ] {
        assert!(load(text).unwrap_err().contains(words), "{words}");
    }
}

#[test]
fn empty_manifests_are_refused_and_those_without_storage_are_not() {
    let check = |text| volfit_with("check -f - --snapshot cluster.json", &whole(), text, &[]);
    for text in ["", "\n", "---\n# Source: chart/none.yaml\n---\n", "[]", "apiVersion: v1\nitems: []\nkind: List\n"] {
        assert_refused(check(text), &["<stdin>", "no objects"]);
    }
    assert_refused(volfit_with("check -f release --snapshot cluster.json", &whole(), "", &[]), &["release: "]);
    assert_eq!(check("apiVersion: v1\nkind: Service\n").code, 0);
}

#[test]
fn a_slip_in_a_namespace_is_refused_and_a_new_one_is_not() {
    let unplaced = release().meta("namespace: null");
    let check = |namespace: &str, release: &[Value]| {
        volfit(&format!("check -f - -n {namespace} --snapshot cluster.json"), &whole(), release)
    };
    assert_refused(check("shpo", std::slice::from_ref(&unplaced)), &["\"shpo\"; did you mean shop?"]);
    assert_refused(check("shop", &[release().meta("namespace: shpo")]), &["did you mean shop?"]);
    assert_eq!(check("shpo", &[unplaced.clone(), object("v1", "Namespace", "shpo")]).err, "");
    for namespace in ["shop", "shop2", "billing"] {
        assert_eq!(check(namespace, std::slice::from_ref(&unplaced)).err, "");
    }
    let unlisted = [node("a", ""), pod("app", &[]).meta("namespace: shop")];
    assert_refused(on(&unlisted, "explain -n shpo"), &["did you mean shop?"]);
    assert_eq!(on(&unlisted, "explain -n billing").code, 0);
}

#[test]
fn a_folder_gives_its_manifests_in_order_and_nothing_hidden() {
    let folder = tempfile::tempdir().unwrap();
    let write = |path: &str, value: &Value| {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap_or(Path::new(""))).unwrap();
        fs::write(path, value.to_string()).unwrap();
    };
    write("cluster.json", &node("a", ""));
    for (path, name) in
        [("b.YML", "b"), ("a/z.json", "a"), (".git/c.yaml", "c"), ("d.txt", "d"), ("e.yaml/f.yaml", "f")]
    {
        write(&format!(".release/{path}"), &pod(name, &[]));
    }
    let mut check = Command::new(env!("CARGO_BIN_EXE_volfit"));
    check.args(["check", "-f", ".release", "--snapshot", "cluster.json", "-o", "json"]).stdin(Stdio::null());
    let answer: Value = serde_json::from_slice(&check.current_dir(&folder).output().unwrap().stdout).unwrap();
    assert_eq!(Vec::from_iter(answer["results"].as_array().unwrap().iter().map(|it| &it["name"])), ["a", "b", "f"]);
}

#[test]
fn a_stored_stateful_set_with_invalid_templates_opens_in_a_dump_and_is_refused_as_a_manifest() {
    let with_claim = |spec| stateful_set(1, &[claim("data", "local", "1Gi").spec(spec)]);
    for invalid in [
        with_claim("accessModes: [ReadWriteOnly]"),
        with_claim("accessModes: null"),
        with_claim("resources: null"),
        release().spec("template: {spec: null}"),
    ] {
        let (typed, stored) = (invalid.clone().meta("name: odd, uid: null"), invalid.meta("name: odd, uid: 1a"));
        let run = ask("explain -A", &all([&whole(), std::slice::from_ref(&stored)]));
        assert_eq!(run.code, 0, "{}", run.err);
        assert_refused(ask("explain -A", &all([&whole(), &[typed]])), &["cluster.json", "spec."]);
        let run = volfit("check -f release/app.json --snapshot cluster.json", &whole(), &[stored]);
        assert_refused(run, &["app.json", "spec."]);
    }
}

#[test]
fn an_invalid_claim_template_is_the_cause_until_its_claims_exist() {
    for (spec, words) in [
        ("accessModes: null", "accessModes has no valid mode"),
        ("accessModes: [ReadWriteOnly]", "accessModes has no valid mode"),
        ("accessModes: [ReadWriteOncePod, ReadWriteOnce]", "ReadWriteOncePod with another mode"),
        ("resources: null", "resources.requests.storage is missing"),
    ] {
        let set = stateful_set(1, &[claim("data", "local", "1Gi").spec(spec)]).meta("name: odd, uid: 1a");
        let owned = set.clone().meta("ownerReferences: [{kind: Database, name: shop, controller: true}]");
        let told = ask("explain sts/odd", &all([&whole(), &[owned]])).out;
        assert!(told.contains("in Database \"shop\"") && !told.contains("orphan"), "{told}");

        let explained = |more: &[Value]| {
            let run = ask("explain sts/odd", &all([&whole(), std::slice::from_ref(&set), more]));
            assert_eq!(run.code, 0, "{}", run.err);
            run.out
        };
        let free = volume_on("a", "free", "1Gi");
        for told in [explained(&[]), explained(std::slice::from_ref(&free))] {
            assert!(told.starts_with("blocked") && told.contains("[VolumeRefused]") && told.contains(words), "{told}");
            assert!(
                told.contains("to Retain if it is Delete, then delete") && told.contains("as many replicas"),
                "{told}"
            );
            assert!(!told.contains("free") && !told.contains("NoVolumes"), "{told}");
        }
        let told = explained(&[free, claim("data-odd-0", "local", "1Gi")]);
        assert!(told.starts_with("fits"), "{told}");
    }
}
