format: 1
cases:
  - name: deny all, and nothing else
    expect: match
    origin: constructed
    objects:
      - &deny {kind: NetworkPolicy.networking.k8s.io, name: shop/deny, spec: {podSelector: {}, policyTypes: [Ingress]}}
    mentions: blocks all traffic
  - name: another policy lets traffic in
    expect: silent
    origin: constructed
    objects:
      - *deny
      - {kind: NetworkPolicy.networking.k8s.io, name: shop/allow, spec: {podSelector: {}, policyTypes: [Ingress], ingress: [{}]}}
      - {kind: Pod, name: shop/cart-0, status: {phase: Succeeded}}
