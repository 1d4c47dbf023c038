format: 1
id: ceph-unhealthy
title: Ceph reports {{ health }}
summary: Ceph reports that it is not healthy
class: symptom
severity: warning
product: odf
match:
  - any:
      - all:
          - object: CephCluster.ceph.rook.io
            where: self.status.ceph.health in ['HEALTH_WARN', 'HEALTH_ERR']
          - let:
              health: self.status.ceph.health
              summary: entries(self.status.ceph.details).map(e, e.value.message).join('; ')
      - all:
          - file: "*must_gather_commands/ceph_health_detail"
            says: regex:(?P<health>HEALTH_(?:WARN|ERR)) ?(?P<summary>.*)
subjects: >-
  cephCluster.orValue(list('CephCluster.ceph.rook.io').gatheredOnly().first()).orValue(ref('CephCluster.ceph.rook.io',
  'openshift-storage', 'ocs-storagecluster-cephcluster'))
show: cephCluster.status.ceph.details
since: cephCluster.status.ceph.lastChanged
critical_if: health == 'HEALTH_ERR'
# Ceph goes on warning of a crash for two weeks after the daemon is back.
info_if: summary.matches('^\\d+ (daemons|mgr modules) have recently crashed$')
follows: [parts, mentions]
cause: "Its health checks report: {{ summary }}"
workaround:
  text: First check for daemons that are down, then check capacity. The details are in ceph_health_detail and ceph_osd_df_tree in an ODF must-gather.
  commands: oc get cephclusters,pods -n {{ cephCluster.namespace.orValue('openshift-storage') }} -o wide
  untested: true
