//! What the nodes that a rule turned down have in place of what was asked.

use std::collections::BTreeSet;

use super::context::Context;
use crate::{
    cluster::NodeSet,
    finding::Sample,
    model::{Name, NodeSelector, Quantity},
};

/// The values of one label, each written `key=value`.
pub(crate) fn labels_offered(cx: Context, key: &Name, refused: &NodeSet) -> Sample<Name> {
    let nodes = &cx.cluster.nodes;
    let values = match refused.len() == nodes.all().len() {
        true => Sample::of(nodes.label_values(key)),
        false => Sample::of(nodes.of(refused).take(256).filter_map(|it| it.labels.get(key)).collect::<BTreeSet<_>>()),
    };
    values.map(|value| format!("{key}={value}").into())
}

/// The same, for the first requirement that none of them meets.
pub(crate) fn labels_in_place_of(cx: Context, needs: &NodeSelector, refused: &NodeSet) -> Sample<Name> {
    let unmet = needs.requirements().find(|it| !cx.cluster.nodes.meeting(it).meets(refused));
    unmet.map(|it| labels_offered(cx, &it.key, refused)).unwrap_or_default()
}

pub(crate) fn most_bytes(sizes: impl Iterator<Item = i64>) -> Sample<Name> {
    Sample::of(&sizes.max().map(|bytes| Quantity::of_bytes(bytes.max(0)).to_string().into()))
}
