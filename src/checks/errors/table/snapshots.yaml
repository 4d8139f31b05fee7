# The snapshot controller and its sidecar, and restores and clones.

- steps: [snapshot]
  match:
    - [cannot find default snapshot class]
  example: Failed to set default snapshot class with error cannot find default snapshot class
  cause: the snapshot names no class, and no VolumeSnapshotClass of the volume's driver is the default
  fix: 'name one in volumeSnapshotClassName, or annotate one of that driver with snapshot.storage.kubernetes.io/is-default-class: "true"; its driver field must be exactly the volume''s CSI driver'
  source: 'external-snapshotter: pkg/common-controller/snapshot_controller.go'

- steps: [snapshot]
  match:
    - [default snapshot classes were found]
  example: Failed to set default snapshot class with error 2 default snapshot classes were found
  cause: several VolumeSnapshotClasses of the volume's driver are marked as the default
  fix: leave the is-default-class annotation on one of them, or name a class in the snapshot
  source: 'external-snapshotter: pkg/common-controller/groupsnapshot_controller_helper.go'

- steps: [snapshot]
  match:
    - [volumesnapshotclass.snapshot.storage.k8s.io, not found]
  example: Failed to get snapshot class with error volumesnapshotclass.snapshot.storage.k8s.io "csi" not found
  cause: the VolumeSnapshotClass that the snapshot names does not exist
  fix: create it for the volume's driver, or take the snapshot with a class that exists
  source: 'external-snapshotter: pkg/common-controller/snapshot_controller.go'

- steps: [snapshot]
  match:
    - [without a snapshot class]
  example: failed to take snapshot snapcontent-1f2e without a snapshot class
  cause: the snapshot has no VolumeSnapshotClass
  fix: take it again with volumeSnapshotClassName set to a class of the volume's driver
  source: 'external-snapshotter: pkg/common-controller/snapshot_controller.go'

- steps: [snapshot]
  match:
    - [cannot find CSI PersistentVolumeSource for volume]
    - [snapshotting non-CSI volumes is not supported]
  example: Failed to create snapshot content with error cannot find CSI PersistentVolumeSource for volume pvc-1f2e
  cause: the volume is not a CSI volume, and only those have snapshots, even if its type is migrated to a CSI driver
  fix: back it up by files or in the storage system, or copy its data to a claim of a CSI class
  source: 'external-snapshotter: pkg/common-controller/snapshot_controller.go'

- steps: [snapshot]
  match:
    - ['is not yet bound to a PV, will not attempt to take a snapshot']
  example: 'Failed to create snapshot content with error failed to get input parameters to create snapshot db: "the PVC data is not yet bound to a PV, will not attempt to take a snapshot"'
  cause: the claim to take a snapshot of has no volume yet
  fix: get the claim bound first; under WaitForFirstConsumer that needs a pod that uses it
  source: 'external-snapshotter: pkg/common-controller/snapshot_controller.go'

- steps: [snapshot]
  match:
    - [failed to retrieve PVC, not found]
    - [cannot get claim from snapshot]
    - [the PVC name is not specified in snapshot]
    - [the snapshot source PVC name is not specified]
  example: 'Failed to create snapshot content with error failed to retrieve PVC data from the lister: "persistentvolumeclaim \"data\" not found"'
  cause: the claim to take a snapshot of is not named, or is not in the snapshot's namespace
  fix: take the snapshot in the claim's own namespace, with its exact name
  source: 'external-snapshotter: pkg/common-controller/snapshot_controller.go'

- steps: [snapshot]
  match:
    - [cannot add finalizer on claim, claim is being deleted]
  example: 'cannot add finalizer on claim [shop/data] for snapshot [shop/db]: claim is being deleted'
  cause: the claim is being deleted, and no new snapshot is taken of such a claim
  fix: to save the data, set its volume's reclaim policy to Retain now, bind that volume to a new claim, and take the snapshot of that
  source: 'external-snapshotter: pkg/common-controller/snapshot_controller.go'

