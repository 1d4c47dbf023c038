format: 1
cases:
  - name: evicted and alone
    expect: match
    origin: constructed
    version: 4.17.6
    objects:
      - kind: Pod
        name: openshift-marketplace/partner-index-h8k2x
        labels: {olm.catalogSource: partner-index}
        spec: {nodeName: worker-2}
        status:
          phase: Failed
          reason: Evicted
          conditions:
            - type: DisruptionTarget
              status: 'True'
              reason: TerminationByKubelet
              message: "The node was low on resource: memory."
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/partner-index
        spec: {sourceType: grpc}
        status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}
    mentions: OCPBUGS-46598
    also: [catalog-source-unreachable, pod-evicted]
  - name: it was replaced
    expect: silent
    origin: constructed
    version: 4.17.6
    objects:
      - kind: Pod
        name: openshift-marketplace/partner-index-h8k2x
        labels: {olm.catalogSource: partner-index}
        spec: {nodeName: worker-2}
        status:
          phase: Failed
          reason: Evicted
          conditions:
            - type: DisruptionTarget
              status: 'True'
              reason: TerminationByKubelet
              message: "The node was low on resource: memory."
      - kind: Pod
        name: openshift-marketplace/partner-index-z5m7q
        labels: {olm.catalogSource: partner-index}
        spec: {nodeName: worker-2}
        status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/partner-index
        spec: {sourceType: grpc}
        status: {connectionState: {lastObservedState: READY}}
    also: pod-evicted
