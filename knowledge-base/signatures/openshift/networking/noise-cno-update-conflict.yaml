format: 1
id: noise-cno-update-conflict
title: A write conflict briefly degraded the network operator
class: noise
severity: info
confidence: possible
product: openshift
match:
  - any:
      - object: ClusterOperator.config.openshift.io
        name: network
        condition: Degraded=True
        says: 'Error while trying to update operator configuration: <...>the object has been modified'
        generic: true
      - event: 'Error while trying to update operator configuration: <...>the object has been modified'
        generic: true
  - where: >-
      cel.bind(degraded, ref('ClusterOperator.config.openshift.io', '', 'network').conditionOf('Degraded'), !(degraded.status
      == 'True' && age(degraded.lastTransitionTime) > duration('10m')))
group_by: cluster
cause: >-
  Two of its controllers updated the same object at the same time, and one of them retries. This is a problem only if the
  condition does not clear.
refs:
  - OCPBUGS-26492
  - https://github.com/openshift/cluster-network-operator/pull/2192
