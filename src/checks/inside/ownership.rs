//! Who may write to a volume, and what would change that: `fsGroup` where it is applied, and otherwise what works there.

use serde_json::json;

use super::{
    site::{Keeper, Site},
    trouble::Trouble,
};
use crate::{
    checks::advice::operator::through_resource,
    cluster::Cluster,
    engine::Context,
    finding::{Command, Kubectl, Words},
    model::{AccessMode, FsGroupPolicy, Kind, Medium, Plugin, Privileges, Volume},
};

/// Any will do, since the kubelet makes each container a member of it.
const SOME_GROUP: i64 = 1000;

/// Why the kubelet would leave a CSI volume's group alone.
///
/// Kubernetes: `supportsFSGroup` in pkg/volume/csi/csi_mounter.go.
fn policy_against(cluster: &Cluster, volume: &Volume) -> Option<String> {
    let Plugin::Csi(driver) = &volume.backend.plugin else { return None };
    let is_for_one_node = volume.modes.has(AccessMode::ReadWriteOnce) || volume.modes.has(AccessMode::ReadWriteOncePod);
    let default =
        format!("{driver} has the default fsGroupPolicy, ReadWriteOnceWithFSType, so fsGroup is not applied to");
    match cluster.drivers.named(driver).map(|it| it.fs_group_policy).unwrap_or_default() {
        FsGroupPolicy::File => None,
        FsGroupPolicy::None => Some(format!("{driver} has fsGroupPolicy None, so fsGroup is not applied")),
        _ if !is_for_one_node => Some(format!("{default} a {} volume", volume.modes)),
        _ if !volume.mounting.has_fs_type => Some(format!("{default} a volume that has no fsType")),
        _ => None,
    }
}

pub(super) fn takes_fs_group(cluster: &Cluster, volume: &Volume) -> bool {
    !matches!(volume.mounting.medium, Medium::HostPath | Medium::Nfs) && policy_against(cluster, volume).is_none()
}

fn user_words(privileges: &Privileges) -> String {
    match privileges.user {
        Some(0) => "root".into(),
        Some(user) => format!("user {user}"),
        None => "the image's user".into(),
    }
}

