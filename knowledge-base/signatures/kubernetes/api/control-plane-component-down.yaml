format: 1
id: control-plane-component-down
title: The {{ name }} is not working
summary: The scheduler or controller manager is not working
class: symptom
severity: critical
product: kubernetes
match:
  - any:
      - object: Lease.coordination.k8s.io
        as: object
        name: [kube-scheduler, kube-controller-manager]
        where: self in self.name.leasesOf() && has(self.spec.renewTime)
      # Sound clusters had closed the plain ports 10251 and 10252 before the API server stopped asking there.
      - object: ComponentStatus
        as: object
        name: [scheduler, controller-manager]
        where: self.conditions.exists(c, c.type == 'Healthy' && c.status == 'False' && !c.message.matches(':1025[12]\\b'))
  - let:
      component: "'kube-' + object.name.replace('kube-', '')"
      name: object.name.replace('kube-', '').replace('-', ' ')
    # A lease that is renewed shows that it runs somewhere, if not beside the API server.
    where: "!leasesOf(component).exists(lease, age(lease.spec.renewTime, lease) <= duration('5m'))"
group_by: "{{ name }}"
since: object.spec.renewTime
show: [object.spec.renewTime, object.conditions]
follows: parts
cause: >-
  {{ object.kind == 'Lease' ? 'Its leader should renew a Lease every few seconds, but the Lease has not been renewed for
  minutes.' : 'The API server cannot reach its health check.' }} {{ name == 'scheduler' ? 'Without it, new pods are not
  scheduled.' : 'Without it, pods are not created or replaced, and failed nodes are not detected.' }}
workaround:
  text: Check its pods on the control plane nodes, and read their logs.
  commands: oc get pods -o wide -n {{ homeOf(component) }}
