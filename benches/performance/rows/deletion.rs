//! The deletion of a large namespace: admission's decision, in this process, and the commands on a snapshot.
//!
//! For the commands each claim has a week of daily VolumeSnapshots. The median CPU time of three runs.

use serde_json::{Value, json};
use volfit::{
    finding::Renderer,
    model::{Kind, Object, Subject},
    policy::{AdmissionRequest, Operation, Policy},
};

use crate::{
    fleet::Fleet,
    measure::{Samples, children_processor_time, quantile},
    support::{Edit, Run, bound, claim, csi_volume, list_of, namespace, node, object, scratch_folder, volfit_command},
    table::{Line, Target},
};

const CLAIMS: usize = 1000;
const ROUNDS: usize = 200;

fn parse(kind: Kind, object: &Value) -> Object {
    Object::parse(kind, &object.to_string()).unwrap()
}

fn doomed_data(name: &str) -> [Value; 2] {
    let volume = csi_volume(name, "gp3", "1Gi").with_spec(json!({"persistentVolumeReclaimPolicy": "Delete"}));
    bound(volume, claim(name, "gp3", "1Gi").in_namespace("doomed"))
}

/// Each claim has been deleted, and its newest snapshot has failed.
fn held_claims(count: usize) -> Vec<Value> {
    let deleted = json!({"metadata": {
        "deletionTimestamp": "2026-01-01T00:00:00Z",
        "finalizers": ["snapshot.storage.kubernetes.io/pvc-as-source-protection"],
    }});
    let each = (0..count).flat_map(|at| {
        let name = format!("data-{at}");
        let [volume, claim] = doomed_data(&name);
        let snapshots = (0..7).map(move |day| {
            let error = (day == 6).then(|| json!({"message": "quota exceeded"}));
            object("snapshot.storage.k8s.io/v1", "VolumeSnapshot", &format!("{name}-{day}"))
                .in_namespace("doomed")
                .with_spec(json!({"source": {"persistentVolumeClaimName": name}}))
                .with(json!({"status": {"readyToUse": error.is_none(), "error": error}}))
        });
        snapshots.chain([volume, claim.with(deleted.clone())])
    });
    each.chain([node("n1"), namespace("doomed")]).collect()
}

fn commands() -> Vec<Line> {
    let asked = [("what-if --delete ns/doomed", "\"ageSeconds\""), ("explain -A", "\"DeletionBlocked\"")];
    let folder = scratch_folder();
    let snapshot = folder.path().join("cluster.json");
    let [few, many] = [4000, 16_000].map(|count| {
        std::fs::write(&snapshot, list_of(&held_claims(count)).to_string()).unwrap();
        asked.map(|(args, of_each)| {
            let once = |_| {
                let before = children_processor_time();
                let run = volfit_command().args(args.split(' ')).args(["-ojson", "--snapshot"]).arg(&snapshot).run();
                assert_eq!(run.stdout.matches(of_each).count(), count, "{args}: {}", run.stderr);
                children_processor_time() - before
            };
            quantile(&Vec::from_iter((0..3).map(once)), 0.5)
        })
    });
    let lines = asked.iter().zip(few).zip(many).map(|(((args, _), few), many)| {
        let title = format!("`{args}`: CPU at 16,000 claims with snapshots against 4,000");
        Line::new(title, many / few, "×", Target::AtMost(6.0)).detail(format!("{many:.2} and {few:.2} s"))
    });
    lines.collect()
}

pub fn run() -> Vec<Line> {
    [admission()].into_iter().chain(commands()).collect()
}

fn admission() -> Line {
    let (mut cluster, doomed) = (Fleet::LARGE.view(), parse(Kind::Namespace, &namespace("doomed")));
    cluster.apply(doomed.clone());
    for name in (0..CLAIMS).map(|at| format!("data-{at}")) {
        let [volume, claim] = doomed_data(&name);
        cluster.apply(parse(Kind::Volume, &volume));
        cluster.apply(parse(Kind::Claim, &claim));
    }
    let (policy, subject) = (Policy::default(), Subject::new(Kind::Namespace, &doomed.id().1));
    let request = AdmissionRequest { operation: &Operation::Delete, user: "admin", ..AdmissionRequest::default() };
    let mut times = Samples::default();
    for _ in 0..ROUNDS {
        let warnings = times.time(|| {
            volfit::output::warnings(Renderer::full(&subject), &policy.admit(&cluster, &doomed, &request).judgement)
        });
        assert!(warnings.concat().contains(&format!("{} more", CLAIMS - 3)), "{warnings:?}");
    }
    let detail = format!("median {:.3} ms; {} volumes", times.median(), cluster.count(Kind::Volume));
    Line::new("Deleting a namespace with 1,000 claims, p99", times.p99(), " ms", Target::AtMost(20.0)).detail(detail)
}
