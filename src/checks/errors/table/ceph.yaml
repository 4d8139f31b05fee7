# Ceph RBD and CephFS, with or without Rook.

- steps: [resize]
  match:
    - [provided secret is empty]
  example: 'resize volume "pvc-1f2e" by resizer "cephfs.csi.ceph.com" failed: rpc error: code = InvalidArgument desc = provided secret is empty'
  cause: the PersistentVolume has no controllerExpandSecretRef, which it takes from its class only when it is made
  fix: add spec.csi.controllerExpandSecretRef to the PersistentVolume, naming the provisioner's Secret. For new volumes, also set {secret-parameter} in the class
  source: 'rook: a report'

- steps: [mount]
  match:
    - [missing ID field, in secrets]
    - [missing key field, in secrets]
  example: "rpc error: code = Internal desc = missing ID field 'userID' in secrets"
  cause: the Secret in the volume's nodeStageSecretRef lacks the field in the error
  fix: add that field to {secret}; ceph-csi wants userID and userKey, and older releases read adminID and adminKey
  source: 'ceph-csi: internal/util/credentials.go'

- steps: [mount]
  drivers: [cephfs]
  match:
    - [mount error 22]
  example: 'an error (exit status 22) occurred while running mount args: [-t ceph 10.0.0.1:6789:/volumes/a] stderr: mount error 22 = Invalid argument'
  cause: 'the CephFS client in the kernel of {node} rejects a mount option: one in mountOptions, such as debug or discard, or one that this kernel is too old for'
  fix: "read dmesg on the node for the option, and take it out of the PersistentVolume's mountOptions and the class's; for an old kernel, use a newer one, or the FUSE client with mounter: fuse (in Rook, CSI_FORCE_CEPHFS_KERNEL_CLIENT=false)"
  source: 'rook: a report; ceph-csi: reports'

- steps: [provision, mount, resize, snapshot, delete]
  match:
    - ['rados: ret=-13']
    - ['rados: ret=-1, Operation not permitted']
    - ['rbd: ret=-1, Operation not permitted']
    - [RADOS permission error]
    - [ceph mount failed with (1) Operation not permitted]
    - [exit status 13, running ceph args]
  example: 'rpc error: code = InvalidArgument desc = failed to get connection: connecting failed: rados: ret=-13, Permission denied'
  cause: the Ceph cluster refuses the user in the driver's Secret, or that user lacks a capability
  fix: compare the user (without the client. prefix) and key in {secret} with ceph auth get, with no line break after either, and give the user the mon, osd, mgr and mds capabilities that Ceph CSI documents for this pool or filesystem
  source: 'ceph-csi: a report; kuboard-press: a report'

- steps: [snapshot]
  match:
    - [provided secret is empty]
    - [missing ID field, in secrets]
    - [missing key field, in secrets]
  example: 'Failed to check and update snapshot content: failed to take snapshot of the volume 0001-1f2e: "rpc error: code = Internal desc = provided secret is empty"'
  cause: "{class} names no Secret with the Ceph user's id and key"
  fix: 'name a Secret in its csi.storage.k8s.io/snapshotter-secret-name and snapshotter-secret-namespace parameters, and take a new snapshot: one that has begun keeps the reference that it was made with'
  source: 'ceph-csi: internal/util/credentials.go'

- steps: [provision, mount, delete]
  match:
    - [provided secret is empty]
    - [missing ID field, in secrets]
    - [missing key field, in secrets]
  example: 'rpc error: code = InvalidArgument desc = provided secret is empty'
  cause: the driver was given no Ceph credentials for this step, or the Secret lacks a field
  fix: name a Secret with the Ceph user's id and key in {secret-parameter} and its namespace parameter in {class}; volumes that exist keep the references that they were made with
  source: 'ceph-csi: internal/util/credentials.go'

