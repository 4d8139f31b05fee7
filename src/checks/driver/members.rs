//! From a driver's name to its pods and workloads. No field links them.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    need::{Need, Sign},
    trouble::trouble,
};
use crate::{
    cluster::{Cluster, Part, Reach},
    engine::Context,
    model::{DriverLayout, Key, Kind, Lease, Name, Pod, PodPhase, Role, Workload},
};

/// Words that many drivers have in their names.
const COMMON_WORDS: [&str; 12] =
    ["csi", "k8s", "io", "com", "org", "net", "dev", "driver", "storage", "sigs", "cloud", "kubernetes"];

/// A workload or its pods, and what they run.
type Group<'a> = (&'a Key, &'a DriverLayout);

pub(super) struct Members<'a> {
    cx: Context<'a>,
    /// `None` for the pods of all drivers.
    driver: Option<&'a str>,
    reach: Reach,
    groups: Vec<(Group<'a>, &'a [Arc<Pod>])>,
}

pub(super) fn layout_of(pod: &Pod) -> Option<&DriverLayout> {
    pod.driver.as_ref().map(|it| &*it.layout)
}

/// A DaemonSet's pod that has not been scheduled names its node in its affinity.
pub(super) fn node_of(pod: &Pod) -> Option<&Name> {
    let named = || pod.spec.affinity.as_ref()?.0.first()?.fields.first()?.values.first();
    pod.node.as_ref().or_else(named)
}

fn serves_as(pod: &Pod, role: Role) -> bool {
    pod.is_alive() && layout_of(pod).is_some_and(|it| it.has(role))
}

/// Whether some of the driver is in the cluster, working or not.
pub(crate) fn has_pods(cx: Context, driver: &str) -> bool {
    !Members::everywhere(cx, Some(driver)).groups.is_empty()
}

fn all_groups(cluster: &Cluster, reach: Reach) -> Vec<(Group<'_>, &[Arc<Pod>])> {
    let groups = cluster.driver_pods(reach).filter_map(|(key, pods)| Some(((key, layout_of(pods.first()?)?), pods)));
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|((key, _), _)| *key);
    groups
}

impl<'a> Members<'a> {
    fn within(cx: Context<'a>, driver: Option<&'a str>, reach: Reach) -> Self {
        let mut groups = all_groups(cx.cluster, reach);
        let all = Vec::from_iter(groups.iter().map(|(group, _)| *group));
        groups.retain(|(group, _)| driver.is_none_or(|it| belongs(*group, it, &all)));
        Self { cx, driver, reach, groups }
    }

    /// Any pod can look like a driver's, so the reach widens only while it lacks what is wanted.
    fn nearest(cx: Context<'a>, driver: Option<&'a str>, role: Role, sign: Sign) -> Self {
        let within = |reach| Self::within(cx, driver, reach);
        let is_of_the_driver = |it: &Self| driver.is_some() && !it.groups.is_empty();
        // One that does not work may be left over from before the driver was moved.
        let members = within(Reach::BesideDaemonSets);
        if members.has(role) && (!role.is_controller() || members.has_working(role)) {
            return members;
        }
        // Managed clouds hide their controllers, so the search for one goes on only once it is overdue.
        let members = within(Reach::BesideWorkloads);
        if members.has(role) || (sign < Sign::Overdue && is_of_the_driver(&members)) {
            return members;
        }
        let members = within(Reach::NamedNamespaces);
        if members.has(role) || is_of_the_driver(&members) || sign == Sign::None {
            members
        } else {
            within(Reach::Strays)
        }
    }

    fn has_working(&self, role: Role) -> bool {
        self.pods(role)
            .any(|it| it.phase == PodPhase::Running && !it.terminating && trouble(self.cx, it, role).is_none())
    }

    pub fn of(cx: Context<'a>, need: Need<'a>) -> Self {
        Self::nearest(cx, Some(need.driver), need.role(), need.sign)
    }

