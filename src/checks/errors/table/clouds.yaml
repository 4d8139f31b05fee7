# OpenStack, Hetzner, DigitalOcean, Linode, Oracle Cloud, Alibaba Cloud and Proxmox.

- steps: [attach, detach]
  match:
    - [while it is in task_state]
    - [while it is in vm_state]
  example: "Cannot 'attach_volume' instance 422a8c43 while it is in task_state resize_finish"
  cause: the OpenStack instance of {node} is in the middle of another operation, and takes no change to its volumes
  fix: read its state with openstack server show, and finish or confirm that operation; meanwhile cordon the node, so that the pod can run on another
  source: 'nova: nova/api/openstack/common.py'

- steps: [provision]
  match:
    - [Failed to get GCE GCECloudProvider]
    - [Failed to get AWS Cloud Provider]
    - [failed to get Azure Cloud Provider]
    - [Cloud provider not initialized properly]
  example: 'Failed to provision volume with StorageClass "default": Failed to get GCE GCECloudProvider with error <nil>'
  cause: the class names an in-tree cloud plugin, and the control plane runs with no cloud provider
  fix: install that cloud's CSI driver, and use a class that names it
  source: 'kubernetes: pkg/volume/gcepd/gce_util.go, until 1.27; kubespray: a report'

- steps: [provision, resize, snapshot]
  match:
    - [VolumeSizeExceedsAvailableQuota]
    - [ShareSizeExceedsAvailableQuota]
    - [ShareLimitExceeded]
    - [Maximum number of volumes allowed]
  example: 'CreateVolume failed with error: 413 {"overLimit": {"message": "VolumeSizeExceedsAvailableQuota: Requested volume or snapshot exceeds allowed gigabytes quota."}}'
  cause: the OpenStack project has reached a storage quota
  fix: have the quota in the error raised, or delete volumes and snapshots whose data is no longer needed
  source: 'openstack/cinder: cinder/exception.py'

- steps: [provision, resize]
  match:
    - [VolumeSizeExceedsLimit]
  example: 'Could not resize volume "1f2e" to size 204800: VolumeSizeExceedsLimit: Requested volume size 204800G is larger than maximum allowed limit 10240G.'
  cause: the request is above the largest volume that the cloud allows
  fix: request at most the limit in the error; a failed resize can be lowered from Kubernetes 1.32, to a size above the current one
  changes_claim: true
  source: 'gardener/pvc-autoscaler: internal/expansionfailure/expansionfailure.go'

- steps: [provision]
  match:
    - [Availability zone, is invalid]
  example: 'CreateVolume failed with error Bad request: {"badRequest": {"message": "Availability zone ''az1'' is invalid."}}'
  cause: Cinder has no availability zone of the name that the nodes have in Nova
  fix: recreate {class} with Cinder's own zone in its availability parameter, and set ignore-volume-az = true under BlockStorage in cloud.conf
  source: 'openstack/cinder: cinder/exception.py'

- steps: [provision]
  match:
    - [Volume type with name, could not be found]
    - [Share type, could not be found]
    - [VolumeTypeNotFound]
  example: 'CreateVolume failed with error Resource not found: {"itemNotFound": {"message": "Volume type with name ssd could not be found."}}'
  cause: '{class} names a type that this OpenStack project does not have'
  fix: recreate it with a type from openstack volume type list, or openstack share type list
  source: 'openstack/cinder: cinder/exception.py'

- drivers: [openstack]
  match:
    - [Authentication failed]
    - [The request you have made requires authentication]
  example: 'Failed to GetOpenStackProvider: Authentication failed'
  cause: Keystone refuses the driver's credentials
  fix: correct the user or application credential, its project and its domain, in the driver's cloud.conf or the class's Secret
  source: 'gophercloud: errors.go'

- steps: [start]
  drivers: [openstack]
  match:
    - [Failed to open OpenStack configuration file]
    - [Failed to read OpenStack configuration file]
    - [No suitable endpoint could be found]
  example: 'Failed to GetOpenStackProvider: No suitable endpoint could be found in the service catalog.'
  cause: the driver's cloud.conf is missing or malformed, or its region has no block storage endpoint
  fix: check the Secret that holds cloud.conf, its auth-url, and its region against openstack catalog list
  source: 'cloud-provider-openstack: pkg/csi/cinder/openstack/openstack.go'

