//! Findings as the API server carries them: a denial, warnings, or an Event's note.

use crate::{
    finding::{FIX_MARK, FindingText, Judgement, MAX_MESSAGE, Reason, Renderer, Verdict, whole_fix},
    model::abridged,
};

/// The API server may cut a longer warning.
const MAX_WARNING: usize = 256;
/// It drops the warnings after 4,096 characters, and a rescue's commands come last.
const MAX_WARNINGS: usize = 3000;
/// The limit of events.k8s.io is a kilobyte.
const MAX_EVENT_NOTE: usize = 1006;
const MAX_EVENT_FIX: usize = 600;
const MIN_EVENT_MESSAGE: usize = 200;
const MAX_FINDINGS: usize = 3;
/// It ends a line that stops within a sentence, and begins the next.
const GOES_ON: &str = "...";
/// How a warning for the verdict `unknown` begins.
pub(crate) const UNCHECKED: &str = "volfit could not check";
pub(crate) const WOULD_DENY: &str =
    "This is only a dry run. volfit would deny the real request, unless the cause is mended first.";

fn sentence(FindingText { message, fix, reason, .. }: &FindingText) -> String {
    format!("{message} Fix: {fix} [{reason}]")
}

pub fn denial(renderer: Renderer, judgement: &Judgement, honours_wait: bool, help_url: Option<&str>) -> String {
    let mut texts: Vec<FindingText> =
        judgement.findings.iter().take(MAX_FINDINGS).map(|finding| FindingText::new(renderer, finding)).collect();
    // One lasting fault that waiting does not cure is enough to keep it stuck.
    let mut denying = judgement.findings.iter().enumerate().filter(|(at, it)| *at == 0 || it.is_lasting());
    if let Some(lead) = texts.first_mut().filter(|_| honours_wait && denying.all(|(_, it)| it.waiting_can_help())) {
        lead.fix += " If what it needs is coming, annotate it volfit/wait: \"true\".";
    }
    let help = help_url.map_or(String::new(), |url| format!(" Help: {url}"));
    texts.iter().map(sentence).collect::<Vec<_>>().join(" Also, ") + &help
}

/// A finding that is too long for one line goes over several. A line that ends a sentence has the code.
pub fn warnings(renderer: Renderer, judgement: &Judgement) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for finding in judgement.findings.iter().take(MAX_FINDINGS) {
        let more = warning_lines(&FindingText::new(renderer, finding));
        if !lines.is_empty() && lines.iter().chain(&more).map(String::len).sum::<usize>() > MAX_WARNINGS {
            break;
        }
        more.into_iter().for_each(|line| push_distinct(&mut lines, line));
    }
    lines
}

/// The API server drops a warning that repeats an earlier one, which would leave a finding without its fix.
fn push_distinct(lines: &mut Vec<String>, mut line: String) {
    let last_gap = line.rfind(' ').unwrap_or_default();
    while lines.contains(&line) && line.len() < MAX_WARNING {
        line.insert(last_gap, ' ');
    }
    lines.push(line);
}

fn warning_lines(text: &FindingText) -> Vec<String> {
    let whole = sentence(text);
    if whole.len() <= MAX_WARNING {
        return vec![whole];
    }
    let (code, fix_mark) = (format!(" [{}]", text.reason), FIX_MARK.trim_start());
    // Each further finding may repeat a line, and add a space to it.
    let room = MAX_WARNING - code.len() - (MAX_FINDINGS - 1);
    let fixes = lines_within(&text.fix, room - fix_mark.len()).into_iter();
    let fixes = fixes.map(|line| if line.starts_with(GOES_ON) { line } else { format!("{fix_mark}{line}") });
    let lines = lines_within(&text.message, room).into_iter().chain(fixes);
    lines.map(|line| if is_unfinished(&line) { line } else { line + &code }).collect()
}

fn is_unfinished(line: &str) -> bool {
    line.strip_suffix(GOES_ON).is_some_and(|rest| rest.ends_with(' '))
}

