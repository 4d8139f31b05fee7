//! Finds the line that matters in the log of a driver's container.

use std::sync::Arc;

use super::{
    fault::Fault,
    members::{Members, layout_of},
    need::{Need, Sign},
};
use crate::{
    checks::errors::{Basis, Facts, log_line, read, scrubbed, without_heading},
    engine::Context,
    finding::{Clue, ClueSource, Command, Kubectl, Step},
    model::{Key, Name, Pod, Role, Time},
};

/// A sidecar tries again at least every five minutes, so an error that is older has ended.
const RETRY: i64 = 360;
/// The client's own retries are this far apart at most.
const RELIST: i64 = 60;
/// A volume's error that is this old has ended, if the log has gone on since.
const OUTLIVED: i64 = 3600;
/// A line may be this much newer than now: clocks differ, and a dump's now is only that of its newest object.
const AHEAD: i64 = 30 * 86_400;
const REPLICAS_READ: usize = 3;
/// Of the lines that could be the one, so many of the newest are looked up in the table.
const CANDIDATES: usize = 30;

#[derive(Clone, Debug)]
pub(super) struct Log {
    pub pod: Key,
    pub container: Name,
    pub previous: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub log: Log,
    /// With credentials masked.
    pub text: Name,
}

impl Log {
    pub fn of(pod: &Pod, container: &Name) -> Self {
        Self { pod: pod.key.clone(), container: container.clone(), previous: false }
    }

    pub fn command(&self) -> Command {
        let command = Kubectl::on("logs", "pod", &self.pod).with(&[&format!("--container={}", self.container)]);
        command.with(if self.previous { &["--previous"] } else { &[] }).safe()
    }

    pub fn lines<'a>(&self, cx: Context<'a>) -> Option<&'a [String]> {
        cx.evidence().log(&self.pod, &self.container, self.previous).map(|it| &it.lines[..])
    }

    /// Of `lines`, which are newest first, the one that the table knows best.
    fn most_telling<'l>(
        &self,
        step: Step,
        driver: &str,
        lines: impl Iterator<Item = &'l String>,
    ) -> Option<(Line, Basis)> {
        let facts = Facts { driver: Some(driver), ..Facts::default() };
        let rated = lines.take(CANDIDATES).map(|line| (line, read(step, line, &facts).basis));
        let (line, basis) = rated.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
        Some((Line { log: self.clone(), text: scrubbed(without_heading(line)).into() }, basis))
    }

    /// What the container died with.
    pub fn last_error(&self, cx: Context, driver: &str) -> Option<Line> {
        let lines = self.lines(cx)?;
        let last = || lines.iter().rev().filter(|it| !is_stack_trace(it));
        // A bug is no outcome of the errors before it.
        let bug = last().take(8).find(|it| it.starts_with("panic: runtime error"));
        let errors = || last().filter(|it| bug.is_none_or(|bug| bug == *it) && is_error(it));
        let found = self.most_telling(Step::Start, driver, errors().filter(|it| !it.contains("falling back")).take(8));
        let found = found.or_else(|| self.most_telling(Step::Start, driver, errors().take(8)));
        found.or_else(|| self.most_telling(Step::Start, driver, last().take(1))).map(|(line, _)| line)
    }

    /// An error that keeps a running sidecar from all of its work.
    pub fn standing_error(&self, cx: Context, need: Need) -> Option<Line> {
        let (now, limit) = (cx.evidence().now, if need.sign == Sign::Slow { RELIST } else { RETRY });
        let is_standing = |line: &&String| match Refusal::of(line) {
            // Only a change of attributes waits for those classes.
            _ if need.step != Step::Modify && line.to_ascii_lowercase().contains("volumeattributesclass") => false,
            Some(refusal) => refusal.resource != "events" && (refusal.is_of_all() || names_any(line, need.about)),
            None if line.contains("failed to list") && line.contains("could not find the requested resource") => true,
            None => need.sign > Sign::Slow && line.contains("Still connecting"),
        };
        let recent = self.lines(cx)?.iter().rev().take_while(|it| age(it, now).is_none_or(|age| age < limit));
        self.most_telling(Step::Start, need.driver, recent.filter(is_standing).take(1)).map(|(line, _)| line)
    }

    fn error_about(&self, cx: Context, need: Need) -> Option<(Line, Basis)> {
        let lines = self.lines(cx)?;
        // Many plugins log the request, and then its error without the volume's name.
        let follows_request = |at: usize| {
            let request = lines[at.saturating_sub(4)..at].iter().rfind(|it| it.contains("GRPC request"));
            lines[at].contains("GRPC error") && request.is_some_and(|it| names_any(it, need.about))
        };
        let is_of_step = |at: usize| need.step != Step::Unmount || is_of_unmount(&lines[at.saturating_sub(3)..=at]);
        let is_it = |at: &usize| {
            is_error(&lines[*at]) && (names_any(&lines[*at], need.about) || follows_request(*at)) && is_of_step(*at)
        };
        let ages = Vec::from_iter(lines.iter().map(|it| age(it, cx.evidence().now)));
        let has_ended = |at: &usize| {
            let is_much_newer =
                |later: usize| ages[*at].zip(ages[later]).is_some_and(|(own, other)| own - other > OUTLIVED);
            let has_gone_on = |later: usize| !is_error(&lines[later]) && names_any(&lines[later], need.about);
            let is_outlived = || (at + 1..lines.len()).any(|it| is_much_newer(it) || has_gone_on(it));
            ages[*at] > Some(OUTLIVED) && is_outlived()
        };
        let errors = (0..lines.len()).rev().filter(is_it).take_while(|it| !has_ended(it));
        self.most_telling(need.step, need.driver, errors.map(|at| &lines[at]))
    }
}

