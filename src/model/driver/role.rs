//! What a container does for a driver, told by what Kubernetes' sidecars have in common.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The CSI sidecar, or a provisioner that does without CSI.
    Provisioner,
    Attacher,
    Resizer,
    Snapshotter,
    Registrar,
    /// The one that serves all drivers.
    SnapshotController,
    /// The driver's own program, which the sidecars call.
    Plugin,
    /// The storage system's own program on each node, in a pod without sidecars, which the plugin calls.
    Daemon,
    /// It must end well before any other starts.
    Init,
    /// No volume waits for it.
    Helper,
}

/// The provisioners that name themselves nowhere in their pod unless told to, by image.
const BUILT_IN_NAMES: [(&str, &str); 6] = [
    ("local-path-provisioner", "rancher.io/local-path"),
    ("provisioner-localpv", "openebs.io/local"),
    ("provisioner-nfs", "openebs.io/nfsrwx"),
    ("storage-provisioner", "k8s.io/minikube-hostpath"),
    ("hostpath-provisioner", "microk8s.io/hostpath"),
    ("nfs-provisioner", "example.com/nfs"),
];

/// Each with its container's name, the last part of its image's name, and its driver.
const DAEMONS: [(&str, &str, &str); 2] =
    [("longhorn-manager", "longhorn-manager", "driver.longhorn.io"), ("portworx", "oci-monitor", "pxd.portworx.com")];

/// The drivers whose socket is not in a folder of their own name.
const SOCKET_FOLDERS: [(&str, &str); 5] = [
    ("lvm-localpv", "local.csi.openebs.io"),
    ("zfs-localpv", "zfs.csi.openebs.io"),
    ("io.openebs.mayastor", "io.openebs.csi-mayastor"),
    ("csi-secrets-store", "secrets-store.csi.k8s.io"),
    ("csi-nfsplugin", "nfs.csi.k8s.io"),
];

const HELPERS: [&str; 16] = [
    "autosupport",
    "cleanup",
    "liveness",
    "proxy",
    "metrics",
    "log-",
    "logs",
    "addons",
    "monitor",
    "syncer",
    "exporter",
    "omap",
    "health",
    "reloader",
    "istio",
    "linkerd",
];

pub(super) fn built_in_name(image: &str) -> Option<&'static str> {
    BUILT_IN_NAMES.iter().find(|(known, _)| image.ends_with(known)).map(|(_, name)| *name)
}

pub(super) fn daemons_driver(container: &str, image: &str) -> Option<&'static str> {
    DAEMONS.iter().find(|it| (it.0, it.1) == (container, image)).map(|it| it.2)
}

/// `is_named` says whether the pod has named its driver in another way.
pub(super) fn folders_driver(folder: &str, is_named: bool) -> Option<&str> {
    match SOCKET_FOLDERS.iter().find(|(known, _)| *known == folder) {
        Some((_, driver)) => (!is_named).then_some(driver),
        None => folder.contains('.').then_some(folder),
    }
}

impl Role {
    /// By the last part of an image's name, or by a container's name. Vendors rebuild the sidecars under longer names.
    pub(super) fn of_sidecar(name: &str) -> Option<Self> {
        const SIDECARS: [(&str, Role); 4] = [
            ("provisioner", Role::Provisioner),
            ("attacher", Role::Attacher),
            ("resizer", Role::Resizer),
            ("snapshotter", Role::Snapshotter),
        ];
        let follows = |word: &str| {
            name.split_once(word).is_some_and(|(before, _)| before.ends_with("csi-") || before.ends_with("external-"))
        };
        match name {
            _ if name.contains("snapshot-controller") => Some(Self::SnapshotController),
            _ if name.contains("driver-registrar") && !name.contains("cluster-") => Some(Self::Registrar),
            _ => SIDECARS.into_iter().find(|(word, _)| follows(word)).map(|(_, role)| role),
        }
    }

    pub(super) fn of_other(name: &str) -> Self {
        // Every call to democratic-csi goes through its proxy.
        if name != "csi-proxy" && HELPERS.iter().any(|it| name.contains(it)) { Self::Helper } else { Self::Plugin }
    }

    /// Whether it serves the whole cluster, so that a few replicas do.
    pub fn is_controller(self) -> bool {
        matches!(
            self,
            Self::Provisioner | Self::Attacher | Self::Resizer | Self::Snapshotter | Self::SnapshotController
        )
    }

    /// What people call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Provisioner => "csi-provisioner",
            Self::Attacher => "csi-attacher",
            Self::Resizer => "csi-resizer",
            Self::Snapshotter => "csi-snapshotter",
            Self::Registrar => "node-driver-registrar",
            Self::SnapshotController => "snapshot-controller",
            Self::Plugin | Self::Daemon | Self::Init | Self::Helper => "plugin",
        }
    }

    /// Each sidecar's main file has the prefix, and csi-lib-utils' `sanitizeName` the rest.
    pub fn lease_name(self, driver: &str) -> Option<String> {
        let prefix = match self {
            Self::Provisioner => "",
            Self::Attacher => "external-attacher-leader-",
            Self::Resizer => "external-resizer-",
            Self::Snapshotter => "external-snapshotter-leader-",
            Self::SnapshotController => return Some("snapshot-controller-leader".into()),
            _ => return None,
        };
        Some(prefix.to_owned() + &driver.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sidecar_is_known_under_a_vendors_name_and_a_stranger_is_not() {
        for (name, role) in [
            ("external-provisioner", Some(Role::Provisioner)),
            ("ose-csi-external-attacher-rhel9", Some(Role::Attacher)),
            ("longhornio-csi-resizer", Some(Role::Resizer)),
            ("csi-snapshot-controller", Some(Role::SnapshotController)),
            ("csi-node-driver-registrar", Some(Role::Registrar)),
            ("csi-cluster-driver-registrar", None),
            ("addon-resizer", None),
            ("provisioner-kube-rbac-proxy", None),
            ("stargz-snapshotter", None),
        ] {
            assert_eq!(Role::of_sidecar(name), role, "{name}");
        }
    }
}
