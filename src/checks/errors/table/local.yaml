# Storage on the nodes' own disks: local-path, OpenEBS, TopoLVM, DirectPV, HwameiStor and LINSTOR.

- steps: [provision]
  match:
    - [create process timeout after]
  example: 'failed to create volume pvc-1f2e: create process timeout after 120 seconds'
  cause: the provisioner's helper pod did not finish on the node in time
  fix: "describe the helper pod in the provisioner's namespace while it runs: look for an image that cannot be pulled, a node that is not ready, or a path that is full, read-only or denied by SELinux"
  source: 'local-path-provisioner: provisioner.go'

- steps: [delete]
  match:
    - [create process timeout after]
  example: 'failed to delete volume pvc-1f2e: create process timeout after 120 seconds'
  cause: "the helper pod that clears the volume's directory did not finish: its node is down or gone, or its image cannot be pulled"
  fix: describe the helper pod in the provisioner's namespace while it runs. Delete the PersistentVolume by hand only if its node is gone for good; the directory then stays on that node's disk
  source: 'local-path-provisioner: provisioner.go'

- steps: [provision]
  match:
    - ['configuration error, no node was specified']
  example: 'failed to provision volume with StorageClass "local-path": configuration error, no node was specified'
  cause: 'the provisioner needs a node, and none was chosen: the StorageClass binds at once, or the pod bypasses the scheduler'
  fix: 'recreate {class} with volumeBindingMode: WaitForFirstConsumer, and place the pod with a nodeSelector in place of nodeName'
  source: 'local-path-provisioner: provisioner.go'

- steps: [provision]
  match:
    - ["config doesn't contain node"]
    - ["config doesn't contain path"]
    - [no local path available on node]
  example: 'failed to provision volume with StorageClass "local-path": no local path available on node worker-1'
  cause: the provisioner's nodePathMap has no usable path for the chosen node
  fix: add the node and the path to nodePathMap in the provisioner's ConfigMap, or keep the pod off that node
  source: 'local-path-provisioner: provisioner.go'

- steps: [provision]
  match:
    - [pathPattern must start with]
    - [folder path contains invalid references]
  example: 'failed to provision volume with StorageClass "local-path": pathPattern must start with {{ .PVC.Namespace }}/{{ .PVC.Name }}/: data'
  cause: newer releases of the provisioner refuse a pathPattern that could lead into another claim's directory
  fix: 'begin pathPattern in {class} with the claim''s namespace and name; set allowUnsafePathPattern: "true" only if everyone who can make claims is trusted'
  source: 'local-path-provisioner: provisioner.go, README.md'

- steps: [provision, delete, start]
  match:
    - [both nodePathMap and sharedFileSystemPath]
    - [no valid config available]
    - [Got request for unexpected storage class]
  example: 'failed to provision volume with StorageClass "local-path": both nodePathMap and sharedFileSystemPath are defined. Please make sure only one is in use'
  cause: config.json in the provisioner's ConfigMap is invalid, or has no section for this class
  fix: give it either nodePathMap or sharedFileSystemPath, and an entry for every class if it uses storageClassConfigs
  source: 'local-path-provisioner: provisioner.go'

- steps: [provision, delete]
  match:
    - [Unable to get the Node with the Node Labels]
    - [Found multiple nodes matching the labels]
  example: 'failed to delete volume pvc-1f2e: Unable to get the Node with the Node Labels {map[kubernetes.io/hostname:worker-1]}'
  cause: no node, or more than one, has the labels that tie the volume to its node
  fix: give those labels to the node that has the volume, and to no other. Delete the PersistentVolume by hand only if its node is gone for good and its data is no longer needed
  source: 'dynamic-localpv-provisioner: cmd/provisioner-localpv/app/provisioner_hostpath.go'

- steps: [provision]
  match:
    - [unable to find BD]
  example: 'failed to provision volume with StorageClass "openebs-device": unable to find BD for BDC:bdc-pvc-1f2e associated with PV:pvc-1f2e'
  cause: the chosen node has no free block device that is large enough; each claim takes a whole one
  fix: look for an Active, Unclaimed device on that node in kubectl get blockdevices; add a disk, keep the pod on nodes that have one, or use a hostpath or LVM class
  source: 'dynamic-localpv-provisioner: cmd/provisioner-localpv/app/helper_blockdevice.go'

