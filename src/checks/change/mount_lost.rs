//! A path that was on a claim is on something else after an update, or in the workload that takes this one's place.

use std::sync::Arc;

use super::risk::{Data, Risk};
use crate::{
    cluster::Cluster,
    engine::{Context, claims_from_template},
    finding::{Entry, Finding, Reason, Words},
    model::{Backing, Claim, Key, TemplateMount, Workload},
};

#[cfg(test)]
use crate::scenes::*;

pub(crate) const DATA_LEFT_BEHIND: Reason = Reason(&Entry {
    code: "DataLeftBehind",
    meaning: "The workload will run, or already runs, without the data that it had; or it keeps its data on no claim.",
    example: "A new version of a chart renames a StatefulSet, whose pods then start on empty claims.",
    fix: "Keep the old names, name the old claim, or copy the data before the workload starts.",
    #[cfg(test)]
    shown_by: || {
        let app = |source| mounting_at("Deployment", "/data", source);
        check(&with_disk(&[app("persistentVolumeClaim: {claimName: data}")]), &[app("emptyDir: {}")])
    },
});

/// What is at the path afterwards.
enum Instead {
    Nothing,
    EmptyDir,
    Ephemeral,
    HostPath,
    EmptyClaim { name: String, is_template: bool },
    Folder { before: String, after: String },
}

/// `others` are the workloads that are applied with `new`.
pub(crate) fn mounts_lost(cx: Context, old: &Workload, new: &Workload, others: &[&Workload]) -> Vec<Finding> {
    let kept = old.mounts.iter().filter(|it| !it.is_init && !it.read_only && !it.is_scratch());
    let lost = kept.take_while(|_| cx.spend(new.mounts.len() + others.len())).filter_map(|mount| {
        let (ordinal, data) = data_in(cx.cluster, old, mount)?;
        let ordinal = ordinal.filter(|_| new.key == old.key || new.first_ordinal == old.first_ordinal);
        let instead = instead(cx.cluster, [old, new], others, mount, ordinal.unwrap_or(new.first_ordinal), &data)?;
        Some(finding(old, new, mount, data, instead))
    });
    lost.collect()
}

/// For a claim template, that of the first replica which has any.
pub(super) fn data_in(cluster: &Cluster, workload: &Workload, mount: &TemplateMount) -> Option<(Option<u32>, Data)> {
    match &mount.backing {
        Backing::Claim(name) => Some((None, Data::named(cluster, &workload.key.sibling(name))?)),
        Backing::Template => {
            let template = workload.claim_templates.iter().find(|it| it.key.name == mount.volume)?;
            claims_from_template(cluster, workload, template)
                .find_map(|(at, it)| Some((Some(at), Data::of(cluster, it)?)))
        }
        _ => None,
    }
}

pub(super) fn claim_of(workload: &Workload, mount: &TemplateMount, ordinal: u32) -> Option<Key> {
    match &mount.backing {
        Backing::Claim(name) => Some(workload.key.sibling(name)),
        Backing::Template => Some(workload.key.sibling(format!("{}-{}-{ordinal}", mount.volume, workload.key.name))),
        _ => None,
    }
}

/// Whether the claim behind a mount has no volume yet, and will get a blank one.
pub(super) fn starts_empty(cluster: &Cluster, workload: &Workload, mount: &TemplateMount, key: &Key) -> bool {
    let template =
        || workload.claim_templates.iter().find(|it| mount.backing == Backing::Template && it.key.name == mount.volume);
    let is_blank = |it: &Arc<Claim>| {
        it.volume_name.is_none() && it.data_source.is_none() && !it.has_populator && it.selector.is_none()
    };
    cluster.claims.get(key).or_else(template).is_some_and(is_blank)
        && cluster.volumes_naming(key).iter().all(|it| it.released)
}

