format: 1
id: console-crash-missing-plugin
title: The console crashes because the enabled plugin {{ item }} does not exist
summary: The console crashes because an enabled plugin does not exist
class: bug
severity: critical
product: openshift
affected: ">=4.19.7 <4.20"
fixed_in: ["4.19.14", "4.20.0 inferred"]
match:
  - log: list must only contain currently enabled plugins
    namespace: openshift-console
    pod: console-*
  - object: Console.operator.openshift.io
    name: cluster
  - each: console.spec.plugins
  - missing: ConsolePlugin.console.openshift.io
    name: '{{ item }}'
subjects:
  - log.pod
  - console
  - ref('ClusterOperator.config.openshift.io', '', 'console')
show: console.spec.plugins
cause: >-
  spec.plugins of the console operator lists a name that has no ConsolePlugin, and in the affected releases this prevents the
  console from starting.
workaround:
  text: Remove {{ item.orValue('the missing plugin') }} from spec.plugins, or install the plugin again.
  commands:
    - oc get consoleplugins
    - oc get console.operator.openshift.io cluster -o yaml
  untested: true
refs:
  - OCPBUGS-61879
  - OCPBUGS-61230
  - OCPBUGS-60782
  - CONSOLE-4762
  - https://github.com/openshift/console-operator/pull/1047
  - >-
    https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.19.9-ConsoleCrashOnMissingPlugin.yaml
source:
  wording: openshift/console@02a19666a5:cmd/bridge/main.go
  introduced_by:
    - openshift/console-operator@86a9f46dbd
    - openshift/console@02a19666a5
  fixed_by:
    - openshift/console-operator@76ae5dafe7
    - openshift/console-operator@5e127e5f49
    - openshift/console-operator@034e486582
