format: 1
id: mco-boot-image-vsphere-duplicate-template
title: The boot image update fails because vCenter has several templates named {{ template }}
summary: The boot image update fails because vCenter has several templates with the same name
class: bug
severity: warning
product: openshift
confidence: likely
affected: ">=4.20 <4.23"
fixed_in: ["4.20.35 inferred", "4.21.30 inferred", "4.22.11 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: machine-config
    condition: Degraded=True
    says: "bootimage update failed<...>path '<template>' resolves to multiple vms"
cause: >-
  The boot image controller looks for the template by its name in the whole datacenter, not in the MachineSet's folder. A
  template or virtual machine with the same name in another folder makes the search fail.
workaround:
  text: >-
    In vCenter, find everything named {{ template }}. Renaming the copies outside the MachineSet's folder should fix the error,
    if nothing else uses them. This is inferred from the fix.
  commands:
    - oc get machineconfiguration cluster -o yaml
  untested: true
refs:
  - OCPBUGS-105426
  - OCPBUGS-105929
  - OCPBUGS-109656
  - OCPBUGS-111311
  - https://github.com/openshift/machine-config-operator/pull/6387
  - https://github.com/openshift/machine-config-operator/pull/6397
  - https://github.com/openshift/machine-config-operator/pull/6405
  - https://github.com/openshift/machine-config-operator/pull/6411
source:
  wording:
    - openshift/machine-config-operator@db84d8368e:pkg/controller/bootimage/vsphere_helpers.go
    - openshift/machine-config-operator@db84d8368e:vendor/github.com/vmware/govmomi/find/error.go
  introduced_by: openshift/machine-config-operator@10276ff212
  fixed_by:
    - openshift/machine-config-operator@0df05f6ea6
    - openshift/machine-config-operator@835832994b
    - openshift/machine-config-operator@db84d8368e
    - openshift/machine-config-operator@afed09939d
  unchecked: >-
    The fixes for 4.20 and 4.21 were merged within two days of the cut of those releases, so they may be in the next
    ones. The fix helps only if one copy is in the MachineSet's folder, which a gather does not show.
