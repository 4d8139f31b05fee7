# VMware vSphere.

- steps: [attach]
  drivers: [vsphere]
  match:
    - ["Failed to add disk 'scsi"]
  example: "failed to attach disk: \"6f1c\" with node: \"worker-1\" err Failed to add disk 'scsi1:2'."
  cause: vCenter cannot add the disk, most often because it is still attached to this VM or locked by another
  fix: look in vCenter for the VM that has it. Detach it there only after you have made sure that nothing on that VM has it mounted, and never with the option that deletes its files
  source: 'vmware-archive/kubernetes-archived: a report'

- steps: [provision, attach, detach, resize, snapshot, delete, start]
  match:
    - [Cannot complete login due to an incorrect user name or password]
  example: 'ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
  cause: vCenter refuses the driver's user name or password
  fix: correct the credentials in the driver's vsphere-config-secret, and check that the account is neither locked nor expired
  source: 'vsphere-csi-driver: pkg/common/cns-lib/vsphere/utils.go'

- match:
    - ['username is invalid, make sure it is a fully qualified domain username']
  example: 'failed to read config. Error: username is invalid, make sure it is a fully qualified domain username'
  cause: the vCenter user in the driver's configuration has no domain
  fix: write it as USER@DOMAIN in vsphere-config-secret
  source: 'vsphere-csi-driver: pkg/common/config/config.go'

- steps: [start]
  match:
    - [no Virtual Center hosts defined]
    - [vsphere.conf does not have the VirtualCenter]
    - [cluster id must not exceed 64]
    - [csi-vsphere.conf, no such file]
  example: 'failed to read config. Error: no Virtual Center hosts defined'
  cause: the driver's configuration is missing or incomplete
  fix: put a csi-vsphere.conf with a cluster-id and a VirtualCenter section in vsphere-config-secret, with its values quoted
  source: 'vsphere-csi-driver: pkg/common/config/config.go'

- drivers: [vsphere]
  match:
    - [NoPermission]
    - [Permission to perform this operation was denied]
  example: 'failed to create volume. Error: ServerFaultCode: NoPermission'
  cause: the driver's vCenter user lacks a privilege
  fix: give it the roles that the driver documents on the vCenter, the datastores, the hosts and the node VMs, including Cns.Searchable and the view of storage policies
  source: 'vSphere API: fault NoPermission'

- steps: [provision, attach, detach, resize, snapshot, delete]
  drivers: [vsphere]
  match:
    - [NotAuthenticated]
    - [The session is not authenticated]
  example: 'failed to attach disk: ServerFaultCode: The session is not authenticated.'
  cause: the driver's session with vCenter has expired
  fix: if it lasts, restart the controller so that it logs in again, and upgrade the driver
  unaided: true
  source: 'vSphere API: fault NotAuthenticated'

- steps: [provision]
  match:
    - [Storage policy name, not found in VC]
    - [no pbm profile found with name]
  example: 'rpc error: code = Internal desc = failed to create volume. Errors encountered: [Storage policy name "gold" not found in VC "vcenter.example.internal"]'
  cause: the StorageClass names a storage policy that vCenter does not have
  fix: create the policy in vCenter, or recreate {class} with the right storagepolicyname
  source: 'vsphere-csi-driver: pkg/csi/service/vanilla/controller.go'

- steps: [provision, attach, detach, resize, snapshot, delete]
  match:
    - [has already been deleted or has not been completely created]
    - ['ServerFaultCode: ManagedObjectNotFound']
  example: "failed to get shared datastores in kubernetes cluster. Error: ServerFaultCode: The object 'vim.VirtualMachine:vm-4021' has already been deleted or has not been completely created"
  cause: the driver remembers a VM or another object that vCenter no longer has, as after nodes were replaced
  fix: restart the controller so that it looks the VMs up again, and upgrade the driver; delete a Node only once its VM is gone for good
  source: 'vsphere-csi-driver: reports'

- steps: [provision, attach]
  match:
    - [Empty List of Node VMs returned from nodeManager]
    - [failed to find VirtualMachine for node]
    - ["node wasn't found"]
    - ["virtual machine wasn't found"]
  example: 'rpc error: code = Internal desc = failed to get shared datastores in kubernetes cluster. Error: Empty List of Node VMs returned from nodeManager'
  cause: the driver cannot find the nodes' VMs in vCenter
  fix: check that each Node has a vsphere:// providerID and runs the node plugin, that its datacenter is in the driver's configuration, and that the vCenter user may see the VM. If all that holds, restart the controller, and upgrade the driver to one release in all its pods
  source: 'vsphere-csi-driver: pkg/common/cns-lib/node/nodes.go, pkg/csi/service/vanilla/controller.go'

