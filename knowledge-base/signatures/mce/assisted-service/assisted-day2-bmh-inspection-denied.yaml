format: 1
id: assisted-day2-bmh-inspection-denied
title: "An added host never joins: the spoke cluster rejects its BareMetalHost"
class: bug
severity: warning
product: mce
# The converged flow came in 2.1, and is the default from 2.3 (branch release-ocm-2.8).
affected: ">=2.1 <2.4"
# The backport was merged two weeks before 2.3.1, which may or may not have it.
fixed_in: [2.3.2 inferred, 2.4.0 inferred]
match:
  - any:
      - log:
          - >-
            failed to create or update spoke BareMetalHost<...>inspection has to be disabled for HardwareDetailsAnnotation
          - >-
            inspection has to be disabled for HardwareDetailsAnnotation<...>failed to create or update spoke BareMetalHost
        pod: assisted-service*
      # A ticket often holds just a piece of it.
      - all:
          - pasted_only: true
          - log: 'failed to create or update spoke BareMetalHost'
            pod: assisted-service*
          - log: 'inspection has to be disabled for HardwareDetailsAnnotation'
            pod: assisted-service*
            as: rest
group_by: cluster
cause: >-
  On a 4.14 spoke, metal3 rejects hardware details on a host that has inspection enabled, and the converged flow leaves it
  enabled. Without its BareMetalHost, the new node's certificate signing request (CSR) is never approved.
workaround:
  text: Update the hub. No workaround is published.
  untested: true
refs:
  - MGMT-15382
  - https://github.com/openshift/assisted-service/commit/3c0308aa9f89b3c1cef8b3b5057cd3b42a3945ad
source:
  wording: openshift/assisted-service@3c0308aa9f:internal/controller/controllers/bmh_agent_controller.go
  fixed_by: [openshift/assisted-service@3c0308aa9f, openshift/assisted-service@a30d935aaf]
