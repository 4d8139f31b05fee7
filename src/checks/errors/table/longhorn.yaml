# Longhorn.

- steps: [attach, mount]
  match:
    - ['is not ready for workloads: volume is faulted']
  example: 'rpc error: code = Aborted desc = volume pvc-1f2e is not ready for workloads: volume is faulted'
  cause: every replica of the Longhorn volume has failed
  fix: bring back a node or disk that holds a replica and salvage the volume from the most recent one, or restore a backup; delete no replica before that
  source: 'longhorn-manager: types/volumes.go, csi/controller_server.go'

- steps: [attach, mount]
  match:
    - [is not ready for workloads, un-schedulable replicas]
    - [replica scheduling failed]
    - [unable to attach volume, not scheduled]
    - [volume, has no scheduled replicas]
  example: 'rpc error: code = Aborted desc = volume pvc-1f2e is not ready for workloads: volume is currently in detached state with some un-schedulable replicas'
  cause: "no Longhorn disk can take some of the volume's replicas: the disks are full or reserved, or there are fewer nodes than replicas"
  fix: read the Scheduled condition of the Longhorn volume, then add disk space or nodes, or correct its tags; lower its number of replicas only if fewer copies will do
  source: 'longhorn-manager: types/volumes.go; longhorn/website: content/kb/troubleshooting-volume-pvc-xxx-not-scheduled.md'

- steps: [attach]
  drivers: [longhorn]
  match:
    - [code = NotFound desc = node, not found]
  example: 'rpc error: code = NotFound desc = node worker-1 not found'
  cause: Longhorn does not know {node}, as no longhorn-manager has run there
  fix: give longhorn-manager the toleration or node selector for that node, or keep pods with Longhorn volumes off it
  source: 'longhorn-manager: csi/controller_server.go'

- steps: [attach, mount]
  match:
    - [waiting for the volume to fully detach]
  example: 'rpc error: code = Aborted desc = volume pvc-1f2e is not ready for workloads: waiting for the volume to fully detach. current state: detaching'
  cause: Longhorn is still taking the volume off its last node
  fix: wait, as Kubernetes tries again by itself; if it lasts, read the tickets in the volume's volumeattachments.longhorn.io object, and check that node and its instance manager
  unaided: true
  source: 'longhorn-manager: types/volumes.go'

- steps: [attach, mount, resize]
  drivers: [longhorn]
  match:
    - [has not finished copying data]
    - [volume requires restoration]
    - [is restoring data]
    - [is pending restoring]
  example: 'rpc error: code = Aborted desc = volume pvc-1f2e is not ready for workloads: volume request cloning data but has not finished copying data'
  cause: Longhorn is still filling the volume from a backup or from its source
  fix: wait, as Kubernetes tries again by itself; if it makes no progress, check that the source volume is healthy or the backup target reachable. A disaster recovery volume must be activated
  unaided: true
  source: 'longhorn-manager: types/volumes.go, manager/volume.go'

- steps: [attach, mount]
  match:
    - [is not ready for workloads]
  example: 'rpc error: code = Aborted desc = volume pvc-1f2e is not ready for workloads'
  cause: the Longhorn volume's replicas are unscheduled or failed, or it is still detaching, restoring or cloning
  fix: read the state, robustness and conditions of the volume in volumes.longhorn.io; wait for a restore or clone, and add disk space if replicas cannot be scheduled
  source: 'longhorn-manager: csi/controller_server.go, api/model.go'

- steps: [resize]
  match:
    - [cannot schedule, more bytes to disk]
    - [failed to schedule, more bytes to disk]
  example: 'error while CheckReplicasSizeExpansion for volume pvc-1f2e: cannot schedule 53687091200 more bytes to disk 7c1d'
  cause: a disk that holds one of the replicas has no room for the larger size
  fix: grow or free that disk, or move the replica to a disk with room; raise storage-over-provisioning-percentage only if you watch real use
  source: 'longhorn-manager: scheduler/replica_scheduler.go, csi/controller_server.go'

- steps: [resize]
  match:
    - [expansion from existing capacity, to requested capacity]
  example: 'rpc error: code = DeadlineExceeded desc = volume pvc-1f2e expansion from existing capacity 21474836480 to requested capacity 21474836480 failed'
  cause: Longhorn's engine does not finish growing the volume; a known cause is that iscsid was restarted on the node after the instance manager began
  fix: read lastExpansionError of the volume's engine. If it shows an iSCSI or nsenter failure, upgrade Longhorn, or move the pod to another node; restart the instance-manager pod only after draining its node, as it serves every volume there
  source: 'longhorn-manager: csi/controller_server.go; longhorn: a report'