- steps: [start, provision]
  match:
    - [failed to get CsiNodeTopology for the node]
    - [timed out while waiting for topology labels]
  example: 'plugin registration failed with err: rpc error: code = Internal desc = failed to get CsiNodeTopology for the node: "worker-1". Error: no matches for kind "CSINodeTopology"'
  cause: the node plugin waits for the driver's controller, which makes the CSINodeTopology objects and is not working
  fix: "read the logs of the controller's vsphere-syncer and vsphere-csi-controller containers, and mend that first: usually vsphere-config-secret, the route to vCenter, or a node selector that leaves the controller Pending"
  source: 'vsphere-csi-driver: pkg/csi/service/common/commonco/k8sorchestrator/topology.go, and reports'

- steps: [start, provision]
  match:
    - [failed to retrieve topology information for Node]
  example: 'failed to retrieve topology information for Node: "worker-1". Error: "failed to retrieve nodeVM"'
  cause: the driver cannot find the node's VM in vCenter, or the zone and region tags above it
  fix: check the datacenters in the driver's configuration and that its user may see the VM, and tag the VM's host, cluster or datacenter in each of its topology-categories
  source: 'vsphere-csi-driver: pkg/csi/service/common/commonco/k8sorchestrator/topology.go'

- steps: [provision]
  match:
    - [specified in the storage class is not accessible to all nodes]
    - [no shared datastores found among given]
    - [No compatible datastores found for]
    - [No compatible shared datastores found]
    - [No datastore found for volume provisioning]
    - [no shared datastore found for block volume]
    - [No shared datastores found]
  example: 'Datastore: ds:///vmfs/volumes/1f2e/ specified in the storage class is not accessible to all nodes.'
  cause: no datastore that the StorageClass allows is reachable from all the hosts that the volume must serve
  fix: mount a datastore that fits the class's policy or datastoreurl on the hosts of all those nodes, or divide the nodes into topology zones that each share one
  source: 'vsphere-csi-driver: pkg/csi/service/common/vsphereutil.go, pkg/csi/service/vanilla/controller.go, pkg/common/cns-lib/vsphere/virtualmachine.go'

- steps: [provision]
  match:
    - [no datastores found to create file volume]
  example: 'rpc error: code = FailedPrecondition desc = no datastores found to create file volume, vSAN file service may be disabled'
  cause: a claim for many nodes needs the vSAN file service, and the driver sees no datastore that has it
  fix: enable the vSAN file service and give the driver's vCenter user rights on that cluster, or recreate the claim as ReadWriteOnce
  changes_claim: true
  source: 'vsphere-csi-driver: pkg/csi/service/vanilla/controller.go'

- steps: [attach, delete]
  match:
    - ["The resource 'volume' is in use"]
  example: 'Failed to attach disk: "7fea-1f2e" with node: "worker-2" err The resource ''volume'' is in use.'
  cause: the disk is still attached to another VM, or a snapshot of a VM holds it
  fix: find that VM in vCenter, and look for a snapshot that a backup left on it; only once it has unmounted the disk or is powered off, take the disk off it, and never with the option that deletes its files
  source: 'vsphere-csi-driver: reports'

- steps: [attach, resize]
  match:
    - [The vStorageObject, was not found]
    - [not found in QueryVolume]
    - [Received SOAP response fault, retrieveVStorageObject]
    - [Failed to retrieve datastore for vol]
  example: 'ServerFaultCode: CNS: Failed to retrieve datastore for vol 3120-1f2e. (vim.fault.NotFound) { msg = "The vStorageObject (vim.vslm.ID) { id = 3120-1f2e } was not found" }'
  cause: "vCenter cannot find the disk that the volume names: it was moved to another datastore or deleted with a VM, or vCenter's catalog of disks is out of date"
  fix: check that its datastore is online and that the disk is listed under Container Volumes. If its file is there, have vCenter reconcile the datastore's inventory; if it is gone, restore a backup into a new claim
  source: 'vsphere-csi-driver: a report'

- steps: [attach, detach, resize, snapshot, delete]
  match:
    - [is not registered as a CNS volume]
    - [is not registered as CNS Volume]
  example: 'failed to attach cns volume: "2541-1f2e". fault: The input volume 2541-1f2e is not registered as a CNS volume.'
  cause: vCenter's list of container volumes lacks this disk, as after vCenter was restored, or when two clusters share a cluster-id
  fix: check in the datastore that its file still exists, and that no other cluster has this cluster-id; then restart the controller, whose full sync registers the disk again. Change a cluster-id only if it is shared, and by the vendor's procedure, as existing volumes are recorded under it
  source: 'vsphere-csi-driver: reports'

