//! The error texts that volfit knows, and the search for one. `table/README.md` describes a row.

use std::{collections::HashMap, sync::LazyLock};

use aho_corasick::AhoCorasick;
use fixedbitset::FixedBitSet;
use serde::Deserialize;

use super::text::plain;
use crate::finding::Step;

/// The first row that hits wins, so what is particular to a driver comes before what many share.
const FILES: &[&str] = &[
    include_str!("table/aws.yaml"),
    include_str!("table/google.yaml"),
    include_str!("table/azure.yaml"),
    include_str!("table/vsphere.yaml"),
    include_str!("table/clouds.yaml"),
    include_str!("table/ceph.yaml"),
    include_str!("table/longhorn.yaml"),
    include_str!("table/local.yaml"),
    include_str!("table/arrays.yaml"),
    include_str!("table/fuse_and_secrets.yaml"),
    include_str!("table/file_shares.yaml"),
    include_str!("table/block_devices.yaml"),
    include_str!("table/snapshots.yaml"),
    include_str!("table/kubernetes.yaml"),
    include_str!("table/driver_start.yaml"),
    include_str!("table/general.yaml"),
];

#[derive(Debug, Deserialize)]
#[cfg_attr(test, serde(deny_unknown_fields))]
pub(crate) struct Row {
    /// Empty for every step.
    #[serde(default)]
    steps: Vec<Step>,
    #[serde(default)]
    drivers: Vec<String>,
    #[serde(rename = "match")]
    alternatives: Vec<Vec<String>>,
    #[serde(default)]
    pub broad: bool,
    #[cfg(test)]
    #[serde(default)]
    unaided: bool,
    /// Only a program's row has this and the next.
    pub means: Option<Means>,
    #[serde(default)]
    pub survives: bool,
    pub cause: String,
    pub fix: String,
    #[serde(default)]
    pub changes_claim: bool,
    #[cfg(test)]
    example: String,
    #[cfg(test)]
    source: String,
}

/// What a program's words say of its volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Means {
    Damaged,
    Foreign,
    Missing,
    Full,
    Unsuitable,
    Unwritable,
    Slow,
}

struct Table {
    rows: Vec<Row>,
    /// Each row's alternatives, in the order in which they are tried.
    patterns: Vec<Pattern>,
    phrases: AhoCorasick,
}

struct Pattern {
    row: usize,
    alternative: usize,
    phrases: Vec<usize>,
}

/// A test fails if either cannot be read.
static TABLE: LazyLock<Option<Table>> = LazyLock::new(|| Table::read(FILES).ok());
static PROGRAMS: LazyLock<Option<Table>> = LazyLock::new(|| Table::read(&[include_str!("table/programs.yaml")]).ok());

impl Table {
    fn read(files: &[&str]) -> Result<Self, Box<dyn std::error::Error>> {
        let mut rows = Vec::new();
        for file in files {
            rows.extend(serde_saphyr::from_str::<Vec<Row>>(file)?);
        }
        rows.sort_by_key(|row| row.broad);
        rows.iter_mut().flat_map(|row| &mut row.alternatives).flatten().for_each(|text| text.make_ascii_lowercase());

        let (mut phrases, mut numbers, mut patterns) = (Vec::new(), HashMap::new(), Vec::new());
        for (row, Row { alternatives, .. }) in rows.iter().enumerate() {
            for (alternative, parts) in alternatives.iter().enumerate() {
                let number = |part| {
                    *numbers.entry(part).or_insert_with(|| {
                        phrases.push(part);
                        phrases.len() - 1
                    })
                };
                patterns.push(Pattern { row, alternative, phrases: parts.iter().map(number).collect() });
            }
        }
        let phrases = AhoCorasick::new(phrases)?;
        Ok(Self { rows, patterns, phrases })
    }

    /// The rows that a plain text hits, in order, each with the phrase that it is known by, in lower case.
    fn hits(&self, text: &str) -> impl Iterator<Item = (&Row, &str)> + use<'_> {
        let mut present = FixedBitSet::with_capacity(self.phrases.patterns_len());
        // A search that ignores case is slower to build.
        present.extend(
            self.phrases.find_overlapping_iter(&text.to_ascii_lowercase()).map(|found| found.pattern().as_usize()),
        );
        let hits = self.patterns.iter().filter(move |it| it.phrases.iter().all(|phrase| present.contains(*phrase)));
        hits.filter_map(|pattern| {
            let row = &self.rows[pattern.row];
            Some((row, row.alternatives[pattern.alternative].first()?.as_str()))
        })
    }
}