fn instead(
    cluster: &Cluster,
    [old, new]: [&Workload; 2],
    others: &[&Workload],
    mount: &TemplateMount,
    ordinal: u32,
    data: &Data,
) -> Option<Instead> {
    let key = &data.claim.key;
    let uses_it =
        |workload: &Workload| workload.mounts.iter().any(|it| claim_of(workload, it, ordinal).as_ref() == Some(key));
    // Mounted at another path, it has moved with the program's settings, or is there to be copied.
    let is_still_used = uses_it(new) || others.iter().any(|it| uses_it(it));
    let is_renamed = new.mounts.iter().all(|it| it.container != mount.container);
    let candidates = new.mounts.iter().filter(|it| !it.is_init && (is_renamed || it.container == mount.container));
    let at_path = candidates.filter_map(|it| Some((it, it.folder_at(&mount.path)?)));
    let found = at_path.max_by_key(|(it, _)| (it.path.len(), claim_of(new, it, ordinal).as_ref() == Some(key)));
    let Some((now, folder)) = found else {
        let is_shared = || cluster.usage.of_claim(key).iter().any(|pod| pod.owner.is_some() && !old.owns(pod));
        return (!is_still_used && !is_shared()).then_some(Instead::Nothing);
    };
    match (&now.backing, claim_of(new, now, ordinal)) {
        (_, Some(claim)) if claim == *key => {
            let [before, after] = [mount.folder_at(&mount.path)?, folder].map(|it| it.display().to_string());
            (before != after).then_some(Instead::Folder { before, after })
        }
        (backing, Some(claim)) => (!is_still_used && starts_empty(cluster, new, now, &claim))
            .then(|| Instead::EmptyClaim { name: claim.name.to_string(), is_template: *backing == Backing::Template }),
        (Backing::EmptyDir, _) => Some(Instead::EmptyDir),
        (Backing::Ephemeral, _) => Some(Instead::Ephemeral),
        // The volume may be that very folder.
        (Backing::HostPath(_), _) if data.volume.backend.driver().is_some() && !data.volume.is_node_local() => {
            Some(Instead::HostPath)
        }
        _ => None,
    }
}

fn finding(old: &Workload, new: &Workload, mount: &TemplateMount, data: Data, instead: Instead) -> Finding {
    let path = if mount.path.is_empty() { format!("volume \"{}\"", mount.volume) } else { mount.path.to_string() };
    let before =
        (old.kind != new.kind || old.key != new.key).then(|| format!("{} \"{}\"", old.kind.name(), old.key.name));
    let risk = Risk::to(DATA_LEFT_BEHIND, data, move |renderer, data| {
        let (claim, put_back) = (&data.claim.key.name, format!("mount claim \"{}\" there again", data.claim.key.name));
        let folder = |it: &str| if it.is_empty() { "the volume's root".into() } else { format!("its folder \"{it}\"") };
        let check_chart = format!("{put_back}; a chart may have moved its persistence settings");
        let (now, remedy) = match &instead {
            Instead::Nothing => ("on no volume".into(), check_chart),
            Instead::EmptyDir => ("an emptyDir, which starts empty and goes with each pod".into(), check_chart),
            Instead::Ephemeral => ("an ephemeral volume, which starts empty and goes with each pod".into(), put_back),
            Instead::HostPath => {
                ("a folder of the node".into(), format!("{put_back}, or copy the data to that folder first"))
            }
            Instead::EmptyClaim { name, is_template: true } => (
                format!("on the new, empty claim \"{name}\""),
                format!(
                    "keep the old names of the workload and its claim, or first create claim \"{name}\" as a clone of \"{claim}\", and likewise for each replica"
                ),
            ),
            Instead::EmptyClaim { name, .. } => (
                format!("on the new, empty claim \"{name}\""),
                format!(
                    "keep the claim under its old name, or copy the data: give claim \"{name}\" the dataSource \"{claim}\""
                ),
            ),
            Instead::Folder { before, after } => (
                format!("{}, while the data is in {}", folder(after), folder(before)),
                "keep the old mountPath and subPath, or move the files while the workload is stopped".into(),
            ),
        };
        let whose = before.as_ref().map_or(String::new(), |it| format!(" in {it}"));
        let why = format!(
            "{} will run without its data: {path} was on {}{whose}, and will be {now}",
            renderer.subject(),
            data.words(renderer)
        );
        Words::new(why, remedy)
    });
    risk.found()
}
