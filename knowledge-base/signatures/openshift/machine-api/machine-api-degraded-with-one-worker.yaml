format: 1
id: machine-api-degraded-with-one-worker
title: machine-api waits for a second worker that nobody asked for
class: bug
severity: warning
confidence: possible
product: openshift
merged:
  - {branch: main, date: "2022-10-19", ref: OCPBUGS-2151}
match:
  - object: ClusterOperator.config.openshift.io
    name: machine-api
    condition: [Degraded, Progressing, Available]
    says: "minimum worker replica count (<_>) not yet met: current running replicas <running>"
    where: running == '1'
    generic: true
  - where: >-
      list('MachineSet.machine.openshift.io', 'openshift-machine-api').filter(s,
      s.spec.template.metadata.labels['machine.openshift.io/cluster-api-machine-role'].orValue('worker') ==
      'worker').map(s, s.spec.replicas.orValue(0)).sum() == 1
critical_if: cluster.installing
cause: >-
  The MachineSets ask for one worker, and it is running. The check at start-up wants two whenever any are asked for, so
  the operator never reports success.
workaround:
  text: Scale a worker MachineSet so that there are two workers.
  commands:
    - oc get machinesets -n openshift-machine-api
  untested: true
refs:
  - OCPBUGS-2151
  - https://github.com/openshift/machine-api-operator/pull/1074
