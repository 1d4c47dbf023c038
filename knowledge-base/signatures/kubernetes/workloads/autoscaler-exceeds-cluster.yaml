format: 1
id: autoscaler-exceeds-cluster
title: HorizontalPodAutoscaler {{ autoscaler.name }} may request more CPU than the cluster has
summary: A HorizontalPodAutoscaler may request more CPU than the cluster has
class: misconfiguration
severity: info
product: kubernetes
latent: true
match:
  - object: HorizontalPodAutoscaler.autoscaling
    as: autoscaler
  - let:
      scaled: ref(kindOf(null, autoscaler.spec.scaleTargetRef.kind), autoscaler.namespace, autoscaler.spec.scaleTargetRef.name)
      burst: scaled.podSpec().containers.map(c, quantity(c.resources.requests.cpu)).sum() * autoscaler.spec.maxReplicas
    where: burst > 0 && burst > list('Node').map(n, quantity(n.status.allocatable.cpu)).sum()
show: autoscaler.spec.maxReplicas
cause: At maxReplicas, the pods would request {{ burst }} CPUs. That is more than all the nodes have together.
workaround:
  text: Lower maxReplicas, unless the cluster also adds nodes automatically.
