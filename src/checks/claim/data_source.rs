//! The snapshot or claim to copy from is missing, is not ready, or does not suit the new claim.

use std::sync::Arc;

use super::faulty_claim::FaultyClaim;
use crate::{
    checks::symptom::event_text::is_routine,
    cluster::{Cluster, Premise},
    engine::Context,
    finding::{Check, Culprit, Cure, Edit, Entry, Finding, Reason, Renderer, Traits, Verdict, Words},
    model::{Claim, ClaimPhase, Class, DataSource, Key, Kind, Name, Quantity, VolumeMode},
};

#[cfg(test)]
use crate::scenes::*;

pub(crate) const DATA_SOURCE_NOT_FOUND: Reason = Reason(&Entry {
    code: "DataSourceNotFound",
    meaning: "The snapshot or claim to copy from does not exist, or is not ready.",
    example: "A restore names a VolumeSnapshot of another namespace.",
    fix: "Create the source in the claim's namespace, or wait until it is ready.",
    #[cfg(test)]
    shown_by: || provisioning(&[], FROM_SNAPSHOT),
});

pub(crate) const DATA_SOURCE_MISMATCH: Reason = Reason(&Entry {
    code: "DataSourceMismatch",
    meaning: "The claim is smaller than its source, or differs in volume mode or driver.",
    example: "A 50Mi claim restores a snapshot whose `restoreSize` is 1Gi.",
    fix: "Request at least the source's size, with its volume mode and a class of its driver.",
    #[cfg(test)]
    shown_by: || {
        let snapshot = object("snapshot.storage.k8s.io/v1", "VolumeSnapshot", "snap");
        provisioning(&[snapshot.with("status: {readyToUse: true, restoreSize: 6Gi}")], FROM_SNAPSHOT)
    },
});

#[derive(Debug)]
pub(crate) struct SourceUnfit {
    of: FaultyClaim,
    pub source: DataSource,
    pub fault: SourceFault,
}

#[derive(Debug, PartialEq)]
pub(crate) enum SourceFault {
    Missing,
    /// It is being deleted.
    Leaving,
    NotReady,
    /// A snapshot that reports an error.
    Failed,
    Larger(Quantity),
    Mode(VolumeMode),
    Driver {
        source: Name,
        class: Name,
    },
}

impl SourceFault {
    /// There is nothing to copy for now, as against something that does not suit the claim.
    fn is_absence(&self) -> bool {
        matches!(self, Self::Missing | Self::Leaving | Self::NotReady | Self::Failed)
    }
}

/// What a clone or a restore must agree with.
struct SourceVolume<'a> {
    size: Option<&'a Quantity>,
    mode: Option<VolumeMode>,
    driver: Option<&'a Name>,
    is_ready: bool,
    /// It is the claim of a snapshot that is yet to be taken, which a driver may find smaller.
    is_foreseen: bool,
}

pub(super) fn source_unfit(cx: Context, claim: &Arc<Claim>, class: &Class) -> Option<Finding> {
    let source = claim.data_source.as_ref()?;
    if matches!(source, DataSource::Snapshot(_)) && cx.cluster.unreadable.contains(&Kind::Snapshot) {
        return None;
    }
    let found = data_source(cx, claim, source);
    let is_foreseen = found.as_ref().is_some_and(|it| it.is_foreseen);
    let (is_stored, has_failed) = match source {
        DataSource::Claim(name) => (cx.cluster.claims.get(&claim.key.sibling(name)).is_some(), false),
        DataSource::Snapshot(name) => {
            let snapshot = cx.cluster.snapshots.get(&claim.key.sibling(name));
            (snapshot.is_some(), snapshot.is_some_and(|it| it.error.as_ref().is_some_and(|it| !is_routine(it))))
        }
    };
    let fault = match found {
        None if is_stored => SourceFault::Leaving,
        None => SourceFault::Missing,
        Some(SourceVolume { size: Some(size), .. }) if size.bytes() > claim.request.bytes() => {
            SourceFault::Larger(size.clone())
        }
        Some(SourceVolume { mode: Some(mode), .. }) if mode != claim.volume_mode => SourceFault::Mode(mode),
        Some(SourceVolume { driver: Some(driver), .. }) if driver != class.driver() => {
            SourceFault::Driver { source: driver.clone(), class: class.driver().clone() }
        }
        Some(SourceVolume { is_ready: false, .. }) if has_failed => SourceFault::Failed,
        Some(SourceVolume { is_ready: false, .. }) => SourceFault::NotReady,
        Some(_) => return None,
    };
    let may_clear = fault.is_absence() || is_foreseen && matches!(fault, SourceFault::Larger(_));
    let facts = SourceUnfit { of: FaultyClaim::new(cx, claim), source: source.clone(), fault };
    Some(Finding::new(facts, if may_clear { Verdict::Blocked } else { Verdict::Unsatisfiable }))
}

