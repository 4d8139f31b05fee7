//! A real control plane with free volumes, a scheduler, and a claim for each pod that is to come.
//!
//! Every volume is large enough. The controller manager and the scheduler have their client limit raised to 5,000
//! requests a second; with the defaults, that limit would hold Replace back.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use crate::{
    plane::{CLASS, add_nodes_with_volumes, create_all},
    support::{
        Cluster, Edit, Process, Serve, Value, Volfit, claim, json, namespace, parse_yaml, pod, repo_path, wait_until,
    },
};

pub const PODS: usize = 300;
const QPS: u32 = 5000;
const POLL: Duration = Duration::from_millis(200);

pub struct Placed {
    pub pods: usize,
    /// From the first pod's creation to the last placement that was seen.
    pub seconds: f64,
}

pub struct Scheduling<T> {
    /// The scheduler's, and that of the pods' namespace.
    name: &'static str,
    // Fields drop in this order, so that no client outlives its server.
    _scheduler: Process,
    _extender: T,
    cluster: Cluster,
}

fn cluster_of(nodes: usize) -> Cluster {
    let cluster = Cluster::builder()
        .unshared()
        .controller_flag(&format!("--kube-api-qps={QPS}"))
        .controller_flag(&format!("--kube-api-burst={QPS}"))
        .controller_flag("--pvclaimbinder-sync-period=15s")
        .start();
    let last_volume = add_nodes_with_volumes(&cluster, nodes);
    wait_until("the volumes to be Available", || cluster.get("PersistentVolume", &last_volume).phase() == "Available");
    cluster
}

fn app(index: usize) -> String {
    format!("app-{index}")
}

pub fn replace_config() -> Value {
    parse_yaml(&std::fs::read_to_string(repo_path("deploy/scheduler-replace.yaml")).unwrap()).remove(0)
}

impl Scheduling<Volfit> {
    pub fn replace(serve: Serve, nodes: usize) -> Self {
        Self::start(nodes, "volfit", |cluster| {
            let serve = serve.args(["--allow-bind", "--no-events", "--kubeconfig"]).args([cluster.kubeconfig()]);
            let (volfit, mut config) = (serve.start(), replace_config());
            config["extenders"][0]["urlPrefix"] = volfit.url().into();
            (config, volfit)
        })
    }
}

impl<T> Scheduling<T> {
    /// `prepare` gives the scheduler's configuration, and what must run meanwhile.
    pub fn start(nodes: usize, name: &'static str, prepare: impl FnOnce(&Cluster) -> (Value, T)) -> Self {
        let cluster = cluster_of(nodes);
        let claims = (0..PODS).map(|index| claim(&app(index), CLASS, "10Gi").in_namespace(name));
        cluster.load(&[namespace(name)]);
        create_all(&cluster, &Vec::from_iter(claims));
        let (config, _extender) = prepare(&cluster);
        let _scheduler = cluster.start_scheduler(config.with(json!({"clientConnection": {"qps": QPS, "burst": QPS}})));
        // Once this has a node, the scheduler has read the cluster.
        cluster.load(&[pod(name, &[]).with_spec(json!({"schedulerName": name}))]);
        cluster.wait_placed(name);
        Self { name, _scheduler, _extender, cluster }
    }

    fn pods(&self, indices: Range<usize>) -> Vec<Value> {
        let ours = |name: String| pod(&name, &[&name]).with_spec(json!({"schedulerName": self.name}));
        indices.map(|index| ours(app(index)).in_namespace(self.name)).collect()
    }

    fn list(&self, plural: &str, query: &str) -> Vec<Value> {
        let mut list = self.cluster.http.get(&format!("/api/v1/namespaces/{}/{plural}?{query}", self.name)).ok();
        serde_json::from_value(list["items"].take()).unwrap()
    }

    pub fn bound_claims(&self, query: &str) -> usize {
        self.list("persistentvolumeclaims", query).iter().filter(|it| it["spec"]["volumeName"].is_string()).count()
    }

    /// Creates all the pods, and watches for at most `window`. A pod counts once it is placed and its claim bound.
    pub fn place_all(self, window: Duration) -> Placed {
        let pods = self.pods(0..PODS);
        let (start, mut placed) = (Instant::now(), Placed { pods: 0, seconds: 0.0 });
        create_all(&self.cluster, &pods);
        while placed.pods < PODS && start.elapsed() < window {
            std::thread::sleep(POLL);
            let pods = self.list("pods", "resourceVersion=0&fieldSelector=spec.nodeName!%3D").len();
            // Only the idle extender places a pod before its claim is bound.
            let pods = if pods == PODS { self.bound_claims("resourceVersion=0") } else { pods };
            if pods > placed.pods || pods == PODS {
                placed = Placed { pods, seconds: start.elapsed().as_secs_f64() };
            }
        }
        let (name, bound) = (self.name, self.bound_claims(""));
        assert!(placed.pods > 0 && bound >= placed.pods, "{name} placed {} pods, with {bound} claims", placed.pods);
        placed
    }

    /// Creates some of the pods, and gives the seconds until each has a node.
    pub fn place_batch(&self, indices: Range<usize>) -> f64 {
        let (pods, start) = (self.pods(indices), Instant::now());
        create_all(&self.cluster, &pods);
        pods.iter().for_each(|pod| drop(self.cluster.wait_placed(&pod.key())));
        start.elapsed().as_secs_f64()
    }
}
