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
  The node's machine config daemon is {{ self.configNote('state') }}, so its MachineConfigPool cannot continue:
  {{ self.configNote('reason').orValue('no reason is given') }}
workaround:
  text: >-
    {{ self.hasDrainError() ? 'Read the log of the machine-config-controller. It shows the pods that cannot be evicted.' : 'Read
    the log of the machine-config-daemon on that node. It shows the step that fails.' }}
  commands: >-
    oc logs -n openshift-machine-config-operator {{ self.hasDrainError() ? 'deployment/machine-config-controller' :
    daemon.name }} -c {{ self.hasDrainError() ? 'machine-config-controller' : 'machine-config-daemon' }}
  untested: true
