//! Answers from one namespace, and reads the rest of a cluster only where the answer has looked for it.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::{
    StreamExt, TryStreamExt,
    future::{try_join, try_join_all},
    stream,
};

use super::{
    exit::Failure,
    inquire::inquire_further,
    load::{absence_note, add_succeeded_pods},
    terminal,
};
use crate::{
    checks::errors,
    cluster::{Cluster, Part, Question, Reach},
    engine::{Context, Settings, needs_attaching},
    model::{Attachment, Key, Kind, Name, Object, Plugin, Time},
    source::live::{Api, ReadError, VolumeRows},
};

/// Past this many reads of one kind, one list of it costs the API server less.
const MAX_READS: usize = 12;

pub struct NarrowRead<'a> {
    api: &'a Api,
    namespace: &'a str,
    cluster: Cluster,
    read: BTreeSet<Part>,
    /// The kinds of workload of which every driver's has been read.
    with_drivers: BTreeSet<Kind>,
    asked: BTreeSet<Question>,
    volume_rows: Option<VolumeRows>,
}

/// The parts to read first, as they may make the others needless.
fn most_pressing(mut lacking: BTreeSet<Part>) -> BTreeSet<Part> {
    // An answer that lacks a named object looks far and wide for the reason.
    if lacking.iter().any(|it| matches!(it, Part::Named(..))) {
        lacking.retain(|it| matches!(it, Part::Named(..)));
    }
    // A wider search for a driver is of use only if the nearer ones, which begin at the node, have not found it.
    let is_on_node = lacking.iter().any(|it| matches!(it, Part::PodsOfDriversOn(_)));
    let nearest = lacking.iter().find(|it| !is_on_node && matches!(it, Part::PodsOfDrivers(_))).cloned();
    lacking.retain(|it| !matches!(it, Part::PodsOfDrivers(_)) || Some(it) == nearest.as_ref());
    lacking
}

impl<'a> NarrowRead<'a> {
    /// Reads the kinds that are small in any cluster, and the namespace's own objects.
    pub async fn start(api: &'a Api, namespace: &'a str) -> Result<Self, Failure> {
        let mut narrow = Self {
            api,
            namespace,
            cluster: Cluster::default(),
            read: BTreeSet::new(),
            with_drivers: BTreeSet::new(),
            asked: BTreeSet::new(),
            volume_rows: None,
        };
        narrow.cluster.post_lookout();
        let own = [Kind::Pod, Kind::Claim, Kind::Event].into_iter().chain(Kind::WORKLOADS);
        let small = Kind::watched().filter(|kind| !Cluster::LARGE_KINDS.contains(kind));
        let parts = own.map(|kind| Part::In(kind, namespace.into())).chain(small.map(Part::All));
        narrow.add(parts.chain([Part::Named(Kind::Namespace, Key::new("", namespace))]).collect()).await?;
        if narrow.cluster.claims.with_prefix(namespace, "").any(|it| it.terminating) {
            add_succeeded_pods(api, namespace, |pod, _| narrow.cluster.apply(pod)).await?;
        }
        if narrow.cluster.events.iter().any(|it| it.reason.contains("Failed")) {
            // It takes about as long as the reads that are still to come.
            std::thread::spawn(errors::load_table);
        }
        narrow.cluster.taken = Time::now();
        Ok(narrow)
    }

    /// What `look` would give for the whole cluster.
    pub async fn answer<T>(&mut self, settings: &Settings, look: impl Fn(Context) -> T) -> Result<T, ReadError> {
        loop {
            // Logs are read last, so as not to be read for an answer that is then dropped.
            self.cluster.lookout.take();
            drop(look(Context::new(&self.cluster, settings)));
            let mut lacking = self.lacking();
            if lacking.is_empty() {
                let outcome = inquire_further(
                    Some(self.api),
                    &mut self.cluster,
                    settings,
                    Some(self.namespace),
                    &mut self.asked,
                    &look,
                )
                .await;
                lacking = self.lacking();
                if lacking.is_empty() {
                    return Ok(outcome);
                }
            }
            self.widen(settings, most_pressing(lacking)).await?;
        }
    }

