format: 1
cases:
  - name: they have the same selector
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - &cart
        kind: PodDisruptionBudget.policy
        name: shop/cart
        spec: {minAvailable: 1, selector: {matchLabels: {app: cart}}}
        status: &spare {disruptionsAllowed: 1, expectedPods: 2, currentHealthy: 2}
      - &twin {kind: PodDisruptionBudget.policy, name: shop/twin, spec: {selector: {matchLabels: {app: cart}}}, status: *spare}
    update: blocked
    mentions: twin
  - name: a pod has the labels of both
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - *cart
      - &tier {kind: PodDisruptionBudget.policy, name: shop/tier, spec: {selector: {matchLabels: {tier: web}}}, status: *spare}
      - {kind: Pod, name: shop/cart-0, labels: {app: cart, tier: web}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    also: budget-selects-wrongly
  - name: they select different pods
    expect: silent
    origin: constructed
    version: 4.16.3
    objects: [*cart, *tier]
  - name: they select none
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - {<<: *cart, status: {disruptionsAllowed: 0, expectedPods: 0, currentHealthy: 0}}
      - {<<: *twin, status: {disruptionsAllowed: 0, expectedPods: 0, currentHealthy: 0}}
