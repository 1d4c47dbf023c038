format: 1
cases:
  - name: the time zone link was replaced
    expect: match
    origin: constructed
    version: '4.7.13'
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          conditions:
            - type: NodeDegraded
              status: 'True'
              reason: 1 nodes are reporting degraded status on sync
              message: 'Node worker-1 is reporting: "creating orig file for \"/etc/localtime\": cp: not writing through
                dangling symlink ''/etc/machine-config-daemon/orig/etc/localtime.mcdorig''\n: exit status 1"'
              lastTransitionTime: 40m ago
    mentions: /etc/localtime
    also: pool-degraded
  - name: a script meets a dangling link
    expect: silent
    origin: constructed
    version: '4.7.13'
    logs:
      openshift-machine-config-operator/machine-config-daemon-k7x2p/machine-config-daemon: |
        [30m ago x29] E0601 11:30:00.5 2417 writer.go:226] Marking Degraded due to: cp: not writing through dangling symlink '/etc/resolv.conf'
