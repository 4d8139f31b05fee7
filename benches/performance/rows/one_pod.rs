//! `explain pod/NAME` on a real API server, beside `kubectl describe pod`, and what compression saves.
//!
//! 1,000 nodes, and 10,000 pods of 1,000 Deployments in another namespace. First no driver is in sight. Then it runs in
//! kube-system, which has four pods on each node. Last there are 10,000 volumes too. The median of nine runs a side, in
//! turn. Bytes are counted at a proxy.

use std::path::Path;

use crate::{
    measure::Samples,
    plane::{CLASS, add_nodes, add_volumes, create_all},
    support::{Cluster, Edit, Proxy, Run, crowds, deployment, load_stuck_pods, namespace, pod, volfit_command},
    table::{Line, Target},
};

const NODES: usize = 1000;
const PODS: usize = 10_000;
const DEPLOYMENTS: usize = 1000;
const RUNS: usize = 9;

pub fn run() -> Vec<Line> {
    let cluster = Cluster::builder().unshared().start();
    add_nodes(&cluster, NODES);
    cluster.load(&[namespace("other")]);
    let faults = load_stuck_pods(&cluster, CLASS, "node-0");
    let proxy = Proxy::start(&cluster);
    let uncompressed = proxy.kubeconfig_without_compression();
    let kilobytes = |(name, reason): (&str, &str), kubeconfig: &Path| {
        let before = proxy.bytes_sent();
        let output = volfit_command().args(["explain", "pod", name, "--kubeconfig"]).arg(kubeconfig).run().success();
        assert!(output.stdout.contains(reason), "{output:?}");
        (proxy.bytes_sent() - before) as f64 / 1000.0
    };
    let timed = |(name, reason): (&str, &str), scene: &str| {
        let [mut own, mut peer] = <[Samples; 2]>::default();
        for _ in 0..RUNS {
            // `run` polls for the end of a command, which would round its time up.
            assert!(
                own.time(|| cluster.volfit_command().args(["explain", "pod", name]).output()).unwrap().status.success()
            );
            assert!(
                peer.time(|| cluster.command("kubectl").args(["describe", "pod", name]).output())
                    .unwrap()
                    .status
                    .success()
            );
        }
        let (own, peer) = (own.median(), peer.median());
        let title = format!("`explain pod/NAME` against `kubectl describe pod`, {scene}: {reason}");
        Line::new(title, own / peer, "×", Target::AtMost(2.0))
            .detail(format!("{own:.0} and {peer:.0} ms; {:.0} kB", kilobytes((name, reason), proxy.kubeconfig())))
    };

    let growth = |scene: &str, add_pods: &dyn Fn()| {
        let before = faults.map(|it| kilobytes(it, proxy.kubeconfig()));
        add_pods();
        Vec::from_iter(faults.into_iter().zip(before).map(|(fault, before)| {
            let after = kilobytes(fault, proxy.kubeconfig());
            Line::new(format!("Its bytes with {scene}: {}", fault.1), after / before, "×", Target::AtMost(1.05))
                .detail(format!("{after:.0} and {before:.0} kB"))
        }))
    };

    let app = |at: usize| deployment(&pod(&format!("app{at}"), &[]).in_namespace("other"), PODS / DEPLOYMENTS);
    let apps = Vec::from_iter((0..DEPLOYMENTS).map(app));
    create_all(&cluster, &apps);
    let others = Vec::from_iter((0..PODS).map(|at| crowds::pod_of(&apps[at * DEPLOYMENTS / PODS], at % NODES)));
    let mut lines = growth("10,000 pods elsewhere, against none", &|| create_all(&cluster, &others));
    lines.extend(faults.map(|it| timed(it, "no driver in sight")));
    cluster.load(&crowds::system_workloads());
    create_all(&cluster, &crowds::system_pods(0..NODES / 10));
    let rest = crowds::system_pods(NODES / 10..NODES);
    lines.extend(growth("4,000 pods beside the driver, against 400", &|| create_all(&cluster, &rest)));
    lines.extend(faults.map(|it| timed(it, "a busy kube-system")));
    add_volumes(&cluster, NODES);
    lines.extend(faults.map(|it| timed(it, "10,000 volumes")));
    let [packed, plain] = [proxy.kubeconfig(), &uncompressed].map(|it| kilobytes(faults[0], it));
    lines.push(
        Line::new("Its bytes, against uncompressed lists", packed / plain, "×", Target::AtMost(0.5))
            .detail(format!("{packed:.0} and {plain:.0} kB")),
    );
    lines
}
