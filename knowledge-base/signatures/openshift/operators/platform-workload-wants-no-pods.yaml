format: 1
id: platform-workload-wants-no-pods
title: >-
  {{ object.kind }} {{ object.name }} {{ object.kind == 'DaemonSet' ? 'selects no node' : 'is scaled to zero' }}
class: symptom
severity: critical
product: openshift
match:
  - any:
      - object: DaemonSet.apps
        as: object
        namespace: openshift-dns
        name: dns-default
        where: self.status.desiredNumberScheduled == 0
      - object: Deployment.apps
        as: object
        namespace: [openshift-ingress, openshift-authentication, openshift-apiserver, openshift-oauth-apiserver]
        name: [router-default, oauth-openshift, apiserver]
        # Some clusters serve their routes with other routers.
        where: self.spec.replicas == 0 && !list('Deployment.apps', self.namespace).exists(d, d.spec.replicas > 0)
during: install
show: [object.status.desiredNumberScheduled, object.spec.replicas, object.spec.template.spec.nodeSelector]
cause: It wants no pods, so it lacks none, but the cluster depends on what they serve.
workaround:
  text: Look at the replicas or the node placement in the settings of the operator that owns it.
  commands: oc describe {{ object.target() }} -n {{ object.namespace }}
