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
  - name: the update has finished
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.19.12}
          history:
            - {version: 4.19.12, state: Completed, startedTime: 31d ago, completionTime: 30d ago}
            - {version: 4.8.14, state: Completed, startedTime: 131d ago, completionTime: 130d ago}
      - kind: Node
        name: master-0
        labels: {node-role.kubernetes.io/master: ''}
    severity: warning
    confidence: likely
    mentions: 4.19.14
    also: [update-hop-irregular, update-risk-exposure]
  - name: the target has the fix
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.19.14}
          history:
            - {version: 4.19.14, state: Partial, startedTime: 3h ago}
            - {version: 4.19.12, state: Completed, startedTime: 131d ago, completionTime: 130d ago}
            - {version: 4.8.14, state: Completed, startedTime: 231d ago, completionTime: 230d ago}
      - kind: Node
        name: master-0
        labels: {node-role.kubernetes.io/master: ''}
    also: update-hop-irregular
  - name: a release from before the bug
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.19.3}
          history:
            - {version: 4.19.3, state: Partial, startedTime: 3h ago}
            - {version: 4.18.20, state: Completed, startedTime: 131d ago, completionTime: 130d ago}
            - {version: 4.8.14, state: Completed, startedTime: 231d ago, completionTime: 230d ago}
      - kind: Node
        name: master-0
        labels: {node-role.kubernetes.io/master: ''}
    also: [update-hop-irregular, update-risk-exposure]
  - name: a release with the fix
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.19.14}
          history:
            - {version: 4.19.14, state: Completed, startedTime: 31d ago, completionTime: 30d ago}
            - {version: 4.8.14, state: Completed, startedTime: 131d ago, completionTime: 130d ago}
      - kind: Node
        name: master-0
        labels: {node-role.kubernetes.io/master: ''}
    also: update-hop-irregular
  - name: the first release with the job
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.19.10}
          history:
            - {version: 4.19.10, state: Completed, startedTime: 31d ago, completionTime: 30d ago}
            - {version: 4.8.14, state: Completed, startedTime: 131d ago, completionTime: 130d ago}
      - kind: Node
        name: master-0
        labels: {node-role.kubernetes.io/master: ''}
    severity: warning
    confidence: likely
    mentions: 4.19.14
    also: update-hop-irregular
