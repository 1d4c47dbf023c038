format: 1
id: prometheus-rules-failing
title: "{{ log.pod.name }} keeps failing to evaluate rules"
summary: Prometheus keeps failing to evaluate rules
class: symptom
severity: info
product: openshift
latent: true
match:
  - log:
      - msg="Evaluating rule failed"
    namespace: [openshift-monitoring, openshift-user-workload-monitoring]
    pod: prometheus-*
    count: 5
    within: 30m
cause: >-
  A rule that fails records nothing and raises no alert.
workaround:
  text: Find the PrometheusRule that contains the rule, and run its query manually.
  commands: oc logs -n {{ log.namespace }} {{ log.pod.name }} -c prometheus --since=30m
  untested: true
