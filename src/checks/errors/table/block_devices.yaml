# iSCSI, NVMe, multipath, LUKS and the filesystems on a disk, whichever driver uses them.

- steps: [attach, mount]
  match:
    - [iscsi, exit status 20]
  example: 'iscsi: error logging in target: exit status 20'
  cause: iscsiadm cannot reach the iSCSI daemon, iscsid, on {node}
  fix: enable and start iscsid on {node}, and on every node that may get such a volume
  source: 'open-iscsi: include/iscsi_err.h'

- steps: [mount]
  match:
    - [replay the log, xfs_repair]
  example: 'ERROR: The filesystem has valuable metadata changes in a log which needs to be replayed. Mount the filesystem to replay the log, and unmount it before re-running xfs_repair.'
  cause: the XFS log is dirty after an unclean stop, and the driver runs xfs_repair before the mount that would replay it
  fix: upgrade the driver, or mount the disk once by hand while no pod uses it, which replays the log. Never use the -L option, which discards the last writes
  source: 'xfsprogs: repair/phase2.c'

- steps: [mount, start]
  match:
    - [hostPath type check failed, iscsi]
  example: 'hostPath type check failed: /etc/iscsi is not a directory'
  cause: the pod mounts the iSCSI tools of {node}, which does not have them
  fix: install open-iscsi (iscsi-initiator-utils on RHEL, the iscsi-tools extension on Talos) on {node}, and start iscsid
  source: 'kubernetes: pkg/volume/hostpath/host_path.go'

- steps: [attach, mount, start]
  match:
    - ['failed to execute iscsiadm: No such file']
    - [make sure you have iscsiadm/open-iscsi installed]
    - [iscsiadm, executable file not found]
    - ['iscsiadm: not found']
    - ['iscsiadm: command not found']
    - [failed to run command, iscsiadm, No such file]
    - [open-iscsi tools not found on host]
    - [iSCSI support not detected]
  example: 'nsenter: failed to execute iscsiadm: No such file or directory: exit status 127'
  cause: the iSCSI tools are not installed on {node}
  fix: install open-iscsi (iscsi-initiator-utils on RHEL, the iscsi-tools extension on Talos) on {node}, and start iscsid
  source: 'longhorn-manager: app/daemon.go; trident: utils/iscsi/iscsi.go'

- steps: [attach, mount, unmount, resize, start]
  match:
    - [could not connect to iscsid]
    - [could not communicate to iscsid]
    - [can not connect to iSCSI daemon]
    - [iscsid is not running]
    - [failed to find process, iscsid]
  example: 'iscsiadm: can not connect to iSCSI daemon (111)! iscsiadm: initiator reported error (20 - could not connect to iscsid)'
  cause: iscsid does not run on {node}
  fix: enable and start the iscsid service there
  source: 'open-iscsi: usr/iscsi_err.c, usr/iscsid_req.c'

- steps: [attach, mount, start]
  match:
    - [iSCSI driver not found]
    - [iSCSI driver tcp is not loaded]
    - [Module iscsi_tcp not found]
    - ['open /sys/class/iscsi_host: no such file']
  example: 'iscsiadm: initiator reported error (12 - iSCSI driver not found. Please make sure it is loaded, and retry the operation)'
  cause: the kernel of {node} has not loaded iscsi_tcp
  fix: install the running kernel's extra modules, and load iscsi_tcp now and at boot
  source: 'open-iscsi: usr/iscsi_err.c; openebs/website: its troubleshooting pages'

- steps: [attach, mount, start]
  match:
    - [initiatorname.iscsi, no such file]
    - [initiatorname.iscsi, is not a file]
    - [InitiatorName is required]
  example: 'open /etc/iscsi/initiatorname.iscsi: no such file or directory'
  cause: '{node} has no iSCSI initiator name'
  fix: install open-iscsi there and start iscsid, with a name in /etc/iscsi/initiatorname.iscsi that no other node has
  source: 'open-iscsi: usr/iscsid.c'

- steps: [attach, mount]
  match:
    - [login failed due to authorization failure]
    - [CHAP authorization failure]
    - [iscsiadm, Login failed to authenticate]
    - [iscsi, exit status 24]
  example: 'iscsiadm: initiator reported error (24 - iSCSI login failed due to authorization failure)'
  cause: the iSCSI target refuses the CHAP credentials or the initiator name of {node}
  fix: add the name in the node's /etc/iscsi/initiatorname.iscsi to the target's allowed initiators, and match the CHAP user and secret on both sides
  source: 'open-iscsi: usr/iscsi_err.c; trident: utils/iscsi/iscsi.go'

