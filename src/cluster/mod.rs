//! The indexed view of a cluster. It does no I/O.
//!
//! ```text
//! Pod ──names──> Claim ──volumeName──> Volume <──names── Attachment ──on──> Node <──same name── CSINode
//!                  └──class──> Class      ├──class──> ClassVolumes: by shape and size, and by the nodes in reach
//!                                         └──claimRef──> Claim
//! ```
//!
//! Objects arrive in any order, so they refer to each other by name and no index waits for the other end.

mod capacities;
mod class_volumes;
mod driver_reach;
mod evidence;
mod index;
mod lookout;
mod measured;
mod neighbours;
mod node_set;
mod nodes;
mod premise;
mod static_classes;
mod table;
mod usage;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use foldhash::HashSet;

use self::{
    index::{Lists, count},
    table::AnyTable,
};
use crate::model::{
    Attachment, AttributesClass, AutoscalerStatus, Capacity, Claim, ClaimPhase, Class, ContainerLog, CustomResource,
    DataSource, DeviceClass, DisruptionBudget, Driver, Event, Key, Kind, Lease, LimitRange, Lineage, Link,
    MutatingBinding, MutatingPolicy, MutatingWebhooks, Name, Namespace, Node, NodeDrivers, NodePool, Object, Pod,
    PodPhase, PriorityClass, Quota, RuntimeClass, Sharing, Snapshot, SnapshotClass, SnapshotContent, Subject, Time,
    Volume, VolumeUsage, Workload,
};

pub(crate) use self::measured::Measured;
pub use self::premise::{Premise, Scope};
pub use self::{
    capacities::Capacities,
    class_volumes::{BySize, ClassVolumes, FreeVolume, GroupId, VolumeShape, VolumeState},
    lookout::{Lookout, Part, Reach},
    neighbours::Neighbours,
    node_set::{NodeId, NodeSet},
    nodes::Nodes,
    table::Table,
    usage::{Load, Usage},
};
pub use self::{
    evidence::{Answer, Evidence, Found, Inquiry, Question},
    static_classes::{StaticClass, static_classes},
};

/// Change it only through `apply`, `delete` and `replace`, which keep the indexes true.
#[derive(Clone, Default)]
pub struct Cluster {
    pub nodes: Nodes,
    pub namespaces: Table<Namespace>,
    pub classes: Table<Class>,
    pub volumes: Table<Volume>,
    pub claims: Table<Claim>,
    pub pods: Table<Pod>,
    pub drivers: Table<Driver>,
    pub node_drivers: Table<NodeDrivers>,
    pub attachments: Table<Attachment>,
    pub runtime_classes: Table<RuntimeClass>,
    pub attributes_classes: Table<AttributesClass>,
    pub snapshots: Table<Snapshot>,
    pub snapshot_contents: Table<SnapshotContent>,
    pub snapshot_classes: Table<SnapshotClass>,
    pub node_pools: Table<NodePool>,
    pub autoscaler_status: Table<AutoscalerStatus>,
    pub quotas: Table<Quota>,
    pub limit_ranges: Table<LimitRange>,
    pub priority_classes: Table<PriorityClass>,
    pub device_classes: Table<DeviceClass>,
    pub mutating_webhooks: Table<MutatingWebhooks>,
    pub mutating_policies: Table<MutatingPolicy>,
    pub mutating_bindings: Table<MutatingBinding>,
    pub disruption_budgets: Table<DisruptionBudget>,
    pub events: Table<Event>,
    pub leases: Table<Lease>,
    pub logs: Table<ContainerLog>,
    pub volume_usage: Table<VolumeUsage>,
    pub neighbours: Neighbours,
    pub usage: Usage,
    pub capacities: Capacities,
    /// Optional kinds that volfit may not read, so that their absence proves nothing.
    pub unreadable: BTreeSet<Kind>,
    /// When it was read, for the age of what is stuck. A view that is watched has no such time.
    pub taken: Time,
    /// It was read from a snapshot of release 0.1, which kept fewer fields.
    pub is_early_snapshot: bool,
    /// The kubelets have been asked about every claim that the command is about.
    pub is_measured: bool,
    /// The kubeconfig's context that a snapshot was taken through.
    pub context: Option<Name>,
    /// The owners of objects of any kind, as far as a command has read them. A view that is watched has none.
    pub lineage: Arc<Lineage>,
    workloads: BTreeMap<Kind, Table<Workload>>,
    custom_resources: BTreeMap<Kind, Table<CustomResource>>,
    capacity_objects: Table<Capacity>,
    volumes_by_class: BTreeMap<Name, ClassVolumes>,
    volumes_by_claim: Lists<Key, Volume>,
    /// Claims named by a `claimRef` that has no UID yet.
    reserved_claims: BTreeMap<Key, usize>,
    volumes_by_provisioner: BTreeMap<Name, usize>,
    unsettled_claims: Table<Claim>,
    terminating_claims_by_class: Lists<Name, Claim>,
    /// Those that have a `selected-node` and no volume.
    provisioning_claims_by_class: Lists<Name, Claim>,
    pending_claims_by_source: Lists<(Name, DataSource), Claim>,
    snapshots_by_claim: Lists<Key, Snapshot>,
    /// How often each kind has changed.
    revisions: BTreeMap<Kind, u64>,
    waiting_pods: Table<Pod>,
    /// The objects that may have a symptom, so that a survey need not look at the rest.
    troubled_pods: Table<Pod>,
    troubled_claims: Table<Claim>,
    leaving_volumes: Table<Volume>,
    events_by_subject: Lists<Key, Event>,
    /// By their controller, or by themselves if they have none.
    driver_pods: Lists<Key, Pod>,
    room_by_node: Vec<Room>,
    sharing: Sharing,
    pub lookout: Lookout,
}

