format: 1
cases:
  - name: the loader gives up
    expect: match
    origin: constructed
    logs:
      shop/cart-0/app/previous: "/bin/cart: error while loading shared libraries: libssl.so.3: cannot open shared object file: No such file or directory"
  - name: the pod is ready all the same
    expect: silent
    origin: constructed
    objects: [{kind: Pod, name: shop/cart-0, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}]
    logs:
      shop/cart-0/app: "helper: error while loading shared libraries: libx.so: cannot open shared object file"
