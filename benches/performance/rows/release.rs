//! This build beside another, in turn and on the same work.
//!
//! Reviews and filters go to the large cluster's snapshot, 2,000 a side in a shuffled order. Creates and confirmed
//! denials go through real API servers with 1,000 nodes. For placement each build has a cluster, and the two take
//! turns at small batches of pods, so that both meet the same changes in the machine's speed. Memory is measured as in
//! its own row.

use std::path::Path;

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::confirm;
use crate::{
    fleet::Fleet,
    measure::{Samples, peak_memory, quantile},
    plane::{CLASS, add_nodes_with_volumes},
    requests,
    scheduling::{PODS, Scheduling},
    stand_in::StandIn,
    support::{Cluster, Serve, Volfit, claim, scratch_folder},
    table::{Line, Target},
    wire::Wire,
};

const ROUNDS: usize = 2000;
/// Even, so that each build's cluster is started first as often as the other's.
const PLACEMENT_ROUNDS: usize = 8;
const BATCH: usize = 20;
const WITHIN: Target = Target::AtMost(1.05);
const CLAIMS: [&str; 3] = ["small", "medium", "large"];

fn compared(title: &str, [own, other]: [f64; 2], unit: &str) -> Line {
    Line::new(format!("Against the other build, {title}"), own / other, "×", WITHIN)
        .detail(format!("{own:.3} and {other:.3} {unit}"))
}

/// Each side's median.
fn in_turn(mut work: impl FnMut(usize, usize, &mut Samples)) -> [f64; 2] {
    let (mut times, mut order, mut rng) = (<[Samples; 2]>::default(), [0, 1], StdRng::seed_from_u64(1));
    for round in 0..ROUNDS {
        order.shuffle(&mut rng);
        order.into_iter().for_each(|side| work(side, round, &mut times[side]));
    }
    times.each_ref().map(Samples::median)
}

fn builds(other: &Path) -> [Serve; 2] {
    [Volfit::serve_without_cluster(), Volfit::serve_as(other)]
}

pub fn on_snapshot(other: &Path) -> Vec<Line> {
    let folder = scratch_folder();
    let path = folder.path().join("snapshot.json");
    Fleet::LARGE.write_snapshot(&path);
    let servers = builds(other).map(|it| it.args(["--snapshot"]).args([&path]).start());
    let mut wires = servers.each_ref().map(Wire::to);
    let both = |request: &requests::Request| {
        let (review, filter) = (request.review(), request.filter(Fleet::LARGE));
        let reviews =
            in_turn(|side, _, it| request.assert_answered(&it.time(|| wires[side].post("/validate", &review))));
        let filters = in_turn(|side, _, it| request.assert_filtered(&it.time(|| wires[side].post("/filter", &filter))));
        [("/validate", reviews), ("/filter", filters)]
            .map(|(route, medians)| compared(&format!("`{route}`: {}", request.title), medians, "ms"))
    };
    requests::ALL.iter().flat_map(both).collect()
}

pub fn through_api_servers(other: &Path) -> Vec<Line> {
    let clusters = [(); 2].map(|()| Cluster::builder().unshared().start());
    let start = |(cluster, serve): (&Cluster, Serve)| {
        add_nodes_with_volumes(cluster, 1000);
        cluster.load(&CLAIMS.map(|name| claim(name, CLASS, "10Gi")));
        confirm::webhook(cluster, serve.args(["--kubeconfig"]).args([cluster.kubeconfig()]))
    };
    let _servers = Vec::from_iter(clusters.iter().zip(builds(other)).map(start));
    let denials = confirm::denials().map(|it| compared(&format!("a denial: {}", it.title), it.time(&clusters), "ms"));
    let creates = in_turn(|side, round, times| {
        let pod = requests::pod("default", &format!("pod-{round}"), CLAIMS);
        times.time(|| clusters[side].create(&pod)).assert_silent();
    });
    denials.into_iter().chain([compared("creating a pod", creates, "ms")]).collect()
}

/// Each build's seconds for each batch of pods, on a new pair of clusters.
fn place_in_turn(other: &Path, nodes: usize, round: usize) -> Vec<[f64; 2]> {
    let mut sides = Vec::from_iter(builds(other).into_iter().enumerate());
    sides.rotate_left(round % 2);
    let mut sides = Vec::from_iter(sides.into_iter().map(|(side, serve)| (side, Scheduling::replace(serve, nodes))));
    let mut rng = StdRng::seed_from_u64(round as u64);
    let batches = Vec::from_iter((0..PODS).step_by(BATCH).map(|first| {
        let mut seconds = [0.0; 2];
        sides.shuffle(&mut rng);
        sides.iter().for_each(|(side, it)| seconds[*side] = it.place_batch(first..first + BATCH));
        seconds
    }));
    sides.iter().for_each(|(_, it)| assert_eq!(it.bound_claims(""), PODS));
    batches
}

/// The median is judged: at 1,000 nodes a few batches stall for seconds, so a build's total differs even from its own.
pub fn placing(other: &Path) -> Vec<Line> {
    let at = |nodes: usize| {
        let batches = Vec::from_iter((0..PLACEMENT_ROUNDS).flat_map(|round| place_in_turn(other, nodes, round)));
        let median = quantile(&Vec::from_iter(batches.iter().map(|[own, other]| own / other)), 0.5);
        let [own, other] = [0, 1].map(|side| batches.iter().map(|it| it[side]).sum::<f64>());
        Line::new(format!("Against the other build, the time to place pods at {nodes} nodes"), median, "×", WITHIN)
            .detail(format!("in all {own:.1} and {other:.1} s, {:.2}×", own / other))
    };
    [100, 1000].map(at).into()
}

pub fn memory(other: &Path) -> Vec<Line> {
    let [own, other] = builds(other).map(|serve| {
        let api = StandIn::start(Fleet::LARGE);
        let volfit = api.followed_by(serve);
        api.force_relist();
        api.assert_held_by(&volfit);
        peak_memory(volfit.process.id())
    });
    let more = Line::new("Against the other build, more peak memory", own - other, " MiB", Target::AtMost(10.0));
    vec![more.detail(format!("{own:.1} and {other:.1} MiB"))]
}
