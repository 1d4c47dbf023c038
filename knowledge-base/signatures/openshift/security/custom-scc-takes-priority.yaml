format: 1
id: custom-scc-takes-priority
title: The SCC {{ self.name }} has priority over the default SCCs
summary: A custom SCC has priority over the default SCCs
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: SecurityContextConstraints.security.openshift.io
    where: self.name != 'anyuid' && self.priority > 0
  - let:
      admitted: >-
        list('Pod').gatheredOnly().filter(p, p.annotations['openshift.io/scc'] == self.name && p.isPlatform()).map(p,
        p.namespace + '/' + p.stableName()).distinct()
show: self.priority
cause: >-
  Many operators have a service account that can use any security context constraint (SCC). Their pods get this SCC first, and
  may then run as the wrong user or with a read-only root file system. {{ size(admitted) > 0 ? 'Pods that were admitted with it:
  ' + admitted.join(', ') + '.' : 'No collected platform pod uses it.' }}
workaround:
  text: Remove the priority from this SCC, unless the workloads that use it need that priority.
  commands: oc get scc {{ self.name }} -o yaml
  untested: true
