format: 1
cases:
  - name: a conflict on a Subscription
    expect: match
    origin: constructed
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-5d8b7-q4w7z/catalog-operator: |
        E0601 11:58:00.000000       1 queueinformer_operator.go:282] sync "tools" failed: Operation cannot be fulfilled on subscriptions.operators.coreos.com "cache": the object has been modified; please apply your changes to the latest version and try again
  - name: another refusal of the same kind
    expect: silent
    origin: constructed
    logs:
      shop/cart-0/cart: |
        Operation cannot be fulfilled on namespaces "old": The system is ensuring all content is removed from this namespace.
