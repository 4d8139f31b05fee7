//! The answer to why something is stuck.

use std::sync::Arc;

use serde::Serialize;

use crate::{
    checks::{claim::volume_mismatch::shortfall, errors::as_said, node::Rule},
    engine::Miss,
    finding::{Judgement, Renderer, Verdict, duration},
    model::{Claim, Name, Quantity, Subject, Volume, one_line},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// The explanation is that of this pod of the workload.
    Pod(Name),
    Scheduler(Name),
    Kubelet(Name),
    /// Kubernetes has turned the pod down for something that volfit does not judge.
    OtherCause,
    WaitsForPod(Name),
    /// No pod names this claim. With `true`, it waits for one before it binds.
    Unused(Name, bool),
    /// This claim of a StatefulSet has the first size, and its template the second.
    BehindTemplate(Name, [Quantity; 2]),
    WaitsForProvisioner {
        claim: Name,
        provisioner: Name,
    },
    Gated,
    /// No node suits it, and a NodePool can make one.
    AwaitsNode,
    /// Its volumes are mounted, and a container fails for this reason.
    ContainerFails {
        container: Name,
        reason: Name,
    },
    /// This container has run out of space, and neither a path nor figures say where.
    UntiedLackOfSpace(Name),
    /// Its volumes are mounted, and the kubelet says this of its sandbox.
    SandboxFails(Name),
    /// Its volumes are mounted.
    PullsImage,
    /// It is on its way, and nothing has gone wrong so far.
    Starting,
    /// It waits for a step that is within its normal time.
    UnderWay,
    /// It has been as it is for this many seconds, and nothing says why.
    Overdue(i64),
    /// The kubelet says this, which is not about storage.
    Evicted(Name),
    /// The API server says this of a pod or claim that a controller makes.
    Refused(Name),
    /// It is being deleted, and nothing is known to hold it.
    Leaving,
    /// A rolling update of it can wait for ever for this claim.
    RolloutMayHang(Name),
    /// A custom resource differs in this way from what its descriptor expects.
    UnexpectedShape(Name),
    /// These claims of a virtual machine are for one node.
    NotMigratable(Vec<Name>),
    /// This volume has a claim that no container mounts, and these others are mounted.
    NeverMounted(Name, Vec<Name>),
    /// This claim has no file on it, long after its pod started.
    NeverWritten(Name),
    /// Nothing uses the first claim, and a chart has since made the second.
    PassedOver([Name; 2]),
    /// This pod is of an older revision, and its StatefulSet does not replace it.
    OutdatedReplica(Name),
    /// It is stuck, and its namespace does not show why.
    CauseOutOfSight,
    /// The volume controller says this of a claim.
    VolumeController(Name),
    /// It is past one of volfit's limits.
    Unjudged(&'static str),
}

impl Note {
    pub fn words(&self) -> String {
        let quote = |message: &Name| as_said(message, 1000);
        match self {
            Self::Pod(name) => format!("This is why its pod \"{name}\" is stuck."),
            Self::Scheduler(message) => format!("The scheduler says: {}", quote(message)),
            Self::Kubelet(message) => format!("The kubelet rejected it, so it must be created again. It says: {}", quote(message)),
            Self::OtherCause => {
                "The cause is not one that volfit judges: storage, the nodes and their room allow it.".into()
            }
            Self::WaitsForPod(claim) => format!("Claim \"{claim}\" is healthy, and binds when its first pod is scheduled."),
            Self::Unused(claim, waits) => format!(
                "No pod uses claim \"{claim}\". Create a pod with it, or add it to a workload's volumes (claimName) and volumeMounts.{}",
                if *waits { " Its class has WaitForFirstConsumer, so whatever waits for it to bind before making a pod waits for ever, and needs a class with Immediate binding." } else { "" }
            ),
            Self::BehindTemplate(claim, [own, template]) => format!(
                "Claim \"{claim}\" asks for {own}, and its template for {template}. A template sizes only new claims, so expand each old one by editing its spec.resources.requests.storage."
            ),
            Self::WaitsForProvisioner { claim, provisioner } => {
                format!("Claim \"{claim}\" is waiting for {provisioner} to make its volume.")
            }
            Self::Unjudged(why) => format!("volfit could not check it: {why}."),
            Self::AwaitsNode => "No node suits it yet, and a NodePool can make one.".into(),
            Self::ContainerFails { container, reason } => {
                format!("Its volumes are mounted, and container \"{container}\" is in {reason}.")
            }
            Self::UntiedLackOfSpace(container) => format!(
                "Container \"{container}\" reports no space left on a device, and neither a path nor usage figures say which. Run df and df -i in a pod that mounts its claims."
            ),
            Self::SandboxFails(message) => format!("Its volumes are mounted. The kubelet says: {}", quote(message)),
            Self::PullsImage => "Its volumes are mounted, and the kubelet is pulling an image.".into(),
            Self::UnderWay => "It waits for a step that is within its normal time.".into(),
            Self::Starting => "It is on its way, and no error has been reported so far.".into(),
            Self::Overdue(seconds) => format!(
                "It has not moved for {}, and no Event says why. Read the log of its kubelet, or of its scheduler if it has no node.",
                duration(*seconds)
            ),
            Self::Evicted(message) => format!("The kubelet evicted it, and says: {}", quote(message)),
            Self::Refused(message) => format!("The API server refuses what its controller makes, and says: {}", quote(message)),
            Self::RolloutMayHang(claim) => format!(
                "A later update can hang (RolloutDeadlock): the old pod keeps claim \"{claim}\" until the new one is ready. Setting strategy.type to Recreate avoids that."
            ),
            Self::NotMigratable(claims) => format!(
                "Live migration needs ReadWriteMany, which claim {} lacks. That is needed only for migration, and the machine runs without it.",
                claims.join(", ")
            ),
            Self::NeverMounted(volume, mounted) => format!(
                "No container mounts volume \"{volume}\", so nothing is stored on its claim. Give it a volumeMount at the program's data path{}. Copy any data over first.",
                mounted.first().map_or(String::new(), |it| format!(", or, if it is meant to replace \"{it}\", name it that"))
            ),
            Self::NeverWritten(claim) => format!(
                "Nothing has been written to claim \"{claim}\". If the program has stored data by now, that is outside the claim, and is lost when the container restarts: copy it out, and set the mountPath to the data directory that the program's log names."
            ),
            Self::PassedOver([prepared, own]) => format!(
                "Nothing uses the older claim \"{prepared}\", and the chart has made its own, \"{own}\". If the older one was meant, the chart did not get its existingClaim value, which for a subchart goes under the subchart's name. Copy any new data first: Helm deletes a claim that it no longer renders."
            ),
            Self::OutdatedReplica(pod) => format!(
                "Its StatefulSet's template has changed, and the StatefulSet does not replace this stuck pod by itself. If that change is the fix, delete pod \"{pod}\": it is made again from the new template. Its claims stay, and its emptyDirs and ephemeral volumes go."
            ),
            Self::UnexpectedShape(why) => format!("volfit could not check it, as it does not have the shape that its descriptor expects: {why}."),
            Self::CauseOutOfSight => "Its namespace does not show why, and volfit has written no Event about it. Someone who can read the whole cluster can run this again.".into(),
            Self::VolumeController(message) => format!("The volume controller says: {}", quote(message)),
            Self::Leaving => "It is being deleted, and nothing is known to hold it up.".into(),
            Self::Gated => "It has scheduling gates, so the scheduler has not looked at it yet.".into(),
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Narrowed {
    pub nodes: usize,
    pub that: String,
}

#[derive(Debug, Serialize)]
pub struct NearVolume {
    pub claim: Name,
    pub name: Name,
    pub capacity: String,
    pub lacks: String,
}

#[derive(Clone, Debug)]
pub struct Explanation {
    pub subject: Subject,
    pub judgement: Judgement,
    /// How many nodes are left after each rule.
    pub(crate) narrowing: Vec<(Rule, usize)>,
    /// For each claim without a volume, the nearest ones and what each lacks.
    pub(crate) volumes: Vec<(Arc<Claim>, Arc<Volume>, Vec<Miss>)>,
    pub notes: Vec<Note>,
}

impl Explanation {
    pub fn new(subject: Subject, judgement: Judgement) -> Self {
        Self { subject, judgement, narrowing: Vec::new(), volumes: Vec::new(), notes: Vec::new() }
    }

    /// What is visibly stuck never `fits`, even where volfit has no finding.
    pub fn verdict(&self) -> Verdict {
        let is_stuck = |note: &Note| {
            use Note::{ContainerFails, Evicted, Kubelet, OtherCause, Overdue, Refused, SandboxFails, Unjudged};
            matches!(
                note,
                ContainerFails { .. }
                    | Evicted(_)
                    | Kubelet(_)
                    | OtherCause
                    | Overdue(_)
                    | Refused(_)
                    | SandboxFails(_)
                    | Unjudged(_)
                    | Note::UnexpectedShape(_)
                    | Note::CauseOutOfSight
            )
        };
        match self.notes.iter().find(|note| is_stuck(note)) {
            Some(Note::Unjudged(_)) => Verdict::Unknown,
            Some(_) => self.judgement.verdict().max(Verdict::Unknown),
            None => self.judgement.verdict(),
        }
    }

    /// Its notes, and the limit that leaves it `unknown` if they name none.
    pub fn all_notes(&self) -> impl Iterator<Item = Note> {
        let is_told =
            !self.judgement.findings.is_empty() || self.notes.iter().any(|it| matches!(it, Note::Unjudged(_)));
        self.judgement.past_limit.filter(|_| !is_told).map(Note::Unjudged).into_iter().chain(self.notes.clone())
    }

    pub fn narrowed(&self, renderer: Renderer) -> Vec<Narrowed> {
        let narrowed = |(rule, nodes): &(Rule, usize)| Narrowed {
            nodes: *nodes,
            that: one_line(&rule.inner().quality(renderer), 200),
        };
        self.narrowing.iter().take(16).map(narrowed).collect()
    }

    pub fn near_volumes(&self, renderer: Renderer) -> Vec<NearVolume> {
        let volumes = self.volumes.iter().filter(|_| renderer.names_things()).map(|(claim, volume, misses)| {
            let lacks: Vec<String> = misses.iter().map(|miss| shortfall(renderer, claim, volume, *miss)).collect();
            let fits = volume
                .affinity
                .as_deref()
                .map_or("nothing".into(), |needs| format!("nothing, but it needs {}", renderer.place(needs)));
            NearVolume {
                claim: claim.key.name.clone(),
                name: volume.name.clone(),
                capacity: volume.capacity.to_string(),
                lacks: one_line(&if lacks.is_empty() { fits } else { lacks.join("; ") }, 300),
            }
        });
        volumes.collect()
    }

    pub fn is_stuck(&self) -> bool {
        self.verdict() > Verdict::Risky
    }
}
