format: 1
id: cdi-dataimportcron-panic-no-current-import
title: The CDI controller panics on a DataImportCron that has no current import
class: bug
severity: warning
product: virtualization
# CDI 1.57 is in 4.14, 1.60 in 4.17 and 1.61 in 4.18.
affected: ">=4.14 <4.18"
fixed_in: "4.18.0 inferred"
merged:
  - {branch: "4.14"}
  - {branch: "4.15"}
  - {branch: "4.16"}
  - {branch: "4.17"}
match:
  - panic: [nil pointer dereference, DataImportCronReconciler).handleSnapshot]
    pod: cdi-deployment-*
    where: self.stack.crashingFrame().contains('handleSnapshot')
critical_if: panic.pod.containerStatuses().exists(c, c.isCrashLooping())
cause: >-
  A DataImportCron keeps its boot source as a volume snapshot, and has no PersistentVolumeClaim for its current import. The
  controller reads the storage class of that missing PVC and crashes. While it is down, no disk is imported or cloned.
workaround:
  text: Update OpenShift Virtualization. To find the DataImportCron, look for one with no status.currentImports.
  commands: oc get dataimportcrons -A -o yaml
  untested: true
fix: >-
  Upstream CDI also has the fix in v1.57.1, v1.58.5, v1.59.2 and v1.60.4. It is not known which releases of 4.14 to 4.17 have
  it.
refs: https://github.com/kubevirt/containerized-data-importer/pull/3479
source:
  wording: kubevirt/containerized-data-importer@0649174f9e:pkg/controller/dataimportcron-controller.go
  introduced_by:
    - kubevirt/containerized-data-importer@b67c6639e8
    - kubevirt/containerized-data-importer@9f9486076b
  fixed_by:
    - kubevirt/containerized-data-importer@75f00e2f14
    - kubevirt/containerized-data-importer@fd9c14225e
    - kubevirt/containerized-data-importer@78e877d6e6
    - kubevirt/containerized-data-importer@d0814ca76f
    - kubevirt/containerized-data-importer@b4c36f348e
