format: 1
id: quota-leaves-no-room
title: ResourceQuota {{ quota.name }} does not have enough left for {{ wanted }}
summary: A ResourceQuota does not have enough left to create an object
class: misconfiguration
severity: warning
product: kubernetes
confidence: likely
match:
  - any:
      - each: list('Manifest.noted.pasted.invalid').gatheredOnly()
        as: manifest
      # With no table of claims, the scheduler may still say that one is not there.
      - each: list('PersistentVolumeClaim').gatheredOnly()
        as: manifest
        where: >-
          !has(self.status) && list('Pod', self.namespace).gatheredOnly()
          .exists(p, ifShown(p.conditionOf('PodScheduled').message).contains('persistentvolumeclaim "' + self.name + '" not found'))
  - let:
      kind: >-
        manifest.kind != 'Manifest' ? manifest.kind
        : {'service': 'Service', 'persistentvolumeclaim': 'PersistentVolumeClaim', 'configmap': 'ConfigMap'}[manifest.name.extract('^[a-z]+')]
      wanted: ref(kind, manifest.namespace, manifest.metadata.name)
  - each: list('ResourceQuota', manifest.namespace).gatheredOnly()
    as: quota
  - each: >-
      !has(wanted) ? [] : [[resource(wanted), 1], ['count/' + resource(wanted), 1], ['requests.storage', manifest.spec.resources.requests.storage]]
    as: need
    where: quantity(quota.status.used[need[0]]) + quantity(need[1]) > quantity(quota.status.hard[need[0]])
subjects: [quota, wanted]
group_by: "{{ quota }}"
show: ["quota.status.hard[need[0]]", manifest]
cause: >-
  The object in the manifest does not exist in the cluster. It needs {{ need[1] }} of {{ need[0] }}, and the quota allows
  {{ quota.status.hard[need[0]] }} with {{ quota.status.used[need[0]] }} in use, so the API server refuses to create it.
workaround:
  text: Increase the quota or free some of it. Then apply the manifest again.
  commands: oc describe quota {{ quota.name }} -n {{ quota.namespace }}
