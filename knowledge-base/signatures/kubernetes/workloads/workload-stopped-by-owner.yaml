format: 1
id: workload-stopped-by-owner
title: "{{ object.kind }} {{ object.name }} is kept at zero replicas by its failing owner"
summary: A workload is kept at zero replicas by its failing owner
class: symptom
severity: info
product: kubernetes
match:
  - object: [Deployment.apps, StatefulSet.apps]
    where: self.spec.replicas == 0 && self.hasFailedOwner()
show: object.spec.replicas
follows: scaler
cause: "{{ object.scalerOf() }} controls its replicas, and reports a failure."
workaround:
  text: Fix the owner first. The owner would revert a manual change to the replicas.
  commands: oc describe {{ object.scalerOf().target() }} -n {{ object.scalerOf().scope() }}