- steps: [provision, mount, resize]
  match:
    - [missing encryption passphrase in secrets]
  example: 'rpc error: code = InvalidArgument desc = invalid encryption kms configuration: missing encryption passphrase in secrets'
  cause: '{class} asks for encryption and names no key service, and {secret} has no passphrase'
  fix: add the key encryptionPassphrase to that Secret and to the node-stage one, or use a class with an encryptionKMSID; a volume that holds data opens only with its original passphrase
  source: 'ceph-csi: internal/kms/secretskms.go'

- steps: [provision, mount]
  match:
    - [could not get KMS configuration]
    - [could not find KMS provider]
    - [invalid encryption kms configuration]
  example: 'rpc error: code = InvalidArgument desc = invalid encryption kms configuration: could not get KMS configuration for "vault"'
  cause: the driver cannot use the key service that the class's encryptionKMSID names
  fix: add or correct that id's section in the driver's KMS ConfigMap, and check that the key service is reachable and admits the driver
  source: 'ceph-csi: internal/kms/kms.go, internal/cephfs/store/volumeoptions.go'

- steps: [provision, mount, resize, snapshot, delete]
  match:
    - [missing configuration for cluster ID]
    - [error fetching configuration for cluster ID]
    - [failed to fetch monitor list using clusterID]
  example: 'rpc error: code = InvalidArgument desc = failed to fetch monitor list using clusterID (ceph-a): missing configuration for cluster ID "ceph-a"'
  cause: the driver's configuration has no monitors for this clusterID
  fix: add the clusterID and its monitors to config.json in the driver's ConfigMap (ceph-csi-config), or correct clusterID in {class}; it is usually what ceph fsid prints, and with Rook the namespace of a CephCluster that has become ready
  source: 'ceph-csi: internal/util/csiconfig.go, internal/cephfs/store/volumeoptions.go'

- steps: [provision, mount, resize]
  match:
    - [Failed as pool not found]
    - [pool not found, in Ceph cluster]
  example: 'rpc error: code = Internal desc = Failed as pool not found (internal rados: ret=-2, No such file or directory)'
  cause: the Ceph cluster has no pool of that name
  fix: compare the pool in {class} with ceph osd lspools, then create the pool or recreate the class with the right name
  source: 'ceph-csi: internal/util/errors.go; rook: Documentation/Troubleshooting/ceph-csi-common-issues.md'

- steps: [mount, resize]
  match:
    - [Failed as image not found]
  example: 'rpc error: code = Internal desc = Failed as image not found (internal RBD image not found)'
  cause: the RBD image behind the volume is not in its pool
  fix: look for the image with rbd ls and rbd trash ls; restore it from the trash, or restore a backup into a new claim
  source: 'ceph-csi: internal/rbd/errors.go'

- steps: [provision]
  drivers: [ceph]
  match:
    - [code = InvalidArgument desc = volume not found]
    - [exit status 2), running ceph args, fs get]
  example: 'rpc error: code = InvalidArgument desc = volume not found'
  cause: the Ceph cluster has no filesystem of the name in fsName
  fix: compare fsName in {class} with ceph fs ls, then create the filesystem or recreate the class
  source: 'ceph-csi: internal/cephfs/errors/errors.go, internal/cephfs/core/filesystem.go; rook: a report'

- steps: [provision]
  match:
    - [subvolume group, does not exist]
    - [subvolumegroup, does not exist]
  example: 'rpc error: code = Internal desc = rados: ret=-2, No such file or directory: "subvolume group ''csi'' does not exist"'
  cause: the CephFS subvolume group is missing, and Ceph CSI no longer makes it
  fix: create it with ceph fs subvolumegroup create FILESYSTEM csi, or with a CephFilesystemSubVolumeGroup under Rook
  source: 'ceph: src/pybind/mgr/volumes/fs/operations/group.py'

