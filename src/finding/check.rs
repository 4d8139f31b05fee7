//! What every check says of itself, and a finding, which is a check's facts with a verdict.

use std::{any::Any, fmt::Debug, sync::Arc};

use serde::Serialize;

use super::{
    caveat::Caveat, clue::Clue, command::Command, edit::Edit, normal_time::Wait, reason::Reason, renderer::Renderer,
    step::Step, verdict::Verdict, wording::class_words,
};
use crate::{
    cluster::{Cluster, Premise},
    model::{Claim, ClaimPhase, FieldPaths, Kind, Name, Time},
};

/// The facts of one fault. The rest of volfit asks the check, and keeps no list of its own.
pub trait Check: Any + Debug + Send + Sync {
    fn traits(&self) -> Traits<'_>;

    fn words(&self, renderer: Renderer, finding: &Finding) -> Words;

    /// The chain from the symptom to the cause. It goes into no Event and no answer to admission.
    fn evidence(&self, _: Renderer) -> Vec<Clue> {
        Vec::new()
    }

    /// What a denial rests on, beside the request's own objects.
    fn premises(&self, _: &Cluster) -> Vec<Premise> {
        match self.traits().nature {
            Nature::Cause { reads, .. } => reads.iter().copied().map(Premise::all).collect(),
            Nature::Symptom { .. } | Nature::Hazard(_) => Vec::new(),
        }
    }

    /// The kinds of which a new object would cure it. None for a mismatch, or for a slip in a name.
    fn awaited_kinds(&self, _: &Cluster) -> &'static [Kind] {
        &[]
    }

    /// Edits to the request, the likeliest first. Each is tried before it is suggested.
    fn edits(&self, _: &Cluster) -> Vec<Vec<Edit>> {
        Vec::new()
    }

    /// `None` for a cause that is the object's own, or its workload's.
    fn shared_cause(&self, renderer: Renderer) -> Option<SharedCause> {
        self.traits().shared_cause(renderer)
    }
}

/// It has no default, so that the compiler refuses a check that leaves a question open.
pub struct Traits<'c> {
    pub reason: Reason,
    pub nature: Nature,
    pub about: About<'c>,
    pub culprit: Culprit<'c>,
    /// Where a step fails, or a disk is held.
    pub node: Option<&'c Name>,
    /// Until this is over, it is no fault in an object that exists.
    pub settles: Option<Wait>,
}

