format: 1
id: pool-paused
title: MachineConfigPool {{ self.name }} is paused and has a pending change
summary: A MachineConfigPool is paused and has a pending change
class: misconfiguration
severity: warning
product: openshift
match:
  - object: MachineConfigPool.machineconfiguration.openshift.io
    where: >-
      self.spec.paused && (cluster.updating || self.status.machineCount != 0 && (self.spec.configuration.name !=
      self.status.configuration.name || self.conditionOf('Updating').message.contains('will not update to')))
  - alert: MachineConfigControllerPausedPoolKubeletCA
    where: self.labels.pool.orValue(machineConfigPool.name) == machineConfigPool.name
    optional: true
  - let:
      # The kubelet's CA came in the rendered configuration on older releases.
      kubeletCAs: >-
        [self.spec.configuration.name, self.status.configuration.name].map(name,
        ref('MachineConfig.machineconfiguration.openshift.io', '', name).spec.config.storage.files.find(f, f.path ==
        '/etc/kubernetes/kubelet-ca.crt').contents.source.orValue(''))
  - let:
      holdsRotation: has(alert) || (!('' in kubeletCAs) && kubeletCAs[0] != kubeletCAs[1])
show: "[self.conditionOf('Updating'), self.spec.paused]"
critical_if: alert.severity == 'critical' || (self.name == 'master' && cluster.updating)
# Pausing the workers is the documented way to stage an update.
info_if: >-
  self.status.machineCount == 0 || !holdsRotation && self.name != 'master' && size(cluster.history) > 1 &&
  (cluster.updating || age(cluster.history.first().started) < duration('1d'))
cause: >-
  Its nodes stay on {{ self.status.configuration.name }}{{ self.spec.configuration.name == self.status.configuration.name ? '' :
  ' and do not get ' + self.spec.configuration.name }}.{{ holdsRotation ? ' The change includes a rotated kubelet CA. When the
  old CA expires, oc logs and oc exec fail on these nodes.' : ''
  }}{{ has(cluster.updatingTo) ? ' They will not get the update to ' + cluster.updatingTo + '.' : '' }}
workaround:
  text: Unpause the pool, unless it is paused on purpose for a short time.
  commands:
    - oc get mcp {{ self.name }} -o yaml > mcp-{{ self.name }}.yaml
    - oc patch mcp {{ self.name }} --type=json -p '[{"op":"replace","path":"/spec/paused","value":false}]'
  risk: All pending changes then roll out together. This drains and reboots the pool's nodes, one after another.
refs: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerPausedPoolKubeletCA.md
