format: 1
id: mco-empty-pull-secret
title: An empty global pull secret degrades the machine config operator
class: bug
severity: warning
product: openshift
affected: "4.20"
fixed_in: ["4.20.22 inferred", "4.21.0 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: machine-config
    condition: Degraded=True
    says: 'failed to merge global pull secret:<...>dockerconfig bytes contain JSON null'
cause: >-
  The global pull secret is {}, with no auths key. The operator converts that to the JSON value null, rejects that result, and
  stops syncing.
workaround:
  text: >-
    Put the credentials back into the Secret pull-secret in openshift-config. If the pull secret must be empty, {"auths":{}}
    should be accepted. This is inferred from the code.
  commands:
    - oc get clusteroperator machine-config -o yaml
  untested: true
refs:
  - OCPBUGS-62828
  - OCPBUGS-68377
  - https://github.com/openshift/machine-config-operator/pull/5486
  - https://github.com/openshift/machine-config-operator/pull/5499
  - https://github.com/crc-org/snc/issues/1253
source:
  wording:
    - openshift/machine-config-operator@ce66fd8354:pkg/secrets/secrets.go
    - openshift/machine-config-operator@ce66fd8354:pkg/operator/sync.go
  introduced_by: openshift/machine-config-operator@1c5ebabac1
  fixed_by:
    - openshift/machine-config-operator@476380666b
    - openshift/machine-config-operator@251c4bdf92
    - openshift/machine-config-operator@1421b8d8b0
  unchecked: >-
    The fix was not backported to 4.20. That the new decoder in 4.20.22 accepts {} too was read from its code.
