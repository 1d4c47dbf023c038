format: 1
id: ovs-configuration-dependency-failed
title: ovs-configuration could not activate ovs-if-phys0 on {{ log.node.name }}
summary: ovs-configuration could not activate ovs-if-phys0 on a node
class: bug
severity: warning
confidence: possible
product: openshift
# 4.7 to 4.9 got their retries later, with a rewrite of the script.
affected: ['>=4.6 <4.10']
fixed_in: ['4.7.60 inferred', '4.8.37 inferred', '4.9.26 inferred', '4.10.0 inferred']
match:
  - log: 'Connection activation failed: A dependency of the connection failed'
    unit: ovs-configuration*
  - log: nmcli conn up ovs-if-phys0
    unit: ovs-configuration*
    where: self.node.name == log.node.name
    as: attempt
  - not:
      - where: attempt.last > log.last || (attempt.last == log.last && attempt.count > log.count)
      - log: successfully activated
        unit: ovs-configuration*
        where: self.node.name == log.node.name && self.last >= log.last
        as: success
critical_if: log.node.isLost()
info_if: '!log.node.isLost() && age(log.last) > duration(''3h'')'
cause: >-
  NetworkManager sometimes fails to activate the physical port of br-ex, and in the affected releases the script tries only
  once. A permanent problem with the interface gives the same error.
workaround:
  text: The problem is intermittent, so rebooting the node may fix it.
  commands:
    - oc adm node-logs {{ log.node.name }} -u ovs-configuration
  untested: true
refs:
  - BZ-2009404
  - BZ-2038249
  - BZ-2062655
  - BZ-2069766
  - https://github.com/openshift/machine-config-operator/pull/2789
source:
  wording: openshift/machine-config-operator@b7f3c7043a:templates/common/_base/files/configure-ovs-network.yaml
  introduced_by: openshift/machine-config-operator@b7f3c7043a
  fixed_by:
    - openshift/machine-config-operator@8d2a734457
    - openshift/machine-config-operator@a4fba0f500
    - openshift/machine-config-operator@b8e1b11cc4
    - openshift/machine-config-operator@81693439de