- steps: [resize]
  drivers: [longhorn]
  match:
    - [invalid state, expansion]
    - [invalid volume state to expand]
    - [invalid volume clone state to expand]
    - [invalid controller count, expansion]
  example: 'rpc error: code = FailedPrecondition desc = volume pvc-1f2e invalid state attaching for controller volume expansion'
  cause: Longhorn cannot grow the volume while it is attaching, detaching or short of a scheduled replica
  fix: read the volume's state and Scheduled condition in volumes.longhorn.io, and give its replicas room; older releases grow only a detached volume
  source: 'longhorn-manager: csi/controller_server.go, manager/volume.go'

- steps: [provision]
  match:
    - [specified disk tag, does not exist]
    - [specified node tag, does not exist]
  example: 'rpc error: code = Internal desc = specified disk tag ssd does not exist'
  cause: the StorageClass selects a tag that no Longhorn disk or node has
  fix: add the tag to the disks or nodes in Longhorn, or recreate the class with the right diskSelector or nodeSelector
  source: 'longhorn-manager: api/volume.go'

- steps: [mount, resize]
  match:
    - [missing passphrase for encrypted volume]
  example: 'rpc error: code = InvalidArgument desc = missing passphrase for encrypted volume pvc-1f2e'
  cause: the driver was given no passphrase for the encrypted volume
  fix: put the volume's passphrase in CRYPTO_KEY_VALUE of {secret}, which the volume must name for this step (nodeExpandSecretRef to grow); a volume that holds data opens only with its original passphrase
  source: 'longhorn-manager: csi/node_server.go'

- steps: [mount]
  match:
    - ['/dev/longhorn/', already mounted or mount point busy]
    - ['/dev/longhorn/', is apparently in use by the system]
  example: 'mount: /var/lib/kubelet/plugins/globalmount: /dev/longhorn/pvc-1f2e already mounted or mount point busy.'
  cause: something on {node} holds the Longhorn device, usually multipathd
  fix: confirm with multipath -ll on {node}, then blacklist Longhorn's devices (vendor IET, never every sd device if other storage uses multipath) in /etc/multipath.conf and reload multipathd; disable it only if no other storage needs it
  source: 'longhorn/website: content/kb/troubleshooting-volume-with-multipath.md; e2fsprogs: mke2fs'

- steps: [attach, mount]
  drivers: [longhorn]
  match:
    - [node.longhorn.io, not found]
    - [node, "is not ready, couldn't attach"]
  example: 'rpc error: code = Internal desc = Bad response statusCode [500]. Body: [message=unable to attach volume pvc-1f2e to worker-1: node.longhorn.io "worker-1" not found]'
  cause: Longhorn's manager does not run, or is not ready, on {node}
  fix: give longhorn-manager and Longhorn's system pods the tolerations and node selector for that node, which need not store replicas; or keep the pod on Longhorn's nodes
  source: 'longhorn-manager: manager/volume.go'

- steps: [attach]
  drivers: [longhorn]
  match:
    - [desc = The volume, is attached]
  example: 'rpc error: code = Aborted desc = The volume pvc-1f2e is attached'
  cause: Longhorn has the volume attached already, and this old release takes that for a failure
  fix: upgrade Longhorn; to go on now, detach the volume in Longhorn's UI, but only if no pod has it mounted
  source: 'longhorn: a report'

- steps: [attach, mount]
  drivers: [longhorn]
  match:
    - [frontend is disabled]
    - [There is no block device frontend]
    - [invalid frontend type]
  example: 'rpc error: code = InvalidArgument desc = volume pvc-1f2e frontend is disabled'
  cause: 'the Longhorn volume shows no block device: it is attached in maintenance mode, is still attaching, or has another frontend'
  fix: 'look at the volume in Longhorn: its frontend must be Block Device. Detach a maintenance attachment there once that work is done; in old releases the error also shows briefly at each attach'
  source: 'longhorn-manager: csi/node_server.go; longhorn: reports'

