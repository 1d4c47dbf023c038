format: 1
id: cco-panic-without-platform-status
title: The cloud credential operator crashes because the Infrastructure resource has no platformStatus
class: bug
severity: critical
product: openshift
affected: ">=4.18 <4.22"
fixed_in: ["4.18.35 inferred", "4.19.25 inferred", "4.20.15 inferred", "4.21.3 inferred", "4.22.0 inferred"]
match:
  - panic: [nil pointer dereference, credentialsrequest.hasResourceTags]
    namespace: openshift-cloud-credential-operator
cause: >-
  Since 4.18 the operator looks for AWS resource tags in status.platformStatus of the Infrastructure resource, on every
  platform. This cluster does not have that field, so the operator crashes every time it starts.
workaround:
  text: No workaround is known. Change the target of the update to a release with the fix.
  commands:
    - oc get infrastructure cluster -o yaml
  untested: true
refs:
  - OCPBUGS-74384
  - OCPBUGS-74545
  - OCPBUGS-74546
  - OCPBUGS-74547
  - OCPBUGS-74548
  - https://github.com/openshift/cloud-credential-operator/pull/966
  - https://github.com/openshift/cloud-credential-operator/pull/968
  - https://github.com/openshift/cloud-credential-operator/pull/969
  - https://github.com/openshift/cloud-credential-operator/pull/970
  - https://github.com/openshift/cloud-credential-operator/pull/971
source:
  wording: openshift/cloud-credential-operator@a2f979914c:pkg/operator/credentialsrequest/credentialsrequest_controller.go
  introduced_by: openshift/cloud-credential-operator@cea55c65e4
  fixed_by:
    - openshift/cloud-credential-operator@a2f979914c
    - openshift/cloud-credential-operator@0107eec143
    - openshift/cloud-credential-operator@073fed50e7
    - openshift/cloud-credential-operator@2faf05d3fe
    - openshift/cloud-credential-operator@363e98bd7c
