format: 1
id: console-crash-missing-plugin
title: The console crashes because the enabled plugin {{ item }} does not exist
summary: The console crashes because an enabled plugin does not exist
class: bug
severity: critical
product: openshift
affected: ['>=4.19.7 <4.19.14']
fixed_in: [4.19.14]
match:
  - object: Pod
    namespace: openshift-console
    name: console-*
    where: self.containerStatuses().exists(s, s.isCrashLooping() || (s.restartCount > 0 && !s.ready))
  - object: Console.operator.openshift.io
    name: cluster
  - each: console.spec.plugins
  - missing: ConsolePlugin.console.openshift.io
    name: '{{ item }}'
subjects:
  - self
  - console
  - ref('ClusterOperator.config.openshift.io', '', 'console')
show: console.spec.plugins
cause: >-
  spec.plugins of the console operator lists a name that has no ConsolePlugin, and the console of these releases cannot
  start with it.
workaround:
  text: Take {{ item }} out of spec.plugins, or install the plugin again.
  commands:
    - oc get consoleplugins
    - oc get console.operator.openshift.io cluster -o yaml
  untested: true
refs:
  - CONSOLE-4762
  - >-
    https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.19.9-ConsoleCrashOnMissingPlugin.yaml
