# The kubelet and the CSI sidecars, and texts that several drivers share.

- steps: [mount, start]
  match:
    - [applyFSGroup failed, lstat, 'kubernetes.io~csi', no such file or directory]
    - ['desc = mkdir /var/snap:']
    - ['desc = mkdir /var/lib/k0s:']
    - [hostPath type check failed, /plugins_registry]
    - [hostPath type check failed, kubelet/plugins]
    - [hostPath type check failed, kubelet/pods]
    - [mkdir /var/snap/microk8s/, no such file or directory]
    - [stat /var/snap/microk8s/, kubernetes.io~csi, no such file or directory]
  example: 'applyFSGroup failed for vol pvc-1f2e: lstat /var/lib/k0s/kubelet/pods/1f2e/volumes/kubernetes.io~csi/pvc-1f2e/mount: no such file or directory'
  cause: the driver's node plugin does not share the kubelet directory of {node}, or has it at another path
  fix: set the kubelet directory in the driver's chart (often kubeletDir) to the kubelet's --root-dir, with the same path in hostPath and mountPath, and Bidirectional propagation. On k0s it is /var/lib/k0s/kubelet, and on MicroK8s /var/snap/microk8s/common/var/lib/kubelet
  source: 'kubernetes: pkg/volume/csi/csi_mounter.go; csi-driver-host-path: a report; seaweedfs-csi-driver: a report'

- steps: [mount]
  match:
    - [/volume-subpaths/, to rootfs, no such file or directory]
  example: 'error mounting "/var/lib/kubelet/pods/1f2e/volume-subpaths/conf/app/0" to rootfs at "/etc/app.conf": no such file or directory: unknown'
  cause: the file behind a subPath has gone, as it does when its ConfigMap or Secret changes, so a restarted container cannot mount it
  fix: delete the pod, so that a new pod mounts the new file. To keep it from recurring, mount the whole volume in place of the subPath
  source: 'kubernetes: a report'

- steps: [mount]
  match:
    - [mkdir, 'globalmount: file exists']
    - [mkdir, '/mount: file exists']
  example: 'attacher.MountDevice failed to create dir "/var/lib/kubelet/plugins/kubernetes.io/csi/disk.example.com/1f2e/globalmount": mkdir /var/lib/kubelet/plugins/kubernetes.io/csi/disk.example.com/1f2e/globalmount: file exists'
  cause: a dead mount of this volume is left on {node}, as after its FUSE process ended or its disk or server was lost
  fix: stop the pods that use the volume on {node}, then umount the path in the error there, without erasing anything under it; or cordon the node and run the pod on another
  source: 'longhorn: a report; k8s-csi-s3: a report'

- steps: [mount]
  match:
    - [bind source path does not exist]
  example: 'invalid mount config for type "bind": bind source path does not exist: /var/lib/agent'
  cause: a hostPath does not exist on {node}, and this runtime does not create it
  fix: 'run the pod on the node that has its data; only if the path is meant to start empty, give the hostPath volume type: DirectoryOrCreate, or create it on the node'
  source: 'moby: daemon/volume/mounts/validate.go'

- steps: [mount]
  match:
    - [invalid volume specification, ':/:']
    - ["destination can't be '/'"]
  example: "invalid volume specification: '/var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~configmap/config:/:ro'"
  cause: a volume is mounted at /, the container's root
  fix: give that mount a directory of its own as its mountPath, or mount single files with subPath
  source: 'moby: daemon/volume/mounts/linux_parser.go'

- steps: [mount]
  match:
    - [failed to generate spec, failed to mkdir, read-only file system]
  example: 'failed to generate spec: failed to mkdir "/data/jenkins": mkdir /data: read-only file system'
  cause: a hostPath does not exist on {node}, and the node's operating system is read-only there
  fix: for data, use a claim of a StorageClass, or a writable path such as one under /var. If the pod wants a file that this operating system does not have, drop that volume
  source: 'containerd: internal/cri/opts/spec_linux_opts.go'

- steps: [delete]
  match:
    - [deleter volume plugin, no volume plugin matched]
    - [no deletable volume plugin matched]
  example: 'Error getting deleter volume plugin for volume "images": no volume plugin matched'
  cause: no provisioner carries out the volume's reclaim policy of Delete, as when it was made by hand or by a plugin that Kubernetes has dropped
  fix: set its policy to Retain. Once the data is no longer needed, delete the PersistentVolume and the storage behind it yourself
  source: 'kubernetes: pkg/controller/volume/persistentvolume/pv_controller.go'

- steps: [mount]
  match:
    - [conflicting SELinux labels of volume]
    - [is already mounted to a different pod with a different SELinux label]
  example: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[], failed to process volumes=[data]: conflicting SELinux labels of volume pv-data: "system_u:object_r:container_file_t:s0:c1,c2" and "system_u:object_r:container_file_t:s0:c3,c4"'
  cause: another pod on {node} has the volume mounted under a different SELinux label, and a mount has only one
  fix: 'give all pods that share the volume the same seLinuxOptions, or set securityContext.seLinuxChangePolicy: Recursive on all of them, as when one is privileged'
  source: 'kubernetes: pkg/kubelet/volumemanager/cache/desired_state_of_world.go'

