format: 1
id: ovs-configuration-vlan-parent-uuid
title: The second OVS bridge cannot come up on its VLAN on {{ log.node.name }}
summary: The second OVS bridge cannot come up on its VLAN
class: bug
severity: warning
confidence: likely
product: openshift
affected: ['>=4.9 <4.14']
fixed_in: ['4.12.29 inferred', '4.13.1 inferred', '4.14.0 inferred']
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
  # The script traces each assignment.
  - log: regex:vlan_parent=[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}
    unit: ovs-configuration*
    where: self.node.name == log.node.name
    generic: true
    as: vlan
critical_if: log.node.isLost()
info_if: '!log.node.isLost() && age(log.last) > duration(''3h'')'
cause: >-
  The VLAN under br-ex1 refers to its parent by connection UUID. Creating br-ex takes that connection down, which leaves the
  VLAN without a device.
workaround:
  text: In the VLAN's connection, set vlan.parent to the name of the parent interface instead of a UUID.
  commands:
    - oc adm node-logs {{ log.node.name }} -u ovs-configuration
  untested: true
refs:
  - OCPBUGS-10379
  - OCPBUGS-10966
  - OCPBUGS-15570
  - https://github.com/openshift/machine-config-operator/pull/3623
source:
  wording: openshift/machine-config-operator@9d1da2759b:templates/common/_base/files/configure-ovs-network.yaml
  introduced_by: openshift/machine-config-operator@9d1da2759b
  fixed_by:
    - openshift/machine-config-operator@ad89d3d558
    - openshift/machine-config-operator@8d21ba1be9
    - openshift/machine-config-operator@43b51b1824
