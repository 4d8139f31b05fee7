//! Judges a custom resource by the workloads that it stands for.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    judgement::judge_with_demands,
    replicas::{MANY_ORDINALS, TemplateOptions},
    supply::Demand,
};
use crate::{
    checks::{change::quota::QuotaLedger, claim::class_missing::STORAGE_CLASS_NOT_FOUND},
    engine::{Context, claims_from_template, unmade},
    finding::{Caveat, Edit, Finding, Judgement},
    judge::pod::judgement::judge_claim,
    model::{CustomResource, Object, PodSet, Workload, ordinal_between},
};

/// Of replicas that an operator has numbered as it likes, so many are judged.
const MAX_NUMBERED: usize = 16;

/// Also returns what its claims ask of the free volumes.
pub(crate) fn judge_custom(
    cx: Context,
    resource: &CustomResource,
    options: TemplateOptions,
    ledger: &mut QuotaLedger,
) -> (Judgement, Vec<Demand>) {
    let (mut all, mut demands) = (Vec::new(), Vec::new());
    for set in resource.sets() {
        let mut findings: Vec<Finding> = Vec::new();
        let parts = with_consecutive_ordinals(cx, set);
        for workload in &parts {
            // The operator may make its claims later, or with other sizes.
            let refusal = ledger.charge(cx.cluster, &Object::Workload(workload.clone()), false);
            findings.extend(refusal.map(|finding| finding.softened(Some(Caveat::Unproven))));
            if set.has_pods {
                let (judgement, wanted) = judge_with_demands(cx, workload, options);
                findings.extend(judgement.findings);
                demands.extend(wanted);
            }
        }
        let alone = |claims| unmade(cx.cluster, claims).flat_map(|claim| judge_claim(cx, &claim).findings);
        findings.extend(alone(set.workload.shared_claims()).take_while(|_| !set.has_pods));
        let missing_classes = alone(&set.classes_only).filter(|it| it.reason() == STORAGE_CLASS_NOT_FOUND);
        findings.extend(missing_classes.map(|finding| finding.softened(set.workload.idle.then_some(Caveat::Idle))));
        for mut finding in findings {
            if parts.len() > 1 {
                // These would count only some of the replicas.
                finding.replicas = None;
                finding.edit.retain(|edit| !matches!(edit, Edit::Replicas(_)));
            }
            all.push(in_own_terms(set, finding));
        }
    }
    (all.into_iter().collect(), demands)
}

fn in_own_terms(set: &PodSet, finding: Finding) -> Finding {
    let fields = set.fields_of(finding.claim().map(|claim| claim.key.name.as_str()));
    Finding { fields: Some(Arc::new(fields.clone())), ..finding }
}

/// Where the numbers may have gaps, each replica that has a claim or a reserved volume is a workload, and the rest are another.
fn with_consecutive_ordinals(cx: Context, set: &PodSet) -> Vec<Workload> {
    let workload = &set.workload;
    let claims =
        workload.claim_templates.iter().flat_map(|template| claims_from_template(cx.cluster, workload, template));
    let mut known: BTreeSet<u32> =
        claims.filter(|_| set.has_any_ordinals).map(|(ordinal, _)| ordinal.min(i32::MAX as u32)).collect();
    let without_claim = (workload.replicas as usize).saturating_sub(known.len());
    known.extend(Vec::from_iter(reserved_ordinals(cx, set).difference(&known).take(without_claim).copied()));
    let lowest = set.shared_ordinals.first().map(|range| *range.start());
    let Some(next) = known.last().map(|last| last + 1).max(lowest) else { return vec![workload.clone()] };
    let part = |first_ordinal, replicas| Workload { first_ordinal, replicas, ..workload.clone() };
    if known.is_empty() {
        return vec![part(next, workload.replicas)];
    }
    let missing = workload.replicas.saturating_sub(known.len() as u32);
    if (MAX_NUMBERED + 1..=workload.replicas as usize).contains(&known.len()) {
        cx.pass_limit(MANY_ORDINALS);
    }
    // Which replicas go in a scale-down is the operator's choice, so then none is judged.
    let kept = known.iter().filter(|_| known.len() <= workload.replicas as usize).take(MAX_NUMBERED);
    kept.map(|ordinal| part(*ordinal, 1)).chain((missing > 0).then(|| part(next, missing))).collect()
}

/// Which numbers other resources have taken cannot be seen, so whoever has reserved a volume for one is believed.
fn reserved_ordinals(cx: Context, set: &PodSet) -> BTreeSet<u32> {
    let mut ordinals = BTreeSet::new();
    for template in &set.workload.claim_templates {
        let [prefix, suffix] = set.workload.claim_affixes(&template.key.name);
        let start = set.workload.key.sibling(prefix.as_str());
        let names = cx.cluster.reserved_claims(&start).take_while(|_| cx.spend(set.shared_ordinals.len()));
        let found = names.filter_map(|key| ordinal_between(&key.name, &prefix, &suffix));
        ordinals.extend(found.filter(|ordinal| set.shared_ordinals.iter().any(|range| range.contains(ordinal))));
    }
    ordinals
}
