# Words that any driver's error can hold. They name a side to look at, and seldom the cause itself.

- match:
    - ['x509: certificate signed by unknown authority']
    - [self signed certificate]
    - [self-signed certificate]
    - [CERTIFICATE_VERIFY_FAILED]
  example: 'Post "https://storage.example.com/api": tls: failed to verify certificate: x509: certificate signed by unknown authority'
  cause: the driver does not trust the certificate of the server that it calls
  fix: give the driver that server's CA certificate, or the proxy's if one intercepts the call
  source: 'Go: src/crypto/x509/verify.go'

- match:
    - ['x509: certificate has expired or is not yet valid']
  example: 'Post "https://storage.example.com/api": x509: certificate has expired or is not yet valid'
  cause: the certificate of the server that the driver calls has expired, or a clock is wrong
  fix: renew that certificate, and check the clock of the driver's node; if it is one that the driver made for its own webhook or API, restart the controller
  source: 'Go: src/crypto/x509/verify.go'

- match:
    - ['x509: certificate is valid for']
    - ['x509: cannot validate certificate for']
    - ['x509: certificate relies on legacy Common Name']
    - [thumbprint does not match]
  example: 'Post "https://10.0.0.5/api": x509: cannot validate certificate for 10.0.0.5 because it doesn''t contain any IP SANs'
  cause: the server's certificate is not for the name or thumbprint in the driver's configuration
  fix: have the driver call the server by a name in its certificate, or issue one for the name in use; update a pinned thumbprint only after comparing it on the server itself
  source: 'Go: src/crypto/x509/verify.go'

- match:
    - ['{{ .', '}}']
    - ['{{.Values']
    - ['${pvc.metadata.', no such file]
  example: 'failed to get stat for {{ .kubeletDir }}/plugins/{{ .driverName }}/net: no such file or directory'
  cause: "a template's placeholder was never rendered: an example was copied as it stood into the driver's configuration, the class or the volume"
  fix: find the placeholder from the error in the driver's ConfigMap, its chart's values or {class}, and put a real value in its place, or leave that setting out
  source: 'ceph-csi: a report; csi-driver-nfs: docs/driver-parameters.md'

- match:
    - [server gave HTTP response to HTTPS client]
    - [unsupported protocol scheme]
  example: 'Post "https://storage.example.com/api": http: server gave HTTP response to HTTPS client'
  cause: the address of the storage's API in the driver's configuration is empty, or has the wrong scheme or port
  fix: write it in full, with http:// or https:// as the server speaks it
  source: 'Go: src/net/http'

- match:
    - [invalid header field value]
    - [illegal base64 data]
  example: 'Get "https://storage.example.com/api": net/http: invalid header field value for "Authorization"'
  cause: 'a credential that the driver reads is malformed: it ends in a line break, or is encoded once too often or not at all'
  fix: write it again in {secret}, with echo -n or as stringData, and restart the controller
  source: 'Go: src/net/http/transport.go, src/encoding/base64/base64.go'

- match:
    - [proxyconnect tcp]
  example: 'Post "https://storage.example.com/api": proxyconnect tcp: dial tcp 10.0.0.9:3128: i/o timeout'
  cause: the driver's call goes to an HTTP proxy, which cannot be reached
  fix: correct HTTPS_PROXY in the driver's pods, or list the address in the error in NO_PROXY
  source: 'Go: src/net/http/transport.go'

- match:
    - [failed calling webhook]
    - [admission webhook, denied the request]
  example: 'Internal error occurred: failed calling webhook "validate.example.com": no endpoints available for service "validate"'
  cause: an admission webhook refuses what the driver or its sidecar writes, or cannot be reached
  fix: get the webhook in the error running, or have its policy admit the driver's objects
  source: 'kubernetes: staging/src/k8s.io/apiserver/pkg/admission/plugin/webhook'

