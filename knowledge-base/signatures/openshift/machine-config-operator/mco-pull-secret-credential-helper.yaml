format: 1
id: mco-pull-secret-credential-helper
title: The machine config operator rejects a pull secret that has the key {{ key }}
summary: The machine config operator rejects a pull secret that refers to a credential helper
class: bug
severity: warning
product: openshift
affected: ">=4.20 <4.23"
fixed_in: ["4.20.22 inferred", "4.21.14 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: machine-config
    condition: Degraded=True
    says: >-
      regex:failed to convert global pull secret to old format: .*unknown field \\?"(?P<key>credsStore|credHelpers)
cause: >-
  The global pull secret has the key {{ key }}, which Docker and Podman allow in their login files. Since 4.20 the operator
  rejects every unknown key, and stops syncing.
workaround:
  text: >-
    Remove credsStore and credHelpers from the Secret pull-secret in openshift-config, and keep everything under auths. The
    fixed operator ignores both keys.
  commands:
    - oc get clusteroperator machine-config -o yaml
  untested: true
fix: >-
  The 4.22 branch did not have the fix on 2026-08-20.
refs:
  - OCPBUGS-79425
  - OCPBUGS-84253
  - OCPBUGS-84890
  - https://github.com/openshift/machine-config-operator/pull/5813
  - https://github.com/openshift/machine-config-operator/pull/5877
  - https://github.com/openshift/machine-config-operator/pull/5916
source:
  wording:
    - openshift/machine-config-operator@1c5ebabac1:pkg/secrets/secrets.go
    - openshift/machine-config-operator@1c5ebabac1:pkg/operator/sync.go
  introduced_by: openshift/machine-config-operator@1c5ebabac1
  fixed_by:
    - openshift/machine-config-operator@5f1b7adc8b
    - openshift/machine-config-operator@a2e5802f1b
    - openshift/machine-config-operator@1421b8d8b0
