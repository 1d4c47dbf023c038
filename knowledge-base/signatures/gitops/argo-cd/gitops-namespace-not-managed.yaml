format: 1
id: gitops-namespace-not-managed
title: Application {{ application.name }} deploys outside the scope of its Argo CD instance
summary: An Application deploys outside the scope of its Argo CD instance
class: misconfiguration
severity: warning
product: gitops
match:
  - object: Application.argoproj.io
    says:
      - regex:[Nn]amespace \\?"(?P<destination>[a-z0-9-]+)\\?" for \S+ \S+ is not managed
      - can not be managed when in namespaced mode
    at: status.conditions
  - where: >-
      !has(destination) || ref('Namespace', '', destination).labels['argocd.argoproj.io/managed-by'] != application.namespace
cause: >-
  This Argo CD instance manages a fixed list of namespaces, and no cluster-scoped resources. {{ has(destination) ? 'Namespace '
  + destination + ' is not on the list.' : 'The application contains a cluster-scoped resource.' }}
workaround:
  text: >-
    For a namespace, set its argocd.argoproj.io/managed-by label to the namespace of the instance. A cluster-scoped resource
    needs a cluster-scoped Argo CD instance.
  commands: oc get namespaces -L argocd.argoproj.io/managed-by
refs:
  - https://github.com/argoproj/argo-cd/issues/16772
  - https://github.com/argoproj/argo-cd/issues/12467
  - https://github.com/redhat-appstudio/tssc-sample-templates/pull/41
