# What `--about` follows besides the relations between findings. These hold while all is well too, so that a report can
# say what it checked. Trouble reaches an object along `relies-on`. Along `near` it may, and is only mentioned.
format: 1
relations:
  - name: relies-on
    from: Namespace
    to: >-
      [list('Route.route.openshift.io', self.name).gatheredOnly(), ['Service', 'Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps',
      'Pod', 'PersistentVolumeClaim'].map(kind, list(kind, self.name))]
    because: "{{ cause }} is in {{ self }}"
  - name: relies-on
    from: Route.route.openshift.io
    to: self.spec.alternateBackends.filter(b, b.weight != 0).map(b, ref('Service', self.namespace, b.name))
    because: "{{ self }} sends traffic to {{ cause }}"
  # While one router runs, the loss of another may not be felt.
  - name: relies-on
    from: Route.route.openshift.io
    to: >-
      (size(self.status.ingress) > 0 ? self.status.ingress.map(i, i.routerName) : ['default'])
      .map(name, ref('Deployment.apps', 'openshift-ingress', 'router-' + name)).filter(d, !(d.status.availableReplicas > 0))
    because: "{{ self }} is served by {{ cause }}"
  - name: relies-on
    from: Ingress.networking.k8s.io
    to: >-
      [self.spec.defaultBackend, self.spec.rules.map(r, r.http.paths.map(p, p.backend)).flatten()].flatten()
      .map(b, ref('Service', self.namespace, b.service.name))
    because: "{{ self }} sends traffic to {{ cause }}"
  - name: relies-on
    from: Service
    # One at zero replicas is not needed while others serve.
    to: >-
      size(self.spec.selector) == 0 ? null : cel.bind(pods, selected('Pod', self.namespace, self.spec.selector).filter(p, p.isLive()),
      [self.workloadsBehind().filter(w, w.spec.replicas != 0 || size(pods.gatheredOnly()) == 0), pods])
    because: "{{ self }} selects {{ cause }}"
  - name: relies-on
    from: [Deployment.apps, DeploymentConfig.apps.openshift.io, ReplicaSet.apps, ReplicationController, StatefulSet.apps, DaemonSet.apps, Job.batch]
    to: >-
      size(self.spec.selector) == 0 ? null : selected('Pod', self.namespace, self.spec.selector)
      .filter(p, p.isLive() && (self in [p.parent(), p.controller()] || !present(p.parent())))
    because: "{{ self }} runs {{ cause }}"
  - name: relies-on
    from: CronJob.batch
    to: self.owned('Job.batch')
    because: "{{ self }} owns {{ cause }}"
  - name: relies-on
    from: Pod
    to: "self.nodeOf().status.conditions.exists(c, c.type.endsWith('Pressure') && c.status == 'True') ? self.nodeOf() : null"
    because: "{{ self }} is on {{ cause }}, which is short of resources"
  # A pod says which Services it calls only in its settings.
  - name: relies-on
    from: Pod
    to: >-
      self.containers().map(c, c.env.map(e, string(e.value.orValue('')))).flatten()
      .map(value, value.extract('^(?:[a-z0-9+:]+://(?:[^@/]*@)?)?([a-z0-9-]+\\.[a-z0-9-]+)\\.svc\\b')
      .orValue(value.extract('^[a-z0-9+:]+://(?:[^@/]*@)?([a-z0-9-]+)(?:[:/]|$)')).orValue(value.extract('^([a-z0-9-]+):[0-9]+$')))
      .filter(host, has(host)).distinct()
      .map(host, ref('Service', host.contains('.') ? host.split('.').last() : self.namespace, host.split('.').first())).filter(s, present(s))
    because: "the environment of {{ self }} names {{ cause }}"
  - name: relies-on
    from: ClusterOperator.config.openshift.io
    to: self.homeWorkloads()
    because: "{{ self }} runs {{ cause }}"
  - name: relies-on
    from: ClusterVersion.config.openshift.io
    to: list('ClusterOperator.config.openshift.io').filter(o, !o.isTrue('Available') || o.isTrue('Degraded'))
    because: "{{ self }} needs {{ cause }}"
  - name: relies-on
    from: Application.argoproj.io
    to: >-
      self.status.resources.map(r, ref(r.kind + (has(r.group) ? '.' + r.group : ''), r.namespace, r.name)).filter(o, present(o) && o.kind != 'Namespace')
    because: "{{ self }} deploys {{ cause }}"
  # A webhook that is there for this very kind.
  - name: relies-on
    from: "*.*.*"
    to: >-
      self.group.endsWith('.k8s.io') || self.kind in ['Route', 'DeploymentConfig'] ? null
      : [[ref('CustomResourceDefinition.apiextensions.k8s.io', '', resource(self))].filter(d, has(d.conversionService())),
      webhookConfigurations().gatheredOnly().filter(c, c.webhooks.exists(w, w.failurePolicy != 'Ignore' && w.rules.exists(r,
      self.group in r.apiGroups && r.resources.exists(name, name in ['*', resource(self).extract('^[^.]+')]))))]
    because: "changes to {{ self }} go through {{ cause }}"
  - name: relies-on
    from: CustomResourceDefinition.apiextensions.k8s.io
    to: >-
      webhookConfigurations().gatheredOnly().filter(c, c.webhooks.exists(w, w.failurePolicy != 'Ignore' && w.rules.exists(r,
      self.spec.group in r.apiGroups && r.resources.exists(name, name in ['*', self.spec.names.plural]))))
    because: "changes to the objects of {{ self }} go through {{ cause }}"

  - name: near
    from: Pod
    to: self.nodeOf()
    because: "{{ self }} is on {{ cause }}"
  - name: near
    from: Pod
    to: >-
      self.spec.volumes.map(v, [ref('Secret', self.namespace, v.secret.secretName), ref('ConfigMap', self.namespace, v.configMap.name)])
      .flatten().filter(o, present(o))
    because: "{{ self }} mounts {{ cause }}"
  - name: near
    from: Pod
    to: >-
      self.containers().map(c, c.env.filter(e, e.name.matches('(?i)host|server|service|addr')).map(e, ref('Service', self.namespace, e.value)))
      .flatten().filter(s, present(s))
    because: "the environment of {{ self }} names {{ cause }}"
  - name: near
    from: Pod
    to: "self.spec.hostNetwork ? null : ['dns', 'network'].map(name, operatorNamed(name)).filter(o, o.isFalse('Available'))"
    because: "{{ self }} uses what {{ cause }} provides"
  - name: near
    from: [Pod, Service]
    to: list('NetworkPolicy.networking.k8s.io', self.namespace)
    because: "{{ cause }} is in the namespace of {{ self }}"
  - name: near
    from: [Deployment.apps, DeploymentConfig.apps.openshift.io, StatefulSet.apps, DaemonSet.apps, Job.batch]
    to: >-
      webhookConfigurations().gatheredOnly().filter(c, c.webhooks.exists(w, w.failurePolicy != 'Ignore' && w.rules.exists(r,
      r.apiGroups.exists(g, g in ['*', '']) && r.operations.exists(o, o in ['*', 'CREATE']) && r.resources.exists(name, name in ['*', 'pods']))))
    because: "new pods of {{ self }} may have to pass {{ cause }}"
  - name: near
    from: [Deployment.apps, DeploymentConfig.apps.openshift.io, StatefulSet.apps, DaemonSet.apps, Job.batch]
    to: list('ResourceQuota', self.namespace)
    because: "{{ cause }} limits the namespace of {{ self }}"
  - name: near
    from: [Deployment.apps, DeploymentConfig.apps.openshift.io, StatefulSet.apps]
    to: list('HorizontalPodAutoscaler.autoscaling', self.namespace).filter(h, h.spec.scaleTargetRef.kind == self.kind && h.spec.scaleTargetRef.name == self.name)
    because: "{{ self }} is scaled by {{ cause }}"
  # Its Routes may not have been collected, and many applications call others through theirs.
  - name: near
    from: [Namespace, Service, Deployment.apps, DeploymentConfig.apps.openshift.io, StatefulSet.apps]
    to: "[ref('Deployment.apps', 'openshift-ingress', 'router-default')].filter(d, present(d) && !(d.status.availableReplicas > 0))"
    because: "any Route to {{ self }} needs {{ cause }}"
  - name: near
    from: Route.route.openshift.io
    to: self.status.ingress.map(i, ref('IngressController.operator.openshift.io', 'openshift-ingress-operator', i.routerName))
    because: "{{ self }} is admitted by {{ cause }}"
