# Google Cloud's Persistent Disk, Filestore and Cloud Storage FUSE.

- steps: [mount]
  match:
    - [iam.serviceAccounts.getAccessToken]
    - [Unable to generate access token]
  example: "rpc error: code = PermissionDenied desc = the sidecar container failed with error: SetUpBucket: compute: Received 403 `Unable to generate access token; IAM returned 403 Forbidden: Permission 'iam.serviceAccounts.getAccessToken' denied on resource (or it may not exist)."
  cause: the volume is mounted as {account}, which has no Workload Identity binding to the Google service account that it names
  fix: grant that Kubernetes account roles/iam.workloadIdentityUser on the Google service account in its iam.gke.io/gcp-service-account annotation, and check that annotation's spelling
  source: 'gcs-fuse-csi-driver: docs/authentication.md'

- steps: [mount]
  match:
    - [does not have storage.objects]
    - [does not have storage.buckets]
  example: 'rpc error: code = PermissionDenied desc = failed to get GCS bucket "demo": googleapi: Error 403: Caller does not have storage.objects.list access to the Google Cloud Storage bucket.'
  cause: the bucket is mounted as {account}, whose Workload Identity may not read it
  fix: grant roles/storage.objectViewer, or roles/storage.objectUser to write, on the bucket to that account's principal or its Google service account; check the pod's serviceAccountName too
  source: 'gcs-fuse-csi-driver: docs/troubleshooting.md'

- steps: [mount]
  match:
    - [Workload Identity Federation is not enabled on node]
  example: 'rpc error: code = FailedPrecondition desc = Workload Identity Federation is not enabled on node. Please make sure this is enabled on both cluster and node pool level'
  cause: the node pool of {node} does not have Workload Identity, which the driver needs
  fix: turn Workload Identity on for the cluster, and run the pod in a node pool with --workload-metadata=GKE_METADATA
  source: 'gcs-fuse-csi-driver: pkg/csi_driver/node.go'

- steps: [mount]
  match:
    - [storage service manager failed to setup service]
  example: 'rpc error: code = Unauthenticated desc = failed to prepare storage service: storage service manager failed to setup service: timed out waiting for the condition'
  cause: the driver gets no Google token for {account}
  fix: 'set up Workload Identity for that account: its annotation and the roles/iam.workloadIdentityUser binding. A new binding takes a few minutes to count'
  source: 'gcs-fuse-csi-driver: pkg/csi_driver/controller.go'

- steps: [mount]
  match:
    - ["bucket doesn't exist"]
    - [failed to get GCS bucket, Invalid bucket name]
  example: 'rpc error: code = NotFound desc = failed to get GCS bucket "demo": storage: bucket doesn''t exist'
  cause: there is no bucket of the name that the volume gives
  fix: correct the volumeHandle or bucketName to the bucket's bare name, without gs://, or create the bucket
  source: 'gcs-fuse-csi-driver: pkg/cloud_provider/storage/storage.go'

- steps: [mount]
  match:
    - [failed to find the sidecar container in Pod spec]
    - [the webhook failed to inject the sidecar container]
  example: 'rpc error: code = FailedPrecondition desc = failed to find the sidecar container in Pod spec'
  cause: the pod lacks the gcsfuse sidecar, which a webhook adds to annotated pods when they are made
  fix: 'put the annotation gke-gcsfuse/volumes: "true" on the pod''s template, not on the workload itself. If it is there, the webhook missed this pod: check that it runs, and delete the pod so that a new pod gets the sidecar'
  source: 'gcs-fuse-csi-driver: pkg/csi_driver/node.go'

- steps: [mount]
  match:
    - [the sidecar container, 'signal: killed']
    - [the sidecar container terminated due to OOMKilled]
  example: 'rpc error: code = ResourceExhausted desc = the sidecar container terminated due to OOMKilled, exit code: 137'
  cause: the gcsfuse sidecar ran out of memory
  fix: raise the annotation gke-gcsfuse/memory-limit on the pod's template
  source: 'gcs-fuse-csi-driver: pkg/csi_driver/utils.go, docs/troubleshooting.md'

