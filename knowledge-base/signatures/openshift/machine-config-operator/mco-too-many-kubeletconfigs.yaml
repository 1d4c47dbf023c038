format: 1
id: mco-too-many-kubeletconfigs
title: The limit of ten KubeletConfigs or ContainerRuntimeConfigs is reached
class: misconfiguration
severity: warning
product: openshift
match:
  - any:
      - object: [KubeletConfig.machineconfiguration.openshift.io, ContainerRuntimeConfig.machineconfiguration.openshift.io]
        says:
          - max number of supported kubelet config (10) has been reached
          - max number of supported ctrcfgs (10) has been reached
        # These conditions are a history, the newest last.
        where: >-
          !(self.status.conditions.last().type == 'Success' && self.status.conditions.last().status == 'True')
      - log:
          - max number of supported kubelet config (10) has been reached
          - max number of supported ctrcfgs (10) has been reached
        namespace: openshift-machine-config-operator
        pod: machine-config-controller*
group_by: cluster
cause: >-
  Each of these objects becomes a MachineConfig with a numbered suffix, and the controller has used all the suffixes. The
  settings in any additional object are not applied.
workaround:
  text: >-
    Delete objects of that kind that are no longer needed. Deleting one changes the configuration of its pool, and the pool's
    nodes then reboot.
  commands:
    - oc get kubeletconfigs,containerruntimeconfigs
refs:
  - https://github.com/openshift/machine-config-operator/blob/7ff337a4ffac8e7562692181178ede61e4b2eec5/pkg/controller/kubelet-config/helpers.go