- steps: [delete]
  match:
    - [Failed to delete disk, vim.fault.InvalidState]
  example: 'rpc error: code = Internal desc = failed to delete volume: "8290-1f2e". Error: CnsFault error: CNS: Failed to delete disk:Fault cause: vim.fault.InvalidState'
  cause: vCenter does not delete the disk in its present state, usually because it is still attached to a VM
  fix: find the VM under Container Volumes in vCenter; take the disk off it only once nothing there has it mounted
  source: 'vsphere-csi-driver: a report'

- steps: [resize, delete]
  match:
    - [with existing snapshots, cannot be expanded]
    - [with existing snapshots, cannot be deleted]
    - [with existing snapshots, "can't be expanded"]
  example: 'rpc error: code = FailedPrecondition desc = volume: 3120-1f2e with existing snapshots [snap-1] cannot be expanded.'
  cause: vSphere neither grows nor deletes a disk that has snapshots
  fix: "delete the volume's snapshots, after restoring or copying any that you still need. If it has no VolumeSnapshot, one was left behind in vSphere: delete it there (govc disk.snapshot.rm) only if it is no longer needed"
  source: 'vsphere-csi-driver: pkg/csi/service/vanilla/controller.go; vsphere-csi-driver: a report'

- steps: [attach, detach]
  drivers: [vsphere]
  match:
    - [The operation is not supported on the object]
    - [Invalid configuration for device]
    - [DeviceUnsupportedForVmVersion]
    - [vmodl.fault.NotSupported]
  example: 'failed to attach disk: "7fea-1f2e" with node: "worker-2" err ServerFaultCode: Invalid configuration for device ''0''.'
  cause: the VM of {node} cannot take or release this disk, as with an old hardware version, a VM snapshot or changed block tracking that differs from the disk's
  fix: read the failed task in vCenter; check that the VM has hardware version 15 or later and a paravirtual SCSI controller, and whether a backup has left a snapshot on it
  source: 'vSphere API: faults NotSupported and InvalidDeviceSpec; vsphere-csi-driver: a report'

- steps: [mount]
  drivers: [vsphere]
  match:
    - [not attached to node]
  example: 'rpc error: code = NotFound desc = disk: 6000c291f2e not attached to node'
  cause: '{node} does not see the disk by its UUID, usually because its VM lacks disk.EnableUUID'
  fix: drain the node first, then power the VM off and set disk.EnableUUID to TRUE; if it is set, check in vCenter that the disk is on this VM
  source: 'vsphere-csi-driver: pkg/csi/service/osutils/linux_os_utils.go'

- steps: [snapshot]
  match:
    - [the number of snapshots on the source volume, reaches the configured maximum]
  example: 'rpc error: code = FailedPrecondition desc = the number of snapshots on the source volume 3120-1f2e reaches the configured maximum (3)'
  cause: the volume has as many snapshots as the driver allows, three by default
  fix: raise global-max-snapshots-per-block-volume in the driver's configuration, or delete snapshots that are no longer needed
  source: 'vsphere-csi-driver: pkg/csi/service/vanilla/controller.go'

- steps: [provision, resize, delete]
  drivers: [vsphere]
  match:
    - [code = DeadlineExceeded]
    - [code = Aborted desc = pending]
    - ['/sdk', context deadline exceeded]
  broad: true
  example: 'failed to provision volume with StorageClass "fast": rpc error: code = Aborted desc = pending'
  cause: the driver is waiting for a vCenter task that does not finish, or cannot reach vCenter
  fix: look for the container volume task in vCenter. Only if it makes no progress, restart vCenter's storage policy service (vmon-cli -r sps) and patch vCenter; if there is no task, check the controller's route to vCenter
  unaided: true
  source: 'vsphere-csi-driver: reports'

- steps: [provision]
  drivers: [vsphere]
  match:
    - ["folder '", "' not found"]
  example: 'Failed to provision volume with StorageClass "thin": folder ''kubernetes'' not found'
  cause: the VM folder in the vSphere cloud configuration does not exist, or its user may not see it
  fix: create the folder in vCenter under VMs and Templates, or give its full path in the Workspace section of vsphere.conf
  source: 'kubernetes: reports'

- steps: [attach, detach, provision, resize, delete]
  drivers: [vsphere]
  match:
    - [VSLM task failed]
    - [CnsFault]
  broad: true
  example: 'failed to attach disk: "0dc0-1f2e" with node: "worker-1" err CnsFault error: VSLM task failed'
  cause: vCenter's task for the disk fails, often because changed block tracking differs between the disk and the VM, or the VM has a snapshot
  fix: read the failed task in vCenter; keep backup software from taking snapshots of the node VMs, and give all of them the same ctkEnabled setting
  source: 'vsphere-csi-driver: reports'