impl Line {
    pub fn clue(&self) -> Clue {
        Clue::new(
            format!("Pod {}, container {}", self.log.pod, self.log.container),
            ClueSource::Log,
            log_line(&self.text),
        )
    }

    /// `state` says how its container fares.
    pub fn fault(&self, state: &str, driver: &str, node: Option<&Name>) -> Fault {
        let fault = match Refusal::of(&self.text) {
            Some(Refusal { user, verb, resource }) => Fault::new(
                format!("{state}: {user} may not {verb} {resource}"),
                format!(
                    "grant that permission in the account's Role or ClusterRole, as the driver's own manifests for this release do, and check that the binding names {}",
                    user.trim_start_matches("system:serviceaccount:").replace(':', "/")
                ),
            ),
            None => {
                let facts = Facts { driver: Some(driver), node: node.map(Name::as_str), ..Facts::default() };
                let reading = read(Step::Start, &self.text, &facts);
                let cause = reading.cause.map_or(String::new(), |cause| format!(": {cause}"));
                Fault::new(format!("{state}{cause}. Its log says: {}", reading.quote), reading.fix)
            }
        };
        fault.with(self.log.command())
    }
}

/// Kubernetes: `forbiddenMessage` in k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go.
struct Refusal<'l> {
    user: &'l str,
    verb: &'l str,
    resource: &'l str,
}

impl<'l> Refusal<'l> {
    fn of(line: &'l str) -> Option<Self> {
        let mut words = line.split_once("is forbidden: User ")?.1.split(' ').map(|it| it.trim_matches(['\\', '"']));
        let (user, verb) = (words.next()?, words.nth(1)?);
        Some(Self { user, verb, resource: words.nth(1)? })
    }

    /// A sidecar does nothing until it has listed what it watches, and holds its Lease.
    fn is_of_all(&self) -> bool {
        self.verb == "list" || self.resource == "leases"
    }
}

/// The logs that would have the error: the sidecar's, and then the plugin's.
pub(super) fn logs_of(members: &Members, need: Need) -> Vec<Log> {
    let role = need.role();
    let pods: Vec<&Arc<Pod>> = match role {
        Role::Registrar => Vec::from_iter(need.node.and_then(|node| members.plugin_on(node))),
        _ => {
            let mut pods = members.replicas(role);
            // Where each node has its own, it is that node's.
            pods.sort_by_key(|it| (it.node.as_ref() != need.node, !members.leads(it, role)));
            pods
        }
    };
    let roles = if role == Role::Registrar { &[Role::Plugin][..] } else { &[role, Role::Plugin] };
    let log_of = |pod: &Pod, role| Some(Log::of(pod, &layout_of(pod)?.container(role)?.name));
    let logs = pods.into_iter().take(REPLICAS_READ).flat_map(|pod| roles.iter().filter_map(|role| log_of(pod, *role)));
    // A driver of the nodes' own disks hands the work to its plugin there.
    let node = need.node.filter(|_| matches!(role, Role::Provisioner | Role::Snapshotter));
    let on_node = node.and_then(|node| log_of(members.plugin_on(node)?, Role::Plugin));
    let mut logs = Vec::from_iter(logs);
    logs.extend(on_node.filter(|new| logs.iter().all(|it| it.pod != new.pod)));
    logs
}

pub(super) fn line_about(cx: Context, logs: &[Log], need: Need) -> Option<Line> {
    let lines = logs.iter().filter_map(|log| log.error_about(cx, need));
    lines.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(line, _)| line)
}

