# Storage arrays and appliances: Trident, Dell, HPE, IBM, Pure, Nutanix, Portworx, Synology and TrueNAS.

- steps: [provision]
  match:
    - [no available backends for storage class]
    - [no suitable, backend with, storage class]
    - [no available storage for access modes]
  example: 'rpc error: code = Unknown desc = no available backends for storage class gold'
  cause: no Trident backend that is online matches {class} and the claim's access mode and zone
  fix: compare the class's backendType, selector and storagePools with tridentctl get backend, and mend a backend that has failed; a filesystem for many nodes needs a NAS backend
  source: 'trident: core/concurrent_core.go, frontend/csi/controller_server.go'

- steps: [provision]
  drivers: [trident]
  match:
    - [unknown storage class]
  example: 'rpc error: code = Unknown desc = unknown storage class: gold'
  cause: Trident has not accepted {class}, usually because of a parameter that it cannot parse
  fix: find the class's name in the log of the trident-main container, and recreate the class without the fault
  source: 'trident: core/concurrent_core.go'

- steps: [provision]
  match:
    - [encountered error(s) in creating the volume]
  broad: true
  example: 'rpc error: code = Unknown desc = encountered error(s) in creating the volume: [Failed to create volume pvc-1f2e on storage pool aggr1 from backend nas: API status: failed]'
  cause: every Trident backend that matches the class failed to make the volume
  fix: 'mend the reason that the error gives for each: often a full aggregate, a limit in the backend, or a policy that the SVM lacks'
  source: 'trident: core/concurrent_core.go'

- match:
    - [error attempting to clean up volume, Trident initialization failed]
  example: 'Trident initialization failed; error attempting to clean up volume pvc-1f2e from backend san: error checking for existing volume'
  cause: Trident cannot roll back a transaction that an earlier operation left, and does not start until it can
  fix: mend the backend that the error names. Only once you know that the volume is not on it, delete that volume's TridentTransaction and its finalizer
  source: 'trident: core/orchestrator_core.go, and a report'

- match:
    - [Trident initialization failed]
    - [Trident is initializing]
  example: 'rpc error: code = FailedPrecondition desc = Trident initialization failed; problem initializing storage driver'
  cause: Trident's controller has not finished starting, often because it cannot reach a backend
  fix: read the start of the trident-main container's log, and mend the backend that it names
  source: 'trident: utils/errors/errors.go'

- steps: [attach, start]
  drivers: [trident]
  match:
    - [desc = node, was not found]
    - [Could not update Trident controller with node registration]
    - [has not registered with Trident]
  example: 'rpc error: code = NotFound desc = node worker-1 was not found'
  cause: Trident's node plugin has not registered {node} with its controller
  fix: check that the node plugin runs there, and that it resolves and reaches the trident-csi Service through the network and any proxy
  source: 'trident: frontend/csi/node_server.go, storage_drivers/ontap/ontap_nas.go'

- steps: [provision, attach, resize, snapshot, delete]
  drivers: [trident]
  match:
    - [backend, is not Online]
  example: 'rpc error: code = Unknown desc = backend nas is not Online'
  cause: the Trident backend of this volume is offline or failed, usually because its address or credentials no longer work
  fix: read tridentctl get backend and the status of its TridentBackendConfig, and correct the management address or the Secret
  source: 'trident: storage/backend.go'

- steps: [provision]
  match:
    - [Ruleset, not found, 'API status: failed']
  example: "rpc error: code = Unknown desc = encountered error(s) in creating the volume: API status: failed, Reason: Ruleset default not found. Reason: entry doesn't exist. , Code: 13001"
  cause: the SVM has no export policy of the name that the Trident backend uses
  fix: create that policy on the SVM with a rule for the nodes, name another in the backend's exportPolicy, or turn on autoExportPolicy
  source: 'trident: a report'

