format: 1
cases:
  - name: most of them
    expect: match
    origin: constructed
    objects:
      - {kind: Pod, name: shop/cart-0, status: {phase: Pending}}
      - {kind: Pod, name: shop/cart-1, status: {phase: Pending}}
      - {kind: Pod, name: shop/cart-2, status: {phase: Pending}}
      - {kind: Pod, name: shop/cart-3, status: {phase: Pending}}
      - {kind: Pod, name: shop/cart-4, status: {phase: Pending}}
      - {kind: Pod, name: shop/cart-5, status: {phase: Pending}}
      - {kind: Pod, name: shop/cart-6, status: {phase: Pending}}
      - {kind: Pod, name: shop/cart-7, status: {phase: Pending}}
  - name: a few pods
    expect: silent
    origin: constructed
    objects: [{kind: Pod, name: shop/cart-0, status: {phase: Pending}}]
