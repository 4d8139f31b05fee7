//! `what-if --delete` against what Kubernetes then does, for many seeded deletions at once.

use std::{collections::BTreeSet, thread};

use rand::{Rng, SeedableRng, rngs::StdRng};

use super::*;

const SEEDS: u64 = 200;
const THREADS: u64 = 4;
/// Every scene that does not delete a namespace is in this one.
const SHARED: &str = "shop";

#[derive(Default)]
struct Scene {
    deleted: Vec<Value>,
    /// A StatefulSet, and its replicas afterwards.
    scaled: Option<(String, usize)>,
    pods: usize,
}

struct Builder<'a> {
    api: &'a Api,
    rng: StdRng,
    namespace: String,
    name: String,
}

impl Builder<'_> {
    fn policy(&mut self, chance_of_delete: f64) -> &'static str {
        if self.rng.random_bool(chance_of_delete) { "Delete" } else { "Retain" }
    }

    fn create(&self, object: Value) -> Value {
        let uid = self.api.create(&object).ok()["metadata"]["uid"].take();
        object.with(json!({"metadata": {"uid": uid}}))
    }

    fn data(&mut self, name: &str, owners: &[&Value]) -> [Value; 2] {
        let policy = self.policy(0.8);
        let [volume, claim] = pair(&self.namespace, name, policy);
        [self.create(volume), self.create(owned_by(claim, owners))]
    }

    fn owner(&mut self, suffix: &str) -> Value {
        let name = format!("{}-{suffix}", self.name);
        let kind = self.rng.random_range(0..3);
        self.create(match kind {
            0 => object("v1", "Secret", &name).in_namespace(&self.namespace),
            1 => object("v1", "ConfigMap", &name).in_namespace(&self.namespace),
            _ => deployment(&pod(&name, &[]).in_namespace(&self.namespace), 0),
        })
    }

    /// It may have a claim left from an earlier scale-down, one that something else owns too, and one that only looks
    /// like its own.
    fn set(&mut self, owners: &[&Value]) -> (Value, usize) {
        let replicas = self.rng.random_range(1..=2);
        for ordinal in 0..replicas + usize::from(self.rng.random_bool(0.2)) {
            let keeper = self.rng.random_bool(0.15).then(|| self.owner(&format!("keeper{ordinal}")));
            self.data(&format!("data-{}-{ordinal}", self.name), &Vec::from_iter(&keeper));
        }
        let policies = [self.policy(0.65), self.policy(0.65)];
        if self.rng.random_bool(0.2) {
            self.data(&format!("data-{}-0{}", self.name, replicas - 1), &[]);
        }
        (self.create(owned_by(set_with(&self.namespace, &self.name, replicas, policies), owners)), replicas)
    }
}

fn scene(api: &Api, seed: u64) -> Scene {
    let mut builder =
        Builder { api, rng: StdRng::seed_from_u64(seed), namespace: SHARED.into(), name: format!("s{seed}") };
    let (name, deleting) = (builder.name.clone(), |deleted, pods| Scene { deleted, scaled: None, pods });
    match builder.rng.random_range(0..20) {
        0 => {
            builder.namespace = name.clone();
            let namespace = builder.create(namespace(&name));
            builder.data("alone", &[]);
            deleting(vec![namespace], builder.set(&[]).1)
        }
        1..=3 => deleting(builder.data(&name, &[])[1..].to_vec(), 0),
        4..=5 => {
            builder.data(&name, &[]);
            deleting(vec![builder.create(deployment(&pod(&name, &[&name]).in_namespace(SHARED), 1))], 1)
        }
        6..=9 => {
            let owners = Vec::from_iter((0..builder.rng.random_range(1..=2)).map(|at| builder.owner(&at.to_string())));
            builder.data(&name, &Vec::from_iter(&owners));
            deleting(owners[..builder.rng.random_range(1..=owners.len())].to_vec(), 0)
        }
        10..=12 => {
            let (set, pods) = builder.set(&[]);
            deleting(vec![set], pods)
        }
        13..=14 => {
            let owner = builder.owner("operator");
            let pods = builder.set(&[&owner]).1;
            deleting(vec![owner], pods)
        }
        _ => {
            let pods = builder.set(&[]).1;
            Scene { deleted: Vec::new(), scaled: Some((name, builder.rng.random_range(0..pods))), pods }
        }
    }
}

