format: 1
id: multus-default-network-not-ready
title: Pods on {{ host }} are waiting for the default network
summary: Pods on a node are waiting for the default network
class: environment
severity: warning
product: openshift
match:
  - event: still waiting for readinessindicatorfile
    reason: FailedCreatePodSandBox
    where: '!self.object.isTrue(''Ready'') && self.object.status.phase != ''Succeeded'''
  - let:
      host: event.object.spec.nodeName.orValue(event.host)
info_if: '!present(event.object) && age(event.last) > duration(''15m'')'
during: [start, node-wait, disruption, install]
grace: 5m
group_by: '{{ host }}'
follows: [node, pod-network]
cause: >-
  Multus waits until the OVN or SDN pod on the node has written its configuration. That has not happened. Multus only reports
  the problem, and is not the cause.
workaround:
  text: Read the log of the OVN or SDN pod on that node.
  commands:
    - oc get pods -A -o wide --field-selector spec.nodeName={{ host }}
  untested: true
refs:
  - >-
    https://github.com/openshift/multus-cni/blob/b4ec7d8239ce4bd3ed949bce9816a013377b44c7/cmd/multus-daemon/main.go
