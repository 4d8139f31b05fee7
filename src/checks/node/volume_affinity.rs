//! The node is in reach of a claim's volume, by the volume's node affinity and by its zone labels.

#[cfg(test)]
use crate::scenes::*;

use std::sync::Arc;

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
};
use crate::{
    checks::advice::lost_host::{FreshStart, Host},
    cluster::{NodeSet, Nodes},
    engine::{ClaimState, Context, PodRequest, Purpose, RuleInput, Test, labels_in_place_of},
    finding::{About, Command, Culprit, Entry, Reason, Renderer, Sample},
    model::{Claim, Kind, Name, NodeSelector, Plugin, Requirement, Source, Term, Volume, label},
};

pub(crate) const VOLUME_NODE_CONFLICT: Reason = Reason(&Entry {
    code: "VolumeNodeConflict",
    meaning: "No node that the pod may use can reach all of its volumes.",
    example: "The pod's two disks are in different zones.",
    fix: "Let the pod run where its volumes are, give the node its old labels back, or move the data.",
    #[cfg(test)]
    shown_by: || mounting(&bound("data", volume_on("b", "vol", "1Gi"))),
});

#[derive(Clone, Debug)]
pub struct VolumeAffinity {
    pub claim: Arc<Claim>,
    pub volume: Arc<Volume>,
    pub needs: Arc<NodeSelector>,
    pub(crate) by_zone_labels: bool,
    pub(crate) lasting: bool,
    /// The volume is tied to one node, and no node reaches it.
    is_orphan: bool,
    /// What has become of that node, and the way to start afresh if it is lost.
    host: Option<Arc<(Host, Option<FreshStart>)>>,
}

impl NodeRule for VolumeAffinity {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        let (request, nodes) = (input.request, input.nodes());
        for (at, state @ ClaimState { claim, .. }) in &input.outcome.claims {
            let Some(volume) = state.volume() else { continue };
            let rule = |needs, by_zone_labels, lasting| Self {
                claim: claim.clone(),
                volume: volume.clone(),
                needs,
                by_zone_labels,
                lasting,
                is_orphan: false,
                host: None,
            };
            if let Some((needs, reach)) = by_affinity(nodes, volume) {
                let is_orphan = reach.is_empty() && claim.bind_completed && volume.is_node_local();
                add(Self { is_orphan, ..rule(needs, false, true) }, Test::In(reach));
            }
            // The scheduler looks at zone labels only once a claim is bound, and never for an ephemeral volume.
            let is_racing = input.waits_for_consumer(claim) && !claim.bind_completed;
            let is_skipped = request.pod.node.is_some()
                || matches!(request.volumes()[*at].source, Source::Ephemeral(_))
                || is_racing && request.purpose == Purpose::Place;
            if !is_skipped && let Some((needs, reach)) = by_zone_labels(nodes, volume) {
                add(rule(needs, true, !(is_racing && claim.is_new())), Test::In(reach));
            }
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        let host = self.needs.requirements().next().and_then(|it| it.values.first()).filter(|_| self.is_orphan);
        RuleTraits {
            reason: VOLUME_NODE_CONFLICT,
            about: About::Claim(&self.claim),
            blames: Blames::This(host.map_or(Culprit::Itself, Culprit::Node), None),
            is_about_room: false,
            strength: Strength::lasting_if(self.lasting),
            eviction_cures: false,
            storage_cures: !self.claim.bind_completed,
            new_node: NewNode::Passes,
            stock_scheduler: StockScheduler::Checks,
            // The scheduler does not look at the zone labels of a volume that it has just bound.
            checked_at_bind: !(self.by_zone_labels && self.claim.bind_completed),
            reads: &[Kind::Node, Kind::Claim, Kind::Volume, Kind::Class, Kind::NodeDrivers],
        }
    }

    fn required_of_new_node(&self) -> Option<NodeSelector> {
        let terms = &self.needs.0;
        let is_open = terms.iter().any(|term| term.labels.is_empty() && term.can_match());
        (!is_open).then(|| {
            NodeSelector(terms.iter().map(|term| Term { labels: term.labels.clone(), fields: vec![] }).collect())
        })
    }

    fn offered(&self, cx: Context, refused: &NodeSet) -> Sample<Name> {
        labels_in_place_of(cx, &self.needs, refused)
    }

    fn predicate(&self, renderer: Renderer) -> (Verb, String) {
        (Verb::Cannot, format!("reach {}", renderer.claims_volume(&self.claim, &self.volume)))
    }

