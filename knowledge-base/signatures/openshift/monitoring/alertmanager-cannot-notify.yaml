format: 1
id: alertmanager-cannot-notify
title: "{{ log.pod.name }} cannot deliver notifications"
summary: Alertmanager cannot deliver notifications
class: symptom
severity: info
product: openshift
latent: true
match:
  - log:
      - msg="Notify for alerts failed"
    namespace: [openshift-monitoring, openshift-user-workload-monitoring]
    pod: alertmanager-*
    count: 3
    within: 30m
cause: >-
  Alerts are firing, but a receiver does not get them.
workaround:
  text: Check that receiver's address and credentials, and any proxy between Alertmanager and the receiver.
  commands: oc logs -n {{ log.namespace }} {{ log.pod.name }} -c alertmanager --since=30m
  untested: true
