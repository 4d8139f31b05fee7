//! A pod uses a claim that does not exist.

use std::sync::Arc;

use crate::{
    cluster::Cluster,
    engine::Context,
    finding::{About, Check, Cure, Edit, Entry, Finding, PICK_UP, Reason, Renderer, Traits, Wait, Words},
    model::{Claim, Key, Name, Pod, Source, spelling},
};

#[cfg(test)]
use crate::scenes::*;

pub(crate) const CLAIM_NOT_FOUND: Reason = Reason(&Entry {
    code: "ClaimNotFound",
    meaning: "A pod uses a claim that does not exist in its namespace.",
    example: "The pod is applied before its claim, or `claimName` has a typing error.",
    fix: "Create the claim, or correct the name.",
    #[cfg(test)]
    shown_by: || check(&[node("a", "")], &[pod("app", &["data"])]),
});

#[derive(Debug)]
pub(crate) struct ClaimNotFound {
    pub name: Name,
    near: Option<Name>,
    /// A controller makes a pod's ephemeral claim just after the pod.
    settles: Option<Wait>,
}

pub(super) fn claim_not_found(cx: Context, pod: &Pod, key: Key) -> Finding {
    let known =
        cx.cluster.claims.with_prefix(&key.namespace, "").map(|claim| &claim.key.name).take_while(|_| cx.spend(40));
    let is_ephemeral = pod.spec.volumes.iter().all(|it| it.source != Source::Claim(key.name.clone()));
    let settles = pod.status.as_ref().filter(|_| is_ephemeral).map(|it| Wait { since: it.created, seconds: PICK_UP });
    // A chart that makes its claim under one name and mounts another leaves it unused.
    let is_twin = |claim: &&Arc<Claim>| {
        let is_suffixed = |long: &str, short: &str| {
            matches!(long.strip_prefix(short), Some("-pvc" | "-claim" | "-data" | "-storage"))
        };
        (is_suffixed(&claim.key.name, &key.name) || is_suffixed(&key.name, &claim.key.name))
            && cx.cluster.usage.of_claim(&claim.key).is_empty()
    };
    let stem = key.name.rsplit_once('-').map_or(&*key.name, |(stem, _)| stem);
    let twin = || cx.cluster.claims.with_prefix(&key.namespace, stem).take(64).find(is_twin).map(|it| &it.key.name);
    let near = spelling(&key.name, known).or_else(twin).cloned();
    Finding::blocked(ClaimNotFound { near, name: key.name, settles })
}

impl Check for ClaimNotFound {
    fn traits(&self) -> Traits<'_> {
        let traits = Traits::of_cause(CLAIM_NOT_FOUND, Cure::None, &[], About::Named(&self.name));
        Traits { settles: self.settles, ..traits }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let (subject, namespace) = (renderer.subject(), &renderer.subject.key.namespace);
        Words::new(
            format!("{subject} uses claim \"{}\", which does not exist in namespace \"{namespace}\"", self.name),
            "create the claim",
        )
    }

    fn edits(&self, _: &Cluster) -> Vec<Vec<Edit>> {
        self.near.iter().map(|near| vec![Edit::ClaimName { from: self.name.clone(), to: near.clone() }]).collect()
    }
}