#[test]
fn what_if_delete_names_exactly_the_volumes_that_kubernetes_releases_for_deletion() {
    let cluster = collecting_cluster();
    cluster.load(&[namespace(SHARED)]);
    let api: &Api = &cluster;
    let scenes: Vec<Scene> = thread::scope(|scope| {
        let share = |first| {
            scope.spawn(move || Vec::from_iter((first..SEEDS).step_by(THREADS as usize).map(|seed| scene(api, seed))))
        };
        Vec::from_iter((0..THREADS).map(share)).into_iter().flat_map(|it| it.join().unwrap()).collect()
    });
    wait_until("every claim to be bound, and every pod made", || {
        std::thread::sleep(Duration::from_millis(500));
        cluster.list("Pod").len() == scenes.iter().map(|it| it.pods).sum::<usize>()
            && cluster.list(CLAIM).iter().all(|it| it.phase() == "Bound")
    });

    let deleted: Vec<Value> = scenes.iter().flat_map(|it| it.deleted.clone()).collect();
    let scaled = || scenes.iter().filter_map(|it| it.scaled.as_ref());
    let file = cluster.write("deleted.json", &list_of(&deleted).to_string());
    let mut command = cluster.volfit_command();
    command.args(["what-if", "-o", "json", "-n", SHARED, "--delete", "-f"]).arg(file);
    let answer = command.args(scaled().map(|(name, replicas)| format!("--scale=sts/{name}={replicas}"))).run().json();
    let named = |list: &str| -> BTreeSet<String> {
        answer[list].as_array().unwrap().iter().map(|it| it["volume"].as_str().unwrap().into()).collect()
    };
    let (foretold, volumes) = (named("destroyed"), cluster.list(VOLUME).len());
    assert!(foretold.len() > volumes / 3 && named("retained").len() > volumes / 5, "{} of {volumes}", foretold.len());

    deleted.iter().for_each(|it| drop(cluster.delete(it.kind(), &it.key()).ok()));
    for (name, replicas) in scaled() {
        cluster.patch("StatefulSet", &format!("{SHARED}/{name}/scale"), &json!({"spec": {"replicas": replicas}})).ok();
    }
    let has_settled = poll(PATIENCE, || {
        std::thread::sleep(Duration::from_millis(500));
        let is_leaving = |it: &Value| it["metadata"]["deletionTimestamp"].is_string();
        (cluster.list("Pod").len() == scaled().map(|it| it.1).sum::<usize>()
            && !["Namespace", CLAIM].iter().flat_map(|kind| cluster.list(kind)).any(|it| is_leaving(&it))
            && released_for_deletion(&cluster).is_superset(&foretold))
        .then_some(())
    });
    // What was not foretold would be on its way by now.
    std::thread::sleep(Duration::from_secs(2));
    let released = released_for_deletion(&cluster);
    let (missed, spared) =
        (Vec::from_iter(released.difference(&foretold)), Vec::from_iter(foretold.difference(&released)));
    assert!(missed.is_empty() && spared.is_empty(), "not foretold: {missed:?}; foretold and kept: {spared:?}");
    assert!(has_settled.is_some(), "some pod, claim or namespace did not go");
    println!("{SEEDS} deletions released {} of {volumes} volumes for deletion", released.len());
}

#[test]
fn a_hand_made_volume_that_kubernetes_cannot_delete_is_kept() {
    let cluster = collecting_cluster();
    let nfs = json!({"csi": null, "nfs": {"server": "nas", "path": "/share"}});
    let iscsi = json!({"csi": null, "iscsi": {"targetPortal": "san", "iqn": "iqn.2020-01.com.example:a", "lun": 0}});
    let sources = [("nfs", &nfs), ("iscsi", &iscsi), ("provisioned", &nfs)];
    for (name, source) in sources {
        let [volume, claim] = pair("default", name, "Delete");
        let by_hand = json!({"metadata": {"annotations": null}});
        let volume = if name == "provisioned" { volume } else { volume.with(by_hand) };
        cluster.load(&[volume.with_spec(source.clone()), claim]);
    }
    wait_until("the claims to be bound", || cluster.list(CLAIM).iter().all(|it| it.phase() == "Bound"));

    let answer =
        cluster.volfit(&["what-if", "-o", "json", "--delete", "pvc/nfs", "pvc/iscsi", "pvc/provisioned"]).json();
    let named = |list: &str| Vec::from_iter(answer[list].as_array().unwrap().iter().map(|it| it["volume"].clone()));
    assert_eq!(named("destroyed"), ["default-provisioned"]);
    assert_eq!(named("retained"), ["default-iscsi", "default-nfs"]);

    sources.iter().for_each(|(name, _)| drop(cluster.delete(CLAIM, name).ok()));
    let phases = || Vec::from_iter(cluster.list(VOLUME).iter().map(|it| it.phase().to_owned()));
    wait_until("the controller to give up on the two", || phases() == ["Failed", "Failed", "Released"]);
}
