format: 1
id: etcd-many-objects
title: etcd holds {{ item.count }} {{ item.kind }}
class: symptom
severity: info
product: control-plane
latent: true
match:
  - file: etcd_info/object_count.json
  # Older gathers write a plain map of counts.
  - each: >-
      typeOf(file) != 'map' ? [] : has(file.etcd_resources) ? file.etcd_resources.map(r, {'kind': r.object_name,
      'count': int(r.object_count)}) : entries(file).map(e, {'kind': e.key, 'count': int(e.value)})
    where: self.count > 50000
subjects: ref('Etcd.operator.openshift.io', '', 'cluster')
group_by: "{{ item.kind }}"
show: "has(file.etcd_resources) ? file.etcd_resources.find(r, r.object_name == item.kind) : file[item.kind]"
cause: So many objects of one kind fill the database and make each listing of them slow. Often something leaks them.
workaround:
  text: See which namespaces hold them, and what creates them.
  commands: oc get {{ item.kind }} -A --no-headers --chunk-size=500
  untested: true
