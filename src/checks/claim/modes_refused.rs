//! The access modes that well-known drivers refuse to provision. Drivers do not publish this.
//!
//! The provisioner hands a driver each of the claim's modes as a capability of its own, and each check below is the
//! one in that driver's CreateVolume.

#[cfg(test)]
use crate::scenes::*;

use std::sync::Arc;

use super::faulty_claim::{FaultyClaim, provisioner_words};
use crate::{
    cluster::Cluster,
    engine::{Context, Settings},
    finding::{Check, Cure, Edit, Entry, Finding, Reason, Renderer, Traits, Words},
    model::{
        AccessMode::{ReadOnlyMany, ReadWriteMany, ReadWriteOnce, ReadWriteOncePod},
        AccessModes, Claim, Class, VolumeMode,
    },
};

const ONE_NODE: AccessModes = AccessModes::of(&[ReadWriteOnce, ReadWriteOncePod]);
const ONE_WRITER: AccessModes = AccessModes::of(&[ReadWriteOnce, ReadWriteOncePod, ReadOnlyMany]);
const NOT_READ_ONLY: AccessModes = AccessModes::of(&[ReadWriteOnce, ReadWriteOncePod, ReadWriteMany]);

/// `None` if the claim's modes may work.
fn limit_of(settings: &Settings, class: &Arc<Class>, claim: &Claim) -> Option<Limit> {
    let (modes, is_block) = (claim.modes, claim.volume_mode == VolumeMode::Block);
    let only = |supported: AccessModes| (!supported.covers(modes)).then_some(Limit::Only(supported));
    if let Some(listed) = settings.drivers.get(class.driver().as_str()) {
        return only(AccessModes::of(if is_block { &listed.block } else { &listed.filesystem }.as_deref()?));
    }
    let has_one_node_mode = modes.without(ONE_NODE) != modes;
    let is_empty_and_read_only = modes.has(ReadOnlyMany) && claim.data_source.is_none() && !claim.has_populator;
    let needs_source = || is_empty_and_read_only.then_some(Limit::NeedsSource);
    match class.driver().as_str() {
        // kubernetes-sigs/aws-ebs-csi-driver, pkg/driver/controller.go, isValidCapability.
        "ebs.csi.aws.com" => only(if is_block { NOT_READ_ONLY } else { ONE_NODE }),
        // kubernetes-sigs/gcp-compute-persistent-disk-csi-driver, pkg/gce-pd-csi-driver: createVolumeInternal in
        // controller.go, and validateVolumeCapability in utils.go.
        "pd.csi.storage.gke.io" => match class.parameters.get("type").map(|it| it.to_lowercase()).as_deref() {
            // The driver looks at the first mode alone, and the order of modes is not kept.
            Some("hyperdisk-throughput" | "hyperdisk-extreme") if !has_one_node_mode => only(ONE_NODE),
            _ if !is_block && modes.has(ReadWriteMany) => only(ONE_WRITER),
            Some("hyperdisk-balanced-high-availability") => only(NOT_READ_ONLY),
            Some("hyperdisk-ml") => None,
            _ => needs_source(),
        },
        // kubernetes-sigs/azuredisk-csi-driver, pkg/azureutils/azure_disk_utils.go, IsValidVolumeCapabilities.
        "disk.csi.azure.com" if !is_block => only(ONE_NODE),
        // It takes parameters in any letter case, and from an attributes class too.
        "disk.csi.azure.com" if modes.spans_nodes() && claim.attributes_class.is_empty() => {
            let mut shares = class.parameters.pairs().iter().filter(|(key, _)| key.eq_ignore_ascii_case("maxShares"));
            shares.all(|(_, count)| count == "1").then_some(Limit::NeedsShares)
        }
        // ceph/ceph-csi, internal/rbd/controllerserver.go, parseVolCreateRequest, and internal/util/validate.go. Rook
        // puts a prefix on the name.
        driver if driver.ends_with("rbd.csi.ceph.com") => match modes.without(ONE_WRITER) == modes {
            true if !is_block => only(ONE_WRITER),
            _ => needs_source(),
        },
        // kubernetes-sigs/vsphere-csi-driver, pkg/csi/service/common/util.go, IsValidVolumeCapabilities. Whether a
        // shared mode works by itself depends on vSAN's file service, and for Block on the flavour of the cluster.
        "csi.vsphere.vmware.com" if !is_block && has_one_node_mode && modes.spans_nodes() => Some(Limit::NotBoth),
        // digitalocean/csi-digitalocean, driver/controller.go, validateCapabilities.
        // hetznercloud/csi-driver, internal/driver/helper.go, isCapabilitySupported.
        // topolvm/topolvm, internal/driver/controller.go; openebs/lvm-localpv, pkg/driver/controller.go.
        "dobs.csi.digitalocean.com"
        | "csi.hetzner.cloud"
        | "topolvm.io"
        | "topolvm.cybozu.com"
        | "local.csi.openebs.io" => only(ONE_NODE),
        // Cinder (kubernetes/cloud-provider-openstack, pkg/csi/cinder/controllerserver.go) and OpenEBS ZFS
        // (openebs/zfs-localpv, pkg/driver/controller.go) make a volume for any mode.
        _ => None,
    }
}

