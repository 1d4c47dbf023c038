format: 1
id: service-selects-nothing
title: Service {{ service.name }} selects no pod
summary: A Service selects no pod
class: symptom
severity: warning
product: kubernetes
harmless_alone: true
match:
  - object: Service
    where: size(self.spec.selector) > 0 && self.isDown() && self.whyDown() == 'selects no pod'
# Many are left over, or wait for pods. It is broken if the workload of its own name runs, with other labels.
info_if: >-
  service.isPlatform() || service.isIdled() || !['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps']
  .exists(kind, cel.bind(own, ref(kind, service.namespace, service.name), own.status.numberReady.orValue(own.status.readyReplicas) > 0))
  || has(owner(service))
show: service.spec.selector
cause: >-
  No pod in its namespace has the labels {{ service.spec.selector }}. {{ size(list('Deployment.apps', service.namespace)) >= 0 ?
  'No workload has them either, so the selector is wrong or the workload was deleted.' : 'The Deployments of the namespace were
  not collected. It is also possible that one of them cannot create its pods.' }}
workaround:
  text: Compare the selector with the labels of the pods and their workloads.
  commands: oc get pods,deployments -n {{ service.namespace }} --show-labels
