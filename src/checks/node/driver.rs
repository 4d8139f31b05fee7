//! The CSI driver of each of the pod's disks is registered on the node.

#[cfg(test)]
use crate::scenes::*;

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    engine::{
        Binding, ClaimState, Context, Delayed, Disk, Purpose, RuleInput, Test, installed_nearby, is_csi, mounted_claims,
    },
    finding::{Entry, Reason, Renderer},
    model::{Backend, Kind, Name, Plugin},
};

pub(crate) const DRIVER_NOT_ON_NODE: Reason = Reason(&Entry {
    code: "DriverNotOnNode",
    meaning: "The volume's CSI driver is not registered on the node.",
    example: "An inline `gcePersistentDisk` is used on a cluster without its CSI driver.",
    fix: "Install the driver, and check that its node plugin tolerates the node's taints.",
    #[cfg(test)]
    shown_by: || mounting(&[storage("CSINode", "a")]),
});

#[derive(Clone, Debug)]
pub struct DriverOnNode {
    pub disk: Disk,
    pub driver: Name,
    pub on_nodes: usize,
    /// Where it is on no node, a driver that is, under a nearby name.
    pub installed: Option<Name>,
    /// The driver has asked the scheduler to look, which it then does for claims.
    is_checked: bool,
}

impl NodeRule for DriverOnNode {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        let (cx, request) = (input.cx, input.request);
        if request.purpose == Purpose::Probe {
            return;
        }
        let claimed = mounted_claims(request, input.outcome).filter_map(|state| of_claim(cx, state));
        let inline = input.disks.iter().filter(|used| used.disk.claim().is_none());
        for (disk, driver) in
            claimed.chain(inline.filter_map(|it| Some((it.disk.clone(), needed_driver(cx, it.backend)?))))
        {
            let with_driver = input.nodes().with_driver(driver);
            // Every kubelet makes a CSINode, so a view without any says nothing about drivers.
            let is_unseen = cx.cluster.node_drivers.is_empty()
                && (cx.cluster.drivers.named(driver).is_some() || disk.claim().is_some());
            if !(is_unseen || request.purpose == Purpose::Place && with_driver.is_empty()) {
                let installed = with_driver.is_empty().then(|| installed_nearby(cx.cluster, driver)).flatten();
                let is_checked = disk.claim().is_some()
                    && cx.cluster.drivers.named(driver).is_some_and(|it| it.is_checked_by_scheduler);
                add(
                    Self { disk, driver: driver.clone(), on_nodes: with_driver.len(), installed, is_checked },
                    Test::In(with_driver.clone()),
                );
            }
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: DRIVER_NOT_ON_NODE,
            about: self.disk.about(),
            blames: Blames::Driver(&self.driver),
            is_about_room: false,
            strength: Strength::Transient,
            eviction_cures: false,
            storage_cures: false,
            new_node: if self.on_nodes == 0 { NewNode::NoHelp } else { NewNode::MayPass },
            stock_scheduler: if self.is_checked { StockScheduler::Checks } else { StockScheduler::Ignores },
            checked_at_bind: false,
            reads: &[Kind::Node, Kind::Claim, Kind::Volume, Kind::Class, Kind::Driver, Kind::NodeDrivers],
        }
    }

    fn predicate(&self, renderer: Renderer) -> (Verb, String) {
        (Verb::Lacks, format!("the CSI driver {}, which {} needs", self.driver, self.disk.words(renderer)))
    }

    fn quality(&self, _: Renderer) -> String {
        format!("with the driver {}", self.driver)
    }

    fn remedy(&self, _: &Refusal) -> String {
        match &self.installed {
            Some(installed) => format!(
                "if {installed} is the same driver under another name, recreate the volume and its class with that name, after setting the reclaim policy to Retain; if not, install {}",
                self.driver
            ),
            None => format!(
                "install {}, and check that its node plugin runs on every node, with a node-driver-registrar that has registered it under that name",
                self.driver
            ),
        }
    }

    fn detail(&self, _: &Refusal) -> Option<String> {
        self.installed.as_ref().map(|installed| format!("{installed} is installed"))
    }

    fn statement(&self, refusal: &Refusal) -> String {
        let renderer = refusal.renderer;
        match self.on_nodes {
            0 => format!("{} needs the CSI driver {}, which is on no node", self.disk.words(renderer), self.driver),
            _ => refusal.statement(self.predicate(renderer)),
        }
    }
}

fn of_claim<'s>(cx: Context, state: &'s ClaimState) -> Option<(Disk, &'s Name)> {
    let claim = state.claim.clone();
    match (state.volume(), &state.binding) {
        (Some(volume), _) => Some((Disk::Volume(claim, volume.clone()), needed_driver(cx, &volume.backend)?)),
        (_, Binding::Delayed(Delayed { example: Some(volume), .. })) => {
            // Another node's volume may have another driver, so only one that is nowhere counts.
            let absent = volume.backend.driver().filter(|driver| cx.cluster.nodes.with_driver(driver).is_empty());
            Some((Disk::Planned(claim), absent?))
        }
        (_, Binding::Delayed(Delayed { class, .. }) | Binding::Provisioned(class)) => {
            (is_csi(cx, class) && state.faults.is_empty()).then(|| (Disk::Planned(claim), class.driver()))
        }
        _ => None,
    }
}

fn needed_driver<'b>(cx: Context, backend: &'b Backend) -> Option<&'b Name> {
    let has_in_tree_code =
        matches!(backend.plugin, Plugin::Migrated(it) if cx.cluster.nodes.has_kubelet_before(it.since));
    backend.driver().filter(|_| !has_in_tree_code)
}
