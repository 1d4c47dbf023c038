format: 1
cases:
  - name: the daemon exited in mid-update
    expect: match
    origin: constructed
    version: '4.15.9'
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          conditions:
            - type: NodeDegraded
              status: 'True'
              reason: 1 nodes are reporting degraded status on sync
              message: 'Node worker-1 is reporting: "unexpected on-disk state validating against rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45:
                content mismatch for file \"/etc/chrony.conf\""'
              lastTransitionTime: 40m ago
      - kind: Pod
        name: openshift-machine-config-operator/machine-config-daemon-k7x2p
        spec: {nodeName: worker-1}
    logs:
      openshift-machine-config-operator/machine-config-daemon-k7x2p/machine-config-daemon/previous: |
        [45m ago] I0601 11:15:00.5 2417 daemon.go:1340] Re-bootstrapping kubelet in response to deferred kubeconfig changes and Get "https://api-int.example.com:6443/api/v1/nodes": dial tcp 192.0.2.5:6443: connect: connection refused
      openshift-machine-config-operator/machine-config-daemon-k7x2p/machine-config-daemon: |
        [30m ago x29] E0601 11:30:00.5 2417 writer.go:226] Marking Degraded due to: unexpected on-disk state validating against rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45: content mismatch for file "/etc/chrony.conf"
    mentions: [/etc/chrony.conf, node/worker-1]
    also: pool-degraded
  - name: someone edited the file
    expect: silent
    origin: constructed
    version: '4.15.9'
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          conditions:
            - type: NodeDegraded
              status: 'True'
              reason: 1 nodes are reporting degraded status on sync
              message: 'Node worker-1 is reporting: "unexpected on-disk state validating against rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45:
                content mismatch for file \"/etc/chrony.conf\""'
              lastTransitionTime: 40m ago
      - kind: Pod
        name: openshift-machine-config-operator/machine-config-daemon-k7x2p
        spec: {nodeName: worker-1}
    logs:
      openshift-machine-config-operator/machine-config-daemon-k7x2p/machine-config-daemon: |
        [30m ago x29] E0601 11:30:00.5 2417 writer.go:226] Marking Degraded due to: unexpected on-disk state validating against rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45: content mismatch for file "/etc/chrony.conf"
    also: [mco-config-drift, pool-degraded]
  - name: the restart was on another node
    expect: silent
    origin: constructed
    version: '4.15.9'
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          conditions:
            - type: NodeDegraded
              status: 'True'
              reason: 1 nodes are reporting degraded status on sync
              message: 'Node worker-2 is reporting: "unexpected on-disk state validating against rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45:
                content mismatch for file \"/etc/chrony.conf\""'
              lastTransitionTime: 40m ago
      - kind: Pod
        name: openshift-machine-config-operator/machine-config-daemon-k7x2p
        spec: {nodeName: worker-1}
      - {kind: Node, name: worker-1}
    logs:
      openshift-machine-config-operator/machine-config-daemon-k7x2p/machine-config-daemon/previous: |
        [45m ago] I0601 11:15:00.5 2417 daemon.go:1340] Re-bootstrapping kubelet in response to deferred kubeconfig changes and Get "https://api-int.example.com:6443/api/v1/nodes": dial tcp 192.0.2.5:6443: connect: connection refused
    also: [mco-config-drift, pool-degraded]
  - name: pasted into a ticket
    expect: match
    origin: constructed
    text: |
      Re-bootstrapping kubelet in response to deferred kubeconfig changes and connection refused

      content mismatch for file "/etc/chrony.conf"
