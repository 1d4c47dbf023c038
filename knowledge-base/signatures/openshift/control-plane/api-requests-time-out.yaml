format: 1
id: api-requests-time-out
title: Requests to {{ log.pod.name }} time out
summary: Requests to an API server time out
class: symptom
severity: info
product: control-plane
latent: true
match:
  - log: ["http: Handler timeout", "etcdserver: request timed out"]
    namespace: [openshift-kube-apiserver, openshift-apiserver, openshift-oauth-apiserver, openshift-authentication]
    count: 50
    within: 30m
group_by: "{{ log.namespace }}"
follows: [members]
cause: >-
  The API server logged {{ has(log.count) ? string(log.count) + ' timeouts in half an hour' : 'timeouts' }}. A few are caused by
  clients that disconnect. Many timeouts suggest that etcd, a webhook or an aggregated API is slow.
workaround:
  text: Check which request paths time out. The audit logs show which clients request them.
  commands: oc logs -n {{ log.namespace }} {{ log.pod.name }} -c {{ log.container }} --since=30m
  untested: true
