format: 1
cases:
  - name: the port has another name
    expect: match
    origin: constructed
    objects:
      - &service {kind: Service, name: shop/cart, spec: {ports: [{name: web, port: 80, targetPort: 8080}]}}
      - {kind: Route.route.openshift.io, name: shop/cart, spec: {to: {name: cart}, port: {targetPort: https}}}
    mentions: https
  - name: by its name, by the pods' number, and with none
    expect: silent
    origin: constructed
    objects:
      - *service
      - {kind: Route.route.openshift.io, name: shop/named, spec: {to: {name: cart}, port: {targetPort: web}}}
      - {kind: Route.route.openshift.io, name: shop/numbered, spec: {to: {name: cart}, port: {targetPort: 8080}}}
      - {kind: Route.route.openshift.io, name: shop/plain, spec: {to: {name: cart}}}
  - name: its Service gets no traffic, or was not gathered
    expect: silent
    origin: constructed
    objects:
      - *service
      - {kind: Route.route.openshift.io, name: shop/cart, spec: {to: {name: cart, weight: 0}, port: {targetPort: https}}}
      - {kind: Route.route.openshift.io, name: bank/till, spec: {to: {name: till}, port: {targetPort: https}}}
