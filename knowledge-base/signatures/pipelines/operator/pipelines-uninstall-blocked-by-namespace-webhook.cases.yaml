format: 1
cases:
  - name: the Service is gone during the uninstall
    expect: match
    origin: constructed
    logs:
      openshift-operators/openshift-pipelines-operator-6d8f7b9c5-x4k2p/lifecycle: |
        [5m ago x4] {"level": "error", "error": "Internal error occurred: failed calling webhook \"namespace.operator.tekton.dev\": failed to call webhook: service \"tekton-operator-proxy-webhook\" not found"}
    objects:
      - kind: TektonConfig.operator.tekton.dev
        name: config
        metadata:
          deletionTimestamp: 1h ago
          finalizers:
            - tektonconfigs.operator.tekton.dev
    also: finalizer-blocks-deletion
  - name: the Service has no pods
    expect: silent
    origin: constructed
    logs:
      openshift-operators/openshift-pipelines-operator-6d8f7b9c5-x4k2p/lifecycle: |
        [5m ago x4] {"level": "error", "error": "Internal error occurred: failed calling webhook \"namespace.operator.tekton.dev\": failed to call webhook: no endpoints available for service \"tekton-operator-proxy-webhook\""}
    objects:
      - kind: TektonConfig.operator.tekton.dev
        name: config
        metadata:
          deletionTimestamp: 1h ago
          finalizers:
            - tektonconfigs.operator.tekton.dev
    also: finalizer-blocks-deletion
  - name: nothing is being removed
    expect: silent
    origin: constructed
    logs:
      openshift-operators/openshift-pipelines-operator-6d8f7b9c5-x4k2p/lifecycle: |
        [5m ago x4] {"level": "error", "error": "Internal error occurred: failed calling webhook \"namespace.operator.tekton.dev\": failed to call webhook: service \"tekton-operator-proxy-webhook\" not found"}
    objects:
      - kind: TektonConfig.operator.tekton.dev
        name: config
  - name: pasted into a ticket
    expect: match
    origin: constructed
    text: |
      failed calling webhook "namespace.operator.tekton.dev"
      
      service "tekton-operator-proxy-webhook" not found
