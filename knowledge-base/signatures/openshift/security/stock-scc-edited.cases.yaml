format: 1
cases:
  - name: everyone may run as root
    expect: match
    origin: constructed
    objects:
      - kind: SecurityContextConstraints.security.openshift.io
        name: anyuid
        priority: 10
        runAsUser: {type: RunAsAny}
        groups: ['system:cluster-admins', 'system:authenticated']
    mentions: in groups
  - name: it was granted to one service account
    expect: silent
    origin: constructed
    objects:
      - kind: SecurityContextConstraints.security.openshift.io
        name: anyuid
        priority: 10
        runAsUser: {type: RunAsAny}
        users: ['system:serviceaccount:shop:cart']
