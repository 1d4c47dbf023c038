format: 1
id: pod-security-violated
title: "{{ pod }} violates the {{ level }} Pod Security level of its namespace"
summary: A pod violates the Pod Security level of its namespace
class: symptom
severity: info
product: openshift
latent: true
match:
  - each: list('Namespace').gatheredOnly()
    where: self.labels['pod-security.kubernetes.io/enforce'] in ['baseline', 'restricted']
  - let:
      level: self.labels['pod-security.kubernetes.io/enforce']
  - each: list('Pod', self.name).gatheredOnly()
    as: pod
    where: >-
      self.isLive() && (self.spec.hostNetwork || self.spec.hostPID || self.spec.hostIPC || self.spec.volumes.exists(v,
      has(v.hostPath)) || self.containers().exists(c, c.securityContext.privileged))
subjects: pod
cause: The pod is privileged or uses host resources, and it was admitted before that level was enforced. A replacement pod will be rejected.
workaround:
  text: Remove those privileges from the workload, or lower the level that the namespace enforces.
  commands: oc get namespace {{ pod.namespace }} --show-labels
  untested: true