pub(crate) fn load_table() {
    LazyLock::force(&TABLE);
}

pub(super) fn find(step: Step, error: &str, driver: Option<&str>) -> Option<(&'static Row, &'static str)> {
    TABLE.as_ref()?.hits(error).find(|(row, _)| {
        let is_of_step = row.steps.is_empty() || row.steps.contains(&step);
        is_of_step
            && (row.drivers.is_empty() || row.drivers.iter().any(|it| driver.unwrap_or(error).contains(it.as_str())))
    })
}

/// For a line of an application's log.
pub(crate) fn program_row(line: &str) -> Option<&'static Row> {
    PROGRAMS.as_ref()?.hits(&plain(line)).next().map(|(row, _)| row)
}

#[cfg(test)]
mod tests {
    use super::{super::facts::Facts, *};

    fn each_row(faults: impl Fn(&Row) -> Vec<String>) {
        Table::read(FILES).unwrap();
        let rows = [&TABLE, &PROGRAMS].into_iter().flat_map(|it| &it.as_ref().unwrap().rows);
        let faults: Vec<_> =
            rows.flat_map(|row| faults(row).into_iter().map(|it| format!("{}\n  {it}", row.example))).collect();
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    fn broken<const N: usize>(rules: [(bool, &str); N]) -> Vec<String> {
        rules.iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault.to_string()).collect()
    }

    #[test]
    fn each_example_finds_its_own_row_in_the_whole_table() {
        each_row(|row| {
            let steps =
                if row.steps.is_empty() { &[Step::Provision, Step::Mount, Step::Start] } else { &row.steps[..] };
            let found = |step| match row.means {
                Some(_) => program_row(&row.example),
                None => find(step, &plain(&row.example), row.drivers.first().map(String::as_str)).map(|(row, _)| row),
            };
            let mut others = steps.iter().map(|step| (step, found(*step)));
            let other = others.find(|(_, found)| !found.is_some_and(|it| std::ptr::eq(it, row)));
            Vec::from_iter(other.map(|(step, found)| format!("at {step:?} finds {:?}", found.map(|it| &it.cause))))
        });
    }

    #[test]
    fn each_row_has_a_source_and_words_that_fit_a_message() {
        each_row(|row| {
            let words = Facts::default().fill(Step::Mount, &format!("{} {}", row.cause, row.fix));
            let is_matchable = |parts: &Vec<String>| !parts.is_empty() && parts.iter().all(|it| !it.contains("  "));
            let promises = ["by itself", "tries again", "retries"].iter().any(|it| row.fix.contains(it));
            broken([
                (row.source.contains(": "), "names no project and place"),
                (row.cause.len() <= 200 && row.fix.len() <= 300, "is too long"),
                (!row.cause.ends_with('.') && !row.fix.ends_with('.'), "ends with a full stop"),
                (!words.contains(['{', '}']), "has an unknown placeholder"),
                (row.alternatives.iter().all(is_matchable), "has a pattern that no plain text can match"),
                (row.unaided || !promises, "promises a retry for what does not clear unaided"),
                (row.changes_claim || !row.fix.contains("recreate the claim"), "lacks changes_claim"),
            ])
        });
    }

    /// Whether each sentence that names a step which can lose data or cut mounts also says when it is safe.
    fn is_safe_unread(fix: &str) -> bool {
        const HARMFUL: &str = "delete remove format formats reformat wipe mkfs fsck e2fsck xfs_repair repair force detach restart reboot blocklist rmdir scale";
        const CONDITIONS: [&str; 8] =
            ["only ", "once ", " first", "after ", "before ", "never ", "no longer needed", "unless "];
        // Neither serves a mount, and a detach that Kubernetes makes is in order.
        const HARMLESS: [&str; 4] = ["restart the controller", "restart the provisioner", "a detach", "delete the pod"];
        fix.to_lowercase().split(". ").all(|sentence| {
            let rest = HARMLESS.iter().fold(sentence.to_owned(), |rest, words| rest.replace(words, ""));
            let mut words = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            !words.any(|word| HARMFUL.split(' ').any(|it| it == word)) || CONDITIONS.iter().any(|it| rest.contains(it))
        })
    }

    #[test]
    fn no_fix_does_harm_without_the_condition_that_makes_it_safe() {
        for fix in ["restart the driver's pod", "run fsck -y", "take a snapshot first. Force the detach"] {
            assert!(!is_safe_unread(fix), "{fix}");
        }
        each_row(|row| broken([(is_safe_unread(&row.fix), &row.fix)]));
    }
}