- steps: [attach, mount]
  match:
    - [non-retryable iSCSI login failure]
    - [encountered iSCSI login failure]
    - [iscsi, exit status 19]
  example: 'iscsiadm: initiator reported error (19 - encountered non-retryable iSCSI login failure)'
  cause: 'the iSCSI server rejects the login: it does not offer that target on this portal, or the target allows no further session'
  fix: check on the server that the target exists, is in the portal's group and has been loaded by its service, and whether another node is still logged in to it
  source: 'open-iscsi: usr/iscsi_err.c; democratic-csi: a report; synology-csi: reports'

- steps: [attach, mount]
  match:
    - [iscsiadm, No route to host]
    - [iscsiadm, connection timed out]
    - [iscsiadm, Connection refused]
    - [iscsiadm, encountered connection failure]
    - [iSCSI PDU timed out]
    - [iscsiadm, connection login retries]
    - [iscsiadm, Connection to Discovery Address, failed]
  example: 'iscsiadm: cannot make connection to 10.0.0.5: No route to host'
  cause: '{node} cannot reach the iSCSI portal'
  fix: check the portal's address and service, open TCP 3260 to it, and look in iscsiadm -m iface for an interface that binds the traffic to the wrong network; a target in the cluster, as with OpenEBS, needs its pod and replicas ready
  source: 'open-iscsi: usr/iscsi_err.c; longhorn/website: content/kb/troubleshooting-iscsiadm-no-route-to-host.md; openebs/website: its troubleshooting pages'

- steps: [attach, mount]
  match:
    - ['iscsiadm: No records found']
    - ['iscsiadm: No portals found']
    - [iSCSI discovery found no targets]
    - [could not discover iSCSI target IQN from any portal]
    - [unable to find iscsi session for iqn]
  example: 'iscsiadm: No portals found'
  cause: the portal shows {node} no such target
  fix: check the target's name, and that the node's initiator name and network are allowed to see it
  source: 'trident: utils/iscsi/iscsi.go; democratic-csi: src/driver/index.js'

- steps: [attach, mount, start]
  match:
    - ['chroot:', '/usr/bin/env', No such file]
    - ["cannot change root directory to '/host'"]
    - [failed to find iscsid pid for nsenter]
    - [iSCSI target, exit status 127]
  example: "rpc error: code = Internal desc = Failed to login with target iqn [iqn.2000-01.com.example:pvc-1f2e], err: chroot: can't execute '/usr/bin/env': No such file or directory"
  cause: "the driver cannot run a program of {node}, usually iscsiadm: it is not installed, is at another path, as on Talos, or the host is not mounted in the driver's pod"
  fix: install open-iscsi and start iscsid, and check that the pod mounts the host at /host. On Talos, add the iscsi-tools extension and have the driver use nsenter, hostPID and /usr/local/sbin/iscsiadm (in democratic-csi, ISCSIADM_HOST_STRATEGY and ISCSIADM_HOST_PATH)
  source: 'democratic-csi: docker/iscsiadm, reports; talos: a report; truenas-csi: a report'

- steps: [attach, mount]
  match:
    - [iscsi, exit status 15]
    - [sendtargets, exit status 15]
    - [iscsiadm, '15 - session exists']
  example: 'failed to find device path: [], last error seen: failed to sendtargets to portal 10.0.0.5:3260, err: exit status 15'
  cause: '{node} has an iSCSI session with this target already, and the driver takes that for a failure'
  fix: upgrade the driver, or use another node; log the leftover session out with iscsiadm only once lsblk shows that nothing has its disks mounted
  source: 'open-iscsi: usr/iscsi_err.c; truenas-csi: a report'

- steps: [attach, mount]
  match:
    - [encountered iSCSI database failure]
    - [iscsiadm, Unknown parameter name]
  example: 'iscsiadm: Could not execute operation on all records: encountered iSCSI database failure'
  cause: iscsiadm cannot read or write its records on {node}, as when SELinux denies it or another version wrote them
  fix: look for denials with ausearch -m AVC, and for the record that iscsiadm -m node complains of; move a record aside only if no session uses it
  source: 'open-iscsi: usr/iscsi_err.c; longhorn/website: content/kb/troubleshooting-volume-attachment-fails-due-to-selinux-denials.md'

