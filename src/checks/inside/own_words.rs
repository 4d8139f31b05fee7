//! A program says in its own words that its data is damaged, not its own or missing, or that its volume will not do.

use super::{
    content_conflict::VOLUME_CONTENT_CONFLICT,
    fault::{Fault, first_fault},
    full::VOLUME_FULL,
    growth::more_room,
    not_writable::VOLUME_NOT_WRITABLE,
    output::own_words_in,
    paths::{absolute_paths, normal},
    printed::Printed,
    site::Site,
    trouble::usage_at,
};
use crate::{
    checks::{
        errors::{Means, Row},
        registration::{Finder, Registration, StoredPod},
    },
    engine::Context,
    finding::{Finding, Words},
    model::{AilingContainer, MountSource, Pod},
};

pub(crate) const CHECK: Registration = Registration { codes: &[], finders: &[Finder::Pod(find)] };

/// A volume with more room than this is not what a program's own check complains of.
const ROOMY: u8 = 50;

fn find(cx: Context, stored: &StoredPod) -> Vec<Finding> {
    first_fault(cx, stored.pod, of_container)
}

fn of_container<'a>(cx: Context<'a>, pod: &'a Pod, container: &'a AilingContainer) -> Option<Fault> {
    let printed = Printed::by(cx, pod, container)?;
    // The leader of a cluster logs the watermarks of all its members.
    let is_of_another = |line: &str| {
        line.split_once("exceeded on [").is_some_and(|(_, member)| !member.contains(&format!("[{}]", pod.key.name)))
    };
    let counts = |row: &Row, line: &str| (printed.has_just_failed || row.survives) && !is_of_another(line);
    let was_cut_short =
        |(row, line): &(&Row, &str), lines: &[&str]| row.means != Some(Means::Slow) || lines.last() == Some(line);
    let read = |lines: &[&'a str]| Vec::from_iter(own_words_in(lines, counts).filter(|it| was_cut_short(it, lines)));
    let (row, line, source) = printed.find(read).into_iter().next()?;
    let site = site_of(Site::all(cx.cluster, pod, container), line)?;
    let usage = (row.means == Some(Means::Full)).then(|| usage_at(cx, &site)).flatten();
    let is_roomy = usage.is_some_and(|it| it.percent() < Some(ROOMY));
    let mut words = Words::new(&row.cause, &row.fix);
    let (reason, failing) = match row.means? {
        Means::Full if is_roomy && (!line.contains("free") || line.contains("watermark")) => return None,
        Means::Full => {
            if let Some(room) = site.claim.map(|it| more_room(cx.cluster, it, usage.map(|it| &**it))) {
                // Unless figures bear it out, the program's own limit may be at fault, and an expansion cannot be undone.
                let commands = room.commands.into_iter().filter(|_| usage.is_some() && !is_roomy);
                words = Words::new(words.why, format!("{}. Also, {}", room.remedy, words.remedy)).with(commands);
            }
            (VOLUME_FULL, "is full or nearly out of space on")
        }
        Means::Unwritable => (VOLUME_NOT_WRITABLE, "cannot write to"),
        Means::Unsuitable => (VOLUME_NOT_WRITABLE, "cannot work on"),
        Means::Damaged => (VOLUME_CONTENT_CONFLICT, "finds damaged or corrupt data on"),
        Means::Foreign => (VOLUME_CONTENT_CONFLICT, "will not start with the data that is already on"),
        Means::Slow => (VOLUME_CONTENT_CONFLICT, "is stopped during slow work on"),
        Means::Missing => (VOLUME_CONTENT_CONFLICT, "does not find its data on"),
    };
    if matches!(site.mount.source, MountSource::EmptyDir { .. }) && row.means == Some(Means::Missing) {
        words.why += ". An emptyDir is empty in each new pod";
        words.remedy = format!("enable persistence, so that this is on a claim. Then {}", words.remedy);
    }
    if let Some(idle) = pod.spec.volumes.iter().find(|it| !it.is_used() && pod.claim_key(it).is_some()) {
        words.why += &format!(". No container mounts volume \"{}\", which may be meant for it", idle.name);
    }
    let fault =
        Fault::new(reason, site.claim, words).of_container(pod, container, &format!("{failing} {}", site.words()));
    Some(fault.shown_by(pod, source, line).measured(usage))
}

/// The mount that the line names, or else the one most likely to have the data, unless it names a database elsewhere.
fn site_of<'a>(mut sites: Vec<Site<'a>>, line: &str) -> Option<Site<'a>> {
    let paths = Vec::from_iter(absolute_paths(line).into_iter().map(|it| normal(&line[it])));
    if let Some(named) = paths.iter().find_map(|path| Site::holding(&sites, path)) {
        return Some(named.clone()).filter(|it| !matches!(it.mount.source, MountSource::Generated(_)));
    }
    let is_database = |path: &String| [".db", ".sqlite", ".sqlite3"].iter().any(|it| path.ends_with(it));
    sites.retain(|it| !paths.iter().any(is_database) && it.is_writable() && !is_scratch_path(&it.mount.path));
    let rank = |it: &Site| {
        (it.claim.is_none(), matches!(it.mount.source, MountSource::EmptyDir { .. }), !it.mount.path.contains("data"))
    };
    sites.into_iter().min_by_key(rank)
}

fn is_scratch_path(path: &str) -> bool {
    path.split('/').any(|it| matches!(it, "tmp" | "run" | "shm" | "etc"))
}

#[cfg(test)]
mod tests {
    use crate::scenes::*;

    #[test]
    fn a_database_that_cannot_be_opened_is_blamed_on_the_claim_unless_it_is_elsewhere() {
        crashing_with("sqlite3.OperationalError: unable to open database file")
            .blocked("VolumeNotWritable")
            .says("fsGroup");
        crashing_with("open /data/app.db: unable to open database file").blocked("VolumeNotWritable");
        crashing_with("open /opt/app.db: unable to open database file").unknown("CrashLoopBackOff");
    }
}
