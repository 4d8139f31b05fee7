//! Reads a cluster once, from the API server or from a snapshot.

use std::{collections::BTreeSet, sync::OnceLock};

use serde_json::value::RawValue;

use super::{
    args::Environment,
    exit::Failure,
    policy_file,
    question::Asked,
    terminal::{self, Progress},
};
use crate::{
    cluster::Cluster,
    finding::Script,
    model::{Claim, Kind, Name, Object, Time},
    policy::Policy,
    source::{
        files,
        live::{self, Api, ReadError},
    },
};

/// kubectl refuses it, where no context at all would send the command to whichever cluster is current.
const NO_CONTEXT: &str = "NAME-OF-CONTEXT";

pub struct Session {
    pub policy: Policy,
    /// `None` for a snapshot.
    pub api: Option<Api>,
    context: Environment,
    /// They point kubectl at the cluster that was read. A snapshot need not say which that was.
    kubectl_flags: OnceLock<Vec<String>>,
}

impl Session {
    pub async fn open(context: Environment) -> Result<Self, Failure> {
        let policy = context.policy.as_deref().map(policy_file::read).transpose()?.unwrap_or_default();
        let api = if context.cluster.snapshot.is_some() {
            None
        } else {
            Some(Api::connect(&context.cluster.target()).await?)
        };
        let kubectl_flags =
            api.as_ref().map_or_else(OnceLock::new, |_| context.cluster.target().kubectl_flags().into());
        Ok(Self { policy, api, context, kubectl_flags })
    }

    pub fn namespace(&self, chosen: Option<Name>) -> Name {
        chosen.unwrap_or_else(|| self.api.as_ref().map_or("default", |api| api.client.default_namespace()).into())
    }

    pub fn aim_commands<'a>(&self, commands: impl Iterator<Item = &'a mut Script>) {
        for script in commands.filter(|it| !it.is_empty()) {
            match self.kubectl_flags.get() {
                Some(flags) => script.aim(flags),
                None => {
                    script.aim(&[format!("--context={NO_CONTEXT}")]);
                    terminal::note_once(&format!(
                        "note: the snapshot does not say which cluster it is of; put its context in place of {NO_CONTEXT}"
                    ));
                }
            }
        }
    }

    pub async fn cluster(&self, extra: Extra<'_>) -> Result<Cluster, Failure> {
        self.cluster_showing(extra, |_, _| {}).await
    }

    /// `see` is shown each object, with its JSON.
    pub async fn cluster_showing(
        &self,
        extra: Extra<'_>,
        mut see: impl FnMut(&Object, &str),
    ) -> Result<Cluster, Failure> {
        let mut cluster = Cluster::default();
        if let Some(path) = &self.context.cluster.snapshot {
            let mut progress = Progress::start();
            let stored = files::read_snapshot(path, &self.policy.workloads, &mut |object, json| {
                see(object, json);
                progress.add(1, "the snapshot");
            })?;
            drop(progress);
            cluster = stored.cluster;
            cluster.context.as_ref().map(|it| self.kubectl_flags.get_or_init(|| vec![format!("--context={it}")]));
            extra.asked.expect_enough(&mut cluster, &stored.gaps, extra.required)?;
            if stored.record.is_none() && Kind::watched().all(|kind| cluster.count(kind) == 0) {
                terminal::note_once(
                    "note: the snapshot has no nodes, volumes or classes; it is taken to be an empty cluster",
                );
            }
        } else if let Some(api) = &self.api {
            cluster.unreadable = read_live(api, extra, |object, raw| {
                see(&object, raw.get());
                cluster.apply(object);
            })
            .await?;
            cluster.taken = Time::now();
        }
        extra.asked.expect_namespaces(&cluster)?;
        Ok(cluster)
    }

    /// As `cluster`, but a user who cannot read the whole of it gets what `extra`'s namespace shows.
    pub async fn cluster_or_namespace(&self, extra: Extra<'_>) -> Result<Cluster, Failure> {
        let failure = match self.cluster(extra).await {
            Err(failure) if failure.is::<TooLittleAccess>() => failure,
            outcome => return outcome,
        };
        let Some((api, namespace)) = self.api.as_ref().zip(extra.namespace) else { return Err(failure) };
        let (mut cluster, mut unseen) = (Cluster::default(), vec!["nodes", "volumes", "classes", "drivers"]);
        for kind in [Kind::Pod, Kind::Claim, Kind::Event].into_iter().chain(Kind::WORKLOADS) {
            match add_listed(api, kind, Some(namespace), &mut cluster).await {
                Ok(()) if kind == Kind::Pod => add_succeeded_pods(api, namespace, |pod, _| cluster.apply(pod)).await?,
                Ok(()) => {}
                Err(ReadError::Forbidden { .. }) if matches!(kind, Kind::Pod | Kind::Claim) => return Err(failure),
                Err(ReadError::Forbidden { .. }) if !extra.required.contains(&kind) => unseen.push(kind.plural()),
                Err(error) => return Err(error.into()),
            }
        }
        let sees_snapshots = match add_listed(api, Kind::Snapshot, Some(namespace), &mut cluster).await {
            Ok(()) | Err(ReadError::NotServed(_)) => true,
            Err(ReadError::Forbidden { .. }) => false,
            Err(error) => return Err(error.into()),
        };
        unseen.extend((!sees_snapshots).then_some(Kind::Snapshot.plural()));
        // The role `view` shows namespaces, and with them a slip in the name of one.
        match add_listed(api, Kind::Namespace, None, &mut cluster).await {
            Ok(()) | Err(ReadError::Forbidden { .. }) => {}
            Err(error) => return Err(error.into()),
        }
        terminal::note_once(&format!(
            "note: this answer is from namespace {namespace:?} alone; volfit could not see {}",
            unseen.join(", ")
        ));
        cluster.unreadable = Kind::watched().filter(|kind| !matches!(kind, Kind::Pod | Kind::Claim)).collect();
        cluster.unreadable.retain(|kind| *kind != Kind::Snapshot || !sees_snapshots);
        cluster.taken = Time::now();
        Ok(cluster)
    }
}

