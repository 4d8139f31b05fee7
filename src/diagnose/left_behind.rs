//! Data on a node's own disk that does not follow a pod to another node, and that nothing holds the pod to.

use crate::{
    cluster::Cluster,
    model::{Key, Name, Plugin, Pod},
};

/// What pods find on every node, and do not keep data in.
const SYSTEM_PATHS: [&str; 8] =
    ["/dev", "/etc", "/lib/modules", "/proc", "/run", "/sys", "/var/lib/kubelet", "/var/run"];

#[derive(Clone, Debug)]
pub struct LeftBehind {
    pub pod: Key,
    pub node: Name,
    pub host_paths: Vec<Name>,
    /// Claims whose volume is a hostPath without node affinity.
    pub claims: Vec<Name>,
}

pub(crate) fn left_behind(cluster: &Cluster, pod: &Pod) -> Option<LeftBehind> {
    let is_system =
        |path: &Name| SYSTEM_PATHS.iter().any(|system| std::path::Path::new(path.as_str()).starts_with(system));
    let host_paths: Vec<Name> =
        pod.spec.scheduling.host_paths.iter().filter(|path| !is_system(path)).cloned().collect();
    let is_on_host = |claim: &Key| {
        cluster.volume_of(claim).is_some_and(|it| it.backend.plugin == Plugin::Local && it.affinity.is_none())
    };
    let claims: Vec<Name> = pod.claim_keys().filter(is_on_host).map(|claim| claim.name).collect();
    let node = pod.node.clone().filter(|_| !host_paths.is_empty() || !claims.is_empty())?;
    Some(LeftBehind { pod: pod.key.clone(), node, host_paths, claims })
}
