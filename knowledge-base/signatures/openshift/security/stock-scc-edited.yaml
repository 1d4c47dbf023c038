format: 1
id: stock-scc-edited
title: The built-in security context constraint {{ self.name }} has been changed
summary: A built-in security context constraint has been changed
class: misconfiguration
severity: warning
product: openshift
latent: true
match:
  - object: SecurityContextConstraints.security.openshift.io
    name: [restricted, restricted-v2, nonroot, nonroot-v2, anyuid, hostnetwork, hostnetwork-v2, hostaccess, hostmount-anyuid, privileged]
    where: has(self.runAsUser.type)
  # Users are left out: older clients add them here when they grant the constraint.
  - let:
      changed: >-
        [self.priority.orValue(0) != (self.name == 'anyuid' ? 10 : 0) ? 'priority' : null, self.runAsUser.type !=
        (self.name.matches('anyuid|privileged') ? 'RunAsAny' : self.name.startsWith('nonroot') ? 'MustRunAsNonRoot' :
        'MustRunAsRange') ? 'runAsUser' : null, self.name != 'privileged' && self.seLinuxContext.type == 'RunAsAny' ?
        'seLinuxContext' : null, self.name != 'privileged' && self.allowPrivilegedContainer ? 'allowPrivilegedContainer'
        : null, !self.name.matches('privileged|hostaccess|hostmount') && self.allowHostDirVolumePlugin ?
        'allowHostDirVolumePlugin' : null, !self.name.matches('privileged|hostaccess|hostnetwork') &&
        self.allowHostNetwork ? 'allowHostNetwork' : null, self.readOnlyRootFilesystem ? 'readOnlyRootFilesystem' :
        null, !self.name.startsWith('restricted') && self.groups.exists(g, g in ['system:authenticated',
        'system:serviceaccounts']) ? 'groups' : null].flatten()
  - where: size(changed) > 0
show: self[changed.first()]
cause: >-
  It differs from the shipped one in {{ changed.join(', ') }}. The platform's own pods are admitted under these
  constraints, and can fail when they are next recreated, often during an update.
workaround:
  text: Make a constraint of your own for the workloads that need the change, grant it to their service accounts, and then restore this one.
  commands: oc get scc {{ self.name }} -o yaml
  untested: true
