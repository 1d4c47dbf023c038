format: 1
cases:
  - name: the member came back
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.15.12'}
          history:
            - {version: '4.15.12', state: Partial, startedTime: 3h ago}
            - {version: '4.15.9', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
      - kind: ClusterOperator.config.openshift.io
        name: etcd
        status: {conditions: [{type: Degraded, status: 'False', lastTransitionTime: 2h ago}]}
    events:
      - about: Deployment.apps/openshift-etcd-operator/etcd-operator
        reason: UnhealthyEtcdMember
        message: 'unhealthy members: master-1'
        count: 4
        last: 35m ago
  - name: the member is still away
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.15.12'}
          history:
            - {version: '4.15.12', state: Partial, startedTime: 3h ago}
            - {version: '4.15.9', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
      - kind: ClusterOperator.config.openshift.io
        name: etcd
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy'
              lastTransitionTime: 2h ago
    events:
      - about: Deployment.apps/openshift-etcd-operator/etcd-operator
        reason: UnhealthyEtcdMember
        message: 'unhealthy members: master-1'
        count: 4
        last: 35m ago
    also: [etcd-member-unhealthy, operator-unavailable-or-degraded]
  - name: no update explains it
    expect: silent
    origin: constructed
    version: '4.15.12'
    events:
      - about: Deployment.apps/openshift-etcd-operator/etcd-operator
        reason: UnhealthyEtcdMember
        message: 'unhealthy members: master-1'
        count: 4
        last: 35m ago