- match:
    - [violates PodSecurity]
  example: 'failed to create volume pvc-1f2e: pods "helper-pod-create-pvc-1f2e" is forbidden: violates PodSecurity "baseline:latest": hostPath volumes (volume "data")'
  cause: Pod Security refuses a pod that the driver needs
  fix: label the driver's own namespace pod-security.kubernetes.io/enforce=privileged, but only if no one else runs pods there, as any of them could then take over a node
  source: 'kubernetes: staging/src/k8s.io/pod-security-admission/admission/admission.go'

- steps: [provision, snapshot, attach, mount]
  match:
    - [must be no more than, characters]
    - [name is too long]
    - [name too long]
  example: 'Endpoints "dynamic-1f2e" is invalid: metadata.labels: Invalid value: "data-monitoring-db-0": must be no more than 63 characters'
  cause: a name is too long for a label, a path or an object that the driver makes of it; usually it is the claim's, which a StatefulSet builds from its own
  fix: "use a shorter name for what the error quotes: for a chart, set fullnameOverride or shorten the release's or the claim template's name. A new name means new, empty claims. A newer driver may lift the limit"
  source: 'kubernetes: reports; longhorn-manager: datastore/longhorn.go; csi-powerflex: service/ephemeral.go'

- steps: [provision, attach, mount, unmount, detach, resize, modify, snapshot, delete]
  match:
    - ['exceeds size limit:', max=]
  example: 'rpc error: code = InvalidArgument desc = exceeds size limit: VolumeId: max=128, size=147'
  cause: the volume's id or path is longer than the driver's own check of requests allows
  fix: upgrade the driver, or set X_CSI_SPEC_DISABLE_LEN_CHECK to true in its containers
  source: 'vsphere-csi-driver: a report'

- match:
    - [no such host]
    - [server misbehaving]
    - [Temporary failure in name resolution]
    - [Name or service not known]
    - [getaddrinfo]
    - ['dial tcp: lookup']
  broad: true
  example: 'Post "https://storage.example.com/api": dial tcp: lookup storage.example.com on 10.96.0.10:53: no such host'
  cause: the driver cannot resolve the name of a server that it needs
  fix: "check the name's spelling in the driver's configuration, and that DNS works from its pod (CoreDNS, the network plugin); on the host's network, cluster names need dnsPolicy: ClusterFirstWithHostNet"
  source: 'Go: src/net/net.go'

- match:
    - [Too Many Requests]
    - [TooManyRequests]
    - [RequestLimitExceeded]
    - [rate limit exceeded]
    - [rate limit reached]
    - [due to rate limit]
    - [rateLimitExceeded]
    - [ThrottlingException]
    - ['Throttling:']
  broad: true
  example: 'operation error EC2: AttachVolume, api error RequestLimitExceeded: Request limit exceeded.'
  cause: the storage's API is limiting how fast the driver may call it
  fix: wait for the retries; if it lasts, find what else spends the account's calls, lower the sidecars' --worker-threads, or have the limit raised
  unaided: true
  source: 'HTTP: status 429'

- match:
    - ['401 Unauthorized']
    - ['401: Unauthorized']
    - [StatusCode=401]
    - ['StatusCode: 401']
    - [status code 401]
    - ['status code: 401']
    - [authentication failed]
    - [invalid credentials]
    - [login failed]
    - [failed to login]
    - [invalid_client]
  broad: true
  example: 'rpc error: code = Internal desc = Error: "401: Unauthorized"'
  cause: the storage system does not accept the driver's credentials
  fix: renew or correct them in {secret}, with no line break after them, and check that the account is not locked; then restart the controller, which may hold an old token or session
  source: 'HTTP: status 401'

- match:
    - ['403 Forbidden']
    - [StatusCode=403]
    - ['StatusCode: 403']
    - [Error 403]
    - [status code 403]
    - ['status code: 403']
    - [AccessDenied]
  broad: true
  example: 'rpc error: code = Internal desc = request failed: 403 Forbidden'
  cause: the identity that is used for this call lacks a permission, or a firewall of the storage system keeps it out
  fix: "grant what the error names to the identity that it names: the driver's, the one in the volume's Secret or, for a bucket or a secret store, the pod's"
  source: 'HTTP: status 403'

