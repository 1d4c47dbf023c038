format: 1
id: cdi-pvc-webhook-panic-no-default-sc
title: cdi-apiserver panics on a PersistentVolumeClaim for which it finds no access mode
class: bug
severity: warning
product: virtualization
# CDI 1.59 is in 4.16, 1.60 in 4.17 and 1.61 in 4.18.
affected: ">=4.16 <4.18"
fixed_in: ["4.18.0 inferred"]
match:
  # The HTTP server recovers from the panic, and only logs its stack.
  - log: .renderPvcSpecVolumeModeAndAccessModesAndStorageClass(
    pod: cdi-apiserver*
  - event: failed calling webhook "pvc-mutate.cdi.kubevirt.io"<...>EOF
    optional: true
    generic: true
group_by: cluster
cause: >-
  With the feature gate WebhookPvcRendering, CDI fills in a PVC from its StorageProfile. It cannot do this if the PVC has no
  storage class and there is no default, or if the profile does not have the modes. The code that reports this reads a
  DataVolume, which the webhook does not have, so the caller only sees EOF from pvc-mutate.cdi.kubevirt.io.
workaround:
  text: >-
    Specify a StorageClass in the PVC, or mark one as the default. If the PVC has a StorageClass, also set accessModes and
    volumeMode.
  commands: oc get storageclasses,storageprofiles
  untested: true
fix: >-
  Upstream CDI has the fix in v1.61.1 and v1.62.0, and not in v1.59 or v1.60.
refs:
  - https://github.com/kubevirt/containerized-data-importer/pull/3544
  - https://github.com/kubevirt/containerized-data-importer/commit/8fa3932d705bfb7f202776b3d9c08acec53569c8
source:
  wording: kubevirt/containerized-data-importer@3d557e2da9:pkg/controller/datavolume/util.go
  introduced_by: kubevirt/containerized-data-importer@221469d062
  fixed_by:
    - kubevirt/containerized-data-importer@223ce37768
    - kubevirt/containerized-data-importer@8fa3932d70
