format: 1
id: logging-vector-power-crashloop
title: Vector collectors keep crashing on IBM Power
class: bug
severity: warning
confidence: likely
product: logging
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
  The release notes record this crash on ppc64le without a reason. A broken collector configuration would crash it too.
workaround:
  text: Read the log to rule out a configuration error, then update Logging.
  commands: oc logs {{ pod.name }} -n {{ pod.namespace }} --previous
  untested: true
refs:
  - LOG-4768
  - https://github.com/openshift/openshift-docs/blob/22a44cce6631f6c9f8809c0cf4e7496d64fd7ceb/modules/logging-release-notes-5-8-1.adoc
