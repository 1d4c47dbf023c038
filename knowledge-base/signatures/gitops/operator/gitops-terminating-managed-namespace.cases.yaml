format: 1
cases:
  - name: an application fails
    expect: match
    origin: constructed
    objects:
      - kind: Namespace
        name: old
        labels:
          argocd.argoproj.io/managed-by: team-cd
        status:
          phase: Terminating
      - kind: Application.argoproj.io
        name: team-cd/shop
        status:
          conditions:
            - type: ComparisonError
              message: 'failed to sync cluster: forbidden'
              lastTransitionTime: 50m ago
    operators:
      openshift-operators/openshift-gitops-operator: 1.8.3
    also: namespace-stuck-terminating
  - name: the namespace is active
    expect: silent
    origin: constructed
    objects:
      - kind: Namespace
        name: old
        labels:
          argocd.argoproj.io/managed-by: team-cd
        status:
          phase: Active
      - kind: Application.argoproj.io
        name: team-cd/shop
        status:
          conditions:
            - type: ComparisonError
              message: 'failed to sync cluster: forbidden'
              lastTransitionTime: 50m ago
    operators:
      openshift-operators/openshift-gitops-operator: 1.8.3
    also: custom-resource-failing
