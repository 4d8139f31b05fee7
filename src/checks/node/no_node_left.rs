//! The finding for a pod or claim that the rules leave no node.

use std::sync::Arc;

use super::{
    Rule,
    capacity::INSUFFICIENT_CAPACITY,
    refusal::{Refusal, node_names},
    rule::{Blames, RuleTraits},
    volume_affinity::VolumeAffinity,
};
use crate::{
    cluster::{Cluster, Premise, VolumeState},
    finding::{
        About, Caveat, Check, ClaimField, Culprit, Cure, Edit, Finding, Nature, Renderer, Sample, SharedCause, Step,
        Traits, Words, count,
    },
    model::{Key, Kind, LabelSelector, Name, Node, Operator, Requirement},
};

/// Every denial is confirmed against these, which are the object's own.
const OF_OBJECT: [Kind; 4] = [Kind::Namespace, Kind::Claim, Kind::Volume, Kind::Class];

/// `rule` turns down `nodes`, which had passed `earlier`.
#[derive(Clone, Debug)]
pub(crate) struct NoNodeLeft {
    pub rule: Rule,
    pub nodes: Sample<Arc<Node>>,
    pub earlier: Vec<Rule>,
    /// What exists in place of what was asked.
    pub offered: Sample<Name>,
    /// For a lack of room, how many nodes have it and cannot reach the pod's disk.
    pub nodes_out_of_reach: usize,
}

impl NoNodeLeft {
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.earlier.iter().chain([&self.rule])
    }

    fn disks(&self) -> impl Iterator<Item = &VolumeAffinity> {
        self.earlier.iter().filter_map(|it| if let Rule::Reach(it) = it { Some(it) } else { None })
    }
}

