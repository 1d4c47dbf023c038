format: 1
cases:
  - name: in the log
    expect: match
    origin: constructed
    logs:
      multicluster-engine/assisted-service-6f7d9c8b5-x2k4q/assisted-service: |
        [2m ago x6] level=fatal msg="failed to get IronicServiceURL" error="Cannot detect server API VIP: Attribute not supported on platform: Azure"
  - name: another reason
    expect: silent
    origin: constructed
    logs:
      multicluster-engine/assisted-service-6f7d9c8b5-x2k4q/assisted-service: |
        [2m ago x6] level=fatal msg="failed to get IronicServiceURL" error="context deadline exceeded"
  - name: pasted into a ticket
    expect: match
    origin: constructed
    text: |
      failed to get IronicServiceURL
      
      Cannot detect server API VIP: Attribute not supported on platform: Azure