- match:
    - [unable to retrieve instance id of node]
    - [error fetching, openstack/latest/meta_data.json]
  example: '[NodeGetInfo] unable to retrieve instance id of node error fetching http://169.254.169.254/openstack/latest/meta_data.json: i/o timeout'
  cause: the node plugin can read neither a config drive nor the metadata service
  fix: let the node reach OpenStack's metadata service, or boot it with a config drive; keep the plugin off nodes that are not OpenStack instances
  source: 'cloud-provider-openstack: pkg/csi/cinder/nodeserver.go'

- steps: [attach]
  match:
    - [status must be available]
    - ["status must be 'available'"]
    - [volume is already attached to a server]
    - [Invalid volume, is already attached]
    - [is already attached to linode]
    - [volume is attached to the wrong droplet]
    - [Disk, is already attached to instance]
  example: 'ControllerPublishVolume Attach Volume failed with error: Invalid volume: Volume 1f2e status must be available or downloading to reserve, but the current status is in-use.'
  cause: the cloud has the volume on another machine, or in the middle of another operation
  fix: look up its state and attachments in the cloud's console or CLI, and stop what uses it there; detach it or reset its state by hand only once it is unmounted or that machine is off. If it is on this very node or on none, upgrade the driver
  source: 'openstack/cinder: cinder/volume/api.py; linode-blockstorage-csi-driver: internal/driver/errors.go; alibaba-cloud-csi-driver: pkg/disk/cloud.go'

- steps: [delete]
  match:
    - ['must not be migrating, attached, belong to a group, have snapshots']
  example: 'DeleteVolume failed with error Invalid volume: Volume status must be available or error and must not be migrating, attached, belong to a group, have snapshots or be disassociated from snapshots after volume transfer.'
  cause: Cinder keeps a volume that has snapshots or is still attached
  fix: list them with openstack volume snapshot list --volume; delete the snapshots only if they are no longer needed, or set the volume's reclaim policy to Retain
  source: 'cloud-provider-openstack: a report'

- steps: [attach]
  drivers: [openstack]
  match:
    - ['[ControllerPublishVolume] Instance', not found]
  example: 'rpc error: code = NotFound desc = [ControllerPublishVolume] Instance 422a8c43 not found'
  cause: OpenStack has no instance with the id that {node} registered, in the driver's project and region
  fix: check the project and region in cloud.conf, and the node's id in its CSINode against openstack server list; a machine that was cloned or rebuilt can report an old id
  source: 'cloud-provider-openstack: pkg/csi/cinder/controllerserver.go'

- steps: [provision, attach, detach, resize, modify, snapshot, delete]
  drivers: [openstack]
  match:
    - [specified cloud undefined]
    - [unknown cloud specified in the request]
  example: 'rpc error: code = InvalidArgument desc = [CreateVolume] specified cloud undefined'
  cause: the driver serves several OpenStack clouds, and the request names none of them
  fix: name a Secret whose cloud key matches a --cloud-name of the controller, in the provisioner, controller-publish and controller-expand parameters of {class}
  source: 'cloud-provider-openstack: pkg/csi/cinder/controllerserver.go'

- steps: [provision, snapshot]
  match:
    - [Multiple volumes reported by Cinder with same name]
    - [Multiple snapshots reported by Cinder with same name]
  example: 'rpc error: code = Internal desc = Multiple volumes reported by Cinder with same name'
  cause: a repeated call has left two objects of one name in Cinder, and the driver will not choose between them
  fix: make the claim or snapshot again, which gives it a new name, and raise the sidecar's --timeout; delete the duplicates only once you know that nothing uses them
  source: 'cloud-provider-openstack: pkg/csi/cinder/controllerserver.go'

