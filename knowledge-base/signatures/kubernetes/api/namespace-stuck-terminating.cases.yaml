format: 1
cases:
  - name: a finalizer of a custom resource holds it
    expect: match
    origin: constructed
    objects:
      - kind: Namespace
        name: old
        metadata: {deletionTimestamp: 2h ago}
        status:
          phase: Terminating
          conditions: [{type: NamespaceContentRemaining, status: "True", reason: SomeResourcesRemain, message: "Some resources are remaining: widgets.example.com has 1 resource instances"}]
      - {kind: Widget.example.com, name: old/first, metadata: {deletionTimestamp: 2h ago, finalizers: [example.com/cleanup]}}
    root: finalizer-blocks-deletion
    also: finalizer-blocks-deletion
  - name: it is active
    expect: silent
    origin: constructed
    objects: [{kind: Namespace, name: shop, status: {phase: Active}}]
