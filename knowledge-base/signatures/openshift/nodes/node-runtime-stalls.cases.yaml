format: 1
cases:
  - name: it stalls
    expect: match
    origin: constructed
    logs:
      journal/control-1/kubelet: |
        [20m ago x6] "Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 3m10s ago; threshold is 3m0s"
  - name: the kubelet has only just started
    expect: silent
    origin: constructed
    logs:
      journal/control-1/kubelet: |
        [20m ago x6] "Skipping pod synchronization" err="PLEG is not healthy: pleg has yet to be successful"