- steps: [provision]
  match:
    - [snapshot feature not supported by this provisioner]
    - [clone feature not supported by this provisioner]
    - [PV with BlockMode is not supported with StorageType]
  example: 'failed to provision volume with StorageClass "openebs-hostpath": clone feature not supported by this provisioner'
  cause: 'a hostpath class makes only empty directories: no clones, restores or block volumes'
  fix: use an LVM or ZFS class for this claim, or make an empty one and copy the files in
  changes_claim: true
  source: 'dynamic-localpv-provisioner: cmd/provisioner-localpv/app/provisioner.go'

- steps: [provision]
  match:
    - [no drive found for requested]
  example: 'rpc error: code = ResourceExhausted desc = no drive found for requested topology; requested node(s): worker-1; requested size: 10 GiB'
  cause: DirectPV has no ready drive with that much room on the chosen node
  fix: compare kubectl directpv list drives with the request and the class's labels; keep the pod on nodes that have drives, ask for less, or add a drive. Initialize only a drive that holds nothing, as that erases it
  source: 'directpv: pkg/csi/controller/utils.go'

- steps: [delete]
  match:
    - [is not yet unstaged for deletion]
  example: 'rpc error: code = FailedPrecondition desc = volume pvc-1f2e is not yet unstaged for deletion'
  cause: DirectPV still has the volume down as mounted on its node
  fix: check that no pod uses it and that the node and its node-server pod are up, so that it can be unmounted
  source: 'directpv: pkg/csi/controller/server.go'

- steps: [provision, resize]
  drivers: [hwameistor]
  match:
    - [not enough capacity in pool]
    - [not enough thin pool capacity in pool]
    - [no enough available node]
    - [cannot be created due to exhaustion of resources]
    - [not enough free volume count in pool]
  example: 'rpc error: code = ResourceExhausted desc = LocalVolume pvc-1f2e cannot be created due to exhaustion of resources'
  cause: HwameiStor has too few nodes with room in the class's pool
  fix: compare poolClass and replicaNumber in {class} with the pools in kubectl get localstoragenodes -o yaml; add disks with a LocalDiskClaim, or ask for less
  source: 'hwameistor: pkg/local-storage/member/controller/scheduler, pkg/local-storage/member/csi/controller.go'

- steps: [provision, attach]
  drivers: [hwameistor]
  match:
    - [LocalVolume, is NotReady]
    - [not found valid volume replica]
    - [invalid device path of volume replica]
  broad: true
  example: 'rpc error: code = Internal desc = LocalVolume pvc-1f2e is NotReady(deadline exceeded)'
  cause: the HwameiStor volume has no ready replica on this node
  fix: read the volume's LocalVolumeReplicas and the log of local-storage on their nodes; check that lvm2 is installed there, DRBD too for a replicated volume, and that hwameistor-scheduler placed the pod
  source: 'hwameistor: pkg/local-storage/member/csi/controller.go'

- steps: [provision, mount]
  match:
    - [Failed to wipe signatures]
    - [existing signature left on the device]
  example: 'WARNING: ext4 signature detected on /dev/data/pvc-1f2e at offset 1080. Wipe it? [y/n]: [n] Aborted wiping of ext4. 1 existing signature left on the device.'
  cause: lvcreate finds an earlier volume's signature in the new one, and the driver does not answer its question
  fix: upgrade the driver to a release that passes --yes to lvcreate
  source: 'open-local: a report; lvm2: a report'

- steps: [provision, mount]
  match:
    - ['not found: device not cleared']
  example: '/dev/data/pvc-1f2e: not found: device not cleared Aborting. Failed to wipe start of new LV.'
  cause: the new logical volume's device does not appear where lvcreate runs, as when udev is out of its reach
  fix: check that udev runs on the node and that the driver's pod mounts the host's /dev; in a node that is itself a container, set udev_sync and udev_rules to 0 in lvm.conf
  source: 'lvm2: a report'

