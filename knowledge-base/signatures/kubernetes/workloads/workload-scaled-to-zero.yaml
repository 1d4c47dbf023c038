format: 1
id: workload-scaled-to-zero
title: "{{ object.kind }} {{ object.name }} is scaled to zero"
summary: A workload is scaled to zero
class: symptom
severity: info
product: kubernetes
harmless_alone: true
match:
  - object: [Deployment.apps, StatefulSet.apps]
    where: self.spec.replicas == 0 && !self.hasFailedOwner()
show: object.spec.replicas
# The cluster cannot do without these, unless other routers serve in the default one's place.
critical_if: >-
  (object.namespace + '/' + object.name) in ['openshift-ingress/router-default', 'openshift-authentication/oauth-openshift',
  'openshift-apiserver/apiserver', 'openshift-oauth-apiserver/apiserver']
  && !cluster.installing && !list('Deployment.apps', object.namespace).exists(d, d.spec.replicas > 0)
cause: It has no pods, so anything that depends on it gets no response.
workaround:
  text: >-
    {{ has(object.scalerOf()) ? 'If this is not intended, change the replicas in ' + string(object.scalerOf()) + '.' :
    object.isIdled() ? 'No action is needed.' : 'If this is not intended, scale it up.' }}
  commands:
    - oc get {{ object.target() }} -n {{ object.namespace }} -o yaml > {{ object.savedAs() }}
    - oc scale {{ object.target() }} -n {{ object.namespace }} --replicas=1
  risk: A person or an operator may have scaled it down on purpose.
