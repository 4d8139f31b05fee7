apiVersion: volfit.internal/v1
kind: SnapshotRecord
metadata: {name: snapshot}
taken: '2026-03-10T10:00:00Z'
unreadable: []
---
apiVersion: v1
kind: Namespace
metadata: {name: portworx}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: '2026-03-01T10:00:00Z'
  labels: {kubernetes.io/hostname: node-1, kubernetes.io/os: linux}
  name: node-1
spec: {}
status:
  allocatable: {cpu: '8', memory: 32Gi, pods: '110'}
  conditions:
  - {status: 'True', type: Ready}
  nodeInfo: {kubeletVersion: v1.34.3}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-1}
spec:
  drivers: []
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: '2026-03-01T10:00:00Z'
  labels: {kubernetes.io/hostname: node-2, kubernetes.io/os: linux}
  name: node-2
spec: {}
status:
  allocatable: {cpu: '8', memory: 32Gi, pods: '110'}
  conditions:
  - {status: 'True', type: Ready}
  nodeInfo: {kubeletVersion: v1.34.3}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: node-2}
spec:
  drivers:
  - {name: pxd.portworx.com, nodeID: node-2}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {creationTimestamp: '2026-03-01T10:00:00Z', name: pxd.portworx.com}
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent]
---
allowVolumeExpansion: true
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: px}
provisioner: pxd.portworx.com
volumeBindingMode: Immediate
---
apiVersion: apps/v1
kind: Deployment
metadata: {creationTimestamp: '2026-03-01T10:00:00Z', name: px-csi-ext, namespace: portworx, uid: u-px-csi-ext}
spec:
  replicas: 1
  selector:
    matchLabels: {app: px-csi-ext}
  template:
    metadata:
      labels: {app: px-csi-ext}
    spec:
      containers:
      - args: [--leader-election=true]
        image: sig-storage/csi-provisioner:v3
        name: csi-external-provisioner
      - args: [--leader-election]
        image: sig-storage/csi-snapshotter:v4
        name: csi-snapshotter
      - args: [--leader-election]
        image: sig-storage/csi-resizer:v4
        name: csi-resizer
      - args: []
        image: sig-storage/snapshot-controller:v7
        name: snapshot-controller
      volumes:
      - hostPath: {path: /var/lib/kubelet/plugins/pxd.portworx.com}
        name: h0
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-03-01T10:00:00Z'
  labels: {app: px-csi-ext, pod-template-hash: 7c9d6b8f54}
  name: px-csi-ext-7c9d6b8f54-x4tqn
  namespace: portworx
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: px-csi-ext-7c9d6b8f54, uid: u-px-csi-ext}
  uid: u-px-csi-ext-7c9d6b8f54-x4tqn
spec:
  containers:
  - args: [--leader-election=true]
    image: sig-storage/csi-provisioner:v3
    name: csi-external-provisioner
  - args: [--leader-election]
    image: sig-storage/csi-snapshotter:v4
    name: csi-snapshotter
  - args: [--leader-election]
    image: sig-storage/csi-resizer:v4
    name: csi-resizer
  - args: []
    image: sig-storage/snapshot-controller:v7
    name: snapshot-controller
  nodeName: node-2
  volumes:
  - hostPath: {path: /var/lib/kubelet/plugins/pxd.portworx.com}
    name: h0
status:
  conditions:
  - {status: 'True', type: Ready}
  containerStatuses:
  - name: csi-external-provisioner
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-03-01T10:00:00Z'}
  - name: csi-snapshotter
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-03-01T10:00:00Z'}
  - name: csi-resizer
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-03-01T10:00:00Z'}
  - name: snapshot-controller
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-03-01T10:00:00Z'}
  phase: Running
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {creationTimestamp: '2026-03-01T10:00:00Z', name: portworx-api, namespace: portworx, uid: u-portworx-api}
spec:
  selector:
    matchLabels: {app: portworx-api}
  template:
    metadata:
      labels: {app: portworx-api}
    spec:
      containers:
      - args: []
        image: pause:3.1
        name: portworx-api
      - args: [--kubelet-registration-path=/var/lib/kubelet/plugins/pxd.portworx.com/csi.sock]
        image: sig-storage/csi-node-driver-registrar:v2
        name: csi-node-driver-registrar
      volumes:
      - hostPath: {path: /var/lib/kubelet/plugins/pxd.portworx.com/}
        name: h0
      - hostPath: {path: /var/lib/kubelet/plugins_registry/}
        name: h1
      - hostPath: {path: /var/lib/kubelet}
        name: h2
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-03-01T10:00:00Z'
  labels: {app: portworx-api}
  name: portworx-api-n1abc
  namespace: portworx
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: portworx-api, uid: u-portworx-api}
  uid: u-portworx-api-n1abc
spec:
  containers:
  - args: []
    image: pause:3.1
    name: portworx-api
  - args: [--kubelet-registration-path=/var/lib/kubelet/plugins/pxd.portworx.com/csi.sock]
    image: sig-storage/csi-node-driver-registrar:v2
    name: csi-node-driver-registrar
  nodeName: node-1
  volumes:
  - hostPath: {path: /var/lib/kubelet/plugins/pxd.portworx.com/}
    name: h0
  - hostPath: {path: /var/lib/kubelet/plugins_registry/}
    name: h1
  - hostPath: {path: /var/lib/kubelet}
    name: h2
