format: 1
cases:
  - name: the CRD of a dependency is absent
    expect: match
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/cart-operator.v1.2.0
        spec:
          customresourcedefinitions:
            required: [{name: queues.example.com, kind: Queue, version: v1}]
        status:
          phase: Pending
          reason: RequirementsNotMet
          lastTransitionTime: 2h ago
          requirementStatus: [{kind: CustomResourceDefinition, name: queues.example.com, status: NotPresent}]
    also: csv-not-succeeded
    mentions: queues.example.com
    root: csv-required-crd-absent
  - name: it waits for something else
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/cart-operator.v1.2.0
        spec:
          customresourcedefinitions:
            required: [{name: queues.example.com, kind: Queue, version: v1}]
        status:
          phase: Pending
          reason: RequirementsNotMet
          lastTransitionTime: 2h ago
          requirementStatus: [{kind: CustomResourceDefinition, name: queues.example.com, status: Present}]
    also: csv-not-succeeded
