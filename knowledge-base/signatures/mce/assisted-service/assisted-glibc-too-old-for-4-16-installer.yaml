format: 1
id: assisted-glibc-too-old-for-4-16-installer
title: assisted-service cannot run the installer of OpenShift 4.16 or later
class: bug
severity: critical
product: mce
match:
  - any:
      - log: &failure "openshift-baremetal-install: /lib64/libc.so.6: version `GLIBC_2.3<_>' not found"
        pod: assisted-service*
      - object: AgentClusterInstall.extensions.hive.openshift.io
        says: *failure
      - event: *failure
group_by: cluster
cause: >-
  From 4.16, openshift-baremetal-install is linked against the C library of EL9, and this assisted-service image
  is built on EL8. The fix runs the static openshift-install instead, which does not help installs with FIPS.
workaround:
  text: Update the hub to a release that has the fix.
  untested: true
fix: >-
  The fix was merged into the branch release-ocm-2.10 of assisted-service (OCPBUGS-33227), which is numbered after
  ACM, not after the engine. No source names a release.
refs:
  - OCPBUGS-33227
  - https://github.com/openshift/assisted-service/commit/e04ea3f7e31561afb2378412d3969ffc0eeebda0
