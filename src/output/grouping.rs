//! Many stuck objects as a few entries: one for each cause, with the workloads that it stops.

use std::{cmp::Reverse, hash::Hash};

use foldhash::{HashMap, HashSet};
use serde::Serialize;

use super::{
    json::Outcome,
    page::Page,
    text::{noun_of, write_outcome},
};
use crate::{
    cluster::Cluster,
    diagnose::Explanation,
    finding::{Detail, Reason, Renderer, Sample, SharedCause, count, list},
    model::{Key, Kind, Name, Subject},
};

const WORKLOADS_OF_A_CAUSE: usize = 10;
/// Up to this many workloads that are stuck alike, and share no cause, each get an entry.
const TOLD_APART: usize = 5;

/// An outcome, and what it is grouped by. Its JSON is the outcome's.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Listed {
    pub outcome: Outcome,
    #[serde(skip)]
    cause: Option<SharedCause>,
    /// The kind and name of a pod's controller, or of the object itself.
    #[serde(skip)]
    workload: (Name, Key),
}

impl Listed {
    pub fn new(explanation: &Explanation, cluster: &Cluster, detail: Detail) -> Self {
        let subject @ Subject { kind, key } = &explanation.subject;
        let owner = cluster.pods.get(key).filter(|_| *kind == Kind::Pod).and_then(|pod| pod.owner.as_ref());
        Self {
            outcome: Outcome::new(explanation, detail),
            cause: explanation
                .judgement
                .findings
                .first()
                .and_then(|it| it.check.shared_cause(Renderer::new(subject, detail.for_operator()))),
            workload: owner.map_or((kind.name().into(), key.clone()), |it| (it.kind.clone(), key.sibling(&it.name))),
        }
    }

    fn reasons(&self) -> Vec<Reason> {
        self.outcome.findings.iter().map(|it| it.reason).collect()
    }

    /// What is wrong, without the names in quotes and the numbers that tell one such object from the next.
    fn likeness(&self) -> (Vec<Reason>, String) {
        let Outcome { findings, notes, .. } = &self.outcome;
        let text = findings.first().map(|it| &it.message).or(notes.first()).map_or("", String::as_str);
        let unquoted = text.split('"').step_by(2).flat_map(str::chars);
        (self.reasons(), unquoted.filter(|letter| !letter.is_ascii_digit()).collect())
    }

    /// One example stands for all that are equal in this. It has how the fix begins, or else the first note.
    fn gist(&self) -> (Vec<Reason>, bool, Option<&str>) {
        let has_commands = self.outcome.findings.iter().any(|it| !it.commands.is_empty());
        let fix = self.outcome.findings.first().map(|it| &it.fix[..it.fix.floor_char_boundary(10)]);
        let note = self.outcome.notes.first().and_then(|it| it.split(|letter: char| letter.is_ascii_digit()).next());
        (self.reasons(), has_commands, fix.or(note))
    }
}

/// In the order in which each key first comes.
fn grouped<'a, K: Hash + Eq>(all: &[&'a Listed], key: impl Fn(&'a Listed) -> K) -> Vec<Vec<&'a Listed>> {
    let (mut groups, mut places): (Vec<Vec<&Listed>>, HashMap<K, usize>) = Default::default();
    for one in all {
        let at = *places.entry(key(one)).or_insert_with(|| {
            groups.push(Vec::new());
            groups.len() - 1
        });
        groups[at].push(one);
    }
    groups
}

fn tally(members: &[&Listed]) -> String {
    let kinds = grouped(members, |it| it.outcome.kind);
    kinds.iter().map(|same| count(same.len(), noun_of(same[0].outcome.kind))).collect::<Vec<_>>().join(", ")
}

fn workloads<'a>(members: &[&'a Listed]) -> Vec<Vec<&'a Listed>> {
    let mut workloads = grouped(members, |it| &it.workload);
    workloads.sort_by_key(|pods| Reverse(pods.len()));
    workloads
}

fn overview_row(number: usize, members: &[&Listed]) -> Vec<String> {
    let leads = grouped(members, |it| it.outcome.findings.first().map(|it| it.reason));
    let reasons = leads.iter().map(|same| same[0].outcome.findings.first().map_or("unknown", |it| it.reason.code()));
    let workloads = workloads(members);
    let more = if workloads.len() > 1 { format!(" and {} more", workloads.len() - 1) } else { String::new() };
    vec![
        number.to_string(),
        reasons.collect::<Vec<_>>().join(", "),
        members[0].cause.as_ref().map_or("-".into(), |it| it.label.clone()),
        tally(members),
        format!("{}{more}", workloads[0][0].workload.1),
    ]
}

/// Pods with no controller come by the thousand from CI runners and batch systems, and each is its own workload.
fn by_cause(all: &[Listed]) -> Vec<Vec<&Listed>> {
    let own_cause = Vec::from_iter(all.iter().filter(|it| it.cause.is_none()));
    let crowds = grouped(&own_cause, Listed::likeness).into_iter().filter(|it| workloads(it).len() > TOLD_APART);
    let crowds: HashSet<_> = crowds.map(|alike| alike[0].likeness()).collect();
    let key = |it: &'_ Listed| {
        let crowd = || Some(it.likeness()).filter(|likeness| crowds.contains(likeness));
        it.cause.clone().ok_or_else(|| crowd().ok_or_else(|| (it.workload.clone(), it.reasons())))
    };
    grouped(&Vec::from_iter(all), key)
}

/// A table of the causes, and then for each cause an example of each reason, and the workloads.
pub(crate) fn write_grouped(page: &mut Page, all: &[Listed]) {
    let mut causes = by_cause(all);
    causes.sort_by_key(|members| Reverse((members.iter().map(|it| it.outcome.verdict).max(), members.len())));
    let has_overview = all.len() > 1;
    if has_overview {
        let rows = causes.iter().zip(1..).map(|(members, number)| overview_row(number, members));
        page.table(&["#", "REASON", "CAUSE", "STUCK", "WORKLOAD"], rows);
    }
    let mut shown = 0;
    for (members, number) in causes.iter().zip(1..) {
        if has_overview {
            page.verbatim("");
        }
        let label = if has_overview { format!("{number}. ") } else { String::new() };
        for alike in grouped(members, Listed::gist) {
            let more = if alike.len() > 1 { format!(", and {} more like it", alike.len() - 1) } else { String::new() };
            write_outcome(page, &alike[0].outcome, &label, &more);
            shown += 1;
        }
        if members.len() > 1 {
            write_workloads(page, members);
        }
    }
    if shown < all.len() {
        page.verbatim("");
        page.prose("With -o wide, every object is shown in full, with its own commands.");
    }
}

fn write_workloads(page: &mut Page, members: &[&Listed]) {
    let workloads = workloads(members);
    let (first, rest) = workloads.split_at(workloads.len().min(WORKLOADS_OF_A_CAUSE));
    let rows = first.iter().map(|objects| {
        let (kind, key) = &objects[0].workload;
        let names = list(&Sample::of(objects.iter().map(|it| &it.outcome.name)));
        vec![format!("{} {key}", noun_of(kind)), tally(objects), names]
    });
    let rest =
        (!rest.is_empty()).then(|| vec![format!("and {} more", rest.len()), tally(&rest.concat()), String::new()]);
    page.table(&["WORKLOAD", "STUCK", "NAMES"], rows.chain(rest));
}
