format: 1
id: mco-rendered-config-too-large
title: A pool's rendered MachineConfig is too large for etcd
class: misconfiguration
severity: warning
product: openshift
match:
  - any:
      - object: MachineConfigPool.machineconfiguration.openshift.io
        condition: "*Degraded=True"
        says: "etcdserver: request is too large"
        generic: true
      - object: MachineConfigPool.machineconfiguration.openshift.io
        condition: "*Degraded=True"
        says: rendered MachineConfig <_> is too large
      - log: "etcdserver: request is too large"
        namespace: openshift-machine-config-operator
        pod: machine-config-controller*
        generic: true
        where: self.text.matches('(?i)render|pool|machine ?config')
      - log: rendered MachineConfig <_> is too large
        namespace: openshift-machine-config-operator
        pod: machine-config-controller*
group_by: cluster
critical_if: has(cluster.updatingTo)
cause: >-
  When they are merged into one object, the pool's MachineConfigs are larger than the 1572864 bytes that etcd accepts. The usual
  reason is a very long list of registry mirrors. The pool gets no new configuration until the size is reduced.
workaround:
  text: Make the ImageDigestMirrorSets or ImageContentSourcePolicies smaller.
  commands:
    - oc get imagedigestmirrorsets,imagecontentsourcepolicies -o yaml
fix: This is a limit of etcd, and no release removes it. From 4.22, the error message shows the size.
source:
  wording: openshift/machine-config-operator@e814e20acf:pkg/controller/common/helpers.go