- steps: [provision, attach, resize]
  match:
    - [volume is in Error State]
    - [is in error state, share]
    - ['volume cannot be resized, when status is error']
    - [No valid backend was found]
  example: 'rpc error: code = Internal desc = volume is in Error State : error'
  cause: OpenStack has put the volume or share in an error state, often because no back end has room for its type and zone
  fix: read the reason with openstack volume message list or openstack share message list, and take it to the cloud's operator
  source: 'cloud-provider-openstack: pkg/csi/cinder/openstack/openstack_volumes.go, pkg/csi/manila/controllerserver.go'

- steps: [attach, detach]
  match:
    - [failed to be attached within the allotted time]
    - [failed to detach within the allotted time]
    - [can not detach volume, its status is]
    - ["can't finish within the alloted time"]
  example: 'rpc error: code = Internal desc = [ControllerPublishVolume] failed to attach volume: volume "1f2e" failed to be attached within the allotted time'
  cause: Nova or Cinder does not finish attaching or detaching the volume
  fix: read openstack server event list for the machine of {node}, and the volume's status; if that is stuck in reserved, attaching or detaching, have the cloud's operator reset it to available, only once no machine has the disk
  source: 'cloud-provider-openstack: pkg/csi/cinder/openstack/openstack_volumes.go'

- steps: [resize]
  match:
    - [volume online resize is not available]
    - [Invalid volume, status must be, to extend]
    - [Online volume expansion is not supported]
    - [state for OFFLINE expansion]
  example: 'Could not resize volume "1f2e": volume online resize is not available with ignore-volume-microversion, requires microversion 3.42 or newer'
  cause: this storage grows only detached volumes, or the volume's status in the cloud allows no growth
  fix: if the error gives another status than in-use, take that to the cloud's operator; otherwise stop the pods that use the claim until it has grown, and then start them again
  source: 'cloud-provider-openstack: pkg/csi/cinder/openstack/openstack_volumes.go; vsphere-csi-driver: pkg/csi/service/common; civo-csi: pkg/driver/controller_server.go'

- steps: [provision, mount]
  drivers: [manila]
  match:
    - [deadline exceeded while waiting for access rules]
    - [failed to grant access to volume]
  example: 'rpc error: code = Internal desc = failed to grant access to volume pvc-1f2e: Bad request'
  cause: Manila does not grant access to the share, as when the share type does not serve the driver's protocol
  fix: read openstack share access list and share message list, and check the type and nfs-shareClient of {class} against the driver's protocol
  source: 'cloud-provider-openstack: pkg/csi/manila/controllerserver.go'

- steps: [provision, mount, delete]
  match:
    - [invalid OpenStack secrets]
  example: "rpc error: code = InvalidArgument desc = invalid OpenStack secrets: parameter 'os-authURL' cannot be empty"
  cause: the Secret for this step is not named, or lacks a field that Manila needs
  fix: name a Secret with os-authURL, os-region and credentials in the provisioner, node-stage and node-publish secret parameters of {class}
  source: 'cloud-provider-openstack: pkg/csi/manila/controllerserver.go'

- steps: [start]
  match:
    - [you need to provide an API token via the HCLOUD_TOKEN]
    - [linode token required]
  example: 'failed to initialize hcloud client: you need to provide an API token via the HCLOUD_TOKEN or HCLOUD_TOKEN_FILE env var'
  cause: the driver has no valid API token
  fix: put the token, with no line break after it, in the Secret and under the key that the driver's pod reads
  source: 'hetznercloud/csi-driver: internal/app/app.go; linode-blockstorage-csi-driver: main.go'

- match:
    - [unable to authenticate (unauthorized)]
    - [Unable to authenticate you]
    - ['[401] Invalid Token']
    - ['(token_readonly)']
  example: 'rpc error: code = Internal desc = failed to create volume: unable to authenticate (unauthorized)'
  cause: the cloud refuses the driver's API token, or the token may only read
  fix: put a current read-write token of the nodes' own project in the driver's Secret, then restart the controller
  source: 'Hetzner Cloud API: error code unauthorized; DigitalOcean API: status 401; Linode API: status 401'