- steps: [snapshot]
  match:
    - [sourceVolumeMode is required once set]
  example: 'VolumeSnapshotContent.snapshot.storage.k8s.io "snapcontent-1f2e" is invalid: spec: Invalid value: "object": sourceVolumeMode is required once set'
  cause: the driver's csi-snapshotter sidecar is older than the snapshot CustomResourceDefinitions, and drops a field that they require
  fix: upgrade that sidecar to the release of the snapshot controller and its definitions
  source: 'synology-csi: a report'

- steps: [snapshot]
  match:
    - [Exactly one of PersistentVolumeClaimName and VolumeSnapshotContentName]
    - [Exactly one of VolumeHandle and SnapshotHandle]
  example: Exactly one of VolumeHandle and SnapshotHandle should be specified
  cause: the source of the snapshot or of its content is empty, or names two things
  fix: 'make it again with one source: a claim to take a new snapshot, or a content with only a snapshotHandle to import one'
  source: 'external-snapshotter: pkg/common-controller/snapshot_controller.go'

- steps: [snapshot]
  match:
    - [VolumeSnapshotContent is missing]
    - [requests an non-existing content]
  example: VolumeSnapshotContent is missing
  cause: the VolumeSnapshotContent behind the snapshot does not exist
  fix: 'if the storage system still has the snapshot, import it: a content with its snapshotHandle and deletionPolicy: Retain, and a new VolumeSnapshot that names that content'
  source: 'external-snapshotter: pkg/common-controller/snapshot_controller.go'

- steps: [snapshot]
  match:
    - [is bound to a different snapshot]
    - [is not bound to the VolumeSnapshot correctly]
    - [the VolumeSnapshotRef does not match]
    - [expects a pre-provisioned VolumeSnapshotContent]
    - [is dynamically provisioned while expecting a pre-provisioned one]
  example: VolumeSnapshotContent [snapcontent-1f2e] is bound to a different snapshot
  cause: the snapshot and its content do not name each other, as when they were copied from another cluster
  fix: "make a new content with the snapshotHandle as its source, deletionPolicy: Retain, and a volumeSnapshotRef that has the snapshot's name and namespace and no uid"
  source: 'external-snapshotter: pkg/common-controller/snapshot_controller.go'

- steps: [snapshot]
  match:
    - [cannot get credentials for snapshot content]
    - [cannot retrieve secrets for snapshot content]
    - [failed to get credentials from annotation]
  example: 'failed to get input parameters to create snapshot for content snapcontent-1f2e: "cannot get credentials for snapshot content \"snapcontent-1f2e\""'
  cause: the snapshotter cannot read the Secret that {class} named for this snapshot
  fix: create the Secret that the content's deletion-secret annotations name, and let the driver's controller get it
  source: 'external-snapshotter: pkg/sidecar-controller/snapshot_controller.go'

- steps: [snapshot]
  match:
    - ['the object has been modified; please apply your changes to the latest version']
  example: 'Failed to check and update snapshot content: failed to remove VolumeSnapshotBeingCreated annotation on the content snapcontent-1f2e: Operation cannot be fulfilled: the object has been modified; please apply your changes to the latest version and try again'
  cause: two controllers wrote the snapshot's objects at once, which does no harm
  fix: wait, as the controller tries again by itself; if it lasts, check that only one snapshot controller runs, and upgrade it
  unaided: true
  source: 'kubernetes: staging/src/k8s.io/apiserver/pkg/registry/generic/registry/store.go'

- steps: [snapshot]
  match:
    - [is in use (being used to restore a PVC)]
    - [Snapshot is being used to restore a PVC]
  example: snapshot shop/db is in use (being used to restore a PVC), will retry deletion
  cause: a Pending claim has the snapshot as its source, which holds up the snapshot's deletion
  fix: let that claim be restored, which may need a pod that uses it; or withdraw the claim if it is no longer needed
  source: 'external-snapshotter: pkg/common-controller/snapshot_controller.go'

