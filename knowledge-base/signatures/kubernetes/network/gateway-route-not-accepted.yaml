format: 1
id: gateway-route-not-accepted
title: >-
  {{ object.kind }} {{ object.name }} {{ item.type == 'Accepted' ? 'is not accepted by its Gateway' : 'refers to a backend that
  its Gateway cannot use' }}
summary: A route is not accepted by its Gateway
class: symptom
severity: warning
product: kubernetes
match:
  - object: [HTTPRoute.gateway.networking.k8s.io, GRPCRoute.gateway.networking.k8s.io]
  - each: object.status.parents.map(p, p.conditions).flatten()
    # A controller leaves its entry behind when the route no longer names that parent.
    where: >-
      self.type in ['Accepted', 'ResolvedRefs'] && self.status == 'False'
      && !(self.observedGeneration > 0 && self.observedGeneration < object.metadata.generation)
since: item.lastTransitionTime
follows: mentions
cause: >-
  {{ item.type == 'Accepted' ? 'No listener of the Gateway accepts the route' : 'Requests for that backend get an error' }}
  ({{ item.reason }}). {{ item.message.orValue('') }}
workaround:
  text: Check that the objects in its parentRefs and backendRefs exist and match.
  commands: oc describe {{ object.target() }} -n {{ object.namespace }}
