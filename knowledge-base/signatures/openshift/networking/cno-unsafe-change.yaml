format: 1
id: cno-unsafe-change
title: The network operator rejects a change to its configuration
class: misconfiguration
severity: warning
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    name: network
    condition: Degraded=True
    says: Not applying unsafe configuration change
cause: >-
  Someone changed a network setting that cannot be changed in this way on a running cluster. The network still uses its old
  settings.
workaround:
  text: Restore the old value.
  commands:
    - oc get network.operator.openshift.io cluster -o yaml > network.yaml
    - oc edit network.operator.openshift.io cluster
  risk: >-
    This object configures the network of the whole cluster. Change only the field that the error message names.
refs:
  - >-
    https://github.com/openshift/cluster-network-operator/blob/2a6a57fef3ac1c8fde00e85b603e9f73ef29b75c/pkg/controller/operconfig/operconfig_controller.go
