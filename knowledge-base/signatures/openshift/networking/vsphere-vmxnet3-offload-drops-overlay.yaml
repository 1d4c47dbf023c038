format: 1
id: vsphere-vmxnet3-offload-drops-overlay
title: Timeouts between pods may come from vmxnet3 offload on vSphere
class: bug
severity: warning
confidence: possible
product: openshift
affected: ['4.7', '4.8']
merged:
  - {branch: main, date: '2021-03-20', ref: BZ-1935539}
  - {branch: '4.7', date: '2021-03-30', ref: BZ-1941246}
  - {branch: main, date: '2021-05-04', ref: BZ-1952358}
  - {branch: main, date: '2021-08-26', ref: BZ-1987108}
  - {branch: '4.8', date: '2021-08-26', ref: BZ-1998106}
  - {branch: '4.7', date: '2021-08-26', ref: BZ-1998112}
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
follows: [mentions]
cause: >-
  With virtual hardware version 14 or later, the vmxnet3 driver offloads tunnel work and corrupts overlay packets.
  A firewall or a wrong MTU gives the same timeouts, and the bundle does not show the driver, so treat this as a lead.
workaround:
  text: >-
    If the nodes are such vSphere machines, switch off tx-udp_tnl-segmentation, tx-udp_tnl-csum-segmentation and tx-checksum-ip-generic
    on their NICs with ethtool. Going back to hardware version 13 also worked for one reporter.
refs:
  - BZ-1935539
  - BZ-1941246
  - BZ-1952358
  - BZ-1987108
  - BZ-1998106
  - BZ-1998112
  - https://github.com/openshift/installer/pull/4773
  - https://github.com/okd-project/okd/issues/430
  - https://github.com/openshift/machine-config-operator/pull/2472
  - https://github.com/openshift/machine-config-operator/pull/2495
  - https://github.com/openshift/machine-config-operator/pull/2559
  - https://github.com/openshift/machine-config-operator/pull/2734
  - https://github.com/openshift/machine-config-operator/pull/2736
  - https://github.com/openshift/machine-config-operator/pull/2738
  - https://access.redhat.com/solutions/5896081
  - >-
    https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.7.4-zz-vsphere-hostnames-changing.yaml