impl Check for NoNodeLeft {
    fn traits(&self) -> Traits<'_> {
        let RuleTraits { reason, about, blames, is_about_room, .. } = self.rule.traits();
        let only_node = self.nodes.first.first().filter(|_| self.nodes.count == 1).map(|it| &it.name);
        let (culprit, node) = match (blames, only_node) {
            (Blames::This(culprit, node), _) => (culprit, node),
            (_, Some(node)) if blames.is_node_state() => (Culprit::Node(node), None),
            (Blames::Driver(name), _) => {
                (Culprit::Driver { name: Some(name), step: Step::Mount, cause: Some("absent") }, None)
            }
            _ => (Culprit::Itself, None),
        };
        let cure = match self.rules().any(|rule| rule.traits().storage_cures) {
            true if is_about_room => Cure::RoomOrStorage,
            true => Cure::AwaitedStorage,
            false if is_about_room => Cure::Room,
            false => Cure::None,
        };
        Traits {
            reason,
            nature: Nature::Cause { cure, reads: &[] },
            about,
            culprit,
            node,
            settles: self.rule.inner().settles(),
        }
    }

    fn words(&self, renderer: Renderer, finding: &Finding) -> Words {
        let (Self { nodes, earlier, offered, .. }, rule, traits) = (self, self.rule.inner(), self.rule.traits());
        let is_partial = finding.caveat == Some(Caveat::SomeNodes)
            || finding.is_chance() && earlier.is_empty() && !matches!(traits.about, About::ClaimsOfClass(_));
        // Where there is no room, it is the disk that leaves so few nodes, and so it comes first.
        let disk = self.disks().next().filter(|_| traits.is_about_room);
        let is_told = |it: &&Rule| matches!(it, Rule::NodeName(_)) || disk.is_some() && matches!(it, Rule::Reach(_));
        let mut qualities: Vec<String> =
            earlier.iter().filter(|it| !is_told(it)).take(16).map(|it| it.inner().quality(renderer)).collect();
        match qualities.first_mut() {
            Some(first) if disk.is_some() => first.insert_str(0, "there "),
            _ => qualities.extend(disk.map(|_| "there".into())),
        }
        let refusal = Refusal {
            renderer,
            nodes,
            qualities,
            offered,
            is_partial,
            is_first: earlier.is_empty(),
            is_pinned: matches!(earlier.first(), Some(Rule::NodeName(_))),
            volumes: self.disks().map(|it| &it.volume).collect(),
            needs_volumes: earlier.iter().any(|rule| rule.traits().storage_cures),
        };
        let held = disk.map_or(String::new(), |disk| format!("its disk holds it {}, and ", place_of(renderer, disk)));
        let pools = if finding.caveat == Some(Caveat::NoNodePool) { ", and no NodePool can make one" } else { "" };
        let detail = rule.detail(&refusal).map_or(String::new(), |detail| format!("; {detail}"));
        let elsewhere = match self.nodes_out_of_reach {
            0 => String::new(),
            1 => ". The one node with room cannot reach that disk".into(),
            nodes => format!(". The {} with room cannot reach that disk", count(nodes, "node")),
        };
        let why = format!("{held}{}{pools}{detail}{elsewhere}", rule.statement(&refusal));
        let field = (traits.reason == INSUFFICIENT_CAPACITY).then_some(ClaimField::Size);
        let is_tied_by_scratch = field.is_some() && self.disks().all(|it| it.claim.is_ephemeral());
        let anew = self.disks().next().filter(|_| is_tied_by_scratch).map_or(String::new(), |it| {
            format!(". Only its ephemeral claim \"{}\" ties it there, so if you delete the pod, the next one may be placed elsewhere", it.claim.key.name)
        });
        let words = Words::new(why, rule.remedy(&refusal) + &anew).led_by(lead(renderer, finding));
        Words { field, ..words.with(rule.commands(&refusal)) }
    }

    fn premises(&self, cluster: &Cluster) -> Vec<Premise> {
        // That no node has a name or a label is enough by itself, and one small read proves it.
        match &self.rule {
            Rule::NodeName(it) => return vec![Premise::named(Kind::Node, Key::global(&it.name))],
            Rule::Label(it) => {
                let label = Requirement::one_of(&it.key, [it.value.clone()]);
                if cluster.nodes.meeting(&label).is_empty() {
                    return vec![Premise::labelled(Kind::Node, &LabelSelector(vec![label]))];
                }
            }
            _ => {}
        }
        // Each rule that turned a node down is needed for none to be left.
        let kinds = self.rules().flat_map(|rule| rule.traits().reads).filter(|kind| !OF_OBJECT.contains(kind));
        let faults = self
            .rules()
            .filter_map(|rule| if let Rule::Served(it) = rule { Some(it.fault.check.premises(cluster)) } else { None });
        kinds.copied().map(Premise::all).chain(faults.flatten()).collect()
    }

    fn awaited_kinds(&self, cluster: &Cluster) -> &'static [Kind] {
        let free_in = |class: &str| cluster.class_volumes(class).map_or(0, |it| it.count(VolumeState::Free));
        if matches!(&self.rule, Rule::VolumePerClaim(it) if free_in(&it.class) < it.claims.count) {
            &[Kind::Volume]
        } else {
            &[]
        }
    }

    fn edits(&self, cluster: &Cluster) -> Vec<Vec<Edit>> {
        self.rule.inner().edits(cluster, &self.offered).into_iter().map(|edit| vec![edit]).collect()
    }

    fn shared_cause(&self, renderer: Renderer) -> Option<SharedCause> {
        let blames = self.rule.traits().blames;
        self.traits().shared_cause(renderer).or_else(|| {
            let (_, what) =
                matches!(blames, Blames::Labels | Blames::Condition).then(|| self.rule.inner().predicate(renderer))?;
            Some(match self.earlier.is_empty() || matches!(blames, Blames::Labels) {
                true => SharedCause { label: what, detail: String::new() },
                false => {
                    let names = node_names(&self.nodes);
                    SharedCause {
                        label: renderer.or_else(format!("nodes {names}"), "some nodes"),
                        detail: format!("{what} {names}"),
                    }
                }
            })
        })
    }
}

fn lead(renderer: Renderer, finding: &Finding) -> String {
    let subject = renderer.subject();
    match (renderer.subject.kind, &finding.caveat) {
        (_, Some(Caveat::SomeNodes)) => format!("{subject} cannot run everywhere"),
        (Kind::Claim, Some(Caveat::Chance)) => format!("{subject} may not bind"),
        (_, Some(Caveat::Chance | Caveat::Crowded)) => format!("{subject} may not start"),
        (Kind::Claim, _) => format!("{subject} cannot bind on any node"),
        _ if finding.is_lasting() => format!("{subject} cannot run"),
        _ => format!("{subject} cannot run now"),
    }
}

/// "in zone-a", or "on node-1".
fn place_of(renderer: Renderer, disk: &VolumeAffinity) -> String {
    let requirements: Vec<_> = disk.needs.requirements().collect();
    let preposition = if disk.volume.is_node_local() { "on" } else { "in" };
    match requirements.as_slice() {
        [only] if only.operator == Operator::In && only.values.len() == 1 && renderer.may_quote(&only.key) => {
            format!("{preposition} {}", only.values[0])
        }
        _ => format!("to {}", renderer.place(&disk.needs)),
    }
}