- steps: [attach, mount]
  match:
    - [failed to get any path for iscsi disk, executable file not found]
    - [WaitForAttach failed, executable file not found]
  example: 'MountVolume.WaitForAttach failed for volume "pvc-1f2e" : executable file not found in $PATH'
  cause: 'the kubelet on {node} lacks the program that attaches this kind of disk: iscsiadm for iSCSI, rbd for Ceph'
  fix: install open-iscsi or ceph-common there; a kubelet that runs in a container, as with RKE, also needs the program and /etc/iscsi bound into it
  source: 'openebs/website: its troubleshooting pages'

- steps: [mount]
  match:
    - [unable to attach any iscsi devices]
    - [unable to attach all iscsi devices]
    - [no iSCSI hosts found for target]
    - [could not get iSCSI device information]
    - [could not find LUN with serial]
    - [no devices present yet]
    - [failed to get any path for iscsi disk, Timeout after]
  example: 'rpc error: code = Unknown desc = unable to attach any iscsi devices'
  cause: '{node} gets no disk from the iSCSI target: the login fails, or the LUN is not mapped to it'
  fix: read iscsiadm -m session -P 3 and dmesg there; check the portal, the target's name and the LUN's number, and that the node's initiator name is its own and is allowed on the target
  source: 'democratic-csi: src/driver/index.js; trident: utils/iscsi/iscsi.go; cloud-provider-openstack: a report'

- steps: [attach, mount]
  match:
    - [failed to sendtargets to portal]
    - [failed to get any path for iscsi disk]
    - [iSCSI login failed]
    - [login to iSCSI target failed]
    - [Failed to login with target iqn]
    - [Failed to run ISCSI login]
    - [could not run iSCSI discovery]
    - [Could not log into all portals]
  broad: true
  example: 'rpc error: code = Internal desc = failed to stage volume: iSCSI login failed'
  cause: '{node} cannot discover the iSCSI target or log in to it'
  fix: try iscsiadm -m discovery -t st -p PORTAL on the node; check that iscsid runs, that TCP 3260 is open, and that the target allows the node's initiator name, which no other node may share
  source: 'trident: utils/iscsi/iscsi.go, a report; openebs: a report; synology-csi: reports'

- steps: [attach, mount, start]
  match:
    - ['/dev/nvme-fabrics', No such file]
    - [Module nvme_tcp not found]
    - [Module nvme-tcp not found]
    - [Failed to detect nvme_tcp kernel module]
  example: 'Failed to open /dev/nvme-fabrics: No such file or directory'
  cause: the kernel of {node} has not loaded NVMe over TCP
  fix: install the running kernel's extra modules, and load nvme_tcp now and at boot
  source: 'nvme-cli: fabrics.c'

- steps: [attach, mount]
  match:
    - [Failed to write to /dev/nvme-fabrics]
    - [Nvme connect failed]
    - [could not add new controller]
    - [unable to attach any nvme devices]
    - [nvme paths are down]
  example: 'Failed to write to /dev/nvme-fabrics: Connection refused'
  cause: '{node} cannot connect to the NVMe target, or the target does not admit its host NQN'
  fix: read dmesg on the node; open the target's port to it, and check that its /etc/nvme/hostnqn is its own and is allowed on the subsystem
  source: 'libnvme: src/nvme/fabrics.c; mayastor-control-plane: control-plane/agents/src/common/errors.rs; democratic-csi: src/driver/index.js; trident: utils/nvme/nvme.go'

- steps: [mount]
  match:
    - [already mounted or mount point busy]
    - [already mounted or, busy]
    - [is apparently in use by the system]
    - ["unknown filesystem type 'mpath_member'"]
    - [contains mpath_member]
    - [is in use., 'e2fsck: Cannot continue']
  example: 'Output: mount: /var/lib/kubelet/plugins/globalmount: /dev/sdb already mounted or mount point busy.'
  cause: something else on {node} holds the device, usually multipathd, which claims new disks
  fix: see what holds it with lsblk and multipath -ll on {node}. If it is multipathd and the disk has one path, blacklist it alone, by its WWID, in /etc/multipath.conf and reload multipathd; if it has several, set the driver to use multipath
  source: 'util-linux: libmount; e2fsprogs: misc/util.c'

