format: 1
id: frr-k8s-statuscleaner-args
title: frr-k8s-statuscleaner exits because it ignores its own flags
class: bug
severity: warning
confidence_if_pasted: possible
product: openshift
merged:
  - {branch: main, date: '2025-12-09', ref: OCPBUGS-67011}
match:
  - log: invalid namespace for secret
    pod: '*statuscleaner*'
    generic: true
  # This is what tells the bug in a ticket.
  - log: frr-k8s-statuscleaner
    pod: '*statuscleaner*'
    as: telltale
    optional: true
subjects:
  - self
cause: >-
  LOG_LEVEL is not set, so the reference to it is passed as a plain first argument. Flag parsing stops there, and
  the namespace flag is never read.
workaround:
  text: No workaround is known. The pod's arguments confirm it.
  commands:
    - oc get pod {{ log.pod.name }} -n {{ log.namespace }} -o yaml
  untested: true
refs:
  - OCPBUGS-67011
  - https://github.com/openshift/cluster-network-operator/pull/2852