- steps: [mount]
  match:
    - [multiple SELinux labels found]
  example: 'Unable to attach or mount volumes: failed to process volumes=[data]: multiple SELinux labels found: system_u:object_r:container_file_t:s0:c1,c2,system_u:object_r:container_file_t:s0:c3,c4'
  cause: the pod's containers use the volume under different SELinux labels, and a mount has only one
  fix: give them the same seLinuxOptions, or set the pod's securityContext.seLinuxChangePolicy to Recursive
  source: 'kubernetes: pkg/volume/util/selinux.go'

- steps: [mount]
  match:
    - [failed to construct SELinux label from context]
  example: 'failed to process volumes=[data]: failed to construct SELinux label from context "&SELinuxOptions{Level:c1}": bad label option'
  cause: the pod's seLinuxOptions do not make a valid label
  fix: correct them; a level looks like s0:c1,c2
  source: 'kubernetes: pkg/volume/util/selinux.go'

- steps: [mount]
  match:
    - [volume uses the ReadWriteOncePod access mode and is already in use by another pod]
  example: 'MountVolume.SetUp failed for volume "pvc-1f2e" : volume uses the ReadWriteOncePod access mode and is already in use by another pod'
  cause: another pod on {node} has the volume, which is for one pod at a time
  fix: stop the other pod, or give each pod a claim of its own
  source: 'kubernetes: pkg/volume/util/operationexecutor/operation_generator.go'

- steps: [mount]
  match:
    - [requested recursive read-only mode, not supported by the runtime]
  example: volume "data" requested recursive read-only mode, but it is not supported by the runtime
  cause: the runtime or kernel of {node} cannot make a mount read-only recursively
  fix: 'set recursiveReadOnly: IfPossible, or run the pod on a node with Linux 5.12 or later and a runtime that supports it'
  source: 'kubernetes: pkg/kubelet/kubelet_pods.go'

- steps: [mount]
  match:
    - [MOUNT_ATTR_IDMAP]
    - [idmap mounts, support]
  example: "failed to create containerd task: failed to set MOUNT_ATTR_IDMAP on /var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~nfs/data: invalid argument (maybe the filesystem used doesn't support idmap mounts on this kernel?)"
  cause: the pod has a user namespace, and this volume's filesystem cannot map ids on {node}; NFS never can
  fix: 'use a filesystem and a kernel that support idmapped mounts; drop hostUsers: false only if the pod may run without that isolation'
  source: 'runc: libcontainer/mount_linux.go'

- steps: [mount]
  match:
    - [but is specified in volumeMounts]
    - [but is specified in volumeDevices]
  example: 'Unable to attach or mount volumes: failed to process volumes=[data]: volume data has volumeMode Block, but is specified in volumeMounts'
  cause: the container uses the claim in a way that its volumeMode does not allow
  fix: list a Block claim under volumeDevices, and a Filesystem claim under volumeMounts
  source: 'kubernetes: pkg/kubelet/volumemanager/populator/desired_state_of_world_populator.go'

- steps: [mount, attach]
  match:
    - [has GET error for volume attachment]
    - [volume attachment has been deleted]
  example: 'MountVolume.WaitForAttach failed for volume "pvc-1f2e" : volume 1f2e has GET error for volume attachment csi-1f2e: volumeattachments.storage.k8s.io "csi-1f2e" is forbidden: no relationship found between node ''worker-1'' and this object'
  cause: the kubelet of {node} cannot read the volume's VolumeAttachment, usually because it is gone while Kubernetes still takes the volume for attached
  fix: stop the pods that use the volume until the Node no longer lists it under volumesAttached, or run them on another node; if it stays listed, restart the controller manager, and upgrade Kubernetes
  source: 'kubernetes: pkg/volume/csi/csi_attacher.go'

- steps: [mount]
  match:
    - [no relationship found between node]
  example: 'error processing PVC shop/data: failed to fetch PVC from API server: persistentvolumeclaims "data" is forbidden: User "system:node:worker-1" cannot get resource "persistentvolumeclaims": no relationship found between node ''worker-1'' and this object'
  cause: the API server does not link this object to a pod or attachment of {node}, so its kubelet may not read it
  fix: this is brief after a pod starts. If it lasts, check that the volume has a VolumeAttachment for this node and that the kubelet's name is the Node's, and make the pod again
  source: 'kubernetes: plugin/pkg/auth/authorizer/node/node_authorizer.go'

- steps: [mount]
  match:
    - [failed to sync secret cache]
    - [failed to sync configmap cache]
    - ['object "', not registered]
  example: 'MountVolume.SetUp failed for volume "config" : failed to sync configmap cache: timed out waiting for the condition'
  cause: the kubelet of {node} has not yet read the Secret or ConfigMap from the API server; the storage is not at fault
  fix: wait, as the kubelet tries again by itself, and ignore it for a pod that has ended; if it lasts, check the node's connection to the API server and that server's load, and delete the pod so that a new one is tried
  unaided: true
  source: 'kubernetes: pkg/kubelet/util/manager/watch_based_manager.go'