- steps: [provision]
  drivers: [trident]
  match:
    - ['Reason: Aggregate', not found]
    - [could not find aggregate]
  example: "rpc error: code = Unknown desc = error creating clone: API status: failed, Reason: Aggregate aggr2 not found. Reason: entry doesn't exist. , Code: 14420"
  cause: the aggregate of the backend, or of the volume that is cloned, is not assigned to the SVM
  fix: add it to the SVM's aggr-list, and run tridentctl update backend so that Trident reads the list again
  source: 'trident: reports'

- steps: [provision, resize, snapshot, delete]
  match:
    - ['Insufficient privileges: user', 'API status: failed']
  example: "rpc error: code = Unknown desc = API status: failed, Reason: Insufficient privileges: user 'trident' does not have write access to this resource, Code: 13003"
  cause: the ONTAP user of the Trident backend may not do this
  fix: give that user the vsadmin role, or add the command to its own role; limitAggregateUsage needs a cluster administrator
  source: 'trident: a report'

- steps: [provision, resize]
  match:
    - ['requested size:', '> the size limit']
  example: 'rpc error: code = Unknown desc = requested size: 107374182400 > the size limit: 53687091200'
  cause: the request is above limitVolumeSize in the Trident backend
  fix: ask for less, or raise that limit in the backend
  source: 'trident: storage_drivers/common.go'

- steps: [provision]
  match:
    - ['is too small; the minimum volume size is']
    - [Quota size is too small]
    - [required bytes is smaller than 1G]
    - ['is too small, at least 1GiB']
  example: 'rpc error: code = InvalidArgument desc = Invalid input: required bytes is smaller than 1G'
  cause: the request is below the smallest volume that the storage makes
  fix: recreate the claim with at least the size in the error, which is often 1Gi
  changes_claim: true
  source: 'trident: storage_drivers/common.go; synology-csi: pkg/driver/controllerserver.go; juicefs-csi-driver: pkg/juicefs/juicefs.go; democratic-csi: a report'

- steps: [mount]
  drivers: [trident]
  match:
    - [failed to unmarshal ONTAP NVMe devices]
    - [failed to parse node list]
  example: "rpc error: code = Internal desc = failed to unmarshal ONTAP NVMe devices: invalid character 'l' looking for beginning of value"
  cause: 'Trident cannot parse what nvme or iscsiadm prints on {node}: a warning on stderr, or a form that it does not expect'
  fix: upgrade Trident; until then, run the pod on another node, and compare what the tool prints on the two
  source: 'trident: utils/nvme/nvme_linux.go, a report'

- steps: [mount]
  drivers: [trident]
  match:
    - [device, is not unformatted]
    - [is formatted with unknown filesystem type]
  example: 'rpc error: code = Internal desc = failed to stage volume: device /dev/dm-3 is not unformatted'
  cause: the LUN holds data that is no filesystem Trident knows, so it will not format it; reads may also be failing
  fix: check its paths with multipath -ll and its content with blkid on {node}, and that it is the right LUN; never format it unless its data is no longer needed
  source: 'trident: utils/iscsi/iscsi.go'

- steps: [mount, unmount, resize]
  drivers: [trident]
  match:
    - [process killed after timeout]
  broad: true
  example: 'rpc error: code = Internal desc = failed to stage volume: process killed after timeout'
  cause: a storage command hangs on {node}, usually because a portal or a path to the array is down
  fix: check that the node reaches every data interface of the SVM, and look for failed paths in multipath -ll and iscsiadm -m session; or move the pod to another node
  source: 'trident: utils/exec/command.go, reports'

- steps: [mount, start]
  match:
    - [unsupported find_multipaths]
    - [multipathd is not running]
    - [multipath device not found]
    - [multipath device not yet discovered]
    - [failed to discover multipath device]
  example: 'rpc error: code = Internal desc = failed to stage volume: multipath device not found when it is expected'
  cause: the driver needs a multipath device, and multipathd on {node} does not make one
  fix: install and start multipathd there, with find_multipaths no in /etc/multipath.conf and no blacklist that covers the array, and check that the node reaches every portal. Blacklist the node's other disks first, such as Longhorn's, or multipathd claims them too
  source: 'trident: utils/fcp/fcp.go, utils/iscsi/iscsi.go; democratic-csi: src/driver/index.js'

