//! A volume names a Secret, a ConfigMap or a key that does not exist. volfit reads none of them: the kubelet says so.

use super::{
    event_text::between,
    failed_steps::{FailedStep, MAX_VOLUMES_TOLD},
};
use crate::{
    checks::registration::{Finder, Registration, StoredPod},
    engine::Context,
    finding::{
        About, Check, Culprit, Entry, Finding, Nature, Reason, Renderer, Severity, SharedCause, Step, Tells, Traits,
        Words,
    },
    model::Name,
};

#[cfg(test)]
use crate::scenes::*;

pub(super) const CHECK: Registration =
    Registration { codes: &[VOLUME_SOURCE_NOT_FOUND], finders: &[Finder::Pod(find)] };

pub(crate) const VOLUME_SOURCE_NOT_FOUND: Reason = Reason(&Entry {
    code: "VolumeSourceNotFound",
    meaning: "A volume names a Secret, a ConfigMap or a key that does not exist.",
    example: "A chart mounts the Secret `tls`, which a certificate controller has not made.",
    fix: "Create what is missing, or correct its name.",
    #[cfg(test)]
    shown_by: || told("MountVolume.SetUp failed for volume \"tls\" : secret \"tls\" not found"),
});

#[derive(Debug)]
pub(super) struct SourceNotFound {
    volume: Name,
    kind: &'static str,
    name: Name,
    /// It is a key that is missing, and not the object.
    is_key: bool,
    /// Given where it need not be the pod's.
    namespace: Option<Name>,
}

fn find(_: Context, stored: &StoredPod) -> Vec<Finding> {
    stored.failures.iter().flat_map(missing_sources).map(Finding::blocked).collect()
}

/// Kubernetes: the API server's NotFound, `MakePayload` in pkg/volume/secret and pkg/volume/configmap, and
/// `getCredentialsFromSecret` in pkg/volume/csi/csi_util.go. A projected volume lists several.
pub(super) fn missing_sources(failure: &FailedStep) -> Vec<SourceNotFound> {
    let error = failure.error();
    // What a driver cannot find is the driver's affair.
    let Some(volume) = failure.volume.as_ref().filter(|_| failure.step == Step::Mount && !error.contains("rpc error"))
    else {
        return Vec::new();
    };
    let namespace = between(error, " in the namespace ", " with error").map(Name::from);
    let kinds = [("Secret", "secret", "secret key: "), ("ConfigMap", "configmap", "config key: ")];
    let part = |part: &str| {
        kinds.into_iter().find_map(|(kind, word, key)| {
            let object = [" \"", "s \""].iter().find_map(|gap| between(part, &format!("{word}{gap}"), "\" not found"));
            let key = part.split_once("references non-existent ").and_then(|(_, rest)| rest.strip_prefix(key));
            let name = object.or(key.map(|it| it.trim_end_matches([']', ' '])))?.into();
            Some(SourceNotFound {
                volume: volume.clone(),
                kind,
                name,
                is_key: object.is_none(),
                namespace: namespace.clone(),
            })
        })
    };
    error.split(", ").filter_map(part).take(MAX_VOLUMES_TOLD).collect()
}

impl Check for SourceNotFound {
    fn traits(&self) -> Traits<'_> {
        Traits {
            reason: VOLUME_SOURCE_NOT_FOUND,
            nature: Nature::Symptom { severity: Severity::Error, tells: Tells::TheEvent },
            about: About::Named(&self.name),
            culprit: Culprit::Itself,
            node: None,
            settles: None,
        }
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let Self { volume, kind, name, .. } = self;
        let words = match self.is_key {
            true => Words::new(
                format!("its {kind} has no key \"{name}\""),
                format!("add that key to the {kind}, or correct it under the volume's items"),
            ),
            false => Words::new(
                format!(
                    "{kind} \"{name}\" does not exist in namespace \"{}\"",
                    self.namespace.as_ref().unwrap_or(&renderer.subject.key.namespace)
                ),
                format!("create the {kind}, and the pod starts within two minutes; or correct its name"),
            ),
        };
        words.led_by(format!("{} cannot mount volume \"{volume}\"", renderer.subject()))
    }

    fn shared_cause(&self, renderer: Renderer) -> Option<SharedCause> {
        let namespace = self.namespace.as_ref().unwrap_or(&renderer.subject.key.namespace);
        (!self.is_key)
            .then(|| SharedCause { label: format!("{} {}", self.kind, self.name), detail: namespace.to_string() })
    }
}
