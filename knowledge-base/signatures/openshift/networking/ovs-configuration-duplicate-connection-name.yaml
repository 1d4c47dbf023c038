format: 1
id: ovs-configuration-duplicate-connection-name
title: ovs-configuration cannot tell which connection is the VLAN parent on {{ log.node.name }}
summary: ovs-configuration cannot tell which connection is the VLAN parent
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: '2024-02-02', ref: OCPBUGS-24356}
match:
  - log: 'Failed to add ''ovs-if-phys0'' connection: vlan.parent:'
    unit: ovs-configuration*
  - log: is neither an UUID nor an interface name
    unit: ovs-configuration*
    where: self.node.name == log.node.name
    generic: true
    as: rest
fresh: 365d
critical_if: log.node.isLost()
info_if: '!log.node.isLost() && age(log.last) > duration(''3h'')'
cause: >-
  Two NetworkManager connections have the name of the parent interface. The script gets both answers, on two lines,
  and passes them on as one value, so br-ex is not built.
workaround:
  text: >-
    Look for a repeated name in nmcli connection show on the node, and keep only the profile that is in use.
  commands:
    - oc adm node-logs {{ log.node.name }} -u ovs-configuration
  untested: true
refs:
  - OCPBUGS-24356
  - https://github.com/openshift/machine-config-operator/pull/4055
