//! What every node rule must say about itself. The rest of volfit asks the rule, and keeps no list of its own.

use super::refusal::{Refusal, Verb};
use crate::{
    cluster::{Cluster, NodeSet},
    engine::{Context, PodRequest, RuleInput, Test},
    finding::{About, Command, Culprit, Edit, Reason, Renderer, Sample, Wait},
    model::{Kind, Name, NodeSelector},
};

pub(crate) trait NodeRule {
    /// Calls `add` for each way in which the rule narrows this pod's nodes, if there is any.
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>))
    where
        Self: Sized;

    fn traits(&self) -> RuleTraits<'_>;

    /// The labels, or the name, that a new node needs in order to pass.
    fn required_of_new_node(&self) -> Option<NodeSelector> {
        None
    }

    /// What the nodes that it turned down have instead.
    fn offered(&self, _: Context, _refused: &NodeSet) -> Sample<Name> {
        Sample::default()
    }

    /// Edits to the pod that may satisfy it, the likeliest first. Each is tried before it is suggested.
    fn edits(&self, _: &Cluster, _offered: &Sample<Name>) -> Vec<Edit> {
        Vec::new()
    }

    /// Once it has left no node, looks up what its advice needs, which would cost too much for every pod.
    fn examine(&mut self, _: Context, _: &PodRequest) {}

    /// Until this is over, it is no fault in a pod that exists.
    fn settles(&self) -> Option<Wait> {
        None
    }

    /// What is true of a node that fails the rule, as in "lacks" and "label disk=ssd".
    fn predicate(&self, renderer: Renderer) -> (Verb, String);

    /// What is true of a node that passes, as in "with label disk=ssd".
    fn quality(&self, renderer: Renderer) -> String;

    fn remedy(&self, refusal: &Refusal) -> String;

    fn commands(&self, _: &Refusal) -> Vec<Command> {
        Vec::new()
    }

    /// Why no node is left.
    fn statement(&self, refusal: &Refusal) -> String {
        refusal.statement(self.predicate(refusal.renderer))
    }

    /// What follows the statement, such as what the nodes have instead.
    fn detail(&self, _: &Refusal) -> Option<String> {
        None
    }
}

/// It has no default, so that the compiler refuses a rule that leaves a question open.
pub(crate) struct RuleTraits<'r> {
    pub reason: Reason,
    pub about: About<'r>,
    pub blames: Blames<'r>,
    /// It is about the other pods on and near a node, and not about storage.
    pub is_about_room: bool,
    pub strength: Strength,
    /// Evicting pods from a node can make it pass. By the same token, earlier replicas can make it fail.
    pub eviction_cures: bool,
    /// It stems from a claim that has no volume yet, so that another volume or class would change it.
    pub storage_cures: bool,
    pub new_node: NewNode,
    pub stock_scheduler: StockScheduler,
    /// `/bind` tests the chosen node again, as the scheduler's volume plugin does.
    pub checked_at_bind: bool,
    /// The kinds in which a change could make a node pass. A denial is confirmed against them.
    pub reads: &'static [Kind],
}

/// What is at fault in a node that the rule turns down.
#[derive(Clone, Copy)]
pub(crate) enum Blames<'r> {
    /// Nothing: it is the wrong node for this pod.
    Request,
    Labels,
    Condition,
    Fullness,
    /// This driver is not on it.
    Driver(&'r Name),
    /// The rule names the culprit, and the node where a step fails or a disk is held.
    This(Culprit<'r>, Option<&'r Name>),
}

impl Blames<'_> {
    pub fn is_node_state(self) -> bool {
        matches!(self, Self::Condition | Self::Fullness | Self::Driver(_))
    }
}

/// In the order in which filters run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Strength {
    /// Only a person can make a node pass.
    Lasting,
    /// A node may come to pass unaided.
    Transient,
    /// It turns nodes down only while another is left.
    Preference,
}

impl Strength {
    pub fn lasting_if(is_lasting: bool) -> Self {
        if is_lasting { Self::Lasting } else { Self::Transient }
    }
}

/// How a node that an autoscaler adds would fare.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NewNode {
    /// It passes, given the labels that the rule requires.
    Passes,
    /// That depends on its disk or its drivers. Where today's nodes pass, so will it.
    MayPass,
    /// It passes only with volumes or capacity of its own, which no NodePool describes.
    NeedsStorage,
    /// It fails, because only an existing node passes.
    Fails,
    /// The cause is not in the nodes, and follows the pod to any of them.
    NoHelp,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StockScheduler {
    Checks,
    /// It places the pod on a node that fails, and the pod hangs there. Assist checks these rules.
    Ignores,
    /// It leaves the claim to a provisioner, which then refuses it.
    TrustsProvisioner,
    /// It may choose a node that fails. The provisioner then gives the claim back, and it chooses again.
    Retries,
}