- steps: [mount]
  drivers: [longhorn]
  match:
    - [mount.nfs, Connection timed out]
    - [mount.nfs, Connection refused]
    - [mount.nfs, No route to host]
  example: 'rpc error: code = Internal desc = mount failed: exit status 32 Mounting arguments: mount -t nfs 10.43.0.5:/pvc-1f2e /var/lib/kubelet/plugins/globalmount Output: mount.nfs: Connection timed out'
  cause: '{node} cannot reach the share manager that serves this volume over NFS'
  fix: check that the pod share-manager-VOLUME is ready, and that the node itself reaches its Service on TCP 2049; look at NetworkPolicies, and upgrade a Flannel older than 0.20.2, whose checksum offload drops such traffic
  source: 'longhorn/website: content/kb/troubleshooting-failed-rwx-mount-due-to-connection-timeout.md'

- steps: [mount]
  drivers: [longhorn]
  match:
    - [mount.nfs, 'reason given by server: No such file']
    - [mount.nfs, access denied by server]
  example: 'rpc error: code = Internal desc = mount failed: exit status 32 Output: mount.nfs: mounting 10.43.0.5:/pvc-1f2e failed, reason given by server: No such file or directory'
  cause: the volume's share manager answers, and does not export the volume to {node}
  fix: read the log of the pod share-manager-VOLUME, and check that the node's kernel has NFS 4.1; stop every pod that uses the volume, so that Longhorn starts the share afresh
  source: 'nfs-utils: utils/mount/error.c; longhorn-manager: csi/node_server.go'

- steps: [provision]
  drivers: [longhorn]
  match:
    - ['failed to clone volume: source volume']
    - [failed to verify data source]
  example: 'rpc error: code = Internal desc = failed to clone volume: source volume pvc-1f2e is not found'
  cause: Longhorn cannot use the volume or snapshot that the claim is copied from
  fix: check that the source is in volumes.longhorn.io and healthy, and ask for exactly its size; a snapshot of type snap goes with its volume, so restore a backup if that is gone
  changes_claim: true
  source: 'longhorn-manager: csi/controller_server.go, manager/volume.go'

- steps: [provision]
  match:
    - [unable to create missing backing image]
    - [unable to retrieve backing image]
    - [existing backing image]
    - [volume size should be larger than the backing image]
  example: 'rpc error: code = Internal desc = volume pvc-1f2e is unable to create missing backing image with parameters map[]'
  cause: the backing image that the class names is missing, differs from its parameters, or is larger than the claim
  fix: compare the backingImage parameters of {class} with backingimages.longhorn.io, and ask for more than the image's virtual size
  source: 'longhorn-manager: csi/controller_server.go, webhook/resources/volume/validator.go'

- steps: [provision]
  match:
    - [number of replica count should be 1 when data locality]
    - [spec.dataLocality and spec.migratable and spec.accessMode]
    - [migratable volumes are only supported in ReadWriteMany]
  example: 'rpc error: code = Internal desc = admission webhook "validator.longhorn.io" denied the request: number of replica count should be 1 when data locality is strict-local'
  cause: the class's parameters do not go together, or not with the claim's access mode
  fix: 'recreate {class}: strict-local needs numberOfReplicas: "1" and ReadWriteOnce, and migratable needs a ReadWriteMany block claim'
  source: 'longhorn-manager: webhook/resources/volume/validator.go'

- steps: [resize]
  drivers: [longhorn]
  match:
    - [storage class, does not allow the volume expansion]
    - [size should be expanded from]
  example: 'admission webhook "validator.longhorn.io" denied the request: storage class longhorn-static of PVC data does not allow the volume expansion'
  cause: Longhorn grows a volume only through its claim, whose class must allow that
  fix: "set allowVolumeExpansion: true on the claim's class, creating the class if there is none of that name, and raise the claim's request"
  source: 'longhorn-manager: webhook/resources/volume/validator.go'

- steps: [resize]
  drivers: [longhorn]
  match:
    - [unsupported disk encryption format]
  example: 'rpc error: code = InvalidArgument desc = unsupported disk encryption format ext4'
  cause: Longhorn finds no LUKS header on the device of an encrypted volume; some releases fail so on an encrypted shared volume while it is in use
  fix: upgrade Longhorn past 1.8.2 or 1.9.0; until then, stop the pods that use the volume and start them again
  source: 'longhorn/website: content/kb/troubleshooting-rwx-encrypted-volume-fails-to-live-expand.md'