- steps: [mount]
  match:
    - [failed to fetch token]
  example: 'MountVolume.SetUp failed for volume "kube-api-access-1f2e" : failed to fetch token: serviceaccounts "web" not found'
  cause: the kubelet cannot get a token for {account}; the storage is not at fault
  fix: check that the service account exists, that the API server issues tokens for the audience, and that {node} reaches it
  source: 'kubernetes: pkg/kubelet/token/token_manager.go'

- steps: [mount]
  match:
    - [no volume plugin matched]
  example: 'Unable to attach or mount volumes: failed to get Plugin from volumeSpec for volume "pv-1" err=no volume plugin matched'
  cause: 'the kubelet has no plugin for this type of volume: it was dropped from Kubernetes, or its FlexVolume driver is not on {node}'
  fix: use the storage's CSI driver, with a new PersistentVolume for the same data; set the old one's reclaim policy to Retain first
  source: 'kubernetes: pkg/volume/plugins.go'

- steps: [mount]
  match:
    - [volume mode, not supported by driver]
  example: 'MountVolume.SetUp failed for volume "data" : kubernetes.io/csi: mounter.SetupAt failed to check volume lifecycle mode: volume mode "Ephemeral" not supported by driver disk.example.com (only supports ["Persistent"])'
  cause: the CSIDriver object is missing, or does not allow this way of using the driver
  fix: use a claim or a generic ephemeral volume in place of an inline csi volume; if the driver does serve inline volumes, install its CSIDriver object with that mode
  source: 'kubernetes: pkg/volume/csi/csi_mounter.go'

- steps: [mount]
  match:
    - [fetching NodeStageSecretRef, not found]
  example: 'fetching NodeStageSecretRef storage/csi-creds failed: kubernetes.io/csi: failed to find the secret csi-creds in the namespace storage with error: secrets "csi-creds" not found'
  cause: the Secret that the PersistentVolume names in nodeStageSecretRef does not exist
  fix: create the Secret under the name and namespace in the error; the reference on an existing volume cannot be edited
  source: 'kubernetes: pkg/volume/csi/csi_attacher.go'

- steps: [provision, attach, detach, resize, modify, snapshot, delete]
  match:
    - [error getting secret, in namespace, is forbidden]
  example: 'error getting secret csi-creds in namespace storage: secrets "csi-creds" is forbidden: User "system:serviceaccount:storage:csi-controller" cannot get resource "secrets"'
  cause: the driver's controller may not read the Secret that the StorageClass names
  fix: give the service account in the error a Role that allows get on that Secret
  source: 'external-provisioner: pkg/controller/controller.go'

- steps: [provision, attach, detach, resize, modify, snapshot, delete]
  match:
    - [error getting secret, in namespace, not found]
    - [failed to load secret, not found]
  example: 'failed to provision volume with StorageClass "fast": error getting secret csi-creds in namespace storage: secrets "csi-creds" not found'
  cause: the Secret that {class} names for the driver does not exist
  fix: create the Secret in the namespace in the error, or recreate the class with the right secret name and namespace parameters
  source: 'external-provisioner: pkg/controller/controller.go'

- steps: [provision]
  match:
    - [either name and namespace for, 'secrets specified, Both must be specified']
    - [is not a valid secret name]
    - ['invalid tokens:', error resolving value]
    - [found unknown parameter key, with reserved namespace]
  example: 'failed to get name and namespace template from params: either name and namespace for Provisioner secrets specified, Both must be specified'
  cause: a csi.storage.k8s.io/ parameter of {class} is misspelt, incomplete or cannot be resolved
  fix: recreate the class with that parameter corrected; each Secret needs both its name and its namespace parameter
  source: 'external-provisioner: pkg/controller/controller.go'

- steps: [provision, modify, snapshot]
  match:
    - [Invalid parameter key, for CreateVolume]
    - [invalid parameter, in storage class]
    - [parameters contains invalid option]
    - [parsing storage class parameters failed]
    - [is not supported sku/storageaccounttype]
    - [Invalid parameter key, for CreateSnapshot]
    - [Invalid mutable parameter]
    - [in snapshot storage class]
    - [Invalid snapshot parameters]
    - [failed to parse storageclass parameters]
  example: 'rpc error: code = InvalidArgument desc = Invalid parameter key volumeType for CreateVolume'
  cause: the driver does not accept a parameter of {class}
  fix: recreate the class with the parameter in the error corrected or left out, or upgrade the driver if the parameter is newer than it
  source: 'aws-ebs-csi-driver: pkg/driver/controller.go; azuredisk-csi-driver: pkg/azureutils/azure_disk_utils.go; csi-driver-nfs: pkg/nfs/controllerserver.go; gcp-compute-persistent-disk-csi-driver: pkg/parameters/parameters.go; vsphere-csi-driver: pkg/csi/service/vanilla/controller.go'

