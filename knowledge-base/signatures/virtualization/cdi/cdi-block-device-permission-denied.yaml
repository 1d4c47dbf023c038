format: 1
id: cdi-block-device-permission-denied
title: A CDI pod is not allowed to open its block volume
class: environment
severity: warning
product: virtualization
match:
  - any:
      - object: DataVolume.cdi.kubevirt.io
        says: 'cannot open /dev/cdi-block-volume: Permission denied'
        where: self.status.phase != 'Succeeded'
      - log: 'cannot open /dev/cdi-block-volume: Permission denied'
        pod:
          - importer-*
          - cdi-upload-*
subjects: '[log.pod, dataVolume].filter(o, has(o))'
group_by: cluster
cause: >-
  The pod does not run as root, and the container runtime has not made its user the owner of the device. The reports
  come from plain Kubernetes clusters.
workaround:
  text: Enable device_ownership_from_security_context in the container runtime of the nodes.
  commands: oc get datavolumes -A
refs:
  - https://github.com/kubevirt/containerized-data-importer/issues/2854
  - https://github.com/cozystack/cozystack/pull/896
