//! For `doctor`, a driver that is down though nothing may be waiting for it yet.

use std::collections::BTreeSet;

use super::{
    members::{Members, node_of},
    need::{Need, Sign},
    node_plugin::plugin_fault,
    unhealthy::{Presence, Unhealthy, snapshot_controller},
    workload_fault::pods_refused,
};
use crate::{
    checks::registration::{Finder, Registration},
    engine::Context,
    finding::{Finding, Step},
    model::{Kind, Name, Role, Subject},
};

pub(crate) const CHECK: Registration = Registration { codes: &[], finders: &[Finder::Cluster(find)] };

fn find(cx: Context) -> Vec<(Subject, Finding)> {
    let of_classes = cx.cluster.classes.iter().filter(|it| it.provisions()).map(|it| it.driver());
    let drivers = BTreeSet::from_iter(cx.cluster.drivers.iter().map(|it| &it.name).chain(of_classes));
    let down = drivers.into_iter().flat_map(|driver| {
        of_driver(cx, driver).map(move |it| (Subject::global(Kind::Driver, driver), Finding::blocked(it)))
    });
    let shared = match snapshot_controller(cx, false) {
        Presence::Broken(it) => Some((Subject::global(Kind::Driver, &Role::SnapshotController.name().into()), it)),
        Presence::Working | Presence::Absent => None,
    };
    down.chain(shared).collect()
}

/// A node that the plugin is kept off is no fault by itself: control planes usually are.
fn of_driver(cx: Context, driver: &Name) -> impl Iterator<Item = Unhealthy> {
    let members = Members::everywhere(cx, Some(driver));
    let need = |step| Need { driver, step, node: None, about: &[], sign: Sign::None };
    let steps = [Step::Provision, Step::Attach, Step::Resize, Step::Snapshot];
    let controller = steps.into_iter().find_map(|step| Unhealthy::find(cx, &members, need(step)));
    let need = need(Step::Mount);
    let plugins = members.replicas(Role::Registrar);
    let on_node = plugins.iter().find_map(|pod| Some(Unhealthy::new(need, node_of(pod), plugin_fault(cx, need, pod)?)));
    let refused = || {
        let fault = members.workloads(Role::Registrar).iter().find_map(|it| pods_refused(cx, it))?;
        Some(Unhealthy::of_all_nodes(need, fault))
    };
    controller.into_iter().chain(on_node.or_else(refused))
}
