format: 1
id: ovs-configuration-vlan-parent-uuid
title: The second OVS bridge cannot come up on its VLAN on {{ log.node.name }}
summary: The second OVS bridge cannot come up on its VLAN
class: bug
severity: warning
confidence: likely
product: openshift
merged:
  - {branch: main, date: '2023-03-28', ref: OCPBUGS-10379}
match:
  - log: Failed to find a compatible device for this connection
    unit: ovs-configuration*
    generic: true
  - log:
      - br-ex1
      - ovs-if-phys1
    unit: ovs-configuration*
    where: self.node.name == log.node.name
    generic: true
    as: bridge
  - log:
      - vlan.parent
      - type vlan
      - vlan.id
      - = vlan
      - =vlan
    unit: ovs-configuration*
    where: self.node.name == log.node.name
    generic: true
    as: vlan
fresh: 365d
critical_if: log.node.isLost()
info_if: '!log.node.isLost() && age(log.last) > duration(''3h'')'
cause: >-
  The VLAN beneath br-ex1 names its parent by connection UUID. Building br-ex takes that connection down, which leaves
  the VLAN without a device.
workaround:
  text: Check whether vlan.parent is a UUID, and if so name the parent interface instead.
  commands:
    - oc adm node-logs {{ log.node.name }} -u ovs-configuration
  untested: true
refs:
  - OCPBUGS-10379
  - https://github.com/openshift/machine-config-operator/pull/3623
