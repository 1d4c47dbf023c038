format: 1
cases:
  - name: a fixed user
    expect: match
    origin: constructed
    objects:
      - kind: StatefulSet.apps
        name: openshift-gitops/argocd-redis-ha-server
        spec:
          replicas: 3
          template:
            spec:
              securityContext:
                runAsUser: 1000
        status:
          replicas: 2
          readyReplicas: 2
          currentRevision: a
          updateRevision: b
    operators:
      openshift-operators/openshift-gitops-operator: 1.16.0
    also: workload-short-of-replicas
  - name: no fixed user
    expect: silent
    origin: constructed
    objects:
      - kind: StatefulSet.apps
        name: openshift-gitops/argocd-redis-ha-server
        spec:
          replicas: 3
          template:
            spec:
              securityContext:
                runAsNonRoot: true
        status:
          replicas: 2
          readyReplicas: 2
          currentRevision: a
          updateRevision: b
    operators:
      openshift-operators/openshift-gitops-operator: 1.16.0
    also: workload-short-of-replicas
  - name: not upgraded yet
    expect: silent
    origin: constructed
    objects:
      - kind: StatefulSet.apps
        name: openshift-gitops/argocd-redis-ha-server
        spec:
          replicas: 3
          template:
            spec:
              securityContext:
                runAsUser: 1000
        status:
          replicas: 2
          readyReplicas: 2
          currentRevision: a
          updateRevision: b
    operators:
      openshift-operators/openshift-gitops-operator: 1.15.2
    also: workload-short-of-replicas
