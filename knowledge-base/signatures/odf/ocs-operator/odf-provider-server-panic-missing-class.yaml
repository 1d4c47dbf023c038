format: 1
id: odf-provider-server-panic-missing-class
title: ocs-provider-server panics on a storage class or snapshot class that does not exist
class: bug
severity: warning
product: odf
affected: "4.19"
fixed_in: "4.20.0 inferred"
merged: [{branch: "4.19", ref: DFBUGS-4097}]
match:
  - panic: ["interface conversion: interface is nil, not client.Object", getKubeResourcesForClass]
    pod: ocs-provider-server-*
critical_if: panic.pod.containerStatuses().exists(c, c.isCrashLooping())
cause: >-
  A StorageConsumer lists a class that does not exist. This happens without any user change on a StorageCluster with block
  storage only, because the CephFS classes are listed by default. The server tries to copy the missing class and crashes, so its
  clients get no configuration.
workaround:
  text: Update ODF. The server's log shows the missing class just before the panic.
  commands:
    - oc logs {{ panic.pod.name }} -n {{ panic.namespace }} --previous
    - oc get storageconsumers -n {{ panic.namespace }} -o yaml
  untested: true
refs:
  - DFBUGS-4097
  - https://github.com/red-hat-storage/ocs-operator/pull/3506
source:
  wording: red-hat-storage/ocs-operator@99cefec0ab:services/provider/server/server.go
  introduced_by: red-hat-storage/ocs-operator@08bcece00d
  fixed_by: red-hat-storage/ocs-operator@35b11f31b6
  unchecked: >-
    The code was in the branch of 4.19 from 2025-07-15 to 2025-09-24, and no source says which releases were built then.
