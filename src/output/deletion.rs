//! The answer of `what-if --delete` in words. Its JSON form is a public contract.

use serde::Serialize;

use super::page::Page;
use crate::{
    diagnose::{Backup, DeletionForecast, Doomed, Reached},
    finding::{Detail, Script, count, duration},
    model::{Key, Kind, Name, one_line},
};

#[derive(Serialize)]
pub(crate) struct DeletionText {
    pub destroyed: Vec<VolumeText>,
    retained: Vec<VolumeText>,
    ephemeral: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unfollowed: Vec<UnfollowedText>,
    /// They set each doomed volume to Retain.
    #[serde(flatten)]
    pub commands: Script,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct VolumeText {
    #[serde(skip_serializing_if = "Option::is_none")]
    volume: Option<Name>,
    capacity: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    namespace: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<Name>,
    /// From what is deleted to the volume, each as KIND/NAME.
    chain: Vec<String>,
    why: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    protected: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshot: Option<SnapshotText>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct UnfollowedText {
    namespace: Name,
    claim: Name,
    /// As KIND/NAME.
    owner: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SnapshotText {
    name: Name,
    age_seconds: Option<i64>,
    destroyed: bool,
}

impl DeletionText {
    pub fn new(forecast: DeletionForecast, detail: Detail) -> Self {
        let DeletionForecast { destroyed, retained, ephemeral, unfollowed, sees_snapshots, commands } = forecast;
        let names_volumes = detail != Detail::Tenant;
        let commands = Script::new(commands, names_volumes);
        let doomed = |Doomed { reached, is_protected, snapshot, twin }: Doomed| {
            let snapshots = match &snapshot {
                Some(backup) => snapshot_words(backup),
                None if sees_snapshots => "It has no ready snapshot.".into(),
                None => "volfit could not read its snapshots.".into(),
            };
            let twin = twin.map(|it| {
                let other = if names_volumes { format!("Volume {}", it.name) } else { "Another volume".into() };
                format!("{other} is the same storage, and loses its data too.")
            });
            let label = is_protected
                .then(|| "The label volfit/protect guards it, so the webhook refuses this where it enforces.".into());
            VolumeText {
                protected: is_protected,
                notes: [Some(snapshots), twin, label].into_iter().flatten().collect(),
                snapshot: snapshot.map(|it| SnapshotText {
                    destroyed: it.goes && !it.is_retained,
                    age_seconds: it.age,
                    name: it.name,
                }),
                ..VolumeText::new(&reached, names_volumes)
            }
        };
        Self {
            destroyed: destroyed.into_iter().map(doomed).collect(),
            retained: retained.iter().map(|it| VolumeText::new(it, names_volumes)).collect(),
            ephemeral,
            unfollowed: Vec::from_iter(unfollowed.into_iter().map(|(claim, owner)| UnfollowedText {
                namespace: claim.namespace,
                claim: claim.name,
                owner: format!("{}/{}", owner.kind, owner.key.name),
            })),
            commands,
        }
    }

    pub fn write(&self, page: &mut Page) {
        match self.destroyed.len() {
            0 if self.unfollowed.is_empty() => page.prose("No data would be destroyed."),
            0 => page.prose("No data would be destroyed, as far as volfit can see."),
            number => {
                page.prose(&format!("{} would be destroyed:", count(number, "volume")));
                self.destroyed.iter().for_each(|it| it.write(page));
                page.prose("To keep the data, first set the reclaim policy to Retain.");
                self.commands.block().iter().for_each(|command| page.verbatim(&format!("    {command}")));
            }
        }
        if !self.unfollowed.is_empty() {
            page.verbatim("");
            page.prose(
                "These owners could not be read. If one goes with what is deleted, its claim's data is destroyed too:",
            );
            for UnfollowedText { namespace, claim, owner } in &self.unfollowed {
                page.prose(&one_line(&format!("  {owner}, above claim {}", Key::new(namespace, claim)), 1000));
            }
        }
        if !self.retained.is_empty() {
            page.verbatim("");
            page.prose(&format!("{} would be kept:", count(self.retained.len(), "volume")));
            self.retained.iter().for_each(|it| it.write(page));
        }
        if self.ephemeral > 0 {
            page.verbatim("");
            page.prose(&format!("{} would go with the pods.", count(self.ephemeral, "generic ephemeral volume")));
        }
    }
}

impl VolumeText {
    fn new(Reached { volume, claim, chain, why }: &Reached, names_volumes: bool) -> Self {
        let end = names_volumes.then(|| format!("{}/{}", Kind::Volume.name(), volume.name));
        Self {
            volume: names_volumes.then(|| volume.name.clone()),
            capacity: volume.capacity.to_string(),
            namespace: claim.as_ref().map(|it| it.namespace.clone()),
            claim: claim.as_ref().map(|it| it.name.clone()),
            chain: chain.iter().cloned().chain(end).collect(),
            why: why.clone(),
            protected: false,
            snapshot: None,
            notes: Vec::new(),
        }
    }

    fn write(&self, page: &mut Page) {
        let claim = self
            .namespace
            .as_ref()
            .zip(self.claim.as_ref())
            .map(|(namespace, name)| format!(", of claim {}", Key::new(namespace, name)));
        let volume = self.volume.as_deref().unwrap_or("a volume");
        page.prose(&one_line(&format!("  {volume} ({}){}", self.capacity, claim.unwrap_or_default()), 1000));
        let lines = [self.chain.join(" > "), self.why.clone()].into_iter().chain(self.notes.iter().cloned());
        lines.for_each(|line| page.prose(&one_line(&format!("    {line}"), 2000)));
    }
}

fn snapshot_words(Backup { name, age, goes, is_retained }: &Backup) -> String {
    let age = age.map_or(String::new(), |seconds| format!(" and {} old", duration(seconds)));
    let fate = match (goes, is_retained) {
        (false, _) => "It stays",
        (true, true) => "The VolumeSnapshot goes too, but its content stays, as its deletionPolicy is Retain",
        (true, false) => "It would be deleted too, unless its content's deletionPolicy is set to Retain",
    };
    format!("Snapshot \"{name}\" is ready{age}. {fate}.")
}