- steps: [provision, resize]
  match:
    - ['(resource_limit_exceeded)']
  example: 'rpc error: code = Internal desc = failed to create volume: volumes size limit exceeded (resource_limit_exceeded)'
  cause: the Hetzner project has reached its limit on volumes
  fix: ask Hetzner to raise the limit, or delete volumes whose data is no longer needed
  source: 'Hetzner Cloud API: error code resource_limit_exceeded'

- steps: [provision, resize]
  match:
    - [no_space_left_in_location]
  example: 'failed to create volume: no space left in location (no_space_left_in_location)'
  cause: Hetzner has no room for volumes in this location at present
  fix: wait for the retries, or run the pod in another location
  unaided: true
  source: 'Hetzner Cloud API: error code no_space_left_in_location'

- steps: [provision]
  match:
    - [volume limit, has been reached, contact support]
    - [volume limit has been reached]
    - [Account Limit reached]
    - [reached a limit for the number of active services]
    - [would exceed volume count limit quota]
  example: 'rpc error: code = ResourceExhausted desc = volume limit (10) has been reached. Current number of volumes: 10. Please contact support.'
  cause: the cloud account has as many volumes as it is allowed
  fix: ask the provider to raise the limit, or delete volumes whose data is no longer needed
  source: 'csi-digitalocean: driver/controller.go; civo-csi: pkg/driver/controller_server.go'

- steps: [attach]
  match:
    - [max number of attachments per server reached]
    - [max number of volumes, already attached to instance]
    - [cannot attach more than, volumes to a single Droplet]
    - [exceed the limit attachments of disk]
    - [InstanceDiskLimitExceeded]
    - [no free lun found]
    - [max number of volumes reached for instance]
    - [server has reached max volume capacity]
  example: 'rpc error: code = ResourceExhausted desc = failed to publish volume: max number of attachments per server reached'
  cause: '{node} has as many volumes as its machine can attach'
  fix: move the pod to another node; disks that were attached outside Kubernetes count too
  source: 'hetznercloud/csi-driver: internal/volumes/service.go; linode-blockstorage-csi-driver: internal/driver/errors.go; alibaba-cloud-csi-driver: pkg/disk/cloud.go, pkg/disk/constants.go; scaleway-csi: pkg/driver'

- steps: [attach, detach]
  match:
    - [Volume assigning failed]
    - [Volume assigning step has failed]
    - ['(user_action_required)']
  example: 'failed to publish volume: Volume assigning failed. Power off and back on the server id: 1234 and try again. (user_action_required)'
  cause: Hetzner cannot plug the volume into the server of {node}
  fix: cordon the node and delete the pod, so that it runs on another. To mend the node, drain it first, and then power its server off and on in the console
  source: 'hetznercloud/csi-driver: reports'

- steps: [attach, detach]
  match:
    - [has pending action for volume]
    - [already has a pending event]
    - [server is locked]
    - [Linode busy]
    - [is in process of another action]
  example: 'rpc error: code = Aborted desc = cannot attach because droplet 1234 has pending action for volume "1f2e"'
  cause: the machine of {node} is busy with another action, and takes one at a time
  fix: wait for the retries; if it lasts, look for an action that hangs on that machine in the cloud's console
  unaided: true
  source: 'csi-digitalocean: driver/controller.go; hetznercloud/csi-driver: internal/volumes/service.go'

- steps: [attach, detach]
  match:
    - ['failed to publish volume: server not found']
    - [code = NotFound desc = droplet, does not exist]
    - [linode instance, not found]
    - [Unable to find instance to attach volume to]
  example: 'rpc error: code = NotFound desc = failed to publish volume: server not found'
  cause: the cloud has no machine with the id of {node} in the token's project
  fix: give the driver a token of the project that the nodes are in, and keep pods with these volumes off machines that are not that cloud's
  source: 'hetznercloud/csi-driver: internal/driver/controller.go; csi-digitalocean: driver/controller.go; linode-blockstorage-csi-driver: internal/driver/controllerserver.go; civo-csi: pkg/driver/controller_server.go'

