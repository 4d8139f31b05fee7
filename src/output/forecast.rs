//! `what-if`'s answer in words. Its JSON form is a public contract.

use serde::Serialize;

use super::{
    grouping::{Listed, write_grouped},
    page::Page,
    text::{BOLD, GREEN, write_outcomes},
};
use crate::{
    cluster::Cluster,
    diagnose::{Explanation, Forecast, Hold, Holdup, LeftBehind},
    finding::{Detail, FIX_MARK, Judgement, Sample, count, list},
    model::{Key, Name, Subject, abridged, one_line},
};

const MAX_LINE: usize = 1000;
const INDENT: &str = "  ";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ForecastText {
    pub stranded: Vec<Listed>,
    pub cannot_grow: Vec<Listed>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    needs_new_nodes: Vec<Named>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unknown: Vec<Listed>,
    #[serde(skip)]
    has_node_pools: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    left_behind: Vec<HostData>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    empty_dirs: Vec<EmptyDirs>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub held_by: Vec<Budget>,
}

#[derive(Serialize)]
struct EmptyDirs {
    namespace: Name,
    name: Name,
    volumes: Vec<Name>,
}

#[derive(Serialize)]
pub(crate) struct Budget {
    namespace: Name,
    name: Name,
    pods: Vec<Name>,
    message: String,
    fix: &'static str,
}

impl From<Holdup> for Budget {
    fn from(Holdup { budget, pods, cause }: Holdup) -> Self {
        let healthy = |pods: u32| count(pods, "healthy pod");
        let (why, fix) = match cause {
            Hold::NeedsAll(pods) => (
                format!("it needs {}, and there are no more", healthy(pods)),
                "add a replica, or let the budget allow one pod to be away.",
            ),
            Hold::Unhealthy(pods) => (
                format!("it needs {}, and some of its pods are failing or stuck", healthy(pods)),
                "mend those pods first; volfit explain says what holds them.",
            ),
            Hold::NotReplaced(pods) => (
                format!("it needs {}, and those that are evicted first would not come back", healthy(pods)),
                "give those pods somewhere to run, or drain fewer nodes.",
            ),
            Hold::Overlaps(other) => (
                format!("budget \"{other}\" covers the same pod, and Kubernetes evicts no pod that has two"),
                "narrow the selectors, so that each pod has one budget.",
            ),
        };
        let message = format!("it would refuse to evict {}: {why}.", list(&Sample::of(&pods)));
        Self { namespace: budget.namespace, name: budget.name, pods, message, fix }
    }
}

#[derive(Serialize)]
struct Named {
    kind: &'static str,
    namespace: Name,
    name: Name,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct HostData {
    namespace: Name,
    name: Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    node: Option<Name>,
    host_paths: Vec<Name>,
    claims: Vec<Name>,
}

impl ForecastText {
    pub fn new(forecast: Forecast, cluster: &Cluster, detail: Detail) -> Self {
        let tell = |judged: Vec<(Subject, Judgement)>| -> Vec<Listed> {
            judged
                .into_iter()
                .map(|(subject, it)| Listed::new(&Explanation::new(subject, it), cluster, detail))
                .collect()
        };
        let unjudged = |(subject, why)| (subject, Judgement { past_limit: Some(why), ..Judgement::default() });
        let named = |Subject { kind, key }| Named { kind: kind.name(), namespace: key.namespace, name: key.name };
        let host_data = |LeftBehind { pod, node, host_paths, claims }| HostData {
            namespace: pod.namespace,
            name: pod.name,
            node: (detail != Detail::Tenant).then_some(node),
            host_paths,
            claims,
        };
        Self {
            has_node_pools: forecast.has_node_pools,
            stranded: tell(forecast.stranded),
            cannot_grow: tell(forecast.cannot_grow),
            unknown: tell(forecast.unknown.into_iter().map(unjudged).collect()),
            needs_new_nodes: forecast.needs_new_nodes.into_iter().map(named).collect(),
            left_behind: forecast.left_behind.into_iter().map(host_data).collect(),
            empty_dirs: forecast
                .empty_dirs
                .into_iter()
                .map(|(pod, volumes)| EmptyDirs { namespace: pod.namespace, name: pod.name, volumes })
                .collect(),
            held_by: forecast.held_by.into_iter().map(Budget::from).collect(),
        }
    }

