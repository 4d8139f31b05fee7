//! A step's finding, with what the driver's log says of the volume, or else the command that shows that log.

use super::log::{Line, Log};
use crate::{
    checks::errors::FailedCall,
    finding::{Check, Clue, Finding, Renderer, Traits, Words},
};

#[derive(Debug)]
pub(super) struct Traced {
    pub symptom: Finding,
    pub clues: Vec<Clue>,
    pub log: Option<Log>,
    /// The line, and its error if that tells more than the symptom does.
    pub line: Option<(Line, Option<FailedCall>)>,
    /// The symptom has a cause of its own, which the line only adds to.
    pub is_known: bool,
}

impl Check for Traced {
    fn traits(&self) -> Traits<'_> {
        let traits = self.symptom.traits();
        match &self.line {
            Some((_, Some(call))) if call.known_cause().is_some() && !self.is_known => {
                Traits { culprit: call.culprit(), ..traits }
            }
            _ => traits,
        }
    }

    fn words(&self, renderer: Renderer, finding: &Finding) -> Words {
        let mut words = self.symptom.check.words(renderer, finding);
        if !renderer.names_others() {
            return words;
        }
        if let Some((_, Some(call))) = &self.line {
            let logged = call.words(renderer);
            words.changes_claim = logged.changes_claim || self.is_known && words.changes_claim;
            (words.why, words.remedy) = match self.is_known {
                true => (
                    format!("{}. The driver's log adds: {}", words.why.trim_end_matches('.'), logged.why),
                    format!("{}. Otherwise, {}", logged.remedy, words.remedy),
                ),
                false => (format!("the driver's log shows why: {}", logged.why), logged.remedy),
            };
            words.commands.clear();
        }
        let log = self.line.as_ref().map(|(line, _)| &line.log).or(self.log.as_ref());
        words.commands.splice(0..0, log.map(Log::command));
        words
    }

    fn evidence(&self, renderer: Renderer) -> Vec<Clue> {
        let line = self.line.iter().filter(|_| renderer.names_others()).map(|(line, _)| line.clue());
        self.clues.iter().cloned().chain(self.symptom.check.evidence(renderer)).chain(line).collect()
    }
}
