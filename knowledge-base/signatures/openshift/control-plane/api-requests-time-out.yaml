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
  It logged {{ log.count }} timeouts in half an hour. Clients that hang up cause some; many point to a slow etcd,
  webhook or aggregated API.
workaround:
  text: See which paths time out. An audit gather shows who asks for them.
  commands: oc logs -n {{ log.namespace }} {{ log.pod.name }} -c {{ log.container }} --since=30m
  untested: true
