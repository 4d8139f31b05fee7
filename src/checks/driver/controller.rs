//! Why a driver's controller does not take a step. A managed cloud runs it out of sight, so having no pods is no fault.

use std::sync::Arc;

use super::{
    fault::Fault,
    log::{Log, logs_of},
    members::{Members, layout_of},
    need::{Need, Sign},
    pod_fault::pod_fault,
    trouble::trouble,
    workload_fault::workload_fault,
};
use crate::{
    engine::Context,
    finding::{ClueSource, duration},
    model::{Key, Lease, Pod, Role},
};

/// Beyond a Lease's own duration, for an election and for clocks that differ.
const ELECTION: i64 = 60;

pub(super) fn controller_fault(cx: Context, members: &Members, need: Need, role: Role) -> Option<Fault> {
    let pods = members.replicas(role);
    if pods.is_empty() {
        let workloads = members.workloads(role);
        let faults: Option<Vec<Fault>> = workloads.iter().map(|it| workload_fault(cx, it)).collect();
        let is_lacking = workloads.is_empty() && need.sign >= Sign::Overdue;
        return faults?.into_iter().next().or_else(|| is_lacking.then(|| part_missing(cx, members, need, role))?);
    }
    let fault_of = |pod: &Pod| pod_fault(cx, need.driver, pod, role);
    let Some(well) = pods.iter().find(|pod| trouble(cx, pod, role).is_none() && fault_of(pod).is_none()) else {
        let pod = pods.iter().find(|pod| trouble(cx, pod, role).is_some()).or(pods.first())?;
        return plugin_beside(cx, members, need, pod).or_else(|| fault_of(pod));
    };
    // A sidecar can keep its Lease while the plugin beside it is down.
    let is_stuck_leader = |pod: &&&Arc<Pod>| trouble(cx, pod, role).is_some() && members.leads(pod, role);
    if let Some(leader) = pods.iter().find(is_stuck_leader).filter(|_| need.sign >= Sign::Slow) {
        return fault_of(leader);
    }
    let sidecar = &layout_of(well)?.container(role)?.name;
    let logs = match role {
        _ if need.sign < Sign::Slow => Vec::new(),
        Role::SnapshotController => vec![Log::of(well, sidecar)],
        _ => logs_of(members, need),
    };
    let line = logs.iter().filter(|it| it.container == *sidecar).find_map(|log| log.standing_error(cx, need));
    let standing = line.map(|line| {
        let state = format!("container {} of pod {} runs, and cannot work", line.log.container, line.log.pod);
        line.fault(&state, need.driver, None).and([line.clue()])
    });
    standing.or_else(|| {
        cx.evidence().overdue(well.driver.as_ref()?.created, ELECTION)?;
        no_leader(cx, members.lease(well, role)?, &Log::of(well, sidecar))
    })
}

/// A sidecar in a pod of its own calls the node plugin on its node.
fn plugin_beside(cx: Context, members: &Members, need: Need, pod: &Pod) -> Option<Fault> {
    let node = pod.node.as_ref().filter(|_| layout_of(pod).is_some_and(|it| !it.has(Role::Plugin)))?;
    pod_fault(cx, need.driver, members.plugin_on(node)?, Role::Plugin)
}

fn no_leader(cx: Context, lease: &Lease, log: &Log) -> Option<Fault> {
    let age = lease.read.or(cx.evidence().now).since(lease.renewed).filter(|age| *age > lease.seconds + ELECTION)?;
    let fault = Fault::new(
        format!(
            "it has no leader: Lease {} was last renewed {} ago, though pod {} runs",
            lease.key,
            duration(age),
            log.pod
        ),
        format!(
            "read why {} does not take the Lease: it may lack the permission to update leases, not reach the API server, or hang. If its log shows nothing, restart that pod",
            log.container
        ),
    );
    let holder = lease.holder.as_ref().map_or("nobody", |it| it);
    let shown = format!("was last renewed at {} by {holder}", lease.renewed);
    Some(fault.shown_by("Lease", &lease.key, ClueSource::Status, shown).with(log.command()))
}

fn part_missing(cx: Context, members: &Members, Need { driver, .. }: Need, role: Role) -> Option<Fault> {
    let is_csi = members.has(Role::Registrar);
    let roles = [Role::Provisioner, Role::Attacher, Role::Resizer, Role::Snapshotter];
    let other = roles.into_iter().find_map(|role| members.replicas(role).first().copied());
    if role == Role::Attacher && is_csi && cx.cluster.drivers.named(driver).is_none() {
        let fault = Fault::new(
            "there is no CSIDriver object of that name, so Kubernetes waits for a csi-attacher, and the driver runs none",
            "apply the driver's CSIDriver object, which says attachRequired: false if it needs no attacher, and then make the waiting pods again",
        );
        return Some(fault.shown_by("CSIDriver", &Key::global(driver), ClueSource::Status, "does not exist"));
    }
    let (pod, sidecar) =
        (other.filter(|it| is_csi || layout_of(it).is_some_and(|it| it.has(Role::Plugin)))?, role.name());
    let fix = match role {
        Role::Attacher => "turn the attacher on in the driver's chart; or, if this driver attaches nothing, make its CSIDriver object again with attachRequired: false".into(),
        _ => format!("turn {sidecar} on in the driver's chart or manifests, if the driver supports it"),
    };
    let fault = Fault::new(format!("neither pod {} nor any other of its pods has a {sidecar} container", pod.key), fix);
    Some(fault.shown_by("Pod", &pod.key, ClueSource::Status, format!("has no {sidecar}")))
}
