//! A claim that is made from a template passes through mutating admission later, and may come out different.

use crate::{
    checks::{
        claim::too_few_volumes::TooFewVolumes,
        node::{Rule, no_node_left::NoNodeLeft},
    },
    cluster::{Cluster, Premise},
    finding::{Caveat, Finding, Judgement, Sample},
    model::{Claim, ClaimMatch, Key, Kind, Labels, Name, Object, Requirement},
};

const MUTATORS: [Kind; 3] = [Kind::MutatingWebhooks, Kind::MutatingPolicy, Kind::MutatingBinding];

/// Caps at `blocked` each finding that a change to the object's future claims could cure.
pub(crate) fn allowing_for_mutation(cluster: &Cluster, object: &Object, judgement: Judgement) -> Judgement {
    let is_open = |finding: &Finding| finding.is_lasting() && rests_on_template(cluster, object, finding);
    let Some(caveat) = judgement.findings.iter().any(is_open).then(|| mutator(cluster, object)).flatten() else {
        return judgement;
    };
    let allowed_for = |finding: Finding| {
        let caveat = is_open(&finding).then(|| caveat.clone());
        finding.softened(caveat)
    };
    Judgement { past_limit: judgement.past_limit, ..judgement.findings.into_iter().map(allowed_for).collect() }
}

/// What must be known to say that nothing will change the claims behind a finding.
pub(super) fn premises_of_template(cluster: &Cluster, object: &Object, finding: &Finding) -> Vec<Premise> {
    let has_policy = cluster.mutating_policies.iter().any(|it| it.claims.is_some());
    let kinds = MUTATORS.into_iter().filter(|kind| has_policy || *kind != Kind::MutatingBinding);
    if rests_on_template(cluster, object, finding) { kinds.map(Premise::all).collect() } else { Vec::new() }
}

fn rests_on_template(cluster: &Cluster, object: &Object, finding: &Finding) -> bool {
    let key = object.id().1;
    let is_unmade = |name: &Name| cluster.claims.get(&key.sibling(name)).is_none();
    let has_unmade = |claims: &Sample<Name>| claims.count > claims.first.len() || claims.first.iter().any(is_unmade);
    let reads_unmade = |rule: &Rule| match rule {
        Rule::VolumePerClaim(it) => has_unmade(&it.claims),
        _ => rule.claim().is_some_and(|claim| is_unmade(&claim.key.name)),
    };
    let has_templates = matches!(object, Object::Custom(_)) || !templates(object).is_empty();
    has_templates
        && match (finding.facts::<TooFewVolumes>(), finding.facts::<NoNodeLeft>()) {
            (Some(it), _) => has_unmade(&it.claims),
            (_, Some(it)) => it.rules().any(reads_unmade),
            _ => finding.claim().is_some_and(|claim| is_unmade(&claim.key.name)),
        }
}

/// Each template, with the labels that its claims may get beside its own: a StatefulSet adds those of its selector.
fn templates(object: &Object) -> Vec<(&Claim, Option<&Labels>)> {
    match object {
        Object::Pod(pod) => pod.spec.ephemeral_templates().map(|claim| (claim, None)).collect(),
        Object::Workload(it) => {
            let own = it.claim_templates.iter().map(|claim| (&**claim, Some(&it.template.labels)));
            own.chain(it.template.spec.ephemeral_templates().map(|claim| (claim, None))).collect()
        }
        _ => Vec::new(),
    }
}

fn mutator(cluster: &Cluster, object: &Object) -> Option<Caveat> {
    let Key { namespace, .. } = object.id().1;
    let templates = templates(object);
    // A namespace that is yet to be made may get any label but its name.
    let selects_namespace = |wanted: &Requirement| match cluster.namespaces.named(&namespace) {
        Some(known) => wanted.matches(&known.labels),
        None => wanted.key != "kubernetes.io/metadata.name" || wanted.accepts(Some(&namespace)),
    };
    let applies = |ClaimMatch { namespaces, labels }: &ClaimMatch| {
        let selects = |(claim, added): &(&Claim, Option<&Labels>)| {
            labels.0.iter().all(|it| it.matches(&claim.labels) || added.is_some_and(|added| it.matches(added)))
        };
        // An operator labels its claims as it likes.
        namespaces.0.iter().all(selects_namespace)
            && (matches!(object, Object::Custom(_)) || templates.iter().any(selects))
    };
    let is_bound = |policy: &Name| {
        cluster.unreadable.contains(&Kind::MutatingBinding)
            || cluster.mutating_bindings.iter().any(|it| it.policy == *policy && it.claims.iter().any(applies))
    };
    let is_seen = cluster.mutating_webhooks.iter().any(|it| it.claims.iter().any(applies))
        || cluster.mutating_policies.iter().any(|it| it.claims.iter().any(applies) && is_bound(&it.name));
    let is_unseen = [Kind::MutatingWebhooks, Kind::MutatingPolicy].iter().any(|it| cluster.unreadable.contains(it));
    (is_seen || is_unseen).then_some(Caveat::Mutation { is_seen })
}