/// Whole sentences, as many to a line as fit. In a sentence that is too long, a clause becomes a sentence of its own,
/// and only a clause that is too long is broken between words.
fn lines_within(text: &str, room: usize) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), text.to_owned());
    while rest.len() > room {
        let head = &rest[..rest.floor_char_boundary(room)];
        let end_at = |mark: &str| head.rfind(mark).filter(|at| *at > GOES_ON.len());
        let (line, next) = match end_at(". ").or_else(|| end_at("; ")).or_else(|| end_at(": ")) {
            Some(at) => (format!("{}.", &rest[..at]), rest[at + 2..].to_owned()),
            None => {
                let head = &head[..head.floor_char_boundary(room - GOES_ON.len() - 1)];
                let at = head.rfind(' ').filter(|at| *at > room / 4).unwrap_or(head.len());
                (format!("{} {GOES_ON}", &rest[..at]), format!("{GOES_ON} {}", rest[at..].trim_start()))
            }
        };
        lines.push(line);
        rest = next;
    }
    lines.push(rest);
    lines
}

/// The findings in a webhook's denial and warnings, for a client that has nothing else. Other webhooks' are left out.
pub(crate) fn findings_in(
    denial: Option<&str>,
    warnings: &[String],
    trusts_forecast: bool,
    reasons: &[Reason],
) -> Vec<FindingText> {
    let is_denied = denial.is_some() || trusts_forecast && warnings.iter().any(|it| it == WOULD_DENY);
    let (mut told, mut pending): (Vec<(Reason, String)>, String) = Default::default();
    let of_denial = denial.into_iter().flat_map(|text| text.split_inclusive(']')).map(|it| (it, true));
    for (sentence, is_denial) in of_denial.chain(warnings.iter().map(|it| (it.as_str(), false))) {
        // What is left over is a denial's link, or another webhook's.
        if !is_denial && !sentence.starts_with(GOES_ON) {
            pending.clear();
        }
        let sentence = sentence.strip_prefix(GOES_ON).filter(|_| !pending.is_empty()).map_or(sentence, str::trim_start);
        let coded = sentence
            .strip_suffix(']')
            .and_then(|it| it.rsplit_once(" ["))
            .and_then(|(text, code)| Some((text.trim_end(), *reasons.iter().find(|it| it.code() == code)?)));
        let Some((text, reason)) = coded else {
            // A denial's own text can have brackets.
            if is_denial {
                pending.push_str(sentence);
            } else if is_unfinished(sentence) {
                pending = format!("{pending}{} ", sentence.trim_end_matches(GOES_ON).trim_end());
            }
            continue;
        };
        let text = std::mem::take(&mut pending) + text;
        let more_fix = text.strip_prefix(FIX_MARK.trim_start());
        match (told.last_mut().filter(|(last, _)| *last == reason), more_fix) {
            (Some((_, whole)), _) if !whole.contains(FIX_MARK) => *whole = format!("{whole} {text}"),
            (Some((_, whole)), Some(more)) => *whole = format!("{whole} {more}"),
            _ => told.push((reason, text.trim_start_matches(" Also, ").into())),
        }
    }
    let finding = |(at, (reason, whole)): (usize, (Reason, String))| {
        let (message, fix) = whole.split_once(FIX_MARK).unwrap_or((&whole, ""));

        let verdict = if is_denied && at == 0 { Verdict::Unsatisfiable } else { Verdict::Blocked };
        FindingText {
            evidence: Vec::new(),
            reason,
            verdict,
            message: abridged(message, MAX_MESSAGE),
            fix: whole_fix(fix),
            commands: Default::default(),
        }
    };
    told.into_iter().enumerate().map(finding).collect()
}

pub fn event_note(text: &FindingText) -> String {
    event_note_between("", text, "")
}

