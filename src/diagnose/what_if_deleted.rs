//! What a deletion would destroy, and what could bring it back.

use std::{collections::BTreeSet, sync::Arc};

use crate::{
    checks::advice::{keep::retain, same_disk::SharedDisks},
    cluster::Cluster,
    engine::{Fate, Losses, Removal, Route, Target, bound_volume, protector},
    finding::Command,
    model::{Claim, Key, Kind, Link, Name, Snapshot, Volume},
};

pub struct DeletionForecast {
    pub destroyed: Vec<Doomed>,
    pub retained: Vec<Reached>,
    pub ephemeral: usize,
    /// The claims whose data may go too, each with an owner whose own owners could not be read.
    pub unfollowed: Vec<(Key, Link)>,
    /// Snapshots could be read, so that the lack of one means something.
    pub sees_snapshots: bool,
    /// They keep every doomed volume.
    pub commands: Vec<Command>,
}

/// A volume that the deletion leads to.
pub struct Reached {
    pub volume: Arc<Volume>,
    /// Its claim, or the one that it last had.
    pub claim: Option<Key>,
    /// What leads to it, each as KIND/NAME.
    pub chain: Vec<String>,
    pub why: String,
}

pub struct Doomed {
    pub reached: Reached,
    pub is_protected: bool,
    /// The newest ready one that stays, or else the newest that does not.
    pub snapshot: Option<Backup>,
    /// A bound volume that is the same disk, and so loses its data too.
    pub twin: Option<Arc<Volume>>,
}

pub struct Backup {
    pub name: Name,
    /// In seconds.
    pub age: Option<i64>,
    /// The VolumeSnapshot is deleted too.
    pub goes: bool,
    /// Its content's deletionPolicy is Retain, so the storage system keeps it even then.
    pub is_retained: bool,
}

pub fn forecast_deletion(cluster: &Cluster, targets: &[Target]) -> DeletionForecast {
    let mut removal = Removal::new(cluster, &[], targets);
    let (Losses { destroyed, retained, ephemeral }, shared) = (removal.losses(), SharedDisks::of(cluster));
    let unfollowed = unfollowed(cluster, &mut removal, targets, &destroyed);
    let commands = destroyed.iter().map(|it| retain(&it.volume.name)).collect();
    let destroyed = destroyed.into_iter().map(|fate| Doomed {
        is_protected: protector(cluster, &fate.volume, fate.claim.as_deref()).is_some(),
        snapshot: fate.claim.as_ref().and_then(|claim| best_snapshot(cluster, &mut removal, claim)),
        twin: shared.bound_twin(&fate.volume),
        reached: fate.reached(),
    });
    let retained = retained.iter().map(Fate::reached).collect();
    let sees_snapshots = !cluster.unreadable.contains(&Kind::Snapshot);
    DeletionForecast { destroyed: destroyed.collect(), retained, ephemeral, unfollowed, sees_snapshots, commands }
}

/// Where an object of a kind that volfit does not know is deleted, it may own whatever was not read.
fn unfollowed(cluster: &Cluster, removal: &mut Removal, targets: &[Target], destroyed: &[Fate]) -> Vec<(Key, Link)> {
    let deleted = targets.iter().filter_map(|it| it.owner_chain()?.last().cloned());
    let unknown = deleted.filter(|link| Kind::ALL.iter().all(|kind| link.kind != kind.name()));
    let (groups, namespaces): (BTreeSet<Name>, BTreeSet<Name>) = unknown.map(|it| (it.group, it.key.namespace)).unzip();
    if namespaces.is_empty() {
        return Vec::new();
    }
    let destroyed = BTreeSet::from_iter(destroyed.iter().map(|it| &it.volume.name));
    let with_owner = cluster.claims.iter().filter(|it| !it.is_ephemeral()).filter_map(|claim| {
        let volume = bound_volume(cluster, claim).filter(|it| it.is_wiped && !destroyed.contains(&it.name))?;
        let unread_above = |kind: Kind, key: Key| cluster.lineage.unread_above(vec![Link::of(kind, key)]).into_keys();
        let of_claim = unread_above(Kind::Claim, claim.key.clone())
            .filter(|_| namespaces.contains("") || namespaces.contains(&claim.key.namespace));
        // A manifest does not say that its kind is cluster-wide, so one of the owner's own API group may be.
        let cluster_wide = unread_above(Kind::Namespace, Key::global(&claim.key.namespace))
            .chain(unread_above(Kind::Volume, Key::global(&volume.name)))
            .filter(|owner| namespaces.contains("") || (!owner.group.is_empty() && groups.contains(&owner.group)));
        Some((claim.key.clone(), of_claim.chain(cluster_wide).find(|owner| !removal.takes(owner.clone(), &[]))?))
    });
    with_owner.collect()
}

fn best_snapshot(cluster: &Cluster, removal: &mut Removal, claim: &Claim) -> Option<Backup> {
    // One that is older than the claim is of an earlier claim of that name.
    let is_of_it = |it: &&Arc<Snapshot>| it.created.since(claim.created).is_none_or(|seconds| seconds >= 0);
    let ready = cluster.snapshots_taken_of(&claim.key).iter().filter(is_of_it).filter(|it| it.ready && !it.terminating);
    let backups = ready.map(|it| {
        let goes = removal.takes(Link::of(Kind::Snapshot, it.key.clone()), &it.owners);
        let is_retained =
            it.content.as_ref().and_then(|name| cluster.snapshot_contents.named(name)).is_some_and(|it| it.is_retained);
        let age = cluster.taken.since(it.created).map(|seconds| seconds.max(0));
        ((!goes || is_retained, it.created), Backup { name: it.key.name.clone(), age, goes, is_retained })
    });
    backups.max_by_key(|(rank, _)| *rank).map(|(_, backup)| backup)
}

impl Fate {
    fn reached(&self) -> Reached {
        let Self { volume, claim, route, chain } = self;
        let owners = chain.iter().map(|it| format!("{}/{}", it.kind, it.key.name));
        let through = claim
            .iter()
            .filter(|_| *route != Route::Volume)
            .map(|it| format!("{}/{}", Kind::Claim.name(), it.key.name));
        Reached {
            volume: volume.clone(),
            claim: volume.claim.as_ref().map(|held| held.key.clone()),
            chain: owners.chain(through).collect(),
            why: self.why(),
        }
    }

    fn why(&self) -> String {
        let claim = match self.route {
            Route::ClaimStays => return "The claim stays, with its data.".into(),
            Route::Spared(annotation) => {
                return format!("The annotation {annotation} keeps the claim. kubectl delete does not heed it.");
            }
            Route::Volume if !self.is_destroyed() => {
                return "Only the PersistentVolume is deleted, and the disk is kept.".into();
            }
            Route::Volume => {
                return "Its reclaim policy is not Retain, so the disk is deleted once its claim is gone.".into();
            }
            Route::Claim => "The claim is deleted",
            Route::Namespace => "The claim goes with its namespace",
            Route::Owner => "The claim goes with its owner",
            Route::WhenDeleted => "The claim goes, as whenDeleted is Delete",
            Route::WhenScaled => "The claim goes, as whenScaled is Delete",
            Route::LastHolder => "The claim has been deleted already, and goes with these pods",
        };
        match self.volume.retained {
            true => format!("{claim}. The reclaim policy is Retain, so the volume is Released with its data."),
            false if !self.volume.is_wiped => {
                format!("{claim}. No provisioner made the volume, so nothing deletes its data, and it turns Failed.")
            }
            false => format!("{claim}, and the reclaim policy is not Retain."),
        }
    }
}
