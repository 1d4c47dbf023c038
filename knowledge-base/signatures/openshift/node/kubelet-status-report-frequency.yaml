format: 1
id: kubelet-status-report-frequency
title: Kubelets report their status every 10 seconds instead of every 5 minutes
class: bug
severity: warning
product: openshift
affected: ['>=4.12.51 <4.13', '>=4.13.33 <4.14', '>=4.14.12 <4.16']
fixed_in: ['4.12.53', '4.13.37', '4.14.16', '4.15.2', '4.16.0']
match:
  - let:
      inUse: >-
        list('MachineConfigPool.machineconfiguration.openshift.io').gatheredOnly().map(p, [p.spec.configuration.name,
        p.status.configuration.name]).flatten().filter(n, has(n))
  # Old rendered configs are kept for ever, so only those of the pools count.
  - object: MachineConfig.machineconfiguration.openshift.io
    name: rendered-*
    where: size(inUse) == 0 || self.name in inUse
  - each: machineConfig.spec.config.storage.files.filter(f, f.path.endsWith('/kubelet.conf'))
    where: >-
      cel.bind(config, item.contents.source.fromDataUrl().fromYaml(), config.nodeStatusUpdateFrequency == '10s' &&
      config.nodeStatusReportFrequency.orValue('0s') == '0s')
show: item.path
group_by: cluster
latent: true
cause: >-
  The kubelet's configuration sets nodeStatusUpdateFrequency but not nodeStatusReportFrequency, which then gets the same value.
  Every node writes its status thirty times as often as before, which adds load to the API server and etcd.
workaround:
  text: Update to a release with the fix.
  untested: true
refs:
  - OCPBUGS-29713
  - OCPBUGS-29797
  - OCPBUGS-30225
  - OCPBUGS-30285
  - OCPBUGS-30329
  - MCO-1094
  - https://github.com/openshift/openshift-docs/blob/000dea30a9754e5e1b6c6fe0b80ce5e641f0bea0/release_notes/ocp-4-16-release-notes.adoc
  - https://github.com/openshift/machine-config-operator/pull/4204
  - https://github.com/openshift/machine-config-operator/pull/4211
  - https://github.com/openshift/machine-config-operator/pull/4242
  - https://github.com/openshift/machine-config-operator/pull/4243
  - https://github.com/openshift/machine-config-operator/pull/4246
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.14.15-HighNodeStatusReportFrequency.yaml
source:
  wording: openshift/machine-config-operator@30c28f36af:templates/worker/01-worker-kubelet/_base/files/kubelet.yaml
  introduced_by:
    - openshift/machine-config-operator@30c28f36af
    - openshift/machine-config-operator@4f0f7a14c6
    - openshift/machine-config-operator@85c558e4c6
    - openshift/machine-config-operator@27f73f8c5e
  fixed_by:
    - openshift/machine-config-operator@4805507d17
    - openshift/machine-config-operator@d752a42344
    - openshift/machine-config-operator@c15ec9ce26
    - openshift/machine-config-operator@77c5676ba4
    - openshift/machine-config-operator@5a05d1fdbb
