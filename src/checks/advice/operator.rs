//! A fix that edits a workload, which an operator may change back.

use crate::{finding::Words, model::Owner};

/// Not every resource has a field for every part of its workload, so a direct edit is not ruled out.
pub(crate) fn through_resource(words: Words, resource: Option<&Owner>) -> Words {
    let Some(Owner { kind, name, .. }) = resource else { return words };
    let remedy = format!(
        "{}. If you can, change the workload in {kind} \"{name}\", which owns it: its operator may undo a direct edit",
        words.remedy
    );
    Words { remedy, ..words }
}