- steps: [mount]
  match:
    - [too many nvme namespace devices]
  example: 'rpc error: code = Unknown desc = too many nvme namespace devices, neither DM nor native multipath enabled'
  cause: '{node} sees the NVMe volume once for each path, and does not join them'
  fix: turn on nvme_core.multipath on the node, or configure a single transport
  source: 'democratic-csi: src/driver/index.js'

- steps: [mount, resize]
  match:
    - [device is not mapped to exactly one multipath device]
    - ["devices don't share a common multipath device"]
    - [has none of the expected slave devices]
  example: "rpc error: code = Internal desc = devices don't share a common multipath device: [sdb sdc]"
  cause: the LUN's paths on {node} are not in one multipath map, often because of paths left from an earlier volume
  fix: compare multipath -ll with lsblk there, and run the pod on another node meanwhile; clear stale paths by a reboot, after draining the node
  source: 'synology-csi: pkg/driver/multipath.go; trident: utils/iscsi/iscsi.go'

- steps: [unmount, detach]
  match:
    - [map in use]
    - [map or partition in use]
  example: 'rpc error: code = Internal desc = failed to flush multipath device: 3600a0981f2e: map in use'
  cause: something on {node} still has the multipath device open, such as LVM on the host or a leftover mount
  fix: find the holder with lsblk and fuser there; keep the host's LVM from activating what is inside volumes, with global_filter in lvm.conf
  source: 'multipath-tools: libmultipath/devmapper.c'

- steps: [mount]
  match:
    - ['failed to execute cryptsetup: No such file']
    - [failed to run cryptsetup, exit status 127]
    - [cryptsetup, executable file not found]
  example: 'failed to encrypt device /dev/longhorn/pvc-1f2e with LUKS: stderr nsenter: failed to execute cryptsetup: No such file or directory: exit status 127'
  cause: the volume is encrypted, and cryptsetup is not found on {node}
  fix: install cryptsetup on {node} itself and load the dm_crypt kernel module
  source: 'longhorn: a report'

- steps: [mount, resize]
  match:
    - [No key available with this passphrase]
  example: 'failed to open LUKS device: No key available with this passphrase.: exit status 2'
  cause: the passphrase that the driver was given does not open the encrypted volume
  fix: put the passphrase that the volume was made with back in {secret}, byte for byte; never format it, as nothing else can open its data
  source: 'cryptsetup: src/utils_tools.c'

- steps: [mount]
  match:
    - [Cannot initialize device-mapper]
    - [cryptsetup, reload ioctl, failed]
    - [Module dm_crypt not found]
  example: 'cryptsetup luksOpen failed: Cannot initialize device-mapper. Is dm_mod kernel module loaded?'
  cause: the kernel of {node} lacks dm_crypt or the volume's cipher
  fix: load dm_mod and dm_crypt there, now and at boot
  source: 'cryptsetup: lib/libdevmapper.c'

- steps: [mount]
  match:
    - [is not a valid LUKS device]
    - [should be a LUKS device but is not LUKS formatted]
    - ['requested encrypted volume, but disk']
    - [unsupported disk encryption format]
    - [can not encrypt rbdImage, already has file system]
  example: 'rpc error: code = Internal desc = requested encrypted volume, but disk /dev/sdb already is formatted with ext4'
  cause: the volume is set to be encrypted, and its disk holds something else or has a damaged LUKS header
  fix: 'take a snapshot first and read blkid on the disk. Only if it shows a filesystem, mount it without encryption and copy its data to a new encrypted claim. If it shows nothing, such a mount would format it, so never try: restore its LUKS header or a backup'
  source: 'trident: utils/fcp/fcp.go; hetznercloud/csi-driver: internal/volumes/mount.go; longhorn-manager: csi/node_server.go; ceph-csi: internal/rbd/nodeserver.go'

- steps: [mount]
  match:
    - ["unknown filesystem type 'crypto_LUKS'"]
    - [already contains crypto_LUKS]
  example: "mount: /var/lib/kubelet/plugins/globalmount: unknown filesystem type 'crypto_LUKS'."
  cause: the disk is encrypted, and the volume does not tell the driver to open it
  fix: give the PersistentVolume the encryption attributes and Secret of the one that the disk was made for; never format it
  source: 'util-linux: libmount'

