//! Requests past these sizes are not judged, so that none can hold the view for long.

use crate::model::{Claim, Object, Pod, PodSelector, Requirement, Scheduling, Workload};

pub(crate) const MAX_VOLUMES: usize = 64;

pub fn exceeded_by(object: &Object) -> Option<&'static str> {
    match object {
        Object::Claim(claim) => exceeded_by_claim(claim),
        Object::Pod(pod) => exceeded_by_pod(pod),
        Object::Workload(workload) => exceeded_by_workload(workload),
        Object::Custom(resource) => resource.sets().iter().find_map(|set| exceeded_by_workload(&set.workload)),
        _ => None,
    }
}

fn exceeded_by_workload(workload: &Workload) -> Option<&'static str> {
    let mut claims = workload.claim_templates.iter().chain(workload.shared_claims());
    exceeded_by_pod(&workload.template).or_else(|| claims.find_map(|it| exceeded_by_claim(it)))
}

pub fn exceeded_by_pod(pod: &Pod) -> Option<&'static str> {
    let spec = &pod.spec;
    let terms = || spec.affinity.iter().flat_map(|affinity| &affinity.0);
    let requirements = || terms().flat_map(|term| term.labels.iter().chain(&term.fields));
    let limits = [
        (spec.volumes.len() > MAX_VOLUMES, "it has more than 64 claims and disks"),
        (spec.node_selector.pairs().len() > 128, "its node selector has more than 128 labels"),
        (spec.scheduling.requests.is_full(), "it requests 256 resources or more"),
        (spec.tolerations.len() > 256, "it has more than 256 tolerations"),
        (
            terms().count().max(requirements().count()) > 512,
            "its node affinity has more than 512 terms or requirements",
        ),
        (values(requirements()) > 10_000, "its node affinity has more than 10,000 values"),
    ];
    let passed = limits.into_iter().find_map(|(is_past, why)| is_past.then_some(why));
    passed.or_else(|| spec.ephemeral_templates().find_map(exceeded_by_claim))
}

/// Past these, the rules about room pass the pod over, and the others still judge it. It is `unknown` at best.
pub(crate) fn is_too_intricate(Scheduling { host_ports, affinity, anti_affinity, spread, .. }: &Scheduling) -> bool {
    let terms = || affinity.iter().chain(anti_affinity);
    let namespaces = terms()
        .map(|it| it.namespaces.len() + it.namespace_selector.as_ref().map_or(0, |it| it.0.len() + values(&it.0)));
    let selectors = terms().map(|it| &it.pods).chain(spread.iter().map(|it| &it.pods));
    host_ports.len() > 128
        || terms().count() + spread.len() > 16
        || selectors.map(PodSelector::size).chain(namespaces).sum::<usize>() > 256
}

pub(crate) fn exceeded_by_claim(claim: &Claim) -> Option<&'static str> {
    let requirements = claim.selector.as_ref().map_or(&[][..], |selector| &selector.0);
    (requirements.len() + values(requirements) > 256).then_some("a claim's selector has more than 256 keys and values")
}

fn values<'a>(requirements: impl IntoIterator<Item = &'a Requirement>) -> usize {
    requirements.into_iter().map(|requirement| requirement.values.len()).sum()
}
