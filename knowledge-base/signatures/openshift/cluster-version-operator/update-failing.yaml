format: 1
id: update-failing
title: >-
  {{ cluster.installing ? 'The installation has not finished' : has(cluster.updatingTo) ? 'The update to ' + cluster.updatingTo
  + ' is stuck' : 'The cluster version operator cannot apply the release' }}
summary: The installation or an update is stuck, or the release cannot be applied
class: symptom
severity: warning
product: openshift
match:
  - object: ClusterVersion.config.openshift.io
    condition: [Failing=True, Available=False, Progressing=True]
    where: condition.type != 'Progressing' || age(condition.lastTransitionTime) > duration('6h')
during: [operand-restart, install]
critical_if: (has(cluster.updatingTo) || cluster.installing) && condition.type != 'Progressing'
follows: [operators, mentions]
cause: >-
  The cluster version operator applies the manifests of the release in order. It waits at the first one that does not become
  ready.
workaround:
  text: >-
    Do not force an update, and do not change to an older release. The operator continues automatically when that manifest
    or operator is healthy.
  commands: oc adm upgrade
