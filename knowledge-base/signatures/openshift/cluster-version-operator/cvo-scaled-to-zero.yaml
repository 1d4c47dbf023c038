format: 1
id: cvo-scaled-to-zero
title: The cluster version operator is scaled to zero
class: misconfiguration
severity: warning
product: openshift
match:
  - object: Deployment.apps
    namespace: openshift-cluster-version
    name: cluster-version-operator
    where: self.spec.replicas == 0
blocks_update: true
cause: >-
  No update can start, and changes to the platform's operators are no longer undone. The status of the ClusterVersion is from
  before it stopped.
workaround:
  text: Find out who stopped it and why. Then scale it up.
  commands:
    - oc get {{ self.target() }} -n {{ self.namespace }} -o yaml > {{ self.savedAs() }}
    - oc scale {{ self.target() }} -n {{ self.namespace }} --replicas=1
  risk: It will undo each change that was made by hand to what it manages, including a workaround.
  untested: true