/// A line that the table knows well, and for another cause than `known`.
pub(super) fn line_beyond(cx: Context, logs: &[Log], need: Need, known: &str) -> Option<Line> {
    let facts = Facts { driver: Some(need.driver), ..Facts::default() };
    let lines = logs.iter().filter_map(|log| log.error_about(cx, need)).filter(|(_, basis)| *basis == Basis::Row);
    lines.map(|(line, _)| line).find(|line| read(need.step, &line.text, &facts).cause.as_deref() != Some(known))
}

/// The error that the driver logs of a snapshot, as evidence and as its masked text. A local volume has a `node`.
pub(crate) fn logged_error(cx: Context, driver: &Name, node: Option<&Name>, about: &[&str]) -> Option<(Clue, Name)> {
    let need = Need { driver, step: Step::Snapshot, node, about, sign: Sign::Overdue };
    line_about(cx, &logs_of(&Members::of(cx, need), need), need).map(|line| (line.clue(), line.text))
}

/// It prints the log that [`logged_error`] reads first.
pub(crate) fn log_command(cx: Context, driver: &Name, step: Step) -> Vec<Command> {
    let need = Need { driver, step, node: None, about: &[], sign: Sign::Overdue };
    logs_of(&Members::of(cx, need), need).iter().take(1).map(Log::command).collect()
}

fn names_any(line: &str, names: &[&str]) -> bool {
    let goes_on = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
    let mut found = names.iter().filter(|it| it.len() > 2).flat_map(|name| line.match_indices(name));
    found.any(|(at, name)| {
        !line[at + name.len()..].starts_with(goes_on) && !line[..at].ends_with(|it: char| it.is_ascii_alphanumeric())
    })
}

fn is_error(line: &str) -> bool {
    let is_klog_error = line.starts_with(['E', 'F']) && line.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    let line = line.to_ascii_lowercase();
    let has_word = ["error", "fail", "fatal", "panic", "err=", "cannot", "unable"].iter().any(|it| line.contains(it));
    let is_empty = ["error: <nil>", "err=null", "err=<nil>", "\"error\":null"].iter().any(|it| line.contains(it));
    is_klog_error || has_word && !is_empty
}

fn is_of_unmount(lines: &[String]) -> bool {
    let words = ["unpublish", "unstage", "unmount", "umount", "unmap", "busy", "logout", "disconnect"];
    lines.iter().map(|it| it.to_ascii_lowercase()).any(|line| words.iter().any(|it| line.contains(it)))
}

fn is_stack_trace(line: &str) -> bool {
    line.trim().is_empty()
        || line.starts_with(['\t', ' '])
        || line.starts_with("goroutine ")
        || line.starts_with("created by ")
        || line.ends_with(')') && line.split_once('(').is_some_and(|(call, _)| !call.contains(' '))
}

/// Of a line with klog's heading, which is in UTC in a container. It has no year, so it is from the last such date.
fn age(line: &str, now: Time) -> Option<i64> {
    let (month, day, clock) = (line.get(1..3)?, line.get(3..5)?, line.get(6..14)?);
    // A leap year has every date.
    let written: jiff::civil::DateTime = format!("2000-{month}-{day}T{clock}").parse().ok()?;
    let now = now.in_utc()?;
    let age_in = |year| Some(now.duration_since(written.with().year(year).build().ok()?).as_secs());
    (now.year() - 4..=now.year() + 1).rev().filter_map(age_in).find(|age| *age > -AHEAD)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lines_age_holds_across_the_turn_of_the_year() {
        for (heading, now, seconds) in [
            ("E0615 12:00:00.000000", "2026-06-15T12:00:30Z", Some(30)),
            ("E0615 12:00:30.000000", "2026-06-15T12:00:00Z", Some(-30)),
            ("E0101 00:00:00.000000", "2026-12-31T00:00:00Z", Some(-86_400)),
            ("E0201 00:00:00.000000", "2026-12-01T00:00:00Z", Some(303 * 86_400)),
            ("E1231 23:00:00.000000", "2027-01-01T01:00:00Z", Some(7200)),
            ("E0229 00:00:00.000000", "2029-03-01T00:00:00Z", Some(366 * 86_400)),
            ("E0230 00:00:00.000000", "2026-06-15T12:00:00Z", None),
            ("E0615 12:00:00.000000", "an unknown time", None),
            ("level=error msg=failed", "2026-06-15T12:00:00Z", None),
        ] {
            assert_eq!(age(heading, Time::parse(now)), seconds, "{heading} at {now}");
        }
    }
}
