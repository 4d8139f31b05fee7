//! An update changes a field that cannot be changed.

#[cfg(test)]
use crate::scenes::*;

use serde_json::{Value, json};

use super::{permitted::is_permitted, stateful_set::Recreation};
use crate::{
    checks::errors::masked,
    cluster::Cluster,
    finding::{About, Check, Cure, Entry, Finding, Kubectl, Reason, Renderer, Sample, Traits, Verdict, Words, list},
    model::{Delivery, FieldChange, Kind, Object, Shown, Update},
};

pub(crate) const IMMUTABLE_CHANGE: Reason = Reason(&Entry {
    code: "ImmutableChange",
    meaning: "The API server will refuse this update, which changes a field that cannot be changed.",
    example: "An upgrade raises the size in a StatefulSet's `volumeClaimTemplates`.",
    fix: "Grow the claims themselves, then delete the StatefulSet with `--cascade=orphan` and apply it again.",
    #[cfg(test)]
    shown_by: || check(&three_zones(), &[claim("data", "", "500Mi")]),
});

/// For more claims than this, a list of commands is no help.
const MAX_COMMANDS: usize = 32;
const MAX_TOLD: usize = 3;
const MAX_VALUE: usize = 80;
/// A value under a name with one of these in it may be a credential, and the output of `check` ends up in logs.
const PRIVATE_NAMES: [&str; 9] =
    [".env[", ".command", ".args", "headers", "secret", "password", "token", "credential", "key"];

#[derive(Clone, Debug)]
struct ImmutableChange {
    kind: Kind,
    changes: Vec<FieldChange>,
    /// Argo CD replaces the object, so that it loses what the manifest lacks.
    is_overwritten: bool,
    /// For a StatefulSet, whether and how it can be made again around its pods.
    recreation: Option<Recreation>,
}

pub(crate) fn changed_field(cluster: &Cluster, object: &Object, update: &Update) -> Option<Finding> {
    let mut change = ImmutableChange::find(cluster, object.id().0, update)?;
    if let Object::Workload(new) = object {
        let old = cluster.workload(new.kind, &new.key);
        if let Some(old) = old.filter(|_| new.kind == Kind::StatefulSet) {
            change.recreation = Some(Recreation::plan(cluster, [old, new], update, &change.changes));
        } else if !new.template.spec.uses_claims() && !old.is_some_and(|it| it.template.spec.uses_claims()) {
            return None;
        }
    }
    let verdict = change.verdict();
    Some(Finding::new(change, verdict))
}

impl Check for ImmutableChange {
    fn traits(&self) -> Traits<'_> {
        Traits::of_cause(IMMUTABLE_CHANGE, Cure::None, &[], About::Object)
    }

    fn words(&self, renderer: Renderer, _: &Finding) -> Words {
        let words = Words::new(self.message(&renderer.subject()), self.fix());
        let Some(Recreation::Cures(cure)) = &self.recreation else { return words };
        let set = &renderer.subject.key;
        // The controller could otherwise put an owner reference back on a claim just as the StatefulSet goes.
        let retain = json!({"spec": {"persistentVolumeClaimRetentionPolicy": {"whenDeleted": "Retain"}}});
        let retain = cure.owns_claims.then(|| Kubectl::merge("statefulset", set, &retain).safe());
        let grow = cure.growth.iter().map(|(claim, size)| {
            let patch = json!({"spec": {"resources": {"requests": {"storage": size.to_string()}}}});
            Kubectl::merge("pvc", &claim.key, &patch).safe()
        });
        let orphan =
            Kubectl::delete("statefulset", set).with(&["--cascade=orphan"]).disrupts("you apply it again at once");
        let commands = retain.into_iter().chain(grow).chain([orphan]);
        words.with(commands.filter(|_| cure.growth.len() <= MAX_COMMANDS))
    }
}

impl ImmutableChange {
    fn find(cluster: &Cluster, kind: Kind, update: &Update) -> Option<Self> {
        let refused = update.changes.iter().filter(|change| !is_permitted(cluster, kind, update, change));
        let mut changes: Vec<FieldChange> = refused.cloned().collect();
        if changes.iter().any(|change| !change.is_doubtful) {
            changes.retain(|change| !change.is_doubtful);
        }
        // The selector decides the fix, so it must be among those that are told.
        changes.sort_by_key(|change| (!change.is_under("spec.selector"), change.is_under("spec.volumeClaimTemplates")));
        let is_overwritten = update.delivery == Delivery::Overwrite;
        (!changes.is_empty()).then_some(Self { kind, changes, is_overwritten, recreation: None })
    }

    fn verdict(&self) -> Verdict {
        if self.changes[0].is_doubtful { Verdict::Blocked } else { Verdict::Unsatisfiable }
    }

