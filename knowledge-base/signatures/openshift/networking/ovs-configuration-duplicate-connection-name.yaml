format: 1
id: ovs-configuration-duplicate-connection-name
title: ovs-configuration cannot determine which connection is the VLAN parent on {{ log.node.name }}
summary: ovs-configuration cannot determine which connection is the VLAN parent
class: bug
severity: warning
product: openshift
affected: ['>=4.12.28 <4.13', '>=4.13.1 <4.16']
fixed_in: ['4.14.32 inferred', '4.15.2 inferred', '4.16.0']
match:
  - log: 'Failed to add ''ovs-if-phys0'' connection: vlan.parent:'
    unit: ovs-configuration*
    # An empty value is one answer, from a parent connection that is not active.
    where: >-
      !self.text.contains("vlan.parent: '' ")
  - log: is neither an UUID nor an interface name
    unit: ovs-configuration*
    where: self.node.name == log.node.name
    as: rest
critical_if: log.node.isLost()
info_if: '!log.node.isLost() && age(log.last) > duration(''3h'')'
cause: >-
  Two NetworkManager connections have the name of the parent interface. The script gets both results, on two lines, and passes
  them on as one value, so br-ex is not created.
workaround:
  text: >-
    Look for a duplicate name in the output of nmcli connection show on the node, and keep only the profile that is in use.
  commands:
    - oc adm node-logs {{ log.node.name }} -u ovs-configuration
  untested: true
refs:
  - OCPBUGS-24356
  - OCPBUGS-29166
  - OCPBUGS-33590
  - https://github.com/openshift/machine-config-operator/pull/4055
source:
  wording: openshift/machine-config-operator@ad89d3d558:templates/common/_base/files/configure-ovs-network.yaml
  introduced_by:
    - openshift/machine-config-operator@ad89d3d558
    - openshift/machine-config-operator@8d21ba1be9
    - openshift/machine-config-operator@43b51b1824
  fixed_by:
    - openshift/machine-config-operator@8726815589
    - openshift/machine-config-operator@f1473048c2
    - openshift/machine-config-operator@5f5ce309c5
