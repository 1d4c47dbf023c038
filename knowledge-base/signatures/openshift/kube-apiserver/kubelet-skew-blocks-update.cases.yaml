format: 1
cases:
  - name: the update is long over
    expect: match
    origin: constructed
    version: '4.14.20'
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: kube-apiserver
        status:
          conditions:
            - type: Upgradeable
              status: 'False'
              reason: KubeletMinorVersion_KubeletMinorVersionUnsupportedNextUpgrade
              message: 'KubeletMinorVersionUpgradeable: Kubelet minor versions on nodes worker-0 and worker-1 will not be
                supported in the next OpenShift minor version upgrade.'
              lastTransitionTime: 2h ago
    severity: warning
    also: operator-not-upgradeable
  - name: the update is under way
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.14.20'}
          history:
            - {version: '4.14.20', state: Partial, startedTime: 3h ago}
            - {version: '4.13.40', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
      - kind: ClusterOperator.config.openshift.io
        name: kube-apiserver
        status:
          conditions:
            - type: Upgradeable
              status: 'False'
              reason: KubeletMinorVersion_KubeletMinorVersionUnsupportedNextUpgrade
              message: 'KubeletMinorVersionUpgradeable: Kubelet minor versions on nodes worker-0 and worker-1 will not be
                supported in the next OpenShift minor version upgrade.'
              lastTransitionTime: 2h ago
    also: [operator-not-upgradeable, update-risk-exposure]