- steps: [mount]
  match:
    - [LUN serial number mismatch]
    - [multipath device, serial check failed]
    - [LUN serial mismatch and discovery failed]
  example: 'rpc error: code = Internal desc = LUN serial number mismatch, kernel has stale cached data'
  cause: "{node} still has a stale device of an earlier volume under this LUN's number"
  fix: cordon the node and move the pod; clear the stale devices by a reboot, after draining it
  source: 'trident: utils/fcp/fcp.go, utils/iscsi/iscsi.go'

- steps: [attach]
  match:
    - [host with k8s node ID, not found]
    - [Failed to get node, from the CSP]
    - [error finding SDC from GUID]
  example: "rpc error: code = NotFound desc = host with k8s node ID 'csi-node-1f2e-10.0.0.5' not found"
  cause: the array has no host entry for {node}, which the node plugin makes when it starts
  fix: read the start of that node plugin's log; give each node an initiator name (IQN or NQN) of its own, and check that no other host entry on the array has it
  source: 'dell/csm: a report'

- steps: [delete]
  drivers: [dellemc, hpe]
  match:
    - [desc = volume in use by]
    - [Volume, with ID, is still in use]
  example: 'rpc error: code = FailedPrecondition desc = volume in use by 0a1b2c3d'
  cause: the array still has the volume mapped to a host
  fix: find that host on the array; unmap it there only once it has the volume unmounted or is powered off
  source: 'csi-powerflex: service/controller.go; hpe-storage/csi-driver: pkg/driver/controller_server.go'

- match:
    - [unable to login to PowerFlex Gateway]
    - [there is no default system]
  example: 'rpc error: code = FailedPrecondition desc = unable to login to PowerFlex Gateway: Unauthorized'
  cause: the driver cannot log in to the PowerFlex system, or does not know which one is meant
  fix: check endpoint, systemID, isDefault, the user and the certificate settings in the driver's config Secret, and that systemID in the class matches
  source: 'csi-powerflex: service/controller.go'

- steps: [delete]
  match:
    - [cannot be deleted as it has snapshots attached]
    - [snapshots based on this volume still exist]
    - [Volume has snapshots associated]
  example: 'rpc error: code = FailedPrecondition desc = Volume pvc-1f2e with ID 0a1b cannot be deleted as it has snapshots attached'
  cause: the array keeps a volume for as long as it has snapshots
  fix: list its VolumeSnapshots and its snapshots on the array, and delete them only if they are no longer needed
  source: 'hpe-storage/csi-driver: pkg/driver/controller_server.go; csi-powerflex: service/controller.go; openstorage: volume/volume.go'

- steps: [attach]
  match:
    - [could not get iscsiTargets]
    - ["can't get iscsi target address"]
  example: "rpc error: code = Internal desc = could not get iscsiTargets: can't get iscsi target address"
  cause: the driver asks the array for iSCSI targets, and it has none
  fix: "set blockProtocol in the driver's Secret to the protocol in use, and upgrade the driver: old releases ask even on Fibre Channel"
  source: 'dell/csm: a report'

- steps: [mount]
  match:
    - [wwn for FC device not found]
    - [unable to find device after multiple discovery attempts]
    - [no fc disk found]
  example: 'rpc error: code = Internal desc = unable to find device after multiple discovery attempts: wwn for FC device not found'
  cause: the LUN does not appear on {node}
  fix: check the fabric's zoning or the storage network, that the node's initiators are logged in and in its host entry on the array, and multipath -ll on the node
  source: 'dell/csm: a report'

- steps: [mount, start]
  drivers: [vxflexos]
  match:
    - [SDC, not published to node]
    - [unable to get SDC GUID]
    - [scini]
  example: 'rpc error: code = Unavailable desc = SDC returned volume 1f2e on system 0a1b not published to node'
  cause: the PowerFlex client (SDC) on {node} is not loaded, or does not see the volume
  fix: check that the scini module is built for the running kernel and loaded, and that the SDC is approved and reaches the MDMs
  source: 'csi-powerflex: service/node.go'

