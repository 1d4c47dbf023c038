format: 1
id: logging-fluentd-ipv6-crashloop
title: Fluentd collectors keep crashing on an IPv6 cluster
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
      - fluentd-*
    where: >-
      self.isLive() && self.containerStatuses().exists(s, s.isCrashLooping() && s.lastExit().reason != 'OOMKilled') &&
      (self.name.startsWith('fluentd') || self.labels['implementation'] == 'fluentd' || self.containers().exists(c, c.image.contains('fluentd'))
      || self.containerStatuses().exists(s, s.image.contains('fluentd')))
  - object: Network.config.openshift.io
    where: '[self.spec.clusterNetwork, self.status.clusterNetwork].flatten().exists(n, n.cidr.contains('':''))'
group_by: cluster
cause: >-
  With IPv6, the metrics server of the collector cannot bind its address. A broken collector configuration would crash
  it too.
workaround:
  text: Read the log to rule out a configuration error, then update Logging.
  commands: oc logs {{ pod.name }} -n {{ pod.namespace }} --previous
  untested: true
refs:
  - LOG-4706
  - https://github.com/openshift/openshift-docs/blob/22a44cce6631f6c9f8809c0cf4e7496d64fd7ceb/modules/logging-release-notes-5-8-1.adoc
