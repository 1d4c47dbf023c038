format: 1
id: cephcsi-operation-already-exists
title: Ceph volume operations queue behind one that hangs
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
  The CSI driver takes one call at a time for each volume, and an earlier call has not returned. Poor Ceph health or
  a broken network path to Ceph is the usual reason.
workaround:
  text: >-
    Check Ceph and the network first. Then restart the provisioner pods if provisioning hangs, or the plugin pod of the
    node if a mount does.
  commands: oc get cephclusters -A
refs:
  - https://github.com/rook/rook/blob/master/Documentation/Troubleshooting/ceph-csi-common-issues.md
