format: 1
id: kubelet-restorecon-hang
title: The kubelet of a node that is not responding may be stuck relabeling /var/lib/kubelet
class: bug
severity: critical
confidence: possible
product: openshift
affected: "4.18"
fixed_in: ['4.18.13', '4.19.0 inferred']
match:
  - object: Node
    condition: Ready=Unknown
  - object: MachineConfig.machineconfiguration.openshift.io
    where: >-
      self.spec.config.systemd.units.exists(u, u.name == 'kubelet.service' && u.contents.matches('restorecon -rv
      /var/lib/kubelet/?(\\s|$)')) && (self.name in
      [node.annotations['machineconfiguration.openshift.io/currentConfig'],
      node.annotations['machineconfiguration.openshift.io/desiredConfig']] ||
      !present(ref('MachineConfig.machineconfiguration.openshift.io', '',
      node.annotations['machineconfiguration.openshift.io/currentConfig'].orValue('unknown'))))
  - let:
      restarted: >-
        node.annotations['machineconfiguration.openshift.io/state'] == 'Working' ||
        node.annotations['machineconfiguration.openshift.io/currentConfig'] !=
        node.annotations['machineconfiguration.openshift.io/desiredConfig'].orValue(node.annotations['machineconfiguration.openshift.io/currentConfig'])
        || events(node).gatheredOnly().exists(e, e.reason.matches('Reboot|^Starting$') &&
        !(node.conditionOf('Ready').lastTransitionTime - e.last > duration('30m')))
  # Nodes go silent for many reasons. With no sign of a restart this is only a note, and only on the releases named.
  - where: restarted || !cluster.version.contains('-')
group_by: cluster
info_if: "!restarted"
cause: >-
  In this release the kubelet's unit runs restorecon over all of /var/lib/kubelet before it starts. That includes the volumes of
  pods, where it can hang, for example on a stale NFS mount. This can be the cause only if the kubelet was restarted or the node
  was rebooted, and the machine itself is running.
workaround:
  text: Log in to the node by SSH or its console, and check whether kubelet.service is still waiting for restorecon.
  commands:
    - systemctl status kubelet.service
  untested: true
refs:
  - OCPBUGS-54384
  - OCPBUGS-54765
  - OCPNODE-3245
  - https://github.com/openshift/machine-config-operator/pull/4857
  - https://github.com/openshift/machine-config-operator/pull/4978
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.18.9-KubeletStartFailingFromRestoreconTimeout.yaml
source:
  wording: openshift/machine-config-operator@b79fe0ddef:templates/master/01-master-kubelet/_base/units/kubelet.service.yaml
  introduced_by: openshift/machine-config-operator@b79fe0ddef
  fixed_by:
    - openshift/machine-config-operator@b4a9beb594
    - openshift/machine-config-operator@752a5a22e1
