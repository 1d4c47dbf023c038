# The settings that `diff` compares between two gathers. `kinds` are globs over `Kind.group`.
format: 1
compare:
  - kinds: ['*.config.openshift.io']
    fields: [spec]
  - kinds: ['*.operator.openshift.io']
    fields: [spec]
  - kinds: [MachineConfigPool.machineconfiguration.openshift.io]
    fields: [spec.paused, spec.maxUnavailable, spec.nodeSelector, spec.machineConfigSelector]
  - kinds:
      - KubeletConfig.machineconfiguration.openshift.io
      - ContainerRuntimeConfig.machineconfiguration.openshift.io
      - Subscription.operators.coreos.com
    fields: [spec]
  - kinds: [StorageClass.storage.k8s.io]
    fields: [provisioner, parameters, reclaimPolicy, volumeBindingMode, allowVolumeExpansion]
# Keys that controllers rewrite by themselves, or that the report shows elsewhere.
ignore: [observedConfig, clusterID, desiredUpdate, httpSecret]
