format: 1
id: ovn-port-binding-timeout
title: OVN does not bind the ports of new pods on {{ host }}
summary: OVN does not bind the ports of new pods on a node
class: environment
severity: warning
product: openshift
match:
  - event: waiting for OVS port binding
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
  ovn-controller did not set up the port before the deadline. Many OVN problems cause this error, and so does overload. 4.11 has
  a known issue with more than 75 workers and 2000 services and routes created at once.
workaround:
  text: >-
    If one node is affected, read the log of its ovn-controller. If many are, check the OVN control plane and its load.
  commands:
    - oc get pods -A -o wide --field-selector spec.nodeName={{ host }}
  untested: true
refs:
  - https://github.com/openshift/openshift-docs/pull/48430