- steps: [mount]
  match:
    - [the sidecar container failed, flag provided but not defined]
    - [the sidecar container failed, unknown flag]
    - [gcsfuse failed with error, unknown flag]
  example: 'rpc error: code = InvalidArgument desc = the sidecar container failed with error: Incorrect Usage. flag provided but not defined: -cache'
  cause: gcsfuse does not know one of the mount options
  fix: correct the option that the error names in the volume's mountOptions
  source: 'gcs-fuse-csi-driver: docs/troubleshooting.md; gcs-fuse-csi-driver: pkg/csi_driver/utils.go'

- steps: [provision, attach, snapshot]
  match:
    - [cloudkms.cryptoKeyVersions.useTo, denied]
  example: "unknown Insert disk error: googleapi: Error 400: Permission 'cloudkms.cryptoKeyVersions.useToEncrypt' denied on resource 'projects/demo/locations/us-central1/keyRings/disks/cryptoKeys/main' (or it may not exist)."
  cause: the disk's Cloud KMS key does not exist, or Compute Engine may not use it
  fix: check the key's name, and grant roles/cloudkms.cryptoKeyEncrypterDecrypter on it to the project's Compute Engine service agent
  source: 'GoogleCloudPlatform/python-docs-samples: compute/client_library/ingredients/disks/create_kms_encrypted_disk.py'

- steps: [provision, attach, detach, resize, modify, snapshot, delete, start]
  match:
    - ["Required 'compute.", "' permission for"]
  example: "googleapi: Error 403: Required 'compute.disks.get' permission for 'projects/demo/zones/us-central1-a/disks/pvc-1f2e', forbidden"
  cause: the driver's Google service account lacks a Compute Engine permission
  fix: grant the driver's service account a role with the permission in the error, in the project that owns the resource
  source: 'gcp-compute-persistent-disk-csi-driver: reports'

- match:
    - [ACCESS_TOKEN_SCOPE_INSUFFICIENT]
    - [Request had insufficient authentication scopes]
  example: 'googleapi: Error 403: Request had insufficient authentication scopes.'
  cause: the driver uses its VM's identity, whose access scopes do not cover this API
  fix: give it a service account of its own; run it on VMs with the cloud-platform scope only if every pod there may use all the roles of the VM's account
  source: 'Google Cloud APIs: error reason ACCESS_TOKEN_SCOPE_INSUFFICIENT'

- match:
    - [API has not been used in project]
    - [SERVICE_DISABLED]
  example: 'googleapi: Error 403: Cloud Filestore API has not been used in project 000000000000 before or it is disabled.'
  cause: the Google Cloud API that the driver calls is not enabled in the project
  fix: enable the API that the error names; for Filestore it is file.googleapis.com
  source: 'Google Cloud APIs: error reason SERVICE_DISABLED'

- match:
    - [could not find default credentials]
    - ['oauth2: cannot fetch token', invalid_grant]
  example: 'Failed to get cloud provider: google: could not find default credentials.'
  cause: the driver has no valid Google credentials
  fix: give it a current service account key through GOOGLE_APPLICATION_CREDENTIALS, or Workload Identity
  source: 'golang/oauth2: google/default.go'

- steps: [provision, snapshot]
  match:
    - [constraints/, violate]
    - [Violates GCP org policy]
  example: 'googleapi: Error 412: Constraint constraints/gcp.restrictNonCmekServices violated for projects/demo'
  cause: an organization policy forbids a disk or snapshot with these settings
  fix: meet the constraint in the error in {class}, such as with an encryption key or an allowed location, or have the policy changed
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-pd-csi-driver/controller.go'