- steps: [mount]
  match:
    - ["unknown filesystem type 'LVM2_member'"]
    - ["unknown filesystem type 'zfs_member'"]
    - ["unknown filesystem type 'linux_raid_member'"]
    - ['unknown data, probably partitions']
  example: 'failed to mount the volume as "ext4", it already contains unknown data, probably partitions. Mount error: exit status 32'
  cause: the disk holds partitions or a volume manager's data, and no filesystem of its own
  fix: 'check that the volume names the right disk; name the partition if the driver can, or use volumeMode: Block. Never format it unless its data is no longer needed'
  source: 'mount-utils: mount_linux.go'

- steps: [mount]
  match:
    - [failed to mount the volume as, it already contains]
    - [already formatted with different filesystem]
    - [already formatted with other filesystem]
  example: 'failed to mount the volume as "ext4", it already contains xfs. Mount error: mount failed: exit status 32'
  cause: the disk has another filesystem than the volume's fsType
  fix: use a PersistentVolume with the fsType that the disk has, setting the old one's reclaim policy to Retain first; never format the disk
  source: 'mount-utils: mount_linux.go; topolvm: internal/driver/node.go; trident: utils/iscsi/iscsi.go'

- steps: [provision, mount, start]
  match:
    - [you might need a /sbin/mount.]
  example: 'mount: /var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~nfs/data: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.'
  cause: the mount helper for this network filesystem is not installed on {node}
  fix: 'install it on {node}: nfs-common or nfs-utils for NFS, cifs-utils for SMB; a kubelet that runs in a container needs it in that image'
  source: 'util-linux: libmount'

- steps: [mount]
  match:
    - [format of disk, executable file not found]
    - ['failed to mount volume /dev/', executable file not found]
  example: 'format of disk "/dev/rbd1" failed: type:("xfs") target:("/var/lib/kubelet/plugins/globalmount") options:("defaults") errcode:(executable file not found in $PATH) output:()'
  cause: the mkfs program for the volume's filesystem is missing where the mount runs on {node}
  fix: install the filesystem's tools (xfsprogs for xfs, e2fsprogs for ext4) in the driver's node image, or on {node} if the host's are used; or use a class with an fstype that the driver ships
  source: 'mount-utils: mount_linux.go; lvm-localpv: pkg/lvm/mount.go'

- steps: [provision, mount]
  match:
    - [Filesystem must be larger than 300MB]
    - [format of disk, too small]
    - [XFS filesystems with size, are not supported]
  example: 'format of disk "/dev/sdb" failed: type:("xfs") errcode:(exit status 1) output:(Filesystem must be larger than 300MB.)'
  cause: the volume is too small for its filesystem; XFS needs 300 MB
  fix: ask for 300Mi or more, or use a class with ext4
  changes_claim: true
  source: 'xfsprogs: mkfs/xfs_mkfs.c; longhorn-manager: csi/controller_server.go'

- steps: [mount]
  match:
    - [mount, "unknown filesystem type 'xfs'"]
    - [mount, "unknown filesystem type 'btrfs'"]
    - [mount, "unknown filesystem type 'nfs"]
    - [mount, "unknown filesystem type 'cifs'"]
    - [mount, "unknown filesystem type 'ceph'"]
  example: "mount: /var/lib/kubelet/plugins/globalmount: unknown filesystem type 'xfs'."
  cause: the kernel of {node} has no driver for the volume's filesystem
  fix: install and load the filesystem's kernel module on {node}, or run the pod on nodes that have it
  source: 'util-linux: libmount'

- steps: [mount]
  match:
    - [has unsupported feature(s)]
    - [Get a newer version of e2fsck]
    - [Filesystem has unsupported read-only feature]
  example: "'fsck' found errors on device /dev/sdb but could not correct them: /dev/sdb has unsupported feature(s): FEATURE_C12 e2fsck: Get a newer version of e2fsck!"
  cause: the filesystem was made by newer tools than those that check it here; it need not be damaged
  fix: upgrade the driver, or e2fsprogs on {node} if the host's is used, to the version that made it; never repair it with the old tools
  source: 'e2fsprogs: e2fsck/unix.c'

- steps: [mount]
  match:
    - ["'fsck' found errors on device", could not correct them]
    - [UNEXPECTED INCONSISTENCY]
  example: "'fsck' found errors on device /dev/sdb but could not correct them: UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY."
  cause: the filesystem has damage that the automatic check does not repair
  fix: take a snapshot of the disk first, since a repair can drop files; only then, with its pods stopped, check the unmounted device with e2fsck from {node}. Or restore a backup
  source: 'mount-utils: mount_linux.go'