    fn has(&self, part: &Part) -> bool {
        let is_nowhere = matches!(part, Part::Named(kind, key) if kind.is_cluster_wide() != key.namespace.is_empty());
        is_nowhere || self.read.iter().any(|it| it.covers(part))
    }

    fn lacking(&self) -> BTreeSet<Part> {
        self.cluster.lookout.take().into_iter().filter(|it| !self.has(it)).collect()
    }

    async fn widen(&mut self, settings: &Settings, wanted: BTreeSet<Part>) -> Result<(), ReadError> {
        let (mut parts, mut claims) = (BTreeSet::new(), Vec::new());
        for part in wanted {
            if let Part::VolumesFor { claim, class } = &part {
                claims.push((claim.clone(), class.clone()));
            } else if let Some(others) = self.stand_ins(settings, &part).await? {
                parts.extend(others);
            } else {
                parts.insert(part);
                continue;
            }
            self.read.insert(part);
        }
        if claims.is_empty() || parts.contains(&Part::All(Kind::Volume)) {
            return self.add_or_list(parts).await;
        }
        // The table of volumes names those that a claim may get.
        let (api, known) = (self.api, self.volume_rows.take());
        let rows = async { if known.is_some() { Ok(known) } else { api.volume_rows().await } };
        (self.volume_rows, ()) = try_join(rows, self.add_or_list(parts)).await?;
        let by_name = |rows: &VolumeRows| {
            let names = claims.iter().flat_map(|(claim, class)| rows.names_for(claim, class.as_ref()));
            BTreeSet::from_iter(names).into_iter().map(|it| Part::Named(Kind::Volume, Key::global(it))).collect()
        };
        self.add_or_list(self.volume_rows.as_ref().map_or([Part::All(Kind::Volume)].into(), by_name)).await
    }

    /// What to read for a part that has no request of its own.
    async fn stand_ins(&mut self, settings: &Settings, part: &Part) -> Result<Option<Vec<Part>>, ReadError> {
        let drivers_in = |namespaces: BTreeSet<Name>| namespaces.into_iter().map(Part::PodsOfDriversIn).collect();
        Ok(Some(match part {
            Part::PodsOfDrivers(Reach::BesideDaemonSets) => drivers_in(self.drivers_homes(&[Kind::DaemonSet]).await?),
            Part::PodsOfDrivers(Reach::BesideWorkloads) => drivers_in(self.drivers_homes(&Kind::OF_DRIVERS).await?),
            Part::PodsOfDrivers(Reach::NamedNamespaces) => drivers_in(self.named_for_storage().await?),
            Part::PodsOfDriversOn(node) => {
                let homes = self.drivers_homes(&[Kind::DaemonSet]).await?;
                // Pods can outlast their DaemonSet, and then the namespaces' names must do.
                let homes = if homes.is_empty() { self.named_for_storage().await? } else { homes };
                homes.into_iter().map(|it| Part::PodsInOn(it, node.clone())).collect()
            }
            Part::AttachmentsOf(volume) => {
                let has_all = self.add_attachments_by_name(settings, volume).await?;
                Vec::from_iter((!has_all).then_some(Part::All(Kind::Attachment)))
            }
            _ => return Ok(None),
        }))
    }

    async fn add_or_list(&mut self, mut parts: BTreeSet<Part>) -> Result<(), ReadError> {
        parts.retain(|it| !self.has(it));
        for kind in Cluster::LARGE_KINDS {
            // Reads of drivers' pods do not count: they are short, and all pods together can be very many.
            let counts =
                |it: &&Part| it.kind() == kind && matches!(it, Part::In(..) | Part::Named(..) | Part::PodsOn(_));
            if parts.iter().any(|it| counts(&it)) && self.read.iter().chain(&parts).filter(counts).count() > MAX_READS {
                parts.insert(Part::All(kind));
            }
        }
        self.add(parts).await
    }

