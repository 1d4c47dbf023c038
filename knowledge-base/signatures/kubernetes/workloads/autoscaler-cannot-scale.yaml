format: 1
id: autoscaler-cannot-scale
title: HorizontalPodAutoscaler {{ autoscaler.name }} cannot scale its target
summary: A HorizontalPodAutoscaler cannot scale its target
class: symptom
severity: warning
product: kubernetes
match:
  - object: HorizontalPodAutoscaler.autoscaling
    as: autoscaler
    condition: [AbleToScale=False, ScalingActive=False]
    where: condition.reason != 'ScalingDisabled'
during: [metrics-warm-up, disruption]
grace: 10m
follows: [mentions, references]
cause: Its target is missing, the pods have no resource requests, or their metrics cannot be read.
workaround:
  text: Check the target workload and the metrics API.
  commands: oc describe hpa {{ autoscaler.name }} -n {{ autoscaler.namespace }}
