format: 1
id: update-pool-paused
title: MachineConfigPool {{ self.name }} is paused
summary: A MachineConfigPool is paused
class: misconfiguration
severity: warning
product: openshift
only_for: preflight
match:
  - any:
      - object: MachineConfigPool.machineconfiguration.openshift.io
        where: self.spec.paused && self.status.machineCount != 0
      # Each pool has a file of its own, so only its nodes show that one is lacking.
      - each: >-
          list('Node').gatheredOnly().map(n, n.configNote('desiredConfig').extract('^rendered-(.+)-[0-9a-f]+$')).distinct()
          .filter(name, has(name) && !present(ref('MachineConfigPool.machineconfiguration.openshift.io', '', name)))
        where: undecided('nodes belong to MachineConfigPool ' + item + ', which is not in the bundle')
show: self.spec.paused
blocks_update: true
cause: Its nodes would stay on the old release, so the update would not reach the whole cluster.
workaround:
  text: >-
    Unpause the pool, and let it apply its pending changes.{{ self.name == 'master' ? '' : ' Leave it paused only if you are
    updating the control plane first on purpose, as in an update between two EUS releases.' }}
  commands:
    - oc get mcp {{ self.name }} -o yaml > mcp-{{ self.name }}.yaml
    - oc patch mcp {{ self.name }} --type=merge -p '{"spec":{"paused":false}}'
  risk: All pending changes then roll out together. This drains and reboots the pool's nodes, one after another.