/// For EACCES.
pub(super) fn access(cx: Context, trouble: &Trouble, site: &Site) -> Words {
    let (privileges, fs_group) = (&trouble.container.privileges, trouble.interior.fs_group);
    let (user, is_root) = (user_words(privileges), privileges.user == Some(0));
    let denied = match is_root && !privileges.may_override_modes {
        true => "it runs as root without the capability DAC_OVERRIDE, so the files' owner and mode keep it out".into(),
        false => format!("it runs as {user}, whom the files' owner and mode keep out"),
    };
    let against = site.volume.and_then(|it| policy_against(cx.cluster, it));
    let is_applied = site.volume.is_some_and(|it| takes_fs_group(cx.cluster, it));
    let unapplied = |place: &str| match (&against, fs_group) {
        (Some(why), _) => format!(". The driver {why}"),
        (None, Some(_)) if !is_applied => format!(". Kubernetes does not apply fsGroup to {place}"),
        _ => String::new(),
    };
    match site.keeper() {
        Keeper::NfsServer if is_root => squashed(site),
        Keeper::MountOptions if is_of(site, "s3.csi.aws.com") => mountpoint(trouble, &user),
        Keeper::NfsServer if !is_applied || fs_group.is_some() => Words::new(
            format!(
                "it runs as {user}, whom the NFS server keeps out{}{}",
                if privileges.may_be_root || is_applied {
                    "; with root squash, the server refuses root too, and the kubelet"
                } else {
                    ""
                },
                unapplied("an NFS volume")
            ),
            format!(
                "on the NFS server, chown the exported directory to {user}; or set runAsUser or supplementalGroups to the owner or group that it has there"
            ),
        ),
        Keeper::MountOptions => Words::new(
            format!("it runs as {user}, and on this storage the mount options give every file its owner and mode"),
            format!(
                "set uid and gid to those of {user} in the PersistentVolume's mountOptions, or widen the file and directory modes there, and in its class for later volumes; then start a new pod"
            ),
        ),
        keeper if is_root && privileges.may_override_modes => {
            selinux(cx, trouble, site, keeper, "it runs as root, which no owner or mode keeps out")
        }
        Keeper::Host => Words::new(
            format!(
                "{denied}, and Kubernetes never changes the owner of a hostPath directory{}",
                unapplied("a hostPath")
            ),
            format!(
                "chown the directory to {user} on the node, or in an initContainer that runs as root, if nothing else uses it; or set runAsUser to its owner. On a node with SELinux, it also needs the label container_file_t"
            ),
        ),
        _ if against.is_some() => Words::new(
            format!("{denied}{}", unapplied("it")),
            format!(
                "chown the directory to {user} once, in an initContainer that runs as root, or set runAsUser or supplementalGroups to match its owner. An administrator can instead set the CSIDriver's fsGroupPolicy to File, if the storage supports that"
            ),
        ),
        keeper => match fs_group {
            None => set_fs_group(cx, trouble, site, &denied),
            Some(group) if privileges.selinux_level.is_some() => {
                selinux(cx, trouble, site, keeper, &format!("its group {group} has been given the files"))
            }
            Some(group) if site.volume.is_none() && site.claim.is_some() => Words::new(
                format!(
                    "{denied}, in spite of fsGroup {group}. volfit could not see whether the volume's driver applies that"
                ),
                format!(
                    "ask an administrator for the driver's fsGroupPolicy; or chown the directory to {user} once, in an initContainer that runs as root"
                ),
            ),
            Some(group) if trouble.interior.skips_matching_root => Words::new(
                format!(
                    "{denied}. With fsGroupChangePolicy OnRootMismatch, the kubelet gives files to fsGroup {group} only if the volume's top directory lacks it"
                ),
                "set fsGroupChangePolicy to Always for one start, so that every file gets the group",
            ),
            Some(group) => Words::new(
                format!(
                    "{denied}, though the kubelet gave the volume to fsGroup {group} when the pod started. They may have been made since by another user, such as an init container's; or SELinux denies it"
                ),
                format!(
                    "run whatever else writes there as {user} too, or have it leave its files writable by their group; on a node with SELinux, look for a denial in the audit log"
                ),
            ),
        },
    }
}

fn is_of(site: &Site, driver: &str) -> bool {
    site.driver.is_some_and(|it| it == driver)
}

/// Mountpoint for Amazon S3: doc/SEMANTICS.md and doc/CONFIGURATION.md.
fn mountpoint(trouble: &Trouble, user: &str) -> Words {
    match trouble.line.to_ascii_lowercase().contains("not permitted") {
        true => Words::new(
            "Mountpoint for S3 neither overwrites nor deletes an object unless it is mounted to, and never edits one in place",
            "if the program may replace or delete objects, add allow-overwrite or allow-delete to the PersistentVolume's mountOptions, and start a new pod. One that edits its files needs a disk or EFS",
        ),
        false => Words::new(
            format!(
                "it runs as {user}, and Mountpoint for S3 lets in only the user who mounted it, unless told otherwise"
            ),
            format!(
                "add allow-other, and the uid and gid of {user}, to the PersistentVolume's mountOptions, and start a new pod. If they are there, check that the IAM role may write to the bucket"
            ),
        ),
    }
}

fn squashed(site: &Site) -> Words {
    if is_of(site, "efs.csi.aws.com") {
        return Words::new(
            "an EFS access point gives every client its own uid and gid, root too; so does root squash, where the file system's policy lacks ClientRootAccess",
            "set runAsUser and runAsGroup to the uid and gid that own the directory, and drop the chown step (in many charts, disable volumePermissions). For later claims, set uid and gid in the StorageClass",
        );
    }
    Words::new(
        "the NFS server refuses root, as one with root squash (root_squash) or an access point does",
        "on the NFS server, give the directory to the user that the program should run as; then set runAsUser to that user, and drop the chown step (in many charts, disable volumePermissions)",
    )
}

