format: 1
id: node-rebooted
title: >-
  Node {{ self.name }} was rebooted{{ {'planned': ' to apply a machine configuration', 'orderly': ' with a clean shutdown',
  'abrupt': ' with no shutdown in its journal', 'unexplained': ', with no sign that it was planned'}[manner] }}
summary: A node was rebooted
class: symptom
severity: info
product: openshift
latent: true
match:
  - any:
      - event: has been rebooted
        reason: Rebooted
        kind: Node
      # This unit starts once in each boot, and unlike the kubelet is seldom restarted.
      - log: Starting Open vSwitch Database Unit
        unit: ovsdb-server
        count: 2
        where: self.last - self.node.metadata.creationTimestamp > duration('10m')
  - let:
      booted: event.last.orValue(log.last)
      host: self.name
  - event: "*"
    as: plan
    reason: Reboot
    kind: Node
    name: "{{ host }}"
    where: self.last <= booted && booted - self.last < duration('45m')
    optional: true
  - log: Stopping Open vSwitch Database Unit
    as: shutdown
    unit: ovsdb-server
    where: self.node.name == host && self.last <= booted && booted - self.last < duration('45m')
    optional: true
  - let:
      manner: "has(plan) ? 'planned' : has(shutdown) ? 'orderly' : has(log) ? 'abrupt' : 'unexplained'"
group_by: "{{ manner }}"
since: booted
cause: >-
  {{ has(booted) ? 'The node last booted at ' + string(booted) + '. ' : '' }}{{ manner in ['planned', 'orderly'] ? 'Restarts and
  errors around that time are expected.' : 'It may have crashed, lost power or been reset.' }}
workaround:
  text: Read the end of the previous boot's journal to see why the node went down.
  commands: oc debug node/{{ host }} -- chroot /host journalctl -b -1 -n 100
  untested: true
