# Amazon EBS, EFS, FSx and Mountpoint for S3, and the credentials that they share.

- steps: [provision, delete]
  match:
    - [Access Denied. Please ensure you have the right AWS permissions]
  example: 'rpc error: code = Unauthenticated desc = Access Denied. Please ensure you have the right AWS permissions: Access denied'
  cause: the EFS driver's IAM role may not manage this file system's access points
  fix: attach AmazonEFSCSIDriverPolicy to the role of the controller's service account, check that the account is linked to that role and that the file system's policy does not deny it; then restart the controller, as only new pods get a role
  source: 'aws-efs-csi-driver: pkg/driver/controller.go'

- steps: [provision]
  match:
    - ['File System does not exist:']
  example: 'rpc error: code = InvalidArgument desc = File System does not exist: Resource was not found'
  cause: the StorageClass names an EFS file system that is not in the driver's account and region
  fix: recreate {class} with the fileSystemId of an existing file system
  source: 'aws-efs-csi-driver: pkg/driver/controller.go'

- steps: [provision]
  match:
    - [Failed to locate a free GID for given file system]
  example: 'rpc error: code = Internal desc = Failed to locate a free GID for given file system: fs-0a1b2c3d. Please create a new storage class with a new file-system'
  cause: access points have taken every group id that the StorageClass can hand out on this file system
  fix: use a class with a wider gidRangeStart to gidRangeEnd, or another file system; remove an access point only once no volume uses it
  source: 'aws-efs-csi-driver: pkg/driver/gid_allocator.go'

- steps: [provision]
  match:
    - [AccessPointLimitExceeded]
  example: 'rpc error: code = Internal desc = Failed to create Access point in File System fs-0a1b2c3d : Failed to create access point: AccessPointLimitExceeded: You have reached the maximum number of access points'
  cause: the EFS file system has as many access points as it may, and each claim takes one
  fix: put new claims in a class with another file system; remove an access point only once no volume uses it
  source: 'Amazon EFS API: error code AccessPointLimitExceeded'

- steps: [provision]
  match:
    - [Proposed path, limit of]
  example: "rpc error: code = InvalidArgument desc = Proposed path '/a/b/c/d/e/pvc-1f2e' file system limit of 4 subdirectories"
  cause: the access point's path is longer than 100 characters or deeper than four directories
  fix: recreate {class} with a shorter basePath or subPathPattern
  source: 'aws-efs-csi-driver: pkg/driver/controller.go'

- steps: [provision]
  drivers: [efs.csi.aws.com]
  match:
    - [Missing provisioningMode parameter]
    - [Missing fileSystemId parameter]
  example: 'rpc error: code = InvalidArgument desc = Missing provisioningMode parameter'
  cause: '{class} lacks the parameters that EFS needs to make volumes'
  fix: 'recreate it with provisioningMode: efs-ap, fileSystemId and directoryPerms, or bind the claim to a PersistentVolume that you write'
  source: 'aws-efs-csi-driver: pkg/driver/controller.go'

- steps: [mount]
  match:
    - ['is invalid: Expected a file system ID']
    - [has an invalid access point ID]
    - ['is invalid: Expected at most', fields separated]
  example: "rpc error: code = InvalidArgument desc = volume ID 'fsap-0a1b2c3d' is invalid: Expected a file system ID of the form 'fs-[0-9a-f]{8,40}'"
  cause: the volume's volumeHandle is not in the form that the EFS driver reads
  fix: write it as fs-ID, fs-ID:/PATH or fs-ID::fsap-ID in a new PersistentVolume; set the old one's reclaim policy to Retain first
  source: 'aws-efs-csi-driver: pkg/driver/node.go'

- steps: [mount]
  match:
    - [AWS Access Key ID and Secret Access Key are not found]
    - [Unsuccessful retrieval of AWS security credentials]
  example: 'Output: AWS Access Key ID and Secret Access Key are not found in AWS credentials file (/root/.aws/credentials), config file (/root/.aws/config)'
  cause: the volume is mounted with the iam option, and the EFS node plugin on {node} finds no AWS credentials
  fix: give the node plugin's service account (efs-csi-node-sa) an IAM role that may mount the file system, or let its pod reach the instance metadata
  source: 'efs-utils: src/efs_utils_common/aws_credentials.py'

- steps: [mount]
  match:
    - [Failed to resolve, 'is not authorized to perform: e']
  example: 'Failed to resolve "fs-1.efs.us-east-1.amazonaws.com". User: arn:aws:sts::1:assumed-role/nodes/i-1 is not authorized to perform: elasticfilesystem:DescribeMountTargets'
  cause: the file system's name does not resolve on {node}, and the node's IAM role lacks the permission to look its mount target up instead
  fix: grant elasticfilesystem:DescribeMountTargets and ec2:DescribeAvailabilityZones to that role; or make the name resolve, with the VPC's DNS and a mount target in the node's zone
  source: 'aws-efs-csi-driver: a report'

