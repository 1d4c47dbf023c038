format: 1
id: etcd-frequent-elections
title: etcd keeps electing a new leader
class: symptom
severity: warning
product: control-plane
match:
  - log: regex:elected leader [0-9a-f]+ at term|changed leader from [0-9a-f]+ to
    namespace: openshift-etcd
    count: 5
    within: 1h
group_by: cluster
info_if: >-
  log.isFromSettling() || ref('ClusterOperator.config.openshift.io', '', 'etcd').isTrue('Progressing') ||
  age(ref('ClusterOperator.config.openshift.io', '', 'etcd').conditionOf('Progressing').lastTransitionTime) <
  duration('1h')
follows: [members]
risks_update: true
cause: >-
  {{ log.pod.name.orValue('etcd') }} saw
  {{ has(log.count) ? string(log.count) + ' elections in the last hour' : 'leader elections' }}, and writes pause during each
  election. If no rollout is in progress, heartbeats are being delayed by a slow disk, too little CPU or packet loss.
workaround:
  text: Read what the members log just before each election.
  commands: oc logs -n openshift-etcd {{ log.pod.name }} -c etcd --since=1h
  untested: true
