# Azure Disk, Azure Files and Azure Blob Storage.

- steps: [provision, attach, detach, resize, modify, snapshot, delete]
  match:
    - [AuthorizationFailed, does not have authorization to perform action]
    - [LinkedAuthorizationFailed]
  example: 'Volume not found, failed with error: {"error":{"code":"AuthorizationFailed","message":"The client ''1f2e'' with object id ''1f2e'' does not have authorization to perform action ''Microsoft.Compute/disks/read'' over scope ''/subscriptions/0000/resourceGroups/data''"}}'
  cause: the cluster's Azure identity has no role that allows this action on the resource
  fix: assign the identity in the error a role with that action, such as Contributor, on the scope in the error; by default it has rights only in the nodes' resource group. A new role takes some minutes to count
  source: 'MicrosoftDocs/SupportArticles-docs: support/azure/azure-kubernetes/storage/fail-to-mount-azure-disk-volume.md'

- steps: [provision, attach, detach, resize, modify, snapshot, delete, start]
  match:
    - [AADSTS7000222]
    - [AADSTS7000215]
    - [AADSTS700016]
  example: "azure.BearerAuthorizer#WithAuthorization: Failed to refresh the Token: StatusCode=401. AADSTS7000222: The provided client secret keys for app '1f2e' are expired."
  cause: "Entra ID refuses the cluster's service principal: its secret has expired or is wrong, or it is gone"
  fix: give the cluster a current secret (in azure.json, or with az aks update-credentials, which can reimage every node), or move it to a managed identity
  source: 'Microsoft Entra: error codes AADSTS7000222, AADSTS7000215 and AADSTS700016'

- steps: [mount]
  match:
    - [AADSTS70021]
    - [No matching federated identity record]
  example: "failed to mount objects, error: ClientAssertionCredential authentication failed: AADSTS700213: No matching federated identity record found for presented assertion subject 'system:serviceaccount:shop:web'"
  cause: the Azure identity has no federated credential for {account}
  fix: add one to the identity, with this cluster's OIDC issuer and the subject in the error, or run the pod under the account that has one
  source: 'Microsoft Entra: error code AADSTS70021'

- match:
    - [Identity not found]
    - [Multiple user assigned identities exist]
  example: 'ManagedIdentityCredential authentication failed: 400 Bad Request {"error":"invalid_request","error_description":"Identity not found"}'
  cause: the managed identity is not assigned to the node's VM, or the VM has several and none is named
  fix: assign the identity to the node pool's VMs, and give its client id, not its object id, where the driver or the volume names it
  source: 'Azure Instance Metadata Service: errors of the identity endpoint'

- steps: [provision, start]
  match:
    - [no cloud config provided]
    - [failed to get Azure Cloud Provider]
  example: 'failed to get Azure Cloud Provider, error: no cloud config provided, error: open /etc/kubernetes/azure.json: no such file or directory'
  cause: the driver finds no Azure cloud configuration
  fix: put azure.json in the Secret azure-cloud-provider in kube-system, under the key cloud-config, or at /etc/kubernetes/azure.json on the nodes
  source: 'azuredisk-csi-driver: pkg/azureutils/azure_disk_utils.go, pkg/azuredisk/azuredisk.go'

- steps: [provision, attach, detach, resize, modify, snapshot, delete]
  match:
    - [ResourceGroupNotFound]
  example: Status=404 Code="ResourceGroupNotFound" Message="Resource group 'data' could not be found."
  cause: the resource group that the class or the volume names is not in the driver's subscription
  fix: correct resourceGroup in {class} or in the volume, and name subscriptionID if it lies in another subscription; or create the group
  source: 'Azure Resource Manager: error code ResourceGroupNotFound'

- steps: [provision, snapshot]
  match:
    - [RequestDisallowedByPolicy]
  example: "failed to ensure storage account: RequestDisallowedByPolicy: Resource 'f1f2e' was disallowed by policy."
  cause: an Azure Policy forbids the resource that the driver would make
  fix: set what the policy in the error asks for in {class} (tags, SKU, private endpoint), name a storage account that complies, or get an exemption
  source: 'Azure Resource Manager: error code RequestDisallowedByPolicy'

