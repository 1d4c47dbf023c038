format: 1
cases:
  - name: two in a row, and the last
    expect: match
    origin: constructed
    version: 4.16.30
    files:
      ingress_controllers/default/router-default-1/haproxy.config: |
        backend openshift_default
          mode http

        backend be_edge_http:shop:cart
          mode http
          timeout server  5m

        # Secure backend, pass through
        backend be_tcp:shop:pay
          balance source
        backend be_secure:shop:search
          mode http
          server pod:search-0:search:https:10.128.0.94:8443 10.128.0.94:8443 weight 1
        backend be_http:shop:admin
          mode http
    mentions: [shop/cart, shop/pay, shop/admin]
    omits: search
    severity: info
  - name: its pod crashes
    expect: match
    origin: constructed
    objects:
      - {kind: Route.route.openshift.io, name: shop/cart, spec: {to: {name: cart}}}
      - {kind: Service, name: shop/cart, spec: {selector: {app: cart}}}
      - kind: Pod
        name: shop/cart-0
        labels: {app: cart}
        status:
          phase: Running
          containerStatuses: [{name: main, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}}]
    files:
      ingress_controllers/default/router-default-1/haproxy.config: |
        backend be_http:shop:cart
          mode http
    root: pod-crash-looping
    also: [pod-crash-looping, service-has-no-ready-pod]
  - name: it has a server
    expect: silent
    origin: constructed
    version: 4.16.30
    files:
      ingress_controllers/default/router-default-1/haproxy.config: |
        backend be_http:shop:cart
          mode http

          server pod:cart-0:cart:http:10.128.0.94:8080 10.128.0.94:8080 weight 1
