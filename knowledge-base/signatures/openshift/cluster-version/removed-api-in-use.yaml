format: 1
id: removed-api-in-use
title: "{{ self.name }} is still in use, and is removed in Kubernetes {{ self.status.removedInRelease }}"
summary: An API that is removed in a later Kubernetes version is still in use
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: APIRequestCount.apiserver.openshift.io
    name: ["*.v*beta*", "*.v*alpha*"]
    where: self.status.removedInRelease.orValue('') != ''
  # The platform's own controllers watch every API that is served, some of them as system:admin.
  - let:
      users: >-
        self.status.last24h.map(h, h.byNode.map(n, n.byUser
        .filter(u, !u.userAgent.matches('^(kube-controller-manager|cluster-policy-controller|kube-scheduler|kube-apiserver)/'))
        .map(u, u.username)).flatten()).flatten().distinct().filter(u,
        !u.matches('^system:(kube-|apiserver|serviceaccount:(kube-system|openshift-(kube-|cluster-version|monitoring|infra)))'))
  - where: size(users) > 0
show: self.status.removedInRelease
risks_update: updateEntersKubernetes(self.status.removedInRelease)
cause: In the last 24 hours, this API was called by {{ users.join(', ') }}. Those calls will fail after the update that removes it.
workaround:
  text: Move these clients to a newer version of the API before that update.
  commands: oc get apirequestcounts {{ self.name }} -o yaml
  untested: true
