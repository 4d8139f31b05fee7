//! Deployments, StatefulSets, DaemonSets, Jobs and CronJobs, as one type.

use std::sync::Arc;

use serde::Deserialize;

use crate::model::{
    Bounded, Claim, Key, Kind, Labels, Lax, Miswiring, Name, Owner, Pod, TemplateDigest, TemplateMount, Time, Uid,
    meta::{
        metadata::{Condition, Parts},
        number::decimal,
    },
    split_ordinal,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Workload {
    pub kind: Kind,
    pub key: Key,
    pub template: Pod,
    pub claim_templates: Vec<Arc<Claim>>,
    /// How many pods run at once. It means nothing for a DaemonSet.
    pub replicas: u32,
    pub first_ordinal: u32,
    /// It makes no pod here now: it is a CronJob, suspended, paused, scaled to zero, or run by another controller.
    pub idle: bool,
    /// A rolling update keeps every old pod until a new one is ready.
    pub surges_first: bool,
    pub labels: Labels,
    pub mounts: Vec<TemplateMount>,
    pub miswiring: Option<Arc<Miswiring>>,
    pub retention: Retention,
    /// The Helm release that deletes it once its manifests no longer have it.
    pub helm_release: Option<Name>,
    pub owners: Vec<Owner>,
    pub controller: Option<Owner>,
    pub asks_to_wait: bool,
    pub uid: Option<Uid>,
    pub created: Time,
    /// Why the API server refuses a Deployment's pods, from its ReplicaFailure condition.
    pub replica_failure: Option<Name>,
    /// How many more pods its controller wants now, where its status says so.
    pub missing_pods: Option<u32>,
    pub rollout: Rollout,
    /// The `controller-revision-hash` that a StatefulSet's present template gives its pods.
    pub update_revision: Option<Name>,
    /// A StatefulSet that starts each pod only when the one before it is ready.
    pub starts_in_order: bool,
    /// Equal for equal pod templates. Only a workload whose rollouts are judged has one.
    pub template_digest: Option<TemplateDigest>,
    /// It is not stored, and stands for pods of a custom resource.
    pub operator: Option<Arc<OperatorNames>>,
}

/// A StatefulSet's persistentVolumeClaimRetentionPolicy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retention {
    /// whenDeleted is Delete.
    pub deletes_with_set: bool,
    /// whenScaled is Delete.
    pub deletes_with_replica: bool,
}

/// What an operator calls its pods and claims.
#[derive(Debug, Default, PartialEq)]
pub struct OperatorNames {
    /// For each claim template, what comes before and after the ordinal.
    pub claim_affixes: Vec<[Name; 2]>,
    /// Those that it makes once, for all of the pods.
    pub shared_claims: Vec<Arc<Claim>>,
    pub pod_labels: Labels,
}

/// How the pods of a changed template take the place of the old ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rollout {
    /// All old pods stop first.
    Recreate,
    /// An old pod stops only while no more than this many of the replicas are unavailable.
    Rolling(Unavailable),
    /// Each pod from this position on is stopped and made again, the last first.
    OneByOne { partition: u32 },
    /// Nothing replaces a pod until someone deletes it.
    OnDelete,
}

/// `maxUnavailable`, which means at least one pod if `maxSurge` allows none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable {
    max_unavailable: Amount,
    max_surge: Amount,
}

impl Unavailable {
    /// Kubernetes: `ResolveFenceposts` in pkg/controller/deployment/util/deployment_util.go.
    pub fn of(self, replicas: u32) -> u32 {
        let hundredths = |amount: Amount| match amount {
            Amount::Pods(pods) => u64::from(pods) * 100,
            Amount::Percent(share) => u64::from(share) * u64::from(replicas),
        };
        let pods = (hundredths(self.max_unavailable) / 100).max((hundredths(self.max_surge) == 0).into());
        pods.min(replicas.max(1).into()) as u32
    }
}

impl Workload {
    pub(crate) fn has_rollouts_to_judge(&self) -> bool {
        matches!(self.kind, Kind::Deployment | Kind::StatefulSet) && self.template.spec.uses_claims()
    }

    /// The custom resource whose operator controls it. A CronJob or a Deployment is none.
    pub(crate) fn owning_resource(&self) -> Option<&Owner> {
        self.controller.as_ref().filter(|it| Kind::workload_called(&it.kind).is_none())
    }

    /// Whether applying this over `old` changes the pod template.
    pub fn changes_template_of(&self, old: &Self) -> bool {
        match self.template_digest.zip(old.template_digest) {
            Some((own, other)) => own.differs_from(other),
            None => self.template.spec != old.template.spec,
        }
    }

