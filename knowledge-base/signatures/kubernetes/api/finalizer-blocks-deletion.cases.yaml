format: 1
cases:
  - name: held for hours
    expect: match
    origin: constructed
    objects: [{kind: Widget.example.com, name: old/first, metadata: {deletionTimestamp: 2h ago, finalizers: [example.com/cleanup]}}]
    mentions: oc patch widgets.example.com/first -n old
  - name: it has a finalizer, but is not being deleted
    expect: silent
    origin: constructed
    objects: [{kind: Widget.example.com, name: old/first, metadata: {finalizers: [example.com/cleanup]}}]
