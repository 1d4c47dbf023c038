format: 1
id: gitops-terminating-managed-namespace
title: The terminating namespace {{ dying.name }} stops Argo CD from deploying to its others
summary: A terminating namespace stops Argo CD from deploying to its others
class: bug
severity: warning
confidence: likely
product: gitops
fixed_in: 1.9.0
match:
  - object: Namespace
    as: dying
    where: self.status.phase == 'Terminating' && 'argocd.argoproj.io/managed-by' in self.labels
  - object: Application.argoproj.io
    namespace: '{{ dying.labels[''argocd.argoproj.io/managed-by''] }}'
    where: >-
      self.spec.destination.namespace != dying.name && (self.status.conditions.exists(c, c.type.endsWith('Error')) ||
      self.status.operationState.phase in ['Failed', 'Error'])
subjects: application
group_by: '{{ dying.name }}'
cause: >-
  The operator still treats that namespace as managed, which keeps the instance from deploying anywhere. The fix takes
  the label off a namespace that is terminating.
workaround:
  text: >-
    Remove the argocd.argoproj.io/managed-by label from the namespace, as the fix does, or clear what holds up its deletion.
  commands: oc get namespace {{ dying.name }} -o yaml
  untested: true
refs:
  - GITOPS-2627
  - https://github.com/openshift/openshift-docs/blob/034fc1b33b2b81f25d215bdb924eb0dd5113110b/modules/gitops-release-notes-1-9-0.adoc