- steps: [mount, resize]
  match:
    - [Structure needs cleaning]
    - [mount, Bad message]
  example: 'mount: /var/lib/kubelet/plugins/globalmount: mount(2) system call failed: Structure needs cleaning.'
  cause: the kernel finds the filesystem damaged
  fix: take a snapshot of the disk first, since a repair can drop files; only then check the unmounted device, starting with xfs_repair -n or e2fsck -n. Or restore a backup
  source: 'Linux: errno EUCLEAN'

- steps: [mount]
  match:
    - ["can't read superblock"]
  example: "mount: /var/lib/kubelet/plugins/globalmount: can't read superblock on /dev/sdb."
  cause: 'reads from the disk fail on {node}: its path to the storage is broken, its pool is full, or it is damaged'
  fix: read dmesg on the node and mend the storage or the path to it first; attempt no repair before the device reads cleanly and has a snapshot
  source: 'util-linux: libmount'

- steps: [mount]
  match:
    - [cannot mount unformatted disk, read-only mode]
    - [cannot publish unformatted disk]
    - [failed to mount unformatted volume as read only]
  example: cannot mount unformatted disk /dev/sdb as we are manipulating it in read-only mode
  cause: the disk has no filesystem, and a read-only mount does not create one
  fix: check first that the volume names the right disk; only if it is meant to be new and empty, mount it read-write once, which formats it
  source: 'mount-utils: mount_linux.go'

- steps: [mount]
  match:
    - [cannot mount, read-only, '/dev/']
    - [is write-protected but explicit read-write]
  example: 'mount: /var/lib/kubelet/plugins/globalmount: cannot mount /dev/sdb read-only.'
  cause: the disk is attached read-only, and its filesystem has a journal to replay or is asked for read-write
  fix: only while no other node has it mounted, attach it read-write once and unmount it cleanly, or add noload (ext4) or norecovery (XFS) to mountOptions to read it as it is
  source: 'util-linux: libmount'

- steps: [mount]
  match:
    - ['system call failed: File exists']
  example: 'mount: /var/lib/kubelet/plugins/globalmount: mount(2) system call failed: File exists.'
  cause: '{node} already knows a Btrfs filesystem with this UUID: the source of a clone, or the same volume under a device that has gone'
  fix: run the pod on another node; on this one, look in findmnt for a dead mount of the volume, and umount it once no pod uses it
  source: 'btrfs: reports'

- steps: [mount]
  match:
    - [wrong fs type, bad superblock]
  example: 'mount: /var/lib/kubelet/plugins/globalmount: wrong fs type, bad option, bad superblock on /dev/nvme1n1, missing codepage or helper program, or other error.'
  cause: the disk's filesystem is not the volume's fsType, is damaged, is too new for the kernel of {node} or has the UUID of an XFS that is mounted there, or a mount option is wrong
  fix: read dmesg on {node} and compare blkid with the volume's fsType and mountOptions; an XFS clone beside its source needs nouuid or a newer driver, and new XFS features a newer kernel. Snapshot the disk before any repair, and never format one that holds data
  source: 'util-linux: libmount; aws-ebs-csi-driver: docs/faq.md'

- steps: [mount]
  match:
    - [Failed to find device path]
    - [Unable to find Device path for volume]
    - [failed to find disk on lun]
    - [special device, '/dev/', does not exist]
    - [Error when getting device path]
    - [The file /dev/, does not exist and no size was specified]
    - ['Could not attach disk: Timeout after']
    - [hit timeout waiting for device]
    - ['after attaching to disk, but fail to get mounted device']
    - [waiting for device /dev/]
  example: 'rpc error: code = Internal desc = Failed to find device path /dev/xvdaa. no device path for device "/dev/xvdaa" volume "vol-0a1b2c3d" found'
  cause: Kubernetes takes the disk for attached, and its device has not appeared on {node}
  fix: compare the storage system's view of the attachment with lsblk and dmesg on the node. If it is not attached, cordon the node and delete the pod so that it is attached afresh on another; if it is, check udev and the node's hot-plug support
  source: 'aws-ebs-csi-driver: pkg/driver/node.go; cloud-provider-openstack: pkg/csi/cinder/nodeserver.go; azuredisk-csi-driver: pkg/azuredisk/nodeserver.go'

