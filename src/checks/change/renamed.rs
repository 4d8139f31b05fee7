//! A new workload is an old one under another name, and starts empty beside the old one's claims.

use std::sync::Arc;

use super::{
    mount_lost::{DATA_LEFT_BEHIND, claim_of, data_in, starts_empty},
    risk::{Data, Risk},
};
use crate::{
    cluster::Cluster,
    engine::Context,
    finding::{Finding, Words},
    model::{Backing, Claim, Kind, Name, Pod, TemplateMount, Workload},
};

/// Whether `new` takes the place of `old`, which is not among the manifests.
pub(crate) fn replaces(cluster: &Cluster, new: &Workload, old: &Workload) -> bool {
    let (own, other) = (&new.template.labels, &old.template.labels);
    let differ = |a: Option<&Name>, b: Option<&Name>| a.zip(b).is_some_and(|(a, b)| a != b);
    let is_same_release = new.release().is_some() && new.release() == old.release();
    // A label may repeat the workload's name.
    let renamed = own
        .pairs()
        .iter()
        .map(|(key, value)| (key.clone(), if *value == new.key.name { &old.key.name } else { value }.clone()));
    let is_alike = own.are_like(other) && !differ(new.release(), old.release())
        || is_same_release && other.are_like(&renamed.collect());
    let with_data = || old.mounts.iter().filter(|it| data_in(cluster, old, it).is_some());
    let shares_path = |is_close: &dyn Fn(&TemplateMount, &TemplateMount) -> bool| {
        with_data().any(|was| new.mounts.iter().any(|now| now.path == was.path && is_close(was, now)))
    };
    // Helm's output is the whole release, so what it lacks is deleted.
    let is_successor = || {
        (is_same_release && new.labels.are_from_helm() && !differ(own.component(), other.component()))
            && shares_path(&|was, now| !differ(own.app_name(), other.app_name()) || was.container == now.container)
    };
    old.controller.is_none()
        && (is_alike && (shares_path(&|_, _| true) || new.labels.are_from_helm() && with_data().next().is_some())
            || is_successor())
}

/// Goes by the claims and pods alone: the old workload may be gone, and admission does not see it.
///
/// `is_kept` says whether some other workload is known to go on using a claim.
pub(crate) fn beside_old_claims(cx: Context, new: &Workload, is_kept: impl Fn(&Claim) -> bool) -> Option<Finding> {
    let cluster = cx.cluster;
    let is_lasting = matches!(new.kind, Kind::Deployment | Kind::StatefulSet) && new.owners.is_empty();
    let mounts =
        new.mounts.iter().filter(|_| is_lasting).filter_map(|it| Some((it, claim_of(new, it, new.first_ordinal)?)));
    let (mount, empty) = mounts.clone().find(|(it, key)| !it.is_scratch() && starts_empty(cluster, new, it, key))?;
    let (app, pod_name) = (new.template.labels.app(), format!("{}-{}", new.key.name, new.first_ordinal));
    let (own_end, any_end) = (format!("-{pod_name}"), format!("-{}", new.first_ordinal));
    let is_template = mount.backing == Backing::Template;
    let was_its = |claim: &&Arc<Claim>| {
        let template = claim.key.name.strip_suffix(&own_end).filter(|_| is_template);
        let is_same_app = app.is_some() && claim.app == app;
        if !is_same_app && template.is_none() {
            return false;
        }
        let is_old_self = |pod: &Arc<Pod>| {
            let is_replica = pod.is_owned_by("Deployment") || pod.is_owned_by("StatefulSet");
            pod.key.name == pod_name || is_replica && pod.labels.are_like(&new.template.labels)
        };
        match cluster.usage.of_claim(&claim.key) {
            // `data-my-db-0` is not a claim of the StatefulSet `db`.
            [] => {
                is_template
                    && (is_same_app && claim.key.name.ends_with(&any_end)
                        || claim.app.is_none() && template.is_some_and(|it| !it.contains('-')))
            }
            users => users.iter().all(is_old_self),
        }
    };
    let claims = cluster.claims.starting_at(&new.key.namespace, "").take_while(|_| cx.spend(1));
    let mut left = claims
        .filter(was_its)
        .filter(|it| !it.terminating && !is_kept(it) && mounts.clone().all(|(_, key)| key != it.key));
    let risk = Risk::to(DATA_LEFT_BEHIND, left.find_map(|it| Data::of(cluster, it))?, move |renderer, data| {
        let (new, old) = (&empty.name, &data.claim.key.name);
        Words::new(
            format!(
                "{} starts on the new, empty claim \"{new}\", while the same application's data is on {}",
                renderer.subject(),
                data.words(renderer)
            ),
            format!(
                "if it was renamed, keep the old names, or first create claim \"{new}\" as a clone of \"{old}\", and likewise for each replica"
            ),
        )
    });
    Some(risk.found())
}
