format: 1
id: etcd-quorum-lost
title: etcd has no quorum or no leader
class: symptom
severity: critical
product: control-plane
match:
  - any:
      - all:
          # etcdctl calls every member unhealthy while an alarm is raised, but looks for alarms only after a quorum read.
          - file: etcd_info/endpoint_health.json
            where: >-
              typeOf(self) == 'list' && cel.bind(real, self.filter(e, e.endpoint.startsWith('https://')), size(real) > 1
              && 2 * size(real.filter(e, e.health)) <= size(real) && !real.exists(e, e.error.contains('Active Alarm')))
          - file: etcd_info/endpoint_status.json
            as: led
            where: typeOf(self) == 'list' && self.exists(e, e.Status.leader.orValue(0) != 0)
            optional: true
          - where: "!has(led)"
      - file: etcd_info/endpoint_status.json
        where: typeOf(self) == 'list' && size(self) > 0 && self.all(e, has(e.Status) && e.Status.leader.orValue(0) == 0)
subjects: ref('Etcd.operator.openshift.io', '', 'cluster')
follows: [members]
blocks_update: true
cause: >-
  etcd accepts writes only when more than half of its members agree on a leader. Until then, the API server cannot accept writes
  either.
workaround:
  text: >-
    Restore the missing members if you can. If most of them are permanently lost, the cluster must be restored from an etcd
    backup.
  commands: oc get pods -n openshift-etcd -l app=etcd -o wide
  untested: true