- steps: [provision, attach]
  match:
    - [volume can be only created in region]
    - [source volume is in region, needs to be in region]
    - [must be in the same location]
  example: 'rpc error: code = ResourceExhausted desc = volume can be only created in region: "fra1", got: "ams3"'
  cause: the volume and the node that needs it are in different regions
  fix: run the pod in the volume's region; to move data between regions, copy it into a new claim
  source: 'csi-digitalocean: driver/controller.go; linode-blockstorage-csi-driver: internal/driver/errors.go'

- steps: [resize]
  match:
    - [New size for extend must be greater than current size]
    - [volumes can only be resized up]
    - [volume size is too small (invalid_input)]
    - [new volume size is less than current volume size]
    - [Volume shrink is not supported]
  example: 'resize volume 1234: [400] Storage volumes can only be resized up'
  cause: the disk already has this size or more, as it was grown by hand or by a call that timed out, and the driver takes that for an error
  fix: raise the claim's request to a little above the disk's real size, or upgrade the driver
  source: 'cloud-provider-openstack: a report; linode-blockstorage-csi-driver: a report; hetznercloud/csi-driver: internal/volumes/idempotency.go; scaleway-csi: pkg/driver; harvester-csi-driver: pkg/csi/controller_server.go'

- steps: [attach]
  drivers: [civo, scaleway]
  match:
    - ['available to be attached, state is currently']
    - [is not attached to the requested instance]
    - [which is not expected]
  example: 'rpc error: code = Unavailable desc = Volume "1f2e" is not available to be attached, state is currently "attaching"'
  cause: the cloud has the volume on another machine, or stuck between two states
  fix: look up its state in the cloud's console; detach it there only once it is unmounted or that machine is off. One that stays attaching or detaching needs the provider's support
  source: 'civo-csi: pkg/driver/controller_server.go; scaleway-csi: pkg/driver'

- steps: [attach, mount]
  match:
    - [readonly volumes are not supported]
    - [read only Volumes are not supported]
  example: 'rpc error: code = InvalidArgument desc = readonly volumes are not supported'
  cause: the driver cannot attach a volume read-only
  fix: drop readOnly from the volume and the pod's claim reference, and set it on the container's volumeMount instead
  source: 'hetznercloud/csi-driver: internal/driver/controller.go; csi-digitalocean: driver/controller.go'

- steps: [provision, resize]
  match:
    - [can not exceed maximum supported volume size]
    - [can not be less than minimum supported volume size]
    - [InvalidDiskSize.NotSupported]
    - [InvalidDataDiskSize.ValueNotSupported]
  example: 'rpc error: code = InvalidArgument desc = InvalidDiskSize.NotSupported: disk size is not supported.'
  cause: the request is outside the sizes of this disk type
  fix: request a size within the type's limits; many of Alibaba Cloud's categories begin at 20 GiB
  changes_claim: true
  source: 'csi-digitalocean: driver/controller.go; alibaba-cloud-csi-driver: pkg/disk/constants.go'

- steps: [provision, attach, mount, detach, resize, snapshot, delete]
  match:
    - [NotAuthorizedOrNotFound]
  example: 'rpc error: code = Unknown desc = New volume creation failed Error returned by Blockstorage Service. Http Status Code: 404. Error Code: NotAuthorizedOrNotFound.'
  cause: Oracle Cloud has no such resource, or no policy lets the driver use it
  fix: check the OCIDs and the compartment, and allow the cluster's principal to manage volume-family (file-family for File Storage), and to use the instances and any encryption key
  source: 'Oracle Cloud API: error code NotAuthorizedOrNotFound'

- steps: [provision, resize, snapshot]
  drivers: [oraclecloud]
  match:
    - [LimitExceeded]
    - [QuotaExceeded]
  example: 'New volume creation failed Error returned by Blockstorage Service. Http Status Code: 400. Error Code: LimitExceeded.'
  cause: the tenancy or compartment has reached a storage limit; each block volume takes at least 50 GB
  fix: ask for a higher service limit, or delete volumes whose data is no longer needed
  source: 'Oracle Cloud API: error codes LimitExceeded and QuotaExceeded'