    /// For a look at the whole cluster.
    pub fn everywhere(cx: Context<'a>, driver: Option<&'a str>) -> Self {
        Self::within(cx, driver, Reach::Everywhere)
    }

    /// Enough of them for one step. A node plugin that names its driver is found without a look at other nodes' pods.
    pub fn for_need(cx: Context<'a>, need: Need<'a>) -> Self {
        let node = need.node.filter(|_| need.role() == Role::Registrar);
        let plugins = node.into_iter().flat_map(|node| cx.cluster.neighbours.of_drivers_on(node)).filter_map(|pod| {
            let layout = layout_of(pod).filter(|it| it.names.contains(need.driver))?;
            (!pod.terminating).then_some(((&pod.key, layout), std::slice::from_ref(pod)))
        });
        let mut groups = Vec::from_iter(plugins.filter(|((_, it), _)| it.has(Role::Registrar) || it.has(Role::Daemon)));
        groups.sort_by_key(|((key, _), _)| *key);
        let members = Self { cx, driver: Some(need.driver), reach: Reach::BesideDaemonSets, groups };
        if members.has(Role::Registrar) { members } else { Self::of(cx, need) }
    }

    /// Whatever their driver: the snapshot-controller serves all.
    pub fn of_all(cx: Context<'a>) -> Self {
        Self::nearest(cx, None, Role::SnapshotController, Sign::Slow)
    }

    pub fn has(&self, role: Role) -> bool {
        self.groups.iter().any(|((_, layout), _)| layout.has(role))
    }

    fn groups_with(&self, role: Role) -> impl Iterator<Item = (&'a Name, &'a [Arc<Pod>])> {
        let groups = self.groups.iter().filter(move |((_, layout), _)| layout.has(role));
        groups.map(|((key, _), pods)| (&key.namespace, *pods))
    }

    /// A narrow read has only samples of the pods that run no controller, so `part` says which bear on the answer.
    fn pods_in(&self, role: Role, part: impl Fn(Name) -> Part) -> impl Iterator<Item = &'a Arc<Pod>> {
        for (namespace, _) in self.groups_with(role) {
            self.cx.cluster.lookout.note(|| part(namespace.clone()));
        }
        self.groups_with(role).flat_map(|(_, pods)| pods).filter(move |pod| serves_as(pod, role))
    }

    /// Those that have not ended, with any that are being deleted.
    pub fn pods(&self, role: Role) -> impl Iterator<Item = &'a Arc<Pod>> {
        self.pods_in(
            role,
            move |it| if role.is_controller() { Part::PodsOfDriversIn(it) } else { Part::In(Kind::Pod, it) },
        )
    }

    pub fn pods_on(&self, role: Role, node: &Name) -> impl Iterator<Item = &'a Arc<Pod>> {
        self.pods_in(role, |it| Part::PodsInOn(it, node.clone())).filter(move |it| it.node.as_ref() == Some(node))
    }

    /// One from each workload, which spares a look at the others.
    pub fn samples(&self, role: Role) -> impl Iterator<Item = &'a Arc<Pod>> {
        self.groups_with(role).filter_map(|(_, pods)| pods.first()).filter(move |pod| serves_as(pod, role))
    }

    /// Those that are here to stay, by name.
    pub fn replicas(&self, role: Role) -> Vec<&'a Arc<Pod>> {
        let mut pods = Vec::from_iter(self.pods(role).filter(|it| !it.terminating));
        pods.sort_by_key(|it| &it.key);
        pods
    }

    /// Pods that have no node yet cost a read of their own, so they are looked at only if none on the node will do.
    pub fn plugin_on(&self, node: &Name) -> Option<&'a Arc<Pod>> {
        let placed = self.pods_on(Role::Registrar, node).min_by_key(|it| it.terminating);
        placed.filter(|it| !it.terminating).or_else(|| {
            let pods = self.pods_in(Role::Registrar, |it| Part::PodsInOn(it, Name::new()));
            pods.filter(|it| node_of(it) == Some(node)).min_by_key(|it| (it.terminating, it.node.is_none()))
        })
    }

    /// That of the sidecar in this pod, if it elects a leader.
    pub fn lease(&self, pod: &Pod, role: Role) -> Option<&'a Lease> {
        let namespace = layout_of(pod)?.container(role)?.leads_in(&pod.key.namespace)?;
        self.cx.evidence().lease(&Key::new(namespace, role.lease_name(self.driver.unwrap_or_default())?))
    }

    /// The holder is a host name, which with hostNetwork is the node's.
    pub fn leads(&self, pod: &Pod, role: Role) -> bool {
        let holder = self.lease(pod, role).and_then(|it| it.holder.as_ref());
        holder.is_some_and(|holder| *holder == pod.key.name || Some(holder) == pod.node.as_ref())
    }

    /// This costs a read, so it is for when the pods show nothing.
    pub fn workloads(&self, role: Role) -> Vec<&'a Workload> {
        let namespaces = BTreeSet::from_iter(self.groups.iter().map(|((key, _), _)| &key.namespace));
        let home = namespaces.first().copied().filter(|_| namespaces.len() == 1 && self.driver.is_some());
        let workloads = self.cx.evidence().driver_workloads(home);
        let workloads = Vec::from_iter(workloads.filter_map(|it| Some(((&it.key, layout_of(&it.template)?), &**it))));
        let of_pods = all_groups(self.cx.cluster, self.reach).into_iter().map(|(group, _)| group);
        let all = Vec::from_iter(workloads.iter().map(|(group, _)| *group).chain(of_pods));
        let is_wanted = |group: Group| group.1.has(role) && self.driver.is_none_or(|it| belongs(group, it, &all));
        workloads.into_iter().filter(|(group, _)| is_wanted(*group)).map(|(_, workload)| workload).collect()
    }
}

