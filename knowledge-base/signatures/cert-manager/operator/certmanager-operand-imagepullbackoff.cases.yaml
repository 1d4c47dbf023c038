format: 1
cases:
  - name: that image
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: cert-manager/cert-manager-webhook-6d8f7b9c5-x4k2p
        status:
          phase: Pending
          startTime: 2h ago
          containerStatuses:
            - name: webhook
              ready: false
              restartCount: 0
              state:
                waiting:
                  reason: ImagePullBackOff
        spec:
          containers:
            - name: webhook
              image: registry.example.com/jetstack-cert-manager-rhel9:v1.12.4-1
    operators:
      cert-manager-operator/cert-manager-operator: 1.11.4
    also: pod-cannot-pull-image
  - name: another image
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: cert-manager/cert-manager-webhook-6d8f7b9c5-x4k2p
        status:
          phase: Pending
          startTime: 2h ago
          containerStatuses:
            - name: webhook
              ready: false
              restartCount: 0
              state:
                waiting:
                  reason: ImagePullBackOff
        spec:
          containers:
            - name: webhook
              image: registry.example.com/jetstack-cert-manager-rhel9:v1.11.4
    operators:
      cert-manager-operator/cert-manager-operator: 1.11.4
    also: pod-cannot-pull-image
  - name: with the fix
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: cert-manager/cert-manager-webhook-6d8f7b9c5-x4k2p
        status:
          phase: Pending
          startTime: 2h ago
          containerStatuses:
            - name: webhook
              ready: false
              restartCount: 0
              state:
                waiting:
                  reason: ImagePullBackOff
        spec:
          containers:
            - name: webhook
              image: registry.example.com/jetstack-cert-manager-rhel9:v1.12.4-1
    operators:
      cert-manager-operator/cert-manager-operator: 1.12.0
    also: pod-cannot-pull-image
