format: 1
cases:
  - name: the node is ready
    expect: match
    origin: constructed
    events:
      - about: Pod/openshift-dns/dns-default-x7k2p
        reason: NetworkNotReady
        message: >-
          network is not ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady
          message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your
          network provider started?
        count: 12
        first: 44m ago
        last: 42m ago
    objects:
      - kind: Node
        name: worker-1
        status:
          conditions:
            - {type: Ready, status: 'True', lastTransitionTime: 3h ago}
  - name: the node still has no network
    expect: silent
    origin: constructed
    events:
      - about: Pod/openshift-dns/dns-default-x7k2p
        reason: NetworkNotReady
        message: >-
          network is not ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady
          message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your
          network provider started?
        count: 12
        first: 44m ago
        last: 42m ago
    objects:
      - kind: Node
        name: worker-1
        status:
          conditions:
            - type: Ready
              status: 'False'
              message: reason:NetworkPluginNotReady message:No CNI configuration file
              lastTransitionTime: 44m ago
    also: node-not-ready
