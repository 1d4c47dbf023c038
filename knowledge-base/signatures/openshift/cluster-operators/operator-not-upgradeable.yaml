format: 1
id: operator-not-upgradeable
title: Cluster operator {{ self.name }} blocks the next minor update
summary: A cluster operator blocks the next minor update
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: ClusterOperator.config.openshift.io
    condition: Upgradeable=False
follows: [operands, mentions]
cause: "Updates within this stream are still allowed. It says: {{ message.orValue(condition.reason) }}"
workaround:
  text: Deal with what it names before moving to the next minor release.
  commands: oc adm upgrade
  untested: true
