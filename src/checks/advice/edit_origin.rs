//! A fix edits a pod or a claim that a controller made, and would make again. So it says where the edit belongs.

use std::sync::Arc;

use super::operator::change_it_in;
use crate::{
    engine::{Context, replica_template},
    finding::{Edit, Finding, Renderer},
    model::{Claim, Kind, Name, Owner, Pod, Subject, Workload, split_ordinal},
};

pub(crate) fn with_edit_origin(cx: Context, subject: &Subject, finding: Finding) -> Finding {
    let pod = || (subject.kind == Kind::Pod).then(|| cx.cluster.pods.get(&subject.key))?;
    let origin = match changed_claim(subject, &finding).filter(|claim| !claim.is_new()) {
        Some(claim) => of_claim(cx, claim),
        None if finding.edit.iter().any(Edit::is_to_workload) => pod().and_then(|pod| of_pod(cx, pod)),
        None => None,
    };
    Finding { edit_origin: origin.map(Name::from), ..finding }
}

/// For what is foreseen of a stored workload, whose pods are yet to be made.
pub(crate) fn with_template_origin(cx: Context, workload: &Workload, finding: Finding) -> Finding {
    let subject = Subject::new(workload.kind, &workload.key);
    let origin = match changed_claim(&subject, &finding).map(|claim| (claim, workload.template_of(&claim.key))) {
        Some((claim, Some(_))) if claim.is_new() => Some(to_change_template(workload)),
        Some((claim, Some((template, _)))) => Some(remade_from(cx, workload, template, claim)),
        Some((claim, None)) if !claim.is_new() => of_claim(cx, claim),
        None if !finding.edit.iter().any(Edit::is_to_workload) => None,
        _ => workload.owning_resource().map(change_it_in),
    };
    Finding { edit_origin: origin.map(Name::from), ..finding }
}

/// The claim whose spec the fix changes, by a tried edit or by the check's own remedy.
fn changed_claim<'f>(subject: &Subject, finding: &'f Finding) -> Option<&'f Arc<Claim>> {
    finding.claim().filter(|claim| {
        let is_unbound = claim.is_new() || finding.pending_claim().is_some();
        finding.edit.iter().any(Edit::is_to_claim_spec)
            || is_unbound && finding.check.words(Renderer::full(subject), finding).changes_claim
    })
}

fn of_pod(cx: Context, pod: &Pod) -> Option<String> {
    cx.evidence().owner_of(pod)?.owning_resource().map(change_it_in)
}

/// Kubernetes: `onPVCDelete` in pkg/controller/volume/ephemeral/controller.go.
fn of_claim(cx: Context, claim: &Claim) -> Option<String> {
    const EPHEMERAL: &str = "A deleted claim is made again from its pod's ephemeral volume, so to change the claim, correct that volume's volumeClaimTemplate and replace the pod";
    match claim.owner.as_deref() {
        Some(pod) if claim.is_ephemeral() => {
            let resource = cx.cluster.pods.get(&claim.key.sibling(&pod.name)).and_then(|pod| of_pod(cx, pod));
            Some(resource.map_or(EPHEMERAL.into(), |resource| format!("{EPHEMERAL}. {resource}")))
        }
        owner => of_replica(cx, claim).or_else(|| {
            let Owner { kind, name, .. } =
                owner.filter(|it| it.kind != "Pod" && Kind::workload_called(&it.kind).is_none())?;
            Some(format!(
                "If you can, change the claim in {kind} \"{name}\", which owns it, and may make it again as it is"
            ))
        }),
    }
}

/// Kubernetes: `processReplica` in pkg/controller/statefulset/stateful_set_control.go makes a Pending pod's missing claims.
fn of_replica(cx: Context, claim: &Claim) -> Option<String> {
    // Looking for a claim's pods can cost a read, and only a name that ends in an ordinal is worth it.
    split_ordinal(&claim.key.name)?;
    let (set, template) = cx.cluster.usage.of_claim(&claim.key).iter().find_map(|pod| {
        let template = replica_template(cx, pod, &claim.key)?;
        Some((cx.evidence().owner_of(pod)?, template))
    })?;
    Some(remade_from(cx, set, template, claim))
}

