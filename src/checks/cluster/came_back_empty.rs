//! A claim was deleted and made again with a blank volume, while the old one, Released, still has its data.

use std::sync::Arc;

use crate::{
    checks::{
        advice::{
            keep::{create_claim, delete_without_waiting, last_released, reserve, retain_if_needed},
            rescue::holders,
            same_disk::bound_twin,
        },
        change::{
            mount_lost::DATA_LEFT_BEHIND,
            risk::{Data, Risk},
        },
    },
    engine::{Context, replica_template},
    finding::{Command, Finding, Kubectl, Words},
    model::{Claim, Volume},
};

/// A claim that has been in use for this many seconds has the data that counts, whatever came before it.
const SETTLED: i64 = 30 * 86_400;
const MOST_PODS: usize = 12;
const ONLY_IF: &str = "the old data should replace what has been written since, and the pods may restart now";

pub(super) fn came_back_empty(cx: Context, claim: &Arc<Claim>) -> Option<Finding> {
    let released = last_released(cx.cluster, &claim.key)?;
    let old = &released.volume;
    let was_blank = claim.data_source.is_none() && !claim.has_populator && !claim.is_ephemeral() && !claim.terminating;
    let is_recent = cx.evidence().overdue(claim.created, SETTLED).is_none();
    let data = Data::of(cx.cluster, claim).filter(|it| was_blank && is_recent && it.volume.name != old.name)?;
    // After a rescue, the claim has the older volume, and the Released one is the blank one.
    let is_rescued = old.created.since(data.volume.created).is_some_and(|seconds| seconds > 0);
    // No pod could mount a volume whose node has gone, so going back to it would only stop this one.
    let nodes = &cx.cluster.nodes;
    let is_out_of_reach = !nodes.all().is_empty() && nodes.reached_by(old.affinity.as_deref()).is_empty();
    if is_rescued || is_out_of_reach || bound_twin(cx.cluster, old).is_some() {
        return None;
    }
    let steps = swap(cx, &data, old).unwrap_or_default();
    let risk = Risk::to(DATA_LEFT_BEHIND, data, move |renderer, data| {
        let old = if renderer.names_volume(&released.volume) {
            renderer.volume(&released.volume)
        } else {
            "another volume".into()
        };
        Words::new(
            format!("{} was made again and started empty; the data that it had before is on {old}, which is Released{}", data.words(renderer), released.doubt()),
            "to go back to that data, set the new volume's reclaim policy to Retain, reserve the old one for the claim's name, and replace the claim and its pods. If the application has caught up by itself, leave it",
        )
        .with(steps.clone())
    });
    Some(risk.found())
}

/// The old volume is reserved before the claim goes, as a StatefulSet would give its next pod another blank one.
fn swap(cx: Context, Data { claim, volume }: &Data, old: &Volume) -> Option<Vec<Command>> {
    let pods = Some(holders(cx, &claim.key).items).filter(|it| it.len() <= MOST_PODS)?;
    let remade = match pods.iter().find_map(|pod| replica_template(cx, pod, &claim.key)) {
        Some(template) => {
            let class = template.class.as_ref().or(cx.cluster.default_class());
            let fits = old.capacity.exact() >= template.request.exact()
                && old.modes.covers(template.modes)
                && old.volume_mode == template.volume_mode
                && old.class == class.map_or("", |it| it.as_str());
            fits.then(Vec::new)?
        }
        None => {
            let gone = Kubectl::on("wait", "pvc", &claim.key).with(&["--for=delete", "--timeout=10m"]);
            vec![gone.safe(), create_claim(&claim.key, &claim.labels, old)]
        }
    };
    let changes = [reserve(old, &claim.key)?, delete_without_waiting("pvc", &claim.key)].into_iter();
    let changes = changes.chain(pods.iter().map(|pod| delete_without_waiting("pod", &pod.key)));
    Some(retain_if_needed(volume).into_iter().chain(changes.map(|it| it.destroys(ONLY_IF))).chain(remade).collect())
}

#[cfg(test)]
mod tests {
    use crate::scenes::*;

    #[test]
    fn a_claim_that_was_lost_twice_is_told_that_the_last_volume_is_one_of_several() {
        let made = |seconds: i64| format!("creationTimestamp: {}", ago(seconds));
        let left = |name: &str, seconds: i64| {
            (disk(name).meta(&made(seconds)).with("status: {phase: Released}"))
                .spec("persistentVolumeReclaimPolicy: Retain, claimRef: {namespace: default, name: data, uid: gone}")
        };
        let [blank, claim] = bound("data", disk("blank").meta(&made(600)));
        let (claim, volumes) = (claim.meta(&made(600)), [blank, left("second", 5000), left("first", 9000)]);
        explain(&volumes[..2], claim.clone()).risky("DataLeftBehind").says("on volume second").never_says("latest of");
        explain(&volumes, claim).risky("DataLeftBehind").says("on volume second").says("latest of 2 Released volumes");
    }
}
