//! The objects that `explain` is asked about, written as for `kubectl get`.

use crate::model::{Descriptor, Kind};

const SHORT_NAMES: [(&str, Kind); 11] = [
    ("po", Kind::Pod),
    ("no", Kind::Node),
    ("pvc", Kind::Claim),
    ("claim", Kind::Claim),
    ("pv", Kind::Volume),
    ("vs", Kind::Snapshot),
    ("vsc", Kind::SnapshotContent),
    ("deploy", Kind::Deployment),
    ("sts", Kind::StatefulSet),
    ("ds", Kind::DaemonSet),
    ("cj", Kind::CronJob),
];

/// Takes the names that kubectl does, such as `sts`, `statefulsets` and `statefulset.apps`.
pub(super) fn kind_named(word: &str, descriptors: &[Descriptor]) -> Option<Kind> {
    let word = word.to_lowercase();
    let (name, group) = word.split_once('.').unwrap_or((&word, ""));
    let short = SHORT_NAMES.into_iter().find(|(short, _)| *short == name).map(|(_, kind)| kind);
    let is_it = |kind: &Kind| kind.plural() == name || kind.name().eq_ignore_ascii_case(name);
    let is_explained =
        |it: &Kind| it.is_judged() || matches!(it, Kind::Volume | Kind::Node | Kind::Snapshot | Kind::SnapshotContent);
    let built_in = short.or_else(|| Kind::ALL.iter().copied().filter(is_explained).find(is_it));
    let mut custom = Descriptor::all(descriptors).map(Descriptor::as_kind).filter(is_it);
    match group {
        "" => built_in.or_else(|| custom.next()),
        _ => custom.find(|kind| group.ends_with(kind.group())).or(built_in.filter(|it| is_group_of(*it, group))),
    }
}

/// kubectl takes `VERSION.GROUP`, or the start of a group. `nodes.longhorn.io` are not Kubernetes' nodes.
fn is_group_of(kind: Kind, written: &str) -> bool {
    let is_version =
        |part: &&str| part.strip_prefix('v').is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit()));
    kind.group().starts_with(&written.split('.').skip_while(is_version).collect::<Vec<_>>().join("."))
}

pub(super) enum Selection<'w> {
    /// Whatever is stuck, of these kinds or of any.
    Stuck(Option<Vec<Kind>>),
    Named(Vec<(Kind, &'w str)>),
}

impl<'w> Selection<'w> {
    /// `pods`, `pods,pvc`, `pod a b`, or `pod/a pvc/b`.
    pub fn parse(words: &'w [String], descriptors: &[Descriptor]) -> Result<Self, String> {
        let kind = |word: &str| {
            kind_named(word, descriptors).ok_or_else(|| {
                format!("{word:?} is not KIND or KIND/NAME, where KIND is pod, pvc, pv, volumesnapshot, node, deploy, sts, ds, job, cronjob or an operator's kind that volfit knows")
            })
        };
        match words {
            [] => Ok(Self::Stuck(None)),
            [all] if all == "all" => Ok(Self::Stuck(None)),
            [kinds] if !kinds.contains('/') => {
                let kinds: Vec<Kind> = kinds.split(',').map(kind).collect::<Result<_, _>>()?;
                match kinds.iter().find(|it| matches!(it, Kind::Custom(_))) {
                    Some(it) => Err(format!("a {} is explained by name, as {}/NAME", it.name(), it.plural())),
                    None => Ok(Self::Stuck(Some(kinds))),
                }
            }
            [first, names @ ..] if !first.contains('/') => {
                kind(first).map(|kind| Self::Named(names.iter().map(|name| (kind, name.as_str())).collect()))
            }
            _ => {
                let named = |word: &'w String| {
                    let (word, name) = word.split_once('/').ok_or_else(|| format!("{word:?} is not KIND/NAME"))?;
                    Ok((kind(word)?, name))
                };
                words.iter().map(named).collect::<Result<_, String>>().map(Self::Named)
            }
        }
    }

    pub fn kinds(&self) -> Vec<Kind> {
        match self {
            Self::Stuck(kinds) => kinds.clone().unwrap_or_default(),
            Self::Named(objects) => objects.iter().map(|(kind, _)| *kind).collect(),
        }
    }
}