fn selinux(cx: Context, trouble: &Trouble, site: &Site, keeper: Keeper, modes_allow: &str) -> Words {
    let Privileges { selinux_level, is_privileged, .. } = &trouble.container.privileges;
    if *is_privileged {
        return Words::new(
            format!("{modes_allow}, and is privileged, so the storage itself refuses it"),
            "check the access rules of the storage, and whether it maps root to another user",
        );
    }
    let level = selinux_level.as_ref().map_or(String::new(), |it| format!(" (its level is {it})"));
    let why = format!("{modes_allow}, so the likely cause is SELinux{level}");
    match site.other_users(cx.cluster, trouble.pod).first() {
        _ if keeper == Keeper::Host => Words::new(
            format!("{why}: Kubernetes does not relabel a hostPath"),
            "confirm it in the node's audit log; if the directory is only for this workload, give it the label container_file_t there, and otherwise use a claim",
        ),
        Some(other) => Words::new(
            format!(
                "{why}: pod \"{}\" mounts the claim too, and its files carry one pod's label at a time",
                other.key.name
            ),
            "give every pod that mounts the claim the same securityContext.seLinuxOptions.level",
        ),
        None => Words::new(
            why,
            "look for a denial in the node's audit log; then set securityContext.seLinuxOptions.level to the files' label, or have the volume mounted with the pod's context",
        ),
    }
}

fn set_fs_group(cx: Context, trouble: &Trouble, site: &Site, denied: &str) -> Words {
    let Privileges { user, group, .. } = trouble.container.privileges;
    let group = [group, user].into_iter().flatten().find(|it| *it != 0).unwrap_or(SOME_GROUP);
    let why = format!("{denied}, and the pod sets no fsGroup");
    let fix = format!(
        "set securityContext.fsGroup to {group} in the pod's spec, so that the kubelet makes the volume writable by that group"
    );
    let others = site.other_users(cx.cluster, trouble.pod);
    let stranger = others.iter().find(|it| it.owner.is_none() || it.owner != trouble.pod.owner);
    let words = match stranger {
        Some(other) => Words::new(
            why,
            format!(
                "{fix}. That changes the group of every file, so give pod \"{}\", which mounts the claim too, the same one",
                other.key.name
            ),
        ),
        None if site.volume.is_none() && site.claim.is_some() => Words::new(
            why,
            format!(
                "{fix}. volfit could not see the volume: a hostPath, NFS and most shared volumes need a chown instead"
            ),
        ),
        None => Words::new(why, fix).with(fs_group_commands(cx, trouble, group)),
    };
    through_resource(words, cx.evidence().owner_of(trouble.pod).and_then(|it| it.owning_resource()))
}

/// None for a workload that an operator would change back.
fn fs_group_commands(cx: Context, Trouble { pod, .. }: &Trouble, group: i64) -> Vec<Command> {
    let is_editable = |kind| matches!(kind, Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet);
    let Some(owner) = cx.evidence().owner_of(pod).filter(|it| is_editable(it.kind) && it.controller.is_none()) else {
        return Vec::new();
    };
    let patch = json!({"spec": {"template": {"spec": {"securityContext": {"fsGroup": group}}}}});
    let patch =
        Kubectl::merge(&owner.kind.name().to_lowercase(), &owner.key, &patch).disrupts("its pods may be replaced");
    // A StatefulSet does not replace a pod that has never been ready.
    let delete = (owner.kind == Kind::StatefulSet)
        .then(|| Kubectl::delete("pod", &pod.key).disrupts("the StatefulSet has been patched"));
    [patch].into_iter().chain(delete).collect()
}

