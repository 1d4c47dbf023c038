format: 1
id: past-api-timeouts
title: Requests to the API server timed out
class: symptom
severity: warning
product: kubernetes
only_for: window
match:
  - log: [the server was unable to return a response in the time allotted, "etcdserver: request timed out"]
    container: "*"
  - let:
      api: ref('Service', 'default', 'kubernetes')
subjects: [log.pod, api]
group_by: cluster
at_least: 3
follows: [past-etcd]
cause: >-
  Several clients received a timeout error from the API server, so they were able to reach it. Usually this means that etcd was
  slow, or that the API server was overloaded.
workaround:
  text: Check whether etcd was slow at that time (`mgtriage etcd`), and which clients send the most requests (`mgtriage api-load`).