/// A source that is being deleted counts as gone: another of its name may follow.
fn data_source<'a>(cx: Context<'a>, claim: &Claim, source: &DataSource) -> Option<SourceVolume<'a>> {
    match source {
        DataSource::Claim(name) => source_claim(cx, &claim.key.sibling(name)),
        DataSource::Snapshot(name) => {
            let source = cx.cluster.snapshots.get(&claim.key.sibling(name)).filter(|it| !it.terminating)?;
            let content = source.content.as_ref().and_then(|name| cx.cluster.snapshot_contents.named(name));
            // The provisioner tries again until a snapshot that comes with the claim has been taken.
            let taken_of = source.claim.as_ref().filter(|_| source.is_new);
            let foreseen = taken_of.and_then(|name| source_claim(cx, &claim.key.sibling(name)));
            Some(foreseen.map(|it| SourceVolume { is_foreseen: true, ..it }).unwrap_or(SourceVolume {
                size: source.restore_size.as_ref(),
                mode: content.and_then(|content| content.required_mode),
                driver: content.map(|content| &content.driver),
                is_ready: source.ready || source.is_new && content.is_some(),
                is_foreseen: false,
            }))
        }
    }
}

fn source_claim<'a>(cx: Context<'a>, key: &Key) -> Option<SourceVolume<'a>> {
    let source = cx.cluster.claims.get(key).filter(|it| !it.terminating)?;
    let volume = source.volume_name.as_ref().and_then(|name| cx.cluster.volumes.named(name));
    // One that comes in the same release has a verdict of its own. With a source of its own, it could wait for itself.
    let binds_at_once = source.is_new()
        && source.data_source.is_none()
        && cx.cluster.classes.named(source.class_name()).is_none_or(|class| !class.waits);
    Some(SourceVolume {
        size: Some(&source.request),
        mode: Some(source.volume_mode),
        driver: volume.and_then(|volume| volume.backend.driver()),
        is_ready: source.phase == ClaimPhase::Bound || source.bind_completed || binds_at_once,
        is_foreseen: false,
    })
}

impl Check for SourceUnfit {
    fn traits(&self) -> Traits<'_> {
        let (reason, cure) = match self.fault.is_absence() {
            true => (DATA_SOURCE_NOT_FOUND, Cure::AwaitedStorage),
            false => (DATA_SOURCE_MISMATCH, Cure::OtherStorage),
        };
        self.of.traits(reason, cure, &[], Culprit::Itself)
    }

    fn words(&self, _: Renderer, _: &Finding) -> Words {
        let Claim { request, volume_mode, .. } = &*self.of.claim;
        let source = match &self.source {
            DataSource::Snapshot(name) => format!("its data source, snapshot \"{name}\","),
            DataSource::Claim(name) => format!("its data source, claim \"{name}\","),
        };
        let (why, remedy): (String, String) = match &self.fault {
            SourceFault::Missing => {
                (format!("{source} does not exist in this namespace"), "create the source, or correct its name".into())
            }
            SourceFault::NotReady => {
                (format!("{source} is not ready to use"), "wait for the source, or find out what holds it up".into())
            }
            SourceFault::Leaving => (format!("{source} is being deleted"), "use another source".into()),
            SourceFault::Failed => (
                format!("{source} has failed"),
                "use another snapshot, or ask `volfit explain volumesnapshots` what this one needs".into(),
            ),
            SourceFault::Larger(size) => {
                (format!("it asks for {request}, and {source} needs {size}"), "use a smaller source".into())
            }
            SourceFault::Mode(mode) => (
                format!("it asks for volumeMode {volume_mode:?}, and {source} is {mode:?}"),
                "use a source of the same mode".into(),
            ),
            SourceFault::Driver { source: driver, class } => (
                format!("{source} belongs to {driver}, and {} uses {class}", self.of.its_class()),
                format!("use a class of {driver}"),
            ),
        };
        Words { changes_claim: !matches!(self.fault, SourceFault::NotReady), ..self.of.unprovisioned(why, remedy) }
    }

    fn premises(&self, _: &Cluster) -> Vec<Premise> {
        match &self.source {
            DataSource::Claim(name) => vec![Premise::named(Kind::Claim, self.of.claim.key.sibling(name))],
            DataSource::Snapshot(_) => [Kind::Snapshot, Kind::SnapshotContent].map(Premise::all).into(),
        }
    }

    fn edits(&self, _: &Cluster) -> Vec<Vec<Edit>> {
        match &self.fault {
            SourceFault::Larger(size) => vec![vec![Edit::Size(size.clone())]],
            SourceFault::Mode(mode) => vec![vec![Edit::VolumeMode(*mode)]],
            _ => Vec::new(),
        }
    }
}
