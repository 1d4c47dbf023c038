apiVersion: v1
kind: Namespace
metadata:
  name: log-agents
  labels: {pod-security.kubernetes.io/enforce: restricted}
---
apiVersion: v1
kind: LimitRange
metadata: {name: team-default, namespace: openshift-monitoring}
spec:
  limits: [{type: Container, max: {memory: 512Mi}}]
