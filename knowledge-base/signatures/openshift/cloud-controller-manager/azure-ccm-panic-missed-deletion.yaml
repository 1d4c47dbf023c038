format: 1
id: azure-ccm-panic-missed-deletion
title: The Azure cloud controller manager panics after it misses the deletion of an EndpointSlice
class: bug
severity: warning
product: openshift
affected: ">=4.15 <4.19"
fixed_in: ["4.16.30", "4.17.11", "4.18.1", "4.19.0"]
match:
  - panic: ["is cache.DeletedFinalStateUnknown, not *v1.EndpointSlice", setUpEndpointSlicesInformer]
    namespace: openshift-cloud-controller-manager
cause: >-
  An EndpointSlice was deleted while the controller's watch was disconnected from the API server. The controller then receives a
  tombstone instead of the object, and does not handle it.
workaround:
  text: The controller restarts automatically. If this happens often, find out why it loses its connection to the API server.
  commands:
    - oc get pods -n openshift-cloud-controller-manager
  untested: true
refs:
  - OCPBUGS-45859
  - OCPBUGS-45972
  - OCPBUGS-46039
  - OCPBUGS-47645
  - https://github.com/openshift/cloud-provider-azure/pull/130
  - https://github.com/openshift/cloud-provider-azure/pull/131
  - https://github.com/openshift/cloud-provider-azure/pull/132
  - https://github.com/openshift/cloud-provider-azure/pull/133
source:
  wording: openshift/cloud-provider-azure@9f9d85c00c:pkg/provider/azure_local_services.go
  introduced_by: openshift/cloud-provider-azure@9f9d85c00c
  fixed_by:
    - openshift/cloud-provider-azure@bca53fb3d9
    - openshift/cloud-provider-azure@9c24d768d8
    - openshift/cloud-provider-azure@626ecd1c32
    - openshift/cloud-provider-azure@e5bac3341f