/// A node's limits beside its load, packed so that thousands can be scanned at once.
#[derive(Clone, Debug, Default)]
pub struct Room {
    /// Allocatable CPU, memory and pod slots.
    pub cpu: Option<i64>,
    pub memory: Option<i64>,
    pub pods: Option<i64>,
    pub ephemeral_storage: Option<i64>,
    /// The fewest attach slots that any of its drivers has.
    pub attach_slots: Option<u32>,
    pub load: Load,
    /// The lowest `eviction_priority` among its pods.
    pub lowest_priority: Option<i64>,
}

/// The old object as no longer a member of the indexes, then the new one as a member.
fn changes<T>(old: Option<Arc<T>>, new: Option<Arc<T>>) -> impl Iterator<Item = (Arc<T>, bool)> {
    old.map(|old| (old, false)).into_iter().chain(new.map(|new| (new, true)))
}

impl Cluster {
    pub fn apply(&mut self, mut object: Object) {
        self.sharing.share(&mut object);
        // CephFS has no limit on inodes, and older drivers report none as free.
        if let Object::VolumeUsage(VolumeUsage { key, inodes, .. }) = &mut object {
            inodes.take_if(|it| it.free == 0 && self.volume_of(key).is_some_and(|it| it.backend.is_cephfs()));
        }
        let (kind, key) = object.id();
        self.set(kind, &key, Some(object).filter(Object::is_of_use));
    }

    pub fn delete(&mut self, kind: Kind, key: &Key) {
        self.set(kind, key, None);
    }

    /// Makes `objects` the only ones of their kind.
    pub fn replace(&mut self, kind: Kind, objects: Vec<Object>) {
        let listed: HashSet<Key> = objects.iter().map(|object| object.id().1).collect();
        objects.into_iter().for_each(|object| self.apply(object));
        let gone: Vec<Key> = self.keys(kind).filter(|key| !listed.contains(key)).collect();
        gone.iter().for_each(|key| self.delete(kind, key));
    }

