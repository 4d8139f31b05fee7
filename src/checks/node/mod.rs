//! The registry of node rules. `docs/architecture.md` says how to add one.

pub(crate) mod allowed_topologies;
pub(crate) mod anti_affinity;
pub(crate) mod any_node;
pub(crate) mod attach_error;
pub(crate) mod attach_limit;
pub(crate) mod bound_claim;
pub(crate) mod capacity;
pub(crate) mod capacity_left;
pub(crate) mod claim_fault;
pub(crate) mod disk_pressure;
pub(crate) mod driver;
pub(crate) mod ephemeral_allocatable;
pub(crate) mod ephemeral_free;
pub(crate) mod exclusive_use;
pub(crate) mod free_volume;
pub(crate) mod host_port;
pub(crate) mod multi_attach;
pub(crate) mod no_node_left;
pub(crate) mod node_affinity;
pub(crate) mod node_name;
pub(crate) mod node_ready;
pub(crate) mod node_selector;
pub(crate) mod pod_affinity;
pub(crate) mod refusal;
pub(crate) mod resources;
pub(crate) mod rule;
pub(crate) mod selected_node;
pub(crate) mod spread;
pub(crate) mod taints;
pub(crate) mod tie_break;
pub(crate) mod untried_node;
pub(crate) mod volume_affinity;
pub(crate) mod volume_per_claim;

use std::sync::Arc;

use self::rule::{NodeRule, RuleTraits};
use crate::{
    engine::{Context, PodRequest, RuleInput, Test},
    finding::{About, Reason, Renderer},
    model::{Claim, Name, NodeSelector, one_line},
};

macro_rules! declare {
    ($($variant:ident($rule:ty) $(declares $code:path)?,)*) => {
        /// A condition that a node must meet, with the facts that its words need.
        #[derive(Clone, Debug)]
        pub enum Rule {
            $($variant($rule),)*
        }

        impl Rule {
            pub(crate) fn inner(&self) -> &dyn NodeRule {
                match self {
                    $(Self::$variant(rule) => rule,)*
                }
            }

            pub(crate) fn examined(mut self, cx: Context, request: &PodRequest) -> Self {
                match &mut self {
                    $(Self::$variant(rule) => rule.examine(cx, request),)*
                }
                self
            }
        }

        pub(crate) fn narrow_by_all<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Rule, Test<'a>)) {
            $(<$rule>::narrow(input, &mut |rule, test| add(Rule::$variant(rule), test));)*
        }

        pub(super) const CODES: &[Reason] = &[$($($code,)?)*];
    };
}

// Among rules of one strength, this is the order in which they narrow the nodes.
declare! {
    Exists(any_node::AnyNode),
    NodeName(node_name::NodeName) declares node_name::NODE_NOT_FOUND,
    Label(node_selector::SelectorLabel) declares node_selector::NODE_SELECTOR_MISMATCH,
    Affinity(node_affinity::NodeAffinity),
    Bound(bound_claim::BoundClaim),
    Reach(volume_affinity::VolumeAffinity) declares volume_affinity::VOLUME_NODE_CONFLICT,
    SelectedNode(selected_node::SelectedNode),
    Topology(allowed_topologies::AllowedTopologies) declares allowed_topologies::TOPOLOGY_MISMATCH,
    FreeVolume(free_volume::FreeVolumeInReach),
    VolumePerClaim(volume_per_claim::VolumePerClaim),
    Served(claim_fault::NoClaimFault),
    Capacity(capacity::StorageCapacity) declares capacity::INSUFFICIENT_CAPACITY,
    CapacityLeft(capacity_left::CapacityLeft),
    TieBreak(tie_break::AnyTieBreak),
    EphemeralAllocatable(ephemeral_allocatable::EphemeralAllocatable) declares ephemeral_allocatable::INSUFFICIENT_EPHEMERAL_STORAGE,
    EphemeralFree(ephemeral_free::EphemeralFree),
    NoDiskPressure(disk_pressure::NoDiskPressure) declares disk_pressure::DISK_PRESSURE,
    Taint(taints::ToleratedTaint) declares taints::UNTOLERATED_TAINT,
    Ready(node_ready::NodeReady) declares node_ready::NODE_UNAVAILABLE,
    Slots(attach_limit::AttachLimit) declares attach_limit::ATTACH_LIMIT_REACHED,
    ExclusiveUse(exclusive_use::ExclusiveUse) declares exclusive_use::VOLUME_IN_USE,
    MultiAttach(multi_attach::NoMultiAttach) declares multi_attach::VOLUME_ATTACHED_ELSEWHERE,
    Driver(driver::DriverOnNode) declares driver::DRIVER_NOT_ON_NODE,
    Attaches(attach_error::NoAttachError) declares attach_error::ATTACH_FAILING,
    HostPort(host_port::FreeHostPort) declares host_port::HOST_PORT_IN_USE,
    Resources(resources::FreeResource) declares resources::INSUFFICIENT_RESOURCES,
    Spread(spread::WithinSkew) declares spread::SPREAD_UNSATISFIED,
    PodAffinity(pod_affinity::NearPods) declares pod_affinity::POD_AFFINITY_CONFLICT,
    AntiAffinity(anti_affinity::AwayFromPods),
    Untried(untried_node::UntriedNode),
}

impl Rule {
    pub fn claim(&self) -> Option<&Arc<Claim>> {
        match self.traits().about {
            About::Claim(claim) => Some(claim),
            _ => None,
        }
    }

    /// Whether evicting pods from a node can make it pass.
    pub fn yields_to_eviction(&self) -> bool {
        self.traits().eviction_cures
    }

    /// The class whose volumes several of the pod's claims compete for, if it is about that.
    pub(crate) fn contested_class(&self) -> Option<&Name> {
        match self.traits().about {
            About::ClaimsOfClass(class) => Some(class),
            _ => None,
        }
    }

    pub(crate) fn traits(&self) -> RuleTraits<'_> {
        self.inner().traits()
    }

    pub(crate) fn required_of_new_node(&self) -> Option<NodeSelector> {
        self.inner().required_of_new_node()
    }

    /// A node's reason for the scheduler. It has no node name in it, so that equal reasons are counted together.
    pub fn filter_reason(&self, renderer: Renderer) -> String {
        let (verb, rest) = self.inner().predicate(renderer);
        // The scheduler passes its Event's text through a formatter.
        one_line(&format!("node(s) {} {rest}", verb.plural()).replace('%', " percent"), 300)
    }
}