- steps: [mount]
  match:
    - ['Failed to resolve "fs-']
    - [No matching mount target in the az]
    - [Failed to resolve, check that your file system ID is correct]
  example: 'Output: Failed to resolve "fs-0a1b2c3d.efs.us-east-1.amazonaws.com" - check that your file system ID is correct, and ensure that the VPC has an EFS mount target for this file system ID.'
  cause: the file system's DNS name does not resolve on {node}
  fix: check the file system id in the volume, create a mount target in the zone of {node}, and turn on DNS resolution and DNS hostnames in the VPC
  source: 'efs-utils: src/mount_efs/dns_resolver.py'

- steps: [mount]
  match:
    - [Connection to the mount target IP address, timeout]
    - ['-t efs', mount.nfs, Connection timed out]
    - ['-t efs', Mount attempt, failed due to timeout]
  example: 'Output: Connection to the mount target IP address 10.0.1.25 timeout. Please retry in 5 minutes if the mount target is newly created.'
  cause: "{node} cannot reach the file system's mount target"
  fix: allow TCP 2049 from the nodes' security group in the mount target's security group, and check that the node's zone has a mount target; a new one needs a few minutes first
  source: 'efs-utils: src/efs_utils_common/network_utils.py; nfs-utils: utils/mount/error.c; efs-utils: src/efs_utils_common/mount_utils.py'

- steps: [mount]
  match:
    - ['-t efs', Connection reset by peer]
  example: "Mounting arguments: -t efs -o tls fs-0a1b2c3d:/ /var/lib/kubelet/pods/1f2e/mount Output: b'mount.nfs4: Connection reset by peer'"
  cause: the TLS tunnel from {node} to the file system's mount target breaks
  fix: allow TCP 2049 from the nodes in the mount target's security group, check that the mount target is available and the node's clock is right, and read /var/log/amazon/efs in the node plugin
  source: 'nfs-utils: utils/mount/error.c'

- steps: [mount]
  match:
    - ['-t efs', access denied by server]
  example: 'Mounting arguments: -t efs -o accesspoint=fsap-0a1b2c3d,tls fs-0a1b2c3d:/ /var/lib/kubelet/pods/1f2e/mount Output: mount.nfs4: access denied by server while mounting 127.0.0.1:/'
  cause: the file system's policy refuses the mount, often because it is made without the iam option, or the access point's directory is missing
  fix: add the iam and tls mount options, and allow the node plugin's role elasticfilesystem:ClientMount and ClientWrite in the file system's policy; check too that the access point exists, and that its root directory exists or can be created
  source: 'nfs-utils: utils/mount/error.c'

- steps: [mount]
  match:
    - ['-t efs', 'reason given by server: No such file']
  example: 'Mounting arguments: -t efs -o tls fs-0a1b2c3d:/data /var/lib/kubelet/pods/1f2e/mount Output: mount.nfs4: mounting 127.0.0.1:/data failed, reason given by server: No such file or directory'
  cause: the directory in the volume's volumeHandle does not exist in the EFS file system
  fix: create it from a mount of the file system's root, or use an access point, which creates its own directory
  source: 'nfs-utils: utils/mount/error.c'

- steps: [mount]
  drivers: [efs.csi.aws.com]
  match:
    - [code = DeadlineExceeded]
  broad: true
  example: 'MountVolume.SetUp failed for volume "pvc-1f2e" : rpc error: code = DeadlineExceeded desc = context deadline exceeded'
  cause: the mount hangs, usually because {node} cannot reach the file system's mount target
  fix: allow TCP 2049 from the nodes' security group in the mount target's security group, and check that the node's zone has a mount target
  unaided: true
  source: 'aws-efs-csi-driver: README.md'

- steps: [mount]
  drivers: [efs.csi.aws.com]
  match:
    - [Failed to initialize TLS tunnel]
    - [Failed to initialize tunnel for]
    - [Failed to start TLS tunnel]
    - [Failed to start tunnel]
    - [Failed to locate an available port]
  example: 'Output: Failed to initialize tunnel for fs-0a1b2c3d, please check mount.log for the failure reason.'
  cause: the tunnel that carries each EFS mount does not start on {node}, as when the node plugin is short of memory or of ports
  fix: read /var/log/amazon/efs/mount.log in the node plugin; raise its memory limit, upgrade the driver, or run the pod on a node with fewer EFS mounts
  source: 'efs-utils: src/efs_utils_common/proxy.py, and reports'

- steps: [mount]
  match:
    - [option is required when mounting via]
    - ['-t efs', options are mutually exclusive]
  example: 'Output: The "tls" option is required when mounting via "iam"'
  cause: the volume's mount options contradict each other; iam and access points work only with tls
  fix: add tls to the volume's mountOptions and leave encryptInTransit on, or drop the option that the error names
  source: 'efs-utils: src/mount_efs'

- steps: [mount]
  match:
    - [Error retrieving region]
    - [Error retrieving AZ ID]
  example: 'Output: Error retrieving region. Please set the "region" parameter in the efs-utils configuration file.'
  cause: the EFS mount helper cannot learn its region or zone, as the instance metadata is out of its reach
  fix: add region=REGION to the volume's mountOptions, or let the node plugin reach the instance metadata; an IMDS hop limit of 2 does that, but opens the node's role to every pod
  source: 'efs-utils: src/efs_utils_common/metadata.py'

