format: 1
cases:
  - name: user 1000 is refused
    expect: match
    origin: constructed
    version: 4.20.20
    events:
      - {about: ReplicaSet.apps/shop/cart-5d8f7c9b64, reason: FailedCreate, message: 'Error creating: pods "cart-5d8f7c9b64-"
          is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable
          by user or serviceaccount, provider nested-container: .containers[0].runAsUser: Invalid value: 1000: must be in
          the ranges: [1000740000, 1000749999]]', count: 12, first: 1h ago, last: 1m ago}
    objects:
      - kind: SecurityContextConstraints.security.openshift.io
        name: nested-container
        runAsUser: {type: MustRunAsRange}
    mentions: user ID 1000
    also: scc-no-constraint-matches
  - name: the id is outside the intended range too
    expect: silent
    origin: constructed
    version: 4.20.20
    events:
      - {about: ReplicaSet.apps/shop/cart-5d8f7c9b64, reason: FailedCreate, message: 'Error creating: pods "cart-5d8f7c9b64-"
          is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable
          by user or serviceaccount, provider nested-container: .containers[0].runAsUser: Invalid value: 70000: must be
          in the ranges: [1000740000, 1000749999]]', count: 12, first: 1h ago, last: 1m ago}
    objects:
      - kind: SecurityContextConstraints.security.openshift.io
        name: nested-container
        runAsUser: {type: MustRunAsRange}
    also: scc-no-constraint-matches
  - name: the service account may use only restricted-v2
    expect: silent
    origin: constructed
    version: 4.20.20
    events:
      - {about: ReplicaSet.apps/shop/cart-5d8f7c9b64, reason: FailedCreate, message: 'Error creating: pods "cart-5d8f7c9b64-"
          is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable
          by user or serviceaccount, provider restricted-v2: .containers[0].runAsUser: Invalid value: 1000: must be in the
          ranges: [1000740000, 1000749999]]', count: 12, first: 1h ago, last: 1m ago}
    objects:
      - kind: SecurityContextConstraints.security.openshift.io
        name: nested-container
        runAsUser: {type: MustRunAsRange}
    also: scc-no-constraint-matches
  - name: somebody gave the SCC another range
    expect: silent
    origin: constructed
    version: 4.20.20
    events:
      - {about: ReplicaSet.apps/shop/cart-5d8f7c9b64, reason: FailedCreate, message: 'Error creating: pods "cart-5d8f7c9b64-"
          is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable
          by user or serviceaccount, provider nested-container: .containers[0].runAsUser: Invalid value: 1000: must be in
          the ranges: [1000740000, 1000749999]]', count: 12, first: 1h ago, last: 1m ago}
    objects:
      - kind: SecurityContextConstraints.security.openshift.io
        name: nested-container
        runAsUser: {type: MustRunAsRange, uidRangeMin: 1000740000, uidRangeMax: 1000749999}
    also: scc-no-constraint-matches
  - name: a release with the fix
    expect: silent
    origin: constructed
    version: 4.20.34
    events:
      - {about: ReplicaSet.apps/shop/cart-5d8f7c9b64, reason: FailedCreate, message: 'Error creating: pods "cart-5d8f7c9b64-"
          is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable
          by user or serviceaccount, provider nested-container: .containers[0].runAsUser: Invalid value: 1000: must be in
          the ranges: [1000740000, 1000749999]]', count: 12, first: 1h ago, last: 1m ago}
    objects:
      - kind: SecurityContextConstraints.security.openshift.io
        name: nested-container
        runAsUser: {type: MustRunAsRange}
    also: scc-no-constraint-matches
  - name: a release that does not ship this SCC
    expect: silent
    origin: constructed
    version: 4.19.10
    events:
      - {about: ReplicaSet.apps/shop/cart-5d8f7c9b64, reason: FailedCreate, message: 'Error creating: pods "cart-5d8f7c9b64-"
          is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable
          by user or serviceaccount, provider nested-container: .containers[0].runAsUser: Invalid value: 1000: must be in
          the ranges: [1000740000, 1000749999]]', count: 12, first: 1h ago, last: 1m ago}
    objects:
      - kind: SecurityContextConstraints.security.openshift.io
        name: nested-container
        runAsUser: {type: MustRunAsRange}
    also: scc-no-constraint-matches