- steps: [provision, resize, modify, snapshot]
  match:
    - [quota exceeded]
    - [exceeded quota]
    - [QuotaExceed]
    - [exceeds quota]
    - [quota, reached]
    - [quota, exceed]
  broad: true
  example: 'rpc error: code = Internal desc = create failed: quota exceeded for resource volumes'
  cause: a quota in the storage system or the cloud account is used up
  fix: raise the quota that the error names, or ask for less
  source: 'Linux: errno EDQUOT'

- steps: [provision, resize, modify, snapshot]
  match:
    - [no space left]
    - [not enough space]
    - [not enough free space]
    - [insufficient space]
    - [insufficient capacity]
    - [insufficient storage]
    - [insufficient free space]
    - [out of space]
    - [Insufficient disk space]
    - [not enough capacity]
    - [out of free space]
    - [insufficient resources]
  broad: true
  example: 'rpc error: code = Internal desc = create failed: not enough space in pool'
  cause: the storage behind the class has too little room
  fix: add capacity to its pool or datastore, or free up space there, or ask for less; replicas, snapshots and thick volumes count in full
  source: 'Linux: errno ENOSPC; trident: utils/errors/errors.go'

- steps: [provision]
  match:
    - [not enough pools]
    - [no available pool]
    - [no pools found]
    - [no suitable, pool]
    - [not enough nodes]
    - [no available nodes]
  broad: true
  example: 'rpc error: code = Internal desc = backend nas has no available pools'
  cause: 'too few pools or nodes can hold the volume: they are full, offline or not selected, or fewer than the replicas in {class}'
  fix: add a pool or add capacity, and check that the pools are online and match the class; or ask for less, or use a class with fewer replicas
  source: 'openebs: a report; trident: storage_drivers/ontap/ontap_common.go, storage_class/storage_class.go; mayastor-control-plane: control-plane/agents/src/common/errors.rs'

- steps: [mount, start]
  match:
    - [no space left on device]
  broad: true
  example: 'MountVolume.SetUp failed for volume "config" : write /var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~configmap/config/app.conf: no space left on device'
  cause: the disk of {node}, or the volume itself, has no bytes or inodes left, or the node has reached its limit of mounts or inotify watches
  fix: check df and df -i for the path in the error, and grow what is full; if neither is, count the lines of /proc/mounts on the node
  source: 'Linux: errno ENOSPC'

- match:
    - [connection refused]
    - [no route to host]
    - [network is unreachable]
    - [i/o timeout]
    - [connection timed out]
    - [TLS handshake timeout]
    - [ECONNREFUSED]
    - [EHOSTUNREACH]
    - [ETIMEDOUT]
    - [connection reset by peer]
  broad: true
  example: 'Post "https://10.0.0.5/api": dial tcp 10.0.0.5:443: connect: connection refused'
  cause: "the driver cannot reach a server that it needs: the storage system, or Kubernetes' API"
  fix: check that the server at the address in the error is up, and that routes, firewalls, NetworkPolicies and proxy settings let the driver's pod reach it
  unaided: true
  source: 'Linux: errno ECONNREFUSED, EHOSTUNREACH and ETIMEDOUT'

- steps: [provision, attach, mount, detach, resize, modify, snapshot, delete]
  match:
    - ['503 Service Unavailable']
    - ['502 Bad Gateway']
    - ['504 Gateway']
    - [ServiceUnavailable]
  broad: true
  example: 'rpc error: code = Internal desc = request failed: 503 Service Unavailable'
  cause: the storage's API is down or overloaded
  fix: check the health of the storage system or the cloud's status page; Kubernetes tries again by itself
  unaided: true
  source: 'HTTP: statuses 502, 503 and 504'

- match:
    - [executable file not found]
    - [command not found]
  broad: true
  example: 'exec: "mkfs.btrfs": executable file not found in $PATH'
  cause: a program that the driver runs is not installed
  fix: install the program in the error on the node, or use an image of the driver that has it; if none is named, it is usually the tools of the volume's filesystem, such as xfsprogs for XFS
  source: 'Go: src/os/exec/lp_unix.go'

