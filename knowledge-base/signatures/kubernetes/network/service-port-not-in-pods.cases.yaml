format: 1
cases:
  - name: the port was renamed
    expect: match
    origin: constructed
    objects:
      - {kind: Service, name: shop/cart, spec: {selector: {app: cart}, ports: [{targetPort: web}]}}
      - &pod
        kind: Pod
        name: shop/cart-0
        labels: {app: cart}
        spec: {containers: [{ports: [{name: http}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  - name: a port by number
    expect: silent
    origin: constructed
    objects: [*pod, {kind: Service, name: shop/cart, spec: {selector: {app: cart}, ports: [{targetPort: 8080}]}}]
  - name: its only port is not the one that the workload declares
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        labels: {app: cart}
        owner: StatefulSet.apps/cart
        spec: {containers: [{ports: [{name: http, containerPort: 8080}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
      - kind: Service
        name: shop/cart
        spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 9090}]}
    severity: warning
    mentions: declare only 8080
  - name: the container is told to listen there
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        labels: {app: cart}
        owner: StatefulSet.apps/cart
        spec: {containers: [{ports: [{name: http, containerPort: 8080}], args: ["--listen=:9090"]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
      - kind: Service
        name: shop/cart
        spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 9090}]}
    severity: info
  - name: a second Service, for a port that is not declared
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        labels: {app: cart}
        owner: StatefulSet.apps/cart
        spec: {containers: [{ports: [{name: http, containerPort: 8080}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
      - kind: Service
        name: shop/cart-metrics
        spec: {selector: {app: cart}, ports: [{port: 9090}]}
  - name: one of its ports works
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        labels: {app: cart}
        owner: StatefulSet.apps/cart
        spec: {containers: [{ports: [{name: http, containerPort: 8080}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
      - kind: Service
        name: shop/cart
        spec: {selector: {app: cart}, ports: [{port: 80, targetPort: http}, {port: 81, targetPort: admin}]}
    severity: info
  - name: it has no pods to compare with
    expect: silent
    origin: constructed
    objects: [{kind: Service, name: shop/cart, spec: {selector: {app: cart}, ports: [{targetPort: web}]}}]
    listed: Pod/shop
    also: service-selects-nothing
