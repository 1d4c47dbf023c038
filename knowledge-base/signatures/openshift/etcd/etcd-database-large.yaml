format: 1
id: etcd-database-large
title: >-
  The etcd database is {{ item.Status.dbSize / 1048576 }} MiB, of which {{ item.Status.dbSizeInUse / 1048576 }} MiB are in use
summary: The etcd database is large
class: symptom
severity: warning
product: control-plane
latent: true
match:
  - file: etcd_info/endpoint_status.json
  - let:
      quota: ref('Etcd.operator.openshift.io', '', 'cluster').spec.backendQuotaGiB.orValue(8)
  - each: "typeOf(file) == 'list' ? file : []"
    where: >-
      self.Status.dbSize > quota * 1073741824 * 0.8 || (self.Status.dbSize > 1073741824 && self.Status.dbSizeInUse <
      self.Status.dbSize * 0.55)
subjects: ref('Etcd.operator.openshift.io', '', 'cluster')
info_if: item.Status.dbSize <= quota * 1073741824 * 0.8
risks_update: true
cause: >-
  When the database reaches its quota of {{ quota }} GiB, etcd stops accepting writes. Only defragmentation frees unused space.
workaround:
  text: >-
    If a lot of space is unused, defragment the members one at a time. If not, look for unneeded objects. The must-gather lists
    the counts in etcd_info/object_count.json.
  commands: oc exec -n openshift-etcd {{ etcdPods().first().name }} -c etcdctl -- etcdctl endpoint status -w table
  untested: true
