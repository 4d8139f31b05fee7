//! Random changes to lived-in clusters: new, scaled and updated workloads, beside other pods and under quotas.

mod generate;
mod play;

use std::ops::Range;

use self::generate::{Story, story};
use self::play::{play, stage};
use super::stage::{Pace, Stage};
use super::{assert_agreement, judged, row::Row, rows_file, seeds};

fn stories(stage: &Stage, default_seeds: Range<u64>) -> impl Iterator<Item = Story> {
    let minor_version = stage.cluster.minor_version();
    seeds(default_seeds).into_iter().map(move |seed| story(seed, minor_version))
}

#[test]
fn verdicts_agree_with_kubernetes_on_random_changes() {
    let stage = stage();
    assert_agreement(stories(&stage, 0..4).flat_map(|story| {
        let rows = |pace| play(&stage, &story, pace).into_iter().map(judged).collect::<Vec<_>>();
        let brisk = rows(Pace::Brisk);
        // A slow control plane can make a working row look stuck.
        if brisk.iter().all(|(row, answer)| row.agrees_with(answer)) { brisk } else { rows(Pace::Patient) }
    }));
}

#[test]
#[ignore = "a tool: appends Kubernetes' outcomes for VOLFIT_SEEDS to the file VOLFIT_ROWS"]
fn record_changes() {
    let (stage, path) = (stage(), rows_file());
    let pace = if std::env::var_os("VOLFIT_PATIENT").is_some() { Pace::Patient } else { Pace::Brisk };
    let rows = stories(&stage, 0..16).flat_map(|story| play(&stage, &story, pace));
    rows.for_each(|row: Row| row.append_to(&path));
}
