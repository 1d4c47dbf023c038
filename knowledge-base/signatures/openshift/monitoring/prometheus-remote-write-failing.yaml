format: 1
id: prometheus-remote-write-failing
title: "{{ log.pod.name }} cannot send samples to remote storage"
summary: Prometheus cannot send samples to remote storage
class: symptom
severity: info
product: openshift
latent: true
match:
  - log:
      - msg="Failed to send batch, retrying"
      - msg="non-recoverable error"
    namespace: [openshift-monitoring, openshift-user-workload-monitoring]
    pod: prometheus-*
    count: 5
    within: 30m
cause: >-
  A remote write endpoint cannot be reached or rejects the samples. The metrics that are stored in the cluster are not affected.
workaround:
  text: Check the endpoint, and the remoteWrite address and credentials in the monitoring configuration.
  commands: oc logs -n {{ log.namespace }} {{ log.pod.name }} -c prometheus --since=30m
  untested: true
