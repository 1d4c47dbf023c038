format: 1
id: mco-controller-panic-node-joins-pool
title: The machine config controller crashed when a node without a pool joined a pool
class: bug
severity: warning
product: openshift
affected: ">=4.11 <4.18"
fixed_in:
  - 4.12.70 inferred
  - 4.13.54 inferred
  - 4.14.41 inferred
  - 4.15.38 inferred
  - 4.16.19 inferred
  - 4.17.1 inferred
  - 4.18.1 inferred
match:
  - panic: [nil pointer dereference, pkg/controller/node.(*Controller).updateNode]
    namespace: openshift-machine-config-operator
    pod: machine-config-controller-*
    where: crashingFrame(self.stack).endsWith('.updateNode')
cause: >-
  When a node's labels change, the controller compares the names of its old and new pool. A node that was in no pool
  has no old one, and the controller panics.
workaround:
  text: >-
    The controller recovers when it restarts. To avoid the crash, add the new role label to a node before you remove the old
    one. This is inferred from the fix.
  commands:
    - oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-controller
  untested: true
refs:
  - OCPBUGS-41631
  - OCPBUGS-42256
  - OCPBUGS-42722
  - OCPBUGS-43582
  - OCPBUGS-43981
  - OCPBUGS-44206
  - OCPBUGS-44325
  - https://github.com/openshift/machine-config-operator/pull/4575
source:
  wording: openshift/machine-config-operator@48d88a7f75:pkg/controller/node/node_controller.go
  introduced_by: openshift/machine-config-operator@48d88a7f75
  fixed_by:
    - openshift/machine-config-operator@e7c8f95133
    - openshift/machine-config-operator@06eb3dd9b6
    - openshift/machine-config-operator@92b503eb59
    - openshift/machine-config-operator@20ffc8e84f
    - openshift/machine-config-operator@cb8c80de1e
    - openshift/machine-config-operator@39e3612071
    - openshift/machine-config-operator@f319faad0f
  unchecked: >-
    The fix quotes no stack trace, so the frame was taken from its diff.
