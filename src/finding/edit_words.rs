//! Words for an edit to the request.

use super::{check::Finding, edit::Edit, renderer::Renderer, sample::Sample, wording::list};
use crate::model::{FieldPaths, Kind, Name, label};

pub(crate) fn edit_words(renderer: Renderer, finding: &Finding) -> Option<String> {
    let changes: Vec<String> = finding
        .edit
        .iter()
        .map(|change| {
            let words = one_edit(renderer, change, finding)?;
            Some(finding.fields.as_ref().and_then(|fields| in_own_terms(fields, change, &words)).unwrap_or(words))
        })
        .collect::<Option<_>>()?;
    let is_frozen =
        finding.claim().is_some_and(|claim| !claim.is_new()) && finding.edit.iter().any(Edit::is_to_claim_spec);
    (!changes.is_empty())
        .then(|| format!("{}{}", if is_frozen { "recreate the claim and " } else { "" }, changes.join(" and ")))
}

/// For a custom resource, the edit to its own field. `words` are those for an ordinary object.
fn in_own_terms(fields: &FieldPaths, change: &Edit, words: &str) -> Option<String> {
    let set = |field: &Option<String>, value: String| Some(format!("set {} to {value}", field.as_ref()?));
    match change {
        Edit::Class(class) if class.is_empty() => set(&fields.class, "\"\"".into()),
        Edit::Class(class) => set(&fields.class, class.to_string()),
        Edit::ClassAmong { classes, are_suitable } => set(&fields.class, choice(classes, *are_suitable)),
        Edit::Size(size) => set(&fields.size, size.to_string()),
        Edit::Modes(modes) => set(&fields.access_modes, modes.to_string()),
        Edit::VolumeMode(mode) => set(&fields.volume_mode, format!("{mode:?}")),
        Edit::Replicas(replicas) => set(&fields.replicas, replicas.to_string()),
        Edit::Label { from: (key, _), to: None } => {
            Some(format!("remove {key} from {}", fields.node_selector.as_ref()?))
        }
        Edit::Label { .. } => Some(format!("{words} in {}", fields.node_selector.as_ref()?)),
        Edit::Tolerate(_) => Some(format!("{words} to {}", fields.tolerations.as_ref()?)),
        _ => None,
    }
}

fn one_edit(renderer: Renderer, change: &Edit, finding: &Finding) -> Option<String> {
    let class_field = match finding.claim().is_some_and(|claim| claim.class_annotated) {
        true => "the annotation volume.beta.kubernetes.io/storage-class",
        false => "storageClassName",
    };
    Some(match change {
        Edit::Modes(modes) if !modes.spans_nodes() && finding.claim().is_some_and(|it| it.modes.spans_nodes()) => {
            format!("ask for {modes} if one node at a time is enough")
        }
        Edit::Modes(modes) => format!("ask for {modes}"),
        Edit::Size(size) => format!("request {size}"),
        Edit::VolumeMode(mode) => format!("set volumeMode to {mode:?}"),
        Edit::Class(class) => format!("set {class_field} to \"{class}\""),
        Edit::ClassAmong { classes, are_suitable } => {
            format!("set {class_field} to {}", choice(classes, *are_suitable))
        }
        Edit::AttributesClass(class) if class.is_empty() => "remove volumeAttributesClassName".into(),
        Edit::AttributesClass(class) => format!("set volumeAttributesClassName to \"{class}\""),
        Edit::VolumeName(Some(name)) => renderer.names_others().then(|| format!("set volumeName to {name}"))?,
        Edit::VolumeName(None) => "remove volumeName".into(),
        Edit::NoSelector => "remove the selector".into(),
        Edit::NoBindingMarks if finding.claim().is_some_and(|claim| claim.bind_completed) => {
            "remove the annotation pv.kubernetes.io/bind-completed".into()
        }
        Edit::NoBindingMarks => "remove the annotation volume.kubernetes.io/selected-node".into(),
        Edit::ClaimName { to, .. } => format!("use claim \"{to}\""),
        Edit::Label { to: Some((key, value)), .. } => {
            renderer.may_quote(key).then(|| format!("select {key}={value}"))?
        }
        Edit::Label { from: (key, _), to: None } => {
            format!("remove {key} from nodeSelector if the pod can do without it")
        }
        Edit::Tolerate(taint) if label::is_platform(&taint.key) => {
            format!("add a toleration for {taint} if the images are built for that")
        }
        Edit::Tolerate(taint) => format!("add a toleration for {taint}"),
        Edit::NodeName(name) => renderer.names_things().then(|| format!("set nodeName to {name}"))?,
        Edit::Hostname(name) => {
            format!(
                "replace nodeName with the node selector {}{}",
                label::HOSTNAME,
                renderer.or_else(format!("={name}"), "")
            )
        }
        Edit::Replicas(replicas) => {
            format!(
                "set {} to {replicas}",
                if matches!(renderer.subject.kind, Kind::Job | Kind::CronJob) { "parallelism" } else { "replicas" }
            )
        }
    })
}

fn choice(classes: &[Name], are_suitable: bool) -> String {
    let quoted = |class: &Name| if class.is_empty() { "\"\"".into() } else { class.clone() };
    let names = list(&Sample { first: classes.iter().map(quoted).collect(), count: classes.len() });
    match (are_suitable, classes.len()) {
        (true, _) => format!("one of {names}"),
        (false, 1) => format!("a class that suits it (volfit cannot tell whether {names} does)"),
        (false, _) => format!("a class that suits it (volfit cannot tell which of {names} do)"),
    }
}
