format: 1
id: alertmanager-config-invalid-chat-url
title: AlertmanagerConfig {{ config }} has an invalid Slack or Discord URL, and blocks all changes to Alertmanager
summary: An AlertmanagerConfig has an invalid Slack or Discord URL, and blocks all changes to Alertmanager
class: bug
severity: warning
product: openshift
affected: ">=4.10 <4.19"
fixed_in: ["4.17.45", "4.18.24", "4.19.0 inferred"]
match:
  - any:
      - object: Alertmanager.monitoring.coreos.com
        namespace: [openshift-monitoring, openshift-user-workload-monitoring]
        says: &wordings
          - 'AlertmanagerConfig <config>: SlackConfig[<_>]: invalid URL <...> from secret "<secret>"'
          - 'AlertmanagerConfig <config>: DiscordConfig[<_>]: invalid URL <...> from secret "<secret>"'
      - object: ClusterOperator.config.openshift.io
        name: monitoring
        says: *wordings
subjects: [alertmanager, clusterOperator]
group_by: "{{ config }}"
cause: >-
  The receiver takes its apiURL from Secret {{ secret }}, and the value there is not a valid URL. The Prometheus Operator
  should skip this one AlertmanagerConfig. Instead it fails to build the whole configuration, so the changes of all
  other users are not applied either.
workaround:
  text: Put a full http or https URL into that Secret, in the namespace of {{ config }}, or remove the receiver.
  commands: oc get alertmanagerconfig {{ config.split('/').last() }} -n {{ config.split('/').first() }} -o yaml
  untested: true
refs:
  - OCPBUGS-58194
  - OCPBUGS-58408
  - https://github.com/openshift/prometheus-operator/pull/335
source:
  wording: openshift/prometheus-operator@9cb457b8a8:pkg/alertmanager/amcfg.go
  fixed_by:
    - openshift/prometheus-operator@b55b5cf667
    - openshift/prometheus-operator@18c2332d37
    - openshift/prometheus-operator@9cb457b8a8
