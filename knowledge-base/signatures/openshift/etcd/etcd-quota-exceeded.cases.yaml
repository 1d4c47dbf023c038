format: 1
cases:
  - name: the alarm is raised
    expect: match
    update: blocked
    origin: constructed
    version: 4.16.3
    files:
      etcd_info/alarm_list.json: '{"alarms":[{"memberID":13518803987065864191,"alarm":1}]}'
    severity: critical
  - name: writes are refused
    expect: match
    origin: constructed
    logs:
      openshift-kube-apiserver/kube-apiserver-control-0/kube-apiserver: |
        [5m ago x4] E0601 status.go:71] apiserver received an error: rpctypes.EtcdError{code:0x8, desc:"etcdserver: mvcc: database space exceeded"}
  - name: no alarm
    expect: silent
    origin: constructed
    version: 4.16.3
    files: {etcd_info/alarm_list.json: "{}"}
  - name: a member is down already
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - kind: Pod
        name: openshift-etcd/etcd-control-0
        spec: {nodeName: control-0}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      - kind: Node
        name: control-1
        labels: {node-role.kubernetes.io/master: ""}
        status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: 1h ago}]}
    files:
      etcd_info/alarm_list.json: '{"alarms":[{"memberID":13518803987065864191,"alarm":1}]}'
    mentions: [already missing Node control-1, endpoint status]
    omits: [2379 defrag, alarm disarm]
    also: node-not-ready