- steps: [provision, resize, snapshot]
  match:
    - ['rados: ret=-28']
    - ['rbd: ret=-28']
    - ['rados: ret=-122']
    - ['rbd: ret=-122']
  example: 'rpc error: code = Internal desc = failed to create rbd image: rbd: ret=-122, Disk quota exceeded'
  cause: the Ceph pool is full or at its quota
  fix: read ceph df and ceph health detail, then add OSDs or raise the pool's quota
  source: 'go-ceph: internal/errutil/strerror.go'

- steps: [provision]
  drivers: [ceph]
  match:
    - ['rbd: ret=-95']
    - ['rados: ret=-95']
  example: 'rpc error: code = Internal desc = failed to create rbd image: rbd: ret=-95, Operation not supported'
  cause: the pool cannot do what the driver asks, as when an erasure-coded pool is to hold an image's metadata
  fix: name a replicated pool in pool and the erasure-coded one, with allow_ec_overwrites, in dataPool; otherwise check that this Ceph CSI supports the cluster's release
  source: 'go-ceph: internal/errutil/strerror.go'

- steps: [provision]
  match:
    - [clone from snapshot is already in progress]
    - [clone from snapshot is pending]
    - [flatten in progress]
  example: 'rpc error: code = Aborted desc = clone from snapshot is already in progress'
  cause: Ceph is still copying the source's data, which takes time in proportion to its size
  fix: wait, as the provisioner tries again by itself; ceph fs clone status or ceph rbd task list shows progress. A ReadOnlyMany claim on a CephFS snapshot needs no copy
  unaided: true
  source: 'ceph-csi: internal/cephfs/errors/errors.go, internal/rbd/errors.go'

- steps: [provision]
  match:
    - [clone from snapshot failed]
  example: 'rpc error: code = Internal desc = clone from snapshot failed'
  cause: Ceph's copy of the snapshot failed, often for lack of space or quota
  fix: read the reason with ceph fs clone status and in the manager's log, and make room for a full copy
  source: 'ceph-csi: internal/cephfs/errors/errors.go'

- steps: [snapshot, delete]
  drivers: [ceph]
  match:
    - [snapshot, has pending clones]
  example: 'rpc error: code = FailedPrecondition desc = snapshot 0001-1f2e has pending clones'
  cause: Ceph is still copying this snapshot into a new volume
  fix: wait for the copy, which ceph fs clone status shows; Kubernetes tries again by itself
  unaided: true
  source: 'ceph-csi: internal/cephfs/controllerserver.go'

- steps: [delete]
  drivers: [ceph]
  match:
    - [has, snapshots]
  example: 'rpc error: code = FailedPrecondition desc = rbd image replicapool/csi-vol-1f2e has 2 snapshots'
  cause: the volume has snapshots in Ceph that keep it from being deleted
  fix: list them with rbd snap ls or ceph fs subvolume snapshot ls, and remove them only if nothing needs them
  source: 'ceph-csi: internal/rbd/controllerserver.go'

- steps: [provision, mount, resize, delete]
  match:
    - [failed to create rbd image, executable file not found]
    - ['rbd: create volume failed', executable file not found]
    - [rbd info failed, executable file not found]
    - [rbd, fail to check rbd image status, executable file not found]
  example: 'failed to create rbd image: executable file not found in $PATH, command output:'
  cause: the in-tree RBD plugin runs the rbd program, which kube-controller-manager's image or the node lacks
  fix: move to ceph-csi (rbd.csi.ceph.com), as Kubernetes 1.31 has no in-tree plugin; until then, install ceph-common on the nodes and give kube-controller-manager an image that has it
  source: 'kubernetes: reports; ceph-csi: internal/rbd/rbd_attach.go'

- steps: [provision, mount]
  match:
    - [fork/exec, 'rbd: invalid argument']
    - ['CephFS: mount failed', fork/exec, invalid argument]
    - [fork/exec, 'cephfs_provisioner: invalid argument']
    - [secret is not valid base64]
  example: 'failed to create rbd image: fork/exec /usr/bin/rbd: invalid argument, command output:'
  cause: the Ceph key in the Secret is garbled, usually because it was put under data without being encoded once more
  fix: put what ceph auth get-key prints, as it is, under stringData in {secret}
  source: 'kubernetes: reports; ceph-csi: a report'

