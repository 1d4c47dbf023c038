format: 1
cases:
  - name: the ConfigMap is gone
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.9.0'}
          history:
            - {version: '4.9.0', state: Partial, startedTime: 3h ago}
            - {version: '4.8.12', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
            - {version: '4.3.18', state: Completed, startedTime: 631d ago, completionTime: 630d ago}
      - kind: Deployment.apps
        name: openshift-machine-api/cluster-autoscaler-operator
        spec:
          template: {spec: {volumes: [{name: ca-cert, configMap: {name: cluster-autoscaler-operator-ca}}]}}
    listed: ConfigMap/openshift-machine-api
    also: update-hop-irregular
  - name: the ConfigMap is still there
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.9.0'}
          history:
            - {version: '4.9.0', state: Partial, startedTime: 3h ago}
            - {version: '4.8.12', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
            - {version: '4.3.18', state: Completed, startedTime: 631d ago, completionTime: 630d ago}
      - kind: Deployment.apps
        name: openshift-machine-api/cluster-autoscaler-operator
        spec:
          template: {spec: {volumes: [{name: ca-cert, configMap: {name: cluster-autoscaler-operator-ca}}]}}
      - {kind: ConfigMap, name: openshift-machine-api/cluster-autoscaler-operator-ca}
    also: update-hop-irregular
