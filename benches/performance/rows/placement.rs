//! Pods placed a second on a real control plane: the Replace set-up, an extender that decides nothing, and the stock scheduler.
//!
//! Each side has a cluster of its own, because the stock scheduler is faster the fewer volumes are free.
//!
//! 300 pods with one claim each, and every volume large enough. At 100 nodes the two extenders take seven rounds each,
//! in turn, and the rounds are pooled. A rate runs from the first create until the last pod is placed and its claim
//! bound. The stock scheduler is stopped after 90 s, so its rate at 1,000 nodes rests on few pods. The extender that
//! decides nothing makes the same writes as volfit, and answers over plain HTTP. The controller manager and the
//! schedulers have their client limit raised to 5,000 requests a second; with the defaults, that limit would hold
//! Replace back.

use std::time::{Duration, Instant};

use crate::{
    idle_extender,
    plane::{CLASS, add_nodes_with_volumes, create_all},
    support::{
        Cluster, Edit, PATIENCE, Serve, Value, Volfit, claim, json, namespace, parse_yaml, pod, repo_path, wait_until,
    },
    table::{Line, Target},
};

const PODS: usize = 300;
/// For the controller manager and both schedulers, so that no client's own limit is what is measured.
const QPS: u32 = 5000;
/// One round at 100 nodes is over in seconds, and can take half as long again as the next.
const ROUNDS: usize = 7;
const STOCK_WINDOW: Duration = Duration::from_secs(90);
const POLL: Duration = Duration::from_millis(200);

pub struct Placed {
    pods: usize,
    /// From the first pod's creation to the last placement that was seen.
    pub seconds: f64,
}

impl Placed {
    fn rate(&self) -> f64 {
        self.pods as f64 / self.seconds
    }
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

/// Starts a scheduler, gives it [`PODS`] pods with a claim each, and watches for at most `window`.
///
/// `prepare` gives a configuration, and what must run meanwhile. A pod counts once it is placed and its claim bound.
fn place<T>(nodes: usize, scheduler: &str, window: Duration, prepare: impl FnOnce(&Cluster) -> (Value, T)) -> Placed {
    let cluster = &cluster_of(nodes);
    let names = || (0..PODS).map(|index| format!("app-{index}"));
    let ours = |pod: Value| pod.with_spec(json!({"schedulerName": scheduler}));
    let claims: Vec<Value> = names().map(|name| claim(&name, CLASS, "10Gi").in_namespace(scheduler)).collect();
    let pods: Vec<Value> = names().map(|name| ours(pod(&name, &[&name])).in_namespace(scheduler)).collect();
    cluster.load(&[namespace(scheduler)]);
    create_all(cluster, &claims);
    let (config, _extender) = prepare(cluster);
    let _scheduler = cluster.start_scheduler(config.with(json!({"clientConnection": {"qps": QPS, "burst": QPS}})));
    // Once this has a node, the scheduler has read the cluster.
    cluster.load(&[ours(pod(scheduler, &[]))]);
    cluster.wait_placed(scheduler);

    let list = |plural: &str, query: &str| {
        let mut list = cluster.http.get(&format!("/api/v1/namespaces/{scheduler}/{plural}?{query}")).ok();
        serde_json::from_value::<Vec<Value>>(list["items"].take()).unwrap()
    };
    let (start, mut placed) = (Instant::now(), Placed { pods: 0, seconds: 0.0 });
    create_all(cluster, &pods);
    while placed.pods < PODS && start.elapsed() < window {
        std::thread::sleep(POLL);
        let pods = list("pods", "resourceVersion=0&fieldSelector=spec.nodeName!%3D").len();
        let bound = || {
            list("persistentvolumeclaims", "resourceVersion=0")
                .iter()
                .filter(|it| it["spec"]["volumeName"].is_string())
                .count()
        };
        // Only the idle extender places a pod before its claim is bound.
        let pods = if pods == PODS { bound() } else { pods };
        if pods > placed.pods || pods == PODS {
            placed = Placed { pods, seconds: start.elapsed().as_secs_f64() };
        }
    }
    let bound = list("persistentvolumeclaims", "").iter().filter(|it| it["spec"]["volumeName"].is_string()).count();
    assert!(placed.pods > 0 && bound >= placed.pods, "{scheduler} placed {} pods, with {bound} claims", placed.pods);
    placed
}

fn replace_config() -> Value {
    parse_yaml(&std::fs::read_to_string(repo_path("deploy/scheduler-replace.yaml")).unwrap()).remove(0)
}

fn place_with_volfit(nodes: usize) -> Placed {
    place_with(Volfit::serve_without_cluster(), nodes)
}

pub fn place_with(serve: Serve, nodes: usize) -> Placed {
    let placed = place(nodes, "volfit", PATIENCE, |cluster| {
        let volfit = serve.args(["--allow-bind", "--no-events", "--kubeconfig"]).args([cluster.kubeconfig()]).start();
        let mut config = replace_config();
        config["extenders"][0]["urlPrefix"] = volfit.url().into();
        (config, volfit)
    });
    assert_eq!(placed.pods, PODS, "Replace left pods unplaced");
    placed
}

fn place_with_idle_extender(nodes: usize) -> Placed {
    place(nodes, "idle", PATIENCE, |cluster| {
        let ((runtime, address), mut config) = (idle_extender::start(cluster), replace_config());
        config["profiles"][0]["schedulerName"] = "idle".into();
        let plain = json!({"urlPrefix": format!("http://{address}"), "enableHTTPS": false, "tlsConfig": null, "preemptVerb": null});
        config["extenders"][0] = config["extenders"][0].take().with(plain);
        (config, runtime)
    })
}

pub fn total(rounds: &[Placed]) -> Placed {
    Placed { pods: rounds.iter().map(|it| it.pods).sum(), seconds: rounds.iter().map(|it| it.seconds).sum() }
}

pub fn seconds_of_each(rounds: &[Placed]) -> String {
    Vec::from_iter(rounds.iter().map(|it| format!("{:.1}", it.seconds))).join(" + ")
}

fn compare(nodes: usize, replace: &[Placed], name: &str, other: &[Placed], target: f64) -> Line {
    let words = |rounds: &[Placed]| {
        let all = total(rounds);
        format!("{:.2}/s ({} in {} s)", all.rate(), all.pods, seconds_of_each(rounds))
    };
    let measure = format!("Pods placed, Replace against {name}, {nodes} nodes");
    Line::new(measure, total(replace).rate() / total(other).rate(), "×", Target::AtLeast(target)).detail(format!(
        "{} against {}",
        words(replace),
        words(other)
    ))
}

fn against_stock(nodes: usize, replace: &[Placed], target: f64) -> Line {
    let stock = place(nodes, "default-scheduler", STOCK_WINDOW, |_| (json!({}), ()));
    compare(nodes, replace, "stock", &[stock], target)
}

pub fn small() -> Vec<Line> {
    const NODES: usize = 100;
    let (replace, idle): (Vec<Placed>, Vec<Placed>) =
        (0..ROUNDS).map(|_| (place_with_volfit(NODES), place_with_idle_extender(NODES))).unzip();
    vec![against_stock(NODES, &replace, 10.0), compare(NODES, &replace, "an idle extender", &idle, 0.9)]
}

pub fn large() -> Vec<Line> {
    const NODES: usize = 1000;
    vec![against_stock(NODES, &[place_with_volfit(NODES)], 100.0)]
}
