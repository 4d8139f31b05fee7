//! A StatefulSet's template has changed, perhaps to cure a stuck pod, and the controller leaves that pod as it is.

use super::explanation::Note;
use crate::{
    checks::symptom::node_down::is_cut_off,
    engine::Context,
    model::{Key, Pod, Rollout},
};

/// Kubernetes: `processReplica` in pkg/controller/statefulset/stateful_set_control.go ends the sync at a pod that is not
/// ready, before any update, unless the policy is Parallel.
pub(super) fn outdated_replica(cx: Context, pod: &Pod) -> Option<Note> {
    let revision = pod.labels.get("controller-revision-hash").filter(|_| pod.is_owned_by("StatefulSet"))?;
    let set = is_safe_to_delete(cx, pod).then(|| cx.evidence().owner_of(pod))??;
    let ordinal = pod.ordinal().filter(|it| set.has_ordinal(*it))?;
    // A set that was made again may give its replicas other claims, which would start empty.
    let mut claims = pod.claim_keys().filter_map(|key| cx.cluster.claims.get(&key));
    if claims.any(|it| it.volume_name.is_some() && is_own_claim(pod, &it.key) && !set.uses(it)) {
        return None;
    }
    let is_left = match set.rollout {
        Rollout::OneByOne { partition } => set.starts_in_order && ordinal - set.first_ordinal >= partition,
        // An operator uses OnDelete to replace pods in an order of its own.
        _ => set.owners.is_empty(),
    };
    (is_left && set.update_revision.as_ref()? != revision).then(|| Note::OutdatedReplica(pod.key.name.clone()))
}

fn is_own_claim(pod: &Pod, claim: &Key) -> bool {
    claim.name.ends_with(pod.key.name.as_str())
}

/// It serves nothing, and its claims outlast it.
fn is_safe_to_delete(cx: Context, pod: &Pod) -> bool {
    let is_failing = pod.is_waiting() || pod.status.as_ref().is_some_and(|it| it.failure.is_some());
    let has_data_to_lose = pod.spec.miswiring.as_ref().is_some_and(|it| it.unkept.is_some());
    let claims_stay =
        pod.claim_keys().all(|key| cx.cluster.claims.get(&key).map_or(!is_own_claim(pod, &key), |it| !it.terminating));
    is_failing && claims_stay && !has_data_to_lose && !pod.terminating && !is_cut_off(cx.cluster, pod)
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use crate::scenes::*;

    fn is_noted(set_patch: &str, edit: impl Fn(Value) -> Value, claim_patch: &str) -> bool {
        let set =
            stateful_set(1, &[claim("data", "fast", "1Gi")]).with("status: {updateRevision: app-new}").with(set_patch);
        let [volume, claim] = bound("data-app-0", disk("vol"));
        let pod = edit(pod("app-0", &["data-app-0"])).meta(
            "labels: {controller-revision-hash: app-old}, ownerReferences: [{kind: StatefulSet, name: app, controller: true}]",
        );
        let others = [node("a", ""), driver(), driver_on("a", 9), set, volume, claim.with(claim_patch)];
        explain(&others, pod).0[0].notes.concat().contains("delete pod \"app-0\"")
    }

    fn pending(pod: Value) -> Value {
        pod.spec("nodeSelector: {disk: none}")
    }

    #[test]
    fn a_stuck_pod_is_noted_only_if_the_controller_leaves_it_and_would_remake_it_changed() {
        for (set, noted) in [
            ("", true),
            ("spec: {updateStrategy: {type: OnDelete}}", true),
            ("spec: {updateStrategy: {type: OnDelete}}, metadata: {ownerReferences: [{kind: Db, name: db}]}", false),
            ("spec: {podManagementPolicy: Parallel}", false),
            ("spec: {updateStrategy: {rollingUpdate: {partition: 1}}}", false),
            ("spec: {replicas: 0}", false),
            (
                "spec: {volumeClaimTemplates: [{metadata: {name: renamed}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}",
                false,
            ),
            ("status: {updateRevision: app-old}", false),
            ("status: {updateRevision: null}", false),
        ] {
            assert_eq!(is_noted(set, pending, ""), noted, "{set}");
        }
    }

    #[test]
    fn no_pod_is_noted_that_serves_or_that_holds_a_deleted_claim() {
        assert!(is_noted("", |pod| crash_looping(pod, "bad flag"), ""));
        assert!(!is_noted("", |pod| pod.spec("nodeName: a").with("status: {phase: Running}"), ""));
        let deleted = format!("metadata: {{deletionTimestamp: {}}}", ago(600));
        assert!(!is_noted("", |pod| crash_looping(pod, "bad flag"), &deleted));
    }
}