- steps: [attach]
  match:
    - ['has in transit encryption enabled, but attachment type is not paravirtualized']
  example: 'rpc error: code = InvalidArgument desc = node worker-1 has in transit encryption enabled, but attachment type is not paravirtualized. invalid input'
  cause: '{node} encrypts disks in transit, which iSCSI attachments do not support'
  fix: 'use a class with attachment-type: paravirtualized, or run the pod on a node without in-transit encryption'
  source: 'oci-cloud-controller-manager: pkg/csi/driver/bv_controller.go'

- steps: [provision]
  match:
    - [Neither Mount Target Ocid nor Mount Target Subnet Ocid]
    - [Invalid mount target, cluster needs to]
  example: 'rpc error: code = InvalidArgument desc = Neither Mount Target Ocid nor Mount Target Subnet Ocid provided in storage class'
  cause: '{class} names no File Storage mount target that the nodes can use'
  fix: recreate it with availabilityDomain, and with mountTargetOcid or mountTargetSubnetOcid in the cluster's IP family
  source: 'oci-cloud-controller-manager: pkg/csi/driver/fss_controller.go'

- steps: [mount]
  match:
    - [not installed for in-transit encryption]
    - [FSS in-transit encryption Package installation check failed]
  example: 'rpc error: code = FailedPrecondition desc = Package oci-fss-utils not installed for in-transit encryption'
  cause: the volume is encrypted in transit, and {node} lacks the package for that
  fix: install oci-fss-utils on the nodes, and open TCP 2051 to the mount target
  source: 'oci-cloud-controller-manager: pkg/csi/driver/fss_node.go'

- steps: [provision, attach]
  match:
    - [invalid available domain]
    - [failed to get compartmentID from node annotation]
    - [failed to get ProviderID by nodeName]
  example: 'rpc error: code = Unknown desc = failed to get compartmentID from node annotation oci.oraclecloud.com/compartment-id for node worker-1'
  cause: the Node lacks the id, compartment or zone that Oracle's cloud controller manager gives it
  fix: check that the cloud controller manager runs and has initialised the node, and that the kubelet has --cloud-provider=external
  source: 'oci-cloud-controller-manager: pkg/csi/driver/bv_controller.go'

- steps: [provision, attach]
  match:
    - ['is not supported by instance, please refer to']
    - [NotSupportDiskCategory]
    - [InvalidDataDiskCategory.NotSupported]
  example: 'rpc error: code = Aborted desc = InvalidInstanceType.NotSupportDiskCategory, Disk(d-1f2e) is not supported by instance, please refer to: the instance families'
  cause: the instance type or the zone does not support this category of disk
  fix: run the pod on an instance family that supports it, or use a class that lists several categories in type, with WaitForFirstConsumer
  source: 'alibaba-cloud-csi-driver: pkg/disk/cloud.go, pkg/ens/ens.go'

- steps: [provision, resize, modify]
  match:
    - [OperationDenied.PerformanceLevelNotMatch]
    - [InvalidPerformanceLevel.Malformed]
    - [InvalidProvisionedIops.LimitExceed]
  example: 'SDK.ServerError ErrorCode: OperationDenied.PerformanceLevelNotMatch'
  cause: the performance level or the IOPS in {class} do not suit a disk of this size
  fix: use a larger claim, or a class with a lower performanceLevel or provisionedIops
  changes_claim: true
  source: 'alibaba-cloud-csi-driver: pkg/disk/constants.go'

- steps: [attach, detach, resize, snapshot, delete]
  match:
    - [IncorrectDiskStatus]
  example: 'SDK.ServerError ErrorCode: IncorrectDiskStatus Message: The current disk status does not support this operation.'
  cause: "the disk's state does not allow this call: it is on another instance, in the middle of a change, or has never been attached"
  fix: wait for the retries; if it lasts, read its state in the ECS console. A snapshot needs a disk that a pod has used
  unaided: true
  source: 'alibaba-cloud-csi-driver: pkg/disk/constants.go'