- steps: [mount]
  match:
    - [rbd, is locked by other nodes]
    - ['rbd: failed to lock image']
  example: 'rbd: failed to lock image data (maybe locked by other nodes), error exit status 22'
  cause: 'the in-tree RBD plugin cannot lock the image: another node holds it, or the key or the monitors are wrong'
  fix: run rbd lock list from {node} with the volume's user and monitors, and mend what fails; remove a lock only once its holder has unmapped the image or is powered off
  source: 'kubernetes: reports'

- steps: [mount, unmount]
  drivers: [ceph]
  match:
    - [failed to get stat for, '/net', no such file]
  example: 'rbd: map failed with error failed to get stat for /var/lib/kubelet/plugins/rbd.csi.ceph.com/net stat /var/lib/kubelet/plugins/rbd.csi.ceph.com/net: no such file or directory'
  cause: netNamespaceFilePath in the driver's ConfigMap names a file that {node} lacks, as when the example was copied with its placeholders
  fix: take netNamespaceFilePath out of ceph-csi-config unless the driver is meant to mount through a pod's network, as with Multus; if it is, check that the holder pod runs on that node
  source: 'ceph-csi: internal/util/cephcmds.go'

- steps: [mount]
  drivers: [cephfs]
  match:
    - [stat, 'globalmount: permission denied']
    - [stat, '/mount: permission denied']
  example: 'rpc error: code = Internal desc = stat /var/lib/kubelet/plugins/kubernetes.io/csi/cephfs.csi.ceph.com/1f2e/globalmount: permission denied'
  cause: the CephFS mount on {node} is dead, usually because Ceph evicted and blocklisted its client after it stopped answering
  fix: stop every pod that uses the volume on that node, so that it is unmounted and mounted afresh, or move them to another node; if the dead mount stays, umount it there. Use the mount option recover_session=clean, which reconnects, only if unflushed writes and locks may be lost
  source: 'rook: reports; ceph-csi: a report'

- steps: [mount]
  match:
    - [ceph-fuse, fuse failed to start]
  example: 'an error (exit status 22) occurred while running ceph-fuse args: [/var/lib/kubelet/plugins/globalmount -o nonempty] stderr: ceph-fuse[30361]: fuse failed to start'
  cause: the driver's ceph-fuse does not start on {node}, usually because the kernel is too old for it or it rejects an option
  fix: "upgrade the driver, or the node's kernel to 4.17 or later so that mounter: kernel works; the driver falls back to FUSE on a kernel without CephFS quotas"
  source: 'ceph-csi: reports'

- steps: [provision, mount, resize, snapshot, delete]
  match:
    - ['connecting failed: rados: ret=-22']
    - ['[errno 22] error connecting to the cluster']
  example: 'rpc error: code = Internal desc = failed to get connection: connecting failed: rados: ret=-22, Invalid argument'
  cause: the Ceph client cannot parse the key or the monitors' addresses
  fix: put the user and key into {secret} exactly as ceph auth get prints them, encoded once under data or plain under stringData, and check the monitors in the driver's ConfigMap; a new type of key needs a newer driver
  source: 'ceph-csi: internal/util/conn_pool.go; kubernetes: a report'

- steps: [provision, mount]
  match:
    - [invalid value specified for ceph.dir.subvolume]
  example: 'rpc error: code = Internal desc = rados: ret=-22, Invalid argument: "invalid value specified for ceph.dir.subvolume"'
  cause: CephFS refuses to mark the volume as a subvolume, usually because a directory above it carries that mark
  fix: from a client with admin rights, run setfattr -n ceph.dir.subvolume -v 0 on the directories above the volumes (the root, /volumes and the group), and on no volume itself
  source: 'ceph-csi: a report'

