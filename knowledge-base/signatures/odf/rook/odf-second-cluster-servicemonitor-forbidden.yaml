format: 1
id: odf-second-cluster-servicemonitor-forbidden
title: Rook may not set up monitoring for a storage cluster in another namespace
class: bug
severity: warning
product: odf
merged:
  - branch: '4.15'
    ref: BZ-2257674
match:
  - log: >-
      "rook-ceph-mgr" is forbidden: User "system:serviceaccount:<home>:rook-ceph-system" cannot get resource "servicemonitors"
    pod: rook-ceph-operator*
    where: '!self.text.replace(''\\'', '''').contains(''in the namespace "'' + home + ''"'')'
cause: >-
  Rook was given rights on ServiceMonitors only in {{ home }}, and the second storage cluster is elsewhere.
workaround:
  text: Update ODF, or grant rook-ceph-system the same rights in the other namespace.
  commands: oc get cephclusters -A
  untested: true
refs:
  - BZ-2257674
  - https://github.com/red-hat-storage/ocs-operator/pull/2426
  - https://github.com/red-hat-storage/ocs-operator/commit/5f0ed04861275cc988508fb19e15d457faa63b65