/// For EPERM from `chown`.
pub(super) fn chown(cx: Context, trouble: &Trouble, site: &Site) -> Words {
    let privileges = &trouble.container.privileges;
    let instead = match site.volume.is_some_and(|it| takes_fs_group(cx.cluster, it)) {
        true if trouble.interior.fs_group.is_some() => {
            "leave out the chown, since the pod's fsGroup makes the volume writable already"
        }
        true => "leave out the chown, and set securityContext.fsGroup so that the kubelet makes the volume writable",
        false => "leave out the chown, and run as the user that owns the directory",
    };
    match site.keeper() {
        Keeper::NfsServer if privileges.may_be_root && privileges.may_chown => squashed(site),
        Keeper::MountOptions => fixed_modes(),
        _ if privileges.may_be_root && !privileges.may_chown => Words::new(
            "chown needs the capability CHOWN, which the container drops",
            format!("{instead}; or add CHOWN to its securityContext.capabilities, and run it as root"),
        ),
        _ if privileges.user == Some(0) => Words::new(
            "it runs as root with the capability CHOWN, so the storage itself refuses chown, as one with root squash does",
            instead,
        ),
        _ => Words::new(
            format!("it runs as {}, and only root with the capability CHOWN may chown", user_words(privileges)),
            instead,
        ),
    }
}

/// For EPERM from `chmod` and the like.
pub(super) fn not_owner(trouble: &Trouble, site: &Site) -> Words {
    let privileges = &trouble.container.privileges;
    let user = user_words(privileges);
    match site.keeper() {
        Keeper::MountOptions => fixed_modes(),
        Keeper::NfsServer if privileges.user == Some(0) => squashed(site),
        keeper => Words::new(
            format!(
                "the program must be the directory's owner, and {user} is not{}",
                if trouble.interior.fs_group.is_some() { "; fsGroup changes only the group" } else { "" }
            ),
            format!(
                "chown the directory to {user} once, {}; or, if it holds no data yet, point the program at a subdirectory that it makes itself",
                if keeper == Keeper::NfsServer { "on the NFS server" } else { "in an initContainer that runs as root" }
            ),
        ),
    }
}

fn fixed_modes() -> Words {
    Words::new(
        "on this storage the mount options give every file its owner and mode, and no program can change them",
        "set uid, gid and the file and directory modes that the program wants in the PersistentVolume's mountOptions, and start a new pod; or use a disk or NFS",
    )
}

/// For a program that finds its files too open.
pub(super) fn too_open(cx: Context, trouble: &Trouble, site: &Site) -> Words {
    let is_applied = site.volume.is_none_or(|it| takes_fs_group(cx.cluster, it)) && site.keeper() != Keeper::Host;
    match trouble.interior.fs_group.filter(|_| is_applied) {
        _ if site.keeper() == Keeper::MountOptions => fixed_modes(),
        group if !site.is_writable() && site.claim.is_none() => Words::new(
            format!(
                "the program wants the file private, and its mode comes from the volume's defaultMode{}",
                if group.is_some() { ", to which fsGroup adds access for the group" } else { "" }
            ),
            "set defaultMode to 0400 if the program runs as root and the pod needs no group on its volumes; otherwise have an initContainer copy the file to an emptyDir, and chmod it there",
        ),
        Some(group) => Words::new(
            format!(
                "the program wants these files private, and for fsGroup {group} the kubelet opens every file to the group when it mounts the volume"
            ),
            match trouble.interior.skips_matching_root {
                true => {
                    "chmod them back in an initContainer; keep them below the volume's top directory, whose mode decides whether the kubelet does it again"
                }
                false => {
                    "set securityContext.fsGroupChangePolicy to OnRootMismatch, and chmod the files back once, in an initContainer; or remove fsGroup, if the program's user owns them"
                }
            },
        ),
        None => Words::new(
            "the program wants these files private, and their mode lets others in",
            "chmod them to what the program asks for, in an initContainer",
        ),
    }
}
