format: 1
id: api-rejects-credentials
title: Some client keeps calling the API with credentials that are not valid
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
  {{ log.pod.name }} refused {{ log.count }} requests in half an hour. Usually a client holds on to a token or
  certificate that has expired or been replaced.
workaround:
  text: The audit log has the source address of the requests that were answered with 401.
  commands: oc adm must-gather -- /usr/bin/gather_audit_logs
  untested: true
