format: 1
cases:
  - name: no condition says so
    expect: match
    origin: constructed
    version: 4.6.12
    objects:
      - kind: CustomResourceDefinition.apiextensions.k8s.io
        name: widgets.example.org
        spec: {preserveUnknownFields: true}
        status: {conditions: [{type: Established, status: "True"}]}
    mentions: oc patch crd widgets.example.org
  - name: the condition is there
    expect: silent
    origin: constructed
    version: 4.6.12
    objects:
      - kind: CustomResourceDefinition.apiextensions.k8s.io
        name: widgets.example.org
        spec: {preserveUnknownFields: true}
        status: {conditions: [{type: NonStructuralSchema, status: "True", reason: Violations}]}
  - name: it has instances that could be pruned
    expect: match
    origin: constructed
    version: 4.6.12
    objects:
      - kind: CustomResourceDefinition.apiextensions.k8s.io
        name: widgets.example.org
        spec: {group: example.org, names: {kind: Widget, plural: widgets}, preserveUnknownFields: true}
        status: {conditions: [{type: Established, status: "True"}]}
      - {kind: Widget.example.org, name: shop/first}
    mentions: still has the custom resources Widget shop/first
    omits: oc patch
  - name: the other affected stream
    expect: match
    origin: constructed
    version: 4.5.20
    objects:
      - kind: CustomResourceDefinition.apiextensions.k8s.io
        name: widgets.example.org
        spec: {preserveUnknownFields: true}
        status:
          conditions:
            - {type: Established, status: 'True'}
    mentions: 4.7.0
  - name: a stream that the report does not name
    expect: silent
    origin: constructed
    version: 4.4.20
    objects:
      - kind: CustomResourceDefinition.apiextensions.k8s.io
        name: widgets.example.org
        spec: {preserveUnknownFields: true}
        status:
          conditions:
            - {type: Established, status: 'True'}