- steps: [attach]
  match:
    - ['should be pay-as-you-go, not be subscription']
  example: InvalidOperation.NotPortable, Disk(d-1f2e) should be pay-as-you-go, not be subscription, please check and modify the charge type
  cause: a subscription disk cannot move between instances
  fix: change the disk's billing method to pay-as-you-go
  source: 'alibaba-cloud-csi-driver: pkg/disk/cloud.go'

- match:
    - [Forbidden.RAM]
    - [InvalidAccountStatus.NotEnoughBalance]
  example: 'SDK.ServerError ErrorCode: Forbidden.RAM Message: User not authorized to operate on the specified resource'
  cause: "Alibaba Cloud refuses the call: the driver's RAM role lacks a permission, or the account lacks funds"
  fix: for Forbidden.RAM, grant the role the driver's documented policy; for NotEnoughBalance, top up the account
  source: 'Alibaba Cloud ECS API: error codes Forbidden.RAM and InvalidAccountStatus.NotEnoughBalance'

- drivers: [proxmox]
  match:
    - [failed to get region or zone for node]
    - [cannot find best region]
  example: 'Failed to get region or zone for node: worker-1, region: , zone: , see documentation about topology labels'
  cause: the nodes lack the labels that say in which Proxmox cluster and on which host they run
  fix: run the Proxmox cloud controller manager, or label each node with topology.kubernetes.io/region (the cluster's name in the driver's configuration) and topology.kubernetes.io/zone (its host)
  source: 'proxmox-csi-plugin: cmd/node/main.go, pkg/csi/controller.go'

- drivers: [proxmox]
  match:
    - [Permission check failed]
    - [not authorized to access endpoint]
  example: 'rpc error: code = Internal desc = 403 Permission check failed (/storage/local-lvm, Datastore.AllocateSpace)'
  cause: the driver's Proxmox token is refused or lacks a privilege
  fix: give it VM.Audit, VM.Config.Disk, Datastore.Allocate, Datastore.AllocateSpace and Datastore.Audit; a token with privilege separation needs them itself
  source: 'proxmox-csi-plugin: docs/install.md'

- steps: [provision, attach]
  drivers: [proxmox]
  match:
    - [no nodes with the storage]
    - [storage, does not exist]
    - [not found in cluster]
    - [proxmox cluster, not found]
  example: 'rpc error: code = Internal desc = failed to find best zone: no nodes with the storage data'
  cause: Proxmox has no storage, host or cluster of the name that the class or the node's labels give
  fix: compare the storage parameter of {class} with pvesm status, and the nodes' region and zone labels with the driver's configuration and the host names
  source: 'proxmox-csi-plugin: pkg/csi/controller.go'

- steps: [resize]
  match:
    - [cannot resize unpublished]
  example: 'rpc error: code = Internal desc = cannot resize unpublished'
  cause: Proxmox grows a disk only while it is attached to a VM
  fix: start a pod that uses the claim
  source: 'proxmox-csi-plugin: pkg/csi/controller.go'

- steps: [attach, detach, resize, provision, delete]
  drivers: [proxmox]
  match:
    - ["can't lock file"]
  example: "rpc error: code = Internal desc = 500 can't lock file '/var/lock/qemu-server/lock-101.conf' - got timeout"
  cause: another Proxmox task, such as a backup or a migration, holds the lock of the VM or the storage
  fix: wait for the retries; if it lasts, find the task that hangs in Proxmox's task log
  unaided: true
  source: 'Proxmox VE: the errors of its API'

- steps: [mount, attach]
  drivers: [proxmox]
  match:
    - [device /dev/disk/by-id/wwn-, is not found]
    - ['/dev/disk/by-id/wwn-', does not exist]
    - [hotplug problem]
  example: 'rpc error: code = InvalidArgument desc = device /dev/disk/by-id/wwn-0x5056432d49443032 is not found'
  cause: Proxmox did not plug the disk into the VM of {node}, though the driver reported it attached
  fix: read the VM's task log in Proxmox, and check that it has disk hotplug and a VirtIO SCSI controller, and is the VM that the Node names. If the disk stays pending, drain the node first, then stop and start the VM
  source: 'proxmox-csi-plugin: reports'