- steps: [mount]
  match:
    - [format of disk, failed]
  broad: true
  example: 'format of disk "/dev/sdb" failed: type:("ext4") target:("/var/lib/kubelet/plugins/globalmount") options:("defaults") errcode:(exit status 1) output:(mke2fs 1.47.0)'
  cause: the driver cannot make a filesystem on a disk that it takes for empty
  fix: "if the volume should hold data, stop the pod and take a snapshot first. Otherwise read the output in the error and dmesg on {node}: the device may be read-only or failing, its thin pool full, or the class's mkfs options wrong"
  source: 'mount-utils: mount_linux.go'

- steps: [resize, mount]
  match:
    - [Permission denied to resize filesystem]
  example: 'resize of device /dev/sdb failed: exit status 1. resize2fs output: resize2fs: Permission denied to resize filesystem'
  cause: the kernel will not grow the mounted ext4 filesystem, usually because it is damaged and has errors recorded; otherwise the driver lacks CAP_SYS_RESOURCE
  fix: read dmesg on the node. If it reports errors, snapshot the disk first, stop the pod, and check the unmounted device with e2fsck -f; if not, give the node plugin that capability
  source: 'piraeus-operator: a report'

- steps: [resize, mount]
  match:
    - ['xfs_info: command not found']
    - [xfs_growfs, executable file not found]
    - [resize2fs, executable file not found]
    - [xfs_growfs, command not found]
  example: '/sbin/fsadm: line 506: xfs_info: command not found'
  cause: the program that grows this filesystem is missing where the driver runs it
  fix: upgrade the driver, or install xfsprogs or e2fsprogs on the node if the driver uses the host's tools
  source: 'lvm-localpv: a report; mount-utils: resizefs_linux.go'

- steps: [resize, mount]
  match:
    - [resize2fs failed]
    - [resize of device, resize2fs output]
    - [resize of device, xfs_growfs output]
    - [Filesystem Resize failed due to filesystem errors]
  example: 'rpc error: code = Internal desc = resize of device /dev/sdb failed: exit status 1. resize2fs output: resize2fs: Read-only file system'
  cause: the filesystem could not be grown on the node; it may have errors or be mounted read-only
  fix: read {log} and the node's dmesg; if the filesystem has errors, snapshot the disk first, stop the pod, check it unmounted (e2fsck -f or xfs_repair) and start the pod again
  source: 'mount-utils: resizefs_linux.go; openstorage: volume/volume.go'

- steps: [mount, resize]
  match:
    - [block device size did not match requested size]
    - [but after resize volume was size]
    - [requested volume size was, but got volume with size]
    - [devices are still undersized after rescan]
    - [current volume size is less than expected]
    - [multipath device not large enough after resize]
  example: 'rpc error: code = Internal desc = NodeExpandVolume: block device size did not match requested size: current 10 GiB < requested 20 GiB'
  cause: the node still sees the disk at its old size, usually because it was not rescanned after it grew in the storage system
  fix: rescan the device on the node (on Cinder, set rescan-on-resize; with multipath, rescan each path and run multipathd resize map), or move the pod so that the disk is attached afresh. If the disk itself has not grown, raise the request a little more
  source: 'azuredisk-csi-driver: pkg/azuredisk/nodeserver.go; gcp-compute-persistent-disk-csi-driver: pkg/gce-pd-csi-driver/node.go; vsphere-csi-driver: pkg/csi/service/osutils/linux_os_utils.go; trident: utils/iscsi/iscsi.go'

- steps: [resize]
  match:
    - [resize of format, is not supported]
  example: ResizeFS.Resize - resize of format ntfs is not supported for device /dev/sdb mounted at /var/lib/kubelet/plugins/globalmount
  cause: the driver cannot grow this kind of filesystem
  fix: copy the data to a larger claim, or grow the filesystem by hand after taking a snapshot
  source: 'mount-utils: resizefs_linux.go'

