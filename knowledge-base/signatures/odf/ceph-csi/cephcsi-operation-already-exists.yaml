format: 1
id: cephcsi-operation-already-exists
title: Ceph volume operations are blocked by an operation that hangs
class: environment
severity: warning
confidence: likely
product: odf
match:
  - any:
      - event: an operation with the given Volume ID <_> already exists
        count: 5
        where: >-
          !(self.kind == 'PersistentVolumeClaim' && self.object.status.phase == 'Bound' && self.reason == 'ProvisioningFailed')
          && !(self.kind == 'Pod' && self.object.isTrue('Ready')) && (self.kind != 'Pod' || !self.message.contains('csi.azure.com'))
      - log: an operation with the given Volume ID <_> already exists
        pod:
          - '*rbd*plugin*'
          - '*cephfs*plugin*'
        count: 10
group_by: cluster
during: volume-operation
grace: 5m
follows:
  - volumes
  - mentions
cause: >-
  The CSI driver handles one call at a time for each volume, and an earlier call has not returned. Usually Ceph is unhealthy, or
  the network path to Ceph is broken.
workaround:
  text: >-
    Check Ceph and the network first. Then, if provisioning hangs, restart the provisioner pods. If a mount hangs, restart the
    plugin pod on that node.
  commands: oc get cephclusters -A
refs:
  - https://github.com/rook/rook/blob/master/Documentation/Troubleshooting/ceph-csi-common-issues.md