- steps: [snapshot]
  match:
    - [waitForSnapshotToBeReady]
  example: 'rpc error: code = Internal desc = waitForSnapshotToBeReady: timeout while waiting for snapshot snapshot-1f2e to be ready'
  cause: "Longhorn's engine does not take the snapshot: the volume cannot be attached, is unhealthy, or is at its limit of snapshots"
  fix: read the error in the snapshots.longhorn.io object of that name, and compare the volume's snapshots with its snapshotMaxCount
  source: 'longhorn-manager: csi/controller_server.go'

- steps: [snapshot, provision]
  match:
    - [invalid CSI snapshot type]
  example: 'rpc error: code = InvalidArgument desc = invalid CSI snapshot type: backup. Must be snap or bak or ""'
  cause: the type parameter of the VolumeSnapshotClass is not one that Longhorn knows
  fix: 'use a VolumeSnapshotClass with type: snap for a snapshot inside the cluster, or type: bak for a backup'
  source: 'longhorn-manager: csi/controller_server.go'

- steps: [attach]
  match:
    - [is currently attached to different node]
  example: 'rpc error: code = Internal desc = volume pvc-1f2e failed to attach to node worker-2 with attachmentID csi-1f2e: the volume is currently attached to different node worker-1'
  cause: "something else holds the volume on another node: a pod, a backup or an attachment made in Longhorn's UI"
  fix: read the tickets in the volume's volumeattachments.longhorn.io object and end what made the other one; release a manual attachment only once nothing has it mounted
  source: 'longhorn-manager: controller/volume_attachment_controller.go'

- steps: [attach]
  drivers: [longhorn]
  match:
    - [engine image, is not deployed]
    - [data engine image, is not deployed]
  example: "unable to attach volume pvc-1f2e to worker-1: cannot attach volume pvc-1f2e because the data engine image longhorn-engine:v1.7.2 is not deployed on at least one of the replicas' nodes or the node that the volume is going to attach to"
  cause: the volume's engine image does not run on {node} or on a node of its replicas
  fix: describe the engine-image DaemonSet's pods in Longhorn's namespace, and give them the tolerations or the image that they lack
  source: 'longhorn-manager: controller/engine_image_controller.go, manager/volume.go'

- steps: [attach]
  match:
    - [failed to attach to node, with attachmentID]
    - [failed to attach to node, DeadlineExceeded desc = volume]
    - ['DeadlineExceeded desc = Failed to attach volume pvc-', to node]
    - [Aborted desc = The volume, is attaching]
  broad: true
  example: 'rpc error: code = DeadlineExceeded desc = volume pvc-1f2e failed to attach to node worker-1 with attachmentID csi-1f2e'
  cause: 'Longhorn cannot start the volume on {node}: its engine fails there, or for a shared volume its share manager does'
  fix: read the Longhorn volume's Events and the log of the instance manager on {node}; check that open-iscsi is installed there, that iscsid runs with the iscsi_tcp module, that SELinux does not deny it, and that the replicas' nodes are reachable
  source: 'longhorn-manager: csi/controller_server.go; longhorn: reports'

- steps: [mount]
  match:
    - ["hasn't been attached yet"]
    - [has no ready controller on node]
  example: "rpc error: code = InvalidArgument desc = volume pvc-1f2e hasn't been attached yet"
  cause: Kubernetes takes the volume for attached, and Longhorn does not, as after its engine crashed or while its share manager is down
  fix: read the volume's state and Events in volumes.longhorn.io and mend what they show; then cordon {node} and delete the pod, so that the volume is attached afresh on another
  source: 'longhorn-manager: csi/node_server.go'

- steps: [mount]
  match:
    - [share not yet available]
  example: 'rpc error: code = Aborted desc = volume pvc-1f2e share not yet available'
  cause: the share manager pod that serves this volume over NFS is not ready
  fix: describe the pod share-manager-VOLUME in Longhorn's namespace, and read its log; if it cannot mount the volume, multipathd on its node usually holds the device and must blacklist it
  source: 'longhorn-manager: csi/node_server.go; longhorn: reports'

- steps: [mount]
  match:
    - [requires shared access but is not marked for shared use]
  example: 'rpc error: code = FailedPrecondition desc = volume pvc-1f2e requires shared access but is not marked for shared use'
  cause: the claim is ReadWriteMany, and the Longhorn volume behind it is not
  fix: stop the pods that use it first, and then set the Longhorn volume's access mode to rwx
  source: 'longhorn-manager: csi/node_server.go'

