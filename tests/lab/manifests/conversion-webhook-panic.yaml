# A patch to the CustomResourceDefinition.
spec:
  conversion:
    strategy: Webhook
    webhook:
      clientConfig: {service: {namespace: queue-system, name: queue-operator-service, path: /convert}}
      conversionReviewVersions: [v1]
---
# A patch to the ClusterServiceVersion, modelled on OLM's status.
status:
  phase: Installing
  reason: InstallWaiting
  message: >-
    installing: waiting for deployment queue-operator to become ready: deployment "queue-operator" not available:
    Deployment does not have minimum availability.
  lastTransitionTime: "$now"