fn remade_from(cx: Context, set: &Workload, template: &Claim, claim: &Claim) -> String {
    let remade = template.instantiate(claim.key.clone(), cx.cluster.default_class());
    let makes = format!("StatefulSet \"{}\" makes a deleted claim again", set.key.name);
    match asks_the_same(claim, &remade) {
        true => format!("{makes} as it is, so to change the claim, first {}", claim_template_fix(set)),
        // The template may be mended already, or the claim made by hand for a volume with data.
        false => format!(
            "{makes} from its volumeClaimTemplate, which differs from this claim, so check that before you delete it"
        ),
    }
}

fn asks_the_same(one: &Claim, other: &Claim) -> bool {
    one.class_name() == other.class_name()
        && (one.modes, one.volume_mode, one.request.exact()) == (other.modes, other.volume_mode, other.request.exact())
        && (&one.selector, &one.attributes_class) == (&other.selector, &other.attributes_class)
        && (&one.volume_name, &one.data_source) == (&other.volume_name, &other.data_source)
}

pub(crate) fn to_change_template(set: &Workload) -> String {
    format!("To change what its claims ask for, {}", claim_template_fix(set))
}

pub(crate) fn claim_template_fix(workload: &Workload) -> String {
    match workload.owning_resource() {
        Some(Owner { kind, name, .. }) => format!(
            "correct what sets that field in {kind} \"{name}\", which owns the StatefulSet. A volumeClaimTemplate cannot be edited, so if it stays as it is, follow the operator's own steps for changing storage"
        ),
        // Other replicas may have claims with data, which a retention policy of Delete could take with the set or a replica.
        None => "correct that field of the volumeClaimTemplate. It cannot be edited, so set whenDeleted to Retain if it is Delete, then delete the StatefulSet with --cascade=orphan and create it again with as many replicas".into(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use crate::scenes::*;

    const OPERATOR: &str = "ownerReferences: [{kind: Database, name: shop, controller: true}]";

    fn replica(claims: &[&str]) -> Value {
        pod("app-0", claims).meta("ownerReferences: [{kind: StatefulSet, name: app, controller: true}]")
    }

    /// The answers about a pod and about its claim, whose class is misspelt.
    fn misspelt(pod: Value, claim: Value, others: &[Value]) -> [Answer; 2] {
        let rest = all([&[node("a", ""), driver(), driver_on("a", 9), class("fast", DRIVER)], others]);
        [explain(&all([&rest, std::slice::from_ref(&claim)]), pod.clone()), explain(&all([&rest, &[pod]]), claim)]
            .map(|it| it.denied("StorageClassNotFound").says("set storageClassName to \"fast\""))
    }

    #[test]
    fn a_replicas_claim_is_changed_in_its_template_first() {
        let (set, own) = (stateful_set(1, &[claim("data", "fsat", "1Gi")]), claim("data-app-0", "fsat", "1Gi"));
        for answer in misspelt(replica(&["data-app-0"]), own.clone(), std::slice::from_ref(&set)) {
            answer.says("StatefulSet \"app\" makes a deleted claim again as it is").says("--cascade=orphan");
        }
        for answer in misspelt(replica(&["data-app-0"]), own, &[set.meta(OPERATOR)]) {
            answer.says("in Database \"shop\"").never_says("orphan");
        }
    }

    #[test]
    fn long_names_do_not_cut_the_steps_short() {
        let named = |letter: &str| letter.repeat(253);
        let classes = ["a", "b", "c"].map(|it| class(&named(it), DRIVER));
        let (template, own) = (claim("data", &named("z"), "1Gi"), claim("data-app-0", &named("z"), "1Gi"));
        let rest = [node("a", ""), driver(), driver_on("a", 9), stateful_set(1, &[template]), own];
        explain(&all([&rest, &classes]), replica(&["data-app-0"]))
            .says("delete the StatefulSet with --cascade=orphan and create it again with as many replicas.");
    }

    #[test]
    fn a_remedy_that_is_no_tried_edit_says_where_the_claim_is_made() {
        let restoring = |name| claim(name, "fast", "1Gi").spec("dataSource: {kind: PersistentVolumeClaim, name: gone}");
        let rest = [node("a", ""), driver(), driver_on("a", 9), class("fast", DRIVER)];
        let set = [stateful_set(1, &[restoring("data")]), restoring("data-app-0")];
        explain(&all([&rest, &set]), replica(&["data-app-0"]))
            .says("correct its name. A Pending claim cannot be edited")
            .says("makes a deleted claim again as it is");
        check(&rest, &[restoring("new"), pod("app", &["new"])]).says("correct its name").never_says("recreate");
    }

    #[test]
    fn a_stored_set_without_a_pod_is_told_that_its_template_cannot_be_edited() {
        let set = || stateful_set(1, &[claim("data", "fsat", "1Gi")]);
        let rest = [node("a", ""), driver(), driver_on("a", 9), class("fast", DRIVER)];
        explain(&rest, set()).says("to \"fast\"").says("To change what its claims ask for").says("--cascade=orphan");
        explain(&rest, set().meta(OPERATOR)).says("in Database \"shop\"").never_says("orphan");
        explain(&all([&rest, &[claim("data-app-0", "fsat", "1Gi")]]), set())
            .says("makes a deleted claim again as it is");
        check(&rest, &[set()]).says("to \"fast\"").never_says("orphan");
    }

    #[test]
    fn a_stored_workload_without_a_pod_is_edited_in_its_operators_resource() {
        let rest = all([&[tainted("a", "storage"), driver(), driver_on("a", 9)], &bound("data", disk("vol"))]);
        let deployment = || workload("Deployment", &pod("app", &["data"]));
        explain(&rest, deployment()).says("add a toleration").never_says("operator");
        explain(&rest, deployment().meta(OPERATOR)).says("add a toleration").says("in Database \"shop\"");
    }

    #[test]
    fn a_template_that_differs_from_the_claim_is_not_blamed() {
        for template in [claim("data", "fast", "1Gi"), claim("data", "fsat", "2Gi")] {
            let set = stateful_set(1, &[template]);
            for answer in misspelt(replica(&["data-app-0"]), claim("data-app-0", "fsat", "1Gi"), &[set]) {
                answer.says("differs from this claim").never_says("orphan");
            }
        }
    }

    #[test]
    fn a_claim_that_no_controller_makes_is_only_recreated() {
        let set = stateful_set(1, &[claim("data", "fsat", "1Gi")]).meta(OPERATOR);
        for answer in misspelt(replica(&["shared-0"]), claim("shared-0", "fsat", "1Gi"), &[set]) {
            answer.says("recreate the claim").never_says("again").never_says("Database");
        }
    }

    #[test]
    fn an_operators_own_claim_is_changed_in_its_resource() {
        for answer in misspelt(pod("app", &["data"]), claim("data", "fsat", "1Gi").meta(OPERATOR), &[]) {
            answer.says("change the claim in Database \"shop\"");
        }
    }

    #[test]
    fn an_ephemeral_claim_is_changed_in_its_pod() {
        let template =
            "{spec: {storageClassName: fsat, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}";
        let pod = replica(&[]).meta("uid: p").spec(&format!(
            "volumes: [{{name: tmp, ephemeral: {{volumeClaimTemplate: {template}}}}}], containers: [{{name: app, volumeMounts: [{{name: tmp, mountPath: /a}}]}}]"
        ));
        let own = claim("app-0-tmp", "fsat", "1Gi")
            .meta("ownerReferences: [{kind: Pod, name: app-0, uid: p, controller: true}]");
        for answer in misspelt(pod.clone(), own.clone(), &[stateful_set(1, &[])]) {
            answer.says("its pod's ephemeral volume").never_says("operator");
        }
        for answer in misspelt(pod, own, &[stateful_set(1, &[]).meta(OPERATOR)]) {
            answer.says("its pod's ephemeral volume").says("in Database \"shop\"");
        }
    }

    #[test]
    fn an_operators_pod_is_edited_in_its_resource() {
        let fix = |set: Value| {
            let [volume, claim] = bound("data", disk("vol"));
            explain(&[tainted("a", "storage"), driver(), driver_on("a", 9), volume, claim, set], replica(&["data"]))
                .says("add a toleration")
        };
        fix(stateful_set(1, &[])).never_says("operator");
        fix(stateful_set(1, &[]).meta(OPERATOR)).says("in Database \"shop\"");
    }
}