- steps: [delete]
  match:
    - [Logical volume, in use]
    - [dataset is busy]
  example: "rpc error: code = Internal desc = Error: cannot destroy 'tank/k8s/pvc-1f2e': dataset is busy"
  cause: 'something on the storage host still holds the volume: a mount, an iSCSI target, a snapshot hold or a running send'
  fix: find the holder there, in /proc/*/mountinfo, lsblk and the target's configuration, and release it once nothing uses the data
  source: 'democratic-csi: a report; lvm2: a report'

- steps: [provision]
  match:
    - [device class mismatch]
    - ["cannot find source volume's node"]
    - ['clone: different pool']
    - [clone to a different pool]
  example: 'rpc error: code = InvalidArgument desc = device class mismatch. Snapshots should be created with the same device class as the source.'
  cause: a copy of a local volume must be in the same pool and on the same node as its source
  fix: recreate the claim in the source's StorageClass, and keep its pod on the source's node
  changes_claim: true
  source: 'topolvm: internal/driver/controller.go; zfs-localpv: pkg/driver/controller.go'

- steps: [mount]
  match:
    - ['dataset: mount failed', cannot mount, read-only]
  example: 'rpc error: code = Internal desc = dataset: mount failed err : mount: /var/lib/kubelet/pods/1f2e/mount: cannot mount tank/pvc-1f2e read-only.'
  cause: ZFS refuses the dataset on {node}, usually because it is encrypted and its key was not loaded after a reboot
  fix: check zfs get keystatus there, and run zfs load-key; give the pool a keylocation that is loaded at boot
  source: 'zfs-localpv: a report'

- steps: [mount]
  match:
    - ['verifyMount: volume is not ready to be mounted']
  example: 'rpc error: code = Internal desc = verifyMount: volume is not ready to be mounted'
  cause: the node has not made the logical volume or dataset yet, or failed to
  fix: read the status of the LVMVolume or ZFSVolume of that name, and {log}; usually the node lacks the class's pool or the room
  source: 'lvm-localpv: pkg/lvm/mount.go; zfs-localpv: pkg/zfs/mount.go'

- steps: [provision, resize, snapshot]
  match:
    - [Volume group, not found]
    - [Cannot process volume group]
  example: 'rpc error: code = ResourceExhausted desc = Volume group "data" not found Cannot process volume group data'
  cause: the node has no LVM volume group of that name
  fix: correct the name in {class} or the driver's configuration, or limit the class to the nodes that have the group; create the group only on a disk that holds nothing
  source: 'lvm2: tools/toollib.c'

- steps: [provision, resize, snapshot]
  match:
    - [insufficient free space, extents]
    - [no enough space left on VG]
    - [can not find enough volume space]
    - [no vg available to serve volume request]
  example: 'rpc error: code = ResourceExhausted desc = no enough space left on VG: free=1073741824, requested=10737418240'
  cause: the node's LVM volume group has too little free space, or none matches the class
  fix: compare vgs on the node with the request and the class's group; add a disk to the group, ask for less, or use WaitForFirstConsumer so that a node with room is chosen
  source: 'topolvm: internal/lvmd/lvservice.go, internal/driver/controller.go; lvm-localpv: pkg/mgmt/volume/volume.go'

- steps: [provision, mount, snapshot]
  match:
    - [Required device-mapper target(s) not detected]
  example: 'lvcreate failed: thin: Required device-mapper target(s) not detected in your kernel.'
  cause: the node's kernel has not loaded the module for thin or snapshot volumes
  fix: load dm_thin_pool and dm_snapshot on the nodes, now and at boot
  source: 'lvm2: tools/lvcreate.c'

- steps: [provision, resize, snapshot]
  drivers: [topolvm]
  match:
    - [device-class not found]
    - [device class not found]
  example: 'rpc error: code = NotFound desc = device-class not found: ssd'
  cause: lvmd on the node has no device class of the name in {class}
  fix: add it to lvmd's configuration, or recreate the class with a topolvm.io/device-class that exists
  source: 'topolvm: internal/lvmd/device_class_manager.go, internal/driver/internal/k8s/node_service.go'

- steps: [snapshot]
  match:
    - [snapshot can be created for only thin volumes]
  example: 'rpc error: code = Unimplemented desc = snapshot can be created for only thin volumes'
  cause: TopoLVM takes snapshots only of thin volumes
  fix: copy the data to a claim in a thin device class, or back it up by files
  source: 'topolvm: internal/lvmd/lvservice.go'

- steps: [provision]
  match:
    - ['scheduler failed, not able to select a node']
    - ['scheduler failed, node list is empty']
  example: 'rpc error: code = Internal desc = scheduler failed, not able to select a node to create the PV'
  cause: no node that runs the driver matches the class's topology and has its pool
  fix: check allowedTopologies and the pool or group of {class}; the node plugin reads its topology labels only when it starts
  source: 'lvm-localpv: pkg/driver/controller.go; zfs-localpv: pkg/driver/controller.go'

- steps: [provision]
  match:
    - ['zfs: volume creation failed']
    - ['zfs: vol creation timeout reached']
    - ['zfs: context deadline reached']
  example: 'rpc error: code = Internal desc = not able to provision the volume, nodes [worker-1], err : zfs: volume creation failed'
  cause: the node could not create the ZFS dataset, usually because it has no pool of that name or too little space
  fix: compare poolname in {class} with zfs list on the node, limit the class to the nodes that have the pool, and read the log of the node's openebs-zfs-plugin
  source: 'zfs-localpv: pkg/zfs/volume.go'

- steps: [mount]
  match:
    - [special device /dev/zvol/, volumeDevices, does not exist]
  example: 'mount: /var/lib/kubelet/plugins/kubernetes.io/csi/volumeDevices/publish/pvc-1f2e/1: special device /dev/zvol/tank/pvc-1f2e does not exist.'
  cause: the claim is for a block device, and {node} has no zvol for it, usually because fstype zfs in {class} made a dataset
  fix: make a new claim in a class without that fstype, which gives a zvol; if zfs list shows a zvol already, check the node's udev rules for ZFS
  source: 'zfs-localpv: a report'

- steps: [mount]
  match:
    - ['verifyMount: device already mounted at']
  example: 'rpc error: code = Internal desc = verifyMount: device already mounted at [/var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~csi/pvc-1f2e/mount]'
  cause: another pod on {node} has the volume, and the driver lets one pod mount it at a time
  fix: 'stop the other pod first (the Recreate strategy does so in a rollout), or use a class with shared: "yes"'
  source: 'lvm-localpv: pkg/lvm/mount.go; zfs-localpv: pkg/zfs/mount.go'

- steps: [mount]
  match:
    - ['verifyMount: volume is owned by different node']
  example: 'rpc error: code = Internal desc = verifyMount: volume is owned by different node'
  cause: the volume's ownerNodeID is not the id of {node}, as after a node was renamed or its disks were moved
  fix: run the pod on the node that has the pool; if the pool has moved, give the new node the old one's openebs.io/nodeid label
  source: 'lvm-localpv: pkg/lvm/mount.go; zfs-localpv: pkg/zfs/mount.go'

- steps: [provision, mount, resize, snapshot]
  match:
    - [cannot open, dataset does not exist]
    - [cannot create, no such pool]
    - [cannot create, parent does not exist]
    - [filesystem, 'cannot be mounted, unable to open the dataset']
  example: "rpc error: code = Internal desc = Error: cannot open 'tank/k8s': dataset does not exist"
  cause: ZFS has no such pool or dataset, or the pool is not imported
  fix: compare the name in the class or the driver's configuration with zfs list, and import the pool if zpool import lists it, but only once no other host has it imported
  source: 'openzfs: lib/libzfs/libzfs_util.c'

- steps: [provision, resize, snapshot]
  match:
    - [cannot create, out of space]
    - [size is greater than available space]
  example: "cannot create 'tank/k8s/pvc-1f2e': out of space"
  cause: the ZFS pool, or a parent's quota, has too little space for this reservation
  fix: add space or raise the quota, ask for less, or use thin provisioning if you watch real use
  source: 'openzfs: lib/libzfs/libzfs_dataset.c'

- steps: [delete]
  match:
    - [has dependent clones]
    - [cannot destroy, has children]
  example: 'rpc error: code = FailedPrecondition desc = filesystem has dependent clones'
  cause: the ZFS dataset has snapshots or clones that depend on it
  fix: list them with zfs list -t all, and remove or promote them only once you know what uses them
  source: 'democratic-csi: src/driver/controller-zfs/index.js'

- steps: [mount]
  match:
    - [Replicas yet to connect to controller]
  example: 'rpc error: code = Internal desc = Volume pvc-1f2e is not ready: Replicas yet to connect to controller'
  cause: too few of the cStor volume's replicas have connected to its target
  fix: check that its pool pods and its target pod run and reach each other, the state of its CStorVolumeReplicas, and that replicaCount in the class is no more than the number of pools
  source: 'cstor-operators: a report'

- steps: [provision]
  match:
    - [not enough pools available to create replicas]
  example: 'failed to provision volume with StorageClass "cstor": not enough pools available to create replicas'
  cause: cStor has fewer healthy pools with room than the class has replicas
  fix: check that the pools that {class} names exist and are online; add pools or space, ask for less, or use a class with a lower replicaCount
  source: 'openebs: a report'

- steps: [mount]
  drivers: [openebs]
  match:
    - [still mounted on node]
    - [is already mounted at more than one place]
  example: 'rpc error: code = Internal desc = Volume pvc-1f2e still mounted on node worker-2'
  cause: 'OpenEBS has the volume down as mounted elsewhere: another pod has it, or a node went down without unmounting it'
  fix: stop any other pod that uses it. Only once no node has it mounted or logged in, delete the old CStorVolumeAttachment, or clear mountInfo and the nodeID label of the JivaVolume
  source: 'cstor-csi: a report; openebs: reports'

- steps: [provision]
  match:
    - [':5656/latest/volumes']
  example: 'failed to provision volume with StorageClass "openebs-jiva-default": Get http://10.96.0.5:5656/latest/volumes/pvc-1f2e: dial tcp 10.96.0.5:5656: i/o timeout'
  cause: OpenEBS's provisioner gets no good answer from maya-apiserver
  fix: check that the maya-apiserver pod is ready, and that pods on other nodes reach its Service on TCP 5656
  source: 'openebs: a report'

- steps: [mount]
  match:
    - ['is staged as "ro" but publish requires "rw"']
  example: 'rpc error: code = AlreadyExists desc = Failed to publish volume 1f2e: volume is staged as "ro" but publish requires "rw"'
  cause: the volume's mount on {node} is read-only, usually because its filesystem met I/O errors
  fix: check that the volume is online and read dmesg on the node; then stop every pod that uses it there so that it is unmounted and staged again, or move the pod to another node
  source: 'mayastor-control-plane: control-plane/csi-driver/src/bin/node/filesystem_vol.rs'

- steps: [mount]
  drivers: [mayastor]
  match:
    - [Failed to stage volume, device attach timeout]
    - [Failed to stage volume, attach failed]
  broad: true
  example: 'rpc error: code = Unavailable desc = Failed to stage volume 1f2e: device attach timeout'
  cause: "{node} cannot connect to the volume's NVMe target, or gets no device from it"
  fix: read dmesg there; check that nvme_tcp is loaded, that the node reaches the io-engine's node on TCP 8420 and 4421, and that kubectl mayastor get volumes shows the target online
  source: 'mayastor-control-plane: control-plane/csi-driver/src/bin/node; mayastor: reports'

- steps: [provision, attach, detach, resize, snapshot, delete]
  drivers: [mayastor]
  match:
    - ["Node '", is not online]
    - [No available online nodes]
    - [via gRPC endpoint]
  example: "rpc error: code = Internal desc = Node 'worker-1' is not online"
  cause: Mayastor's control plane cannot reach the io-engine on a node
  fix: read kubectl mayastor get nodes; check that the node has the openebs.io/engine=mayastor label and huge pages, that its io-engine pod runs, and that TCP 10124 is open to it
  source: 'mayastor-control-plane: control-plane/agents/src/common/errors.rs'

- steps: [attach]
  drivers: [mayastor]
  match:
    - [is already published on node]
    - [not allowed to access target for volume]
  example: "rpc error: code = FailedPrecondition desc = Volume '1f2e' is already published on node 'worker-2' with protocol 'nvmf'"
  cause: Mayastor still has the volume published for another node
  fix: stop the pod that uses it there, and see why that node's VolumeAttachment stays; if the node is dead, taint it out-of-service once it is powered off
  source: 'mayastor-control-plane: control-plane/agents/src/common/errors.rs'

- steps: [provision]
  match:
    - [Cloned snapshot volumes must be thin provisioned]
    - [Cloned snapshot volume only supported for 1 replica]
    - [does not match the number of replicas, for the clone]
  example: 'rpc error: code = InvalidArgument desc = Cloned snapshot volumes must be thin provisioned'
  cause: Mayastor restores a snapshot only into a thin volume with no more replicas than the snapshot has
  fix: 'recreate the claim in a class with thin: "true" and a repl that is no higher; old releases need repl: "1"'
  changes_claim: true
  source: 'mayastor-control-plane: control-plane/agents/src/common/errors.rs'

- steps: [provision, resize]
  match:
    - [Not enough suitable pools available]
    - [Operation failed due to insufficient resources]
    - [Not enough free space in the pool]
    - ["status code '507 Insufficient Storage"]
    - ["can't be resized due to required capacity"]
    - [would exceed the cluster capacity limit]
  example: "rpc error: code = ResourceExhausted desc = error in response: status code '507 Insufficient Storage', content: 'Not enough suitable pools available, 2/3'"
  cause: Mayastor has fewer online pools with room, on different nodes, than the class has replicas, or has reached its limit on capacity
  fix: check that the DiskPools are online and have space, then add pools or use a class with a lower repl
  source: 'mayastor-control-plane: control-plane/agents/src/common/errors.rs'

- steps: [attach, mount]
  match:
    - [No online replicas are available for Volume]
    - [No healthy replicas are available for Volume]
    - [Cannot publish a volume that is neither healthy nor degraded]
  example: "rpc error: code = Internal desc = No online replicas are available for Volume '1f2e'"
  cause: none of the Mayastor volume's replicas is on a pool that is online
  fix: bring back the node, io-engine pod or disk of a pool that holds one; kubectl mayastor get volume-replica-topology shows where they are
  source: 'mayastor-control-plane: control-plane/agents/src/common/errors.rs; mayastor: a report'

- steps: [start]
  match:
    - [hugepages, Failed to]
    - [No free, hugepages reported]
    - [Cannot get hugepage information]
  example: 'EAL: FATAL: Cannot get hugepage information.'
  cause: the storage engine finds no huge pages on its node
  fix: reserve 2 MiB huge pages on the node (vm.nr_hugepages, 1024 or more); the kubelet counts them only when it starts
  source: 'dpdk: lib/eal/linux/eal.c'

- steps: [provision]
  drivers: [linstor]
  match:
    - [Not enough available nodes]
    - [Not enough free space available]
    - [failed to place resource]
    - [None of the requisite topologies could be fulfilled]
  example: "rpc error: code = Internal desc = CreateVolume failed for pvc-1f2e: Message: 'Not enough available nodes'"
  cause: LINSTOR has too few online nodes with the class's storage pool and enough room for its replicas
  fix: compare storagePool and placementCount in {class} with linstor storage-pool list and linstor node list, then add space or nodes, or ask for fewer replicas
  source: 'linstor-csi: pkg/topology/scheduler; piraeus-operator: a report'

- steps: [mount]
  match:
    - [failed to set source device readwrite]
    - ['/dev/drbd', Wrong medium type]
    - ['/dev/drbd', "can't read superblock"]
    - ['/dev/drbd', No data available]
  example: 'rpc error: code = Internal desc = NodePublishVolume failed for pvc-1f2e: failed to set source device readwrite: exit status 1'
  cause: 'DRBD does not let {node} write: another node is Primary, or it has no quorum or no path to current data'
  fix: read drbdadm status on the volume's nodes; open the DRBD ports (from TCP 7000) between them, and stop what has the device open elsewhere. Never force a node to Primary, which can split the data
  source: 'piraeus-operator: a report'

- steps: [attach, mount]
  drivers: [linstor]
  match:
    - [failed to stat source device]
    - [could not determine device path]
  example: 'rpc error: code = Internal desc = NodePublishVolume failed for pvc-1f2e: failed to stat source device: stat : no such file or directory'
  cause: 'LINSTOR knows no device for the volume on {node}: its satellite has not set the resource up, or has lost track of it'
  fix: read linstor volume list and linstor error-reports list; run linstor node reconnect for that node, check that its LINSTOR name is its host name, and upgrade LINSTOR if it recurs
  source: 'linstor-csi: pkg/driver/driver.go; piraeus-operator: reports'

- steps: [attach, detach, delete]
  drivers: [linstor]
  match:
    - [two other resources already InUse]
    - ["Resource '", is still in use]
  example: "rpc error: code = Internal desc = Message: 'Resource 'pvc-1f2e' on node 'worker-2' is still in use.'"
  cause: another node still has the DRBD device open
  fix: find it as InUse in linstor resource list, and stop the pod or unmount the leftover mount there; drbdsetup status shows what keeps it Primary
  source: 'linstor-csi: pkg/client/linstor.go; linstor-server: controller/src/main'

- steps: [provision, resize, snapshot]
  match:
    - [non-UpToDate DRBD device]
  example: "rpc error: code = Internal desc = Message: 'Cannot resize volume, because we have a non-UpToDate DRBD device.'"
  cause: a replica of the volume is still syncing, or is cut off
  fix: read linstor resource list; let a sync finish, and mend the node or link of a replica that is Outdated, Unknown or StandAlone
  source: 'linstor-server: controller/src/main'

- steps: [snapshot, provision]
  drivers: [linstor]
  match:
    - [does not support snapshots]
  example: "rpc error: code = Internal desc = Message: 'Storage driver 'LVM' does not support snapshots.'"
  cause: the volume is in a LINSTOR storage pool that cannot take snapshots
  fix: copy the data to a claim in a thin LVM or ZFS pool, or back it up by files
  source: 'linstor-server: controller/src/main'

- steps: [delete]
  drivers: [linstor]
  match:
    - [because it has snapshots]
    - [still has snapshots]
  example: "rpc error: code = Internal desc = Message: 'Cannot delete resource definition 'pvc-1f2e' because it has snapshots.'"
  cause: LINSTOR keeps a volume for as long as it has snapshots
  fix: list them with linstor snapshot list, and delete their VolumeSnapshots only if they are no longer needed
  source: 'linstor-server: controller/src/main'

- steps: [provision, attach]
  drivers: [linstor]
  match:
    - ["Storage pool '", not found]
    - ["Storage pool definition '", not found]
  example: "rpc error: code = Internal desc = Message: 'Storage pool 'thin' on node 'worker-1' not found.'"
  cause: the node has no LINSTOR storage pool of the class's name
  fix: compare storagePool in {class} with linstor storage-pool list; if the operator failed to make the pool, the LinstorSatellite's conditions say why
  source: 'linstor-server: controller/src/main'

- steps: [attach, mount]
  drivers: [linstor]
  match:
    - [failed to attach resource with no deployed replica]
    - [volume not present in storage backend]
  example: 'rpc error: code = NotFound desc = ControllerPublishVolume failed for pvc-1f2e: volume not present in storage backend'
  cause: LINSTOR has no replica of this volume, as after its nodes or its database were lost
  fix: look for it in linstor resource list, and with lvs or zfs list on the nodes; restore LINSTOR's database if the data is there, or else a backup into a new claim
  source: 'linstor-csi: pkg/client/linstor.go, pkg/driver/driver.go'

- drivers: [linstor]
  match:
    - [does not support the following layers]
    - [DRBD, kernel module]
  example: "Message: 'Satellite 'worker-1' does not support the following layers: [DRBD]'"
  cause: the node has not loaded DRBD 9
  fix: read the log of the satellite's drbd-module-loader; install the running kernel's headers, and sign the module under Secure Boot
  source: "linstor-server: the controller's API"

- steps: [provision, attach, mount, resize]
  match:
    - [Failed to adjust DRBD resource]
  broad: true
  example: "CreateVolume failed for pvc-1f2e: Message: '(Node: 'worker-1') Failed to adjust DRBD resource pvc-1f2e'; Reports: '[654B65E9-F6A46-000118]'"
  cause: a LINSTOR satellite cannot apply the volume's DRBD configuration
  fix: read the report that the error names with linstor error-reports show, and dmesg on that node; check that it has loaded DRBD 9 and not the kernel's own 8.4, and that the host's LVM and multipathd leave DRBD's devices alone
  source: 'piraeus-operator: a report'

- steps: [provision, attach, mount, detach, resize, snapshot, delete]
  drivers: [linstor]
  match:
    - [No active connection to satellite]
    - [No connection to satellite]
    - [is evicted and will not be reconnected]
  example: "Message: 'No active connection to satellite 'worker-1''"
  cause: the LINSTOR controller cannot reach a node's satellite
  fix: read linstor node list, and check that node's satellite pod and the network to its port 3366 or 3367; a node that shows as EVICTED needs linstor node restore
  source: "linstor-server: the controller's API"
