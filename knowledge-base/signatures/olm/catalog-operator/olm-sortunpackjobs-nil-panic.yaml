format: 1
id: olm-sortunpackjobs-nil-panic
title: catalog-operator panics while it sorts the Jobs that unpack a bundle
class: bug
severity: warning
product: olm
merged:
  - {branch: '4.18', ref: OCPBUGS-81473}
  - {branch: '4.19', ref: OCPBUGS-79700}
  - {branch: '4.20', ref: OCPBUGS-79681}
  - {branch: '4.21', ref: OCPBUGS-79400}
match:
  - any:
      - panic:
          - nil pointer dereference
          - sortUnpackJobs
        namespace: openshift-operator-lifecycle-manager
        pod: catalog-operator-*
      # A ticket often holds just a piece of it.
      - panic: 'sortUnpackJobs'
        namespace: openshift-operator-lifecycle-manager
        pod: catalog-operator-*
        pasted_only: true
critical_if: panic.pod.containerStatuses().exists(c, c.state.waiting.reason == 'CrashLoopBackOff')
cause: >-
  One bundle has several unpack Jobs. OLM orders them by the time of their Failed condition, and reads that time
  even when neither Job has failed.
workaround:
  text: Look for several unpack Jobs of one bundle. Update the cluster to a release that has the fix.
  commands: oc get jobs -n openshift-marketplace --show-labels
  untested: true
refs:
  - OCPBUGS-79400
  - https://github.com/operator-framework/operator-lifecycle-manager/commit/778ed4909930934bf84f5a3a34172e5822e84bdc