- steps: [mount]
  match:
    - [Filesystem issues have been detected and will not be repaired]
  example: 'rpc error: code = Internal desc = Filesystem issues have been detected and will not be repaired for the volume 1f2e as the fsRepair parameter is not set in the StorageClass'
  cause: the filesystem has damage, and the driver does not mend it unasked
  fix: take a snapshot on the array first, since a repair can drop files; then check the unmounted device by hand, or restore a backup
  source: 'hpe-storage/csi-driver: pkg/driver/node_server.go'

- steps: [mount]
  drivers: [hpe]
  match:
    - [device not found with serial]
    - [Error creating device for volume]
  example: 'rpc error: code = Internal desc = Failed to stage volume 1f2e, err: Error creating device for volume 1f2e, err: device not found with serial 60002ac01f2e or target'
  cause: the LUN does not appear on {node} as a multipath device
  fix: check that the node reaches the array's data ports, that iscsid and multipathd run with find_multipaths no, and that its initiator name is its own
  source: 'hpe-storage/csi-driver: release-notes/v2.1.1.md, pkg/driver/node_server.go'

- steps: [provision, attach, detach, resize, snapshot, delete]
  drivers: [hpe]
  match:
    - ['-csp-svc', no such host]
    - ['-csp-svc', connection refused]
    - [Failed to get storage provider from secrets]
  example: 'rpc error: code = Unavailable desc = Failed to get storage provider from secrets, Post "http://alletra6000-csp-svc:8080/containers/v1/tokens": no such host'
  cause: the driver cannot log in to the array through its container storage provider
  fix: check serviceName, servicePort, backend and the credentials in {secret}, and that the provider's pod runs
  source: 'hpe-storage/csi-driver: pkg/driver/controller_server.go'

- steps: [provision]
  match:
    - [is missing for creation of volumes with multi-node access]
  example: 'rpc error: code = InvalidArgument desc = StorageClass parameter nfsResources=true is missing for creation of volumes with multi-node access for NFS'
  cause: the claim asks for a filesystem on many nodes, and the class makes block volumes
  fix: 'use a class with nfsResources: "true", or recreate the claim as ReadWriteOnce'
  changes_claim: true
  source: 'hpe-storage/csi-driver: pkg/driver/controller_server.go'

- steps: [provision]
  match:
    - [Failed to create NFS provisioned volume]
  broad: true
  example: 'rpc error: code = Internal desc = Failed to create NFS provisioned volume pvc-1f2e, err timed out, rollback status: success'
  cause: the NFS server that HPE's driver starts for this claim does not come up
  fix: 'read the Events of the hpe-nfs pod and claim in the namespace that nfsNamespace names (hpe-nfs by default): look for an image, a node selector or a Pod Security level that stops it'
  source: 'hpe-storage/csi-driver: pkg/driver/controller_server.go'

- steps: [attach]
  match:
    - [Failed to add ACL to volume]
  broad: true
  example: 'rpc error: code = Internal desc = Failed to add ACL to volume 0a1b for node worker-1 via CSP, err: status code was 500'
  cause: the array does not export the volume to {node}
  fix: read the log of the array's CSP pod; check that the node's initiator name is its own and in no other host entry, and that accessProtocol in the class is one that the node has
  source: 'hpe-storage/csi-driver: pkg/driver/controller_server.go'

- steps: [snapshot]
  match:
    - [can only be taken from independent filesets]
    - [only be created when source volume is independent fileset]
  example: 'rpc error: code = Internal desc = unable to create snapshot [snapshot-1f2e]. Error [[EFSSG0579C Fileset snapshots can only be taken from independent filesets.]]'
  cause: Storage Scale takes snapshots only of independent filesets, and this volume is a dependent one or a directory
  fix: 'copy the data to a claim in a class with filesetType: independent'
  source: 'ibm-spectrum-scale-csi: driver/csiplugin/controllerserver.go; external-snapshotter: a report'

