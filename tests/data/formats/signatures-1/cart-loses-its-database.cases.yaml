format: 1
cases:
  - name: the login fails again and again
    expect: match
    origin: constructed
    logs:
      shop/cart-0/cart: |
        [10m ago x5] FATAL: password authentication failed for user "cart"
    mentions: oc describe pod cart-0 -n shop
  - name: it failed once
    expect: silent
    origin: constructed
    logs:
      shop/cart-0/cart: |
        FATAL: password authentication failed for user "cart"