- steps: [mount]
  match:
    - [Volume context property, not supported]
  example: 'rpc error: code = InvalidArgument desc = Volume context property filesystemid not supported.'
  cause: the volume has a key in volumeAttributes that the driver does not take; on EFS the ids and the path belong in volumeHandle
  fix: write a new PersistentVolume without the key in the error; set the old one's reclaim policy to Retain first
  source: 'aws-efs-csi-driver: pkg/driver/node.go'

- steps: [mount]
  match:
    - [The number of concurrent mount calls is]
  example: 'rpc error: code = Aborted desc = The number of concurrent mount calls is 10, which has reached the limit'
  cause: the EFS node plugin on {node} is making as many mounts at once as it may
  fix: wait for the retries; if it lasts, find the mounts that hang in {log}, or raise --max-inflight-mount-calls together with its memory limit
  unaided: true
  source: 'aws-efs-csi-driver: pkg/driver/node.go'

- steps: [mount]
  drivers: [efs.csi.aws.com]
  match:
    - ['mount.nfs4: mount system call failed']
    - [Could not start amazon-efs-mount-watchdog]
  broad: true
  example: 'Output: Could not start amazon-efs-mount-watchdog, unrecognized init system "aws-efs-csi-dri" b''mount.nfs4: mount system call failed'''
  cause: the NFS mount of the file system fails, usually because {node} cannot reach a mount target; a warning about the watchdog is harmless
  fix: check that the node's zone has a mount target whose security group allows TCP 2049 from the nodes, and read /var/log/amazon/efs/mount.log in the node plugin
  source: 'aws-efs-csi-driver: a report'

- steps: [mount]
  match:
    - [Traceback (most recent call last), mount.efs]
  broad: true
  example: 'Output: Traceback (most recent call last): File "/sbin/mount.efs", line 1375, in <module> main()'
  cause: the EFS mount helper crashes on {node}, often on a configuration file that is empty or was left by another release
  fix: upgrade the driver, and check efs-utils.conf in the node plugin; meanwhile run the pod on another node
  source: 'efs-utils: a report'

- steps: [delete]
  match:
    - [Could not delete access point root directory]
  example: 'rpc error: code = Internal desc = Could not delete access point root directory "/pvc-1f2e": permission denied'
  cause: the controller is set to erase each access point's directory, and cannot
  fix: allow its role elasticfilesystem:ClientWrite and ClientRootAccess, and run it privileged; or turn deleteAccessPointRootDir off, which leaves the files in place
  source: 'aws-efs-csi-driver: pkg/driver/controller.go'

- steps: [mount]
  match:
    - [mount.lustre, Input/output error]
    - [mount.lustre, Is the MGS running]
    - [mount.lustre, Connection timed out]
  example: 'Output: mount.lustre: mount fs-0a1b2c3d.fsx.us-east-1.amazonaws.com@tcp:/abcdefgh at /var/lib/kubelet/pods/1f2e/mount failed: Input/output error Is the MGS running?'
  cause: '{node} cannot reach the Lustre servers'
  fix: open TCP 988 and 1018 to 1023 between the nodes and the file system, and check that the file system is available
  source: 'lustre: lustre/utils/mount_lustre.c'

- steps: [mount]
  match:
    - [mount.lustre, No such file or directory]
    - [mount.lustre, Is the filesystem name correct]
  example: 'Output: mount.lustre: mount fs-0a1b2c3d.fsx.us-east-1.amazonaws.com@tcp:/fsx at /var/lib/kubelet/pods/1f2e/mount failed: No such file or directory Is the MGS specification correct? Is the filesystem name correct?'
  cause: the Lustre server has no file system of that mount name
  fix: give the volume the file system's own mount name (mountname in volumeAttributes on FSx), which is not its id
  source: 'lustre: lustre/utils/mount_lustre.c'

- steps: [mount]
  match:
    - [mount.lustre, No such device]
    - [mount.lustre, Invalid argument]
  example: 'Output: mount.lustre: mount 10.0.0.5@tcp:/abcdefgh at /var/lib/kubelet/pods/1f2e/mount failed: No such device Are the lustre modules loaded?'
  cause: the Lustre client of {node} is missing or does not suit the server, or it rejects a mount option
  fix: install a Lustre client for the node's kernel that supports the file system's version; dmesg on {node} has the reason
  source: 'lustre: lustre/utils/mount_lustre.c'

- steps: [provision]
  match:
    - [do not permit Lustre LNET network traffic]
    - [InvalidNetworkSettings]
  example: 'InvalidNetworkSettings: The provided security groups do not permit Lustre LNET network traffic on port 988'
  cause: the subnet or the security groups in {class} do not suit FSx
  fix: allow TCP 988 and 1018 to 1023 in the security group, from itself and from the nodes, and check that it is in the subnet's VPC
  source: 'Amazon FSx for Lustre: the guide to troubleshooting'

- steps: [provision]
  drivers: [fsx]
  match:
    - [Filesystem is not ready]
    - [code = DeadlineExceeded]
  example: 'rpc error: code = Internal desc = Filesystem is not ready: RequestCanceled: request context canceled'
  cause: FSx has not finished making the file system, which takes some ten minutes
  fix: wait, as the provisioner tries again by itself; if it lasts, read the file system's failure details in FSx
  unaided: true
  source: 'aws-fsx-csi-driver: pkg/driver/controller.go'