- steps: [provision]
  match:
    - [quota is not enabled for filesystem]
    - [filesetdf is not enabled for filesystem]
  example: 'rpc error: code = Internal desc = quota is not enabled for filesystem fs1 of cluster 1234'
  cause: a fileset volume needs quotas on the Storage Scale filesystem
  fix: turn them on with mmchfs FILESYSTEM -Q yes, and --filesetdf if the error names it
  source: 'ibm-spectrum-scale-csi: driver/csiplugin/controllerserver.go'

- steps: [provision, attach]
  drivers: [spectrumscale]
  match:
    - [is not mounted on GUI node]
    - [Error in mounting filesystem, on node]
  example: 'rpc error: code = Internal desc = volume filesystem fs1 is not mounted on GUI node of Primary cluster'
  cause: the Storage Scale filesystem is not mounted on a node that needs it
  fix: check mmgetstate and mmlsmount -L, and mount it with mmmount; if the node has another name in that cluster, add a nodeMapping to the driver
  source: 'ibm-spectrum-scale-csi: driver/csiplugin/controllerserver.go'

- steps: [provision]
  drivers: [spectrumscale]
  match:
    - [details in custom resource]
    - [in not known to primary cluster]
    - [in not known to cluster]
  example: 'rpc error: code = Internal desc = unable to find cluster [1234] details in custom resource'
  cause: the driver does not know the Storage Scale cluster or filesystem that the class names
  fix: compare clusterId and volBackendFs in {class} with the driver's custom resource, mmlscluster and mmlsfs; for a remote filesystem, use its local name
  source: 'ibm-spectrum-scale-csi: driver/csiplugin/controllerserver.go'

- steps: [provision]
  drivers: [pure]
  match:
    - ['(root): Invalid type. Expected: object, given: null']
  example: 'rpc error: code = Internal desc = (root): Invalid type. Expected: object, given: null'
  cause: Pure's driver was installed with no arrays in its configuration
  fix: list the FlashArrays or FlashBlades under arrays in the chart's values, minding the indentation
  source: 'purestorage/helm-charts: a report'

- steps: [mount]
  match:
    - [iscsi/lvm failure]
  broad: true
  example: 'rpc error: code = Internal desc = iscsi/lvm failure, last err seen: iscsi: failed to attach disk: exit status 8'
  cause: '{node} cannot log in to the Nutanix volume group'
  fix: check that iscsid runs there with an initiator name of its own, and that the node reaches the cluster's data services address and the controller VMs on TCP 3260 and 3205
  source: 'nutanix/helm: a report'

- steps: [provision, attach, mount, resize, delete]
  match:
    - ['services "portworx-service" not found']
  example: 'Failed to provision volume with StorageClass "portworx": services "portworx-service" not found'
  cause: the in-tree plugin looks for Portworx's Service in kube-system, and it is not there
  fix: install Portworx with its portworx-service, or use a class of the CSI driver pxd.portworx.com
  source: 'hobby-kube/guide: a report'

- steps: [provision, attach, mount, resize, snapshot, delete]
  match:
    - [Access denied without authentication token]
  example: 'rpc error: code = PermissionDenied desc = Access denied without authentication token'
  cause: Portworx has security turned on, and the call carries no token
  fix: name a Secret with a Portworx token in the provisioner, node-publish and controller-expand secret parameters of {class}
  source: 'openstorage: api/server/sdk/server_interceptors.go'

- steps: [provision, attach, mount, resize, snapshot, delete]
  drivers: [portworx, pxd]
  match:
    - [Resource has not been initialized]
  example: 'rpc error: code = Unavailable desc = Resource has not been initialized'
  cause: Portworx has not finished starting on the node, or has no quorum
  fix: read pxctl status and the log of the Portworx pod there; check its key-value database and that most storage nodes are up
  unaided: true
  source: 'openstorage: api/errors/errors.go'

- steps: [provision]
  match:
    - [could not find enough nodes to provision volume]
  example: 'rpc error: code = Internal desc = Failed to create volume: could not find enough nodes to provision volume'
  cause: Portworx has fewer online storage nodes with room, within the placement rules, than the class has replicas
  fix: read pxctl status and pxctl cluster provision-status, then add capacity or use a class with a lower repl or looser placement
  source: 'Portworx: its documentation'