#[derive(Clone, Copy)]
pub enum Nature {
    /// It follows from Kubernetes' rules, so a request can be denied for it. A change to one of `reads` could undo it.
    Cause { cure: Cure, reads: &'static [Kind] },
    /// An Event, a status or a log shows it. It is never a reason to deny.
    Symptom { severity: Severity, tells: Tells },
    /// Nothing is stuck for it yet.
    Hazard(Severity),
}

/// What could end a cause, other than an edit to the request.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cure {
    None,
    /// A volume or a class that is other than those that the request asks for.
    OtherStorage,
    /// One that it asks for, and that may yet be made.
    AwaitedStorage,
    /// Fewer pods on or near a node, or one more node.
    Room,
    /// That, or a volume that may yet be made elsewhere.
    RoomOrStorage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tells {
    /// Only that something is slow. It is told if nothing else is.
    Little,
    /// What Kubernetes' own Event on a pod or claim says already.
    TheEvent,
    More,
}

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Copy)]
pub enum About<'c> {
    Object,
    Claim(&'c Arc<Claim>),
    /// All of the pod's waiting claims in this class, together.
    ClaimsOfClass(&'c Name),
    /// Something that is no stored claim, such as a missing one.
    Named(&'c Name),
}

/// Whose fault it is, so that all that it stops can be listed together.
#[derive(Clone, Copy)]
pub enum Culprit<'c> {
    Itself,
    /// Its state, or its absence.
    Node(&'c Name),
    Class(&'c str),
    /// Without a name, the kubelet does the work. Without a cause, the error is not known to be like any other.
    Driver {
        name: Option<&'c Name>,
        step: Step,
        cause: Option<&'c str>,
    },
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SharedCause {
    /// A few words, such as "node worker-3".
    pub label: String,
    /// What else must be equal. It is not shown.
    pub detail: String,
}

impl<'c> Traits<'c> {
    /// For a cause that is the object's own, and that no waiting ends.
    pub fn of_cause(reason: Reason, cure: Cure, reads: &'static [Kind], about: About<'c>) -> Self {
        Self {
            reason,
            nature: Nature::Cause { cure, reads },
            about,
            culprit: Culprit::Itself,
            node: None,
            settles: None,
        }
    }

    pub fn shared_cause(&self, renderer: Renderer) -> Option<SharedCause> {
        let (label, detail) = match self.culprit {
            Culprit::Itself => return None,
            // One node can stop different objects for different reasons.
            Culprit::Node(node) => (renderer.or_else(format!("node {node}"), "a node"), node.to_string()),
            Culprit::Class(class) => (class_words(class), self.reason.to_string()),
            Culprit::Driver { name, cause, .. } => {
                (name.map_or("the kubelet".into(), Name::to_string), format!("{} {}", self.reason, cause?))
            }
        };
        Some(SharedCause { label, detail })
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub check: Arc<dyn Check>,
    pub verdict: Verdict,
    pub caveat: Option<Caveat>,
    /// An edit that has been tried, and that clears this finding.
    pub edit: Vec<Edit>,
    /// Where a controller would undo that edit, or a remedy that changes the claim, a sentence on where to make it.
    pub edit_origin: Option<Name>,
    /// For a workload of which some pods would run, how many.
    pub replicas: Option<ReplicaCount>,
    /// For a custom resource, its own names for what a fix may change.
    pub fields: Option<Arc<FieldPaths>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplicaCount {
    pub running: u32,
    pub wanted: u32,
    /// It is the next one's claim that fails, and before any pod is made.
    pub is_claim_refused: bool,
}

impl Finding {
    pub fn new(check: impl Check, verdict: Verdict) -> Self {
        Self {
            check: Arc::new(check),
            verdict,
            caveat: None,
            edit: Vec::new(),
            edit_origin: None,
            replicas: None,
            fields: None,
        }
    }

    pub fn blocked(check: impl Check) -> Self {
        Self::new(check, Verdict::Blocked)
    }

    pub fn lasting(check: impl Check) -> Self {
        Self::new(check, Verdict::Unsatisfiable)
    }

    /// Its facts, if they are those of this check.
    pub fn facts<C: Check>(&self) -> Option<&C> {
        (&*self.check as &dyn Any).downcast_ref()
    }

    pub fn with_facts(self, check: impl Check) -> Self {
        Self { check: Arc::new(check), ..self }
    }

    /// Caps the verdict at `blocked`. The first reason for doing so is the one that is told.
    pub fn soften(&mut self, caveat: Caveat) {
        self.verdict = self.verdict.min(Verdict::Blocked);
        self.caveat.get_or_insert(caveat);
    }

    pub fn softened(mut self, caveat: Option<Caveat>) -> Self {
        caveat.into_iter().for_each(|caveat| self.soften(caveat));
        self
    }

    pub fn traits(&self) -> Traits<'_> {
        self.check.traits()
    }

    pub fn reason(&self) -> Reason {
        self.traits().reason
    }

    pub fn claim(&self) -> Option<&Arc<Claim>> {
        if let About::Claim(claim) = self.traits().about { Some(claim) } else { None }
    }

    /// Kubernetes: `ValidatePersistentVolumeClaimUpdate` lets nothing in its spec change but a missing class or volumeName.
    pub(crate) fn pending_claim(&self) -> Option<&Arc<Claim>> {
        self.claim().filter(|claim| !claim.is_new() && claim.phase == ClaimPhase::Pending)
    }

    pub fn cure(&self) -> Cure {
        if let Nature::Cause { cure, .. } = self.traits().nature { cure } else { Cure::None }
    }

    /// `None` unless it is a symptom.
    pub fn tells(&self) -> Option<Tells> {
        if let Nature::Symptom { tells, .. } = self.traits().nature { Some(tells) } else { None }
    }

    pub fn severity(&self) -> Severity {
        match self.traits().nature {
            Nature::Cause { .. } => Severity::Error,
            Nature::Symptom { severity, .. } | Nature::Hazard(severity) => severity,
        }
    }

    pub fn is_lasting(&self) -> bool {
        self.verdict == Verdict::Unsatisfiable
    }

    /// It is about a step that is still within its normal time.
    pub(crate) fn is_normal_at(&self, now: Time) -> bool {
        self.traits().settles.is_some_and(|wait| wait.is_normal_at(now))
    }

    pub fn is_chance(&self) -> bool {
        self.caveat == Some(Caveat::Chance)
    }

    /// Whether it can be why something is stuck now, rather than a risk on a node that was not chosen.
    pub fn holds_now(&self) -> bool {
        !self.is_chance() || matches!(self.traits().about, About::ClaimsOfClass(_))
    }

    /// Whether a new volume or class could cure it.
    pub fn storage_cures(&self) -> bool {
        matches!(self.cure(), Cure::OtherStorage) || self.waiting_can_help()
    }

    /// Whether what it lacks is something that may yet be made, and not a fault in the request.
    pub fn waiting_can_help(&self) -> bool {
        matches!(self.cure(), Cure::AwaitedStorage | Cure::RoomOrStorage)
    }

    /// Whether it is about the other pods on and near a node.
    pub fn is_about_room(&self) -> bool {
        matches!(self.cure(), Cure::Room | Cure::RoomOrStorage)
    }

    /// Whether a new node could cure it. Something must then see the Pending pod.
    pub fn node_cures(&self) -> bool {
        !self.is_lasting() && self.caveat.as_ref().is_some_and(Caveat::expects_nodes)
    }

    /// Whether it is only a lack of room that an autoscaler can make up for, which is its everyday work.
    pub fn awaits_room_on_new_node(&self) -> bool {
        self.is_about_room() && self.node_cures() && self.caveat != Some(Caveat::NoNodePool)
    }

    /// Whether both have one reason, about one thing or none.
    pub fn repeats(&self, other: &Self) -> bool {
        self.reason() == other.reason() && self.name_of_subject() == other.name_of_subject()
    }

    fn name_of_subject(&self) -> Option<&Name> {
        match self.traits().about {
            About::Claim(claim) => Some(&claim.key.name),
            About::Named(name) => Some(name),
            About::Object | About::ClaimsOfClass(_) => None,
        }
    }
}

/// A cause, and what to do about it other than editing the request.
#[derive(Clone, Debug)]
pub struct Words {
    /// What cannot happen, where `why` does not say so itself.
    pub lead: Option<String>,
    pub why: String,
    pub remedy: String,
    /// They carry out the remedy, in this order.
    pub commands: Vec<Command>,
    /// The part of a claim that the remedy is about, which a custom resource has its own name for.
    pub field: Option<ClaimField>,
    /// The remedy changes the spec of the finding's claim.
    pub changes_claim: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum ClaimField {
    Class,
    Size,
}

impl Words {
    pub fn new(why: impl Into<String>, remedy: impl Into<String>) -> Self {
        let (why, remedy) = (why.into(), remedy.into());
        Self { lead: None, why, remedy, commands: Vec::new(), field: None, changes_claim: false }
    }

    /// A remedy and its commands, for a caller that has the cause.
    pub fn advice(remedy: impl Into<String>) -> Self {
        Self::new("", remedy)
    }

    pub fn because(self, why: impl Into<String>) -> Self {
        Self { why: why.into(), ..self }
    }

    pub fn with(self, commands: impl IntoIterator<Item = Command>) -> Self {
        Self { commands: commands.into_iter().collect(), ..self }
    }

    pub fn led_by(self, lead: String) -> Self {
        Self { lead: Some(lead), ..self }
    }

    pub fn about(self, field: ClaimField) -> Self {
        Self { field: Some(field), ..self }
    }

    pub fn changing_claim(self) -> Self {
        Self { changes_claim: true, ..self }
    }

    /// Full sentences: the cause, and then the caveat.
    pub fn message(&self, caveat: Option<&Caveat>) -> String {
        let lead = self.lead.as_ref().map_or(String::new(), |lead| format!("{lead}: "));
        let caveat = caveat.and_then(Caveat::words).map_or(String::new(), |caveat| format!(" {caveat}"));
        format!("{lead}{}.{caveat}", self.why.trim_end_matches('.'))
    }
}
