//! A fix that edits a workload, which an operator may change back.

use crate::{finding::Words, model::Owner};

pub(crate) fn through_resource(words: Words, resource: Option<&Owner>) -> Words {
    let Some(resource) = resource else { return words };
    Words { remedy: format!("{}. {}", words.remedy, change_it_in(resource)), ..words }
}

/// Not every resource has a field for every part of its workload, so a direct edit is not ruled out.
pub(super) fn change_it_in(Owner { kind, name, .. }: &Owner) -> String {
    format!("If you can, change the workload in {kind} \"{name}\", which owns it: its operator may undo a direct edit")
}