    fn quality(&self, renderer: Renderer) -> String {
        format!("in reach of {} ({})", renderer.volume(&self.volume), renderer.place(&self.needs))
    }

    fn examine(&mut self, cx: Context, request: &PodRequest) {
        // A review prints no commands.
        let fresh_start = || FreshStart::of(cx, &request.pod).filter(|_| cx.budget.is_none());
        self.host = self.is_orphan.then(|| (Host::of(cx, &self.volume), fresh_start()).into());
    }

    fn remedy(&self, refusal: &Refusal) -> String {
        let remedy = match &self.host {
            Some(host) => host.0.remedy().unwrap_or(match host.1 {
                Some(_) => "bring the node back under the same name. If it is lost, so is the data: only if the application can rebuild that, delete the claim and then the pod, so that a new claim can bind elsewhere",
                None => "bring the node back under the same name. If it is lost, so is the data: restore a backup into a new claim, as nothing is known to make this one again if it is deleted",
            }),
            None if refusal.volumes.iter().any(|other| other.name != self.volume.name) => {
                "one node must reach all of its volumes, so copy this one's data to a volume beside the others"
            }
            None => "let the pod run where the volume is, or move the data to a volume in its reach",
        };
        remedy.into()
    }

    fn commands(&self, _: &Refusal) -> Vec<Command> {
        self.host.iter().flat_map(|it| &it.1).flat_map(FreshStart::commands).collect()
    }

    fn detail(&self, refusal: &Refusal) -> Option<String> {
        Some(match &self.host {
            Some(host) => format!(
                "that volume is on one node's own disk ({}), and {}",
                refusal.renderer.place(&self.needs),
                host.0.detail(refusal.renderer)
            ),
            None => format!("that volume needs {}", refusal.place_against_labels(&self.needs)),
        })
    }
}

fn by_affinity(nodes: &Nodes, volume: &Volume) -> Option<(Arc<NodeSelector>, NodeSet)> {
    let translated = translated_affinity(volume);
    let needs = volume.affinity.clone().or_else(|| translated.clone().map(Arc::new))?;
    let mut reach = nodes.reached_by(volume.affinity.as_deref());
    if let (Plugin::Migrated(migration), Some(translated)) = (&volume.backend.plugin, translated) {
        let migrated = nodes.migrated(migration);
        if migration.replaces_zone_key() {
            reach = reach.minus(migrated);
        }
        reach = reach.or(&nodes.reached_by(Some(&translated)).and(migrated));
    }
    Some((needs, reach))
}

fn by_zone_labels(nodes: &Nodes, volume: &Volume) -> Option<(Arc<NodeSelector>, NodeSet)> {
    let zones: Vec<_> = volume.zones().map(|(key, values)| Requirement::one_of(key, values)).collect();
    let matching = zones.iter().map(|zone| {
        let current = Requirement { key: label::current(&zone.key).into(), ..zone.clone() };
        nodes.meeting(&current).minus(nodes.with_label(&zone.key)).or(&nodes.meeting(zone))
    });
    let matching = matching.reduce(|all, one| all.and(&one))?;
    let unlabelled = label::TOPOLOGY.into_iter().fold(nodes.all().clone(), |set, key| set.minus(nodes.with_label(key)));
    Some((NodeSelector::all_of(zones).into(), matching.or(&unlabelled)))
}

/// An in-tree volume's affinity as its CSI driver sees it: zones, from the affinity or else the labels, under its key.
fn translated_affinity(volume: &Volume) -> Option<NodeSelector> {
    let Plugin::Migrated(migration) = volume.backend.plugin else { return None };
    let key = migration.zone_key?;
    let mut affinity = volume.affinity.as_deref().cloned().unwrap_or_else(|| NodeSelector::all_of(Vec::new()));
    let mut has_zone = false;
    for requirement in affinity.0.iter_mut().flat_map(|term| &mut term.labels) {
        let is_zone = label::current(&requirement.key) == label::ZONE;
        has_zone |= is_zone;
        requirement.key = if is_zone { key } else { label::current(&requirement.key) }.into();
    }
    if !has_zone {
        let (_, zones) = volume.zones().find(|(key, _)| label::current(key) == label::ZONE)?;
        affinity.0.iter_mut().for_each(|term| term.labels.push(Requirement::one_of(key, zones.clone())));
    }
    Some(affinity)
}
