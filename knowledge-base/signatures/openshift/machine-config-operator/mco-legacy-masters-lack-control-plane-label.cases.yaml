format: 1
cases:
  - name: installed as 4.8
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.19.13'}
          history:
            - {version: '4.19.13', state: Partial, startedTime: 3h ago}
            - {version: '4.18.24', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
            - {version: '4.8.14', state: Completed, startedTime: 631d ago, completionTime: 630d ago}
      - {kind: Node, name: master-0, labels: {node-role.kubernetes.io/master: ''}}
    severity: critical
    mentions: oc get node master-0
    also: [update-hop-irregular, update-risk-exposure]
  - name: the label is there
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.19.13'}
          history:
            - {version: '4.19.13', state: Partial, startedTime: 3h ago}
            - {version: '4.18.24', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
            - {version: '4.8.14', state: Completed, startedTime: 631d ago, completionTime: 630d ago}
      - kind: Node
        name: master-0
        labels: {node-role.kubernetes.io/master: '', node-role.kubernetes.io/control-plane: ''}
    also: update-hop-irregular
  - name: a release that does not need it
    expect: silent
    origin: constructed
    version: '4.8.14'
    objects: [{kind: Node, name: master-0, labels: {node-role.kubernetes.io/master: ''}}]