- steps: [mount]
  drivers: [s3.csi]
  match:
    - [No signing credentials]
  example: 'Failed to start mount-s3: Error: Failed to create S3 client Caused by: 0: initial ListObjectsV2 failed for bucket demo in region us-east-1 1: Client error 2: No signing credentials available, see CRT debug logs'
  cause: Mountpoint has no AWS credentials
  fix: "link an IAM role, by EKS Pod Identity or IRSA, to the driver's service account (to {account} under authenticationSource: pod), and check that the role trusts it"
  source: 'mountpoint-s3: mountpoint-s3-client/src/s3_crt_client.rs'

- steps: [mount]
  match:
    - [ListObjectsV2 failed, Forbidden]
    - [ListObjectsV2 failed, Access Denied]
  example: 'Error: Failed to create S3 client Caused by: 0: initial ListObjectsV2 failed for bucket demo in region us-east-1 1: Client error 2: Forbidden: Access Denied'
  cause: the role that Mountpoint uses may not list the bucket
  fix: "allow s3:ListBucket on the bucket, and the object actions that it needs, to the driver's role (that of {account} under authenticationSource: pod); check the bucket's policy too"
  source: 'mountpoint-s3: doc/TROUBLESHOOTING.md'

- steps: [mount]
  match:
    - [ListObjectsV2 failed, The bucket does not exist]
    - [ListObjectsV2 failed, Wrong region]
  example: 'Error: Failed to create S3 client Caused by: 0: initial ListObjectsV2 failed for bucket demo in region us-east-1 1: Service error 2: The bucket does not exist'
  cause: there is no bucket of that name in the region that Mountpoint uses
  fix: correct bucketName in the volume (a full ARN on Outposts), and the region in its mountOptions
  source: 'mountpoint-s3-csi-driver: docs/TROUBLESHOOTING.md'

- steps: [mount]
  match:
    - ["Missing role annotation on pod's service account"]
    - [An IAM role must be associated with service account]
  example: 'rpc error: code = Unknown desc = failed to mount secrets store objects for pod shop/web, err: An IAM role must be associated with service account web (namespace: shop)'
  cause: the volume is mounted as {account}, which has no IAM role
  fix: annotate that service account with eks.amazonaws.com/role-arn, or give it an EKS Pod Identity association and have the volume use that
  source: 'mountpoint-s3-csi-driver: pkg/driver/node/credentialprovider/provider_pod.go; secrets-store-csi-driver-provider-aws: server/server.go'

- steps: [mount]
  match:
    - [podInfoOnMountCompat]
  example: 'rpc error: code = InvalidArgument desc = Missing Pod info. Please make sure to enable `podInfoOnMountCompat`'
  cause: the driver is not told which pod mounts the volume, and pod-level credentials need that
  fix: set node.podInfoOnMountCompat.enable in the driver's chart
  source: 'mountpoint-s3-csi-driver: pkg/driver/node/credentialprovider/provider_pod.go'

- steps: [mount]
  match:
    - [Failed to detect STS AWS Region]
  example: 'rpc error: code = InvalidArgument desc = Failed to detect STS AWS Region, please explicitly set the AWS Region'
  cause: the driver cannot tell in which region to ask for the pod's credentials
  fix: set stsRegion in the volume's volumeAttributes, or the region in its mountOptions
  source: 'mountpoint-s3-csi-driver: pkg/driver/node/credentialprovider/provider_pod.go'

- steps: [mount]
  match:
    - [Failed to wait for Mountpoint Pod]
    - [Failed to find corresponding MountpointS3PodAttachment]
  broad: true
  example: 'rpc error: code = Internal desc = Could not mount "demo": Failed to wait for Mountpoint Pod "mp-1f2e" to be ready: mppod/watcher: mountpoint pod not ready'
  cause: the Mountpoint pod that serves this volume does not run on {node}
  fix: describe the pods in the mount-s3 namespace for that node, which may lack room for one; if there is none, check that the driver's controller runs
  source: 'mountpoint-s3-csi-driver: pkg/driver/node/mounter/pod_mounter.go'

- steps: [mount]
  drivers: [secrets-store]
  match:
    - [AssumeRoleWithWebIdentity]
  example: 'failed to mount secrets store objects for pod shop/web, err: WebIdentityErr: failed to retrieve credentials caused by: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity'
  cause: the IAM role does not trust {account}
  fix: "correct the role's trust policy: it must name this cluster's OIDC provider, and that account's namespace and name"
  source: 'AWS STS API: AssumeRoleWithWebIdentity'

- match:
    - [No OpenIDConnect provider found]
  example: 'WebIdentityErr: failed to retrieve credentials caused by: InvalidIdentityToken: No OpenIDConnect provider found in your account for https://oidc.eks.us-east-1.amazonaws.com/id/1F2E'
  cause: the AWS account does not know this cluster's OIDC provider, so no service account can assume a role
  fix: create an IAM OIDC provider for the cluster's issuer, and name it in the role's trust policy
  source: 'AWS STS API: error code InvalidIdentityToken'

