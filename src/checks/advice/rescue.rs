//! The way out for a claim that has been deleted, and that pods still hold. Once they go, so does its volume.

use std::sync::Arc;

use super::keep::{create_claim, delete_without_waiting, reserve, retain, retain_if_needed};
use crate::{
    cluster::Found,
    engine::{Context, misses, replica_template},
    finding::{Command, Kubectl, Renderer, Words},
    model::{Claim, Key, Pod, Source, Volume},
};

/// For more pods or claims than this, a list of commands is no help.
const MOST: usize = 12;
const BY_MISTAKE: &str = "the claim was deleted by mistake, and its pods may restart now";

#[derive(Clone, Debug)]
pub(crate) struct Rescue {
    /// Every deleted claim that goes with these pods, the one that was asked about first.
    claims: Vec<Doomed>,
    /// Those that still run come first.
    pub pods: Vec<Arc<Pod>>,
    /// Nothing can be created in a namespace that is being deleted, and too many steps cannot be listed.
    has_way_back: bool,
}

#[derive(Clone, Debug)]
struct Doomed {
    claim: Arc<Claim>,
    volume: Option<Arc<Volume>>,
    /// A StatefulSet makes a claim of this name for its next pod, and with `Some(false)`, one that the volume does not fit.
    is_remade: Option<bool>,
}

/// Kubernetes: `podUsesPVC` in pkg/controller/volume/pvcprotection. A pod holds a claim that it names from the time it
/// has a node until it is deleted, and its own ephemeral claim until it has stopped.
pub(crate) fn holders(cx: Context, claim: &Key) -> Found<Arc<Pod>> {
    let (usage, succeeded) = (&cx.cluster.usage, cx.evidence().succeeded_with(claim));
    let names_it = |pod: &&Arc<Pod>| pod.spec.volumes.iter().any(|it| it.source == Source::Claim(claim.name.clone()));
    let finished = usage.finished_with_claim(claim).iter().chain(succeeded.items).filter(names_it);
    let mut items: Vec<Arc<Pod>> =
        usage.of_claim(claim).iter().chain(finished).filter(|it| it.node.is_some()).cloned().collect();
    items.sort_by(|a, b| (!a.is_alive(), a.terminating, &a.key).cmp(&(!b.is_alive(), b.terminating, &b.key)));
    items.dedup_by(|a, b| a.key == b.key);
    Found { items, is_whole: succeeded.is_whole }
}

impl Rescue {
    pub fn of(cx: Context, claim: &Arc<Claim>) -> Self {
        let (mut claims, mut pods, mut at) = (vec![claim.clone()], Vec::<Arc<Pod>>::new(), 0);
        while let Some(next) = claims.get(at).filter(|_| at <= MOST) {
            for pod in holders(cx, &next.key).items {
                let others = pod.claim_keys().filter_map(|key| cx.cluster.claims.get(&key)).filter(|it| it.terminating);
                let others: Vec<_> =
                    others.filter(|it| claims.iter().all(|known| known.key != it.key)).cloned().collect();
                claims.extend(others);
                if pods.len() <= MOST && pods.iter().all(|known| known.key != pod.key) {
                    pods.push(pod);
                }
            }
            at += 1;
        }
        let is_leaving = cx.cluster.namespaces.named(&claim.key.namespace).is_some_and(|it| it.terminating);
        let has_way_back = !is_leaving && claims.len().max(pods.len()) <= MOST;
        Self { claims: claims.into_iter().map(|claim| Doomed::new(cx, claim, &pods)).collect(), pods, has_way_back }
    }

    /// Whether the claim that was asked about takes its volume with it.
    pub fn destroys(&self) -> bool {
        let Doomed { claim, volume, .. } = &self.claims[0];
        claim.volume_name.is_some() && volume.as_ref().is_none_or(|it| !it.retained)
    }

    pub fn words(&self, renderer: Renderer) -> Words {
        let name = self.claims[0].claim.volume_name.as_deref();
        let volume = name.map(|it| renderer.or_else(format!("volume {it}"), "its volume"));
        let first = match (&volume, self.destroys()) {
            (Some(volume), true) => format!(
                "the data goes with the claim, so to keep it, first set the reclaim policy of {volume} to Retain. "
            ),
            (Some(volume), false) => format!("the data stays on {volume}, whose reclaim policy is Retain. "),
            (None, _) => "it has no volume, and so no data. ".into(),
        };
        let them = if self.pods.len() == 1 { "that pod" } else { "those pods" };
        let delete = || self.pods.iter().filter(|it| !it.terminating).map(|it| delete_without_waiting("pod", &it.key));
        let (then, steps): (String, Vec<Command>) = match self.pods.first() {
            Some(pod) if !pod.is_alive() && self.pods.len() <= MOST => (
                format!("Then delete {them}, and the claim goes"),
                delete().map(|it| it.destroys("the claim is meant to go")).collect(),
            ),
            Some(pod) if pod.terminating => {
                (format!("Then wait for {them} to go, or ask volfit explain why not"), vec![])
            }
            _ if volume.is_none() => (format!("Stop {them}, and the claim goes"), vec![]),
            _ => {
                let bare = if self.pods.iter().any(|it| it.owner.is_none()) {
                    "; a pod with no controller must be created again"
                } else {
                    ""
                };
                let then = format!(
                    "A deletion cannot be undone: reserve the volume for the claim's name, restart {them}, and create the claim again{bare}. If it is meant to go, just stop {them}"
                );
                (then, self.way_back(delete()).unwrap_or_default())
            }
        };
        let retains = self.claims.iter().take(MOST).filter_map(|Doomed { claim, volume, .. }| {
            volume.as_ref().map_or_else(|| claim.volume_name.as_ref().map(retain), |it| retain_if_needed(it))
        });
        let steps = steps.into_iter().filter(|_| self.claims.len() <= MOST);
        Words::advice(first + &then).with(retains.chain(steps))
    }

    /// The volume is reserved before any pod stops, as a StatefulSet would give its next pod an empty one.
    fn way_back(&self, delete_pods: impl Iterator<Item = Kubectl>) -> Option<Vec<Command>> {
        let (mut reserves, mut creates) = (Vec::new(), Vec::new());
        for Doomed { claim, volume, is_remade } in &self.claims {
            let volume =
                volume.as_ref().filter(|it| self.has_way_back && !it.terminating && *is_remade != Some(false))?;
            reserves.extend(reserve(volume, &claim.key));
            if is_remade.is_none() {
                let gone = Kubectl::on("wait", "pvc", &claim.key).with(&["--for=delete", "--timeout=10m"]);
                creates.extend([gone.safe(), create_claim(&claim.key, &claim.labels, volume)]);
            }
        }
        Some(reserves.into_iter().chain(delete_pods).map(|it| it.disrupts(BY_MISTAKE)).chain(creates).collect())
    }
}

impl Doomed {
    fn new(cx: Context, claim: Arc<Claim>, pods: &[Arc<Pod>]) -> Self {
        let volume =
            claim.volume_name.as_ref().and_then(|it| cx.cluster.volumes.named(it)).filter(|it| it.is_for(&claim));
        let template = pods.iter().find_map(|pod| replica_template(cx, pod, &claim.key));
        let fits = |template: &Arc<Claim>| {
            let Claim { request, modes, volume_mode, .. } = &**template;
            let remade =
                Claim { request: request.clone(), modes: *modes, volume_mode: *volume_mode, ..Claim::clone(&claim) };
            volume.is_some_and(|it| misses(&remade, it).is_empty())
        };
        Self { is_remade: template.map(fits), volume: volume.cloned(), claim }
    }
}
