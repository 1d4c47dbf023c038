format: 1
id: okd-runc-missing-after-update
title: Nodes stay down after a reboot because CRI-O is set to runc, which OKD 4.20 no longer has
class: bug
severity: critical
product: openshift
confidence: likely
affected: "4.20"
merged:
  - {branch: "4.20", date: "2025-12-06"}
  - {branch: "4.21", date: "2025-11-26"}
match:
  - object: MachineConfig.machineconfiguration.openshift.io
    name: 00-override-*-generated-crio-default-container-runtime
    where: self.spec.config.storage.files.exists(f, fromDataUrl(f.contents.source).matches('default_runtime *= *"runc"'))
  - where: cluster.updatingTo.contains('okd-scos')
  # A node that is down for 20 minutes is past an ordinary reboot.
  - object: Node
    where: >-
      self.isLost() && self.awaitsConfig() && self.configNote('state') == 'Working'
      && age(self.conditionOf('Ready').lastTransitionTime) > duration('20m')
      && 'node-role.kubernetes.io/' + machineConfig.labels['machineconfiguration.openshift.io/role'] in self.labels
  # For a journal that was fetched by hand, or pasted.
  - all:
      - log: 'Updating config from drop-in file: /etc/crio/crio.conf.d/01-ctrcfg-defaultRuntime'
        unit: crio
        as: dropIn
      - log: '"runc" not found in $PATH'
        unit: crio
    optional: true
subjects: [node, machineConfig]
group_by: cluster
since: node.conditionOf('Ready').lastTransitionTime
cause: >-
  A cluster that once ran 4.17 has a generated MachineConfig that keeps runc as the default runtime. OKD 4.20 is built on CentOS
  Stream 10, which has no runc. On a node that has rebooted into it, CRI-O does not start, so the kubelet does not start either.
workaround:
  text: >-
    To confirm, log in by SSH or the node's console, and check that the crio journal says that runc was not found. Other users
    changed runc to crun in the 00-override MachineConfigs before the update. A node that is already down does not get a new
    configuration, so it needs the same change in /etc/crio/crio.conf.d/01-ctrcfg-defaultRuntime. That step is inferred.
  commands:
    - oc get machineconfig {{ machineConfig.name }} -o yaml
    - ssh core@{{ node.name }} sudo journalctl -b -u crio
  untested: true
fix: >-
  Builds of OKD 4.20 from after 2025-12-06 delete these MachineConfigs automatically.
refs:
  - OKD-294
  - https://github.com/okd-project/okd/issues/2255
  - https://github.com/okd-project/okd/issues/2317
  - https://github.com/openshift/machine-config-operator/pull/5389
  - https://github.com/openshift/machine-config-operator/pull/5467
source:
  wording:
    - cri-o/cri-o@e1875f1fd0:pkg/config/config.go
    - openshift/machine-config-operator@d7c30c8b04:pkg/controller/container-runtime-config/helpers.go
  fixed_by:
    - openshift/machine-config-operator@71ee88ea10
    - openshift/machine-config-operator@2a29ea49e2
  unchecked: >-
    A node that is down gives no journal to a gather, so this rests on the state alone. No source names the first OKD
    build with the fix.