- steps: [provision, snapshot]
  match:
    - [does not support ControllerCreateSnapshot]
    - [CSI driver does not support snapshot restore]
    - [CSI driver does not support clone operations]
    - [does not support snapshot]
    - [do not support snapshot]
    - [copy volume from volumeSnapshot is not supported]
    - [Volume cloning from another volume is not supported]
    - [volume cloning is not supported]
    - [Unsupported volumeContentSource]
    - [unsupported volume content source type]
    - [from snapshots is not supported]
  example: 'CSI driver does not support clone operations: controller CLONE_VOLUME capability is not reported'
  cause: the driver, or this kind of its storage, does not do snapshots or clones
  fix: copy the data by files into an empty claim, or turn the feature on if the driver has it
  source: 'external-provisioner: pkg/controller/controller.go; proxmox-csi-plugin: pkg/csi/controller.go; harvester-csi-driver: pkg/csi/controller_server.go; cloud-provider-openstack: pkg/csi/manila/controllerserver.go; civo-csi: pkg/driver/controller_server.go; linode-blockstorage-csi-driver: internal/driver/errors.go'

- steps: [provision]
  match:
    - [is less than the size, for the source snapshot]
    - [must be greater than or equal in size to the specified PVC data source]
    - [requested size is smaller than the size of the source]
  example: 'error getting handle for DataSource Type VolumeSnapshot by Name db: requested volume size 1073741824 is less than the size 10737418240 for the source snapshot db'
  cause: the claim is smaller than its source
  fix: recreate the claim with at least the source's size
  changes_claim: true
  source: 'external-provisioner: pkg/controller/controller.go; topolvm: internal/driver/controller.go'

- steps: [provision]
  match:
    - [snapshot size mismatch]
    - [is different than the source volume size]
    - [is not equal to snapshot size]
    - [is not equal to src lun size]
    - [Cloned snapshot volume must match the snapshot size]
  example: 'rpc error: code = InvalidArgument desc = snapshot size mismatch, requested volume size: 21474836480 but source snapshot size: 10737418240'
  cause: this driver restores or clones only into a claim of exactly the source's size
  fix: recreate the claim with that size, and grow it once it is bound
  changes_claim: true
  source: 'vsphere-csi-driver: pkg/csi/service/vanilla/controller.go; longhorn-manager: csi/controller_server.go; synology-csi: pkg/dsm/service/dsm.go'

- steps: [provision]
  match:
    - [modifies the mode of the source volume but does not have permission]
    - [must have the same volume mode for cloning]
  example: requested volume shop/data modifies the mode of the source volume but does not have permission to do so. snapshot.storage.kubernetes.io/allow-volume-mode-change annotation is not present on snapshotcontent snapcontent-1f2e
  cause: the claim's volumeMode is not that of its source
  fix: recreate the claim with the source's volumeMode; for a snapshot, an administrator can allow the change with the annotation in the error
  changes_claim: true
  source: 'external-provisioner: pkg/controller/controller.go'

- steps: [provision]
  match:
    - [error getting handle for DataSource, is not Ready]
    - [error getting handle for DataSource, is not bound]
    - [snapshot handle, is not available]
  example: 'error getting handle for DataSource Type VolumeSnapshot by Name db: snapshot db is not Ready'
  cause: the snapshot to restore is not ready to use
  fix: 'read the status of that VolumeSnapshot and its content: one that is still being taken needs time, and one with an error needs that mended'
  source: 'external-provisioner: pkg/controller/controller.go'

- steps: [provision]
  match:
    - [error getting handle for DataSource, being deleted]
  example: 'error getting handle for DataSource Type VolumeSnapshot by Name db: snapshot db is being deleted'
  cause: the claim's source is being deleted, and cannot be copied any more
  fix: take a new snapshot, or use another source; with Immediate binding a claim is restored before a short-lived snapshot goes. To save this one, set its content's deletionPolicy to Retain first, and import its snapshotHandle under a new name
  source: 'external-provisioner: pkg/controller/controller.go'

