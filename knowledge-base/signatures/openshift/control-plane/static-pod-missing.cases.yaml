format: 1
cases:
  - name: the operator is degraded by it
    expect: match
    origin: constructed
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: kube-apiserver
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: &missing >-
                MissingStaticPodControllerDegraded: static pod lifecycle failure - static pod: "kube-apiserver" in namespace:
                "openshift-kube-apiserver" for revision: 14 on node: "control-1" didn't show up, waited: 4m45s
    mentions: node-logs control-1
    also: operator-unavailable-or-degraded
  - name: the pod came up late
    expect: match
    origin: constructed
    objects:
      - {kind: Pod, name: openshift-kube-apiserver/kube-apiserver-control-1, labels: {revision: "14"}}
    events:
      - {about: Deployment.apps/openshift-kube-apiserver-operator/kube-apiserver-operator, reason: MissingStaticPod, message: *missing}
    severity: info
  - name: a rollout is under way
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: kube-apiserver
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: 3m ago, message: 'NodeInstallerProgressing: 1
              nodes are at revision 13'}
    also: operator-keeps-progressing
