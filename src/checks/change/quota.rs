//! Whether a namespace's LimitRanges and ResourceQuotas let the API server store the claims that a request makes.
//!
//! Kubernetes: plugin/pkg/admission/limitranger and pkg/quota/v1/evaluator/core/persistent_volume_claims.go.

#[cfg(test)]
use crate::scenes::*;

use std::sync::Arc;

use foldhash::HashMap;

use crate::{
    cluster::{Cluster, Premise},
    engine::{MAX_VOLUMES, claims_from_template, unmade},
    finding::{
        About, Check, ClaimField, Cure, Entry, Finding, Reason, Renderer, ReplicaCount, Traits, Verdict, Words, count,
    },
    model::{Claim, ClaimLimit, Key, Kind, Name, Object, Pod, Quantity, Quota, Source, Workload},
};

/// Claims that are alike, and that the API server has yet to store or to enlarge.
struct NewClaims {
    claim: Arc<Claim>,
    count: u32,
    /// For a stored claim that grows, its size now.
    grows_from: Option<i64>,
}

impl NewClaims {
    fn each_adds(&self, limit: &ClaimLimit) -> i64 {
        let bytes = self.claim.request.bytes().saturating_sub(self.grows_from.unwrap_or(0));
        if limit.is_bytes { bytes } else { self.grows_from.is_none().into() }
    }
}

/// What the objects judged so far add to each limit of each quota.
#[derive(Default)]
pub(crate) struct QuotaLedger {
    added: HashMap<(Key, Name), i64>,
}

impl QuotaLedger {
    /// Charges the object's new claims. `rolls_out` if it is a workload whose pods are being replaced.
    pub fn charge(&mut self, cluster: &Cluster, object: &Object, rolls_out: bool) -> Option<Finding> {
        let namespace = object.id().1.namespace;
        let (quotas, ranges) =
            (|| cluster.quotas.with_prefix(&namespace, ""), || cluster.limit_ranges.with_prefix(&namespace, ""));
        quotas().map(drop).chain(ranges().map(drop)).next()?;
        let claims = new_claims(cluster, object, rolls_out);
        let out_of_range = ranges().find_map(|range| {
            claims.iter().find_map(|NewClaims { claim, .. }| {
                let over = range.largest_claim.as_ref().filter(|most| claim.request.bytes() > most.bytes());
                let under = range.smallest_claim.as_ref().filter(|least| claim.request.bytes() < least.bytes());
                let bound = over.or(under)?.clone();
                let limit = Exceeded::LimitRange { range: range.key.name.clone(), bound, is_maximum: over.is_some() };
                Some(over_limit(claim, limit))
            })
        });
        if out_of_range.is_some() {
            return out_of_range;
        }
        let limits = || quotas().flat_map(|quota| quota.limits.iter().map(move |limit| (quota, limit)));
        let exceeded = limits().filter_map(|(quota, limit)| self.excess(cluster, quota, limit, &claims));
        let Some((missing, finding)) = exceeded.max_by_key(|(missing, _)| *missing) else {
            for (quota, limit) in limits() {
                let added = self.added.entry((quota.key.clone(), limit.resource.clone())).or_default();
                *added = added.saturating_add(wanted(quota, limit, &claims));
            }
            return None;
        };
        Some(match object {
            Object::Claim(_) => finding,
            Object::Workload(Workload { replicas: wanted, kind: Kind::StatefulSet | Kind::Deployment, .. })
                if missing < *wanted && !rolls_out =>
            {
                let replicas =
                    Some(ReplicaCount { running: wanted - missing, wanted: *wanted, is_claim_refused: true });
                Finding { verdict: Verdict::Blocked, replicas, ..finding }
            }
            _ => Finding { verdict: Verdict::Blocked, ..finding },
        })
    }

