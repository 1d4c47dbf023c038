format: 1
cases:
  - name: a namespace
    expect: match
    origin: constructed
    mentions: Namespace shop
    objects:
      - kind: Application.argoproj.io
        name: team-cd/shop
        status:
          conditions:
            - type: ComparisonError
              message: 'Failed to load live state: Namespace "shop" for Deployment "cart" is not managed'
              lastTransitionTime: 50m ago
  - name: a cluster object
    expect: match
    origin: constructed
    objects:
      - kind: Application.argoproj.io
        name: team-cd/shop
        status:
          conditions:
            - type: ComparisonError
              message: Cluster level ClusterRole "reader" can not be managed when in namespaced mode
              lastTransitionTime: 50m ago
  - name: the label is right
    expect: silent
    origin: constructed
    objects:
      - kind: Application.argoproj.io
        name: team-cd/shop
        status:
          conditions:
            - type: ComparisonError
              message: 'Failed to load live state: Namespace "shop" for Deployment "cart" is not managed'
              lastTransitionTime: 50m ago
      - kind: Namespace
        name: shop
        labels:
          argocd.argoproj.io/managed-by: team-cd
        status:
          phase: Active
    also: custom-resource-failing
