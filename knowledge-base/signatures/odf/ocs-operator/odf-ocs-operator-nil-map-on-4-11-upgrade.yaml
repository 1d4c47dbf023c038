format: 1
id: odf-ocs-operator-nil-map-on-4-11-upgrade
title: ocs-operator panics on a block pool without labels in the upgrade to 4.11
class: bug
severity: critical
confidence: likely
product: odf
affected:
  - '4.10'
  - '4.11'
merged:
  - branch: '4.11'
    ref: BZ-2092372
match:
  - panic: assignment to entry in nil map
    pod: ocs-operator*
    generic: true
  - any:
      - object: CephBlockPool.ceph.rook.io
        where: size(self.labels) == 0
      - where: size(list('CephBlockPool.ceph.rook.io').gatheredOnly()) == 0 && panic.stack.contains('BlockPool')
cause: ODF 4.10 made its CephBlockPools without labels, and 4.11 adds one without first creating the map.
workaround:
  text: Check which pool has no labels. Giving it any label should get the operator past this point.
  commands: oc get cephblockpools -n {{ panic.namespace }} --show-labels
  untested: true
fix: Perhaps only pre-release builds had the fault.
refs:
  - BZ-2092372
  - https://github.com/red-hat-storage/ocs-operator/pull/1705
  - https://github.com/red-hat-storage/ocs-operator/commit/68ada8b5814a51d8809cf460a798f9904aa78a2e
