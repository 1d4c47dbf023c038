format: 1
id: update-removes-feature-in-use
title: OpenShift {{ feature.stream }} removes {{ feature.name }}, which this cluster uses
summary: The update removes a feature that the cluster uses
class: misconfiguration
severity: warning
product: openshift
only_for: preflight
# From the release notes of each stream.
table:
  - stream: "4.16"
    name: the AddressPool API of MetalLB
    kind: AddressPool.metallb.io
    advice: Replace each AddressPool with an IPAddressPool and an advertisement.
  - stream: "4.16"
    name: the idrac driver for BMC addresses
    kind: BareMetalHost.metal3.io
    advice: Change the address to idrac-virtualmedia, redfish or ipmi.
  - stream: "4.17"
    name: the OpenShiftSDN network plugin
    kind: Network.config.openshift.io
    advice: Migrate the cluster to OVN-Kubernetes.
  - stream: "4.19"
    name: cgroup v1
    kind: Node.config.openshift.io
    advice: Check that your workloads run on cgroup v2, then set spec.cgroupMode to v2. That reboots every node.
  - stream: "4.19"
    name: workers that run RHEL from packages
    kind: Node
    advice: Replace these nodes with RHCOS nodes.
match:
  - each: table
    as: feature
    where: updateEnters(feature.stream)
  - each: list(feature.kind)
    as: user
    where: >-
      user.kind == 'AddressPool' || user.spec.bmc.address.matches('^idrac(\\+https?)?://')
      || user.status.networkType == 'OpenShiftSDN' || user.spec.cgroupMode == 'v1' || user.labels['node.openshift.io/os_id'] == 'rhel'
subjects: user
group_by: "{{ feature.name }}"
risks_update: true
cause: >-
  Anything that depends on this feature stops working or is no longer supported. An operator may block the update until the
  feature is no longer used.
workaround:
  text: "{{ feature.advice }}"