- steps: [provision]
  match:
    - [error getting handle for DataSource, not found]
  example: 'error getting handle for DataSource Type VolumeSnapshot by Name db: error getting snapshot db from api server: volumesnapshots.snapshot.storage.k8s.io "db" not found'
  cause: the claim's source, or what is behind it, does not exist
  fix: create the source in the claim's namespace, or recreate the claim with the name of one that is there
  changes_claim: true
  source: 'external-provisioner: pkg/controller/controller.go'

- steps: [provision]
  match:
    - [must have a status of Bound]
    - [claim in dataSource not bound or invalid]
  example: 'error getting handle for DataSource Type PersistentVolumeClaim by Name data: claim in dataSource not bound or invalid'
  cause: the claim's source is not bound, or belongs to another driver than {class}
  fix: get the source bound first, and restore or clone it in a class of its own driver
  source: 'external-provisioner: pkg/controller/controller.go'

- steps: [provision]
  match:
    - [CrossNamespaceVolumeDataSource feature is disabled]
    - ["isn't allowed", dataSource, accessing]
  example: dataSourceRef namespace specified but the CrossNamespaceVolumeDataSource feature is disabled
  cause: the claim's source is in another namespace, which is not allowed here
  fix: "import the snapshot into the claim's namespace with a content that has deletionPolicy: Retain, or turn the feature on and add a ReferenceGrant"
  source: 'external-provisioner: pkg/controller/controller.go, pkg/controller/util.go'

- steps: [provision]
  match:
    - [volume content source missing]
  example: 'failed to provision volume with StorageClass "fast": volume content source missing'
  cause: the driver made a volume without saying that it holds the source's data, so the provisioner discards it
  fix: upgrade the driver, and check that it restores and clones this kind of volume; if the copy is slow, raise the provisioner's --timeout
  source: 'external-provisioner: pkg/controller/controller.go; vsphere-csi-driver: a report'

- steps: [provision]
  match:
    - [the source PVC, storageclass cannot be empty]
    - [the requested PVC, storageclass cannot be empty]
  example: 'error getting handle for DataSource Type PersistentVolumeClaim by Name data: the source PVC (data) storageclass cannot be empty'
  cause: a claim with no StorageClass cannot be cloned
  fix: take a snapshot of it and restore that, or copy its files into an empty claim
  source: 'external-provisioner: pkg/controller/controller.go'

- steps: [provision]
  match:
    - [VolumeContentSource, is not yet available]
    - [disk from source volume, is not ready]
  example: 'rpc error: code = Unavailable desc = VolumeContentSource Snapshot 1f2e is not yet available. status: creating'
  cause: the storage system has not finished the snapshot, or the copy of it
  fix: wait for the retries; if it lasts, read the snapshot's state in the storage system
  unaided: true
  source: 'cloud-provider-openstack: pkg/csi/cinder/controllerserver.go; gcp-compute-persistent-disk-csi-driver: pkg/gce-pd-csi-driver/controller.go'

- steps: [provision]
  match:
    - [source snapshot, does not exist]
    - [VolumeContentSource Snapshot, not found]
    - [source snapshot content, not found]
  example: 'rpc error: code = NotFound desc = CreateVolume source snapshot projects/demo/global/snapshots/snapshot-1f2e does not exist'
  cause: the storage system does not have the snapshot, though Kubernetes still lists it
  fix: check the snapshotHandle of its VolumeSnapshotContent, and that the driver uses that account and region; if it was erased there, restore another snapshot
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-pd-csi-driver/controller.go; cloud-provider-openstack: pkg/csi/cinder/controllerserver.go; kubevirt/csi-driver: pkg/service'

- steps: [provision]
  match:
    - [source snapshot region does not match]
    - [does not match snapshot storage]
    - [desired volume content source and desired topology are not compatible]
  example: 'rpc error: code = InvalidArgument desc = storage mismatch: requested storage fast does not match snapshot storage slow'
  cause: the driver restores a snapshot only in the zone and on the storage where it was taken
  fix: recreate the claim in the source's class, with its pod kept in the source's zone
  changes_claim: true
  source: 'proxmox-csi-plugin: pkg/csi/controller.go; scaleway-csi: pkg/driver'
