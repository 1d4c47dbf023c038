format: 1
families:
  - id: aws-credentials-refused
    widespread: true
    wordings:
      - InvalidClientTokenId
      - The security token included in the request is
      - AWS was not able to validate the provided access credentials
      - InvalidAccessKeyId
    means: AWS, or a service with the same API, does not accept the access key or token.
    causes:
      - The key was deleted, disabled or replaced, or the token has expired.
      - The key belongs to another account, partition or endpoint.
    check: >-
      Check in AWS that the access key in the program's Secret is still active. If the cloud credential operator creates that
      Secret, fix aws-creds in kube-system instead.
    commands:
      - oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
      - oc get secrets -n {{ ns }}
    source:
      - openshift/hive:config/configmaps/install-log-regexes-configmap.yaml
      - minio/minio:cmd/api-errors.go
      - getmoto/moto:moto/core/exceptions.py
    examples:
      - 'InvalidClientTokenId: The security token included in the request is invalid.'

  - id: cloud-credentials-missing
    wordings:
      - NoCredentialProviders
      - no EC2 IMDS role found<...>
      - could not find default credentials
      - 'DefaultAzureCredential: failed to acquire a token'
    means: The cloud library found no credentials that it could use.
    causes:
      - The Secret is not mounted, is empty, or has the wrong key or profile name.
      - The service account is not set up for workload identity.
    check: Check that the pod mounts its cloud credentials Secret, and that the Secret has the key that the program expects.
    commands:
      - oc describe pod {{ pod }} -n {{ ns }}
      - oc get credentialsrequests -n openshift-cloud-credential-operator
    source:
      - openshift/cluster-image-registry-operator:vendor/github.com/IBM/ibm-cos-sdk-go/aws/credentials/chain_provider.go
      - openshift/cluster-ingress-operator:vendor/github.com/aws/aws-sdk-go-v2/credentials/ec2rolecreds/provider.go
      - openshift/cluster-image-registry-operator:vendor/golang.org/x/oauth2/google/default.go
      - openshift/cluster-image-registry-operator:vendor/github.com/Azure/azure-sdk-for-go/sdk/azidentity/chained_token_credential.go
    examples:
      - 'NoCredentialProviders: no valid providers in chain. Deprecated.'

  - id: cloud-identity-not-trusted
    widespread: true
    wordings:
      - InvalidIdentityToken
      - Not authorized to perform sts:AssumeRoleWithWebIdentity
    means: The cloud refused to exchange the pod's service account token for credentials.
    causes:
      - The role's trust rule refers to another service account, namespace or audience.
      - The cluster's issuer is not registered in the cloud, or its keys cannot be fetched.
    check: Check that the cloud role's trust policy names the cluster's serviceAccountIssuer and the pod's service account.
    commands:
      - oc get authentication.config.openshift.io cluster -o jsonpath='{.spec.serviceAccountIssuer}'
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.serviceAccountName}'
    source:
      - openshift/cluster-image-registry-operator:vendor/github.com/aws/aws-sdk-go/service/sts/errors.go
      - openshift/lightspeed-rag-content:ocp-product-docs-plaintext/4.17/backup_and_restore/application_backup_and_restore/troubleshooting/oadp-operator-issues.txt
    examples:
      - 'WebIdentityErr: failed to retrieve credentials caused by: InvalidIdentityToken: No OpenIDConnect provider found in your account'

  - id: aws-permission-denied
    wordings:
      - UnauthorizedOperation
      - 'is not authorized to perform: <_>'
      - with an explicit deny in
    means: The AWS credentials are valid, but a policy does not allow this action.
    causes:
      - The user's or role's policy does not have the action.
      - A service control policy or permissions boundary denies it.
    check: >-
      Check that the IAM policy of the user or role allows the rejected action. An explicit deny must be removed from the policy
      that has it, because added permissions do not override it.
    commands:
      - oc get credentialsrequests -n openshift-cloud-credential-operator -o yaml
    source:
      - openshift/hive:config/configmaps/install-log-regexes-configmap.yaml
      - openshift/hive:pkg/controller/utils/errorscrub.go
    examples:
      - 'UnauthorizedOperation: You are not authorized to perform this operation.'

  - id: azure-credentials-refused
    widespread: true
    wordings:
      - regex:AADSTS(?:7000215|7000222|700016)\b.*
    means: Microsoft Entra ID does not accept the application's ID, tenant or secret.
    causes:
      - The client secret has expired or was replaced.
      - The secret's ID was stored instead of its value.
      - The client or tenant ID is wrong.
    check: Check the application's client ID, tenant and secret expiry in Microsoft Entra ID. If the cloud credential operator copies the Secret, fix azure-credentials in kube-system.
    commands:
      - oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
      - oc describe secret azure-credentials -n kube-system
    source:
      - openshift/hive:pkg/controller/utils/errorscrub_test.go
      - Azure/ARO-RP:pkg/util/azureerrors/error.go
    examples:
      - 'ClientSecretCredential authentication failed: AADSTS7000215: Invalid client secret provided.'

  - id: azure-permission-denied
    wordings:
      - regex:\b(?:Linked)?AuthorizationFailed\b
      - AuthorizationPermissionMismatch
    means: The Azure credentials are valid, but the identity does not have permission for this action.
    causes:
      - The identity has no suitable role on that resource group, network or storage account.
      - The role assignment was removed, or is too new to have taken effect.
    check: Check in Azure that the identity has a role that allows the rejected action on that resource.
    commands:
      - oc get infrastructure cluster -o jsonpath='{.status.platformStatus}'
    source:
      - Azure/ARO-RP:pkg/util/azureerrors/error.go
      - openshift/cluster-image-registry-operator:vendor/github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/bloberror/error_codes.go
    examples:
      - StatusCode=403 Code="AuthorizationFailed"

  - id: gcp-permission-denied
    wordings:
      - 'googleapi: Error 403: <...>ermission'
    means: This Google Cloud service account does not have permission for the action.
    causes:
      - The service account does not have a role in this project, or in the project that contains the shared network.
      - The resource's name or project is wrong.
    check: Check in Google Cloud IAM that the service account has a role with the rejected permission in that project.
    commands:
      - oc get credentialsrequests -n openshift-cloud-credential-operator -o yaml
    source: openshift/cluster-image-registry-operator:vendor/github.com/googleapis/gax-go/v2/apierror/apierror.go
    examples:
      - "googleapi: Error 403: Required 'compute.instances.get' permission for 'projects/example/zones/a/instances/worker-0', forbidden"

  - id: cloud-quota-exceeded
    wordings:
      - regex:\b(?:Vcpu|Instance|Address|Volume|Vpc|NatGateway)LimitExceeded
      - TooManyLoadBalancers
      - Quota '<_>' exceeded
      - exceeding approved <...>quota
      - regex:Quota exceeded for (?:cores|ram|instances|resources)\b
    means: The cloud account has reached its quota for this kind of resource.
    causes:
      - The quota for the region or instance family is too small.
      - Unused resources, often of old clusters, still count.
    check: Compare the usage with the quota for this region in the provider's console. Free unused resources, or ask the provider to raise the quota.
    commands:
      - oc get machines.machine.openshift.io,machinesets.machine.openshift.io -n openshift-machine-api
    source:
      - openshift/hive:config/configmaps/install-log-regexes-configmap.yaml
      - Azure/karpenter-provider-azure:pkg/providers/instance/suite_test.go
      - openstack/nova:nova/exception.py
    examples:
      - 'error launching instance: VcpuLimitExceeded: You have requested more vCPU capacity than your current vCPU limit'

  - id: cloud-no-capacity
    wordings:
      - InsufficientInstanceCapacity
      - ZONE_RESOURCE_POOL_EXHAUSTED
      - SkuNotAvailable
      - ZonalAllocationFailed
      - No valid host was found
    means: The provider cannot supply this type of machine in this location right now.
    causes:
      - The zone has run out of the type, or does not offer it to this account.
      - Placement rules or special hardware leave no host that matches.
    check: Try another zone or machine type in the MachineSet, or try again later.
    commands:
      - oc get machines.machine.openshift.io -n openshift-machine-api -o wide
    source:
      - openshift/hive:config/configmaps/install-log-regexes-configmap.yaml
      - kubernetes/autoscaler:cluster-autoscaler/cloudprovider/gce/autoscaling_gce_client.go
      - Azure/karpenter-provider-azure:pkg/providers/instance/offerings/aksmachinebegincreateerrorhandlers.go
      - Azure/karpenter-provider-azure:pkg/providers/instance/offerings/commonerrorhandlers.go
      - openstack/nova:nova/exception.py
    examples:
      - 'error launching instance: InsufficientInstanceCapacity: We currently do not have sufficient capacity in the Availability Zone you requested'

  - id: cloud-rate-limit
    wordings:
      - RequestLimitExceeded
      - 'Throttling: Rate exceeded'
      - 'SlowDown:'
    means: The provider rejects requests because the account sends too many.
    causes:
      - Several clusters or tools share the account.
      - A controller retries a failing call in a loop.
    check: Look for a controller that repeats a failing cloud call, and fix that failure first. A few rejected requests followed by success are harmless.
    commands:
      - oc get events -A --field-selector type=Warning
    source:
      - openshift/cluster-image-registry-operator:vendor/github.com/IBM/ibm-cos-sdk-go/aws/request/retryer.go
      - openshift/hive:config/configmaps/install-log-regexes-configmap.yaml
      - openshift/cluster-ingress-operator:vendor/github.com/aws/aws-sdk-go-v2/aws/retry/standard.go
    examples:
      - 'error listing hosted zones: Throttling: Rate exceeded'

  - id: cloud-resource-missing
    wordings:
      - regex:\bInvalid(?:SubnetID|VpcID|Group|AMIID|Volume|InstanceID)\.NotFound
      - ResourceGroupNotFound
      - 'googleapi: Error 404:'
    means: The cloud has no resource with the name or ID that was requested.
    causes:
      - It was deleted outside the cluster.
      - The ID is wrong, or belongs to another region, project or account.
    check: Look for the resource in the provider's console, in the cluster's region and account. Then correct the MachineSet, volume or setting that refers to it.
    commands:
      - oc get infrastructure cluster -o jsonpath='{.status.platformStatus}'
      - oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml
    source:
      - openshift/cluster-ingress-operator:vendor/github.com/aws/aws-sdk-go-v2/service/ec2/types/enums.go
      - kubernetes/cloud-provider-azure:pkg/azureclients/armclient/azure_armclient.go
      - openshift/cluster-image-registry-operator:vendor/github.com/googleapis/gax-go/v2/apierror/apierror.go
    examples:
      - "InvalidVolume.NotFound: The volume 'vol-0a1b' does not exist."

  - id: s3-signature-mismatch
    wordings:
      - SignatureDoesNotMatch
      - The request signature we calculated does not match
    means: The server does not accept the request's signature.
    causes:
      - The secret key is wrong, or has an extra space or line break.
      - A proxy changes the request's headers or path.
      - If the message says that the signature has expired, a clock is wrong.
    check: Check that the secret key in the Secret is right and has no space or line break at its end. Then check whether a proxy changes the requests.
    commands:
      - oc get secrets -n {{ ns }}
      - oc get proxy cluster -o jsonpath='{.status.noProxy}'
    source: minio/minio:cmd/api-errors.go
    examples:
      - 'SignatureDoesNotMatch: The request signature we calculated does not match the signature you provided.'

  - id: s3-bucket-not-found
    wordings:
      - regex:\bNoSuchBucket\b
      - 'regex:AuthorizationHeaderMalformed.*the region \S+ is wrong'
    means: The bucket does not exist at the endpoint or in the region that the client uses.
    causes:
      - The bucket's name, region or endpoint is wrong.
      - The bucket was deleted, or was never created.
      - The server needs path-style addresses.
    check: Check that the bucket exists, and that the program's settings have its exact name, region and endpoint.
    commands:
      - oc logs {{ pod }} -n {{ ns }} --all-containers --tail=50
      - oc get events -A --field-selector type=Warning
    source: minio/minio:cmd/api-errors.go
    examples:
      - 'operation error S3: ListObjectsV2, https response error StatusCode: 404, NoSuchBucket: The specified bucket does not exist'

  - id: s3-access-denied
    wordings:
      - 'AccessDenied: Access Denied'
    means: The object store does not allow this account to perform the action on the bucket.
    causes:
      - The account's or the bucket's policy does not have the action.
      - The bucket belongs to another account, or this account cannot use its encryption key.
    check: Check that both the account's policy and the bucket's policy allow this account to list, read and write the bucket.
    commands:
      - oc logs {{ pod }} -n {{ ns }} --all-containers --tail=50
      - oc get events -A --field-selector type=Warning
    source: minio/minio:cmd/api-errors.go
    examples:
      - 'operation error S3: PutObject, https response error StatusCode: 403, api error AccessDenied: Access Denied'

  - id: clock-differs
    widespread: true
    wordings:
      - RequestTimeTooSkewed
      - token used before issued
      - token is not valid yet
    means: The time in a request or token is too far from the clock of the system that checks it.
    causes:
      - A node's or the server's clock is not synchronized.
    check: Check with chronyc that the node reaches its time servers and has the right time. Check the other side's clock too.
    commands:
      - oc debug node/{{ node }} -- chroot /host chronyc tracking
      - oc debug node/{{ node }} -- chroot /host chronyc sources
    source:
      - minio/minio:cmd/api-errors.go
      - openshift/cluster-image-registry-operator:vendor/github.com/golang-jwt/jwt/v4/errors.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/serviceaccount/claims.go
    examples:
      - 'RequestTimeTooSkewed: The difference between the request time and the current time is too large.'

  - id: vsphere-login-failed
    widespread: true
    wordings:
      - Cannot complete login due to an incorrect user name or password
    means: vCenter rejected the user name or password.
    causes:
      - The password was changed or has expired, or the account is locked.
      - The user name does not have its domain.
    check: >-
      Log in to vCenter with the account that is stored in the Secret vsphere-creds in kube-system. Correct the password there,
      because the cluster's other copies are created from it.
    commands:
      - oc describe secret vsphere-creds -n kube-system
      - oc get clusteroperators storage machine-api
    source: vmware/govmomi:vim25/methods/fault_test.go
    examples:
      - 'ServerFaultCode: Cannot complete login due to an incorrect user name or password.'

  - id: vsphere-permission-denied
    wordings:
      - 'ServerFaultCode: NoPermission'
    means: The vCenter account does not have a privilege on an object.
    causes:
      - Its role does not have the privilege, or is not propagated to that folder, datastore or network.
    check: Read the log of vsphere-problem-detector-operator for missing privileges, and add them to the account's role in vCenter.
    commands:
      - oc logs -n openshift-cluster-storage-operator deployment/vsphere-problem-detector-operator --tail=200
    source:
      - vmware/govmomi:vim25/soap/error.go
      - vmware/govmomi:vim25/types/types.go
    examples:
      - 'error cloning the template: ServerFaultCode: NoPermission'

  - id: vsphere-object-missing
    wordings:
      - regex:\b(?:datacenter|datastore|folder|network|resource pool|vm) '[^']+' not found
    means: This account cannot find an object at that path in vCenter.
    causes:
      - The object was renamed, moved or deleted, or the path is wrong.
      - The account does not have permission to see it.
    check: Compare the paths in the cluster's configuration with vCenter's inventory.
    commands:
      - oc get infrastructure cluster -o jsonpath='{.spec.platformSpec}'
      - oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml
    source: vmware/govmomi:find/error.go
    examples:
      - "unable to get resource pool: resource pool '/dc1/host/cluster1/Resources' not found"

  - id: aws-machine-filter-empty
    wordings:
      - no subnet IDs were found
      - 'error getting security groups IDs: no security group found'
      - no image for given filters
    means: The filter for a subnet, security group or image in the machine's providerSpec matches nothing in AWS.
    causes:
      - The resource's Name tag differs, or the resource is in another zone.
      - The MachineSet was copied from another cluster.
    check: Compare the filters and the zone in the MachineSet's providerSpec with the tags of the resources in AWS.
    commands:
      - oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml
    source: openshift/machine-api-provider-aws:pkg/actuators/machine/instances.go
    examples:
      - 'error getting subnet IDs: no subnet IDs were found'

  - id: aws-no-load-balancer-subnet
    wordings:
      - could not find any suitable subnets for creating the ELB
    means: The AWS cloud controller found no subnet that it may use for this load balancer.
    causes:
      - The subnets do not have the cluster's tag.
      - The load balancer is public, and the cluster has only private subnets.
    check: Check the kubernetes.io/cluster and kubernetes.io/role tags of the subnets. In a private cluster, make the load balancer internal.
    commands:
      - oc get infrastructure cluster -o jsonpath='{.status.platformStatus}'
    source: openshift/cloud-provider-aws:pkg/providers/v1/aws.go
    examples:
      - could not find any suitable subnets for creating the ELB

  - id: aws-security-group-ambiguous
    wordings:
      - regex:Multiple (?:un)?tagged security groups found for instance
    means: The AWS cloud controller needs exactly one security group with the cluster's tag on each instance, and cannot determine which to use.
    causes:
      - An extra security group was given the cluster's tag, or the right one lost it.
    check: Make sure that exactly one security group of each node has the kubernetes.io/cluster tag.
    commands:
      - oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml
    source: openshift/cloud-provider-aws:pkg/providers/v1/aws.go
    examples:
      - Multiple tagged security groups found for instance i-0a1b; ensure only the k8s security group is tagged

  - id: aws-subnet-full
    wordings:
      - InsufficientFreeAddressesInSubnet
    means: The AWS subnet has too few free IP addresses.
    causes:
      - The subnet is too small, or unused network interfaces have reserved addresses.
    check: Free addresses in the subnet, or use another subnet.
    commands:
      - oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml
    source: openshift/cluster-ingress-operator:vendor/github.com/aws/aws-sdk-go-v2/service/ec2/types/types.go
    examples:
      - InsufficientFreeAddressesInSubnet

  - id: aws-kms-key-unusable
    wordings:
      - InvalidKMSKey.InvalidState
    means: AWS cannot use the KMS key that should encrypt the disk.
    causes:
      - The key's policy does not allow the cluster's role.
      - The key is disabled, or is being deleted.
    check: Check that the KMS key is enabled, and that its policy lets the cluster's roles use it.
    commands:
      - oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml
    source: openshift/hive:config/configmaps/install-log-regexes-configmap.yaml
    examples:
      - 'Client.InvalidKMSKey.InvalidState: The KMS key provided is in an incorrect state'

  - id: azure-policy-refused
    wordings:
      - RequestDisallowedByPolicy
    means: An Azure Policy on the subscription or resource group forbids this resource with the requested settings.
    causes:
      - The policy requires tags, or forbids public addresses, a region or a machine size.
    check: Find the denying policy assignment in Azure's activity log. Meet its rule, or ask its owner for an exemption.
    commands:
      - oc get infrastructure cluster -o jsonpath='{.status.platformStatus}'
    source: Azure/ARO-RP:pkg/api/error.go
    examples:
      - Code="RequestDisallowedByPolicy"

  - id: azure-resource-locked
    wordings:
      - regex:\bScopeLocked\b
    means: An Azure resource lock forbids changing or deleting this resource.
    causes:
      - A ReadOnly or CanNotDelete lock is on the resource, its group or the subscription.
    check: Find the lock in Azure, and ask its owner whether it can be removed.
    commands:
      - oc get infrastructure cluster -o jsonpath='{.status.platformStatus}'
    source: Azure/ARO-RP:pkg/api/error.go
    examples:
      - Code="ScopeLocked"

  - id: azure-shared-key-off
    wordings:
      - KeyBasedAuthenticationNotPermitted
    means: The Azure storage account does not allow access with account keys, and the client uses one.
    causes:
      - A person or a policy disabled shared key access.
    check: Move the client to a managed identity, or ask the account's owner to allow shared key access again.
    commands:
      - oc get infrastructure cluster -o jsonpath='{.status.platformStatus}'
    source: Azure/ARO-RP:pkg/hive/failure/reasons.go
    examples:
      - KeyBasedAuthenticationNotPermitted

  - id: root-credentials-insufficient
    wordings:
      - cloud credentials insufficient to satisfy credentials request
    means: The cluster's root cloud credential does not have the permissions that the cloud credential operator needs for this request.
    causes:
      - Its policy was reduced after the install, or a new release needs more.
      - An AWS service control policy makes the permission check fail.
    check: Read the cloud credential operator's log for the rejected actions, and allow them for the root credential.
    commands:
      - oc logs -n openshift-cloud-credential-operator deployment/cloud-credential-operator -c cloud-credential-operator --tail=100
    source: openshift/cloud-credential-operator:pkg/aws/actuator/actuator.go
    examples:
      - cloud credentials insufficient to satisfy credentials request

  - id: object-store-full
    wordings:
      - XMinioStorageFull
    means: The MinIO server's disks are almost full, so it rejects writes.
    causes:
      - Old backups, logs or object versions are never removed.
    check: Add space to the object store, or shorten the retention of what is written to it.
    commands:
      - oc get pvc -A
    source: minio/minio:cmd/api-errors.go
    examples:
      - XMinioStorageFull

  - id: vsphere-template-unclear
    wordings:
      - template not found, specify valid value
      - multiple templates found, specify one in config
    means: The template in the machine's providerSpec does not match exactly one virtual machine template in vCenter.
    causes:
      - The template was deleted, renamed or copied.
      - The vCenter account does not have permission to see it.
    check: Set the template in the MachineSet to the full vCenter path of a template that exists.
    commands:
      - oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml
    source: openshift/machine-api-operator:pkg/controller/vsphere/reconciler.go
    examples:
      - template not found, specify valid value

  - id: vsphere-template-too-old
    wordings:
      - Hardware lower than <_> is not supported
    means: The virtual hardware version of the vSphere template is too old for the Machine API to clone it.
    causes:
      - The template is from the original installation of the cluster.
    check: Raise the template's virtual hardware version in vCenter, or use a newer template.
    commands:
      - oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml
    source: openshift/machine-api-operator:pkg/controller/vsphere/reconciler.go
    examples:
      - Hardware lower than 15 is not supported, clone stopped.

  - id: vsphere-disk-uuid-off
    wordings:
      - the node has empty disk.enableUUID
      - the node has disk.enableUUID = FALSE
    means: disk.EnableUUID is not TRUE on the node's virtual machine, so the node cannot identify attached volumes.
    causes:
      - The virtual machine or its template was created without this setting.
    check: Set disk.EnableUUID to TRUE on each node's virtual machine and on the template. Drain and power off one node at a time for this.
    commands:
      - oc get nodes
    source: openshift/vsphere-problem-detector:pkg/check/node_uuid.go
    examples:
      - the node has empty disk.enableUUID

  - id: vsphere-disk-not-visible
    wordings:
      - 'regex:disk: [0-9a-f]+ not attached to node'
    means: The node sees no disk with the volume's UUID, most often because disk.EnableUUID is not TRUE on its virtual machine.
    causes:
      - The virtual machine or its template was created without disk.EnableUUID.
      - The disk was detached in vCenter.
    check: Check in vCenter that the node's virtual machine has disk.EnableUUID set to TRUE, and that the disk is attached to it.
    commands:
      - oc debug node/{{ node }} -- chroot /host ls -l /dev/disk/by-id
      - oc get volumeattachments
    source: kubernetes-sigs/vsphere-csi-driver:pkg/csi/service/osutils/linux_os_utils.go
    examples:
      - 'rpc error: code = NotFound desc = disk: 6000c2910a1b not attached to node'

  - id: vsphere-node-vm-missing
    wordings:
      - virtual machine wasn't found
    means: The vSphere CSI driver cannot find a node's virtual machine by its UUID.
    causes:
      - The machine was deleted, and its Node remains.
      - It is in a datacenter that is not in the driver's configuration, or the account does not have permission to see it.
    check: Check that each Node's providerID belongs to a virtual machine that the cluster's vCenter account can see.
    commands:
      - oc get nodes -o custom-columns='name:.metadata.name,provider:.spec.providerID'
    source: kubernetes-sigs/vsphere-csi-driver:pkg/common/cns-lib/vsphere/virtualmachine.go
    examples:
      - virtual machine wasn't found

  - id: vsphere-no-shared-datastore
    wordings:
      - No compatible datastores found for accessibility requirements
    means: No datastore matches the volume's storage policy and is reachable from all the nodes that may use it.
    causes:
      - A node runs on an ESXi host that does not mount the datastore.
      - The datastore does not have the tag that the storage policy requires.
    check: Check that a datastore of the StorageClass's storage policy is mounted on every ESXi host that runs a node.
    commands:
      - oc get storageclasses -o yaml
    source: kubernetes-sigs/vsphere-csi-driver:pkg/csi/service/vanilla/controller.go
    examples:
      - No compatible datastores found for accessibility requirements

  - id: openstack-name-ambiguous
    wordings:
      - multiple results where only one expected
    means: OpenStack has several resources with the name that was looked up, and the controller needs exactly one.
    causes:
      - An old server, port or load balancer with the same name remains.
    check: Search the OpenStack project for resources with the same name, and find out which one is in use.
    commands:
      - oc get infrastructure cluster -o jsonpath='{.status.platformStatus}'
    source: openshift/cloud-provider-openstack:pkg/util/errors/errors.go
    examples:
      - multiple results where only one expected

  - id: openstack-flavor-too-small
    wordings:
      - Flavor's disk is too small for requested image
      - Flavor's disk is smaller than the minimum size
    means: The root disk of the OpenStack flavor is smaller than the image needs.
    causes:
      - The MachineSet uses a flavor with a small disk, and has no root volume.
    check: Use a flavor with a larger disk in the MachineSet, or give it a rootVolume.
    commands:
      - oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml
    source: openstack/nova:nova/exception.py
    examples:
      - Flavor's disk is too small for requested image
