format: 1
id: alertmanager-config-teams-secret-missing
title: AlertmanagerConfig {{ config }} is missing its Microsoft Teams Secret, and blocks all changes to Alertmanager
summary: An AlertmanagerConfig is missing its Microsoft Teams Secret, and blocks all changes to Alertmanager
class: bug
severity: warning
product: openshift
affected: ">=4.15 <4.22"
fixed_in: ["4.17.51", "4.18.35", "4.19.26", "4.20.16", "4.21.4", "4.22.0 inferred"]
match:
  - any:
      - object: Alertmanager.monitoring.coreos.com
        namespace: [openshift-monitoring, openshift-user-workload-monitoring]
        says: &wordings
          - 'AlertmanagerConfig <config>: MSTeamsConfig[<_>]: unable to get secret "<secret>": secrets "<_>" not found'
          - 'AlertmanagerConfig <config>: MSTeamsConfig[<_>]: key "<_>" in secret "<secret>" not found'
      - object: ClusterOperator.config.openshift.io
        name: monitoring
        says: *wordings
subjects: [alertmanager, clusterOperator]
group_by: "{{ config }}"
cause: >-
  The webhookUrl of a Microsoft Teams receiver refers to Secret {{ secret }}, but that Secret or its key does not exist. The
  Prometheus Operator should skip this one AlertmanagerConfig. Instead it fails to build the whole configuration, and the
  monitoring operator becomes degraded.
workaround:
  text: Create the Secret with that key in the namespace of {{ config }}, or correct the receiver.
  commands: oc get alertmanagerconfig {{ config.split('/').last() }} -n {{ config.split('/').first() }} -o yaml
  untested: true
refs:
  - OCPBUGS-67303
  - OCPBUGS-74477
  - OCPBUGS-77190
  - OCPBUGS-77269
  - OCPBUGS-77398
  - OCPBUGS-77452
  - https://github.com/openshift/prometheus-operator/pull/358
source:
  wording:
    - openshift/prometheus-operator@690cba506e:pkg/alertmanager/amcfg.go
    - openshift/prometheus-operator@690cba506e:pkg/assets/store.go
  introduced_by: openshift/prometheus-operator@3eeb332527
  fixed_by:
    - openshift/prometheus-operator@d63ef84bac
    - openshift/prometheus-operator@690cba506e
    - openshift/prometheus-operator@e1d01336e4
    - openshift/prometheus-operator@2ef99abc9b
    - openshift/prometheus-operator@5dcb9dc476
    - openshift/prometheus-operator@ea26b9317a