- steps: [provision]
  match:
    - [specified multi writer with mount access type]
    - [mountVolume is not supported for access mode]
    - [multi node access modes are only supported on rbd]
    - [NodePath only supports ReadWriteOnce]
    - [Volume capabilities not supported]
    - [Volume capabilities MULTI_NODE]
    - [volume capabilities cannot be satisified]
    - [capability at index, is not supported]
    - ['unsupported access mode: MULTI_NODE']
    - [Only SINGLE_NODE_WRITER supported]
    - [Only support ReadWriteOnce access mode]
    - [is not supported for non-shared disk]
    - ["CreateVolume access mode isn't supported"]
    - [non-block volume with RWX access mode is not supported]
    - [Volume capability(MULTI_NODE]
    - [unsupported access mode MULTI_NODE]
    - [access mode MULTI_NODE, is not supported]
    - [driver does not support access mode]
    - [only support ReadWriteOnce]
    - [Invalid access mode for disk type]
  example: 'rpc error: code = InvalidArgument desc = VolumeCapabilities is invalid: specified multi writer with mount access type'
  cause: the driver does not serve the claim's access mode with its volumeMode; most disks hold a filesystem for one node only
  fix: recreate the claim as ReadWriteOnce, or in a class backed by a shared filesystem such as NFS or CephFS
  changes_claim: true
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-pd-csi-driver/utils.go; azuredisk-csi-driver: pkg/azureutils/azure_disk_utils.go; ceph-csi: internal/rbd/controllerserver.go; local-path-provisioner: provisioner.go; civo-csi: pkg/driver/controller_server.go; kubevirt/csi-driver: pkg/service; oci-cloud-controller-manager: pkg/csi/driver'

- steps: [provision]
  match:
    - [claim Selector is not supported]
    - [claim.Spec.Selector is not supported]
  example: 'failed to provision volume with StorageClass "fast": claim Selector is not supported'
  cause: the claim has a selector, and provisioners make no volume for such a claim
  fix: recreate the claim without it, or create a PersistentVolume with the labels that it selects
  changes_claim: true
  source: 'external-provisioner: pkg/controller/controller.go; local-path-provisioner: provisioner.go'

- steps: [provision]
  match:
    - [does not support block volume provisioning]
    - [block volume, not supported]
    - [block access type is not supported]
    - ["block types aren't supported"]
    - [driver does not support block volumes]
  example: 'failed to provision volume with StorageClass "local-path": rancher.io/local-path does not support block volume provisioning'
  cause: the provisioner makes no raw block volumes
  fix: 'recreate the claim with volumeMode: Filesystem, or in a class of disks'
  changes_claim: true
  source: 'sig-storage-lib-external-provisioner: controller/controller.go; civo-csi: pkg/driver/controller_server.go; oci-cloud-controller-manager: pkg/csi/driver'

- steps: [provision]
  match:
    - [no topology key found]
    - [no available topology found]
    - [CSINode for selected node, not found]
    - [were not found on any nodes]
    - [error getting CSINode for selected node]
  example: 'error generating accessibility requirements: no topology key found on CSINode worker-1'
  cause: the driver's node plugin has not registered on the chosen node, or on any, so the provisioner knows no zone for the volume
  fix: 'get the node plugin of {driver} running there: check its tolerations and node selector, and its log; or keep the pod on nodes that have it'
  source: 'external-provisioner: pkg/controller/topology.go'

- steps: [provision]
  match:
    - [is not in requisite]
    - [is not in allowed topologies]
    - [does not match topology keys from CSINode]
  example: 'error generating accessibility requirements: topology map[topology.kubernetes.io/zone:b] from selected node "worker-1" is not in requisite: [map[topology.kubernetes.io/zone:a]]'
  cause: the chosen node's topology labels do not match allowedTopologies of {class}, or the keys that the driver registered
  fix: write allowedTopologies with the topologyKeys in the node's CSINode, and values that the nodes have
  source: 'external-provisioner: pkg/controller/topology.go'

- steps: [provision]
  match:
    - [CSI driver does not support dynamic provisioning]
  example: 'CSI driver does not support dynamic provisioning: controller CREATE_DELETE_VOLUME capability is not reported'
  cause: this driver makes no volumes, and only mounts storage that exists
  fix: write a PersistentVolume for the storage and bind the claim to it, or use a release or mode of the driver that provisions
  source: 'external-provisioner: pkg/controller/controller.go'

- steps: [provision]
  match:
    - [fstype specified in parameters with both]
    - [secrets specified in parameters with both]
  example: fstype specified in parameters with both "fstype" and "csi.storage.k8s.io/fstype" keys
  cause: '{class} gives one setting under both its old key and its new one'
  fix: recreate the class with only the key that begins with csi.storage.k8s.io/
  source: 'external-provisioner: pkg/controller/controller.go'

- steps: [provision, delete]
  match:
    - [failed to get target node, not found]
  example: 'failed to get target node: node "worker-1" not found'
  cause: the node that was chosen for the claim no longer exists
  fix: take the annotation volume.kubernetes.io/selected-node off the Pending claim, so that the scheduler chooses again
  source: 'sig-storage-lib-external-provisioner: controller/controller.go'

- steps: [provision]
  match:
    - [created volume capacity, less than requested capacity]
  example: created volume capacity 1000000000 less than requested capacity 1073741824
  cause: the driver makes a smaller volume than was asked for, usually by rounding
  fix: request a whole number of Gi, or upgrade the driver
  changes_claim: true
  source: 'external-provisioner: pkg/controller/controller.go'

- steps: [provision, modify]
  match:
    - [CSI driver does not support VolumeAttributesClass]
    - [CSI driver does not support controller modify]
    - [modifications not supported for disk type]
    - [referenced in PVC is for driver]
  example: 'CSI driver does not support VolumeAttributesClass: controller MODIFY_VOLUME capability is not reported'
  cause: the VolumeAttributesClass is for another driver, or this driver or disk type cannot apply one
  fix: use a VolumeAttributesClass whose driverName is the volume's, with a driver release and disk type that support it, or leave it out
  source: 'external-provisioner: pkg/controller/controller.go; external-resizer: pkg/modifier/csi_modifier.go'

- steps: [attach]
  match:
    - [CSINode, does not contain driver]
    - [has no NodeID annotation]
    - [cannot find NodeID for driver]
  example: 'AttachVolume.Attach failed for volume "pvc-1f2e" : CSINode worker-1 does not contain driver disk.example.com'
  cause: the node plugin of {driver} has not registered on {node}
  fix: 'get it running there, with its node-driver-registrar container: check its tolerations, node selector and kubelet directory, and the logs of both'
  source: 'external-attacher: pkg/controller/csi_handler.go; rook: a report'

- steps: [attach, mount]
  match:
    - [FindAttachablePluginBySpec failed]
  example: AttachVolume.FindAttachablePluginBySpec failed for volume "pvc-1f2e"
  cause: 'Kubernetes began to attach the volume, and its driver now needs no attaching: attachRequired of the CSIDriver changed, or that object was made after the pod'
  fix: check attachRequired in the CSIDriver, then delete the pod so that a new one starts afresh
  source: 'kubernetes: a report'

- steps: [attach]
  match:
    - [is marked for deletion, PersistentVolume]
  example: 'AttachVolume.Attach failed for volume "pvc-1f2e" : PersistentVolume "pvc-1f2e" is marked for deletion'
  cause: the PersistentVolume has been deleted and only its finalizers keep it, so it is attached nowhere new
  fix: set its reclaim policy to Retain first, which keeps the disk; then bind a new PersistentVolume with the same volumeHandle to a new claim
  source: 'external-attacher: pkg/controller/csi_handler.go'

- steps: [attach]
  match:
    - [volume attachment is being deleted]
  example: 'AttachVolume.Attach failed for volume "pvc-1f2e" : volume attachment is being deleted'
  cause: the volume's last detach from {node} has not finished, often because the attach before it failed as well
  fix: wait for it; if it lasts, read attachError and detachError in the VolumeAttachment, and {log}, and check that the controller runs and has its credentials
  unaided: true
  source: 'kubernetes: pkg/volume/csi/csi_attacher.go'

- steps: [delete]
  match:
    - [Recycle failed]
    - [Recycling error]
    - [error creating recycler pod]
  example: 'Recycle failed: failed to recycle volume: pod failed, pod.Status.Message unknown.'
  cause: the pod that empties a volume with the Recycle policy cannot run, or may not erase its files
  fix: set the reclaim policy to Retain, as Recycle is deprecated. Once the data is no longer needed, empty the volume by hand and clear its claimRef
  source: 'kubernetes: reports'

- steps: [delete]
  match:
    - [host_path deleter only supports /tmp/]
  example: host_path deleter only supports /tmp/.+ but received provided /mnt/data
  cause: the volume's reclaim policy is Delete, and Kubernetes deletes no hostPath outside /tmp
  fix: set the reclaim policy to Retain, and clear the directory by hand only if its data is no longer needed
  source: 'kubernetes: pkg/volume/hostpath/host_path.go'

- steps: [provision]
  match:
    - [no volume plugin matched name]
    - [no provisionable volume plugin matched]
  example: 'no volume plugin matched name: kubernetes.io/glusterfs'
  cause: '{class} names a built-in provisioner that this Kubernetes does not have, or that makes no volumes'
  fix: use a class of the storage's CSI driver; for kubernetes.io/no-provisioner, create the PersistentVolumes yourself and bind with WaitForFirstConsumer
  source: 'kubernetes: pkg/volume/plugins.go'

- steps: [mount]
  match:
    - [not a directory, Are you trying to mount a directory onto a file]
    - [error mounting, to rootfs, not a directory]
  example: 'error mounting "/var/lib/kubelet/pods/1f2e/volume-subpaths/config/app/0" to rootfs at "/etc/app.conf": not a directory: unknown'
  cause: a directory is being mounted over a file, or the reverse; a subPath that the volume lacks is made as a directory
  fix: make subPath the exact name of a key or file in the volume, and mountPath the full path of the file. No file can be mounted inside the mount of a ConfigMap or Secret, so join those in one projected volume
  source: 'runc: libcontainer/rootfs_linux.go'

- steps: [mount]
  match:
    - [error mounting, to rootfs, read-only file system]
  broad: true
  example: 'error mounting "/var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~secret/tls" to rootfs at "/etc/app/tls": mkdirat /etc/app/tls: read-only file system'
  cause: the mount point lies inside another mount that is read-only, such as a ConfigMap or a Secret
  fix: mount the volumes side by side, or join them in one projected volume
  source: 'runc: libcontainer/rootfs_linux.go'

- steps: [delete]
  match:
    - [is still attached to node]
  example: persistentvolume pvc-1f2e is still attached to node worker-1
  cause: the volume still has a VolumeAttachment, and is deleted only after it is detached
  fix: check that no pod on that node uses it, and read detachError in the VolumeAttachment
  source: 'external-provisioner: pkg/controller/controller.go'

- steps: [resize]
  match:
    - [CSI driver neither supports controller resize nor node resize]
    - [NodeExpandVolume is not yet implemented]
  example: CSI driver neither supports controller resize nor node resize
  cause: the driver cannot grow volumes, whatever the class allows
  fix: copy the data to a larger claim
  source: 'external-resizer: pkg/resizer/csi_resizer.go'

- steps: [resize, mount]
  match:
    - [NodeExpand found CSI plugin, to not support node expansion]
  example: Expander.NodeExpand found CSI plugin kubernetes.io/csi/disk.example.com to not support node expansion
  cause: the kubelet is asked to grow a filesystem that this driver does not grow on nodes, usually because the PersistentVolume's size was edited by hand
  fix: "grow volumes through the claim alone: raise its request above the PersistentVolume's size, so that the resizer sets both right; or upgrade the driver"
  source: 'azurefile-csi-driver: a report; longhorn: a report'

- steps: [resize]
  match:
    - [only supports offline expansion]
  example: Unable to expand shop/data because CSI driver disk.example.com only supports offline expansion and volume is currently in-use
  cause: the driver grows a volume only while no pod uses it
  fix: stop the pods that use the claim until it has grown, and then start them again
  source: 'external-resizer: pkg/controller/controller.go'

- steps: [mount]
  match:
    - [NewMounter initialization failed, 'path "', does not exist]
  example: 'MountVolume.NewMounter initialization failed for volume "local-1" : path "/mnt/disks/ssd1" does not exist'
  cause: the local volume's path does not exist on {node}, or its kubelet runs in a container and cannot see it
  fix: mount the disk at that path, or bind the path into such a kubelet (extraMounts on Talos, extra_binds on RKE). Create the directory only if the volume is meant to be empty; if the data is on another node, make a PersistentVolume with that node in its node affinity
  source: "kubernetes: the kubelet's FailedMount event for a local volume"

- steps: [mount]
  match:
    - [hostPath type check failed, docker.sock]
  example: 'hostPath type check failed: /var/run/docker.sock is not a socket file'
  cause: "{node} has no Docker socket, as a node that runs containerd or CRI-O has no Docker daemon"
  fix: drop that volume, and build images with BuildKit or Buildah; an agent that watches containers needs the socket of the node's own runtime
  source: 'kubernetes: pkg/volume/hostpath/host_path.go'

- steps: [mount]
  match:
    - ['hostPath type check failed: /Users/']
    - ['hostPath type check failed: /mnt/c/']
  example: 'hostPath type check failed: /Users/kim/site is not a directory'
  cause: the hostPath looks like a folder of a desktop, and {node} is a VM or a container that does not have it under that path
  fix: share the folder with the node (minikube mount, or extraMounts in kind), and give its path there; Docker Desktop on WSL 2 has drive C at /run/desktop/mnt/host/c
  source: 'kubernetes: pkg/volume/hostpath/host_path.go'

- steps: [mount]
  match:
    - ['daemon: invalid mode:']
  example: 'Error response from daemon: invalid mode: /data'
  cause: a path of the mount has a colon in it, as a hostPath with a Windows drive letter has, and Docker takes that for a separator
  fix: write the path as the node sees it, with no colon; Docker Desktop on WSL 2 has drive C at /run/desktop/mnt/host/c
  source: 'moby: volume/mounts/validate.go'

- steps: [mount, start]
  match:
    - [hostPath type check failed]
    - [': hostPath /', "doesn't exist"]
  example: 'MountVolume.SetUp failed for volume "logs" : hostPath type check failed: /var/log/app is not a directory'
  cause: the hostPath is missing on {node}, or is not of the type that the volume declares
  fix: correct the volume's path or type, or keep the pod on nodes that have it; create the path on {node} with that type (DirectoryOrCreate makes a missing directory) only if it is meant to start empty
  source: 'kubernetes: pkg/volume/hostpath/host_path.go'

- steps: [mount]
  match:
    - [MountVolume.NodeAffinity check failed, no matching NodeSelectorTerms]
  example: 'MountVolume.NodeAffinity check failed for volume "local-1" : no matching NodeSelectorTerms'
  cause: "{node} does not match the volume's node affinity"
  fix: recreate the pod without nodeName so that the scheduler places it, or restore the label that the affinity asks for if {node} does reach the storage
  source: 'kubernetes: pkg/volume/util/operationexecutor/operation_generator.go'

- steps: [mount]
  match:
    - [failed to create subPath directory for volumeMount]
  example: failed to create subPath directory for volumeMount "data" of container "app"
  cause: the kubelet cannot create the subPath directory, as happens on a volume that is read-only, full or squashes root
  fix: create the directory in the volume beforehand, which is safer than making the volume writable by root; the kubelet's log on {node} has the exact error
  source: 'kubernetes: pkg/kubelet/kubelet_pods.go'

- steps: [mount]
  match:
    - [blkUtil.AttachFileDevice failed]
    - [makeLoopDevice failed]
    - [failed to setup loop device]
    - [failed to set up loop device]
  example: 'MapVolume.MapBlockVolume failed for volume "pvc-1f2e" : blkUtil.AttachFileDevice failed: makeLoopDevice failed for path /var/lib/kubelet/plugins/1f2e: losetup -f failed: exit status 1'
  cause: 'the volume needs a loop device on {node}, and none can be made: the module or losetup is missing, or the node is a container that sees no new devices'
  fix: load the loop module and install util-linux's losetup on the node; for a node in a container, make more /dev/loop devices or share the host's /dev
  source: 'kubernetes: pkg/volume/util/volumepathhandler/volume_path_handler_linux.go; gluster-csi-driver: a report'

- steps: [mount]
  match:
    - [Failed to start transient scope unit]
  example: 'Mounting command: systemd-run Output: Failed to start transient scope unit: Connection timed out'
  cause: systemd on {node} does not start the scope that the mount runs in, as when it is overloaded or has leaked many units; the storage is not at fault
  fix: run the pod on another node. Drain this one first, then reboot it and upgrade its systemd
  source: 'systemd: src/run/run.c'

- steps: [mount]
  match:
    - [failed to prepare subPath for volumeMount]
  example: 'Error: failed to prepare subPath for volumeMount "data" of container "app"'
  cause: "the kubelet cannot bind the subPath: the volume's mount is stale, or the path is gone or is a link that leads out of the volume"
  fix: read the exact error in the kubelet's log on {node}; mend the path or the mount, and then make the pod again
  source: 'kubernetes: pkg/kubelet/kubelet_pods.go'

- steps: [mount]
  match:
    - [applyFSGroup failed, operation not permitted]
    - [applyFSGroup failed, permission denied]
  example: 'MountVolume.SetUp failed for volume "pvc-1f2e" : applyFSGroup failed for vol 1f2e: open /var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~csi/pvc-1f2e/mount: permission denied'
  cause: the kubelet may not change the group of the volume's files to the pod's fsGroup, as on an export that squashes root
  fix: "set the files' group on the server and replace the pod's fsGroup with supplementalGroups; set fsGroupPolicy: None on the CSIDriver only if none of that driver's volumes relies on fsGroup"
  source: 'kubernetes: pkg/volume/csi/csi_mounter.go'

- steps: [mount]
  match:
    - [applyFSGroup failed, read-only file system]
  example: 'MountVolume.SetUp failed for volume "pvc-1f2e" : applyFSGroup failed for vol 1f2e: chown /var/lib/kubelet/pods/1f2e/mount: read-only file system'
  cause: the volume is read-only on {node}, so the kubelet cannot give it the pod's fsGroup
  fix: 'if it is meant to be read-only, say readOnly: true where the pod names the claim; otherwise read dmesg on the node for the error that made it so'
  source: 'kubernetes: pkg/volume/csi/csi_mounter.go'

- steps: [mount]
  match:
    - [Setting volume ownership for, taking longer than expected]
    - [Setting volume ownership for, processed]
  example: Setting volume ownership for /var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~csi/pvc-1f2e/mount is taking longer than expected, consider using OnRootMismatch
  cause: the kubelet is giving every file on the volume the pod's fsGroup, which is slow when there are many
  fix: 'let it finish, since a new pod starts over; set securityContext.fsGroupChangePolicy: OnRootMismatch so that later starts skip it'
  source: 'kubernetes: pkg/volume/volume_linux.go'

- steps: [mount, unmount]
  match:
    - [staging, is not a mount point]
    - [does not appear staged to]
    - [staging path, was not found mounted]
    - [special device, globalmount does not exist]
  example: 'Output: mount: /var/lib/kubelet/pods/1f2e/mount: special device /var/lib/kubelet/plugins/kubernetes.io/csi/disk.example.com/1f2e/globalmount does not exist.'
  cause: 'the kubelet takes the volume for mounted on {node}, and the driver finds no such mount: it was lost, or the two use different kubelet directories'
  fix: check that no two PersistentVolumes share a volumeHandle, and that the node plugin mounts the kubelet's real directory at the same path, with Bidirectional propagation; then stop every pod that uses the volume on that node, so that it is mounted afresh
  source: 'vsphere-csi-driver: pkg/csi/service/osutils/linux_os_utils.go; util-linux: libmount'

- steps: [mount, unmount, resize]
  match:
    - [dial unix, '.sock', connection refused]
    - [dial unix, '.sock', no such file or directory]
    - [not found in the list of registered CSI drivers]
  example: 'rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial unix /var/lib/kubelet/plugins/disk.example.com/csi.sock: connect: connection refused"'
  cause: the node plugin of {driver} does not answer on {node}
  fix: check that its pod runs there and why it last ended, and that its socket is under the kubelet's real directory. On a node that has just started this passes; the driver's start-up taint keeps pods off until then
  source: 'grpc-go: internal/transport/http2_client.go; kubernetes: pkg/volume/csi/csi_client.go'

- steps: [provision, attach, mount, unmount, detach, resize, modify, snapshot, delete]
  match:
    - ['error reading from server: EOF']
    - [transport is closing]
    - [dial unix, '.sock']
  broad: true
  example: 'rpc error: code = Unavailable desc = error reading from server: EOF'
  cause: the driver's plugin ended in the middle of the call or does not answer on its socket, as when it crashes or runs out of memory
  fix: look at its container's last state and previous log; raise its memory limit if it was OOMKilled
  unaided: true
  source: 'grpc-go: internal/transport/http2_client.go'

- steps: [provision, attach, mount, unmount, detach, resize, modify, snapshot, delete]
  match:
    - [an operation with the given, already exists]
    - [code = Aborted desc = pending]
    - [code = Aborted, already in progress]
    - [code = Aborted, operation locked]
  broad: true
  example: 'rpc error: code = Aborted desc = an operation with the given Volume ID pvc-1f2e already exists'
  cause: an earlier call for this volume is still running in the driver, often because the storage is slow or unreachable
  fix: "find the first call's error in {log}, and check the storage's health and the network to it. Leave the node plugin's pod running: under a FUSE driver, every mount on its node would be cut"
  unaided: true
  source: 'ceph-csi: internal/util/idlocker.go; rook: Documentation/Troubleshooting/ceph-csi-common-issues.md'

- steps: [mount, attach]
  match:
    - [Volume not attached according to node status]
  broad: true
  example: Volume not attached according to node status for volume "pvc-1f2e"
  cause: the kubelet waits for the Node's status to list the volume as attached
  fix: read the volume's VolumeAttachment for an error. If it says attached, or the driver needs no attaching, delete the pod and let it run on another node, or restart the controller manager
  unaided: true
  source: 'kubernetes: pkg/volume/util/operationexecutor/operation_generator.go'

- steps: [unmount]
  match:
    - [error cleaning subPath mounts]
  broad: true
  example: 'error cleaning subPath mounts for volume "data": error processing /var/lib/kubelet/pods/1f2e/volume-subpaths/data/app'
  cause: the kubelet cannot undo a subPath mount on {node}, as when its directory was erased on the server or the kubelet's directory is a link
  fix: once the pod's containers have ended, umount the pod's paths under volume-subpaths on the node, without erasing anything under them
  source: 'kubernetes: reports'

- steps: [mount]
  match:
    - ['Error: stat /', no such file or directory]
    - ['GenerateRunContainerOptions: lstat', no such file or directory]
  broad: true
  example: 'Error: stat /data/app: no such file or directory'
  cause: 'the kubelet does not see the directory that a subPath lies in: a hostPath is missing on {node}, or the kubelet runs in a container without it'
  fix: 'if it is meant to start empty, create the directory on the node, or give the hostPath type: DirectoryOrCreate; for a kubelet in a container, bind the path into it, or drop the subPath'
  source: 'k3d: a report; kubespray: a report'

- steps: [mount]
  match:
    - [not a device node]
  example: 'failed to generate container "2e7d" spec: failed to generate spec: not a device node'
  cause: a plain file is where the block volume's device should be, as when a stale mount is published without being staged again after a reboot
  fix: run the pod on another node, or unmount the volume's stale paths on {node} once no pod uses it; upgrade the driver if it comes back
  source: 'longhorn: a report'

- steps: [mount]
  match:
    - [globalmount, Cannot create a file when that file already exists]
  example: 'attacher.MountDevice failed to create dir "\var\lib\kubelet\plugins\a\globalmount": Cannot create a file when that file already exists.'
  cause: the staging path on {node} is a stale link, as to an SMB mapping that is disconnected or whose password has changed
  fix: once no pod on the node uses the share, remove the mapping (Remove-SmbGlobalMapping) and that link, so that both are made again; or run the pod on another node
  source: 'csi-driver-smb: a report'
