format: 1
cases:
  - name: a curly quote
    expect: match
    origin: constructed
    objects:
      - kind: MultiClusterHub.operator.open-cluster-management.io
        name: acm/hub
        annotations:
          installer.open-cluster-management.io/mce-subscription-spec: '{"channel": "stable-2.0”}'
    mentions: curly quote
  - name: valid JSON
    expect: silent
    origin: constructed
    objects:
      - kind: MultiClusterHub.operator.open-cluster-management.io
        name: acm/hub
        annotations:
          installer.open-cluster-management.io/mce-subscription-spec: '{"channel": "stable-2.0"}'
