format: 1
cases:
  - name: a pod on the host's network
    expect: match
    origin: constructed
    objects:
      - {kind: Namespace, name: shop, labels: {pod-security.kubernetes.io/enforce: restricted}}
      - &pod {kind: Pod, name: shop/agent-0, spec: {hostNetwork: true}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    mentions: Pod shop/agent-0 violates
  - name: the namespace allows it
    expect: silent
    origin: constructed
    objects:
      - {kind: Namespace, name: shop, labels: {pod-security.kubernetes.io/enforce: privileged}}
      - *pod
