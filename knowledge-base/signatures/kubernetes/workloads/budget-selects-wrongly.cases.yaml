format: 1
cases:
  - name: two budgets for one pod
    expect: match
    origin: constructed
    objects:
      - &pod {kind: Pod, name: shop/cart-0, labels: {app: cart}, status: {phase: Succeeded}}
      - &budget {kind: PodDisruptionBudget.policy, name: shop/cart, spec: {selector: {matchLabels: {app: cart}}}}
      - {kind: PodDisruptionBudget.policy, name: shop/all, spec: {selector: {}}}
    mentions: overlaps with another
  - name: one budget
    expect: silent
    origin: constructed
    objects: [*pod, *budget]