- steps: [provision, resize, modify, snapshot]
  match:
    - [failed (QUOTA_EXCEEDED)]
    - [failed (REGION_QUOTA_EXCEEDED)]
    - ["Quota '", "' exceeded. Limit"]
    - ["Quota limit '", has been exceeded]
  example: "rpc error: code = ResourceExhausted desc = operation operation-1700000000000-1f2e failed (QUOTA_EXCEEDED): Quota 'SSD_TOTAL_GB' exceeded. Limit: 500.0 in region us-central1."
  cause: the Google Cloud project has reached a storage quota
  fix: raise the quota that the error names, or delete disks whose data is no longer needed; node boot disks count too
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-cloud-provider/compute/gce-compute.go'

- steps: [provision, resize]
  match:
    - [ZONE_RESOURCE_POOL_EXHAUSTED]
    - [does not have enough resources available to fulfill the request]
  example: 'rpc error: code = Unavailable desc = operation operation-1700000000000-1f2e failed (ZONE_RESOURCE_POOL_EXHAUSTED)'
  cause: the zone has no capacity for this disk type at present
  fix: wait for the retries, or put a new claim in another zone or on another disk type
  unaided: true
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-cloud-provider/compute/gce-compute.go'

- steps: [provision, attach, detach, resize, modify, snapshot, delete]
  match:
    - [failed (RESOURCE_OPERATION_RATE_EXCEEDED)]
    - [failed (RATE_LIMIT_EXCEEDED)]
  example: 'rpc error: code = ResourceExhausted desc = operation operation-1700000000000-1f2e failed (RESOURCE_OPERATION_RATE_EXCEEDED)'
  cause: this operation was made more often than Compute Engine allows
  fix: wait for the retries; if it persists, spread out clones, restores and resizes of the same disk or snapshot
  unaided: true
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-cloud-provider/compute/gce-compute.go'

- steps: [attach, delete]
  match:
    - [The disk resource, is already being used]
    - [RESOURCE_IN_USE_BY_ANOTHER_RESOURCE]
  example: "Failed to Attach: googleapi: Error 400: The disk resource 'projects/demo/zones/us-central1-a/disks/pvc-1f2e' is already being used by 'projects/demo/zones/us-central1-a/instances/worker-2'"
  cause: the disk is still attached to another instance
  fix: stop what uses the disk on the instance that the error names; detach it with gcloud compute instances detach-disk only once it is unmounted or that instance is stopped
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/common/utils.go'

- steps: [attach]
  match:
    - ["Exceeded limit 'maximum_persistent_disks'"]
  example: "Failed to Attach: operation operation-1700000000000-1f2e failed (LIMIT_EXCEEDED): Exceeded limit 'maximum_persistent_disks' on resource 'worker-1'. Limit: 16.0"
  cause: '{node} already has as many disks as its machine type takes'
  fix: move the pod to another node, or use a machine type that takes more disks
  source: 'ansible: test/gce_tests.py'

- steps: [attach]
  match:
    - [is not a compatible disk type with the machine type]
    - [features are not compatible for creating instance]
    - [disk type cannot be used by, machine type]
  example: "rpc error: code = InvalidArgument desc = 'pd-standard' is not a compatible disk type with the machine type c3-standard-4, please review the GCP online documentation for available persistent disk options"
  cause: the machine type of {node} cannot attach this type of disk
  fix: run the pod on a machine series that supports the disk's type, or restore a snapshot of the disk into a class with a supported type
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-pd-csi-driver/controller.go, pkg/gce-cloud-provider/compute/gce-compute.go'

- steps: [attach, resize, snapshot]
  match:
    - [code = NotFound desc = Could not find disk]
    - [could not find volume with ID, googleapi]
    - [CreateSnapshot could not find disk]
  example: 'rpc error: code = NotFound desc = Could not find disk Key{"pvc-1f2e", zone: "us-central1-a"}: googleapi: Error 404'
  cause: the disk that the volume names is not in that project and zone
  fix: check the project, zone and name in the volume's volumeHandle; if the disk was deleted, restore a snapshot or backup into a new claim
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-pd-csi-driver/controller.go'

