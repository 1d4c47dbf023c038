format: 1
id: custom-resource-failing
title: "{{ object.kind }} {{ object.name }} reports {{ condition.type }}={{ condition.status }}"
summary: A custom resource reports a failing condition
class: symptom
severity: warning
product: kubernetes
fallback: true
match:
  - object: "*"
    condition:
      [Ready=False, Available=False, Healthy=False, Reconciled=False, ReconcileComplete=False, Synced=False, Accepted=False,
      Programmed=False, Valid=False, Degraded=True, Failed=True, Failure=True, Failing=True, Error=True, Stalled=True, ReconcileError=True,
      ReconcileFailed=True, ReleaseFailed=True, Irreconcilable=True]
    # Left out: kinds with checks of their own, and those for which such a condition is a normal state.
    where: >-
      !self.isDeleting()
      && !(self.group in ['config.openshift.io', 'operators.coreos.com', 'machineconfiguration.openshift.io'])
      && !(self.kind in ['VolumeSnapshotContent', 'StorageProfile'])
      && !condition.reason.matches('(?i)^(Stopped|Paused|Suspended|Disabled|Hibernating|Completed|Succeeded|Removed|Unmanaged|ScaledToZero|NotConfigured)$')
  - not:
      - where: >-
          (self.kind == 'VirtualMachine' && self.status.printableStatus in ['Stopped', 'Paused', 'Stopping'])
          || (self.kind == 'DataVolume' && self.status.phase.matches('WaitForFirstConsumer|PendingPopulation|InProgress|Succeeded'))
group_by: "{{ object.kind }}.{{ object.group }} {{ object.namespace }} {{ condition.reason.orValue('') }}"
during: [reconcile, install]
# One-off runs that failed are history, and a tuning profile is marked degraded for any warning of its daemon.
info_if: object.kind in ['Profile', 'StorageVersionMigration'] || (condition.type == 'Failed' && age(condition.lastTransitionTime) > duration('1d'))
follows: [node, parts, references, mentions]
cause: >-
  Its controller says that it is not as it should be{{ has(condition.reason) ? ', for the reason ' + condition.reason : '' }}.
workaround:
  text: Read its status and its controller's log.
  commands: oc describe {{ object.target() }} -n {{ object.scope() }}
