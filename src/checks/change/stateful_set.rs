//! Whether deleting a StatefulSet with `--cascade=orphan`, and applying it again, carries a change through.
//!
//! The new StatefulSet adopts the pods that its selector matches, and finds claims by name. It cannot edit a pod's
//! subdomain or volumes, and it changes no claim that exists.

use std::sync::Arc;

use serde::Deserialize;

use crate::{
    cluster::Cluster,
    engine::claims_from_template,
    model::{Claim, ClaimPhase, FieldChange, LabelSelector, Name, Pod, Quantity, Source, Update, Workload},
};

const ORPHAN: &str =
    "delete the StatefulSet with --cascade=orphan, which keeps its pods and claims, and apply it again";

#[derive(Clone, Debug)]
pub enum Recreation {
    Cures(Steps),
    /// The new selector does not match this pod, whose name the new StatefulSet could then not use.
    MissesPod {
        pod: Name,
        deletes_claims: bool,
    },
    /// This claim is from a template that goes, and the new pods would not have it.
    LeavesClaim(Name),
    /// The new StatefulSet would take this pod away, as it has fewer replicas.
    ScalesDown {
        pod: Name,
        replicas: u32,
        deletes_claims: bool,
    },
    /// A pod that is made again would not get this claim back.
    ClaimIsLeaving(Name),
    HasOwner,
    /// The claims that exist would keep this field, and so not get what the manifest asks.
    ClaimsKeep(String),
    /// The pods would expect a device where the claims are file systems, or the reverse.
    ChangesVolumeMode,
    CannotGrow {
        class: Name,
    },
}

#[derive(Clone, Debug)]
pub struct Steps {
    /// `whenDeleted` is Delete, so that the claims have the StatefulSet as their owner.
    pub owns_claims: bool,
    pub growth: Vec<(Arc<Claim>, Quantity)>,
    /// What the adopted pods lack until they are made again.
    pods_lack: Option<&'static str>,
}

impl Recreation {
    pub(crate) fn plan(
        cluster: &Cluster,
        [old, new]: [&Workload; 2],
        update: &Update,
        changes: &[FieldChange],
    ) -> Self {
        let made_from =
            |template| claims_from_template(cluster, old, template).map(|(_, claim)| claim).filter(|it| !it.is_new());
        let made: Vec<(&Claim, Vec<_>)> =
            old.claim_templates.iter().map(|it| (&**it, made_from(it).collect())).collect();
        let pods: Vec<&Arc<Pod>> = cluster.pods_of(old).collect();
        let deletes =
            |set: &serde_json::Value, when| set["spec"]["persistentVolumeClaimRetentionPolicy"][when] == "Delete";
        let claims = || made.iter().flat_map(|(_, claims)| claims);
        let owns_claims = deletes(&update.stored, "whenDeleted")
            || claims().any(|claim| claim.owner.as_ref().is_some_and(|it| it.kind == "StatefulSet"));
        let successor = |template: &Claim| new.claim_templates.iter().find(|it| it.key.name == template.key.name);

        let is_named = |claim: &Claim| {
            let mut volumes = new.template.spec.volumes.iter();
            volumes.any(|it| matches!(&it.source, Source::Claim(name) if *name == claim.key.name))
        };
        let mut dropped = made.iter().filter(|(template, _)| successor(template).is_none()).flat_map(|(_, it)| it);
        if let Some(claim) = dropped.find(|claim| !is_named(claim)) {
            return Self::LeavesClaim(claim.key.name.clone());
        }
        if let Some(claim) = claims().find(|claim| claim.terminating) {
            return Self::ClaimIsLeaving(claim.key.name.clone());
        }
        if old.controller.is_some() {
            return Self::HasOwner;
        }
        let selector = LabelSelector::deserialize(&update.manifest["spec"]["selector"]).unwrap_or_default();
        if let Some(pod) = pods.iter().find(|pod| !selector.matches(&pod.labels)) {
            return Self::MissesPod { pod: pod.key.name.clone(), deletes_claims: owns_claims };
        }
        // An update leaves the replicas alone if the manifest has none, and a new StatefulSet gets one.
        let deletes_claims = deletes(&update.manifest, "whenScaled");
        let is_kept = |pod: &Pod| pod.ordinal().is_some_and(|it| new.has_ordinal(it));
        if let Some(pod) = pods.iter().find(|pod| !is_kept(pod))
            && (deletes_claims || update.manifest["spec"]["replicas"].is_null())
        {
            return Self::ScalesDown { pod: pod.key.name.clone(), replicas: old.replicas, deletes_claims };
        }

        let mut growth = Vec::new();
        for (template, claims) in made.iter().filter(|(_, claims)| !claims.is_empty()) {
            let Some(wanted) = successor(template) else { continue };
            if claims.iter().any(|claim| claim.volume_mode != wanted.volume_mode) {
                return Self::ChangesVolumeMode;
            }
            let spec = format!("spec.volumeClaimTemplates[{}].spec.", template.key.name);
            let mut fields = changes.iter().filter_map(|change| change.path.strip_prefix(&spec));
            let is_larger = wanted.request.exact() > template.request.exact();
            // The claims may have been given what the template now says, by hand.
            let is_met = |field: &&str| match *field {
                "resources.requests.storage" => {
                    is_larger || claims.iter().all(|it| it.request.exact() <= wanted.request.exact())
                }
                "storageClassName" => {
                    let class = wanted.class.as_ref().or(cluster.default_class());
                    claims.iter().all(|it| it.class.as_ref() == class)
                }
                "volumeAttributesClassName" => claims.iter().all(|it| it.attributes_class == wanted.attributes_class),
                "accessModes" => claims.iter().all(|it| it.modes == wanted.modes),
                _ => false,
            };
            if let Some(field) = fields.find(|field| !is_met(field)) {
                return Self::ClaimsKeep(field.replace("resources.requests.storage", "size"));
            }
            // Only a bound claim can change its size.
            let smaller =
                claims.iter().filter(|it| it.phase == ClaimPhase::Bound && it.request.exact() < wanted.request.exact());
            growth.extend(smaller.filter(|_| is_larger).map(|claim| (Arc::clone(claim), wanted.request.clone())));
        }
        let expands = |claim: &Claim| cluster.classes.named(claim.class_name()).is_some_and(|class| class.expands);
        if let Some((claim, _)) = growth.iter().find(|(claim, _)| !expands(claim)) {
            return Self::CannotGrow { class: claim.class_name().into() };
        }
        let is_added = |it: &Arc<Claim>| old.claim_templates.iter().all(|own| own.key.name != it.key.name);
        let pods_lack = match changes.iter().any(|change| change.is_under("spec.serviceName")) {
            true => Some("its name under the new serviceName"),
            false => new.claim_templates.iter().any(is_added).then_some("the new claim"),
        };
        Self::Cures(Steps { owns_claims, growth, pods_lack: pods_lack.filter(|_| !pods.is_empty()) })
    }