- steps: [attach, mount]
  match:
    - [Volume is attached on another node]
    - [volume is already attached on another node]
  example: 'rpc error: code = Internal desc = failed to attach volume: Non-shared volume is already attached on another node.'
  cause: the volume is not shared, and another node has it
  fix: stop the pod that uses it there, which pxctl volume inspect names; pods on several nodes need a sharedv4 volume
  source: 'openstorage: volume/volume.go'

- drivers: [portworx, pxd]
  match:
    - [License is expired]
    - [license has expired]
  example: 'rpc error: code = Internal desc = Failed to create volume: License is expired'
  cause: the Portworx licence has expired
  fix: renew it; pxctl license list shows its state
  source: 'torpedo: tests'

- steps: [provision, resize, snapshot]
  match:
    - [Number of LUN reach limit]
    - [Number of target reach limit]
    - [Number of share reach limit]
    - [Number of snapshot reach limit]
  example: 'rpc error: code = Internal desc = Failed to create target, err: Number of target reach limit'
  cause: the Synology has as many LUNs, targets, shares or snapshots as its model allows
  fix: use NFS or another NAS for new claims; remove a LUN and its target only once no volume needs its data
  source: 'synology-csi: pkg/utils/error.go'

- steps: [provision]
  match:
    - ["Couldn't find any host available to create Volume"]
    - [Unable to find location]
  example: "rpc error: code = Internal desc = Couldn't find any host available to create Volume"
  cause: 'no Synology took the volume: the driver is not logged in, the location is wrong or full, or the NAS is at its limit of LUNs'
  fix: read the reason in {log}; check dsm and location in {class}, and that the user in client-info.yml is an administrator, kept for the driver alone, without two-factor login
  source: 'synology-csi: pkg/dsm/service/dsm.go'

- match:
    - [Failed to login to DSM]
    - [Requested dsm, does not exist]
  example: 'Failed to add DSM: 10.0.0.5, error: Failed to login to DSM: [10.0.0.5]. err: DSM Api error. Error code:400'
  cause: the driver is not logged in to this Synology
  fix: correct its host, port, https setting and user in client-info.yml; the user must be an administrator, kept for the driver alone, without two-factor login, and the nodes must not be on DSM's block list
  source: 'synology-csi: pkg/dsm/service/dsm.go'

- steps: [mount, resize, snapshot]
  drivers: [synology]
  match:
    - ['Volume[', '] is not found']
    - ['Volume[', '] does not exist']
  example: 'rpc error: code = Internal desc = rpc error: code = NotFound desc = Volume[1f2e] is not found'
  cause: 'the driver does not find the LUN or share: it is gone, or the driver is not logged in to the Synology, as when it started while the NAS was down'
  fix: look for it in SAN Manager. If it is there, read {log} for a failed login and correct client-info.yml. The driver logs in when it starts, so restart the controller, and move the pod to a node whose plugin started while the NAS was up
  source: 'synology-csi: pkg/driver/nodeserver.go, a report'

- steps: [provision, mount, resize, snapshot, delete]
  match:
    - ['DSM Api error. Error code:105']
    - ['DSM Api error. Error code:119']
  example: 'rpc error: code = Internal desc = Failed to get available location, err: DSM Api error. Error code:105'
  cause: "DSM refuses the driver's session: its user is no administrator, or the session has ended"
  fix: put the user of client-info.yml in DSM's administrators group, then restart the controller so that it logs in afresh
  source: 'synology-csi: pkg/dsm/webapi/dsmwebapi.go, reports'

- steps: [provision]
  match:
    - ['volume has already been created with a different size, existing size: -']
  example: 'rpc error: code = AlreadyExists desc = volume has already been created with a different size, existing size: -, required_bytes: 1073741824'
  cause: democratic-csi misreads the size of the dataset that it has just made, a known fault of some releases
  fix: restart the controller, and upgrade democratic-csi; volumes in use do not depend on its pod
  source: 'democratic-csi: src/driver/controller-zfs/index.js, reports'

