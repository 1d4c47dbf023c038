format: 1
id: past-operator-down
title: Cluster operator {{ operator }} was degraded or unavailable
summary: A cluster operator was degraded or unavailable
class: symptom
severity: warning
product: openshift
only_for: window
match:
  - event:
      - "Status for clusteroperator/<operator> changed: <...>Degraded changed from False to True"
      - "Status for clusteroperator/<operator> changed: <...>Available changed from True to False"
      - "Status for clusteroperator/<operator> changed: Degraded changed from False to True"
      - "Status for clusteroperator/<operator> changed: Available changed from True to False"
subjects: ref('ClusterOperator.config.openshift.io', '', operator)
group_by: "{{ operator }}"
info_if: isFromInstall(event.last)
follows: [past-operands]
cause: "The operator reported: {{ event.message }}"
workaround:
  text: Check the component that the operator's message names.
  commands: oc get events -n {{ event.namespace }} --field-selector reason=OperatorStatusChanged