- steps: [provision, attach, snapshot]
  match:
    - [KeyVaultAccessForbidden]
  example: 'KeyVaultAccessForbidden: Unable to access key vault resource to enable encryption at rest.'
  cause: the disk encryption set may not use its key
  fix: give the set's identity Key Vault Crypto Service Encryption User on the vault, let trusted services through the vault's firewall, and check that the key is enabled and has not expired
  source: 'Azure Compute API: error code KeyVaultAccessForbidden'

- steps: [attach, detach, resize, snapshot, delete]
  match:
    - [ScopeLocked]
  example: "ScopeLocked: The scope '/subscriptions/0000/resourceGroups/data/providers/Microsoft.Compute/disks/pvc-1f2e' cannot perform delete operation because following scope(s) are locked"
  cause: an Azure resource lock forbids this change
  fix: ask who set the lock in the error, and lift it only if this change is meant
  source: 'Azure Resource Manager: error code ScopeLocked'

- steps: [provision, resize]
  match:
    - [OperationNotAllowed, exceeding approved, quota]
  example: 'OperationNotAllowed: Operation could not be completed as it results in exceeding approved PremiumDiskCount quota.'
  cause: the Azure subscription has reached a quota in this region
  fix: raise the quota that the error names, or delete disks whose data is no longer needed
  source: 'google/cloud-forensics-utils: a report'

- steps: [attach]
  match:
    - [cannot be attached to the VM because it is not in the same zone as the VM]
    - [cannot be attached to the VM because it is not in zone]
  example: "Disk /subscriptions/0000/resourceGroups/data/providers/Microsoft.Compute/disks/pvc-1f2e cannot be attached to the VM because it is not in the same zone as the VM. VM zone: '1'. Disk zone: '2'."
  cause: the disk is in another zone than {node}, and the volume's node affinity did not keep the pod in the disk's zone
  fix: give the pod or the PersistentVolume a node affinity for the disk's zone and recreate the pod, or move the data to a zone-redundant (ZRS) disk
  source: 'MicrosoftDocs/SupportArticles-docs: support/azure/azure-kubernetes/storage/fail-to-mount-azure-disk-volume.md'

- steps: [attach]
  match:
    - [maximum number of data disks allowed to be attached to a VM]
    - [could not find enough disk luns]
  example: 'HTTPStatusCode: 409, RawError: OperationNotAllowed, The maximum number of data disks allowed to be attached to a VM of this size is 8'
  cause: '{node} already has as many data disks as its VM size takes'
  fix: move the pod to another node, or use a VM size that takes more data disks
  source: 'azuredisk-csi-driver: pkg/util/util.go, a report'

