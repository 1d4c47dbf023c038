format: 1
id: pod-pull-secret-missing
title: A pod cannot pull its image, and its pull secret does not exist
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
cause: "{{ secret }} is missing, so the node pulls the image without those credentials, and the registry denies access."
workaround:
  text: Create the pull secret in namespace {{ pod.namespace }}, or correct its name.
