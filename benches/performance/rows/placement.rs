//! Pods placed a second on a real control plane: the Replace set-up, an extender that decides nothing, and the stock scheduler.
//!
//! Each side has a cluster of its own, because the stock scheduler is faster the fewer volumes are free.
//!
//! 300 pods with one claim each. At 100 nodes the two extenders take eight rounds each, going first in turn, and the
//! rounds are pooled. A rate runs from the first create until the last pod is placed and its claim bound. The stock
//! scheduler is stopped after 90 s, so its rate at 1,000 nodes rests on few pods. The extender that decides nothing
//! makes the same writes as volfit, and answers over plain HTTP.

use std::time::Duration;

use crate::{
    idle_extender,
    scheduling::{PODS, Placed, Scheduling, replace_config},
    support::{Edit, PATIENCE, Volfit, json},
    table::{Line, Target},
};

/// One round at 100 nodes is over in seconds, and can take twice as long as the next.
const ROUNDS: usize = 8;
const STOCK_WINDOW: Duration = Duration::from_secs(90);

fn place_with_volfit(nodes: usize) -> Placed {
    let placed = Scheduling::replace(Volfit::serve_without_cluster(), nodes).place_all(PATIENCE);
    assert_eq!(placed.pods, PODS, "Replace left pods unplaced");
    placed
}

fn place_with_idle_extender(nodes: usize) -> Placed {
    Scheduling::start(nodes, "idle", |cluster| {
        let ((runtime, address), mut config) = (idle_extender::start(cluster), replace_config());
        config["profiles"][0]["schedulerName"] = "idle".into();
        let plain = json!({"urlPrefix": format!("http://{address}"), "enableHTTPS": false, "tlsConfig": null, "preemptVerb": null});
        config["extenders"][0] = config["extenders"][0].take().with(plain);
        (config, runtime)
    }).place_all(PATIENCE)
}

fn compare(nodes: usize, replace: &[Placed], name: &str, other: &[Placed], target: f64) -> Line {
    let [(own_rate, own), (other_rate, other)] = [replace, other].map(|rounds| {
        let pods: usize = rounds.iter().map(|it| it.pods).sum();
        let rate = pods as f64 / rounds.iter().map(|it| it.seconds).sum::<f64>();
        let seconds = Vec::from_iter(rounds.iter().map(|it| format!("{:.1}", it.seconds))).join(" + ");
        (rate, format!("{rate:.2}/s ({pods} in {seconds} s)"))
    });
    let measure = format!("Pods placed, Replace against {name}, {nodes} nodes");
    Line::new(measure, own_rate / other_rate, "×", Target::AtLeast(target)).detail(format!("{own} against {other}"))
}

fn against_stock(nodes: usize, replace: &[Placed], target: f64) -> Line {
    let stock = Scheduling::start(nodes, "default-scheduler", |_| (json!({}), ())).place_all(STOCK_WINDOW);
    compare(nodes, replace, "stock", &[stock], target)
}

pub fn small() -> Vec<Line> {
    const NODES: usize = 100;
    let (mut replace, mut idle) = (Vec::new(), Vec::new());
    for round in 0..ROUNDS {
        let volfit_goes_first = round % 2 == 0;
        for is_volfit in [volfit_goes_first, !volfit_goes_first] {
            match is_volfit {
                true => replace.push(place_with_volfit(NODES)),
                false => idle.push(place_with_idle_extender(NODES)),
            }
        }
    }
    vec![against_stock(NODES, &replace, 10.0), compare(NODES, &replace, "an idle extender", &idle, 0.9)]
}

pub fn large() -> Vec<Line> {
    const NODES: usize = 1000;
    vec![against_stock(NODES, &[place_with_volfit(NODES)], 100.0)]
}