- steps: [provision, resize, snapshot, delete, start]
  match:
    - ['TypeError: Cannot read propert']
  broad: true
  example: "rpc error: code = Internal desc = TypeError: Cannot read properties of undefined (reading 'includes')"
  cause: democratic-csi fails on an answer or a setting that it does not expect, often after TrueNAS was upgraded or could not be reached
  fix: restart the controller; if it recurs, upgrade democratic-csi to a release that supports this TrueNAS, and compare its configuration with the example for that driver
  source: 'democratic-csi: reports'

- steps: [provision, snapshot, start]
  match:
    - [datasetParentName and detachedSnapshotsDatasetParentName must not overlap]
    - ['invalid configuration: missing datasetParentName']
  example: 'rpc error: code = FailedPrecondition desc = datasetParentName and detachedSnapshotsDatasetParentName must not overlap'
  cause: the driver's parent datasets are missing, or one lies inside the other
  fix: set zfs.datasetParentName, and point detachedSnapshotsDatasetParentName at a sibling of it; keep the parent of volumes that exist
  source: 'democratic-csi: src/driver/controller-zfs/index.js'

- steps: [provision]
  match:
    - [error setting permissions on dataset]
    - [error setting ownership on dataset]
    - [error setting acl on dataset]
  example: 'rpc error: code = Internal desc = error setting permissions on dataset: {"stderr":"chmod: Operation not permitted"}'
  cause: the driver may not set the new dataset's mode or owner
  fix: give its SSH user, only if nothing else logs in as it, sudo without a password and set sudoEnabled, use numeric ids in datasetPermissionsUser and Group, and check that the parent's ACL mode allows chmod
  source: 'democratic-csi: src/driver/controller-zfs/index.js'

- steps: [provision]
  match:
    - [extent name cannot exceed]
    - [extent disk name cannot exceed]
  example: 'rpc error: code = FailedPrecondition desc = extent disk name cannot exceed 63 characters: zvol/tank/kubernetes/volumes/pvc-1f2e'
  cause: the volume's name on TrueNAS is longer than iSCSI allows there
  fix: use a shorter datasetParentName, namePrefix and nameSuffix in a driver for new volumes; those that exist are found by the old names
  source: 'democratic-csi: src/driver/freenas/api.js'

- steps: [provision, resize, snapshot, delete]
  match:
    - [Field was not expected]
    - [unable to detect TrueNAS version]
    - [driver is only availalbe with TrueNAS SCALE]
    - [received error creating, 'code: 422']
  example: 'rpc error: code = Internal desc = Error: {"create_ancestors":[{"message":"Field was not expected","errno":22}]}'
  cause: "TrueNAS rejects the driver's request: their versions do not match, or a setting of the share is wrong"
  fix: upgrade democratic-csi to a release that supports this TrueNAS, and use its API driver only with SCALE; correct the setting or the portal and initiator group id that the error names
  source: 'democratic-csi: src/driver/freenas/api.js, a report'

- steps: [provision, resize, snapshot, delete]
  match:
    - [All configured authentication methods failed]
    - ['sudo: a terminal is required']
    - ['sudo: a password is required']
    - [csh is an unsupported shell]
    - ['Error: Unmatched ''"''']
  example: 'rpc error: code = Internal desc = Error: All configured authentication methods failed'
  cause: the driver cannot log in to the storage server over SSH, or cannot run its commands there
  fix: correct sshConnection in the driver's configuration, and give that user bash or sh in place of csh, and sudo without a password only if nothing else logs in as it
  source: 'democratic-csi: README.md, reports'

- steps: [mount, unmount]
  match:
    - [/var/lib/trident/tracking/, no such file or directory]
  example: 'rpc error: code = FailedPrecondition desc = open /var/lib/trident/tracking/pvc-1f2e.json: no such file or directory'
  cause: Trident's tracking file for the volume is missing on {node}, while the kubelet holds the volume to be staged
  fix: stop the volume's pods on that node so that it is staged afresh, or run them on another node
  source: 'trident: a report'
