format: 1
id: cdi-pvc-webhook-panic-no-default-sc
title: cdi-apiserver panics on a claim that has no storage class
class: bug
severity: warning
product: virtualization
match:
  - any:
      - panic: renderPvcSpecVolumeModeAndAccessModesAndStorageClass
        pod: cdi-apiserver*
      - log: .renderPvcSpecVolumeModeAndAccessModesAndStorageClass(
        pod: cdi-apiserver*
  - event: failed calling webhook "pvc-mutate.cdi.kubevirt.io"<...>EOF
    optional: true
    generic: true
group_by: cluster
cause: >-
  The claim names no class and there is no default. The code that reports this expects a logger and an event recorder,
  which the webhook lacks, so the caller only sees EOF from pvc-mutate.cdi.kubevirt.io.
workaround:
  text: Name a storage class in the claim, or mark one as the default.
  commands: oc get storageclasses
  untested: true
fix: Upstream CDI has the fix in v1.61.1 and v1.62.0.
refs:
  - https://github.com/kubevirt/containerized-data-importer/pull/3544
  - https://github.com/kubevirt/containerized-data-importer/commit/8fa3932d705bfb7f202776b3d9c08acec53569c8