- steps: [provision, resize, snapshot, delete]
  match:
    - [error calling ceph_mount]
    - ['rados: ret=', Traceback (most recent call last)]
  example: 'rpc error: code = Internal desc = rados: ret=-22, Invalid argument: "Traceback (most recent call last): cephfs.Error: error calling ceph_mount: Connection timed out [Errno 110]"'
  cause: the volumes module of Ceph's manager fails, often because it reaches no active metadata server
  fix: check ceph fs status and the active manager's log; with a metadata server active, hand over to a standby manager with ceph mgr fail
  source: 'rook: a report'

- steps: [mount, resize, snapshot, delete]
  drivers: [ceph]
  match:
    - [failed to decode CSI identifier]
    - [invalid VolumeID]
  example: 'rpc error: code = Internal desc = invalid VolumeID: failed to decode CSI identifier, string underflow'
  cause: the volumeHandle is not one that Ceph CSI made, and the PersistentVolume is not marked as static
  fix: 'give a hand-made volume staticVolume: "true" in its volumeAttributes and the Retain policy; the driver does not grow, snapshot or reclaim such a volume'
  source: 'ceph-csi: internal/util/volid.go, internal/rbd/errors.go'

- steps: [mount]
  match:
    - [stage secrets cannot be nil or empty]
  example: 'rpc error: code = InvalidArgument desc = stage secrets cannot be nil or empty'
  cause: the PersistentVolume has no nodeStageSecretRef, so the node has no Ceph credentials
  fix: set csi.storage.k8s.io/node-stage-secret-name and node-stage-secret-namespace in the class for new volumes. Make an existing PersistentVolume again with nodeStageSecretRef, setting its reclaim policy to Retain first
  source: 'ceph-csi: internal/util/validate.go'

- steps: [provision, mount]
  drivers: [ceph.com]
  match:
    - [missing required field]
    - [missing required parameter]
    - [missing or empty pool name]
    - [empty cluster ID to provision]
    - [empty pool name or topologyConstrainedPools]
  example: 'rpc error: code = InvalidArgument desc = missing required field clusterID'
  cause: the class, or a hand-made volume, lacks the parameter in the error
  fix: "add it to the parameters of {class} or the volume's volumeAttributes: clusterID always, pool and imageFeatures for RBD, fsName for CephFS, and rootPath and staticVolume for a hand-made CephFS volume"
  source: 'ceph-csi: internal/cephfs/store/volumeoptions.go, internal/rbd/controllerserver.go'

- steps: [provision, mount]
  drivers: [rbd]
  match:
    - [invalid feature]
    - [feature, requires, to be set]
  example: 'rpc error: code = InvalidArgument desc = feature object-map requires exclusive-lock to be set'
  cause: imageFeatures names a feature that the driver does not know, or one without another that it needs
  fix: 'recreate {class} with imageFeatures: layering, adding exclusive-lock, object-map and fast-diff together if the kernels are 5.4 or later'
  source: 'ceph-csi: internal/rbd/rbd_util.go'

- steps: [provision]
  match:
    - [readOnly accessMode is supported only with content source]
  example: 'rpc error: code = InvalidArgument desc = readOnly accessMode is supported only with content source'
  cause: the claim is read-only and has no data source, so it could only ever be empty
  fix: 'recreate the claim with a dataSource, or with a mode that writes and readOnly: true in its pods'
  changes_claim: true
  source: 'ceph-csi: internal/util/validate.go'

- steps: [provision, resize, snapshot]
  match:
    - [snapshot-backed volume]
    - [backingSnapshot may be used only with read-only]
  example: 'rpc error: code = InvalidArgument desc = cannot expand snapshot-backed volume'
  cause: the volume is a read-only view of a CephFS snapshot, which cannot be written, grown or snapshotted
  fix: 'restore the snapshot into a claim that has a writable access mode, in a class with backingSnapshot: "false", which makes a full copy'
  changes_claim: true
  source: 'ceph-csi: internal/cephfs/controllerserver.go'

