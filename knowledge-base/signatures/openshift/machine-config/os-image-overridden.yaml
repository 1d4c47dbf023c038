format: 1
id: os-image-overridden
title: "{{ self }} replaces the OS image of the {{ role }} nodes"
summary: A MachineConfig replaces the OS image of nodes
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: MachineConfig.machineconfiguration.openshift.io
    name: ["1*", "2*", "3*", "4*", "5*", "6*", "7*", "8*", "9*", "*os*", "*layer*"]
    where: >-
      !self.name.startsWith('rendered-') && self.spec.osImageURL.orValue('') != '' &&
      !has(self.annotations['machineconfiguration.openshift.io/generated-by-controller-version'])
  - let:
      role: self.labels['machineconfiguration.openshift.io/role']
  - let:
      rivals: >-
        selected('MachineConfig.machineconfiguration.openshift.io', '', {'machineconfiguration.openshift.io/role':
        role.orValue('')}).gatheredOnly().filter(c, !c.name.startsWith('00-') && !(c.spec.osImageURL.orValue('') in ['',
        self.spec.osImageURL]))
group_by: "{{ role }}"
risks_update: true
cause: >-
  These nodes run {{ self.spec.osImageURL }}, and cluster updates no longer change their OS.{{ size(rivals) > 0 ? ' A different
  image is set by ' + rivals.map(c, c.name).join(', ') + ', and only one of them can apply.' : '' }}
workaround:
  text: Keep only one such MachineConfig for the pool, and rebuild its image for each update.
  commands: oc get machineconfigs -o custom-columns=NAME:.metadata.name,IMAGE:.spec.osImageURL
  untested: true
