format: 1
id: custom-scc-takes-priority
title: The security context constraint {{ self.name }} takes priority over the built-in ones
summary: A custom security context constraint takes priority over the built-in ones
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
  A pod whose service account may use any constraint, as many operators' may, gets this one first, and may then run as
  the wrong user or with a read-only root. {{ size(admitted) > 0 ? 'Admitted under it: ' + admitted.join(', ') + '.' :
  'No gathered platform pod runs under it.' }}
workaround:
  text: Remove its priority, unless its own workloads depend on that.
  commands: oc get scc {{ self.name }} -o yaml
  untested: true
