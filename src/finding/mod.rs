//! What every answer is made of: a finding, its reason, its words and its commands.

mod caveat;
mod check;
mod clue;
mod command;
mod edit;
mod edit_words;
mod judgement;
mod normal_time;
mod reason;
mod renderer;
mod sample;
mod script;
mod step;
mod text;
mod verdict;
mod wording;

pub use self::{
    caveat::Caveat,
    check::{
        About, Check, ClaimField, Culprit, Cure, Finding, Nature, ReplicaCount, Severity, SharedCause, Tells, Traits,
        Words,
    },
    clue::{Clue, ClueSource},
    command::{Command, Kubectl},
    edit::Edit,
    judgement::Judgement,
    normal_time::Wait,
    reason::{Entry, Reason},
    renderer::{Detail, Renderer},
    sample::Sample,
    script::Script,
    step::Step,
    text::FindingText,
    verdict::Verdict,
};
pub(crate) use self::{
    normal_time::{COPY, HANDOVER, PICK_UP, RESIZE, SILENCE, UPLOAD},
    text::{FIX_MARK, MAX_MESSAGE, whole_fix},
    wording::{class_words, count, domain, duration, list, pods_labelled, selector, size},
};