    pub fn write(&self, page: &mut Page, is_grouped: bool) {
        self.write_stuck(page, is_grouped);
        let held_by = self.held_by.iter().map(|Budget { namespace, name, message, fix, .. }| {
            let room = MAX_LINE - INDENT.len() - FIX_MARK.len() - fix.len();
            format!("{}{FIX_MARK}{fix}", abridged(&format!("{}: {message}", Key::new(namespace, name)), room))
        });
        write_section(page, "PodDisruptionBudget", "would hold the drain for ever", held_by);
        if !self.needs_new_nodes.is_empty() {
            let names =
                self.needs_new_nodes.iter().map(|it| format!("{} {}", it.kind, Key::new(&it.namespace, &it.name)));
            let names = list(&Sample::of(&Vec::from_iter(names)));
            let which = if self.has_node_pools { " (Karpenter, from a NodePool)" } else { "" };
            page.verbatim("");
            write_line(
                page,
                &format!("This answer relies on an autoscaler{which}, which must add new nodes for {names}."),
            );
        }
        let left_behind = self.left_behind.iter().map(|HostData { namespace, name, node, host_paths, claims }| {
            let of_claims = claims.iter().map(|it| format!("the data of claim \"{it}\""));
            let data: Vec<String> = host_paths.iter().map(Name::to_string).chain(of_claims).collect();
            let node = node.as_deref().unwrap_or("its node");
            format!("{}: {} on {node}", Key::new(namespace, name), list(&Sample::of(&data)))
        });
        write_section(page, "pod", "would leave hostPath data behind", left_behind);
        let empty_dirs = self.empty_dirs.iter().map(|EmptyDirs { namespace, name, volumes }| {
            format!("{}: {}", Key::new(namespace, name), list(&Sample::of(volumes)))
        });
        write_section(page, "pod", "would lose what is in an emptyDir", empty_dirs);
    }

    fn write_stuck(&self, page: &mut Page, is_grouped: bool) {
        let sections =
            [(&self.stranded, "running pod", "could not come back"), (&self.cannot_grow, "workload", "could not grow")];
        for (at, (all, noun, fate)) in sections.into_iter().filter(|(all, ..)| !all.is_empty()).enumerate() {
            if at > 0 {
                page.verbatim("");
            }
            page.prose(&format!("{BOLD}{} {fate}:{BOLD:#}", count(all.len(), noun)));
            match is_grouped {
                true => write_grouped(page, all),
                false => write_outcomes(page, all.iter().map(|it| &it.outcome)),
            }
        }
        if !self.unknown.is_empty() {
            page.prose("volfit cannot tell what the change would do to these:");
            write_outcomes(page, self.unknown.iter().map(|it| &it.outcome));
        } else if self.stranded.is_empty() && self.cannot_grow.is_empty() {
            page.prose(&format!("{GREEN}Nothing would be stranded.{GREEN:#}"));
        }
    }
}

/// A heading that counts the rows, and then the rows, if there are any.
fn write_section(page: &mut Page, noun: &str, fate: &str, rows: impl ExactSizeIterator<Item = String>) {
    if rows.len() > 0 {
        page.verbatim("");
        write_line(page, &format!("{} {fate}:", count(rows.len(), noun)));
        rows.for_each(|row| write_line(page, &format!("{INDENT}{row}")));
    }
}

fn write_line(page: &mut Page, line: &str) {
    page.prose(&one_line(line, MAX_LINE));
}
