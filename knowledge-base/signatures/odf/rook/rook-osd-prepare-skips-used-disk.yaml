format: 1
id: rook-osd-prepare-skips-used-disk
title: OSDs are missing, and Rook skipped a disk that already contains data
class: environment
severity: warning
confidence: likely
product: odf
match:
  - log:
      - skipping device "<device>" because it contains a filesystem
      - skipping device "<device>", detected an existing OSD
    pod: rook-ceph-osd-prepare-*
    generic: true
  - let:
      wanted: >-
        [list('StorageCluster.ocs.openshift.io').gatheredOnly().filter(c, c.namespace == log.namespace).map(c, c.spec.storageDeviceSets.map(s,
        s.count.orValue(1) * s.replica.orValue(3))).flatten().sum(), list('CephCluster.ceph.rook.io').gatheredOnly().filter(c,
        c.namespace == log.namespace).map(c, [c.spec.storage.storageClassDeviceSets.map(s, s.count), c.spec.storage.nodes.map(n,
        size(n.devices))].flatten()).flatten().sum(), 1].max()
      running: >-
        [list('Deployment.apps', log.namespace), list('Pod', log.namespace).gatheredOnly()].flatten().map(o, o.name.extract('^rook-ceph-osd-(\\d+)')).filter(n,
        has(n)).distinct().size()
  - where: running < wanted
fresh: 365d
group_by: '{{ log.namespace }}'
cause: >-
  There are {{ running }} OSDs, but there should be at least {{ wanted }}. Rook skips any device that has a filesystem or an
  earlier OSD on it, such as {{ device }}. This is correct for a system disk or for an OSD of this cluster.
workaround:
  text: >-
    Check whether the skipped device was intended for an OSD. Wipe it only when you are sure that nothing needs its data.
  commands: oc logs {{ log.pod.name }} -n {{ log.namespace }} -c {{ log.container }}
  untested: true
refs:
  - https://github.com/rook/rook/blob/master/Documentation/Troubleshooting/ceph-common-issues.md
