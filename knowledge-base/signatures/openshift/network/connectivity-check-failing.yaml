format: 1
id: connectivity-check-failing
title: The cluster's own connectivity checks cannot reach {{ self.spec.targetEndpoint }}
summary: The cluster's own connectivity checks cannot reach an endpoint
class: symptom
severity: warning
product: openshift
match:
  - object: PodNetworkConnectivityCheck.controlplane.operator.openshift.io
    condition: Reachable=False
group_by: cluster
during: [disruption, install]
grace: 10m
# Checks of a source or target that has gone are left behind, and no longer run.
info_if: age(self.status.failures.first().time) > duration('15m')
follows: [endpoints, mentions]
cause: "Pod {{ self.spec.sourcePod }} reports: {{ message }}"
workaround:
  text: >-
    If the failed checks have the same target, check that target and its node. If all targets fail, check the source node. If
    only targets on other nodes fail, check that the UDP port of the overlay network is open between the nodes.
  commands: oc get podnetworkconnectivitychecks -n {{ self.namespace }} {{ self.name }} -o yaml
  untested: true