pub(crate) const ACCESS_MODE_UNSUPPORTED: Reason = Reason(&Entry {
    code: "AccessModeUnsupported",
    meaning: "The class's driver is known to refuse this access mode.",
    example: "A ReadWriteMany filesystem is claimed from EBS.",
    fix: "Use a class for shared file storage, or ask for ReadWriteOnce if one node at a time is enough.",
    #[cfg(test)]
    shown_by: || {
        provisioning(
            &[storage("CSIDriver", "ebs.csi.aws.com"), class("fast", "ebs.csi.aws.com")],
            "accessModes: [ReadWriteMany]",
        )
    },
});

#[derive(Debug)]
pub(crate) struct ModesRefused {
    of: FaultyClaim,
    class: Arc<Class>,
    pub limit: Limit,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Limit {
    Only(AccessModes),
    /// The driver makes a ReadOnlyMany volume only as a copy of something.
    NeedsSource,
    /// It makes a volume for one node, or one for many, and not one that is both.
    NotBoth,
    /// It shares a disk between nodes only in a class that sets `maxShares`.
    NeedsShares,
}

pub(super) fn modes_refused(cx: Context, claim: &Arc<Claim>, class: &Arc<Class>) -> Option<Finding> {
    let limit = limit_of(cx.settings, class, claim)?;
    // A snapshot of release 0.1 left `maxShares` out.
    let is_unseen = limit == Limit::NeedsShares && cx.cluster.is_early_snapshot && class.parameters.is_empty();
    (!is_unseen)
        .then(|| Finding::lasting(ModesRefused { of: FaultyClaim::new(cx, claim), class: class.clone(), limit }))
}

impl Check for ModesRefused {
    fn traits(&self) -> Traits<'_> {
        self.of.traits(ACCESS_MODE_UNSUPPORTED, Cure::OtherStorage, &[], self.of.class_at_fault())
    }

    fn words(&self, _: Renderer, finding: &Finding) -> Words {
        let Claim { modes, volume_mode, .. } = &*self.of.claim;
        let driver = format!("{}, the driver of {}", provisioner_words(&self.class), self.of.its_class());
        let (why, remedy) = match self.limit {
            Limit::Only(supported) => (
                format!(
                    "it asks for {}, which {driver}, cannot provide for a {volume_mode:?} volume",
                    modes.without(supported)
                ),
                match finding.edit.as_slice() {
                    [Edit::Class(_) | Edit::ClassAmong { .. }] => {
                        "ask for ReadWriteOnce if one node at a time is enough"
                    }
                    _ => "use a class whose driver can share a volume between nodes",
                },
            ),
            Limit::NeedsSource => (
                format!(
                    "it asks for ReadOnlyMany and has no data source, and {driver}, makes a read-only volume only as a copy"
                ),
                "give it a snapshot or a claim as its dataSource",
            ),
            Limit::NotBoth => (
                format!("it asks for {modes}, and {driver}, makes a disk for one node or a share for many, not both"),
                "ask for the shared mode alone",
            ),
            Limit::NeedsShares => (
                format!(
                    "it asks for {modes}, and {driver}, shares a disk between nodes only with the parameter maxShares"
                ),
                "use a class whose maxShares is 2 or more",
            ),
        };
        self.of.unprovisioned(why, remedy).changing_claim()
    }

    fn edits(&self, _: &Cluster) -> Vec<Vec<Edit>> {
        let modes = if let Limit::Only(supported) = self.limit {
            self.of.claim.modes.nearest_among(supported)
        } else {
            AccessModes::of(&[ReadWriteOnce])
        };
        vec![vec![Edit::Modes(modes)]]
    }
}