async fn add_listed(api: &Api, kind: Kind, namespace: Option<&str>, cluster: &mut Cluster) -> Result<(), ReadError> {
    let add =
        |page: &[&RawValue]| page.iter().filter_map(|raw| live::parse(kind, raw)).for_each(|it| cluster.apply(it));
    api.list(kind, namespace, add).await
}

#[derive(Debug, thiserror::Error)]
#[error("volfit cannot see enough of the cluster to answer:\n  {}", .0.join("\n  "))]
struct TooLittleAccess(Vec<String>);

/// What a command reads beyond the kinds that the rules need.
#[derive(Clone, Copy, Default)]
pub struct Extra<'a> {
    /// The kinds that it cannot do without.
    pub required: &'a [Kind],
    /// The kinds that it reads if the user may.
    pub helpful: &'a [Kind],
    /// Whatever shows a symptom, as far as the user may read it: Events, workloads, and pods that have succeeded.
    pub evidence: bool,
    /// Of one namespace, or else of all.
    pub namespace: Option<&'a str>,
    pub asked: Asked<'a>,
}

/// Returns the optional kinds that cannot be read. Any other refusal is an error, which names every missing permission.
pub async fn read_live(
    api: &Api,
    extra: Extra<'_>,
    mut store: impl FnMut(Object, &RawValue),
) -> Result<BTreeSet<Kind>, Failure> {
    let (mut unreadable, mut notes, mut refusals) = (BTreeSet::new(), Vec::new(), Vec::new());
    let (mut progress, mut deleting_claims_in) = (Progress::start(), BTreeSet::new());
    let is_helpful = |kind: &Kind| {
        (extra.helpful.contains(kind) || extra.evidence && (kind.is_workload() || *kind == Kind::Event))
            && !extra.required.contains(kind)
    };
    let more = Kind::ALL.iter().filter(|kind| extra.required.contains(kind) || is_helpful(kind));
    let watched = Kind::watched().map(|kind| (kind, None));
    for (kind, namespace) in watched.chain(more.map(|kind| (*kind, extra.namespace))) {
        let listed = api.list(kind, namespace, |page| {
            for (object, raw) in page.iter().filter_map(|raw| Some((live::parse(kind, raw)?, raw))) {
                if let Object::Claim(Claim { key, terminating: true, .. }) = &object {
                    deleting_claims_in.insert(key.namespace.clone());
                }
                store(object, raw);
            }
            progress.add(page.len(), kind.plural());
        });
        match listed.await {
            Ok(()) => {}
            Err(ReadError::NotServed(_)) if kind.is_optional() => {}
            Err(refusal)
                if kind.is_optional() || is_helpful(&kind) && matches!(refusal, ReadError::Forbidden { .. }) =>
            {
                unreadable.insert(kind);
                notes.push(absence_note(&refusal));
            }
            Err(refusal @ ReadError::Forbidden { .. }) => refusals.push(refusal.to_string()),
            Err(error) => return Err(error.into()),
        }
    }
    drop(progress);
    if !refusals.is_empty() {
        return Err(TooLittleAccess(refusals).into());
    }
    for namespace in
        deleting_claims_in.iter().filter(|it| extra.evidence && extra.namespace.is_none_or(|wanted| wanted == *it))
    {
        add_succeeded_pods(api, namespace, &mut store).await?;
    }
    notes.iter().for_each(|note| terminal::note_once(note));
    Ok(unreadable)
}

pub fn absence_note(error: &ReadError) -> String {
    format!("note: {error}; nothing is concluded from their absence")
}

/// One that was not read could be the one that holds a claim.
pub async fn add_succeeded_pods(
    api: &Api,
    namespace: &str,
    mut store: impl FnMut(Object, &RawValue),
) -> Result<(), Failure> {
    let take = |raw: &RawValue| live::parse(Kind::Pod, raw).into_iter().for_each(|pod| store(pod, raw));
    if api.succeeded_pods(namespace, take).await? {
        return Ok(());
    }
    Err(format!("namespace {namespace:?} has over 100,000 finished pods, which is more than volfit reads").into())
}
