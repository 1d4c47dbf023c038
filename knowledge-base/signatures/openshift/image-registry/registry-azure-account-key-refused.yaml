format: 1
id: registry-azure-account-key-refused
title: The image registry operator rejects an Azure storage account key as its only credential
class: bug
severity: warning
product: openshift
affected: [">=4.14.38 <4.15", ">=4.15.31 <4.16", ">=4.16.11 <4.18"]
fixed_in: ["4.14.40 inferred", "4.15.37", "4.16.18", "4.17.1", "4.18.1"]
match:
  - object: Config.imageregistry.operator.openshift.io
    name: cluster
    says: "Unable to create azure client: client misconfigured, missing 'TenantID', 'ClientID', 'ClientSecret'"
subjects:
  - self
  - "[ref('ClusterOperator.config.openshift.io', '', 'image-registry')].filter(o, o.complaints().contains('client misconfigured'))"
cause: >-
  With the Secret image-registry-private-configuration-user, the operator has only the storage account's key. That is enough,
  but the affected releases also require a tenant, a client and a subscription. So the operator cannot check the storage or roll
  out the registry.
workaround:
  text: Update to a fixed release, which accepts the key alone.
  commands: oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  untested: true
refs:
  - OCPBUGS-42514
  - OCPBUGS-42812
  - OCPBUGS-42933
  - OCPBUGS-42934
  - OCPBUGS-42935
  - https://github.com/openshift/cluster-image-registry-operator/pull/1127
source:
  wording:
    - openshift/cluster-image-registry-operator@402a511b2d:pkg/storage/azure/azure.go
    - openshift/cluster-image-registry-operator@402a511b2d:pkg/storage/azure/azureclient/azureclient.go
  introduced_by: openshift/cluster-image-registry-operator@402a511b2d
  fixed_by:
    - openshift/cluster-image-registry-operator@bf2a0d57dc
    - openshift/cluster-image-registry-operator@944ed01083
    - openshift/cluster-image-registry-operator@97c55a477e
    - openshift/cluster-image-registry-operator@42c15cb71f
    - openshift/cluster-image-registry-operator@591b8831ea
  unchecked: The first affected releases of 4.14 to 4.16 are inferred from when the change was merged there.