    /// With the number of pods that go without their claims.
    fn excess(
        &self,
        cluster: &Cluster,
        quota: &Quota,
        limit: &ClaimLimit,
        claims: &[NewClaims],
    ) -> Option<(u32, Finding)> {
        let wanted = Some(wanted(quota, limit, claims)).filter(|wanted| *wanted > 0)?;
        let earlier = self.added.get(&(quota.key.clone(), limit.resource.clone())).copied().unwrap_or(0);
        let used = limit.used.unwrap_or_else(|| stored_use(cluster, quota, limit)).saturating_add(earlier);
        let over = Some(used.saturating_add(wanted).saturating_sub(limit.hard)).filter(|over| *over > 0)?;
        let counted = || claims.iter().filter(|it| quota.counts(limit, &it.claim));
        let per_pod = counted().map(|it| it.each_adds(limit)).fold(0, i64::saturating_add).max(1);
        let pods = counted().map(|it| it.count).max()?;
        let missing = u32::try_from((over - 1) / per_pod + 1).unwrap_or(pods).min(pods);
        let refusal = Exceeded::Quota { quota: quota.key.name.clone(), limit: limit.clone(), used, wanted };
        Some((missing, over_limit(&counted().next()?.claim, refusal)))
    }
}

fn over_limit(claim: &Arc<Claim>, limit: Exceeded) -> Finding {
    Finding::lasting(OverLimit { claim: claim.clone(), limit })
}

fn wanted(quota: &Quota, limit: &ClaimLimit, claims: &[NewClaims]) -> i64 {
    let counted = claims.iter().filter(|it| quota.counts(limit, &it.claim));
    counted.map(|it| it.each_adds(limit).saturating_mul(it.count.into())).fold(0, i64::saturating_add)
}

fn stored_use(cluster: &Cluster, quota: &Quota, limit: &ClaimLimit) -> i64 {
    let claims =
        cluster.claims.with_prefix(&quota.key.namespace, "").filter(|it| !it.is_new() && quota.counts(limit, it));
    claims.map(|claim| if limit.is_bytes { claim.request.bytes() } else { 1 }).fold(0, i64::saturating_add)
}

fn new_claims(cluster: &Cluster, object: &Object, rolls_out: bool) -> Vec<NewClaims> {
    let made = |template: &Claim, key: Key, count: u32| NewClaims {
        claim: template.instantiate(key, cluster.default_class()).into(),
        count,
        grows_from: None,
    };
    let ephemeral = |pod: &Pod, owner: &Key, count: u32| -> Vec<NewClaims> {
        let volumes = pod.spec.volumes.iter().take(MAX_VOLUMES).filter_map(|volume| match &volume.source {
            Source::Ephemeral(template) => Some(made(template, owner.sibling(&volume.name), count)),
            _ => None,
        });
        volumes.collect()
    };
    let mut claims = match object {
        Object::Claim(claim) => match cluster.claims.get(&claim.key).filter(|old| !old.is_new()) {
            None => vec![made(claim, claim.key.clone(), 1)],
            Some(old) => {
                let grown = Claim { request: claim.request.clone(), ..Claim::clone(old) };
                let count = (grown.request.exact() > old.request.exact()).into();
                vec![NewClaims { claim: grown.into(), count, grows_from: Some(old.request.bytes()) }]
            }
        },
        Object::Pod(pod) => ephemeral(pod, &pod.key, cluster.pods.get(&pod.key).is_none().into()),
        Object::Workload(workload) if !workload.idle && workload.template.spec.uses_claims() => {
            let templates = workload.claim_templates.iter().take(MAX_VOLUMES);
            let own = templates
                .map(|it| made(it, workload.key.sibling(&it.key.name), unclaimed_ordinals(cluster, workload, it)));
            let stored = cluster.pods_of(workload).filter(|pod| pod.is_alive()).count() as u32;
            let pods = if workload.kind == Kind::DaemonSet { 1 } else { workload.replicas };
            let new_pods = pods.saturating_sub(stored).max((rolls_out && workload.surges_first).into());
            let shared =
                unmade(cluster, workload.shared_claims()).map(|claim| NewClaims { claim, count: 1, grows_from: None });
            own.chain(shared).chain(ephemeral(&workload.template, &workload.key, new_pods)).collect()
        }
        _ => Vec::new(),
    };
    claims.retain(|it| it.count > 0);
    claims
}

