format: 1
id: bare-metal-idrac-redfish-interface
title: A Dell host with an idrac-redfish address cannot be registered
class: bug
severity: warning
product: openshift
affected: "4.16"
fixed_in: ["4.16.7", "4.17.0"]
match:
  - object: BareMetalHost.metal3.io
    says: "Could not find the following interface in the 'ironic.hardware.interfaces.management' entrypoint: ipxe"
group_by: cluster
cause: >-
  For BMC addresses that begin with idrac-redfish, the bare metal operator sets ipxe as the management interface by mistake.
  Ironic has no such interface, and rejects the host. The BMC and its credentials are not the cause.
workaround:
  text: Update to a fixed release.
  commands: oc get baremetalhosts -A
  untested: true
refs:
  - OCPBUGS-37261
  - OCPBUGS-37262
  - https://github.com/openshift/baremetal-operator/pull/366
source:
  wording: openshift/baremetal-operator@dee0d72518:pkg/hardwareutils/bmc/redfish.go
  introduced_by: openshift/baremetal-operator@dee0d72518
  fixed_by:
    - openshift/baremetal-operator@a92cc4b9ae
    - openshift/baremetal-operator@cf55631bb2
  unchecked: The wording is Ironic's, as the fix's commit message and the release notes quote it.
