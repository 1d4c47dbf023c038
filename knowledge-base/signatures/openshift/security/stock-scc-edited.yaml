format: 1
id: stock-scc-edited
title: The default SCC {{ self.name }} has been changed
summary: A default SCC has been changed
class: misconfiguration
severity: warning
product: openshift
latent: true
# Each field, and when it differs from the shipped one. Users are left out: older clients add them when they grant it.
table:
  - field: priority
    when: >-
      self.priority.orValue(0) != (self.name == 'anyuid' ? 10 : 0)
  - field: runAsUser
    when: >-
      self.runAsUser.type != (self.name.matches('anyuid|privileged') ? 'RunAsAny' : self.name.startsWith('nonroot') ?
      'MustRunAsNonRoot' : 'MustRunAsRange')
  - field: seLinuxContext
    when: self.name != 'privileged' && self.seLinuxContext.type == 'RunAsAny'
  - field: allowPrivilegedContainer
    when: self.name != 'privileged' && self.allowPrivilegedContainer
  - field: allowHostDirVolumePlugin
    when: >-
      !self.name.matches('privileged|hostaccess|hostmount') && self.allowHostDirVolumePlugin
  - field: allowHostNetwork
    when: >-
      !self.name.matches('privileged|hostaccess|hostnetwork') && self.allowHostNetwork
  - field: readOnlyRootFilesystem
    when: self.readOnlyRootFilesystem
  - field: groups
    when: >-
      !self.name.startsWith('restricted') && self.groups.exists(g, g in ['system:authenticated',
      'system:serviceaccounts'])
match:
  - object: SecurityContextConstraints.security.openshift.io
    name: [restricted, restricted-v2, nonroot, nonroot-v2, anyuid, hostnetwork, hostnetwork-v2, hostaccess, hostmount-anyuid, privileged]
    where: has(self.runAsUser.type)
  - let:
      changed: table.map(row, row.field)
  - where: size(changed) > 0
show: self[changed.first()]
cause: >-
  This security context constraint (SCC) differs from the default in {{ changed.join(', ') }}. Platform pods use the default
  SCCs, and can fail the next time they are recreated, often during an update.
workaround:
  text: Create a custom SCC for the workloads that need the change, and grant it to their service accounts. Then restore the default SCC.
  commands: oc get scc {{ self.name }} -o yaml
  untested: true