fn unclaimed_ordinals(cluster: &Cluster, workload: &Workload, template: &Claim) -> u32 {
    let ordinals = workload.first_ordinal..workload.first_ordinal + workload.replicas;
    let claimed = claims_from_template(cluster, workload, template).filter(|(ordinal, _)| ordinals.contains(ordinal));
    workload.replicas.saturating_sub(claimed.count() as u32)
}

pub(crate) const QUOTA_EXCEEDED: Reason = Reason(&Entry {
    code: "QuotaExceeded",
    meaning: "A ResourceQuota makes the API server refuse a claim or a pod that a workload needs.",
    example: "The third replica's claim would pass the namespace's `requests.storage`.",
    fix: "Ask for less, delete claims that are not needed, or raise the quota.",
    #[cfg(test)]
    shown_by: || refused("exceeded quota: disks, requested: requests.storage=1Gi"),
});

pub(crate) const LIMIT_RANGE_VIOLATED: Reason = Reason(&Entry {
    code: "LimitRangeViolated",
    meaning: "A LimitRange makes the API server refuse a claim or a pod that a workload needs.",
    example: "A claim template asks for 100Gi, and the namespace allows 50Gi for one claim.",
    fix: "Bring the request within the range, or change the LimitRange.",
    #[cfg(test)]
    shown_by: || refused("maximum storage usage per PersistentVolumeClaim is 1Gi, but request is 2Gi"),
});

#[derive(Debug)]
struct OverLimit {
    claim: Arc<Claim>,
    limit: Exceeded,
}

#[derive(Debug)]
enum Exceeded {
    /// `used` is what is taken before this object, and `wanted` what all of its claims add.
    Quota {
        quota: Name,
        limit: ClaimLimit,
        used: i64,
        wanted: i64,
    },
    LimitRange {
        range: Name,
        bound: Quantity,
        is_maximum: bool,
    },
}

impl Check for OverLimit {
    fn traits(&self) -> Traits<'_> {
        let reason = if matches!(self.limit, Exceeded::Quota { .. }) { QUOTA_EXCEEDED } else { LIMIT_RANGE_VIOLATED };
        Traits::of_cause(reason, Cure::None, &[], About::Claim(&self.claim))
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let is_claim = renderer.subject.kind == Kind::Claim;
        let words = match &self.limit {
            Exceeded::Quota { quota, limit, used, wanted } => {
                let amount = |amount: i64| {
                    if limit.is_bytes { Quantity::of_bytes(amount).to_string() } else { amount.to_string() }
                };
                let used = if *used == 0 {
                    String::new()
                } else {
                    format!(", of which {} {} taken", amount(*used), if *used == 1 { "is" } else { "are" })
                };
                let more = if limit.is_bytes { amount(*wanted) } else { count(*wanted, "claim") };
                Words::new(
                    format!(
                        "ResourceQuota \"{quota}\" limits {} to {}{used}, and this adds {more}",
                        limit.resource,
                        amount(limit.hard)
                    ),
                    "ask for less, delete claims that are not needed, or have the quota raised",
                )
            }
            Exceeded::LimitRange { range, bound, is_maximum } => {
                let limit = if *is_maximum { "at most" } else { "at least" };
                let which = if is_claim { "it".into() } else { format!("\"{}\"", self.claim.key.name) };
                Words::new(
                    format!(
                        "{which} requests {}, and LimitRange \"{range}\" says that a claim must be {limit} {bound}",
                        self.claim.request
                    ),
                    format!("request {limit} {bound}, or have the LimitRange changed"),
                )
            }
        };
        let lead =
            format!("the API server will refuse {}{}", if is_claim { "" } else { "a claim of " }, renderer.subject());
        let changes_claim = !matches!(&self.limit, Exceeded::Quota { limit, .. } if !limit.is_bytes);
        Words { changes_claim, ..words }.led_by(lead).about(ClaimField::Size)
    }

    fn premises(&self, _: &Cluster) -> Vec<Premise> {
        vec![match &self.limit {
            Exceeded::Quota { quota, .. } => Premise::named(Kind::Quota, self.claim.key.sibling(quota)),
            Exceeded::LimitRange { range, .. } => Premise::named(Kind::LimitRange, self.claim.key.sibling(range)),
        }]
    }
}
