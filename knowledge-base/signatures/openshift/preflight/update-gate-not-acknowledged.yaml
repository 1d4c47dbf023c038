format: 1
id: update-gate-not-acknowledged
title: The update gate {{ gate.key }} has not been acknowledged
summary: A gate for the next minor update has not been acknowledged
class: misconfiguration
severity: warning
product: openshift
only_for: preflight
match:
  # Where the ClusterVersion reports the gate, another check does too.
  - each: >-
      ref('ClusterVersion.config.openshift.io', '', 'version').status.conditions.exists(c, c.reason == 'AdminAckRequired') ? []
      : entries(ref('ConfigMap', 'openshift-config-managed', 'admin-gates').data)
    as: gate
    where: >-
      isMinorUpdate() && minorOf(gate.key.extract('^ack-(.+)')) == minorOf(cluster.version)
      && lookup('ConfigMap', 'openshift-config', 'admin-acks').data[gate.key] != 'true'
subjects: ref('ConfigMap', 'openshift-config', 'admin-acks')
group_by: "{{ gate.key }}"
show: ref('ConfigMap', 'openshift-config-managed', 'admin-gates').data[gate.key]
blocks_update: true
cause: "An administrator must acknowledge it before a minor update. The gate says: {{ gate.value }}"
workaround:
  text: Do the review that the gate asks for. Then set its key to "true" in the ConfigMap admin-acks in openshift-config.
  commands: oc get configmap admin-acks -n openshift-config -o yaml