- steps: [attach, detach, resize, snapshot, delete]
  match:
    - [failed to get id components]
  example: 'rpc error: code = InvalidArgument desc = ControllerPublishVolume volume ID is invalid: failed to get id components. Got: data-disk'
  cause: the volume's volumeHandle is not the disk's full path
  fix: write a new PersistentVolume with projects/PROJECT/zones/ZONE/disks/NAME, or regions/REGION for a regional disk; set the old one's reclaim policy to Retain first
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/common/utils.go'

- steps: [attach]
  drivers: [pd.csi]
  match:
    - [Could not find instance]
  example: 'rpc error: code = NotFound desc = Could not find instance projects/demo/zones/us-central1-a/instances/worker-1: googleapi: Error 404'
  cause: the instance of {node} is gone, as after a preemption, or is not in the driver's project
  fix: delete the pod so that it is scheduled again; delete the Node only once its instance is gone for good
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-pd-csi-driver/controller.go'

- steps: [resize]
  match:
    - ['googleapi: Error 400', must be less than or equal to]
  example: 'rpc error: code = InvalidArgument desc = failed to resize disk: googleapi: Error 400: size must be less than or equal to 65536'
  cause: the request is above the largest size of this disk type
  fix: lower the claim's request to at most the maximum in the error and above its current size, which Kubernetes allows from 1.32
  source: 'gardener/pvc-autoscaler: internal/expansionfailure/expansionfailure.go'

- steps: [provision]
  match:
    - [Disk size cannot be smaller than]
  example: "googleapi: Error 400: Invalid value for field 'resource.sizeGb': '1'. Disk size cannot be smaller than 4 GB for disk type hyperdisk-balanced., invalid"
  cause: the claim is below the smallest size of this disk type, or the size of its source
  fix: recreate the claim with at least the size in the error
  changes_claim: true
  source: 'Compute Engine API: disks.insert'

- steps: [provision, modify]
  match:
    - [Cannot specify IOPS for disk type]
    - [Cannot specify throughput for disk type]
  example: 'rpc error: code = InvalidArgument desc = Cannot specify IOPS for disk type pd-balanced'
  cause: '{class} sets IOPS or throughput for a disk type that takes no such setting'
  fix: use a class without that parameter, or with a Hyperdisk type that takes it
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-pd-csi-driver/controller.go'

- steps: [provision]
  match:
    - [failed to validate storage pools]
  example: 'CreateVolume failed to validate storage pools: storage pools do not support regional disks'
  cause: 'the storage pools of {class} do not suit the disk: they hold only zonal Hyperdisks in their own zones, and no clones'
  fix: recreate the class with a pool for each zone in allowedTopologies and a matching Hyperdisk type, or without storage-pools
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-pd-csi-driver/utils.go'

- steps: [provision]
  match:
    - [failed to pick zones for disk]
  example: 'rpc error: code = InvalidArgument desc = CreateVolume failed to pick zones for disk: failed to pick zones from topology: need 2 zones from topology, only got 1 unique zones'
  cause: the class and the nodes leave too few zones for this disk; a regional disk needs two
  fix: add nodes in a second zone or name two in allowedTopologies of {class}, or use a zonal class
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-pd-csi-driver/controller.go'

- steps: [provision]
  match:
    - [CreateVolume, does not match source volume]
    - [CreateVolume source volume, must match new volume]
    - [Cannot provision clone with]
    - [Cannot make an unencrypted clone]
  example: 'rpc error: code = InvalidArgument desc = CreateVolume disk zone us-central1-b does not match source volume zone us-central1-a'
  cause: a clone must have the zone, disk type and encryption key of its source
  fix: recreate the clone in the source's class, with its pod kept in the source's zone; or restore a snapshot instead
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-pd-csi-driver/controller.go; aws-ebs-csi-driver: pkg/driver/controller.go'

- steps: [attach, detach]
  match:
    - [not permitted on node, due to backoff condition]
  broad: true
  example: 'rpc error: code = Unavailable desc = ControllerPublish not permitted on node "projects/demo/zones/us-central1-a/instances/worker-1" due to backoff condition'
  cause: the driver is pausing after an earlier call for this disk and node failed
  fix: find that earlier error in the pod's Events or {log}, and mend its cause
  unaided: true
  source: 'gcp-compute-persistent-disk-csi-driver: pkg/gce-pd-csi-driver/controller.go'