fn belongs(group @ (_, layout): Group, driver: &str, all: &[Group]) -> bool {
    let names_it = |layout: &DriverLayout| layout.names.iter().any(|name| name == driver);
    if !layout.names.is_empty() {
        return names_it(layout);
    }
    if layout.socket_folders.iter().any(|it| it == driver) {
        return true;
    }
    let named_kin = Vec::from_iter(all.iter().filter(|other| !other.1.names.is_empty() && is_kin(group, **other)));
    // Some vendors give all of their images one name, and then the nearest workload's name decides.
    let likeness =
        |(other, _): &Group| other.name.bytes().zip(group.0.name.bytes()).take_while(|(a, b)| a == b).count();
    match named_kin.iter().map(|it| likeness(it)).max() {
        Some(best) => named_kin.iter().any(|it| likeness(it) == best && names_it(it.1)),
        None => {
            (layout.has(Role::Provisioner) || !layout.has(Role::SnapshotController)) && is_called_after(group, driver)
        }
    }
}

fn plugin_images(layout: &DriverLayout) -> impl Iterator<Item = &Name> {
    layout.containers.iter().filter(|it| it.role == Role::Plugin && !it.image.is_empty()).map(|it| &it.image)
}

/// A controller often names no driver, and runs the same program as the node plugin that does.
fn is_kin((key, layout): Group, (other_key, other): Group) -> bool {
    key.namespace == other_key.namespace
        && (plugin_images(layout).any(|image| plugin_images(other).any(|it| it == image))
            || layout.socket_folders.iter().any(|it| other.socket_folders.contains(it)))
}

/// The last resort, as for `csi-nfs-node` and `nfs.csi.k8s.io`.
fn is_called_after((key, layout): Group, driver: &str) -> bool {
    let mut words = driver.split(['.', '-']).filter(|it| !COMMON_WORDS.contains(it)).peekable();
    let has =
        |word: &str| [&key.namespace, &key.name].into_iter().chain(plugin_images(layout)).any(|it| it.contains(word));
    words.peek().is_some() && words.all(has)
}