    fn message(&self, subject: &str) -> String {
        let mut told: Vec<String> = self.changes.iter().map(|change| self.change_words(change)).collect();
        // All the fields of one item, and all the hidden ones of a root, have the same words.
        let mut seen = foldhash::HashSet::default();
        told.retain(|words| seen.insert(words.clone()));
        let which = if told.len() == 1 { "that field is immutable" } else { "those fields are immutable" };
        if told.len() > MAX_TOLD {
            let more = told.drain(MAX_TOLD..).count();
            told.push(format!("changes {more} more"));
        }
        let all = list(&Sample { count: told.len(), first: told });
        match self.verdict() {
            Verdict::Unsatisfiable => {
                format!("the API server will refuse this update of {subject}: it {all}, and {which}")
            }
            _ => format!(
                "the API server may refuse this update of {subject}: if Helm set what the manifest now lacks, it {all}, and \
                 {which}. Only its managedFields would say, and the snapshot has none"
            ),
        }
    }

    fn change_words(&self, change: &FieldChange) -> String {
        let path = change.path.strip_prefix("spec.").unwrap_or(&change.path);
        // An item's merge key comes and goes with it.
        let item_of = |it: &FieldChange| {
            let (list, key) = it.path.strip_suffix(".name")?.trim_end_matches(".metadata").rsplit_once('[')?;
            let is_its_key = key.strip_suffix(']').is_some_and(|it| !it.contains(']'));
            let item = format!("{list}[{key}");
            (is_its_key && change.is_under(&item)).then_some((it.is_dropped, item))
        };
        if let Some((is_dropped, item)) = self.changes.iter().find_map(item_of) {
            return format!("{} {}", if is_dropped { "removes" } else { "adds" }, item.trim_start_matches("spec."));
        }
        if let Some((root, _)) = path.split_once('#').filter(|_| change.from == Shown::Hidden) {
            return format!("removes a field from {root}");
        }
        if let Some(list) = path.strip_suffix("[]") {
            return format!("changes the order of {list}");
        }
        let (path, from, to) = match (&change.from, &change.to) {
            (Shown::Value(from), Shown::Value(to)) => {
                let (path, from, to) = first_difference(path.into(), from, to);
                (path, Shown::Value(from.clone()), Shown::Value(to.clone()))
            }
            (from, to) => (path.into(), from.clone(), to.clone()),
        };
        let lower = path.to_lowercase();
        let is_private = PRIVATE_NAMES.iter().any(|name| lower.contains(name)) && !lower.contains("matchexpressions")
            || lower.starts_with("template.metadata.annotations");
        let value = |word: &str, shown: &Shown| {
            let text = shown.text().filter(|text| !is_private && text.len() <= MAX_VALUE && masked(text) == *text);
            let quoted = |text: String| if text.starts_with(['[', '{']) { text } else { format!("\"{text}\"") };
            text.map_or(String::new(), |text| format!("{word} {}", quoted(text)))
        };
        match (&from, &to) {
            _ if change.is_dropped || to == Shown::Unset => format!("removes {path}{}", value(", which is", &from)),
            (Shown::Unset, _) => format!("adds {path}{}", value(" as", &to)),
            _ => format!("changes {path}{}{}", value(" from", &from), value(" to", &to)),
        }
    }

    fn fix(&self) -> String {
        if let Some(recreation) = &self.recreation {
            return recreation.fix();
        }
        let keep = match self.changes.iter().all(|change| change.is_dropped) {
            true if self.is_overwritten => "remove Argo CD's Replace=true, which drops whatever the manifest lacks",
            true if self.changes.iter().all(|it| it.is_cleared) => {
                "leave out the field that the manifest sets to null, or give it its stored value"
            }
            true => "put it back in the manifest",
            false => "keep what is stored",
        };
        let otherwise = match self.kind {
            Kind::Claim => "make a new claim and copy the data to it",
            Kind::Volume => "make a volume of another name, with a claim of its own",
            Kind::Class => {
                "give the class a new name, or delete it and apply it again; its volumes and claims stay as they are, and \
                 only new volumes get the change"
            }
            Kind::AttributesClass => "make an attributes class of another name, and name that one in the claims",
            Kind::Driver => {
                "follow the driver's upgrade notes to delete the CSIDriver and apply it again; mounted volumes stay, and no \
                 pod should start or stop in between"
            }
            Kind::Job => {
                "give the Job a new name, or delete it once it has finished and apply it again; either way it runs once more \
                 on its claims"
            }
            _ => "delete it and apply it again, which stops all of its pods and keeps any claim that it does not own",
        };
        format!("{keep}, or {otherwise}")
    }
}

/// Goes into lists of objects that have the same shape.
fn first_difference<'v>(path: String, from: &'v Value, to: &'v Value) -> (String, &'v Value, &'v Value) {
    let inner = match (from, to) {
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() && old.iter().all(Value::is_object) => {
            let mut pairs = old.iter().zip(new).enumerate();
            pairs.find(|(_, (old, new))| old != new).map(|(at, (old, new))| (format!("{path}[{at}]"), old, new))
        }
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            let mut pairs = old.iter().zip(new.values());
            pairs.find(|((_, old), new)| old != new).map(|((name, old), new)| (format!("{path}.{name}"), old, new))
        }
        _ => None,
    };
    inner.map_or((path, from, to), |(path, from, to)| first_difference(path, from, to))
}