- steps: [provision, start]
  match:
    - [none of the topology constrained pools matched]
    - [missing domain labels]
  example: 'rpc error: code = Internal desc = none of the topology constrained pools matched requested topology constraints'
  cause: the node's topology labels are missing, or match none of the class's topologyConstrainedPools
  fix: give every node the labels in the driver's --domainlabels, and list a pool for each of their values in the class
  source: 'ceph-csi: internal/util/topology.go'

- steps: [mount]
  match:
    - [staging path, does not exist on node]
  example: 'rpc error: code = InvalidArgument desc = staging path /var/lib/k0s/kubelet/plugins/kubernetes.io/csi/rbd.csi.ceph.com/1f2e/globalmount does not exist on node'
  cause: the node plugin does not see the kubelet's directory at the path that the kubelet uses
  fix: set the driver's kubelet directory (kubeletDir; in Rook, ROOK_CSI_KUBELET_DIR_PATH) to the kubelet's --root-dir, which differs on MicroK8s and k0s
  source: 'ceph-csi: internal/util/validate.go'

- steps: [unmount]
  match:
    - ['rbd: unmap for spec', busy]
  example: 'rpc error: code = Internal desc = rbd: unmap for spec (replicapool/csi-vol-1f2e) failed (exit status 16): (rbd: unmap failed: (16) Device or resource busy)'
  cause: "something on {node} still holds the RBD device: a mount in another container's namespace, LVM or multipathd"
  fix: find the holder with lsblk and in /proc/*/mountinfo there, and stop it; agents that mount the host's root need HostToContainer propagation. Never force the unmap while it is mounted
  source: 'ceph-csi: internal/rbd/rbd_attach.go'

- steps: [mount]
  match:
    - ['Rook: Mount volume failed', Volume is already attached by pod]
  example: 'mount command failed, status: Failure, reason: Rook: Mount volume failed: failed to attach volume pvc-1f2e. Volume is already attached by pod shop/web-1. Status Running'
  cause: a Rook block volume serves one pod at a time, and the pod in the error has it
  fix: stop that pod first (the Recreate strategy does so in a rollout); give replicas a claim each with a StatefulSet, or share a CephFS volume
  source: 'rook: reports'

- steps: [mount, delete]
  match:
    - [rbd, is still being used]
  example: 'rpc error: code = Internal desc = rbd image replicapool/csi-vol-1f2e is still being used'
  cause: another client still has the RBD image mapped, often a node that crashed or that never unmounted it
  fix: find the watcher with rbd status, and stop the pod that uses the image there; if none does, unmount and rbd unmap the leftover device on that node. Blocklist that node only once it is powered off, as what it has not written is lost
  source: 'ceph-csi: internal/rbd/rbd_attach.go, internal/rbd/controllerserver.go'

- steps: [mount, start]
  match:
    - [Module rbd not found]
    - [failed to load rbd kernel module]
    - ['running modprobe args: [ceph]']
    - ['running modprobe args: [rbd]']
    - [modprobe failed, rbd]
  example: 'rbd: map failed with error exit status 2, rbd error output: modprobe: FATAL: Module rbd not found in directory /lib/modules/5.15.0'
  cause: "the driver cannot load the rbd or ceph kernel module on {node}: it is missing, or compressed in a way that the driver's image cannot read"
  fix: run modprobe rbd or modprobe ceph on {node} itself, now and at boot, or upgrade the driver. If that fails, install the modules for the running kernel or use a node image that has them, and check that the driver's pod mounts /lib/modules
  source: 'ceph-csi: internal/cephfs/mounter/kernel.go; ceph-container: a report'

- steps: [mount]
  match:
    - [RBD image feature set mismatch]
    - [unsupported krbd Feature]
  example: 'rbd: map failed with error exit status 6, rbd error output: rbd: sysfs write failed RBD image feature set mismatch. You can disable features unsupported by the kernel with "rbd feature disable replicapool/csi-vol-1f2e object-map fast-diff".'
  cause: the kernel of {node} does not support a feature of the RBD image
  fix: upgrade the kernel of {node}, or mount with rbd-nbd; turn the image's features off only if nothing, such as mirroring, needs them. Limit imageFeatures in the class for later volumes
  source: 'ceph: RBD documentation, kernel client image features'

- steps: [mount]
  match:
    - ['rbd: map failed: (110)']
  example: 'rbd error output: rbd: sysfs write failed rbd: map failed: (110) Connection timed out'
  cause: '{node} cannot reach the Ceph cluster, or its kernel lacks a feature that the cluster requires'
  fix: 'read dmesg on {node}: upgrade the kernel if it reports a feature set mismatch, otherwise open TCP 3300 and 6789 to the monitors and the OSD ports from 6800'
  source: 'ceph: RBD documentation, kernel client cluster features'

- steps: [mount]
  match:
    - ['rbd: map failed: (108)']
    - [Cannot send after transport endpoint shutdown]
  example: 'rbd error output: rbd: sysfs write failed rbd: map failed: (108) Cannot send after transport endpoint shutdown'
  cause: Ceph has blocklisted the client on {node}, as it does after a node is fenced or stops answering
  fix: drain the node first and then reboot it, so that its stale mappings go; lift its entry in ceph osd blocklist ls, or its NetworkFence, only after that
  source: 'Linux: drivers/block/rbd.c'

- steps: [mount]
  match:
    - ['rbd: map failed: (1)']
    - ['rbd: map failed: (13)']
    - [mount error 13 = Permission denied]
    - [mount error 1 = Operation not permitted]
  example: 'an error (exit status 32) occurred while running mount args: [-t ceph] stderr: mount error 13 = Permission denied'
  cause: Ceph refuses the user in the volume's node Secret, or its capabilities do not cover this pool or path
  fix: compare the user and key in {secret} with ceph auth get, and give it the capabilities that Ceph CSI documents; after a node crash it needs mon 'profile rbd' to break the image's old lock
  source: 'ceph: src/mount/mount.ceph.c; ceph-csi: a report'

- steps: [mount]
  match:
    - ['rbd: mapping succeeded but', is not accessible]
  example: 'rbd error output: rbd: mapping succeeded but /dev/rbd5 is not accessible, is host /dev mounted? rbd: map failed: (22) Invalid argument'
  cause: the kernel mapped the image, and its device does not show in the node plugin, as when {node} is itself a container
  fix: give the node plugin the host's real /dev; a node in LXC, kind or k3d needs /dev passed through, or rbd-nbd
  source: 'ceph-csi: a report'

- steps: [mount]
  match:
    - ['rbd: map failed: (30) Read-only file system']
  example: 'rbd error output: rbd: sysfs write failed rbd: map failed: (30) Read-only file system'
  cause: /sys is read-only on {node}, as where the node is a container, and the kernel maps an RBD image by a write there
  fix: give the node a writable /sys, or use CephFS or the rbd-nbd mounter
  source: 'kind: a report'

- steps: [mount]
  match:
    - ['rbd: map failed']
  broad: true
  example: 'rbd error output: rbd: sysfs write failed rbd: map failed: (5) Input/output error'
  cause: the kernel of {node} cannot map the RBD image
  fix: "read the libceph lines in dmesg there: the kernel may be too old for the cluster's features or for msgr2 (ms_mode in mapOptions), or may not reach the monitors and OSDs"
  source: 'ceph-csi: internal/rbd/rbd_attach.go, a report'

- steps: [mount]
  match:
    - [no mds server is up]
    - [no mds (Metadata Server) is up]
    - [mount error 110 = Connection timed out]
    - [mount error 5 = Input/output error]
  example: 'stderr: mount error: no mds (Metadata Server) is up. The cluster might be laggy, or you may not be authorized'
  cause: '{node} gets no answer from a CephFS metadata server, or is not authorized to use it'
  fix: check with ceph fs status that a metadata server is active, that {node} reaches it (TCP 6800 to 7300) and the monitors, and that the node Secret's user may use the filesystem; a cluster that requires msgr2 or encryption needs ms_mode in the kernel mount options
  source: 'ceph: pull request 32164; rook: a report'

- steps: [mount]
  match:
    - [mount error 2 = No such file or directory]
  example: 'an error (exit status 32) occurred while running mount args: [-t ceph] stderr: mount error 2 = No such file or directory'
  cause: CephFS has no such path or filesystem
  fix: compare the volume's rootPath or subvolume, and its fsName, with ceph fs subvolume ls and ceph fs ls
  source: 'ceph: src/mount/mount.ceph.c'

- steps: [provision, mount, resize, snapshot, delete]
  match:
    - ['rados: ret=-110']
  example: 'rpc error: code = Internal desc = failed to get connection: connecting failed: rados: ret=-110, Connection timed out'
  cause: the driver cannot reach the Ceph monitors
  fix: compare the monitors in the driver's ConfigMap with ceph mon dump, and open TCP 3300 and 6789 to them from the driver's pods
  source: 'go-ceph: internal/errutil/strerror.go'

- steps: [provision, resize, snapshot, delete]
  drivers: [ceph.com]
  match:
    - [code = DeadlineExceeded]
    - [an operation with the given, already exists]
  broad: true
  example: 'rpc error: code = Aborted desc = an operation with the given Volume ID pvc-1f2e already exists'
  cause: the driver's first call to Ceph hangs, as when it cannot reach the monitors or OSDs, or the pool's placement groups are not active
  fix: check ceph status (OSDs up, placement groups active, an MDS for CephFS), that the pool has had rbd pool init, and that the controller's pod reaches the monitors on 3300 and 6789 and the OSDs from 6800
  unaided: true
  source: 'rook: Documentation/Troubleshooting/ceph-csi-common-issues.md'

- steps: [mount, unmount]
  drivers: [ceph.com]
  match:
    - [code = DeadlineExceeded]
    - [an operation with the given, already exists]
  broad: true
  example: 'rpc error: code = Aborted desc = an operation with the given Volume ID 0001-1f2e already exists'
  cause: an earlier call for this volume still hangs on {node}, usually because the node cannot reach Ceph or Ceph is unwell
  fix: "check ceph status, dmesg on {node}, and that it reaches the monitors and OSDs. Leave the node plugin's pod running: ceph-fuse and rbd-nbd mounts live in it, and all of them on the node would be cut"
  unaided: true
  source: 'rook: Documentation/Troubleshooting/ceph-csi-common-issues.md; ceph-csi: docs/ceph-mount-corruption.md'

- steps: [mount]
  match:
    - [running mount args, '-t ceph']
    - ['CephFS: mount failed']
    - [running ceph-fuse args]
  broad: true
  example: 'an error (exit status 32) occurred while running mount args: [-t ceph 10.0.0.1:6789:/volumes/a] stderr: unable to get monitor info from DNS SRV with service name: ceph-mon'
  cause: '{node} cannot mount CephFS; any words about DNS SRV records or a missing keyring are printed by good mounts too'
  fix: read the ceph and libceph lines in dmesg there; check the volume's mountOptions, the user and key in {secret}, that a metadata server is active, and that the node reaches the monitors
  source: 'ceph-csi: reports'

- match:
    - [no valid command found, closest matches]
  example: 'ceph [fs subvolumegroup create myfs csi]: exit status 22: no valid command found; 10 closest matches: fs status'
  cause: Ceph does not know a command of the driver's, as it is too old for this driver, or its manager's volumes module is not running
  fix: upgrade Ceph to a version that the driver supports, and check that a manager is active
  source: 'rook: a report'
