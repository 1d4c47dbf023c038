format: 1
id: pipelines-uninstall-blocked-by-namespace-webhook
title: Removing OpenShift Pipelines fails on its own namespace webhook
class: bug
severity: warning
product: pipelines
# OpenShift Pipelines 1.23 is built from the operator's branch release-v0.80.x.
fixed_in: 1.23.0 inferred
match:
  - log: >-
      Failed to finalize platform resources<...>failed calling webhook
      "namespace.operator.tekton.dev"<...>service "tekton-operator-proxy-webhook" not found
    pod: ['*pipelines-operator*', tekton-operator*]
  - let:
      config: ref('TektonConfig.operator.tekton.dev', '', 'config')
      home: ref('Namespace', '', 'openshift-pipelines')
subjects: >-
  [log.pod, config, home, configurationOf('namespace.operator.tekton.dev')].filter(o, has(o) && (o.kind == 'Pod' || present(o)))
group_by: cluster
cause: >-
  The finalizer of the TektonConfig removes a label from user namespaces. Each edit must pass a webhook whose Service the
  uninstall has already removed, so the cleanup fails. The Subscription, the CSV and the operator may not be deleted.
workaround:
  text: >-
    No workaround is published. The fix first deletes the webhook configurations namespace.operator.tekton.dev and
    proxy.operator.tekton.dev, so check whether they still exist.
  commands:
    - oc get tektonconfig config -o yaml
    - oc get mutatingwebhookconfigurations,validatingwebhookconfigurations
  untested: true
refs:
  - SRVKP-12010
  - https://github.com/tektoncd/operator/pull/3472
source:
  wording: tektoncd/operator@62864a7cd5:pkg/reconciler/shared/tektonconfig/tektonconfig.go
  fixed_by: tektoncd/operator@62864a7cd5
  unchecked: No source says in which release it began.
