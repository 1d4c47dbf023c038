format: 1
cases:
  - name: both are master
    expect: match
    origin: constructed
    objects: &pods
      - {kind: Node, name: control-0, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: 9d ago}]}}
      - {kind: Node, name: control-1, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: 9d ago}]}}
      - {kind: Pod, name: openshift-kni-infra/keepalived-control-0, spec: {nodeName: control-0}}
      - {kind: Pod, name: openshift-kni-infra/keepalived-control-1, spec: {nodeName: control-1}}
    logs:
      openshift-kni-infra/keepalived-control-0/keepalived: "[5h ago] (prod_API_0) Entering MASTER STATE"
      openshift-kni-infra/keepalived-control-1/keepalived: "[1h ago] (prod_API_0) Entering MASTER STATE"
    severity: warning
  - name: the address moved
    expect: silent
    origin: constructed
    objects: *pods
    logs:
      openshift-kni-infra/keepalived-control-0/keepalived: |
        [5h ago] (prod_API_0) Entering MASTER STATE
        [1h ago] (prod_API_0) Entering BACKUP STATE
      openshift-kni-infra/keepalived-control-1/keepalived: "[1h ago] (prod_API_0) Entering MASTER STATE"