    pub(super) fn fix(&self) -> String {
        match self {
            Self::Cures(cure) => cure.fix(),
            Self::MissesPod { pod, deletes_claims } => format!(
                "keep the selector: a new StatefulSet could neither adopt nor replace pod \"{pod}\". If the selector only \
                 gains labels, put them on the pods and check again. Otherwise {}delete the StatefulSet with its pods, which \
                 is an outage, and apply it again on the same claims",
                if *deletes_claims { "set whenDeleted to Retain first, then " } else { "" }
            ),
            Self::LeavesClaim(claim) => format!(
                "keep the template under its name. A StatefulSet that is made again without it runs without the data in \
                 claim \"{claim}\", and a template of another name gives empty claims"
            ),
            Self::ScalesDown { pod, replicas, deletes_claims } => format!(
                "keep what is stored, or put replicas: {replicas} in the manifest and check again. A StatefulSet that is made \
                 again from this one removes pod \"{pod}\"{}",
                if *deletes_claims { ", and deletes its claims, as whenScaled is Delete" } else { "" }
            ),
            Self::ClaimIsLeaving(claim) => format!(
                "keep what is stored for now: claim \"{claim}\" is being deleted, and goes as soon as its pod is replaced"
            ),
            Self::HasOwner => "make the change in the object that owns this StatefulSet".into(),
            Self::ClaimsKeep(field) => format!(
                "leave the template as it is. If only new replicas are to get the change, {ORPHAN}; the claims that exist \
                 keep their {field}"
            ),
            Self::ChangesVolumeMode => {
                "leave the template as it is, or copy the data to a new StatefulSet: the claims that exist keep their \
                 volumeMode"
                    .into()
            }
            Self::CannotGrow { class } => format!(
                "keep the size. To grow the claims, class \"{class}\" first needs allowVolumeExpansion, and a driver that \
                 supports it; then check again for the steps"
            ),
        }
    }
}

impl Steps {
    fn fix(&self) -> String {
        let retain = self.owns_claims.then(|| "set whenDeleted to Retain".to_owned());
        let grow = self.growth.first().map(|(claim, size)| match self.growth.len() {
            1 => format!("raise {} to {size} directly", claim.key.name),
            count => format!("raise its {count} smaller claims directly"),
        });
        let first: Vec<String> = retain.into_iter().chain(grow).collect();
        let first = if first.is_empty() { String::new() } else { format!("{}, then ", first.join(" and ")) };
        let last = self
            .pods_lack
            .map_or(String::new(), |it| format!(". Then delete the pods one at a time: only a new pod gets {it}"));
        format!("{first}{ORPHAN}{last}")
    }
}
