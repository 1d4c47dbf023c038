format: 1
id: etcd-many-objects
title: "etcd stores {{ item.count }} {{ isGroup ? 'objects of the API group ' : '' }}{{ prefix }}"
summary: etcd stores a very large number of objects of one resource or API group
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
  # What is counted is a prefix of etcd's keys, such as /kubernetes.io/secrets. Custom resources share their group's.
  - let:
      prefix: item.kind.split('/').last()
  - let:
      isGroup: prefix.contains('.')
      resources: >-
        {'minions': 'nodes', 'controllers': 'replicationcontrollers', 'services': 'services,endpoints',
        'oauth': 'oauthaccesstokens,oauthauthorizetokens'}[prefix].orValue(prefix)
subjects: ref('Etcd.operator.openshift.io', '', 'cluster')
group_by: "{{ item.kind }}"
show: "has(file.etcd_resources) ? file.etcd_resources.find(r, r.object_name == item.kind) : file[item.kind]"
cause: >-
  This many objects of one kind fill the database and make list requests slow. Often something keeps creating them and does not
  delete them.
workaround:
  text: >-
    {{ isGroup ? "Find the group's kinds among the CRDs, and list each. " : '' }}Check which namespaces they are in, and what
    creates them.
  commands: >-
    oc get {{ isGroup ? 'crds' : resources }} -A --no-headers --chunk-size=500
  untested: true
