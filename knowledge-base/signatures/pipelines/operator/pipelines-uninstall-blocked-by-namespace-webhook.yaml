format: 1
id: pipelines-uninstall-blocked-by-namespace-webhook
title: Removing OpenShift Pipelines hangs on its own namespace webhook
class: bug
severity: warning
product: pipelines
match:
  - any:
      - log: >-
          failed calling webhook "namespace.operator.tekton.dev"<...>service "tekton-operator-proxy-webhook" not found
        pod:
          - '*pipelines-operator*'
          - tekton-operator*
      # A ticket often holds just a piece of it.
      - all:
          - pasted_only: true
          - log: 'failed calling webhook "namespace.operator.tekton.dev"'
            pod: ['*pipelines-operator*', tekton-operator*]
          - log: 'service "tekton-operator-proxy-webhook" not found'
            pod: ['*pipelines-operator*', tekton-operator*]
            as: rest
  - let:
      config: ref('TektonConfig.operator.tekton.dev', '', 'config')
      home: ref('Namespace', '', 'openshift-pipelines')
  - where: '!present(config) || config.isDeleting() || home.status.phase == ''Terminating'''
subjects: >-
  [log.pod, config, home, configurationOf('namespace.operator.tekton.dev')].filter(o, has(o) && (o.kind == 'Pod' || present(o)))
group_by: cluster
cause: >-
  The finalizer of the TektonConfig edits user namespaces. Each edit must pass a webhook whose Service the uninstall
  has already removed, so the finalizer never ends.
workaround:
  text: >-
    No workaround is published. Find the webhook configuration that still names tekton-operator-proxy-webhook.
  commands:
    - oc get tektonconfig config -o yaml
    - oc get mutatingwebhookconfigurations,validatingwebhookconfigurations
  untested: true
refs:
  - https://github.com/tektoncd/operator/pull/3472
