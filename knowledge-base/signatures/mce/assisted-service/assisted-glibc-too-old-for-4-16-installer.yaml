format: 1
id: assisted-glibc-too-old-for-4-16-installer
title: assisted-service cannot run the installer of OpenShift 4.16 or later
class: bug
severity: critical
product: mce
# The backport to release-ocm-2.10, which is the engine 2.5, was merged a week after 2.5.3.
fixed_in: [2.5.4 inferred, 2.6.0 inferred]
match:
  - any:
      - log: &failure "openshift-baremetal-install: /lib64/libc.so.6: version `GLIBC_2.3<_>' not found"
        pod: assisted-service*
      - object: AgentClusterInstall.extensions.hive.openshift.io
        says: *failure
group_by: cluster
cause: >-
  From 4.16, openshift-baremetal-install is linked against the C library of EL9, and this assisted-service image is built on
  EL8. The fix runs the static openshift-install instead, which does not help installations with FIPS.
workaround:
  text: Update the hub. No workaround is published.
  untested: true
refs:
  - OCPBUGS-33227
  - https://github.com/openshift/assisted-service/commit/e04ea3f7e31561afb2378412d3969ffc0eeebda0
source:
  wording: openshift/assisted-service@e04ea3f7e3:internal/ignition/ignition.go
  fixed_by: [openshift/assisted-service@e04ea3f7e3, openshift/assisted-service@fdf233a743]