    /// The same workload with another number of replicas.
    pub fn scaled_to(&self, replicas: u32) -> Self {
        let is_held = self.idle && self.replicas > 0;
        Self {
            replicas,
            idle: is_held || replicas == 0,
            surges_first: self.rollout.surges_first(replicas),
            ..self.clone()
        }
    }

    pub fn has_ordinal(&self, ordinal: u32) -> bool {
        ordinal.checked_sub(self.first_ordinal).is_some_and(|it| it < self.replicas)
    }

    pub(crate) fn release(&self) -> Option<&Name> {
        self.helm_release.as_ref().or(self.labels.release()).or(self.template.labels.release())
    }

    /// Whether a claim has a name that one of its templates gives.
    pub(crate) fn makes(&self, claim: &Claim) -> bool {
        self.template_of(&claim.key).is_some()
    }

    /// The template that gives a claim of this name, and the replica's ordinal.
    pub(crate) fn template_of(&self, claim: &Key) -> Option<(&Arc<Claim>, u32)> {
        let (stem, ordinal) = split_ordinal(&claim.name).filter(|_| claim.namespace == self.key.namespace)?;
        let name = stem.strip_suffix(self.key.name.as_str())?.strip_suffix('-')?;
        Some((self.claim_templates.iter().find(|it| it.key.name == name)?, ordinal))
    }

    pub(crate) fn uses(&self, claim: &Claim) -> bool {
        self.makes(claim)
            || claim.key.namespace == self.key.namespace
                && self.template.spec.named_claims().any(|name| *name == claim.key.name)
    }

    pub fn owns(&self, pod: &Pod) -> bool {
        let is_its = match &self.operator {
            // A Job is named after its CronJob and the minute for which it was scheduled.
            None if self.kind == Kind::CronJob => pod.owner.as_ref().filter(|it| it.kind == "Job").is_some_and(|job| {
                job.name
                    .rsplit_once('-')
                    .is_some_and(|(name, minute)| name == self.key.name && minute.parse::<u64>().is_ok())
            }),
            None => pod.owner.as_ref().is_some_and(|it| it.kind == self.kind.name() && it.name == self.key.name),
            // The owner may be the resource, or anything that the operator has made from it.
            Some(names) => {
                let suffix = pod.key.name.strip_prefix(self.key.name.as_str()).and_then(|it| it.strip_prefix('-'));
                let has_labels =
                    || names.pod_labels.pairs().iter().all(|(key, value)| pod.labels.get(key) == Some(value));
                // Without labels to go by, `db-replica-5d8f7-x2k9p` must not pass for a pod of `db`.
                let is_generated = |suffix: &str| !names.pod_labels.is_empty() || suffix.matches('-').count() <= 1;
                suffix.is_some_and(|it| {
                    if self.kind == Kind::StatefulSet {
                        decimal::<u32>(it).is_some()
                    } else {
                        has_labels() && is_generated(it)
                    }
                })
            }
        };
        is_its && pod.key.namespace == self.key.namespace
    }

    /// What comes before and after the ordinal in the names of a template's claims.
    pub(crate) fn claim_affixes(&self, template: &str) -> [String; 2] {
        let at = || self.claim_templates.iter().position(|it| it.key.name == template);
        match self.operator.as_ref().and_then(|names| names.claim_affixes.get(at()?)) {
            Some(affixes) => affixes.each_ref().map(Name::to_string),
            None => [format!("{template}-{}-", self.key.name), String::new()],
        }
    }

    pub(crate) fn shared_claims(&self) -> &[Arc<Claim>] {
        self.operator.as_ref().map_or(&[], |names| &names.shared_claims)
    }

