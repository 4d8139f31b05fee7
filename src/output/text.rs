//! Text for people. It is styled throughout; the stream that it is written to drops the styles off a terminal.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};

use super::{json::Outcome, page::Page, problem::Problem};
use crate::{
    cluster::StaticClass,
    finding::{Clue, Entry, Reason, Script, Severity, Verdict, count},
    model::{Key, one_line},
};

pub(super) const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const RED: Style = AnsiColor::Red.on_default().bold();
const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub(super) const GREEN: Style = AnsiColor::Green.on_default().bold();

/// For a kind's name, the word that people use.
pub(super) fn noun_of(kind: &str) -> &str {
    match kind {
        "Pod" => "pod",
        "PersistentVolumeClaim" => "claim",
        "PersistentVolume" => "volume",
        kind => kind,
    }
}

pub(crate) fn write_outcomes<'a>(page: &mut Page, outcomes: impl IntoIterator<Item = &'a Outcome>) {
    outcomes.into_iter().for_each(|outcome| write_outcome(page, outcome, "", ""));
}

/// `before` and `after` go around its heading.
pub(super) fn write_outcome(page: &mut Page, outcome: &Outcome, before: &str, after: &str) {
    let style = match outcome.verdict {
        Verdict::Fits => GREEN,
        Verdict::Risky | Verdict::Unknown | Verdict::Blocked => YELLOW,
        Verdict::Unsatisfiable => RED,
    };
    let (verdict, kind) = (outcome.verdict.name(), outcome.kind);
    let name = one_line(&Key::new(&outcome.namespace, &outcome.name).to_string(), 400);
    let place = outcome.place.as_ref().map(|it| format!("  {DIM}{}:{}{DIM:#}", one_line(&it.file, 400), it.line));
    page.prose(&format!(
        "{before}{style}{verdict}{style:#}  {kind} {BOLD}{name}{BOLD:#}{}{after}",
        place.unwrap_or_default()
    ));
    for text in &outcome.findings {
        write_finding(page, &text.message, text.reason.code(), &text.evidence, &text.fix, &text.commands);
    }
    if let Some((all, steps)) = outcome.narrowing.split_first() {
        let steps: String = steps.iter().map(|step| format!(", {} {}", step.nodes, step.that)).collect();
        page.prose(&format!("  {BOLD}Candidates:{BOLD:#} {}{steps}", count(all.nodes, "node")));
    }
    if !outcome.volumes.is_empty() {
        let rows = outcome
            .volumes
            .iter()
            .map(|it| vec![it.claim.to_string(), it.name.to_string(), it.capacity.clone(), it.lacks.clone()]);
        page.table(&["CLAIM", "NEAREST VOLUME", "SIZE", "WHAT IT LACKS"], rows);
    }
    outcome.notes.iter().for_each(|note| page.prose(&format!("  {note}")));
}

fn write_finding(page: &mut Page, message: &str, code: &str, evidence: &[Clue], fix: &str, commands: &Script) {
    page.prose(&format!("  {message} {DIM}[{code}]{DIM:#}"));
    for Clue { object, source, text } in evidence {
        page.prose(&format!("    {DIM}{object} ({}):{DIM:#} {text}", source.name()));
    }
    page.prose(&format!("  {BOLD}Fix:{BOLD:#} {fix}"));
    commands.block().iter().for_each(|command| page.verbatim(&format!("    {command}")));
}

/// One line that counts the verdicts.
pub fn tally(outcomes: &[Outcome]) -> String {
    if outcomes.is_empty() {
        return "Nothing to judge: the input has no claims, pods or workloads.".into();
    }
    let counts = [Verdict::Unsatisfiable, Verdict::Blocked, Verdict::Unknown, Verdict::Risky, Verdict::Fits]
        .into_iter()
        .filter_map(|verdict| {
            let number = outcomes.iter().filter(|outcome| outcome.verdict == verdict).count();
            (number > 0).then(|| {
                format!("{number} {}", if verdict == Verdict::Fits && number > 1 { "fit" } else { verdict.name() })
            })
        });
    format!("\n{}: {}.", count(outcomes.len(), "object"), counts.collect::<Vec<_>>().join(", "))
}

/// A line of its own, if there is anything to say.
pub(crate) fn passed_over(kinds: &BTreeMap<String, usize>) -> String {
    let kinds: Vec<String> = kinds.iter().map(|(kind, count)| format!("{} ({count})", one_line(kind, 63))).collect();
    if kinds.is_empty() { String::new() } else { format!("\nPassed over: {}.", kinds.join(", ")) }
}

/// Why a finding makes `check` fail, or does not, against its verdict.
pub(crate) fn policy_note(reason: Reason, fails: bool) -> String {
    match fails {
        true => format!("This makes the check fail, because the policy's reasons say {reason}: deny."),
        false => format!("This does not make the check fail, because the policy's reasons say {reason}: warn."),
    }
}

pub(crate) fn write_problems(page: &mut Page, problems: &[Problem], stocks: &[StaticClass]) {
    for Problem { check, severity, object, message, fix, commands, evidence } in problems {
        let (style, word) = if *severity == Severity::Error { (RED, "error") } else { (YELLOW, "warning") };
        page.prose(&format!("{style}{word}{style:#}  {BOLD}{object}{BOLD:#}"));
        write_finding(page, message, check.code(), evidence, fix, commands);
    }
    if problems.is_empty() {
        page.prose(&format!("{GREEN}No problems found.{GREEN:#}"));
    }
    if !stocks.is_empty() {
        let rows =
            stocks.iter().map(|it| vec![format!("{:?}", it.class.as_str()), it.free.to_string(), it.total.to_string()]);
        page.verbatim("");
        page.table(&["STATIC CLASS", "FREE", "VOLUMES"], rows);
    }
}

/// One code in full, or all of them in a line each.
pub(crate) fn write_reasons(page: &mut Page, reason: Option<Reason>, all: &[Reason]) {
    let Some(reason) = reason else {
        let line = |it: &Reason| format!("{BOLD}{:<30}{BOLD:#}{}", it.code(), it.0.meaning);
        return all.iter().for_each(|it| page.prose(&line(it)));
    };
    let Entry { meaning, example, fix, .. } = reason.0;
    page.prose(&format!("{BOLD}{reason}{BOLD:#}"));
    page.prose(&format!("  {meaning}"));
    page.prose(&format!("  {BOLD}Example:{BOLD:#} {example}"));
    page.prose(&format!("  {BOLD}Fix:{BOLD:#} {fix}"));
}
