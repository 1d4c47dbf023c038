format: 1
cases:
  - name: built by v2
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: openshift-marketplace/partner-index-h8k2x
        labels: {olm.catalogSource: partner-index}
        spec: {nodeName: worker-2}
        status: {phase: Running, conditions: [{type: Ready, status: 'False'}]}
    logs:
      openshift-marketplace/partner-index-h8k2x/registry-server: |
        [2m ago] time="2025-06-01T11:58:00Z" level=fatal msg="failed to load or rebuild cache: stat .: permission denied"
  - name: it may not write its database
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: openshift-marketplace/partner-index-h8k2x
        labels: {olm.catalogSource: partner-index}
        spec: {nodeName: worker-2}
        status: {phase: Running, conditions: [{type: Ready, status: 'False'}]}
    logs:
      openshift-marketplace/partner-index-h8k2x/registry-server: |
        [2m ago] Error: open ./db-418273645: permission denied
    also: [catalog-sqlite-db-permission-denied]
  - name: not a catalog
    expect: silent
    origin: constructed
    logs:
      shop/builder-0/main: |
        stat .: permission denied
