format: 1
id: operator-unmanaged
title: "{{ self.kind }} {{ self.name }} is set to Unmanaged"
class: symptom
severity: info
product: openshift
latent: true
match:
  - object:
      - Authentication.operator.openshift.io
      - CloudCredential.operator.openshift.io
      - ClusterCSIDriver.operator.openshift.io
      - Config.imageregistry.operator.openshift.io
      - Config.samples.operator.openshift.io
      - Console.operator.openshift.io
      - DNS.operator.openshift.io
      - Etcd.operator.openshift.io
      - KubeAPIServer.operator.openshift.io
      - KubeControllerManager.operator.openshift.io
      - KubeScheduler.operator.openshift.io
      - Network.operator.openshift.io
      - OpenShiftAPIServer.operator.openshift.io
      - OpenShiftControllerManager.operator.openshift.io
      - ServiceCA.operator.openshift.io
      - Storage.operator.openshift.io
    where: self.spec.managementState == 'Unmanaged'
cause: Its operator neither repairs nor updates what it runs, and its status may say nothing of their health.
workaround:
  text: Give it back to the operator, unless someone is debugging it now.
  commands: oc patch {{ self.target() }} --type=merge -p '{"spec":{"managementState":"Managed"}}'
  risk: Changes made by hand to its operands are undone.
  untested: true
