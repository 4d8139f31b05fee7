//! This build beside another, in turn and on the same work.
//!
//! Reviews and filters go to the large cluster's snapshot, 2,000 a side in a shuffled order. Creates and confirmed
//! denials go through real API servers with 1,000 nodes. Placement and memory are measured as in their own rows.

use std::path::Path;

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::{confirm, placement};
use crate::{
    fleet::Fleet,
    measure::{Samples, peak_memory},
    plane::{CLASS, add_nodes_with_volumes},
    requests,
    stand_in::StandIn,
    support::{Cluster, Serve, Volfit, claim, scratch_folder},
    table::{Line, Target},
    wire::Wire,
};

const ROUNDS: usize = 2000;
/// Even, so that each build goes first as often as the other.
const PLACEMENT_ROUNDS: usize = 8;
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

pub fn placing(other: &Path) -> Vec<Line> {
    let at = |nodes: usize| {
        let mut rounds = <[Vec<placement::Placed>; 2]>::default();
        for round in 0..PLACEMENT_ROUNDS {
            let mut sides = Vec::from_iter(builds(other).into_iter().zip(&mut rounds));
            sides.rotate_left(round % 2);
            sides.into_iter().for_each(|(serve, placed)| placed.push(placement::place_with(serve, nodes)));
        }
        let sums = rounds.each_ref().map(|it| placement::total(it).seconds);
        let [own, other] = rounds.map(|it| placement::seconds_of_each(&it));
        compared(&format!("the time to place pods at {nodes} nodes"), sums, "s").detail(format!("{own} and {other} s"))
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