- steps: [attach]
  match:
    - [already attached]
    - [attached to another]
    - [attached to a different]
    - [already published to]
    - [already mapped to]
    - [still mounted on node]
  broad: true
  example: 'rpc error: code = Internal desc = volume 1f2e is already attached to another instance'
  cause: the storage system has the volume on another machine
  fix: find that machine in the storage system, and stop what uses the volume there; detach it by hand only once it is unmounted or that machine is off. If it is {node} itself, upgrade the driver, which should accept that
  source: 'CSI specification: the errors of ControllerPublishVolume'

- steps: [mount]
  match:
    - [read-only file system]
  broad: true
  example: 'MountVolume.SetUp failed for volume "data" : mkdir /mnt/data: read-only file system'
  cause: "the path is on a read-only filesystem: the node's own system directories, or a volume that is exported so or has had errors"
  fix: for a hostPath, use a path that the node's operating system lets you write, such as one under /var, or drop that volume; for other volumes, check the export and dmesg on {node}
  source: 'Linux: errno EROFS'

- steps: [mount]
  match:
    - [must be superuser to use mount]
    - [permission denied (are you root]
  broad: true
  example: 'Output: mount: permission denied (are you root?)'
  cause: the mount runs without the privilege to mount
  fix: run the node plugin privileged; a node that is itself an unprivileged container cannot mount this
  source: 'util-linux: libmount'

- steps: [mount]
  match:
    - [permission denied]
  broad: true
  example: 'MountVolume.SetUp failed for volume "pvc-1f2e" : stat /var/lib/kubelet/pods/1f2e/volumes/kubernetes.io~csi/pvc-1f2e/mount: permission denied'
  cause: 'the kubelet or the driver is refused a path on {node}: the server squashes root or has evicted this client, or SELinux denies it'
  fix: check the share's permissions for the user that root is mapped to, and dmesg and the audit log on {node}; if the mount worked before, stop every pod that uses it there so that it is mounted afresh
  source: 'Linux: errno EACCES'

- steps: [resize, delete]
  match:
    - [with existing snapshots]
    - [has snapshots]
    - [have snapshots]
    - [snapshots exist]
    - [failed to handle delete volume request, snapshots]
  broad: true
  example: 'rpc error: code = FailedPrecondition desc = volume has snapshots'
  cause: the storage system does not grow or erase this volume while it has snapshots
  fix: list the volume's snapshots, in Kubernetes and in the storage system, where one may have been left behind; delete them only if they are no longer needed
  source: 'ceph-csi: internal/cephfs/errors/errors.go; zfs-localpv: a report; vsphere-csi-driver: pkg/csi/service/vanilla/controller.go'

- steps: [snapshot]
  match:
    - [too many snapshots]
    - [maximum number of snapshots]
    - [snapshot limit, reached]
    - [snapshot limit, exceed]
  broad: true
  example: 'rpc error: code = ResourceExhausted desc = could not create snapshot: too many snapshots'
  cause: the volume or the storage system has as many snapshots as it may
  fix: keep fewer in the schedule that takes them, and delete those that are no longer needed; or raise the limit
  source: 'trident: storage_drivers/fake/fake.go; vsphere-csi-driver: pkg/csi/service/wcp/controller.go'

- steps: [provision, attach]
  match:
    - [maximum number of volumes]
    - [exceeds max volume count]
  broad: true
  example: "rpc error: code = Internal desc = can't allocate resource id, exceeds max volume count"
  cause: the storage system, or the node, has as many volumes as it may
  fix: raise the limit in the error or use another pool or node; delete Released volumes only if their data is no longer needed
  source: 'hwameistor: pkg/local-storage/member/controller/scheduler/resources.go; trident: storage_drivers/ontap'

- steps: [provision, resize]
  match:
    - [invalid capacity]
    - [invalid volume size]
    - [invalid size]
    - [less than the minimum]
    - [is less than minimum]
    - [volume size exceeds the limit specified]
    - [more than maximum instance size]
  broad: true
  example: 'rpc error: code = OutOfRange desc = invalid capacity range: required size is less than the minimum size'
  cause: 'the driver does not take this size: it is too small, too large, or not a whole number of its units'
  fix: request a whole number of Gi within the driver's limits, such as 1Gi or 10Gi and never a fraction, and no storage limit
  changes_claim: true
  source: 'csi-digitalocean: driver/controller.go; scaleway-csi: pkg/driver; trident: core/concurrent_core.go; aws-ebs-csi-driver: pkg/driver/controller.go; gcp-filestore-csi-driver: pkg/csi_driver/controller.go'

- steps: [provision]
  match:
    - [already exists with, size]
    - [already exists with same name]
    - ['already exists, but its capacity']
    - ['already exists, but is incompatible']
  broad: true
  example: 'rpc error: code = AlreadyExists desc = Volume Already exists with same name and different capacity'
  cause: the storage system has a volume of this name with another size or other settings, left by an earlier attempt or named by the class
  fix: recreate the Pending claim, which gives its volume a new name; if {class} fixes the name, request the size that the storage has
  source: 'cloud-provider-openstack: pkg/csi; azurefile-csi-driver: pkg/azurefile/controllerserver.go; scaleway-csi: pkg/driver'

- steps: [provision, mount]
  match:
    - [unsupported fstype]
    - [invalid fstype]
    - [fstype not supported]
    - [unsupported filesystem]
    - [fsType(, is not supported]
  broad: true
  example: 'rpc error: code = InvalidArgument desc = NodeStageVolume: invalid fstype nfs'
  cause: the driver does not know the volume's fsType
  fix: use a class whose csi.storage.k8s.io/fstype the driver supports, such as ext4 or xfs for a disk and none for a share; an existing volume keeps the one that it was made with
  source: 'aws-ebs-csi-driver: pkg/driver/node.go; aws-efs-csi-driver: pkg/driver/controller.go; harvester-csi-driver: pkg/csi; azurefile-csi-driver: pkg/azurefile/controllerserver.go'

- steps: [provision, attach, mount, unmount, detach, resize, modify, snapshot, delete]
  match:
    - [missing secret]
    - [secrets is empty]
    - [secret is empty]
  broad: true
  example: 'rpc error: code = InvalidArgument desc = Missing secrets for node staging volume'
  cause: the driver is given no Secret for this step
  fix: name one in {secret-parameter} and its namespace parameter, in a new class; a volume that exists keeps the references that it was made with
  source: 'synology-csi: pkg/driver/nodeserver.go; ceph-csi: internal/util/credentials.go'

- steps: [provision, mount, attach, snapshot]
  match:
    - [is a required parameter]
    - [missing required parameter]
    - [parameter is required]
  broad: true
  example: 'rpc error: code = InvalidArgument desc = storagepool is a required parameter'
  cause: the driver needs a setting that the class or the volume does not give
  fix: recreate {class} with the parameter in the error, spelt as the driver's release spells it; a PersistentVolume that you write needs it in volumeAttributes
  source: 'csi-powerflex: service/controller.go; trident: frontend/csi/controller_helpers/kubernetes/helper.go'

- steps: [provision]
  match:
    - [pool not found]
    - [pool does not exist]
  broad: true
  example: 'rpc error: code = Internal desc = failed to create volume: storage pool not found'
  cause: the storage system has no pool of the name that {class} gives, or the driver's user may not see it
  fix: create the pool, or recreate the class with the name of one that exists
  source: 'trident: storage_drivers/azure/api/azure_discovery.go; rook: pkg/operator/ceph/object/objectstore.go'

- steps: [attach, mount, resize, snapshot, delete]
  match:
    - [invalid volume id]
    - [volume id is invalid]
    - [malformed volume]
    - [error parsing volume id]
  broad: true
  example: 'rpc error: code = InvalidArgument desc = Malformed volume UUID: data'
  cause: the volume's volumeHandle is not in the form that the driver reads, as when it was written by hand or by another driver
  fix: write a new PersistentVolume with a handle in the form of those that the driver makes; set the old one's reclaim policy to Retain first
  source: 'mayastor-control-plane: control-plane/csi-driver/src/bin/controller/controller.rs; ibm-spectrum-scale-csi: driver/csiplugin/controllerserver.go; azurefile-csi-driver: pkg/azurefile/azurefile.go'

- steps: [delete, detach]
  match:
    - [already stopped]
    - [already deleted]
    - [already been deleted]
    - [volume not found]
  broad: true
  example: 'rpc error: code = Internal desc = failed to delete volume: volume not found'
  cause: the volume is already stopped or gone in the storage system, and the driver takes that for an error
  fix: 'look at it in the storage system: start it if it is stopped, so that the driver can finish, or upgrade the driver. Only once it is gone there, take the finalizers off the object that waits for it'
  source: 'gluster/gcs: a report; trident: core/concurrent_core.go'

- steps: [attach, mount, resize, snapshot]
  match:
    - [volume not found]
  broad: true
  example: 'rpc error: code = NotFound desc = failed to publish volume: volume not found'
  cause: 'the storage system has no volume with this volumeHandle: it was erased there, or the driver now uses another account or system'
  fix: look for it in the storage system, and check the driver's credentials and the volume's volumeHandle; if it is gone, restore a snapshot or backup into a new claim
  source: 'hetznercloud/csi-driver: internal/volumes/service.go; trident: core/concurrent_core.go'

- steps: [attach]
  match:
    - [node not found]
    - [host not found]
    - [vm not found]
    - [failed to find VM]
  broad: true
  example: 'rpc error: code = NotFound desc = node not found'
  cause: the storage system does not know {node} by the id that its node plugin registered
  fix: check that the node plugin runs there, and that the machine or host entry exists in the storage system under that id; after nodes were replaced or renamed, restart the controller
  source: 'trident: core/orchestrator_core.go; vsphere-csi-driver: pkg/common/cns-lib/node/manager.go'

- steps: [delete]
  match:
    - [volume is in use]
    - [is currently in use]
    - [still attached]
  broad: true
  example: 'rpc error: code = FailedPrecondition desc = volume is in use'
  cause: the storage system keeps the volume while it is attached, exported or the source of a clone
  fix: find what holds it in the storage system; detach it there only once no machine has it mounted
  source: 'vsphere-csi-driver: pkg/syncer/cnsoperator/controller/cnsunregistervolume/util.go; civo-csi: pkg/driver/controller_server.go'

- steps: [provision, attach, mount, unmount, detach, resize, modify, snapshot, delete]
  match:
    - [nil pointer dereference]
    - [index out of range]
    - [desc = panic]
    - [recovered from panic]
    - ['TypeError: Cannot read propert']
    - [Traceback (most recent call last)]
  broad: true
  example: 'rpc error: code = Internal desc = panic runtime error: invalid memory address or nil pointer dereference'
  cause: the driver hits a bug of its own, often set off by a missing parameter or an answer that it did not expect
  fix: upgrade the driver to its newest patch release, or go back to the one that last worked, and compare {class} with that release's example; {log} shows where it fails
  source: 'ceph-csi: internal/csi-common/utils.go; Go: src/runtime/panic.go; Node.js and Python: their uncaught errors'

- steps: [provision, attach, mount, unmount, detach, resize, modify, snapshot, delete]
  match:
    - [looking for beginning of value]
    - [unexpected end of JSON input]
    - [cannot unmarshal]
    - [failed to unmarshal]
    - [strconv., invalid syntax]
  broad: true
  example: "rpc error: code = Internal desc = CreateVolume failed: invalid character '<' looking for beginning of value"
  cause: 'the driver cannot parse what it reads: an error page or a warning in place of an answer, the output of a newer tool, or a malformed setting'
  fix: find that text in {log}. Check the API's address and credentials and the syntax of the driver's settings; if they are right, upgrade the driver to a release that suits the storage system and the node's tools
  source: 'Go: src/encoding/json, src/strconv; linstor-csi: a report'

- match:
    - [too many open files]
  broad: true
  example: 'failed to create fsnotify watcher: too many open files'
  cause: the node or the driver has run out of inotify instances or file descriptors
  fix: raise fs.inotify.max_user_instances and max_user_watches on the node; if the driver's own count of open files keeps rising, upgrade it
  source: 'Linux: errno EMFILE'

- steps: [provision, attach, mount, unmount, detach, resize, modify, snapshot, delete]
  match:
    - ['signal: killed']
    - [cannot allocate memory]
  broad: true
  example: 'rpc error: code = Internal desc = mount failed: signal: killed'
  cause: 'a program that the driver runs was killed or got no memory: its container is at its memory limit, or the call ran out of time'
  fix: look for the OOM killer in dmesg on its node, and raise the plugin's memory limit; if it is not there, check that the storage answers
  source: 'Go: src/os/exec_posix.go; Linux: errno ENOMEM'

- steps: [provision, attach, mount, unmount, detach, resize, modify, snapshot, delete]
  match:
    - [received message larger than max]
  broad: true
  example: 'rpc error: code = ResourceExhausted desc = grpc: received message larger than max (5000000 vs. 4194304)'
  cause: an answer is larger than the caller accepts; nothing is wrong with the storage's capacity
  fix: raise the limit on gRPC messages in the driver or its sidecar (--max-call-recv-msg-size for the Secrets Store), or put less in one volume
  source: 'secrets-store-csi-driver: docs/book/src/troubleshooting.md'

- steps: [mount, unmount]
  match:
    - [get consistent content of]
    - ['waitid: no child processes']
  broad: true
  example: 'rpc error: code = Internal desc = could not get consistent content of /proc/mounts after 3 attempts'
  cause: the driver trips over other mounts or processes that come and go on {node}, a fault of older releases
  fix: wait for the retries, and upgrade the driver if it recurs
  unaided: true
  source: 'trident: utils/mount/mount_linux.go; aws-efs-csi-driver: reports'

- steps: [provision, attach, mount, unmount, detach, resize, modify, snapshot, delete]
  match:
    - ['etcdserver:']
  broad: true
  example: 'rpc error: code = Internal desc = etcdserver: request timed out'
  cause: etcd is slow or full, so the driver's objects cannot be read or written
  fix: check etcd's health, disk latency and size; Kubernetes tries again by itself
  unaided: true
  source: "etcd: its server's errors"

- steps: [provision, attach, detach, resize, modify, snapshot, delete]
  match:
    - ['404 page not found']
    - ['404 Not Found']
  broad: true
  example: 'rpc error: code = Internal desc = request failed: 404 Not Found'
  cause: "the storage's API has no such object or path: a name is wrong, or the API is of another version than the driver expects"
  fix: check the API's address and the names in {class} and the volume, and use a driver release that supports the storage system's version
  source: 'HTTP: status 404'

- steps: [provision, attach, detach, resize, modify, snapshot, delete, mount]
  match:
    - ['500 Internal Server Error']
  broad: true
  example: 'rpc error: code = Internal desc = Bad response statusCode [500]. Status [500 Internal Server Error]'
  cause: the storage system itself fails on the request
  fix: read the rest of the error, and the storage system's own log and health at that time
  unaided: true
  source: 'HTTP: status 500'

- steps: [provision, delete, snapshot]
  match:
    - [permission denied]
    - [operation not permitted]
  broad: true
  example: 'rpc error: code = Internal desc = mkdir /data/pvc-1f2e: permission denied'
  cause: 'the driver is refused a path or an action: the directory is not its own, the server squashes root, SELinux denies it, or its user lacks a right'
  fix: let the user that the driver runs or logs in as write there, and check the export and the audit log on its node
  source: 'Linux: errno EACCES and EPERM'

- match:
    - [failed to run command, No such file or directory]
  example: "error: chroot: failed to run command 'zfs': No such file or directory"
  cause: a program that the driver runs from the node's own system is not installed there, or is outside the usual folders, as on NixOS
  fix: install that program on the node, or link it into /usr/local/bin; some charts take its path as a value
  source: 'coreutils: src/chroot.c'
