format: 1
cases:
  - name: a link file is gone
    expect: match
    origin: constructed
    objects:
      - {kind: Pod, name: shop/cart-0, spec: {nodeName: worker-1}, status: {phase: Pending}}
    events:
      - about: Pod/shop/cart-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to mount container k8s_POD_cart-0_shop_4c1e_0(9f2a):
          error recreating the missing symlinks: error reading name of symlink for 7be41c: open /var/lib/containers/storage/overlay/7be41c/link:
          no such file or directory'
        count: 12
    mentions: drain worker-1
  - name: a lower layer is gone
    expect: match
    origin: constructed
    logs:
      journal/worker-2/crio: |
        [10m ago x9] level=error msg="can't stat lower layer \"/var/lib/containers/storage/overlay/l/QX7B\": no such file or directory"
    mentions: drain worker-2
  - name: a layer is not known
    expect: silent
    origin: constructed
    objects:
      - {kind: Pod, name: shop/cart-0, spec: {nodeName: worker-1}, status: {phase: Pending}}
    events:
      - about: Pod/shop/cart-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = error creating pod sandbox with name "k8s_cart-0_shop_4c1e_0":
          layer not known'
        count: 12
    also: [crio-layer-not-known]
  - name: another control plane node is down
    expect: match
    origin: constructed
    objects:
      - &master
        kind: Node
        name: master-0
        labels: &role {node-role.kubernetes.io/master: ""}
        status: &ready {conditions: [{type: Ready, status: "True", lastTransitionTime: 2d ago}]}
      - {kind: Node, name: master-1, labels: *role, status: *ready}
      - {kind: Node, name: master-2, labels: *role, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: 1h ago}]}}
    logs: &broken
      journal/master-0/crio: |
        [10m ago x9] level=warning msg="error recreating the missing symlinks"
    mentions: already missing Node master-2
    omits: oc adm drain
    also: node-not-ready
  - name: it is the only node
    expect: match
    origin: constructed
    objects: [*master]
    logs: *broken
    mentions: is the last schedulable node
    omits: oc adm drain
  - name: it stopped yesterday
    expect: match
    origin: constructed
    logs:
      journal/worker-2/crio: |
        [20h ago x9] level=warning msg="error recreating the missing symlinks"
        [1m ago] level=info msg="Started container"
    severity: info
    mentions: seems to be over
    omits: oc adm drain
  - name: the wording of newer CRI-O
    expect: match
    origin: constructed
    objects:
      - {kind: Pod, name: shop/cart-0, spec: {nodeName: worker-1}, status: {phase: Pending}}
    events:
      - about: Pod/shop/cart-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: recreating the missing symlinks: no such file or directory'
        count: 12
  - name: the storage makes the links again by itself
    expect: silent
    origin: constructed
    logs:
      journal/worker-2/crio: |
        [10m ago] level=warning msg="Can't stat lower layer \"/var/lib/containers/storage/overlay/l/QX7B\" because it does not exist. Going through storage to recreate the missing symlinks."