- steps: [unmount, detach]
  match:
    - [target is busy]
    - [device is busy]
    - [Device or resource busy]
    - [is still in use, device]
  example: 'UnmountVolume.TearDown failed for volume "pvc-1f2e" : rpc error: code = Internal desc = unmount failed: exit status 32 Output: umount: /var/lib/kubelet/pods/1f2e/mount: target is busy.'
  cause: a process on {node} still has the volume open, or has it mounted in its own namespace
  fix: find it with fuser -vm and in /proc/*/mountinfo on the node, and stop it; agents that mount the host's root are the usual holders. Never force the unmount or the detach, which can lose writes
  source: 'util-linux: libmount'

- steps: [mount, unmount]
  match:
    - [transport endpoint is not connected]
  example: 'MountVolume.SetUp failed for volume "data" : stat /var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~csi/data/mount: transport endpoint is not connected'
  cause: the FUSE process behind the mount on {node} has ended, as when its pod is restarted or runs out of memory, or the mount has lost its servers
  fix: find out why it ended, then replace the pods that use the volume on that node so that it is mounted afresh; a dead mount point that stays needs umount there. Leave the driver's pod running
  source: 'gcs-fuse-csi-driver: docs/troubleshooting.md'

- steps: [unmount]
  match:
    - [directory not empty]
  example: 'UnmountVolume.TearDown failed for volume "pvc-1f2e" : remove /var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~csi/pvc-1f2e/mount: directory not empty'
  cause: files lie in the mount point itself, so something wrote to the disk of {node} while the volume was not mounted
  fix: check with findmnt first that nothing is mounted there; then move the files aside and keep them, since they may be the only copy
  source: 'kubernetes: pkg/volume/csi/csi_mounter.go'

- steps: [unmount]
  match:
    - [is still mounted by other references]
  example: 'UnmountDevice failed for volume "pvc-1f2e" : the device mount path "/var/lib/kubelet/plugins/globalmount" is still mounted by other references [/mnt/data]'
  cause: the volume is also mounted elsewhere on {node}, so the kubelet keeps it
  fix: find what made the other mount in the error, such as a pod with Bidirectional propagation or a kubelet directory that is bind-mounted twice, and unmount it once nothing uses it
  source: 'kubernetes: pkg/volume/util/operationexecutor/operation_generator.go'

- steps: [unmount]
  match:
    - [vol_data.json, no such file]
  example: 'UnmountVolume.NewUnmounter failed for volume "pvc-1f2e" : kubernetes.io/csi: unmounter failed to load volume data file: open /var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~csi/pvc-1f2e/vol_data.json: no such file or directory'
  cause: the kubelet has lost its record of this mount on {node}
  fix: check with findmnt first that nothing is mounted below the pod's volume directory; only then take the empty directory away with rmdir, which cannot touch data
  source: 'kubernetes: pkg/volume/csi/csi_plugin.go'

- steps: [unmount]
  match:
    - [code = NotFound desc = volume not mounted]
    - ['umount:', not mounted]
  example: 'UnmountVolume.TearDown failed for volume "data" : kubernetes.io/csi: mounter.TearDownAt failed: rpc error: code = NotFound desc = volume not mounted'
  cause: the volume is no longer mounted on {node}, and the driver takes that for a failure
  fix: upgrade the driver; to free the pod now, check with findmnt first that nothing is mounted there, and only then take its empty mount directory away with rmdir
  source: 'trident: a report'

- steps: [mount, resize]
  match:
    - [input/output error]
  broad: true
  example: 'MountVolume.SetUp failed for volume "pvc-1f2e" : applyFSGroup failed for vol 1f2e: readdirent /var/lib/kubelet/pods/1f2e/mount: input/output error'
  cause: 'the volume gives I/O errors on {node}: its path to the storage broke, or its filesystem has shut down, which leaves a dead mount'
  fix: read dmesg on the node and mend the storage or the path to it; then stop every pod that uses the volume there, so that it is mounted afresh, and umount a dead mount that stays. If other volumes there fail too, cordon it and use another node
  source: 'Linux: errno EIO'

- steps: [unmount]
  match:
    - [input/output error]
  broad: true
  example: 'UnmountVolume.TearDown failed for volume "pvc-1f2e" : stat /var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~csi/pvc-1f2e/mount: input/output error'
  cause: the volume's filesystem on {node} gives I/O errors, as when it has shut down or lost its storage, and the driver gives up on the dead mount
  fix: read dmesg there and mend the storage or the path to it. Once the pod's containers have stopped, umount its mount and then the volume's globalmount by hand; newer drivers do that themselves
  source: 'Linux: errno EIO; kubernetes: a report'
