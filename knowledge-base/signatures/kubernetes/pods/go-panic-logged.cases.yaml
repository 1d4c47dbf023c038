format: 1
cases:
  - name: a recovered panic
    expect: match
    origin: constructed
    logs:
      shop/cart-0/app: |
        panic: >-
          runtime error: index out of range [3] with length 3
  
        goroutine 7 [running]:
        example.com/cart.Total()
  - name: the word alone
    expect: silent
    origin: constructed
    logs:
      shop/cart-0/app: registered the panic handler