/// Only the message is ever cut. A fix that is too long gives way to where it can be read whole.
pub(crate) fn event_note_between(lead: &str, text: &FindingText, tail: &str) -> String {
    const ELSEWHERE: &str = "run `volfit explain` on it, or `volfit check` on its manifest, which has the steps.";
    let room = MAX_EVENT_NOTE.saturating_sub(lead.len() + FIX_MARK.len() + tail.len());
    let fix =
        if text.fix.len() > MAX_EVENT_FIX.min(room.saturating_sub(MIN_EVENT_MESSAGE)) { ELSEWHERE } else { &text.fix };
    format!("{lead}{}{FIX_MARK}{fix}{tail}", abridged(&text.message, room.saturating_sub(fix.len())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_fix_of(bytes: usize) -> FindingText {
        let (reason, verdict) = (crate::checks::reason_named("NoVolumes").unwrap(), Verdict::Blocked);
        let (message, fix) = ("m".repeat(MAX_MESSAGE), "f".repeat(bytes));
        FindingText { reason, verdict, message, fix, commands: Default::default(), evidence: vec![] }
    }

    #[test]
    fn an_events_note_has_all_of_the_fix_or_none_of_it() {
        for (around, longest) in [(0, 600), (100, 600), (200, 400), (300, 200)] {
            let (lead, tail) = ("<".repeat(around), ">".repeat(around));
            for (fix, end) in [(longest, format!("Fix: {}", "f".repeat(longest))), (longest + 1, "the steps.".into())] {
                let note = event_note_between(&lead, &with_fix_of(fix), &tail);
                assert!(note.len() <= 1024 && note.ends_with(&(end + &tail)), "{note}");
                assert!(note.starts_with(&format!("{lead}{}", "m".repeat(97))), "{note}");
                assert!(note.matches('m').count() >= 190, "{note}");
            }
        }
    }

    #[test]
    fn an_events_note_keeps_the_end_of_a_long_message() {
        let end = "volfit could not read whether a mutating webhook or policy will change its claims.";
        let text = FindingText { message: format!("{} {end}", "m".repeat(700)), ..with_fix_of(600) };
        for around in [0, 100] {
            let note = event_note_between(&"<".repeat(around), &text, &">".repeat(around));
            assert!(note.len() <= 1024 && note.contains(&format!("{end} Fix: ")), "{note}");
        }
    }

    #[test]
    fn what_is_left_of_a_denial_or_of_another_webhooks_warning_joins_no_finding() {
        let text = FindingText { message: "it is stuck.".into(), ..with_fix_of(9) };
        let (own, denial) = (sentence(&text), format!("{} Help: https://example.com/volfit", sentence(&text)));
        for (denial, first) in [(Some(denial.as_str()), own.clone()), (None, "checking images ...".into())] {
            let read = findings_in(denial, &[first, own.clone()], false, &[text.reason]);
            assert!(!read.is_empty() && read.iter().all(|it| it.message == text.message), "{read:#?}");
        }
    }

    #[test]
    fn a_fix_is_read_back_whole_or_not_at_all() {
        let read = |text: FindingText| findings_in(Some(&sentence(&text)), &[], false, &[text.reason]).remove(0).fix;
        assert_eq!(read(with_fix_of(4000)), "f".repeat(4000));
        assert!(read(with_fix_of(4001)).starts_with("the steps are left out"));
    }

    #[test]
    fn a_long_warning_breaks_between_sentences_and_is_read_back_whole() {
        let reason = crate::checks::reason_named("NoVolumes").unwrap();
        let words = |count: usize| vec!["wörd"; count].join(" ");
        for (message, fix, unfinished) in [
            (format!("{}. {}.", words(30), words(30)), format!("{}. {}.", words(25), words(25)), 0),
            (format!("{}.", words(95)), format!("{}.", words(50)), 3),
        ] {
            let text = FindingText {
                reason,
                verdict: Verdict::Blocked,
                message,
                fix,
                commands: Default::default(),
                evidence: vec![],
            };
            let mut lines = Vec::new();
            [&text; 3].into_iter().flat_map(warning_lines).for_each(|line| push_distinct(&mut lines, line));
            assert!(lines.iter().enumerate().all(|(at, line)| !lines[..at].contains(line)), "{lines:#?}");
            assert!(lines.iter().all(|line| line.len() <= MAX_WARNING), "{lines:#?}");
            let broken: Vec<_> = lines
                .iter()
                .filter(|line| !line.strip_suffix("[NoVolumes]").is_some_and(|it| it.trim_end().ends_with('.')))
                .collect();
            assert!(broken.len() == 3 * unfinished && broken.iter().all(|it| !it.contains('[')), "{lines:#?}");
            let read = findings_in(None, &lines, false, &[reason]);
            assert_eq!(Vec::from_iter(read.iter().map(|it| (&it.message, &it.fix))), [(&text.message, &text.fix); 3]);
        }
        let clauses = lines_within(&format!("{}: {}; {}.", words(5), words(30), words(30)), 230);
        assert_eq!(clauses, [format!("{}: {}.", words(5), words(30)), format!("{}.", words(30))]);
    }
}
