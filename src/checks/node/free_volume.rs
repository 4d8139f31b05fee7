//! The node reaches a free volume that fits a claim which nothing provisions.

use std::{rc::Rc, sync::Arc};

use super::{
    refusal::{Refusal, Verb},
    rule::{Blames, NewNode, NodeRule, RuleTraits, StockScheduler, Strength},
    volume_affinity::VOLUME_NODE_CONFLICT,
};
use crate::{
    cluster::NodeSet,
    engine::{Context, RuleInput, Test, Trust, labels_in_place_of},
    finding::{About, Renderer, Sample},
    model::{Claim, Kind, Name, Volume},
};

#[derive(Clone, Debug)]
pub struct FreeVolumeInReach {
    pub claim: Arc<Claim>,
    /// A volume that fits, wherever it is.
    pub example: Arc<Volume>,
    /// That volume is on one node's own disk, and no such node exists.
    pub(crate) is_node_gone: bool,
}

impl NodeRule for FreeVolumeInReach {
    fn narrow<'a>(input: &RuleInput<'a>, add: &mut impl FnMut(Self, Test<'a>)) {
        for group in input.claim_groups.iter().filter(|group| !group.class.provisions()) {
            for (at, (claim, delayed)) in group.claims.iter().enumerate() {
                let (Some(example), group) = (delayed.example.clone(), Rc::clone(group)) else { continue };
                let is_node_gone =
                    example.is_node_local() && input.nodes().reached_by(example.affinity.as_deref()).is_empty();
                add(
                    Self { claim: Arc::clone(claim), example, is_node_gone },
                    Test::each(move |node_id| group.serves(at, node_id, Trust::Topology)),
                );
            }
        }
    }

    fn traits(&self) -> RuleTraits<'_> {
        RuleTraits {
            reason: VOLUME_NODE_CONFLICT,
            about: About::Claim(&self.claim),
            blames: Blames::Request,
            is_about_room: false,
            strength: Strength::Lasting,
            eviction_cures: false,
            storage_cures: true,
            new_node: NewNode::NeedsStorage,
            stock_scheduler: StockScheduler::Checks,
            checked_at_bind: true,
            reads: &[Kind::Node, Kind::Claim, Kind::Volume, Kind::Class],
        }
    }

    fn offered(&self, cx: Context, refused: &NodeSet) -> Sample<Name> {
        self.example.affinity.as_ref().map(|needs| labels_in_place_of(cx, needs, refused)).unwrap_or_default()
    }

    fn predicate(&self, _: Renderer) -> (Verb, String) {
        (Verb::Has, format!("no free volume that fits claim \"{}\"", self.claim.key.name))
    }

    fn quality(&self, _: Renderer) -> String {
        format!("with a volume for claim \"{}\"", self.claim.key.name)
    }

    fn remedy(&self, _: &Refusal) -> String {
        match self.is_node_gone {
            true => "add a volume on a suitable node, or bring that node back under the same name".into(),
            false => "add a volume on a suitable node, or let the pod run where the volumes are".into(),
        }
    }

    fn detail(&self, refusal: &Refusal) -> Option<String> {
        let renderer = refusal.renderer;
        let example = if renderer.names_volume(&self.example) { renderer.volume(&self.example) } else { "one".into() };
        let needs = self.example.affinity.as_deref()?;
        Some(match self.is_node_gone {
            true => {
                format!("{example} fits, but needs {}, and that node is gone or never existed", renderer.place(needs))
            }
            false => format!("{example} fits, and needs {}", refusal.place_against_labels(needs)),
        })
    }
}
