format: 1
id: pod-pull-secret-missing
title: A pod that cannot pull names a pull secret that does not exist
class: misconfiguration
severity: warning
product: kubernetes
confidence: likely
match:
  - object: Pod
    where: >-
      self.status.phase == 'Pending'
      && self.containerStatuses().exists(s, s.cannotPull() && self.pullFailure(s).message.matches('(?i)unauthorized|authentication required|denied'))
  - each: pod.spec.imagePullSecrets
  - missing: Secret
    namespace: "{{ pod.namespace }}"
    name: "{{ item.name }}"
subjects: [secret, pod]
group_by: "{{ secret }}"
since: pod.unreadySince()
cause: "{{ secret }} is missing, so the node pulls without its credentials and the registry refuses."
workaround:
  text: Create the pull secret in namespace {{ pod.namespace }}, or correct its name.
