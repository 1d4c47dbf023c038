format: 1
id: machine-not-running
title: Machine {{ self.name }} is {{ self.status.phase }}
summary: A Machine is not running
class: symptom
severity: warning
product: openshift
match:
  - where: cluster.platform != 'None'
  - object: Machine.machine.openshift.io
    where: self.status.phase in ['Failed', 'Provisioning', 'Provisioned', 'Deleting']
  - let:
      error: >-
        self.status.errorMessage.orValue(self.status.providerStatus.conditions.find(c, c.status == 'False' ||
        c.reason.endsWith('Failed')).message).orValue(self.status.conditions.find(c, c.status == 'False').message)
group_by: "{{ owner(self).orValue(self) }} {{ self.status.phase }}"
show: [self.status.errorMessage, self.status.phase]
since: self.metadata.deletionTimestamp.orValue(self.metadata.creationTimestamp)
during: provisioning
follows: [machine, mentions, removal]
cause: >-
  {{ {'Failed': 'The Machine API has stopped retrying it.', 'Provisioning': 'The provider has not created its instance.',
  'Provisioned': 'Its instance exists, but has not joined the cluster as a node. It cannot fetch its Ignition configuration or
  reach the API, or its certificate signing request (CSR) is not approved.', 'Deleting': 'Its drain, a lifecycle hook or the
  provider is blocking its deletion.'}[self.status.phase] }} {{ error.orValue('') }}
workaround:
  text: >-
    Check the providerSpec in the MachineSet, and the quota and permissions of the cloud account. A failed Machine is never
    retried, and must be replaced.
  commands:
    - oc describe {{ self.target() }} -n {{ self.namespace }}
    - oc logs -n openshift-machine-api deployment/machine-api-controllers -c machine-controller
  untested: true
