format: 1
id: api-rejects-credentials
title: A client keeps calling the API with invalid credentials
class: symptom
severity: info
product: control-plane
latent: true
match:
  - log: Unable to authenticate the request
    namespace: openshift-kube-apiserver
    count: 200
    within: 30m
group_by: cluster
cause: >-
  {{ log.pod.name.orValue('The API server') }} rejected
  {{ has(log.count) ? string(log.count) + ' requests in half an hour' : 'requests' }}. Usually a client is still using a token
  or certificate that has expired or was replaced.
workaround:
  text: In the audit log, find the source address of the requests that got status 401.
  commands: oc adm must-gather -- /usr/bin/gather_audit_logs
  untested: true
