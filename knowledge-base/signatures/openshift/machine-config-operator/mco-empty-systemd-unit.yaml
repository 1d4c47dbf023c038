format: 1
id: mco-empty-systemd-unit
title: A node is degraded by a MachineConfig that enables {{ unit.name }} without contents
summary: A node is degraded by a MachineConfig that enables a unit without contents
class: bug
severity: warning
product: openshift
affected: ">=4.7 <4.21"
fixed_in: ["4.20.8 inferred", "4.21.0 inferred"]
match:
  - any:
      - object: [Node, MachineConfigPool.machineconfiguration.openshift.io]
        says: 'error enabling units'
        where: self.annotations['machineconfiguration.openshift.io/state'] != 'Done' && condition.status != 'False'
        generic: true
      - log: 'error enabling units'
        namespace: openshift-machine-config-operator
        pod: machine-config-daemon*
        generic: true
  - let:
      host: >-
        object.kind == 'Node' ? object.name : log.node.name.orValue(message.extract('Node (\\S+) is reporting'))
      said: message.orValue(log.text)
  - object: MachineConfig.machineconfiguration.openshift.io
  # Enabling a unit that the OS ships needs no contents, so the error has to be about this very unit.
  - each: machineConfig.spec.config.systemd.units
    as: unit
    where: unit.enabled && unit.contents.orValue('').trim() == '' && said.contains(' ' + unit.name + ' does not exist')
subjects: [object, log.node]
group_by: cluster
info_if: log.node.annotations['machineconfiguration.openshift.io/state'] == 'Done' && age(log.last) > duration('30m')
critical_if: has(cluster.updatingTo) || cluster.installing
cause: >-
  The MachineConfig enables {{ unit.name }} but gives it no contents. The daemon writes no file for an empty unit but still
  tries to enable it. This fails if the operating system has no unit with that name.
workaround:
  text: Add contents to the unit, or remove the unit from the MachineConfig that declares it.
  commands:
    - oc get machineconfig {{ machineConfig.name }} -o yaml
  untested: true
fix: >-
  The first fixed releases skip too much. They also skip units without contents that come with the operating system or an
  extension. Prefer 4.20.20, 4.21.13 or later, which enable those again (OCPBUGS-84151, OCPBUGS-83874).
refs:
  - OCPBUGS-56648
  - OCPBUGS-65898
  - https://github.com/openshift/machine-config-operator/pull/5086
  - https://github.com/openshift/machine-config-operator/pull/5437
source:
  wording: openshift/machine-config-operator@b4ea81d688:pkg/daemon/update.go
  introduced_by: openshift/machine-config-operator@7b683e3803
  fixed_by:
    - openshift/machine-config-operator@b4ea81d688
    - openshift/machine-config-operator@d6ee32f278
  unchecked: >-
    The words "does not exist" are those of systemctl, and were taken from public reports.
