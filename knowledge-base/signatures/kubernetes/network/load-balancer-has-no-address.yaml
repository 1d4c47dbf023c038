format: 1
id: load-balancer-has-no-address
title: The load balancer of Service {{ service.name }} has no address
summary: A LoadBalancer Service has no address
class: environment
severity: warning
product: kubernetes
match:
  - object: Service
    where: >-
      self.spec.type == 'LoadBalancer' && has(self.status) && size(self.status.loadBalancer.ingress) == 0
      && size(self.spec.externalIPs) == 0 && !self.isDeleting()
  - let:
      refusal: service.lastWarning()
since: refusal.first.orValue(service.metadata.creationTimestamp)
# Charts often ask for one where there is no provider, and the pods are then reached on their nodes.
info_if: >-
  !has(refusal) && (service.workloadsBehind() + selected('Pod', service.namespace, service.spec.selector).gatheredOnly())
  .exists(it, it.podSpec().hostNetwork || it.containers().exists(c, c.ports.exists(p, p.hostPort > 0)))
during: [provisioning, install]
show: [refusal, service.spec.type, service.status.loadBalancer]
follows: [balancer, mentions]
cause: >-
  Clients outside the cluster cannot reach the Service through a load balancer. {{ has(refusal) ? 'The load balancer provider
  reports: ' + refusal.message : 'No event gives a reason. The cluster may have no load balancer provider, or none for this
  Service.' }}
workaround:
  text: >-
    {{ has(refusal) ? 'Check the annotations of the Service, and the quota, subnets and permissions of the provider. The
    provider retries automatically.' : 'Check that a cloud controller, MetalLB or a similar provider is running and has free
    addresses. If only the node ports are used, change the Service type to NodePort.' }}
  commands: oc describe service {{ service.name }} -n {{ service.namespace }}
