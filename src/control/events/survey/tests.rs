//! The server sees less than `explain` does, and must ask for the rest. Both then give one answer.

use std::{collections::BTreeSet, fs, path::Path, sync::Arc};

use serde_json::Value;
use walkdir::WalkDir;

use super::*;
use crate::{
    cluster::{Answer, Cluster},
    diagnose::{Explanation, explain_object, explain_stuck},
    model::{Key, Object, PodPhase},
    scenes::{self, Patch},
    source::files,
};

fn cluster_of<'a>(objects: impl IntoIterator<Item = &'a Object>) -> Cluster {
    let mut cluster = Cluster::default();
    objects.into_iter().for_each(|it| cluster.apply(it.clone()));
    cluster
}

fn has_succeeded(object: &Object) -> bool {
    let Object::Pod(pod) = object else { return false };
    pod.phase == PodPhase::Finished && pod.status.as_ref().is_none_or(|it| it.eviction.is_none())
}

/// Whether the API server would send this object.
fn answers(object: &Object, question: &Question) -> bool {
    let (kind, key) = object.id();
    match (question, object) {
        (Question::Refusals, Object::Event(event)) => event.refused_workload().is_some(),
        (Question::EventsAbout(about), Object::Event(event)) => {
            let namespace = if about.key.namespace.is_empty() { "default" } else { &about.key.namespace };
            event.about_kind == about.kind.name() && event.about == about.key.name && key.namespace == namespace
        }
        (Question::Workload(subject), _) => *subject == Subject { kind, key },
        (Question::SucceededPodsIn(namespace), _) => has_succeeded(object) && key.namespace == *namespace,
        (Question::DriverWorkloads(namespace), Object::Workload(workload)) => {
            workload.template.driver.is_some() && namespace.as_ref().is_none_or(|it| key.namespace == *it)
        }
        (Question::Leases(namespace), Object::Lease(_)) => key.namespace == *namespace,
        _ => false,
    }
}

/// What the server would write once it has read all that it asks for. No round before that may clear any of it.
fn served(objects: &[Object], now: Time) -> Vec<Stuck> {
    let is_watched = |it: &&Object| {
        Kind::watched().chain([Kind::SnapshotRecord]).any(|kind| kind == it.id().0) && !has_succeeded(it)
    };
    let (view, mut records) = (View::fixed(cluster_of(objects.iter().filter(is_watched))), Records::default());
    let mut earlier: Vec<Survey> = Vec::new();
    for _round in 0..5 {
        let found = survey(&view, &Policy::default(), &records, now);
        let wanted = BTreeSet::from_iter(found.questions.clone());
        if wanted.iter().eq(records.answered.keys()) {
            for Stuck { subject, .. } in &found.stuck {
                let clears = |it: &Survey| it.has_judged(subject) && it.stuck.iter().all(|it| it.subject != *subject);
                assert!(found.has_judged(subject), "{subject:?} awaits what has been read");
                assert!(!earlier.iter().any(clears), "a new leader would call {subject:?} cured");
            }
            return found.stuck;
        }
        earlier.push(found);
        let read = objects.iter().filter(|object| wanted.iter().any(|question| answers(object, question)));
        records.cluster = Arc::new(cluster_of(read));
        records.answered = wanted.into_iter().map(|question| (question, Answer::Read)).collect();
    }
    panic!("the questions keep changing: {:?}", records.answered);
}

/// What is only risky gets no Event.
fn leading_reason(explanation: &Explanation) -> Option<&'static str> {
    explanation
        .judgement
        .findings
        .first()
        .filter(|it| it.verdict > crate::finding::Verdict::Risky)
        .map(|it| it.reason().code())
}

/// How many objects were compared, and each difference.
fn compare(case: &Path) -> (usize, Vec<String>) {
    let mut objects = Vec::new();
    let stored = files::read_snapshot(&case.join("cluster.yaml"), &[], &mut |object, json| {
        // Examples may leave out the UID, without which no Event can be written.
        let mut json: Value = serde_json::from_str(json).unwrap();
        let (kind, key) = object.id();
        let is_told = kind.is_workload() || matches!(kind, Kind::Pod | Kind::Claim | Kind::Volume);
        if is_told && json["metadata"]["uid"].is_null() {
            json["metadata"]["uid"] = format!("{}-{key}", kind.name()).into();
            objects.extend(scenes::parse(&[json.with(&format!(
                "kind: {}, apiVersion: {}",
                kind.name(),
                kind.api_version()
            ))]));
        } else {
            objects.push(object.clone());
        }
    });
    // `serve` reads no logs and no usage.
    objects.retain(|it| !matches!(it.id().0.name(), "ContainerLog" | "VolumeUsage"));
    let (mut cluster, policy) = (cluster_of(&objects), Policy::default());
    cluster.taken = stored.unwrap().cluster.taken;
    let cx = Context::new(&cluster, &policy.settings);
    let told = served(&objects, cluster.taken);
    let of_server = |subject: &Subject| told.iter().find(|it| it.subject == *subject)?.reason.map(|it| it.code());
    let listed = explain_stuck(cx, None).into_iter().filter(|it| leading_reason(it).is_some()).map(|it| it.subject);
    let subjects = BTreeSet::from_iter(listed.chain(told.iter().map(|it| it.subject.clone())));
    let differences = subjects.iter().filter_map(|subject| {
        let (explained, written) = (explain_object(cx, subject).as_ref().and_then(leading_reason), of_server(subject));
        (explained != written)
            .then(|| format!("{}: {subject:?}: explain says {explained:?}, and the Event {written:?}", case.display()))
    });
    (subjects.len(), differences.collect())
}

#[test]
fn in_every_example_the_event_leads_with_the_same_reason_as_explain() {
    let files = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests")).into_iter().map(Result::unwrap);
    let explains = |file: &Path| {
        serde_saphyr::from_str::<Value>(&fs::read_to_string(file).unwrap()).unwrap()["explain"].is_string()
    };
    let cases = files.filter(|it| it.file_name() == "expect.yaml" && explains(it.path()));
    let (counts, differences): (Vec<_>, Vec<_>) = cases.map(|it| compare(it.path().parent().unwrap())).unzip();
    assert!(differences.concat().is_empty(), "{}", differences.concat().join("\n"));
    assert!(counts.iter().sum::<usize>() >= counts.len().max(1), "too little was compared: {counts:?}");
}

#[test]
fn a_running_pod_on_a_dead_node_gets_an_event() {
    let dead = scenes::node("a", "").with("status: {conditions: [{type: Ready, status: Unknown}]}");
    let pod = scenes::running("app", "a", &["data"]).meta("uid: uid-app");
    let objects = scenes::all([&scenes::bound("data", scenes::disk("vol")), &[dead, pod]]);
    let [told] = &served(&scenes::parse(&objects), scenes::NOW)[..] else { panic!("not one object is stuck") };
    assert_eq!(told.subject, Subject::new(Kind::Pod, &Key::new("default", "app")));
    assert_eq!((told.reason.map(|it| it.code()), told.is_written), (Some("NodeUnavailable"), true));
}
