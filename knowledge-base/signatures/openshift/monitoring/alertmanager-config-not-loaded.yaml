format: 1
id: alertmanager-config-not-loaded
title: "{{ log.pod.name }} cannot load its configuration"
summary: Alertmanager cannot load its configuration
class: symptom
severity: info
product: openshift
latent: true
match:
  - log:
      - msg="Loading configuration file failed"
    namespace: [openshift-monitoring, openshift-user-workload-monitoring]
    pod: alertmanager-*
    count: 3
    generic: true
    within: 30m
cause: >-
  Alertmanager rejects its configuration. A running Alertmanager keeps the previous configuration. An Alertmanager that is
  starting exits.
workaround:
  text: Correct alertmanager.yaml in Alertmanager's Secret, or the AlertmanagerConfig that the error points to.
  commands: oc logs -n {{ log.namespace }} {{ log.pod.name }} -c alertmanager --since=30m
  untested: true
