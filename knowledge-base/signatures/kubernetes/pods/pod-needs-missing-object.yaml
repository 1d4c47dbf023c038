format: 1
id: pod-needs-missing-object
title: "{{ needed }} is missing, so {{ pod.workloadName() }} cannot start"
summary: A workload cannot start, because an object that it needs is missing
class: misconfiguration
severity: warning
product: kubernetes
match:
  - object: Pod
    where: self.isLive() && self.isPlaced() && (self.status.phase == 'Pending' || self.containerStatuses().exists(s, s.state.waiting.reason == 'CreateContainerConfigError'))
  - let:
      sources: >-
        [pod.spec.volumes, pod.spec.volumes.map(v, v.projected.sources), pod.containers().map(c, c.envFrom),
        pod.containers().map(c, c.env.map(e, e.valueFrom))].flatten().flatten()
      secrets: sources.map(s, [s.secret, s.secretRef, s.secretKeyRef]).flatten().filter(r, !r.optional).map(r, ref('Secret', pod.namespace, r.secretName.orValue(r.name)))
      configMaps: sources.map(s, [s.configMap, s.configMapRef, s.configMapKeyRef]).flatten().filter(r, !r.optional).map(r, ref('ConfigMap', pod.namespace, r.name))
      said: "[pod.events(), pod.containerStatuses().map(s, s.state.waiting)].flatten()"
  - each: (secrets + configMaps).flatten().distinct()
    as: needed
    where: >-
      !present(self)
      && (said.exists(s, s.message.contains('"' + self.name + '" not found')) || lookup(self.kind, self.namespace, self.name) == null)
subjects: [needed, pod]
group_by: "{{ needed }}"
since: pod.unreadySince()
during: install
show: said.filter(s, s.message.contains('"' + needed.name + '" not found')).last()
follows: producer
cause: The pod mounts this object or reads environment variables from it. The kubelet does not start the container until the object exists.
workaround:
  text: >-
    {{ has(needed.makerOf(pod)) ? needed.makerOf(pod) + ', so do not create it manually. Find out why it was not created.' :
    'Create the missing object in namespace ' + pod.namespace + ', or correct the name in ' + string(pod.controller()) + '. It
    may have been created in another namespace.' }}
  commands: oc get {{ resource(needed) }} -A --field-selector metadata.name={{ needed.name }}
