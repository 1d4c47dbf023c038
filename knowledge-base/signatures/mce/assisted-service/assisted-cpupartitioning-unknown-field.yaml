format: 1
id: assisted-cpupartitioning-unknown-field
title: Installs of OpenShift 4.10 fail on the install-config field cpupartitioning
class: bug
severity: critical
product: mce
match:
  - any:
      - log: &failure >-
          json: unknown field "cpupartitioning"
        pod: assisted-service*
      - object: AgentClusterInstall.extensions.hive.openshift.io
        says: *failure
      - event: *failure
group_by: cluster
cause: >-
  Through a wrong struct tag, assisted-service writes this field even when it is empty, and under a name that
  the installer refuses. It may have affected only builds before a release.
workaround:
  text: Update the hub to a release that has the fix.
  untested: true
fix: >-
  The fix was merged into the branch release-ocm-2.9 of assisted-service (OCPBUGS-13310), which is numbered after
  ACM, not after the engine. No source names a release.
refs:
  - OCPBUGS-13310
  - https://github.com/openshift/assisted-service/commit/d2dfbcc53d1bee31c1f95ecd00cd23aa1d9688f9
