format: 1
cases:
  - name: a role is missing
    expect: match
    origin: constructed
    mentions: audit
    objects:
      - kind: ClusterLogForwarder.observability.openshift.io
        name: openshift-logging/to-loki
        status:
          conditions:
            - type: observability.openshift.io/Authorized
              status: 'False'
              message: insufficient permissions on service account, not authorized to collect ["audit"] logs
              lastTransitionTime: 50m ago
  - name: no account
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterLogForwarder.observability.openshift.io
        name: openshift-logging/to-loki
        status:
          conditions:
            - type: observability.openshift.io/Authorized
              status: 'False'
              message: service account not found
              lastTransitionTime: 50m ago
    also: custom-resource-failing
