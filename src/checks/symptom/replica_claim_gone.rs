//! A StatefulSet's pod has lost its claim. The controller makes a replica's claims when it makes the pod.

use crate::{
    checks::{
        advice::keep::{LastReleased, delete_without_waiting, last_released, reserve},
        claim::not_found::{CLAIM_NOT_FOUND, ClaimNotFound},
    },
    engine::{Context, replica_template},
    finding::{About, Check, Culprit, Finding, Nature, Renderer, Severity, Tells, Traits, Words},
    model::{Key, Name, Pod},
};

#[derive(Debug)]
struct ReplicaClaimGone {
    pod: Key,
    claim: Name,
    /// A volume that still has the old claim's data.
    old: Option<LastReleased>,
    /// Its StatefulSet is known to make the pod again.
    is_remade: bool,
}

/// What lies behind a missing claim, if it is the replica's own.
pub(crate) fn replica_claim_gone(cx: Context, pod: &Pod, finding: &Finding) -> Option<Finding> {
    let claim = pod.key.sibling(&finding.facts::<ClaimNotFound>()?.name);
    claim.name.strip_suffix(pod.key.name.as_str())?.strip_suffix('-').filter(|_| pod.is_owned_by("StatefulSet"))?;
    let is_remade = replica_template(cx, pod, &claim).is_some();
    let old = last_released(cx.cluster, &claim);
    (is_remade || cx.evidence().owner_of(pod).is_none())
        .then(|| Finding::blocked(ReplicaClaimGone { pod: pod.key.clone(), claim: claim.name, old, is_remade }))
}

impl Check for ReplicaClaimGone {
    fn traits(&self) -> Traits<'_> {
        Traits {
            reason: CLAIM_NOT_FOUND,
            nature: Nature::Symptom { severity: Severity::Error, tells: Tells::More },
            about: About::Named(&self.claim),
            culprit: Culprit::Itself,
            node: None,
            settles: None,
        }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let Self { pod, claim, .. } = self;
        let delete = delete_without_waiting("pod", pod);
        let advice = match &self.old {
            Some(old) => Words::advice(format!(
                "its data is still on {}: reserve that for the claim's name, and only then delete the pod, which the StatefulSet makes again with its claim{}",
                renderer.volume(&old.volume),
                old.doubt()
            ))
            .with(reserve(&old.volume, &pod.sibling(claim)).into_iter().chain([delete]).map(|it| it.destroys("this replica should have its old data back"))),
            None => Words::advice("delete the pod, and the StatefulSet makes it again with a new, empty claim; to keep old data, create the claim from it instead")
                .with([delete.destroys("this replica may start with no data")]),
        };
        let advice = if self.is_remade { advice } else { advice.with([]) };
        advice.because(format!(
            "pod \"{}\" uses claim \"{claim}\", which no longer exists; a StatefulSet makes a replica's claims when it makes the pod",
            pod.name
        ))
    }
}

#[cfg(test)]
mod tests {
    use crate::scenes::*;

    #[test]
    fn the_old_data_is_on_the_volume_that_was_released_last_or_else_made_last() {
        let left = |name: &str, made: i64, status: &str| {
            disk(name)
                .meta(&format!("creationTimestamp: {}", ago(made)))
                .spec("persistentVolumeReclaimPolicy: Retain, claimRef: {namespace: default, name: data-db-0, uid: u}")
                .with(&format!("status: {{phase: Released, {status}}}"))
        };
        let at = |seconds| format!("lastPhaseTransitionTime: {}", ago(seconds));
        let replica =
            pod("db-0", &["data-db-0"]).meta("ownerReferences: [{kind: StatefulSet, name: db, controller: true}]");
        for [last, earlier] in [
            [left("last", 9000, &at(100)), left("previous", 5000, &at(900))],
            [left("last", 5000, ""), left("previous", 9000, "")],
        ] {
            for volumes in [[last.clone(), earlier.clone()], [earlier, last]] {
                let answer = explain(&volumes, replica.clone());
                answer.says("its data is still on").says("last").says("latest of 2 Released").never_says("previous");
                explain(&volumes[..1], replica.clone()).says("its data is still on").never_says("latest of");
            }
        }
    }
}