    /// The namespaces of drivers' workloads of these kinds.
    async fn drivers_homes(&mut self, kinds: &[Kind]) -> Result<BTreeSet<Name>, ReadError> {
        let api = self.api;
        let lists = kinds.iter().filter(|it| self.with_drivers.insert(**it)).map(|kind| api.drivers_workloads(*kind));
        try_join_all(lists).await?.concat().into_iter().for_each(|it| self.cluster.apply(it));
        let workloads = self.cluster.workloads().filter(|it| kinds.contains(&it.kind) && it.template.driver.is_some());
        let namespaces = BTreeSet::from_iter(workloads.map(|it| it.key.namespace.clone()));
        if self.with_drivers.len() == Kind::OF_DRIVERS.len() {
            self.asked.extend(namespaces.iter().cloned().map(Some).chain([None]).map(Question::DriverWorkloads));
        }
        Ok(namespaces)
    }

    async fn named_for_storage(&mut self) -> Result<BTreeSet<Name>, ReadError> {
        self.add([Part::All(Kind::Namespace)].into()).await?;
        let all = self.cluster.namespaces.iter().map(|it| it.name.clone());
        Ok(all.filter(|it| self.cluster.is_named_for_storage(it)).collect())
    }

    /// No selector finds a volume's attachments. A disk for one node that is attached where its pods are has no others.
    async fn add_attachments_by_name(&mut self, settings: &Settings, volume: &Name) -> Result<bool, ReadError> {
        let Some(volume) = self.cluster.volumes.named(volume).cloned() else { return Ok(false) };
        let Plugin::Csi(driver) = &volume.backend.plugin else { return Ok(volume.backend.driver().is_none()) };
        let users = volume.claim.iter().flat_map(|it| self.cluster.usage.of_claim(&it.key));
        let nodes = users.filter_map(|pod| pod.node.as_ref());
        let keys = BTreeSet::from_iter(nodes.map(|node| Attachment::key_for(&volume.backend.handle, driver, node)));
        if keys.len() > MAX_READS {
            return Ok(false);
        }
        self.add(keys.iter().map(|key| Part::Named(Kind::Attachment, key.clone())).collect()).await?;
        let is_attached = |key| self.cluster.attachments.get(key).is_some_and(|it| it.attached && !it.detaching);
        Ok(!needs_attaching(Context::new(&self.cluster, settings), &volume.backend)
            || !volume.modes.spans_nodes() && !keys.is_empty() && keys.iter().all(is_attached))
    }

    async fn add(&mut self, parts: BTreeSet<Part>) -> Result<(), ReadError> {
        let is_needed = |part: &&Part| {
            !self.read.iter().chain(parts.iter().filter(|it| it != part)).any(|other| other.covers(part))
        };
        let api = self.api;
        let reads =
            Vec::from_iter(parts.iter().filter(is_needed)).into_iter().map(async |part| match api.part(part).await {
                Ok(objects) => Ok((part.clone(), Some(objects))),
                Err(ReadError::NotServed(_)) if part.kind().is_optional() => Ok((part.clone(), Some(Vec::new()))),
                Err(error) if part.kind().is_optional() => {
                    terminal::note_once(&absence_note(&error));
                    Ok((part.clone(), None))
                }
                Err(error) => Err(error),
            });
        for (part, objects) in
            stream::iter(reads).buffer_unordered(Api::LISTS_AT_ONCE).try_collect::<BTreeMap<_, _>>().await?
        {
            match objects {
                Some(objects) => self.store(part.kind(), objects),
                None => drop(self.cluster.unreadable.insert(part.kind())),
            }
            self.read.insert(part);
        }
        Ok(())
    }

    /// The indexes keep objects in the order in which they came, and an answer may name the first.
    fn store(&mut self, kind: Kind, objects: Vec<Object>) {
        let held = Vec::from_iter(self.cluster.keys(kind));
        if !held.is_empty() {
            let listed = BTreeSet::from_iter(objects.iter().map(|it| it.id().1));
            // A node that comes takes the number of the one that went last.
            held.iter().rev().filter(|key| listed.contains(key)).for_each(|key| self.cluster.delete(kind, key));
        }
        objects.into_iter().for_each(|object| self.cluster.apply(object));
    }
}