- steps: [attach, delete]
  match:
    - [already attached to node(, could not be]
    - [dangling attach]
    - [ConflictingUserInput, cannot be attached]
    - [OperationNotAllowed, is attached to VM]
    - [AcquireDiskLeaseFailed]
  example: disk(/subscriptions/0000/resourceGroups/data/providers/Microsoft.Compute/disks/pvc-1f2e) already attached to node(aks-pool-0), could not be attached to node(aks-pool-1)
  cause: the disk is still attached to another VM
  fix: wait for a detach that is under way; detach it by hand only once it is unmounted on the VM that the error names, or that VM is stopped
  source: 'azuredisk-csi-driver: pkg/azuredisk/azure_controller_common.go, pkg/azuredisk/azure_managedDiskController.go; kubernetes: reports'

- steps: [attach]
  match:
    - [can be used only when additionalCapabilities.ultraSSDEnabled is set]
    - [the VM size, does not support the storage account type]
    - [Premium storage, is not supported for VM size]
  example: 'InvalidParameter: StorageAccountType UltraSSD_LRS can be used only when additionalCapabilities.ultraSSDEnabled is set.'
  cause: the VM of {node} cannot attach disks of this SKU
  fix: 'run the pod in a node pool that supports the SKU: a premium-capable VM size for Premium disks, a pool created with --enable-ultra-ssd for Ultra disks'
  source: 'MicrosoftDocs/SupportArticles-docs: support/azure/azure-kubernetes/storage/fail-to-mount-azure-disk-volume.md; microsoft/lisa: a report'

- steps: [provision, attach, resize]
  match:
    - ["Only Disk CachingType 'None' is supported"]
    - [cachingMode, is not supported for]
  example: "rpc error: code = Internal desc = Attach volume failed: Only Disk CachingType 'None' is supported for disk with size greater than 4095 GB"
  cause: this disk SKU or size allows no host caching
  fix: 'use a class with cachingMode: None, or upgrade the driver; to grow past 4 TiB, stop the pods until the disk has grown; a volume that exists keeps the attributes that it was made with'
  source: 'Azure Compute API: disk caching'

- steps: [attach, detach]
  match:
    - [failed to get azure instance id for node]
    - [not a vmss instance]
  example: 'rpc error: code = NotFound desc = failed to get azure instance id for node "aks-pool-0" (instance not found)'
  cause: 'the driver finds no Azure VM for {node}: it is gone, or the cloud configuration has the wrong vmType or resource group'
  fix: check that the VM exists under the Node's name, and vmType (vmss or standard) and resourceGroup in azure.json; then restart the controller, which caches the VMs
  source: 'azuredisk-csi-driver: pkg/azuredisk/controllerserver.go'

- steps: [attach, detach]
  drivers: [azure]
  match:
    - [OperationPreempted]
    - [Resource is being used by another operation]
  example: 'Attach volume failed with: Code="OperationPreempted" Message="Operation execution has been preempted by a more recent operation."'
  cause: another change to the VM of {node} or to the disk, such as an upgrade or a scaling, has overtaken this one
  fix: wait for the retries; if it lasts, read the VM's activity log, and cordon {node} so that the pod can run on another
  unaided: true
  source: 'azuredisk-csi-driver: pkg/azuredisk/azure_controller_common.go; MicrosoftDocs/azure-docs: a report'

- steps: [attach]
  match:
    - [Addition of a managed disk to a VM with blob based disks]
    - [Addition of a blob based disk to VM with managed disks]
  example: Code="OperationNotAllowed" Message="Addition of a managed disk to a VM with blob based disks is not supported."
  cause: 'the VM of {node} and the disk are not of one kind: one is managed and the other is a blob'
  fix: 'use managed disks on VMs that have managed disks (kind: Managed in the class); copy the data of a blob disk to a managed one'
  source: "acs-engine: a report; kubernetes: the Azure Disk plugin's known issues"

- steps: [attach, detach]
  match:
    - [is in ToBeDetached state]
    - [AttachDiskWhileBeingDetached]
  example: "AttachDiskWhileBeingDetached: Cannot attach data disk 'pvc-1f2e' to VM 'aks-pool_0' because the disk is currently being detached or the last detach operation failed."
  cause: the disk's last detach from the VM is still running or has failed
  fix: give it some minutes; if the VM stays in a failed state, drain its node first and have Azure apply its model again (az vm update, or az vmss update-instances)
  source: 'azuredisk-csi-driver: pkg/azuredisk/azure_controller_common.go'

- steps: [attach, resize, snapshot, delete]
  drivers: [azure]
  match:
    - [invalid disk URI]
    - ['invalid URI:']
    - [could not get resource group from diskURI]
  example: 'rpc error: code = Internal desc = invalid URI: data-disk'
  cause: the volume does not name its disk by the full resource id
  fix: write a new PersistentVolume with /subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.Compute/disks/NAME as its volumeHandle; set the old one's reclaim policy to Retain first
  source: 'azuredisk-csi-driver: pkg/azureutils/azure_disk_utils.go, pkg/azuredisk/controllerserver.go'

- steps: [attach, resize, snapshot]
  match:
    - [Microsoft.Compute/disks, ResourceNotFound]
    - [Microsoft.Compute/disks, was not found]
    - [Microsoft.Compute/disks, is not found]
  example: "rpc error: code = NotFound desc = Volume not found, failed with error: ResourceNotFound: The Resource 'Microsoft.Compute/disks/pvc-1f2e' under resource group 'data' was not found."
  cause: the disk that the volume names is not in that subscription and resource group
  fix: check the volume's volumeHandle; if the disk was deleted, restore a snapshot or backup into a new claim
  source: 'Azure Resource Manager: error code ResourceNotFound'

- steps: [resize]
  match:
    - [disk resize is only supported on Unattached disk]
    - [Cannot resize disk, while it is attached to running VM]
  example: 'azureDisk - disk resize is only supported on Unattached disk, current disk state: Attached, already attached to aks-pool_0'
  cause: this disk can grow only while it is detached
  fix: stop the pods that use the claim until it has grown, and then start them again
  source: 'azuredisk-csi-driver: pkg/azuredisk/azure_managedDiskController.go'

- steps: [provision, resize]
  match:
    - [diskSizeGB, is out of range. The value must be between]
  example: "InvalidParameter: The value 40960 of parameter 'disk.diskSizeGb' is out of range. The value must be between '1' and '32767', inclusive."
  cause: the request is outside the sizes that this disk SKU allows
  fix: request a size in the range in the error; a failed resize can be lowered from Kubernetes 1.32, to a size above the current one
  changes_claim: true
  source: 'gardener/pvc-autoscaler: internal/expansionfailure/expansionfailure.go'

- steps: [provision]
  match:
    - [MaxShares, is invalid]
    - [MaxShares value not supported]
  example: Code="BadRequest" Message="MaxShares '5' for disk 'pvc-1f2e' of size '50' GB is invalid."
  cause: a disk of this SKU and size cannot be shared by as many nodes as maxShares says
  fix: use a class with a lower maxShares, or a larger claim
  source: 'azuredisk-csi-driver: pkg/azuredisk/controllerserver.go; terraform-provider-azurerm: a report'

- steps: [provision]
  match:
    - [SkuNotAvailable]
  example: 'rpc error: code = Internal desc = ERROR CODE: SkuNotAvailable'
  cause: the SKU of {class} is not offered in this region or zone
  fix: use a class with a skuName that the region offers, or run the pod in a zonal node pool where it is offered
  source: 'Azure Resource Manager: error code SkuNotAvailable'

- steps: [provision, resize, delete]
  match:
    - [AuthorizationFailure, This request is not authorized to perform this operation]
    - [StatusCode=403, This request is not authorized to perform this operation.]
  example: 'failed to create file share, err: storage: service returned error: StatusCode=403, ErrorCode=AuthorizationFailure, ErrorMessage=This request is not authorized to perform this operation.'
  cause: the storage account's firewall does not admit the driver's controller
  fix: use a StorageClass without useDataPlaneAPI, or admit the controller's network to the account, or create the share yourself and bind it statically
  source: 'MicrosoftDocs/SupportArticles-docs: support/azure/azure-kubernetes/storage/create-file-share-failed-storage-account.md; azurefile-csi-driver: a report'

- steps: [provision, mount, resize, delete]
  match:
    - [KeyBasedAuthenticationNotPermitted]
    - [shared access key disabled]
  example: ErrorCode=KeyBasedAuthenticationNotPermitted, ErrorMessage=Key based authentication is not permitted on this storage account.
  cause: the storage account does not allow access by key, which the driver is set up to use
  fix: mount with a managed or workload identity, or over NFS; allow shared key access only if the account's owner agrees, as a key opens all of its data
  source: 'azurefile-csi-driver: pkg/azurefile/controllerserver.go'

- steps: [provision]
  match:
    - [nfs protocol only supports premium storage]
    - [smb multichannel is only supported with premium]
  example: 'rpc error: code = InvalidArgument desc = nfs protocol only supports premium storage, current account type: Standard_LRS'
  cause: this feature of Azure Files needs a premium storage account
  fix: 'recreate {class} with skuName: Premium_LRS or Premium_ZRS'
  source: 'azurefile-csi-driver: pkg/azurefile/controllerserver.go'

- steps: [provision]
  match:
    - [StorageAccountIsNotProvisioned]
    - [ShareBeingDeleted]
    - [The specified share is being deleted]
    - [ContainerBeingDeleted]
  example: 'failed to create file share(pvc-1f2e): Code="StorageAccountIsNotProvisioned" Message="The storage account provisioning state must be ''Succeeded'' before executing the operation."'
  cause: Azure is still making the storage account, or still erasing an earlier share or container of this name
  fix: wait some minutes for the retries; if it lasts, read the account's provisioning state
  unaided: true
  source: 'azurefile-csi-driver: pkg/azurefile/azurefile.go; blob-csi-driver: pkg/blob/blob.go'

- steps: [provision]
  match:
    - [azcopy job status, timeout waiting for copy]
  example: 'azcopy job status: Running, timeout waiting for copy fileshare demo:a to demo:b complete, current copy percent: 40%'
  cause: the driver restores or clones a share by copying its files, and the copy is still running
  fix: wait for the retries while the percentage rises; if it stands still, check that the firewalls of both storage accounts admit the controller
  unaided: true
  source: 'azurefile-csi-driver: pkg/azurefile/controllerserver.go'

- steps: [delete, snapshot]
  match:
    - [DeleteShareWhenSnapshotLeased]
    - [ShareHasSnapshots]
  example: 'DeleteFileShare pvc-1f2e under account(demo) rg(data) failed with error: DeleteShareWhenSnapshotLeased'
  cause: the file share has snapshots, which are often held by Azure Backup
  fix: set the volume's reclaim policy to Retain to keep them. Only if they are no longer needed, stop the share's backup and delete its snapshots
  source: 'Azure Files API: error codes DeleteShareWhenSnapshotLeased and ShareHasSnapshots'

- steps: [provision]
  match:
    - [update service endpoints failed]
  example: 'rpc error: code = Internal desc = update service endpoints failed with error: failed to get the subnet aks-subnet under vnet aks-vnet'
  cause: the driver cannot add the storage service endpoint to the nodes' subnet
  fix: give the cluster's identity Network Contributor on that subnet, and check vnetResourceGroup, vnetName and subnetName in {class}
  source: 'azurefile-csi-driver: pkg/azurefile/controllerserver.go'

- steps: [provision, resize]
  match:
    - [TotalSharesProvisionedCapacityExceedsAccountLimit]
    - [StorageAccountCountLimitExceeded]
  example: 'failed to create file share(pvc-1f2e) on account(f1f2e): TotalSharesProvisionedCapacityExceedsAccountLimit'
  cause: the storage account is full, or the subscription may have no more accounts
  fix: use a class with another storageAccount, or have the limit raised
  source: 'azurefile-csi-driver: pkg/azurefile/azurefile.go'

- steps: [resize, snapshot]
  drivers: [azure]
  match:
    - [error parsing volume id, should at least contain]
    - [ShareNotFound]
  example: 'GetFileShareInfo(data-share) failed with error: error parsing volume id: "data-share", should at least contain two #'
  cause: the volume's volumeHandle does not lead to a share; this call needs it in the form GROUP#ACCOUNT#SHARE
  fix: check that the share exists; for a volume that was written by hand, make the change in Azure itself
  source: 'azurefile-csi-driver: pkg/azurefile/azurefile.go'

- steps: [mount]
  match:
    - [could not get account key from secret]
    - [failed to get account name from]
    - [GetAccountInfo(, failed with error]
    - [or accountKey is empty, accountName(]
  example: 'rpc error: code = InvalidArgument desc = GetAccountInfo(data#demo#share) failed with error: could not get account key from secret(azure-storage-account-demo-secret): secrets "azure-storage-account-demo-secret" not found'
  cause: the driver cannot get the storage account's name and key
  fix: "put azurestorageaccountname and azurestorageaccountkey in the Secret that the volume names, in the namespace where it is looked for: the pod's own for an inline volume. With no Secret, the kubelet's identity must be allowed to list the account's keys"
  source: 'azurefile-csi-driver: pkg/azurefile/azurefile.go'

- steps: [mount]
  match:
    - ['.file.core.', mount error(13)]
  example: 'Mounting arguments: -t cifs //demo.file.core.windows.net/pvc-1f2e /var/lib/kubelet/plugins/globalmount Output: mount error(13): Permission denied'
  cause: the storage account refuses the key in the volume's Secret, or the network or SMB settings of {node}
  fix: put the account's current name and key in the Secret, admit the nodes' subnet in the account's firewall, and check that its SMB security settings allow NTLMv2
  source: 'MicrosoftDocs/SupportArticles-docs: support/azure/azure-kubernetes/storage/fail-to-mount-azure-file-share.md'

- steps: [mount]
  match:
    - ['.file.core.', mount error(2)]
  example: 'Mounting arguments: -t cifs //demo.file.core.windows.net/pvc-1f2e /var/lib/kubelet/plugins/globalmount Output: mount error(2): No such file or directory'
  cause: the file share does not exist, or a firewall keeps {node} from its storage account
  fix: check the share's name, and allow the nodes' subnet in the account's firewall and TCP 445 in any firewall between them; on a FIPS node pool use an NFS share instead
  source: 'MicrosoftDocs/SupportArticles-docs: support/azure/azure-kubernetes/storage/fail-to-mount-azure-file-share.md'

- steps: [mount]
  drivers: [file.csi.azure.com, azure-file]
  match:
    - [mount error(2)]
    - [mount error(13)]
  example: 'Mounting arguments: -t cifs //files.example.com/scripts /var/lib/kubelet/plugins/globalmount Output: mount error(2): No such file or directory'
  cause: the storage account has no such share, refuses the volume's key, or is behind a firewall that keeps {node} out
  fix: check the share's name and the account's current key in the Secret, and allow the nodes' subnet in the account's firewall and TCP 445 in any firewall between them
  source: 'MicrosoftDocs/SupportArticles-docs: support/azure/azure-kubernetes/storage/fail-to-mount-azure-file-share.md'

- steps: [mount]
  drivers: [csi.azure.com, azure-file]
  match:
    - ['.file.core.', could not resolve address]
    - ['.file.core.', Failed to resolve server]
    - ['.blob.core.', Failed to resolve server]
  example: 'Output: mount error: could not resolve address for demo.file.core.windows.net: Unknown error'
  cause: "the storage account's name does not resolve on {node}: it is misspelt or gone, or its private DNS zone is not linked to the nodes' network"
  fix: check the account's name in the volume and its Secret, with no line break after it; for a private endpoint, link the privatelink DNS zone to the nodes' virtual network, or forward to it from your own DNS
  source: 'cifs-utils: mount.cifs.c; nfs-utils: utils/mount/network.c'

- steps: [mount]
  match:
    - ['.file.core.', access denied by server]
    - ['.blob.core.', access denied by server]
  example: 'mount.nfs: access denied by server while mounting demo.file.core.windows.net:/demo/pvc-1f2e'
  cause: the storage account does not admit NFS from the subnet of {node}, or it requires secure transfer
  fix: admit the nodes' subnet by a service or private endpoint; if the account requires secure transfer, mount with encryptInTransit, and turn the requirement off only if every client of the account may go unencrypted
  source: 'nfs-utils: utils/mount/error.c'

- steps: [mount]
  match:
    - [AuthorizationPermissionMismatch]
  example: 'Error: failed to initialize new pipeline [failed to authenticate credentials for azstorage]: RESPONSE 403: AuthorizationPermissionMismatch'
  cause: the identity that mounts the container has no role for its data
  fix: assign it Storage Blob Data Contributor, or Storage Blob Data Reader, on the account or the container; Owner and Contributor do not include that
  source: 'Azure Storage API: error code AuthorizationPermissionMismatch'

- steps: [mount]
  match:
    - [failed to authenticate credentials for azstorage]
    - [Unable to start blobfuse]
  example: 'Mount failed with error: exit status 1, output: Error: failed to initialize new pipeline [failed to authenticate credentials for azstorage]'
  cause: "blobfuse cannot open the container: the credentials or its name are wrong, or the account's firewall keeps {node} out"
  fix: check containerName and the key or identity of the volume, admit the nodes' subnet, and read /var/log/blobfuse2.log on {node}
  source: 'azure-storage-fuse: component/azstorage/azstorage.go'

- steps: [mount]
  match:
    - [file_cache, temp directory not empty]
  example: 'Error: failed to initialize new pipeline [config error in file_cache [temp directory not empty]]'
  cause: blobfuse's cache directory on {node} holds files of an earlier mount, or two volumes share it
  fix: give each volume a --tmp-path and a volumeHandle of its own, or run the pod on another node; the old cache may hold writes that were never uploaded
  source: 'azure-storage-fuse: its file cache'

- steps: [mount]
  match:
    - [blobfuse-proxy.sock]
  example: 'rpc error: code = Unavailable desc = connection error: dial unix /csi/blobfuse-proxy.sock: connect: no such file or directory'
  cause: the blobfuse-proxy service does not run on {node}
  fix: read the log of the node plugin's install-blobfuse-proxy container, and systemctl status blobfuse-proxy on {node}
  source: 'blob-csi-driver: pkg/blob/blob.go'

- steps: [mount, start]
  drivers: [blob.csi]
  match:
    - [blobfuse, executable file not found]
    - ['dpkg: error', blobfuse]
  example: 'Mount failed with error: exec: "blobfuse2": executable file not found in $PATH'
  cause: "blobfuse is not installed on {node}: the driver's installer does not know its operating system, or does not match the driver's image"
  fix: apply the manifests of the driver's own release, and read the log of the container that installs blobfuse; or install blobfuse2 on the node, or turn the proxy off so that the plugin's own is used
  source: 'blob-csi-driver: reports'

- steps: [mount]
  drivers: [file.csi.azure.com, blob.csi.azure.com]
  match:
    - [code = DeadlineExceeded]
    - [context deadline exceeded]
    - [An operation with the given Volume ID]
  broad: true
  example: 'rpc error: code = Aborted desc = An operation with the given Volume ID data#demo#share already exists'
  cause: the mount hangs, usually because a network security group or a firewall keeps {node} from the storage account
  fix: 'allow the nodes to reach the account: TCP 445 for SMB, 2049 for NFS shares, 111 and 2048 for Blob NFS, 443 for blobfuse; with a private endpoint, check that the name resolves to it'
  unaided: true
  source: 'MicrosoftDocs/SupportArticles-docs: support/azure/azure-kubernetes/storage/mounting-azure-blob-storage-container-fail.md'

- steps: [provision, attach, detach, resize, modify, snapshot, delete]
  match:
    - [client throttled]
  broad: true
  example: 'Retriable: true, RetryAfter: 120s, HTTPStatusCode: 0, RawError: azure cloud provider throttled for operation VMSSUpdate with reason "client throttled"'
  cause: Azure is limiting the subscription's calls, and the driver is holding back
  fix: wait for the retries; if it lasts, find what else spends them, such as an autoscaler or many clusters in one subscription, and upgrade the driver
  unaided: true
  source: 'azuredisk-csi-driver: pkg/azureconstants/azure_constants.go'

- steps: [provision]
  match:
    - [failed to ensure storage account]
    - [could not get storage key for storage account]
    - [failed to find a matching storage account]
    - [failed to GetStorageAccesskey]
  broad: true
  example: 'rpc error: code = Internal desc = failed to ensure storage account: could not list storage accounts for account type Premium_LRS'
  cause: the driver can neither find nor make a storage account for {class}, or cannot read its key
  fix: check storageAccount, resourceGroup, skuName and location in the class, and give the cluster's identity Storage Account Contributor there; a private endpoint also needs rights on the network and its private DNS zone
  source: 'azurefile-csi-driver: pkg/azurefile/controllerserver.go, and reports'

- steps: [provision]
  match:
    - [failed to create VHD disk]
  example: 'rpc error: code = Internal desc = failed to create VHD disk: -> azfile.newStorageError'
  cause: the fsType of {class} has the driver make a disk image inside the share, which fails, as it must on an NFS share
  fix: recreate the class without fsType, so that the share itself is mounted
  source: 'azurefile-csi-driver: pkg/azurefile/controllerserver.go'
