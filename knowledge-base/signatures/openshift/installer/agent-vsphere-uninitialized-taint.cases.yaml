format: 1
cases:
  - name: the installation is stuck
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.14.1'}
          history: [{version: '4.14.1', state: Partial, startedTime: 3h ago}]
      - kind: Infrastructure.config.openshift.io
        name: cluster
        status: {platform: VSphere, platformStatus: {type: VSphere}}
      - kind: Node
        name: master-0
        spec:
          taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}]
      - kind: Node
        name: master-1
        spec:
          taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}]
    mentions: oc adm taint nodes master-0
  - name: the cloud controller manager crashes
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.14.1'}
          history: [{version: '4.14.1', state: Partial, startedTime: 3h ago}]
      - kind: Infrastructure.config.openshift.io
        name: cluster
        status: {platform: VSphere, platformStatus: {type: VSphere}}
      - kind: Node
        name: master-0
        spec:
          taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}]
      - kind: Node
        name: master-1
        spec:
          taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}]
      - kind: Pod
        name: openshift-cloud-controller-manager/vsphere-cloud-controller-manager-0
        spec: {nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/shop/cart:2'}]}
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container}}
    also: pod-crash-looping
  - name: another platform
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.14.1'}
          history: [{version: '4.14.1', state: Partial, startedTime: 3h ago}]
      - kind: Infrastructure.config.openshift.io
        name: cluster
        status: {platform: AWS, platformStatus: {type: AWS}}
      - kind: Node
        name: master-0
        spec:
          taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}]
      - kind: Node
        name: master-1
        spec:
          taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}]
    also: update-risk-exposure
