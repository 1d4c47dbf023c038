format: 1
id: node-config-degraded
title: Node {{ self.name }} cannot apply its machine configuration
summary: A node cannot apply its machine configuration
class: symptom
severity: warning
product: openshift
match:
  - object: Node
    where: self.hasConfigError()
  - let:
      daemon: >-
        listWhere('Pod', 'spec.nodeName', self.name).gatheredOnly().find(p, p.name.startsWith('machine-config-daemon-'))
subjects: >-
  [self, self.awaitsConfig() ? ref('MachineConfig.machineconfiguration.openshift.io', '',
  self.configNote('desiredConfig')) : null]
group_by: "{{ self.configNote('reason').orValue('').replace(self.name, '') }}"
show:
  - self.configNote('reason')
  - lastWords(daemon, 'machine-config-daemon')
follows: [drain, mentions]
cause: >-
  Its daemon is {{ self.configNote('state') }}, and its pool can go no further: {{ self.configNote('reason').orValue('no
  reason is given') }}
workaround:
  text: >-
    {{ self.hasDrainError() ? 'The log of the controller names the pods that will not leave.' : 'The log of its daemon
    shows the step that fails.' }}
  commands: >-
    oc logs -n openshift-machine-config-operator {{ self.hasDrainError() ? 'deployment/machine-config-controller' :
    daemon.name }} -c {{ self.hasDrainError() ? 'machine-config-controller' : 'machine-config-daemon' }}
  untested: true
