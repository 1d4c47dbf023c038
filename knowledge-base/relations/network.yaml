# What calls depend on, and the names by which their errors refer to objects.
format: 1
relations:
  - name: backend
    from: [ValidatingWebhookConfiguration.admissionregistration.k8s.io, MutatingWebhookConfiguration.admissionregistration.k8s.io]
    to: self.webhooks.map(w, ref('Service', w.clientConfig.service.namespace, w.clientConfig.service.name))
    because: "{{ self }} calls {{ cause }}"
    through: true
  - name: backend
    from: CustomResourceDefinition.apiextensions.k8s.io
    to: ref('Service', self.conversionService().namespace, self.conversionService().name)
    because: "{{ self }} is converted by {{ cause }}"
    through: true
  - name: backend
    from: APIService.apiregistration.k8s.io
    to: ref('Service', self.spec.service.namespace, self.spec.service.name)
    because: "{{ self }} is served by {{ cause }}"
    through: true
  - name: backend
    from: Service
    to: "self.hasEndpoints() ? null : [self.workloadsBehind(), selected('Pod', self.namespace, self.spec.selector)]"
    because: "{{ self }} selects {{ cause }}"
    through: true
  - name: backend
    from: Route.route.openshift.io
    to: "self.spec.to.weight == 0 ? null : ref('Service', self.namespace, self.spec.to.name)"
    because: "{{ self }} sends traffic to {{ cause }}"
    through: true
  # k3s runs pods for each such Service.
  - name: balancer
    from: Service
    to: >-
      [selected('Pod', '', {'svccontroller.k3s.cattle.io/svcname': self.name}), has(self.lastWarning()) ? null : [ref('Deployment.apps', 'metallb-system', 'controller'),
      ref('ClusterOperator.config.openshift.io', '', 'cloud-controller-manager')]]
    because: "{{ self }} gets its address from {{ cause }}"
  - name: router
    from: Route.route.openshift.io
    to: self.status.ingress.map(i, ref('Deployment.apps', 'openshift-ingress', 'router-' + i.routerName))
    because: "{{ self }} is served by {{ cause }}"
    through: true
  - name: parts
    from: IngressController.operator.openshift.io
    to: "[ref('Deployment.apps', 'openshift-ingress', 'router-' + self.name), ref('Service', 'openshift-ingress', 'router-' + self.name)]"
    because: "{{ self }} runs {{ cause }}"
    through: true
  - name: pod-network
    from: Pod
    to: >-
      self.spec.hostNetwork ? null : listWhere('Pod', 'spec.nodeName', self.spec.nodeName)
      .filter(p, p.isNetworkAgent() && !p.isTrue('Ready'))
    because: "{{ self }} gets its network from {{ cause }} on the same node"
  - name: pod-network
    from: Node
    to: >-
      self.conditionOf('Ready').message.matches('(?i)network ?plugin|CNI')
      ? listWhere('Pod', 'spec.nodeName', self.name).filter(p, p.isNetworkAgent() && p.containerStatuses().exists(s, has(s.state.waiting)))
      : null
    because: "{{ self }} gets its network from {{ cause }}"

aliases:
  - kind: Service
    names: "[self.name + '.' + self.namespace + '.svc', self.name + '.' + self.namespace, self.spec.clusterIP == 'None' ? null : self.spec.clusterIP]"
  - kind: Pod
    names: "self.spec.hostNetwork || !self.isLive() ? null : self.status.podIP"
  - kind: Node
    names: "self.isLost() ? self.status.addresses.map(a, a.address) : null"
  - kind: Route.route.openshift.io
    names: self.spec.host
  - kind: [ValidatingWebhookConfiguration.admissionregistration.k8s.io, MutatingWebhookConfiguration.admissionregistration.k8s.io]
    names: self.webhooks.map(w, w.name)
  - kind: APIService.apiregistration.k8s.io
    names: >-
      !self.isFalse('Available') ? null
      : [self.name, self.spec.group, self.spec.group + '/' + self.spec.version, 'pods.' + self.spec.group, 'nodes.' + self.spec.group]
  - kind: CustomResourceDefinition.apiextensions.k8s.io
    names: >-
      self.hasWord('Webhook') ? self.conversionService().name + '.' + self.conversionService().namespace + '.svc' : null
