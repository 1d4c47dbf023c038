format: 1
id: pod-calls-missing-service
title: "{{ log.pod.workloadName() }} calls {{ service }}, which does not exist"
summary: A pod is configured to call a Service that does not exist
class: symptom
severity: warning
product: kubernetes
confidence: likely
match:
  - log: 'regex:lookup (?P<host>[a-z][a-z0-9-]*) on \S+: no such host'
    generic: true
    count: 3
  - let:
      setting: >-
        log.pod.containers().map(c, c.env).flatten().find(e, host in string(e.value).extractAll('(?:^|//|@)([a-z][a-z0-9-]*)(?::[0-9]+|/|$)'))
      service: ref('Service', log.namespace, host)
    where: has(setting) && lookup('Service', log.namespace, host) == null
subjects: [log.pod, service]
show: setting.value
cause: Its environment variable {{ setting.name }} points to {{ host }}. The namespace has no Service with that name, so the name does not resolve.
workaround:
  text: Correct the address in the workload, or create the Service if it should exist.
  commands: oc get services -n {{ log.namespace }}
