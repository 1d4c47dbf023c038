format: 1
id: okd-ovnkube-node-daemonset-invalid
title: The update produces an invalid ovnkube-node DaemonSet
class: bug
severity: critical
confidence: possible
product: openshift
affected: ['4.14']
match:
  - object: ClusterOperator.config.openshift.io
    name: network
    condition: Degraded=True
    says: '"ovnkube-node" is invalid: <...>].image: Required value'
  - object: ClusterOperator.config.openshift.io
    name: network
    condition: Degraded=True
    says: 'Duplicate value: "TCP//9103"'
    optional: true
    as: ports
cause: >-
  Merging the new DaemonSet with the old one leaves containers without an image. This was reported during an update from 4.13 to
  4.14, on an OKD cluster that had been updated many times. The reason is not known.
workaround:
  text: No workaround is known. Check which field managers own the containers that have no image.
  commands:
    - oc get daemonset ovnkube-node -n openshift-ovn-kubernetes -o yaml --show-managed-fields
  untested: true
refs:
  - https://github.com/okd-project/okd/issues/1866
source:
  wording: openshift/cluster-network-operator@af41a36201:pkg/controller/operconfig/operconfig_controller.go
  unchecked: >-
    It rests on one public report, which quotes the API server's refusal. No tracker id, cause or fix was found.