- steps: [provision, snapshot]
  match:
    - [backup target, is not available]
    - [backup target, not found]
    - [failed to restore CSI snapshot]
  example: 'rpc error: code = Internal desc = backup target default is not available'
  cause: Longhorn cannot reach its backup target or the backup, which a snapshot of type bak needs
  fix: "correct the backup target's URL and Secret, or use a VolumeSnapshotClass with type: snap for a snapshot inside the cluster"
  source: 'longhorn-manager: controller/engine_controller.go, csi/controller_server.go'

- drivers: [longhorn]
  match:
    - [longhorn-backend, no such host]
    - [longhorn-backend, connection refused]
    - [longhorn-backend, timeout]
    - [longhorn-backend, deadline exceeded]
  example: 'rpc error: code = Internal desc = Get "http://longhorn-backend:9500/v1/volumes/pvc-1f2e": dial tcp: lookup longhorn-backend: i/o timeout'
  cause: the CSI plugin cannot reach Longhorn's manager
  fix: check that the longhorn-manager pods are ready, and that cluster DNS and traffic between pods on different nodes work
  source: 'longhorn/website: content/kb/troubleshooting-dns-resolution-failed.md'

- drivers: [longhorn]
  match:
    - [webhook, is not accessible]
    - [failed calling webhook, longhorn.io]
  example: 'Error starting manager: admission webhook service is not accessible on cluster after 1m0s sec: timed out waiting for endpoint'
  cause: Longhorn's webhook, which its managers serve, cannot be reached
  fix: check that a longhorn-manager pod runs, and the firewall between nodes, cluster DNS and the network's hairpin mode
  source: 'longhorn/website: content/kb/troubleshooting-manager-stuck-in-crash-loop-state-due-to-inaccessible-webhook.md'

- steps: [start]
  match:
    - [failed to get arg root-dir]
  example: 'Error deploying driver: failed to get arg root-dir. Need to specify "--kubelet-root-dir" in your Longhorn deployment yaml.'
  cause: Longhorn cannot find the kubelet's root directory
  fix: set csi.kubeletRootDir in its chart to the kubelet's --root-dir, usually /var/lib/kubelet
  source: 'longhorn-manager: app/get_proc_arg.go'

- steps: [start]
  drivers: [longhorn]
  match:
    - [upgrading from, is not supported]
    - [downgrading from, is not supported]
  example: 'Error starting manager: failed to upgrade since upgrading from v1.5.3 to v1.7.2 for minor version is not supported'
  cause: Longhorn refuses an upgrade that skips a minor release, and any downgrade
  fix: go back to the release that ran before, and upgrade one minor release at a time
  source: 'longhorn-manager: upgrade/util/util.go'

- steps: [mount]
  drivers: [longhorn]
  match:
    - [code = Internal desc = exit status 1]
  broad: true
  example: 'rpc error: code = Internal desc = exit status 1'
  cause: the Longhorn device cannot be formatted or mounted on {node}, usually because multipathd holds it, or because it is no longer attached after a reboot
  fix: if multipath -ll on {node} shows the device, blacklist Longhorn's devices (vendor IET, never every sd device if other storage uses multipath) in /etc/multipath.conf and reload multipathd; if /dev/longhorn lacks it, delete the pod so that the volume is attached afresh
  source: 'longhorn/website: content/kb/troubleshooting-volume-with-multipath.md'

- steps: [mount]
  drivers: [longhorn]
  match:
    - [code = DeadlineExceeded]
  broad: true
  example: 'rpc error: code = DeadlineExceeded desc = context deadline exceeded'
  cause: the mount hangs on {node}; for a shared volume, the node usually cannot reach its share manager over NFS or keeps a dead mount of it
  fix: Kubernetes tries again by itself; if it lasts, check the pod share-manager-VOLUME, that the node has an NFS client and reaches that pod's Service on TCP 2049, and dmesg there; or move the pod to another node
  unaided: true
  source: 'longhorn/website: content/kb/troubleshooting-failed-rwx-mount-due-to-connection-timeout.md; longhorn: reports'

- steps: [provision]
  match:
    - [failed to wait for volume creation to complete]
  broad: true
  example: 'rpc error: code = DeadlineExceeded desc = failed to wait for volume creation to complete'
  cause: Longhorn has taken the volume, and its managers do not finish setting it up
  fix: read the volume's conditions in volumes.longhorn.io, and check that the longhorn-manager and engine-image pods are ready and that a disk is schedulable
  unaided: true
  source: 'longhorn-manager: csi/controller_server.go'