- match:
    - ['sts:AssumeRoleWithWebIdentity', not authorized]
  example: 'could not create volume in EC2: WebIdentityErr: failed to retrieve credentials caused by: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity'
  cause: the driver's IAM role does not trust the driver's service account
  fix: "correct the role's trust policy: it must name this cluster's OIDC provider, the audience sts.amazonaws.com, and the namespace and name of the controller's service account. Check the role's ARN in that account's annotation too, and then restart the controller"
  source: 'aws-ebs-csi-driver: reports'

- steps: [provision, attach, detach, resize, modify, snapshot, delete, start]
  match:
    - [NoCredentialProviders]
    - [no EC2 IMDS role found]
  example: 'could not create volume in EC2: operation error EC2: CreateVolume, get identity: get credentials: failed to refresh cached credentials, no EC2 IMDS role found'
  cause: the driver's controller has no AWS credentials
  fix: give the controller's service account an IAM role, by EKS Pod Identity or IRSA, then restart the controller so that its pods get it
  source: 'aws-ebs-csi-driver: reports'

- match:
    - [AuthFailure, validate the provided access credentials]
    - [InvalidClientTokenId]
    - [SignatureDoesNotMatch]
    - [InvalidAccessKeyId]
    - [RequestExpired]
  example: 'operation error EC2: CreateVolume, https response error StatusCode: 401, api error AuthFailure: AWS was not able to validate the provided access credentials'
  cause: the access key that the driver uses is wrong or has expired, or the node's clock is off
  fix: put a current key in the driver's Secret, or give it an IAM role; and check the clock of the node that it runs on
  source: 'Amazon EC2 API: error codes AuthFailure and RequestExpired'

- steps: [provision, attach, detach, resize, modify, snapshot, delete, start]
  match:
    - [with an explicit deny in a service control]
  example: 'User: arn:aws:sts::000000000000:assumed-role/ebs/1 is not authorized to perform: ec2:CreateVolume with an explicit deny in a service control policy'
  cause: a service control policy of the AWS organization forbids the call, whatever the driver's role allows
  fix: ask what that policy demands, which is often encryption or certain tags, and set it in {class} (encrypted, tagSpecification_1); or have the role exempted
  source: 'AWS IAM: access denied error messages'