    pub fn keys(&self, kind: Kind) -> Box<dyn Iterator<Item = Key> + '_> {
        match (kind, self.with_all(kind).table(kind)) {
            (Kind::Node, _) => Box::new(self.nodes.names().map(Key::global)),
            (_, table) => Box::new(table.into_iter().flat_map(AnyTable::keys)),
        }
    }

    pub fn count(&self, kind: Kind) -> usize {
        if kind == Kind::Node {
            self.nodes.all().len()
        } else {
            self.with_all(kind).table(kind).map_or(0, AnyTable::count)
        }
    }

    pub fn class_volumes(&self, class: &str) -> Option<&ClassVolumes> {
        self.with_all(Kind::Volume).volumes_by_class.get(class)
    }

    pub fn volumes_by_class(&self) -> impl Iterator<Item = (&Name, &ClassVolumes)> {
        self.with_all(Kind::Volume).volumes_by_class.iter()
    }

    /// The volumes whose `claimRef` has this name, whatever its UID.
    pub fn volumes_naming(&self, claim: &Key) -> &[Arc<Volume>] {
        self.lookout.note(|| Part::VolumesFor { claim: claim.clone(), class: None });
        self.volumes_by_claim.get(claim)
    }

    /// The claims, existing or not, that a volume is set aside for and whose names start with `prefix`'s.
    pub fn reserved_claims<'a>(&'a self, prefix: &'a Key) -> impl Iterator<Item = &'a Key> {
        let from = self.with_all(Kind::Volume).reserved_claims.range(prefix..).map(|(key, _)| key);
        from.take_while(|key| key.namespace == prefix.namespace && key.name.starts_with(prefix.name.as_str()))
    }

    pub fn volume_of(&self, claim: &Key) -> Option<&Arc<Volume>> {
        self.volumes.named(self.claims.get(claim)?.volume_name.as_ref()?)
    }

    /// The kubelets to ask how full a claim is: two, if it is shared, in case one does not answer.
    pub(crate) fn nodes_to_measure(&self, claim: &Key) -> BTreeSet<&Name> {
        let mut users: Vec<_> = self.usage.of_claim(claim).iter().filter(|it| it.phase == PodPhase::Running).collect();
        // A kubelet leaves out a pod that has no running container.
        users.sort_by_key(|it| it.status.as_ref().is_some_and(|it| it.failure.is_some()));
        let is_heard = |node: &&Name| self.nodes.named(node).is_none_or(|it| it.is_heard != Some(false));
        let mut nodes = users.into_iter().filter_map(|it| it.node.as_ref()).filter(is_heard);
        let first = nodes.next();
        first.into_iter().chain(nodes.find(|it| Some(*it) != first)).collect()
    }

    /// A volume, and an attachment of it, concern the namespace of its claim.
    pub fn namespace_of(&self, Subject { kind, key }: &Subject) -> Name {
        let volume = match kind {
            Kind::SnapshotContent => {
                let snapshot = self.snapshot_contents.get(key).and_then(|it| it.snapshot.as_ref());
                return snapshot.unwrap_or(key).namespace.clone();
            }
            Kind::Volume => self.volumes.get(key),
            Kind::Attachment => self.attachments.get(key).and_then(|it| self.volumes.named(&it.volume)),
            _ => None,
        };
        volume.and_then(|it| it.claim.as_ref()).map_or(key, |claim| &claim.key).namespace.clone()
    }

    pub fn snapshot_of(&self, content: &SnapshotContent) -> Option<&Arc<Snapshot>> {
        self.snapshots.get(content.snapshot.as_ref()?).filter(|it| content.points_to(it))
    }

    /// Those taken of a claim of this name, in order of name.
    pub fn snapshots_taken_of(&self, claim: &Key) -> &[Arc<Snapshot>] {
        self.lookout.note(|| Part::In(Kind::Snapshot, claim.namespace.clone()));
        self.snapshots_by_claim.get(claim)
    }

    /// The namespace's Pending claims that are to be filled from this source, in order of name.
    pub fn pending_copies(&self, namespace: &Name, source: DataSource) -> &[Arc<Claim>] {
        self.lookout.note(|| Part::In(Kind::Claim, namespace.clone()));
        self.pending_claims_by_source.get(&(namespace.clone(), source))
    }

    pub fn has_provisioned(&self, provisioner: &str) -> bool {
        self.with_all(Kind::Volume).volumes_by_provisioner.contains_key(provisioner)
    }

    /// The provisioners that have made a volume.
    pub(crate) fn provisioners(&self) -> impl Iterator<Item = &Name> {
        self.with_all(Kind::Volume).volumes_by_provisioner.keys()
    }

    /// The newest default class; of equally new ones, the first by name.
    pub fn default_class(&self) -> Option<&Name> {
        let defaults = self.classes.iter().filter(|class| class.is_default);
        defaults.min_by(|a, b| b.created.cmp(&a.created)).map(|class| &class.name)
    }

    /// Claims that are not Bound, or are being deleted.
    pub fn unsettled_claims(&self) -> impl Iterator<Item = &Arc<Claim>> {
        self.with_all(Kind::Claim).unsettled_claims.iter()
    }

    pub(crate) fn terminating_claims_in(&self, class: &str) -> &[Arc<Claim>] {
        self.with_all(Kind::Claim).terminating_claims_by_class.get(class)
    }

    /// The class's claims that have a `selected-node` and no volume.
    pub(crate) fn provisioning_claims_in(&self, class: &str) -> &[Arc<Claim>] {
        self.with_all(Kind::Claim).provisioning_claims_by_class.get(class)
    }

    /// A number that is the same for as long as none of these kinds changes.
    pub(crate) fn revision(&self, kinds: impl Iterator<Item = Kind>) -> u64 {
        kinds
            .map(|kind| self.revisions.get(&kind).copied().unwrap_or(0) + u64::from(self.unreadable.contains(&kind)))
            .sum()
    }

    pub fn waiting_pods(&self) -> impl Iterator<Item = &Arc<Pod>> {
        self.with_all(Kind::Pod).waiting_pods.iter()
    }

    /// Pods that are waiting, failing, evicted or being deleted.
    pub(crate) fn troubled_pods(&self) -> impl Iterator<Item = &Arc<Pod>> {
        self.with_all(Kind::Pod).troubled_pods.iter()
    }

    /// Claims that are unsettled, being resized or cloned, or reported unhealthy.
    pub(crate) fn troubled_claims(&self) -> impl Iterator<Item = &Arc<Claim>> {
        self.with_all(Kind::Claim).troubled_claims.iter()
    }

    pub(crate) fn leaving_volumes(&self) -> impl Iterator<Item = &Arc<Volume>> {
        self.with_all(Kind::Volume).leaving_volumes.iter()
    }

    /// The Events about objects of this name, whatever their kind or UID.
    pub(crate) fn events_about(&self, key: &Key) -> &[Arc<Event>] {
        self.events_by_subject.get(key)
    }

    pub fn workload(&self, kind: Kind, key: &Key) -> Option<&Arc<Workload>> {
        self.workloads.get(&kind)?.get(key)
    }

    pub fn custom_resource(&self, kind: Kind, key: &Key) -> Option<&Arc<CustomResource>> {
        self.custom_resources.get(&kind)?.get(key)
    }

    pub fn custom_resource_at(&self, link: &Link) -> Option<&Arc<CustomResource>> {
        let (_, all) = self.custom_resources.iter().find(|(kind, _)| Link::of(**kind, link.key.clone()) == *link)?;
        all.get(&link.key)
    }

    /// It was read by someone who may read one namespace, and so has no nodes, volumes or classes.
    pub fn is_one_namespace(&self) -> bool {
        self.unreadable.contains(&Kind::Node)
    }

    pub fn workloads(&self) -> impl Iterator<Item = &Arc<Workload>> {
        self.workloads.values().flat_map(Table::iter)
    }

    pub fn pods_of<'a>(&'a self, workload: &'a Workload) -> impl Iterator<Item = &'a Arc<Pod>> {
        self.pods_named_after(&workload.key.namespace, &workload.key.name).filter(|pod| workload.owns(pod))
    }

    /// A generated name keeps at most 58 characters of its owner's.
    pub(crate) fn pods_named_after<'a>(
        &'a self,
        namespace: &str,
        owner: &'a str,
    ) -> impl Iterator<Item = &'a Arc<Pod>> + use<'a> {
        self.pods.with_prefix(namespace, owner.get(..58).unwrap_or(owner))
    }

    pub fn room(&self, node_id: NodeId) -> Option<&Room> {
        self.lookout
            .note(|| self.nodes.at(node_id).map_or(Part::All(Kind::Pod), |node| Part::PodsOn(node.name.clone())));
        self.room_by_node.get(node_id)
    }

    /// The same, for a look at its attach slots.
    pub(crate) fn room_for_disks(&self, node_id: NodeId) -> Option<&Room> {
        self.with_all(Kind::NodeDrivers).with_all(Kind::Attachment).room(node_id)
    }

    /// What the node can allocate, whatever is on it.
    pub(crate) fn ephemeral_storage(&self, node_id: NodeId) -> Option<i64> {
        self.room_by_node.get(node_id)?.ephemeral_storage
    }

    /// The kinds that grow with a cluster. Every look for their objects is noted, once a lookout is posted.
    pub const LARGE_KINDS: [Kind; 12] = [
        Kind::Node,
        Kind::NodeDrivers,
        Kind::Namespace,
        Kind::Volume,
        Kind::Claim,
        Kind::Pod,
        Kind::Attachment,
        Kind::Capacity,
        Kind::Snapshot,
        Kind::SnapshotContent,
        Kind::Quota,
        Kind::LimitRange,
    ];

    pub fn post_lookout(&mut self) {
        let lookout = Lookout::posted();
        self.node_drivers.report_to(&lookout, Kind::NodeDrivers);
        self.namespaces.report_to(&lookout, Kind::Namespace);
        self.volumes.report_to(&lookout, Kind::Volume);
        self.claims.report_to(&lookout, Kind::Claim);
        self.pods.report_to(&lookout, Kind::Pod);
        self.attachments.report_to(&lookout, Kind::Attachment);
        self.snapshots.report_to(&lookout, Kind::Snapshot);
        self.snapshot_contents.report_to(&lookout, Kind::SnapshotContent);
        self.quotas.report_to(&lookout, Kind::Quota);
        self.limit_ranges.report_to(&lookout, Kind::LimitRange);
        let Self { nodes, usage, neighbours, capacities, lookout: own, .. } = self;
        for it in [&mut nodes.lookout, &mut usage.lookout, &mut neighbours.lookout, &mut capacities.lookout, own] {
            *it = lookout.clone();
        }
    }

    fn with_all(&self, kind: Kind) -> &Self {
        self.lookout.note(|| Part::All(kind));
        self
    }

    fn table(&self, kind: Kind) -> Option<&dyn AnyTable> {
        Some(match kind {
            Kind::Node | Kind::ReplicaSet | Kind::SnapshotRecord => return None,
            Kind::Namespace => &self.namespaces,
            Kind::Class => &self.classes,
            Kind::Volume => &self.volumes,
            Kind::Claim => &self.claims,
            Kind::Pod => &self.pods,
            Kind::Driver => &self.drivers,
            Kind::NodeDrivers => &self.node_drivers,
            Kind::Attachment => &self.attachments,
            Kind::Capacity => &self.capacity_objects,
            Kind::RuntimeClass => &self.runtime_classes,
            Kind::AttributesClass => &self.attributes_classes,
            Kind::Snapshot => &self.snapshots,
            Kind::SnapshotContent => &self.snapshot_contents,
            Kind::SnapshotClass => &self.snapshot_classes,
            Kind::NodePool => &self.node_pools,
            Kind::AutoscalerStatus => &self.autoscaler_status,
            Kind::VolumeUsage => &self.volume_usage,
            Kind::Quota => &self.quotas,
            Kind::LimitRange => &self.limit_ranges,
            Kind::PriorityClass => &self.priority_classes,
            Kind::DeviceClass => &self.device_classes,
            Kind::MutatingWebhooks => &self.mutating_webhooks,
            Kind::MutatingPolicy => &self.mutating_policies,
            Kind::MutatingBinding => &self.mutating_bindings,
            Kind::DisruptionBudget => &self.disruption_budgets,
            Kind::Event => &self.events,
            Kind::Lease => &self.leases,
            Kind::ContainerLog => &self.logs,
            Kind::Custom(_) => self.custom_resources.get(&kind)?,
            Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet | Kind::Job | Kind::CronJob => {
                self.workloads.get(&kind)?
            }
        })
    }

    fn set(&mut self, kind: Kind, key: &Key, object: Option<Object>) {
        macro_rules! as_a {
            ($variant:ident) => {
                if let Some(Object::$variant(inner)) = object { Some(Arc::new(inner)) } else { None }
            };
        }
        *self.revisions.entry(kind).or_default() += 2;
        match kind {
            Kind::Node => self.set_node(&key.name, as_a!(Node)),
            Kind::Volume => self.set_volume(key, as_a!(Volume)),
            Kind::Claim => self.set_claim(key, as_a!(Claim)),
            Kind::Pod => self.set_pod(key, as_a!(Pod)),
            Kind::NodeDrivers => self.set_node_drivers(key, as_a!(NodeDrivers)),
            Kind::Attachment => self.set_attachment(key, as_a!(Attachment)),
            Kind::Capacity => self.set_capacity(key, as_a!(Capacity)),
            Kind::Snapshot => self.set_snapshot(key, as_a!(Snapshot)),
            Kind::Namespace => drop(self.namespaces.set(key, as_a!(Namespace))),
            Kind::Class => drop(self.classes.set(key, as_a!(Class))),
            Kind::Driver => drop(self.drivers.set(key, as_a!(Driver))),
            Kind::RuntimeClass => drop(self.runtime_classes.set(key, as_a!(RuntimeClass))),
            Kind::AttributesClass => drop(self.attributes_classes.set(key, as_a!(AttributesClass))),
            Kind::SnapshotContent => drop(self.snapshot_contents.set(key, as_a!(SnapshotContent))),
            Kind::SnapshotClass => drop(self.snapshot_classes.set(key, as_a!(SnapshotClass))),
            Kind::NodePool => drop(self.node_pools.set(key, as_a!(NodePool))),
            Kind::AutoscalerStatus => drop(self.autoscaler_status.set(key, as_a!(AutoscalerStatus))),
            Kind::VolumeUsage => drop(self.volume_usage.set(key, as_a!(VolumeUsage))),
            Kind::Quota => drop(self.quotas.set(key, as_a!(Quota))),
            Kind::LimitRange => drop(self.limit_ranges.set(key, as_a!(LimitRange))),
            Kind::PriorityClass => drop(self.priority_classes.set(key, as_a!(PriorityClass))),
            Kind::DeviceClass => drop(self.device_classes.set(key, as_a!(DeviceClass))),
            Kind::MutatingWebhooks => drop(self.mutating_webhooks.set(key, as_a!(MutatingWebhooks))),
            Kind::MutatingPolicy => drop(self.mutating_policies.set(key, as_a!(MutatingPolicy))),
            Kind::MutatingBinding => drop(self.mutating_bindings.set(key, as_a!(MutatingBinding))),
            Kind::Custom(_) => drop(self.custom_resources.entry(kind).or_default().set(key, as_a!(Custom))),
            Kind::Lease => drop(self.leases.set(key, as_a!(Lease))),
            Kind::ContainerLog => drop(self.logs.set(key, as_a!(ContainerLog))),
            Kind::DisruptionBudget => drop(self.disruption_budgets.set(key, as_a!(DisruptionBudget))),
            Kind::ReplicaSet => {}
            Kind::Event => self.set_event(key, as_a!(Event)),
            Kind::SnapshotRecord => {
                if let Some(Object::SnapshotRecord(record)) = object {
                    (self.taken, self.context) = (record.taken, record.context);
                    self.is_early_snapshot = record.empty.is_none();
                    self.unreadable.extend(record.unreadable);
                }
            }
            Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet | Kind::Job | Kind::CronJob => {
                self.workloads.entry(kind).or_default().set(key, as_a!(Workload));
            }
        }
    }

    fn set_node(&mut self, name: &Name, node: Option<Arc<Node>>) {
        let (node_id, old) = self.nodes.set(name, node.clone());
        let labels = node.as_ref().map(|node| &node.labels);
        if old.as_ref().map(|old| &old.labels) != labels {
            self.volumes_by_class.values_mut().for_each(|class_volumes| class_volumes.relabel(node_id, labels));
        }
        if let Some(drivers) = self.node_drivers.named(name) {
            self.nodes.index_drivers(drivers, node_id, node.is_some());
        }
        self.measure_room(name);
    }

    fn set_node_drivers(&mut self, key: &Key, new: Option<Arc<NodeDrivers>>) {
        let old = self.node_drivers.set(key, new.clone());
        if let Some(node_id) = self.nodes.id_of(&key.name) {
            changes(old, new).for_each(|(drivers, member)| self.nodes.index_drivers(&drivers, node_id, member));
        }
        self.measure_room(&key.name);
    }

    fn set_volume(&mut self, key: &Key, new: Option<Arc<Volume>>) {
        if self.volumes.get(key) == new.as_ref() {
            return;
        }
        self.leaving_volumes.set(key, new.clone().filter(|volume| volume.reclaim.is_some()));
        for (volume, member) in changes(self.volumes.set(key, new.clone()), new) {
            let class_volumes = self.volumes_by_class.entry(volume.class.clone()).or_default();
            class_volumes.index(&volume, &self.nodes, member);
            if class_volumes.total() == 0 {
                self.volumes_by_class.remove(&volume.class);
            }
            if let Some(claim) = &volume.claim {
                self.volumes_by_claim.mark(&claim.key, &volume, member);
                if claim.uid.is_none() {
                    count(&mut self.reserved_claims, &claim.key, member);
                }
            }
            if let Some(provisioner) = &volume.provisioned_by {
                count(&mut self.volumes_by_provisioner, provisioner, member);
            }
        }
    }

    fn set_claim(&mut self, key: &Key, new: Option<Arc<Claim>>) {
        let is_unsettled = |claim: &Claim| claim.phase != ClaimPhase::Bound || claim.terminating;
        self.unsettled_claims.set(key, new.clone().filter(|claim| is_unsettled(claim)));
        let is_troubled = |claim: &Claim| {
            let is_changing = claim.resize.is_some() || claim.modification.is_some() || claim.awaits_clone;
            is_unsettled(claim) || is_changing || claim.health.is_some()
        };
        self.troubled_claims.set(key, new.clone().filter(|claim| is_troubled(claim)));
        for (claim, member) in changes(self.claims.set(key, new.clone()), new) {
            let class = claim.class.clone().unwrap_or_default();
            if claim.terminating {
                self.terminating_claims_by_class.mark(&class, &claim, member);
            } else if claim.selected_node.is_some() && claim.volume_name.is_none() {
                self.provisioning_claims_by_class.mark(&class, &claim, member);
            }
            if let Some(source) = claim.data_source.as_ref().filter(|_| claim.phase == ClaimPhase::Pending) {
                let source = (key.namespace.clone(), source.clone());
                self.pending_claims_by_source.mark_in_order(&source, &claim, member, |it| &it.key);
            }
        }
    }

    fn set_snapshot(&mut self, key: &Key, new: Option<Arc<Snapshot>>) {
        for (snapshot, member) in changes(self.snapshots.set(key, new.clone()), new) {
            if let Some(claim) = &snapshot.claim {
                self.snapshots_by_claim.mark_in_order(&key.sibling(claim), &snapshot, member, |it| &it.key);
            }
        }
    }

    fn set_pod(&mut self, key: &Key, new: Option<Arc<Pod>>) {
        // Most changes to a pod are to a part of its status that the view does not hold.
        if self.pods.get(key) == new.as_ref() {
            return;
        }
        self.waiting_pods.set(key, new.clone().filter(|pod| pod.is_waiting()));
        self.troubled_pods.set(key, new.clone().filter(|pod| pod.is_waiting() || pod.status.is_some()));
        for (pod, member) in changes(self.pods.set(key, new.clone()), new) {
            self.usage.index_pod(&pod, member);
            if pod.driver.is_some() {
                let group = pod.owner.as_ref().map_or(key.clone(), |it| key.sibling(&it.name));
                self.driver_pods.mark_in_order(&group, &pod, member, |it| &it.key);
            }
            self.neighbours.index(&pod, member);
            pod.node.iter().for_each(|node| self.measure_room(node));
        }
    }

    fn set_event(&mut self, key: &Key, new: Option<Arc<Event>>) {
        for (event, member) in changes(self.events.set(key, new.clone()), new) {
            self.events_by_subject.mark(&event.subject(), &event, member);
        }
    }

    fn set_attachment(&mut self, key: &Key, new: Option<Arc<Attachment>>) {
        for (attachment, member) in changes(self.attachments.set(key, new.clone()), new) {
            self.usage.index_attachment(&attachment, member);
            self.measure_room(&attachment.node);
        }
    }

    fn set_capacity(&mut self, key: &Key, new: Option<Arc<Capacity>>) {
        let old = self.capacity_objects.set(key, new.clone());
        changes(old, new).for_each(|(capacity, member)| self.capacities.index(&capacity, member));
    }

    fn measure_room(&mut self, name: &Name) {
        let Some(node_id) = self.nodes.id_of(name) else { return };
        if self.room_by_node.len() <= node_id {
            self.room_by_node.resize(node_id + 1, Room::default());
        }
        let limits = self.node_drivers.named(name).into_iter().flat_map(|it| &it.drivers).filter_map(|it| it.1);
        let allocatable = |resource: &str| self.nodes.at(node_id)?.allocatable.get(resource);
        self.room_by_node[node_id] = Room {
            cpu: allocatable("cpu"),
            memory: allocatable("memory"),
            pods: allocatable("pods"),
            ephemeral_storage: self.nodes.at(node_id).and_then(|node| node.ephemeral_storage),
            attach_slots: limits.min(),
            load: self.usage.load(name),
            lowest_priority: self.neighbours.lowest_priority(name),
        };
    }
}
