//! Reads a snapshot or a dump as a cluster.

use std::path::Path;

use super::{
    InputError,
    gaps::Gaps,
    input::{CLUSTER_INFO, name_of, read_described},
    objects::Origin,
    signs::Signs,
};
use crate::{
    cluster::Cluster,
    model::{Descriptor, Kind, Object, SnapshotRecord},
};

pub(crate) struct Stored {
    pub cluster: Cluster,
    pub record: Option<SnapshotRecord>,
    /// Whether these matter depends on the question.
    pub gaps: Gaps,
}

/// For the server, which may be asked anything, and reads no workloads.
pub fn load_snapshot(path: &Path) -> Result<Cluster, InputError> {
    let Stored { cluster, gaps, .. } = read_snapshot(path, &[], &mut |_, _| {})?;
    gaps.refuse(|gap| !gap.kind.is_workload() && gap.is_plain_in(&cluster)).map(|()| cluster)
}

/// `each` sees every object, with its JSON.
pub(crate) fn read_snapshot(
    path: &Path,
    descriptors: &[Descriptor],
    each: &mut dyn FnMut(&Object, &str),
) -> Result<Stored, InputError> {
    let (mut cluster, mut records, mut signs) = (Cluster::default(), Vec::new(), Signs::default());
    let summary = read_described(path, Origin::Cluster, &"default".into(), descriptors, &mut |object, json, _| {
        each(&object, json);
        signs.add(&object, json);
        if let Object::SnapshotRecord(record) = &object {
            records.push(record.clone());
        }
        cluster.apply(object);
    })?;
    // What a figure means depends on its volume, which may come later in the file.
    let figures = Vec::from_iter(cluster.volume_usage.iter().map(|it| Object::VolumeUsage((**it).clone())));
    figures.into_iter().for_each(|it| cluster.apply(it));
    let file = name_of(path);
    let has_storage = [Kind::Claim, Kind::Volume, Kind::Class].into_iter().any(|kind| cluster.count(kind) > 0);
    let fault = match records.len() {
        2.. => Some("it holds several snapshots, and what was deleted between them would count; keep the newest"),
        _ if summary.is_like_cluster_info && !has_storage => Some(CLUSTER_INFO),
        _ if summary.read == 0 => Some("it has no objects of the kinds that volfit reads; use `volfit snapshot`"),
        _ => None,
    };
    fault.map_or(Ok(()), |why| Err(InputError::new(&file, None, why)))?;
    cluster.taken = cluster.taken.or(summary.newest);
    cluster.lineage = summary.lineage.into();
    let record = records.pop();
    let gaps = Gaps::find(file, &cluster, record.as_ref(), signs);
    Ok(Stored { cluster, record, gaps })
}
