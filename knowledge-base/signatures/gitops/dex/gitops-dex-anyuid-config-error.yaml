format: 1
id: gitops-dex-anyuid-config-error
title: Dex cannot start under the anyuid SCC
class: bug
severity: warning
product: gitops
# runAsNonRoot came in 1.6, and was backported to 1.4 and 1.5 in July 2022.
affected: ">=1.4 <1.7"
fixed_in: 1.7.0
match:
  - object: Pod
    name: '*dex-server*'
    where: >-
      self.annotations['openshift.io/scc'] == 'anyuid' && self.containerStatuses().exists(s, s.state.waiting.reason ==
      'CreateContainerConfigError' && s.state.waiting.message.contains('container has runAsNonRoot and image'))
cause: >-
  The anyuid SCC does not assign a user ID, and the Dex container does not specify one, so the kubelet does not create the
  container.
workaround:
  text: Update GitOps, or remove the anyuid SCC from the Dex service account.
  commands: oc describe pod {{ pod.name }} -n {{ pod.namespace }}
  untested: true
refs:
  - GITOPS-2235
  - https://github.com/openshift/openshift-docs/blob/0736388abfb0476d81153a6c61562ee67a97a332/modules/gitops-release-notes-1-7-0.adoc
source:
  wording: argoproj-labs/argocd-operator@735fc7aff6:controllers/argocd/dex.go
  introduced_by: argoproj-labs/argocd-operator@5240e6ae33
  unchecked: The release notes of 1.7.0 state the fix, but it is not in the operator's source, so no commit or backport was found.