- steps: [attach]
  drivers: [harvester]
  match:
    - [status to settled]
  example: 'rpc error: code = DeadlineExceeded desc = Failed to wait the volume pvc-1f2e status to settled'
  cause: the host cluster still has the volume attached elsewhere, or the driver may not read its state there, as when it is newer than Harvester
  fix: use the driver release that suits your Harvester, or upgrade Harvester so that the driver's role there has the newer rights; and look in Harvester for another VM that has the volume
  source: 'harvester-csi-driver: pkg/csi/controller_server.go; harvester: a report'

- steps: [attach, mount, detach]
  drivers: [harvester, csi.kubevirt.io]
  match:
    - [The hot-plug volume, is not ready]
    - [not yet attached to VM]
    - [no matching disk for volume]
    - [failed to be ready in time]
    - ["couldn't find device by serial id"]
    - [failed to fetch device by serialID]
    - [failed to be removed in time]
  example: "rpc error: code = Unknown desc = couldn't find device by serial id"
  cause: the host cluster has not finished plugging the disk into the VM of {node}, or out of it
  fix: in the host cluster, describe the VM's hp-volume pod and the claim of this volume's name, and check that hotplug is turned on and that the driver has the right VM; meanwhile run the pod on another node
  source: 'harvester-csi-driver: pkg/csi; kubevirt/csi-driver: pkg/service'

- steps: [provision, attach]
  drivers: [harvester, csi.kubevirt.io]
  match:
    - [is not ready to be attached]
    - [infraStorageclass is not in the allowed list]
    - [The StorageClass, does not exist.]
  example: 'rpc error: code = Aborted desc = The PVC pvc-1f2e in phase Pending is not ready to be attached'
  cause: the host cluster has not made the claim behind this volume, or does not offer the class that {class} names there
  fix: describe the claim of this volume's name in the host cluster, and check hostStorageClass or infraStorageClassName against the classes that the guest may use
  source: 'harvester-csi-driver: pkg/csi/controller_server.go; kubevirt/csi-driver: pkg'

- steps: [snapshot]
  match:
    - [unable to determine volume snapshot class name]
    - [is not compatible with PVC with storage class]
    - [no VolumeSnapshotClassName found for provisioner]
  example: unable to determine volume snapshot class name for snapshot creation, no valid snapshot classes found
  cause: the host cluster has no snapshot class that the guest may use for this volume
  fix: create a VolumeSnapshotClass for the volume's driver in the host cluster, and allow it in the guest driver's configuration
  source: 'kubevirt/csi-driver: pkg; harvester-csi-driver: pkg/csi'

- steps: [provision, attach, detach, resize, modify, snapshot, delete, start]
  match:
    - [IAM TOKEN exchange request failed]
    - [IAM Token exchange endpoint is not reachable]
  example: '{RequestID: 1f2e, Code: Timeout, Description: IAM Token exchange endpoint is not reachable.}'
  cause: the driver gets no IBM Cloud IAM token
  fix: check that the cluster's API key is still valid, and that security groups and ACLs let the controller reach the token endpoint in storage-secret-store
  source: 'ibm-csi-common: pkg/messages/messages_en.go'

- steps: [provision]
  match:
    - [Cluster subnet list, is not defined]
    - [A subnet with the specified zone, could not be found]
  example: "Description: A subnet with the specified zone 'us-south-1' and available cluster subnet list '1f2e' could not be found."
  cause: the driver knows no subnet of the cluster in the volume's zone
  fix: correct vpc_subnet_ids in the ConfigMap ibm-cloud-provider-data, or name a zone and a subnet in {class}
  source: 'ibm-csi-common: pkg/messages/messages_en.go'

- steps: [mount]
  match:
    - [unable to make connection to mount helper container service]
  example: 'Description: Failed to mount target because unable to make connection to mount helper container service.'
  cause: the share is encrypted in transit, and the helper for that does not run on {node}
  fix: set ENABLE_EIT to true, for this worker pool, in the ConfigMap addon-vpc-file-csi-driver-configmap
  source: 'ibm-csi-common: pkg/messages/messages_en.go'
