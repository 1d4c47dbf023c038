format: 1
id: gitops-terminating-managed-namespace
title: The terminating namespace {{ dying.name }} stops Argo CD from deploying to its other namespaces
summary: A terminating namespace stops Argo CD from deploying to its other namespaces
class: bug
severity: warning
product: gitops
fixed_in: 1.9.0
match:
  - object: Namespace
    as: dying
    where: self.status.phase == 'Terminating' && 'argocd.argoproj.io/managed-by' in self.labels
  # Only a namespace-scoped instance lists each namespace with rights that it holds there.
  - object: Application.argoproj.io
    namespace: "{{ dying.labels['argocd.argoproj.io/managed-by'] }}"
    says: cannot list resource<...>in the namespace "<refused>"
    generic: true
    where: refused == dying.name && self.spec.destination.namespace != dying.name
subjects: application
group_by: '{{ dying.name }}'
cause: >-
  The roles in the namespace are already deleted, but this namespace-scoped Argo CD instance still has to list the namespace. So
  it cannot deploy to any namespace. The fix removes the label from a namespace that is terminating.
workaround:
  text: >-
    Remove the argocd.argoproj.io/managed-by label from the namespace, as the fix does, or fix what blocks its deletion.
  commands: oc get namespace {{ dying.name }} -o yaml
  untested: true
refs:
  - GITOPS-2627
  - https://github.com/openshift/openshift-docs/blob/034fc1b33b2b81f25d215bdb924eb0dd5113110b/modules/gitops-release-notes-1-9-0.adoc
source:
  wording: argoproj/gitops-engine@5baed5604d:pkg/cache/cluster.go
  fixed_by: argoproj-labs/argocd-operator@4bc7e00fe3
  unchecked: No source quotes the Application's error, so it is the API server's usual refusal, which the cache passes on.
