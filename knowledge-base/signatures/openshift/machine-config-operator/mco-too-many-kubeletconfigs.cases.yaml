format: 1
cases:
  - name: the eleventh KubeletConfig
    expect: match
    origin: constructed
    objects:
      - kind: KubeletConfig.machineconfiguration.openshift.io
        name: max-pods-11
        status:
          conditions:
            - type: Failure
              status: 'True'
              message: 'Error: could not get kubelet config key: max number of supported kubelet config (10) has been reached.
                Please delete old kubelet configs before retrying'
              lastTransitionTime: 2h ago
    mentions: max-pods-11
  - name: the eleventh ContainerRuntimeConfig
    expect: match
    origin: constructed
    objects:
      - kind: ContainerRuntimeConfig.machineconfiguration.openshift.io
        name: log-size
        status:
          conditions:
            - type: Failure
              status: 'True'
              message: 'Error: max number of supported ctrcfgs (10) has been reached'
              lastTransitionTime: 2h ago
  - name: it succeeded later
    expect: silent
    origin: constructed
    objects:
      - kind: KubeletConfig.machineconfiguration.openshift.io
        name: max-pods-11
        status:
          conditions:
            - type: Failure
              status: 'True'
              message: 'Error: could not get kubelet config key: max number of supported kubelet config (10) has been reached.
                Please delete old kubelet configs before retrying'
              lastTransitionTime: 2h ago
            - {type: Success, status: 'True', message: Success, lastTransitionTime: 5m ago}
