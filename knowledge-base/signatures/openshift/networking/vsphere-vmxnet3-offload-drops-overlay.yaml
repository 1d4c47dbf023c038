format: 1
id: vsphere-vmxnet3-offload-drops-overlay
title: Timeouts between pods may come from vmxnet3 offload on vSphere
class: bug
severity: warning
confidence: possible
product: openshift
# Two faults of one driver. The first was worked around by 4.7.12, and the second is published from 4.7.24 on.
affected: ['>=4.7 <4.7.12', '>=4.7.24 <4.9']
fixed_in: ['4.7.28 inferred', '4.8.9 inferred', '4.9.0 inferred']
match:
  - any:
      - object: ClusterOperator.config.openshift.io
        name: authentication
        condition: Degraded=True
        says: 'EndpointAccessibleControllerDegraded: Get "https://<_>:6443/healthz": dial tcp <_> i/o timeout'
        generic: true
      - event: 'EndpointAccessibleControllerDegraded: Get "https://<_>:6443/healthz": dial tcp <_> i/o timeout'
        namespace: openshift-authentication-operator
        count: 3
        within: 1h
        generic: true
  - where: cluster.platform in ['VSphere', 'None'] && !list('Node').gatheredOnly().exists(n, n.isLost())
subjects:
  - ref('ClusterOperator.config.openshift.io', '', 'authentication')
group_by: cluster
cause: >-
  With virtual hardware version 14 or later, the vmxnet3 driver offloads tunnel work and corrupts overlay packets. A firewall or
  a wrong MTU causes the same timeouts, and the collected data does not show the driver, so this is only a possibility.
workaround:
  text: >-
    If the nodes are such vSphere machines, disable tx-udp_tnl-segmentation, tx-udp_tnl-csum-segmentation and
    tx-checksum-ip-generic on their NICs with ethtool. Going back to hardware version 13 also worked for one user.
refs:
  - BZ-1935539
  - BZ-1941246
  - BZ-1952358
  - BZ-1987108
  - BZ-1998106
  - BZ-1998112
  - BZ-1956749
  - https://github.com/okd-project/okd/issues/430
  - https://github.com/openshift/machine-config-operator/pull/2472
  - https://github.com/openshift/machine-config-operator/pull/2495
  - https://github.com/openshift/machine-config-operator/pull/2559
  - https://github.com/openshift/machine-config-operator/pull/2734
  - https://github.com/openshift/machine-config-operator/pull/2736
  - https://github.com/openshift/machine-config-operator/pull/2738
  - https://access.redhat.com/solutions/5896081
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.7.4-vsphere-hw-17-cross-node-networking.yaml
source:
  wording:
    - openshift/cluster-authentication-operator@5c93df529f:pkg/controllers/endpointaccessible/endpoint_accessible_controller.go
    - openshift/machine-config-operator@fa42f1ecb4:templates/common/_base/files/vsphere-disable-vmxnet3v4-features.yaml
  fixed_by:
    - openshift/machine-config-operator@ef60ca3baf
    - openshift/machine-config-operator@e3863b02b7
    - openshift/machine-config-operator@bd4378e998
    - openshift/machine-config-operator@a537783ea4
    - openshift/machine-config-operator@fa42f1ecb4
  unchecked: >-
    The driver's own change was not read. The commits switch the offloads off.