- steps: [provision]
  match:
    - [When using connect mode PRIVATE_SERVICE_ACCESS]
  example: 'rpc error: code = InvalidArgument desc = When using connect mode PRIVATE_SERVICE_ACCESS, if reserved IP range is specified, it must be a named address range instead of direct CIDR value 10.0.0.0/29'
  cause: the network settings of {class} do not suit Filestore's private services access
  fix: 'set up private services access on the VPC, and recreate the class with its network, connect-mode: PRIVATE_SERVICE_ACCESS and the name of an allocated range'
  source: 'gcp-filestore-csi-driver: pkg/csi_driver/controller.go'

- steps: [provision]
  drivers: [filestore]
  match:
    - [network, does not exist]
    - [IP ranges in the cidr, are reserved]
  example: 'rpc error: code = InvalidArgument desc = googleapi: Error 400: network "default" does not exist'
  cause: 'Filestore cannot place the instance in a network: the one in {class} is missing (it is default if none is named), or its range is used up'
  fix: recreate the class with the cluster's VPC in network (the full path for a shared VPC), and with a wider reserved-ipv4-cidr if it has one
  source: 'gcp-filestore-csi-driver: pkg/util/ip_reservation.go; openshift/release: a report'

- steps: [provision]
  match:
    - [does not support KMS encryption]
  example: 'googleapi: Error 400: tier BASIC_HDD does not support KMS encryption., badRequest'
  cause: the Filestore tier of {class} takes no encryption key of your own
  fix: use a class with a zonal, regional or enterprise tier, or one without instance-encryption-kms-key
  source: 'gcp-filestore-csi-driver: a report'

- steps: [resize]
  match:
    - [Volume expansion not supported beyond small]
  example: 'rpc error: code = InvalidArgument desc = Volume expansion not supported beyond small zonal band. Please create a new instance with higher storage capacity.'
  cause: a Filestore instance cannot grow out of the capacity band that it was made in
  fix: lower the request to within the band, or copy the data to a new, larger claim
  source: 'gcp-filestore-csi-driver: pkg/csi_driver/controller.go'

- steps: [provision]
  drivers: [filestore]
  match:
    - [code = DeadlineExceeded]
    - [All eligible filestore instances are busy]
  example: 'rpc error: code = DeadlineExceeded desc = Volume pvc-1f2e not ready, current state: CREATING'
  cause: Filestore has not finished making the instance, which takes several minutes
  fix: wait, as the provisioner tries again by itself; if it lasts, read the instance's state and operations in Filestore
  unaided: true
  source: 'gcp-filestore-csi-driver: pkg/csi_driver/multishare_ops_manager.go'

- steps: [mount]
  drivers: [filestore]
  match:
    - [code = DeadlineExceeded]
  broad: true
  example: 'MountVolume.MountDevice failed for volume "pvc-1f2e" : rpc error: code = DeadlineExceeded desc = context deadline exceeded'
  cause: the mount hangs, usually because the Filestore instance is on another VPC network than {node}
  fix: "compare the instance's network with the cluster's: a class with no network parameter uses the one named default. Check the firewall for NFS too"
  unaided: true
  source: 'gcp-filestore-csi-driver: README.md'

- steps: [provision, attach, detach, resize, modify, snapshot, delete]
  match:
    - ['googleapi: Error 503']
    - ['googleapi: Error 500']
  broad: true
  example: 'unknown Insert disk error: googleapi: Error 503: Internal error. Please try again or contact Google Support., backendError'
  cause: "Google Cloud answers with an internal error: a passing fault, or a disk's encryption key that cannot be used"
  fix: wait for the retries. If it lasts and {class} names a Cloud KMS key, check that the key exists, is enabled and is in the disk's region; otherwise read Google Cloud's status page
  unaided: true
  source: 'gcp-compute-persistent-disk-csi-driver: a report'
