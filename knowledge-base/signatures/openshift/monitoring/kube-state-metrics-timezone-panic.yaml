format: 1
id: kube-state-metrics-timezone-panic
title: kube-state-metrics crashes on a CronJob with a time zone
class: bug
severity: warning
product: openshift
affected: ['>=4.20.29 <4.21', '>=4.21.24 <4.23']
fixed_in: [4.20.32, 4.21.27, 4.22.8]
match:
  - log: failed to parse cron job schedule <...>unknown time zone
    namespace: openshift-monitoring
    pod: kube-state-metrics*
subjects:
  - self
  - ref('ClusterOperator.config.openshift.io', '', 'monitoring')
cause: >-
  The kube-state-metrics image has no time zone database. It cannot calculate the next run of a CronJob that sets spec.timeZone,
  and it panics.
workaround:
  text: >-
    Update to a fixed release. Until then, removing spec.timeZone from all CronJobs should avoid the crash, but this changes the
    times when they run.
  commands:
    - oc get cronjobs -A
  untested: true
refs:
  - OCPBUGS-87957
  - MON-4619 https://redhat.atlassian.net/browse/MON-4619
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.22.7-KubeStateMetricsTimezonePanic.yaml
source:
  wording:
    - openshift/kube-state-metrics@086a7f2131:internal/store/cronjob.go
    - openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.22.7-KubeStateMetricsTimezonePanic.yaml
  unchecked: >-
    The bug and its fix are in the build of the image, so there is no commit. The releases are those of the published
    update risk.
