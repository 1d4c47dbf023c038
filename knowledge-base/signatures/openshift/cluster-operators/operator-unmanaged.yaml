format: 1
id: operator-unmanaged
title: "{{ self.kind }} {{ self.name }} is set to Unmanaged"
summary: An operator is set to Unmanaged
class: symptom
severity: info
product: openshift
latent: true
match:
  # A gather has the configuration of each operator that is installed, but no listing of them.
  - each: >-
      ['Authentication', 'CloudCredential', 'ClusterCSIDriver', 'Config.imageregistry', 'Config.samples', 'Console',
      'DNS', 'Etcd', 'KubeAPIServer', 'KubeControllerManager', 'KubeScheduler', 'Network', 'OpenShiftAPIServer',
      'OpenShiftControllerManager', 'ServiceCA', 'Storage'].map(kind, list(kind +
      '.operator.openshift.io').gatheredOnly()).flatten()
    where: self.spec.managementState == 'Unmanaged'
risks_update: true
cause: The operator does not repair or update its components, and its status may not show their health.
workaround:
  text: Set managementState back to Managed, unless someone is debugging it now.
  commands:
    - oc get {{ self.target() }} -o yaml > {{ self.savedAs() }}
    - oc patch {{ self.target() }} --type=merge -p '{"spec":{"managementState":"Managed"}}'
  risk: The operator reverts any manual changes to its components.
  untested: true
