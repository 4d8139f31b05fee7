//! A finding from inside a volume. Its words name only what the pod's own namespace shows, so they are made as it is found.

use std::sync::Arc;

use super::{
    figures,
    trouble::{Trouble, troubles},
};
use crate::{
    checks::errors::{log_line, quotation},
    engine::Context,
    finding::{
        About, Check, Clue, ClueSource, Culprit, Finding, Nature, Reason, Renderer, Severity, Tells, Traits, Words,
    },
    model::{AilingContainer, Claim, Name, Pod, VolumeUsage},
};

#[derive(Debug)]
pub(super) struct Fault {
    pub reason: Reason,
    pub severity: Severity,
    pub claim: Option<Arc<Claim>>,
    /// Where the fix is to be made, if that is on a node.
    pub node: Option<Name>,
    pub words: Words,
    /// A driver's text, which can name disks and accounts.
    pub quote: Option<Name>,
    pub clues: Vec<Clue>,
}

/// The fault of the first container that has one, unless an error of the operating system lies deeper: a full disk is
/// what damages a file.
pub(super) fn first_fault<'a>(
    cx: Context<'a>,
    pod: &'a Arc<Pod>,
    fault_of: impl Fn(Context<'a>, &'a Pod, &'a AilingContainer) -> Option<Fault>,
) -> Vec<Finding> {
    let mut containers = pod.status.iter().flat_map(|it| &it.interior).flat_map(|it| &it.containers);
    let fault = containers.find_map(|container| fault_of(cx, pod, container));
    Vec::from_iter(fault.filter(|_| troubles(cx, pod).is_empty()).map(Fault::found))
}

impl Fault {
    pub fn new(reason: Reason, claim: Option<&Arc<Claim>>, words: Words) -> Self {
        Self {
            reason,
            severity: Severity::Error,
            claim: claim.cloned(),
            node: None,
            words,
            quote: None,
            clues: Vec::new(),
        }
    }

    /// `failing` goes between the container and the mount, as "cannot write to" does.
    pub fn of(reason: Reason, trouble: &Trouble, failing: &str, words: Words) -> Self {
        let Trouble { pod, container, site, .. } = trouble;
        let place = match (site, &trouble.path) {
            (Some(site), _) => site.words(),
            (None, Some(path)) if trouble.container.runtime_error.is_none() => log_line(path),
            (None, _) => "its own files".into(),
        };
        Self::new(reason, site.as_ref().and_then(|it| it.claim), words)
            .of_container(pod, container, &format!("{failing} {place}"))
            .shown_by(pod, trouble.source, trouble.line)
            .measured(trouble.usage)
    }

    /// `failing` follows the names of the container and its pod.
    pub fn of_container(self, pod: &Pod, container: &AilingContainer, failing: &str) -> Self {
        let lead = format!("container \"{}\" of pod \"{}\" {failing}", container.name, pod.key.name);
        Self { words: self.words.led_by(lead), ..self }
    }

    pub fn shown_by(mut self, pod: &Pod, source: ClueSource, line: &str) -> Self {
        self.clues.push(Clue::new(format!("Pod {}", pod.key), source, log_line(line)));
        self
    }

    pub fn measured(mut self, usage: Option<&Arc<VolumeUsage>>) -> Self {
        self.clues.extend(usage.map(|it| figures::clue(it)));
        self
    }

    pub fn on(self, node: Option<&Name>) -> Self {
        Self { node: node.cloned(), ..self }
    }

    pub fn found(self) -> Finding {
        Finding::blocked(self)
    }
}

impl Check for Fault {
    fn traits(&self) -> Traits<'_> {
        Traits {
            reason: self.reason,
            nature: Nature::Symptom { severity: self.severity, tells: Tells::More },
            about: self.claim.as_ref().map_or(About::Object, About::Claim),
            culprit: Culprit::Itself,
            node: self.node.as_ref(),
            settles: None,
        }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let mut words = self.words.clone();
        words.lead.iter_mut().zip(&self.node).for_each(|(lead, node)| lead.push_str(&renderer.on(node)));
        if let Some(quote) = self.quote.as_ref().filter(|it| renderer.quotes_errors() && !it.is_empty()) {
            words.why = format!("{}. It says: {}", words.why, quotation(quote));
        }
        words
    }

    fn evidence(&self, renderer: Renderer) -> Vec<Clue> {
        if renderer.names_things() { self.clues.clone() } else { Vec::new() }
    }
}