status:
  conditions:
  - {status: 'False', type: Ready}
  containerStatuses:
  - name: portworx-api
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-03-01T10:00:00Z'}
  - lastState:
      terminated: {exitCode: 1, finishedAt: '2026-03-10T09:58:20Z', reason: Error, startedAt: '2026-03-10T09:57:40Z'}
    name: csi-node-driver-registrar
    ready: false
    restartCount: 12
    state:
      waiting: {reason: CrashLoopBackOff}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-03-01T10:00:00Z'
  labels: {app: portworx-api}
  name: portworx-api-n2abc
  namespace: portworx
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: portworx-api, uid: u-portworx-api}
  uid: u-portworx-api-n2abc
spec:
  containers:
  - args: []
    image: pause:3.1
    name: portworx-api
  - args: [--kubelet-registration-path=/var/lib/kubelet/plugins/pxd.portworx.com/csi.sock]
    image: sig-storage/csi-node-driver-registrar:v2
    name: csi-node-driver-registrar
  nodeName: node-2
  volumes:
  - hostPath: {path: /var/lib/kubelet/plugins/pxd.portworx.com/}
    name: h0
  - hostPath: {path: /var/lib/kubelet/plugins_registry/}
    name: h1
  - hostPath: {path: /var/lib/kubelet}
    name: h2
status:
  conditions:
  - {status: 'True', type: Ready}
  containerStatuses:
  - name: portworx-api
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-03-01T10:00:00Z'}
  - name: csi-node-driver-registrar
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-03-01T10:00:00Z'}
  phase: Running
---
apiVersion: v1
kind: PersistentVolume
metadata:
  annotations: {pv.kubernetes.io/provisioned-by: pxd.portworx.com}
  name: pv-1
  uid: u-pv-1
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 10Gi}
  claimRef: {name: data, namespace: shop, uid: u-data}
  csi: {driver: pxd.portworx.com, volumeHandle: vol-1}
  persistentVolumeReclaimPolicy: Delete
  storageClassName: px
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations: {pv.kubernetes.io/bind-completed: 'yes'}
  creationTimestamp: '2026-03-01T10:00:00Z'
  name: data
  namespace: shop
  uid: u-data
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
  storageClassName: px
  volumeName: pv-1
status:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 10Gi}
  phase: Bound
---
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: '2026-03-10T09:35:00Z', name: app, namespace: shop, uid: u-app}
spec:
  containers:
  - image: x
    name: main
    volumeMounts:
    - {mountPath: /data, name: v}
  nodeName: node-1
  volumes:
  - name: v
    persistentVolumeClaim: {claimName: data}
status:
  conditions:
  - {lastTransitionTime: '2026-03-10T09:35:00Z', status: 'True', type: PodScheduled}
  - {lastTransitionTime: '2026-03-10T09:35:00Z', status: 'False', type: Ready}
  containerStatuses:
  - name: main
    ready: false
    restartCount: 0
    state:
      waiting: {reason: ContainerCreating}
  phase: Pending
  startTime: '2026-03-10T09:35:00Z'
---
apiVersion: v1
count: 9
firstTimestamp: '2026-03-10T09:35:00Z'
involvedObject: {kind: Pod, name: app, namespace: shop, uid: u-app}
kind: Event
lastTimestamp: '2026-03-10T09:59:50Z'
message: 'MountVolume.MountDevice failed for volume "pv-1" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name pxd.portworx.com not found in the list of registered CSI drivers'
metadata: {name: app.failedmount, namespace: shop}
reason: FailedMount
type: Warning
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-03-01T10:00:00Z'
  labels: {app: px-cluster}
  name: px-cluster-n1abc
  namespace: portworx
  ownerReferences:
  - {apiVersion: core.libopenstorage.org/v1, controller: true, kind: StorageCluster, name: px-cluster, uid: u-px-cluster}
  uid: u-px-cluster-n1abc
spec:
  containers:
  - args: []
    image: portworx/oci-monitor:3.1
    name: portworx
  nodeName: node-1
  volumes:
  - hostPath: {path: /var/lib/kubelet/plugins/pxd.portworx.com}
    name: h0
status:
  conditions:
  - {status: 'False', type: Ready}
  containerStatuses:
  - lastState:
      terminated: {exitCode: 1, finishedAt: '2026-03-10T09:58:20Z', reason: Error, startedAt: '2026-03-10T09:57:40Z'}
    name: portworx
    ready: false
    restartCount: 12
    state:
      waiting: {reason: CrashLoopBackOff}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-03-01T10:00:00Z'
  labels: {app: px-cluster}
  name: px-cluster-n2abc
  namespace: portworx
  ownerReferences:
  - {apiVersion: core.libopenstorage.org/v1, controller: true, kind: StorageCluster, name: px-cluster, uid: u-px-cluster}
  uid: u-px-cluster-n2abc
spec:
  containers:
  - args: []
    image: portworx/oci-monitor:3.1
    name: portworx
  nodeName: node-2
  volumes:
  - hostPath: {path: /var/lib/kubelet/plugins/pxd.portworx.com}
    name: h0
status:
  conditions:
  - {status: 'True', type: Ready}
  containerStatuses:
  - name: portworx
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-03-01T10:00:00Z'}
  phase: Running
---
apiVersion: volfit.internal/v1
container: portworx
kind: ContainerLog
lines: [level=error msg="Failed to load PX filesystem dependencies for kernel"]
metadata: {name: px-cluster-n1abc.portworx.previous, namespace: portworx}
pod: px-cluster-n1abc
previous: true
---
apiVersion: volfit.internal/v1
container: csi-node-driver-registrar
kind: ContainerLog
lines: ['W0310 09:58:09.746168       1 connection.go:234] Still connecting to unix:///csi/csi.sock', 'E0310 09:58:19.000000       1 main.go:160] error connecting to CSI driver: context deadline exceeded']
metadata: {name: portworx-api-n1abc.csi-node-driver-registrar.previous, namespace: portworx}
pod: portworx-api-n1abc
previous: true
