format: 1
id: ovs-configuration-dependency-failed
title: ovs-configuration gave up on ovs-if-phys0 on {{ log.node.name }}
summary: ovs-configuration gave up on ovs-if-phys0 on a node
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: '2021-10-08', ref: BZ-2009404}
match:
  - log: 'Connection activation failed: A dependency of the connection failed'
    unit: ovs-configuration*
    generic: true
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
fresh: 365d
critical_if: log.node.isLost()
info_if: '!log.node.isLost() && age(log.last) > duration(''3h'')'
cause: >-
  NetworkManager now and then fails to activate the physical port of br-ex. In these releases the script tries only
  once.
workaround:
  text: The fault is intermittent, so another boot of the node may get past it.
  commands:
    - oc adm node-logs {{ log.node.name }} -u ovs-configuration
  untested: true
refs:
  - BZ-2009404
  - https://github.com/openshift/machine-config-operator/pull/2789