    pub(in crate::model) fn new(
        kind: Kind,
        Parts { metadata, spec: Lax(mut spec), status }: Parts<Spec, Status>,
    ) -> Self {
        if let Some(job) = spec.job_template.take() {
            spec = job.spec.0;
        }
        let replicas = match kind {
            Kind::Job | Kind::CronJob => spec.parallelism.unwrap_or(1).min(spec.completions.unwrap_or(i64::MAX)),
            _ => spec.replicas.unwrap_or(1),
        };
        let replicas = replicas.clamp(0, i32::MAX.into()) as u32;
        let names: Vec<&Name> = spec.volume_claim_templates.iter().map(|claim| &claim.key.name).collect();
        let rollout = spec.strategy.rollout(kind);
        Self {
            kind,
            rollout,
            starts_in_order: kind == Kind::StatefulSet && *spec.pod_management_policy != "Parallel",
            template_digest: None,
            operator: None,
            key: metadata.key(),
            uid: metadata.uid(),
            created: metadata.created(),
            replica_failure: Condition::holding(&status.conditions, "ReplicaFailure").map(|it| it.message.0.clone()),
            missing_pods: status.missing_pods(),
            update_revision: status.update_revision.clone(),
            labels: metadata.labels.clone(),
            mounts: Vec::new(),
            miswiring: None,
            retention: Retention {
                deletes_with_set: *spec.retention.when_deleted == "Delete",
                deletes_with_replica: *spec.retention.when_scaled == "Delete",
            },
            helm_release: metadata.helm_release(),
            owners: metadata.owners(),
            controller: metadata.exact_owners(true).next(),
            asks_to_wait: metadata.asks_to_wait(),
            surges_first: rollout.surges_first(replicas),
            template: Pod::from_parts(spec.template.0, &names),
            claim_templates: spec.volume_claim_templates.0,
            replicas,
            first_ordinal: (*spec.ordinals.start).clamp(0, i32::MAX.into()) as u32,
            idle: kind == Kind::CronJob
                || *spec.suspend
                || replicas == 0
                || spec.managed_by.is_some_and(|it| it != "kubernetes.io/job-controller"),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(in crate::model) struct Spec {
    replicas: Option<i64>,
    parallelism: Option<i64>,
    completions: Option<i64>,
    #[serde(alias = "paused")]
    suspend: Lax<bool>,
    managed_by: Option<Name>,
    ordinals: Lax<Ordinals>,
    #[serde(alias = "updateStrategy")]
    strategy: Lax<Strategy>,
    pod_management_policy: Lax<Name>,
    #[serde(rename = "persistentVolumeClaimRetentionPolicy")]
    retention: Lax<WireRetention>,
    template: Lax<Parts<crate::model::pod::wire::Spec, crate::model::pod::status::Status>>,
    volume_claim_templates: Bounded<Arc<Claim>>,
    job_template: Option<Box<JobTemplate>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(in crate::model) struct Status {
    conditions: Lax<Vec<Condition>>,
    desired_number_scheduled: Option<u32>,
    current_number_scheduled: Lax<u32>,
    update_revision: Option<Name>,
}

impl Status {
    fn missing_pods(&self) -> Option<u32> {
        let has_ended = ["Complete", "Failed"].iter().any(|it| Condition::holding(&self.conditions, it).is_some());
        let daemons = self.desired_number_scheduled.map(|it| it.saturating_sub(*self.current_number_scheduled));
        has_ended.then_some(0).or(daemons)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct WireRetention {
    when_deleted: Lax<Name>,
    when_scaled: Lax<Name>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JobTemplate {
    spec: Lax<Spec>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Ordinals {
    start: Lax<i64>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Strategy {
    #[serde(rename = "type")]
    name: Lax<Name>,
    rolling_update: Lax<Rolling>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Rolling {
    max_surge: Option<Amount>,
    max_unavailable: Option<Amount>,
    partition: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "WireAmount")]
pub(super) enum Amount {
    Pods(u32),
    Percent(u32),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum WireAmount {
    Pods(u32),
    Percent(String),
}

impl Amount {
    const DEFAULT: Self = Self::Percent(25);
}

impl From<WireAmount> for Amount {
    fn from(wire: WireAmount) -> Self {
        match wire {
            WireAmount::Pods(pods) => Self::Pods(pods),
            WireAmount::Percent(text) => text.trim_end_matches('%').parse().map_or(Self::DEFAULT, Self::Percent),
        }
    }
}

impl Strategy {
    fn rollout(&self, kind: Kind) -> Rollout {
        let Rolling { max_surge, max_unavailable, partition } = *self.rolling_update;
        match (kind, self.name.as_str()) {
            (Kind::Deployment, "Recreate") => Rollout::Recreate,
            (Kind::Deployment, _) => Rollout::Rolling(Unavailable {
                max_unavailable: max_unavailable.unwrap_or(Amount::DEFAULT),
                max_surge: max_surge.unwrap_or(Amount::DEFAULT),
            }),
            (Kind::StatefulSet, name) if name != "OnDelete" => Rollout::OneByOne { partition: partition.unwrap_or(0) },
            _ => Rollout::OnDelete,
        }
    }
}

impl Rollout {
    fn surges_first(self, replicas: u32) -> bool {
        matches!(self, Self::Rolling(unavailable) if unavailable.of(replicas) == 0)
    }
}
