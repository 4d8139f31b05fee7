//! The claims that a controller makes for its replicas.

use std::sync::Arc;

use super::context::Context;
use crate::{
    cluster::Cluster,
    model::{Claim, Key, Pod, Workload, ordinal_between, split_ordinal},
};

/// Those of an operator's claims that it has yet to make, as they will be stored.
pub(crate) fn unmade(cluster: &Cluster, claims: &[Arc<Claim>]) -> impl Iterator<Item = Arc<Claim>> {
    let missing = claims.iter().filter(|claim| cluster.claims.get(&claim.key).is_none());
    missing.map(|claim| claim.instantiate(claim.key.clone(), cluster.default_class()).into())
}

/// The claims that a StatefulSet has made from one template, each with its ordinal.
pub(crate) fn claims_from_template<'c>(
    cluster: &'c Cluster,
    workload: &Workload,
    template: &Claim,
) -> impl Iterator<Item = (u32, &'c Arc<Claim>)> + use<'c> {
    let [prefix, suffix] = workload.claim_affixes(&template.key.name);
    let claims = cluster.claims.starting_at(&workload.key.namespace, &prefix);
    claims
        .map_while(move |claim| {
            let name = &claim.key.name;
            name.starts_with(&prefix).then(|| (ordinal_between(name, &prefix, &suffix), claim))
        })
        .filter_map(|(ordinal, claim)| Some((ordinal?, claim)))
}

/// The template from which the pod's StatefulSet would make this claim again, were the pod deleted.
pub(crate) fn replica_template<'a>(cx: Context<'a>, pod: &Pod, claim: &Key) -> Option<&'a Arc<Claim>> {
    let set = pod.is_owned_by("StatefulSet").then(|| cx.evidence().owner_of(pod))??;
    let (template, ordinal) = set.template_of(claim)?;
    (split_ordinal(&pod.key.name) == Some((&set.key.name, ordinal)) && set.has_ordinal(ordinal)).then_some(template)
}
