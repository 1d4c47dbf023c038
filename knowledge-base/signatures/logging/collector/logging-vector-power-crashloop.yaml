format: 1
id: logging-vector-power-crashloop
title: Vector collectors keep crashing on IBM Power
class: bug
severity: warning
confidence: possible
product: logging
affected: "5.8"
fixed_in: 5.8.1
match:
  - object: Pod
    namespace: openshift-logging
    name:
      - collector-*
      - vector-*
    where: >-
      self.isLive() && self.containerStatuses().exists(s, s.isCrashLooping() && s.lastExit().reason != 'OOMKilled') &&
      (self.name.startsWith('vector') || self.labels['implementation'] == 'vector' || self.containers().exists(c, c.image.contains('vector'))
      || self.containerStatuses().exists(s, s.image.contains('vector')))
  - object: Node
    name: '{{ pod.spec.nodeName }}'
    where: self.status.nodeInfo.architecture == 'ppc64le' || self.labels['kubernetes.io/arch'] == 'ppc64le'
group_by: cluster
cause: >-
  Vector in Logging 5.8.0 crashes on ppc64le, and the fix builds it with less optimization. No error text is published for this
  crash, and a broken collector configuration would crash it too.
workaround:
  text: Read the log to rule out a configuration error, then update Logging.
  commands: oc logs {{ pod.name }} -n {{ pod.namespace }} --previous
  untested: true
refs:
  - LOG-4768
  - https://github.com/openshift/openshift-docs/blob/22a44cce6631f6c9f8809c0cf4e7496d64fd7ceb/modules/logging-release-notes-5-8-1.adoc
source:
  wording: openshift/lightspeed-rag-content@4d8bc6fb3c:ocp-product-docs-plaintext/4.16/observability/logging/logging_release_notes/logging-5-8-release-notes.txt
  fixed_by: [ViaQ/vector@1ab7b7ad6d, ViaQ/vector@15b367962d]