- steps: [provision]
  match:
    - [UnauthorizedOperation, 'ec2:CreateVolume', ':snapshot/']
  example: 'api error UnauthorizedOperation: You are not authorized to perform this operation. User: arn:aws:sts::000000000000:assumed-role/ebs/1 is not authorized to perform: ec2:CreateVolume on resource: arn:aws:ec2:us-east-1::snapshot/snap-0a1b2c3d'
  cause: the driver's IAM policy does not let it make volumes from snapshots, which EC2 authorizes separately
  fix: allow ec2:CreateVolume on arn:aws:ec2:*:*:snapshot/* to the controller's role, as the current AmazonEBSCSIDriverPolicy does
  source: 'Amazon EC2 API: error code UnauthorizedOperation'

- steps: [provision, attach, detach, resize, modify, snapshot, delete, start]
  match:
    - [UnauthorizedOperation, You are not authorized to perform this operation]
  example: 'could not create volume in EC2: UnauthorizedOperation: You are not authorized to perform this operation.'
  cause: the IAM role that the driver uses may not make this EC2 call
  fix: attach AmazonEBSCSIDriverPolicy to the role of the controller's service account. If the error names the node's role, link that account to its own by IRSA or Pod Identity, and restart the controller. For one disk alone, check that it has the tags that the policy asks for
  source: 'aws-ebs-csi-driver: a report'

- steps: [provision, attach, detach, resize, modify, snapshot, delete, start]
  match:
    - ['is not authorized to perform:', 'arn:aws']
  example: 'AccessDeniedException: User: arn:aws:sts::000000000000:assumed-role/nodes/i-0a1b2c3d is not authorized to perform: fsx:CreateFileSystem on resource: arn:aws:fsx:us-east-1:000000000000:file-system/*'
  cause: the IAM role that the driver uses lacks a permission
  fix: allow the action in the error to the role of the controller's service account; if the error names the node's role, link that account to its own role
  source: 'AWS IAM: access denied error messages'

- steps: [start]
  match:
    - [Could not determine region]
    - [error getting instance data from ec2 metadata or kubernetes api]
    - [all specified --metadata-sources]
    - [EC2 instance metadata is not available]
    - [could not get metadata]
    - [IMDS metadata and Kubernetes metadata are both unavailable]
    - [could not get EC2 instance identity metadata]
  example: 'panic: error getting instance data from ec2 metadata or kubernetes api'
  cause: the driver gets its region and instance neither from the instance metadata service (IMDS) nor from its Node
  fix: see that the pod reaches the API server and that its Node has a providerID and region, zone and instance-type labels; for the controller, setting AWS_REGION is enough. Raise the instances' IMDS hop limit to 2 only if every pod may use the node's role
  source: 'aws-ebs-csi-driver: pkg/cloud/metadata/metadata.go, pkg/cloud/metadata/imds.go; aws-efs-csi-driver: pkg/cloud/cloud.go, pkg/cloud/ec2_metadata.go'

- steps: [start]
  match:
    - [did not find aws instance ID in node providerID]
    - [node providerID empty]
    - [could not retrieve, from topology label]
  example: '"Retrieving Kubernetes metadata failed" err="node providerID empty, cannot parse"'
  cause: without instance metadata the driver reads its Node, which lacks an EC2 providerID or topology labels
  fix: keep the driver's pods off nodes that are not EC2 instances; on EC2, run the cloud controller manager, or raise the IMDS hop limit to 2 only if every pod may use the node's role
  source: 'aws-ebs-csi-driver: pkg/cloud/metadata/k8s.go'

- steps: [start]
  match:
    - [Failed health check (verify network connection and IAM credentials)]
    - [dry-run EC2 API call failed]
  example: 'Failed health check (verify network connection and IAM credentials): dry-run EC2 API call failed: operation error EC2: DescribeAvailabilityZones, context deadline exceeded'
  cause: the controller's trial call to EC2 fails, so its liveness probe ends it
  fix: give the controller's service account an IAM role, and check that its pods resolve and reach the EC2 and STS endpoints
  source: 'aws-ebs-csi-driver: pkg/driver/identity.go, pkg/cloud/cloud.go'

- steps: [provision]
  match:
    - [failed to get an available volume in EC2, InvalidVolume.NotFound]
    - [Could not create volume, parameters on this idempotent request are inconsistent]
  example: 'Could not create volume "pvc-1f2e": failed to get an available volume in EC2: InvalidVolume.NotFound: The volume ''vol-0a1b2c3d'' does not exist.'
  cause: the volume vanished right after EC2 accepted it, which usually means that the driver may not use its KMS key
  fix: check that the key (kmsKeyId, the snapshot's or the account's default) is enabled, and allow the driver's role kms:CreateGrant, kms:Decrypt and kms:GenerateDataKeyWithoutPlaintext on it
  source: 'aws-ebs-csi-driver: docs/install.md, pkg/cloud/cloud.go, reports'

- steps: [provision]
  match:
    - [KmsKeyId requires the parameter Encrypted]
  example: 'could not create volume in EC2: InvalidParameterDependency: The parameter KmsKeyId requires the parameter Encrypted to be set.'
  cause: '{class} names a KMS key without turning encryption on'
  fix: 'recreate it with encrypted: "true" beside kmsKeyId'
  source: 'Amazon EC2 API: error code InvalidParameterDependency'

- steps: [provision, modify, snapshot]
  match:
    - [Error interpolating tag value]
  example: "rpc error: code = InvalidArgument desc = Error interpolating tag value: the key-value pair doesn't contain a value"
  cause: a tagSpecification parameter of {class} is malformed
  fix: recreate the class with each one as KEY=VALUE; templates that name the claim need --extra-create-metadata on the sidecar
  source: 'aws-ebs-csi-driver: pkg/driver/controller.go'

- steps: [attach]
  match:
    - [CustomerKeyHasBeenRevoked]
  example: 'Could not attach volume "vol-0a1b2c3d" to node "i-0a1b2c3d": CustomerKeyHasBeenRevoked'
  cause: the volume's KMS key is disabled, or the driver may not use it
  fix: enable the key, and allow the driver's role kms:CreateGrant and kms:Decrypt on it
  source: 'kubernetes: a report; aws-ebs-csi-driver: docs/install.md'

- steps: [provision, resize, modify]
  match:
    - [VolumeLimitExceeded]
    - [MaxIOPSLimitExceeded]
    - [VolumeModificationSizeLimitExceeded]
  example: 'rpc error: code = ResourceExhausted desc = Could not create volume "pvc-1f2e": limit exceeded: operation error EC2: CreateVolume, api error VolumeLimitExceeded'
  cause: the AWS account has reached an EBS quota in this region
  fix: raise the quota for this volume type in Service Quotas, or delete volumes whose data is no longer needed
  source: 'aws-ebs-csi-driver: pkg/cloud/cloud.go'

- steps: [snapshot]
  match:
    - [SnapshotLimitExceeded]
  example: 'rpc error: code = ResourceExhausted desc = Could not create snapshot "snapshot-1f2e": api error SnapshotLimitExceeded'
  cause: the cloud account has as many snapshots as it is allowed
  fix: raise the quota, or delete snapshots that are no longer needed
  source: 'aws-ebs-csi-driver: pkg/cloud/cloud.go'

- steps: [snapshot]
  match:
    - [SnapshotCreationPerVolumeRateExceeded]
  example: 'rpc error: code = Internal desc = Could not create snapshot "snapshot-1f2e": SnapshotCreationPerVolumeRateExceeded: The maximum per volume CreateSnapshot request rate has been exceeded'
  cause: snapshots of this disk are being asked for faster than EBS takes them
  fix: wait, as the snapshotter tries again by itself; spread out the schedules that take snapshots of this volume
  unaided: true
  source: 'Amazon EC2 API: error code SnapshotCreationPerVolumeRateExceeded'

- steps: [provision]
  match:
    - [InvalidSnapshot.NotFound]
    - [InvalidSnapshotId.NotFound]
  example: 'rpc error: code = Internal desc = Could not create volume "pvc-1f2e": InvalidSnapshot.NotFound: The snapshot ''snap-0a1b2c3d'' does not exist.'
  cause: the snapshot to restore is not in the driver's account and region
  fix: check the snapshotHandle of its VolumeSnapshotContent; copy or share a snapshot of another region or account first
  source: 'aws-ebs-csi-driver: pkg/cloud/cloud.go; alibaba-cloud-csi-driver: pkg/disk/constants.go'

- steps: [provision]
  match:
    - [InvalidZone.NotFound]
  example: "could not create volume in EC2: InvalidZone.NotFound: The zone 'us-east-1a' does not exist."
  cause: the zone that was asked for is not in the region that the driver uses
  fix: correct the zones in allowedTopologies of {class}, or the controller's AWS_REGION
  source: 'Amazon EC2 API: error code InvalidZone.NotFound'

- steps: [provision, resize, modify]
  match:
    - [InsufficientVolumeCapacity]
  example: 'could not create volume in EC2: api error InsufficientVolumeCapacity: There is not enough capacity to fulfill your EBS volume provision request'
  cause: the zone has no capacity for this volume type at present
  fix: wait for the retries, or use another zone or volume type; a Local Zone or an Outpost offers only some types
  unaided: true
  source: 'Amazon EC2 API: error code InsufficientVolumeCapacity'

- steps: [provision]
  match:
    - [VolumeTypeNotAvailableInZone]
  example: 'could not create volume in EC2: api error VolumeTypeNotAvailableInZone'
  cause: the zone does not offer the volume type of {class}
  fix: use a class with a type that the zone offers, such as gp2, or run the pod in another zone
  source: 'Amazon EC2 API: error code VolumeTypeNotAvailableInZone'

- steps: [snapshot, delete]
  match:
    - [InvalidSnapshot.InUse]
  example: 'Could not delete snapshot ID "snap-0a1b2c3d": InvalidSnapshot.InUse: The snapshot is currently in use by ami-0a1b2c3d'
  cause: a machine image is built on the EBS snapshot, so EC2 keeps it
  fix: set the content's deletionPolicy to Retain to keep the snapshot, or deregister the image once it is no longer needed
  source: 'Amazon EC2 API: error code InvalidSnapshot.InUse'

- steps: [attach]
  match:
    - [InvalidVolume.ZoneMismatch]
  example: 'Could not attach volume "vol-0a1b2c3d" to node "i-0a1b2c3d": InvalidVolume.ZoneMismatch: The volume ''vol-0a1b2c3d'' is not in the same availability zone as instance ''i-0a1b2c3d'''
  cause: the disk is in another zone than {node}, and the volume's node affinity did not keep the pod in the disk's zone
  fix: give the PersistentVolume a node affinity for the disk's zone (if you recreate it, set its reclaim policy to Retain first), then delete the pod so that it is scheduled again
  source: 'Amazon EC2 API: error code InvalidVolume.ZoneMismatch'

- steps: [attach]
  match:
    - [AttachmentLimitExceeded]
    - [Attachment limit exceeded for volume]
    - [Could not attach volume, there are no names available]
  example: 'rpc error: code = ResourceExhausted desc = Attachment limit exceeded for volume "vol-0a1b2c3d" on node "i-0a1b2c3d": limit exceeded'
  cause: '{node} has no attachment slot left, though the driver reported one; network interfaces and other disks can take slots'
  fix: move the pod to another node, and set the driver's --reserved-volume-attachments to cover the slots that it does not manage
  source: 'aws-ebs-csi-driver: pkg/driver/controller.go, pkg/cloud/devicemanager/allocator.go, docs/faq.md'

- steps: [attach, delete]
  match:
    - [VolumeInUse, already attached to an instance]
    - [VolumeInUse, is currently attached]
  example: 'Could not attach volume "vol-0a1b2c3d" to node "i-0a1b2c3d": VolumeInUse: vol-0a1b2c3d is already attached to an instance'
  cause: the disk is still attached to another EC2 instance
  fix: find the instance with aws ec2 describe-volumes, and stop the pod that uses the disk there so that it is detached in order; detach it by hand only once it is unmounted or that instance is stopped
  source: 'kubernetes: a report'

- steps: [attach]
  match:
    - [Attachment point, is already in use]
    - [is not a valid EBS device name]
  example: "InvalidParameterValue: Invalid value '/dev/xvdb' for unixDevice. Attachment point /dev/xvdb is already in use"
  cause: the device name that the driver chose on {node} is taken or not valid
  fix: upgrade the EBS CSI driver; until then, move the pod to another node
  source: 'aws-ebs-csi-driver: pkg/cloud/cloud.go; kubeone: a report'

- steps: [attach]
  match:
    - [stuck in attaching state]
    - [attachment of disk, expected device to be attached but was]
  example: 'rpc error: code = Internal desc = Could not attach volume "vol-0a1b2c3d" to node "i-0a1b2c3d": attachment of disk "vol-0a1b2c3d" failed, expected device to be attached but was attaching'
  cause: EC2 began to attach the disk and did not finish, as when the instance is out of slots or unwell, or the disk's KMS key may not be used
  fix: check the instance's status and its count of disks and network interfaces, and the driver's rights on the key; or cordon {node} and move the pod
  source: 'aws-ebs-csi-driver: pkg/cloud/cloud.go'

- steps: [attach, detach]
  match:
    - [InvalidInstanceID.NotFound]
    - ['code = NotFound desc = Instance "i-']
    - [IncorrectState, "is not 'running'"]
    - [error finding instance, instance not found]
  example: 'rpc error: code = NotFound desc = Instance "i-0a1b2c3d" not found'
  cause: the instance of {node} is stopped or gone, or is not in the driver's account and region
  fix: start the instance, or correct the controller's region; delete the Node only once the instance is terminated
  source: 'Amazon EC2 API: error code InvalidInstanceID.NotFound; kubernetes: a report'

- steps: [attach, resize, modify, snapshot]
  match:
    - [InvalidVolume.NotFound]
    - ['code = NotFound desc = Volume "vol-', '" not found']
  example: 'Could not attach volume "vol-0a1b2c3d" to node "i-0a1b2c3d": InvalidVolume.NotFound: The volume ''vol-0a1b2c3d'' does not exist.'
  cause: the disk that the volume names is not in this AWS account and region
  fix: check the volume's volumeHandle; if the disk was deleted, restore a snapshot or backup into a new claim
  source: 'aws-ebs-csi-driver: pkg/cloud/cloud.go, pkg/driver/controller.go'

- steps: [resize, modify]
  match:
    - [VolumeModificationRateExceeded]
    - ['in OPTIMIZING state, cannot currently modify']
    - [IncorrectModificationState]
  example: 'Could not resize volume "vol-0a1b2c3d": VolumeModificationRateExceeded: You''ve reached the maximum modification rate per volume limit.'
  cause: the disk was changed recently, and EBS does not accept another change yet
  fix: wait until the last change has finished and EBS's limit on changes has passed; the resizer retries by itself. Grow in larger steps next time
  unaided: true
  source: 'aws-ebs-csi-driver: pkg/cloud/cloud.go; sodafoundation/strato: a report'

- steps: [provision, resize]
  match:
    - [is too large for volume type]
  example: 'InvalidParameterValue: Volume of 20480GiB is too large for volume type gp2; maximum is 16384GiB'
  cause: the request is above the largest size of this EBS volume type
  fix: request at most the maximum in the error, or use a type that goes higher; a failed resize can be lowered from Kubernetes 1.32, to a size above the current one
  changes_claim: true
  source: 'gardener/pvc-autoscaler: internal/expansionfailure/expansionfailure.go'

- steps: [provision, modify]
  match:
    - [Iops to volume size ratio, is too high]
    - [Volume iops of, is too low]
    - [Throughput (MiBps) to iops ratio]
    - [Volume iops of, is too high]
    - [The parameter iops must be specified]
    - [The parameter iops is not supported]
  example: 'could not create volume in EC2: InvalidParameterValue: Iops to volume size ratio of 750.000000 is too high; maximum is 500'
  cause: the IOPS or throughput that {class} sets are outside what EBS allows for a disk of this type and size
  fix: use a larger claim, or a class whose iops, iopsPerGB and throughput fit the limit in the error
  changes_claim: true
  source: 'aws-ebs-csi-driver: a report; ministryofjustice/cloud-platform-terraform-monitoring: a report'

- steps: [provision]
  match:
    - [multi-attach is only supported for io2]
  example: 'rpc error: code = Internal desc = Could not create volume "pvc-1f2e": CreateDisk: multi-attach is only supported for io2 volumes'
  cause: only io2 disks attach to several nodes, and only as raw block devices
  fix: recreate the claim as ReadWriteOnce, in an io2 class, or in a class of a shared filesystem such as EFS
  changes_claim: true
  source: 'aws-ebs-csi-driver: pkg/cloud/cloud.go'

- steps: [attach, resize, modify, snapshot]
  drivers: [ebs]
  match:
    - [IncorrectState]
  broad: true
  example: 'Could not attach volume "vol-0a1b2c3d" to node "i-0a1b2c3d": IncorrectState: vol-0a1b2c3d is not ''available'''
  cause: the disk or the instance is in a state that does not allow this call, as while it is being made, attached or stopped
  fix: wait for the retries; if it lasts, read both states with aws ec2 describe-volumes and describe-instances. A disk in the error state has to be restored from a snapshot
  unaided: true
  source: 'aws-ebs-csi-driver: pkg/cloud/cloud.go'

- steps: [provision, attach, detach, resize, snapshot, delete]
  drivers: [ebs.csi.aws.com]
  match:
    - [context deadline exceeded]
    - [RequestCanceled]
  broad: true
  example: 'rpc error: code = Internal desc = Could not create volume "pvc-1f2e": RequestCanceled: request context canceled caused by: context deadline exceeded'
  cause: the controller gets no answer from AWS in time, as when it finds no credentials, or its pod has no working network or DNS to EC2 and STS
  fix: "give the controller's service account an IAM role by EKS Pod Identity or IRSA, and check that its pods resolve and reach EC2 and STS (NAT, VPC endpoints, proxy). Then restart the controller: a pod that is older than its role or the network plugin has neither"
  unaided: true
  source: 'aws-ebs-csi-driver: docs/install.md'
