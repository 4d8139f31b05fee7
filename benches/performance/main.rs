//! The benchmarks behind docs/measurements.md. Run them with scripts/bench.

mod allow_only;
mod chart;
mod churn;
mod fleet;
mod idle_extender;
mod measure;
mod plane;
mod requests;
mod rows;
mod scheduling;
mod stand_in;
#[allow(dead_code, unused_imports, reason = "the cluster suite uses the rest")]
#[path = "../../tests/cluster/support/mod.rs"]
mod support;
mod table;
mod template;
mod wire;

use std::{fs, net::SocketAddr, path::PathBuf, process::ExitCode, time::Duration};

use clap::{Parser, ValueEnum};

use crate::table::{HEADER, Line};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Row {
    /// Creates through a real API server, against a webhook that only allows
    Create,
    /// /validate in the large cluster against a small one
    Validate,
    /// The engine alone, with and without churn
    Engine,
    /// Judging, forecasting and explaining the deletion of a large namespace
    Deletion,
    /// /filter with 5,000 node names
    Filter,
    /// Peak memory and other costs, by cluster size
    Memory,
    /// Pods placed a second at 100 nodes, against the stock scheduler
    PlaceSmall,
    /// The same at 1,000 nodes
    PlaceLarge,
    /// API reads when admitting, and in a storm of denials
    Reads,
    /// A confirmed denial through a real API server, at 1,000 nodes against 5
    Confirm,
    /// `volfit check` on 1,000 and 10,000 manifests
    Check,
    /// Harmless reviews beside costly ones
    Isolation,
    /// A good pod behind bad ones, and pods that share a disk, on a real scheduler
    Queue,
    /// Memory while listing very large pods
    LargePods,
    /// `explain -A` and Events with thousands of stuck claims
    Stuck,
    /// `usage -A` over 1,000 simulated kubelets
    Usage,
    /// `explain -A` and `what-if` with thousands of replicas that keep apart
    Replicas,
    /// `explain pod/NAME` at 1,000 nodes and 10,000 pods, against `kubectl describe pod`
    OnePod,
    /// Reviews and filters beside another build. This and the next three run only with --against
    ReleaseReviews,
    /// Creates and confirmed denials, likewise
    ReleaseCreates,
    /// Placement, likewise
    ReleasePlacement,
    /// Peak memory, likewise
    ReleaseMemory,
    /// Memory under churn, for a long time. It runs only when named
    Soak,
}

/// Measures volfit against its performance targets. Exits 1 if one is missed.
#[derive(Parser)]
#[command(bin_name = "scripts/bench")]
struct Args {
    /// The rows to run; by default, all but the soak
    rows: Vec<Row>,
    #[arg(long, default_value_t = 20)]
    soak_minutes: u64,
    /// Where the memory row draws cost against cluster size, as SVG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Another optimised build, for the release rows; scripts/bench-release passes the last release
    #[arg(long, value_name = "FILE", value_parser = existing_file, required_if_eq_any = [
        ("rows", "release-reviews"),
        ("rows", "release-creates"),
        ("rows", "release-placement"),
        ("rows", "release-memory"),
    ])]
    against: Option<PathBuf>,
    /// `cargo bench` passes this, and `cargo test --benches` does not.
    #[arg(long, hide = true)]
    bench: bool,
    /// Be the webhook that only allows, with the certificate in the current folder.
    #[arg(long, hide = true)]
    allow_only: Option<SocketAddr>,
}

/// Checked now, since the rows that run it come last.
fn existing_file(path: &str) -> Result<PathBuf, String> {
    let path = fs::canonicalize(path).map_err(|error| error.to_string())?;
    if path.is_file() { Ok(path) } else { Err("it is not a file".into()) }
}

fn run(row: Row, args: &Args) -> Vec<Line> {
    let other = || args.against.as_deref().expect("the release rows need --against");
    match row {
        Row::Create => rows::create::run(),
        Row::Validate => rows::validate::run(),
        Row::Engine => rows::engine::run(),
        Row::Deletion => rows::deletion::run(),
        Row::Filter => rows::filter::run(),
        Row::Memory => rows::memory::run(args.chart.as_deref()),
        Row::PlaceSmall => rows::placement::small(),
        Row::PlaceLarge => rows::placement::large(),
        Row::Reads => rows::reads::run(),
        Row::Confirm => rows::confirm::run(),
        Row::Check => rows::check::run(),
        Row::Isolation => rows::isolation::run(),
        Row::Queue => rows::queue::run(),
        Row::LargePods => rows::large_pods::run(),
        Row::Stuck => rows::stuck::run(),
        Row::Usage => rows::usage::run(),
        Row::Replicas => rows::replicas::run(),
        Row::OnePod => rows::one_pod::run(),
        Row::ReleaseReviews => rows::release::on_snapshot(other()),
        Row::ReleaseCreates => rows::release::through_api_servers(other()),
        Row::ReleasePlacement => rows::release::placing(other()),
        Row::ReleaseMemory => rows::release::memory(other()),
        Row::Soak => rows::soak::run(Duration::from_secs(60 * args.soak_minutes)),
    }
}

fn main() -> ExitCode {
    let args = Args::parse();
    if let Some(address) = args.allow_only {
        allow_only::serve(address);
        return ExitCode::SUCCESS;
    }
    if !args.bench {
        eprintln!("These are benchmarks, not tests. Run them with scripts/bench.");
        return ExitCode::SUCCESS;
    }
    let is_usual = |row: &Row| match row {
        Row::ReleaseReviews | Row::ReleaseCreates | Row::ReleasePlacement | Row::ReleaseMemory => {
            args.against.is_some()
        }
        _ => *row != Row::Soak,
    };
    let usual: Vec<Row> = Row::value_variants().iter().copied().filter(is_usual).collect();
    let rows = if args.rows.is_empty() { &usual } else { &args.rows };
    println!("{HEADER}");
    let lines = rows.iter().flat_map(|row| run(*row, &args)).inspect(|line| println!("{line}"));
    let missed = lines.filter(Line::is_missed).count();
    println!("\nTargets missed: {missed}");
    if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
