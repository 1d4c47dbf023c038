format: 1
cases:
  - name: it wants something done first
    expect: match
    origin: constructed
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: cloud-credential
        status:
          conditions:
          - {type: Upgradeable, status: 'False', lastTransitionTime: 9d ago, message: an annotation needs updating}
    mentions: an annotation needs updating
  - name: it does not know
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: etcd
        status:
          conditions:
          - {type: Upgradeable, status: Unknown, lastTransitionTime: 9d ago}
