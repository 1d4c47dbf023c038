format: 1
cases:
  - name: the Secret appeared
    expect: match
    origin: constructed
    objects: [{kind: Secret, name: openshift-etcd/etcd-all-certs-7}]
    events:
      - about: Deployment.apps/openshift-etcd-operator/etcd-operator
        reason: RequiredInstallerResourcesMissing
        message: 'configmaps: etcd-pod-7, secrets: etcd-all-certs-7'
        count: 3
  - name: the events stopped
    expect: match
    origin: constructed
    events:
      - about: Deployment.apps/openshift-etcd-operator/etcd-operator
        reason: RequiredInstallerResourcesMissing
        message: 'configmaps: etcd-pod-7, secrets: etcd-all-certs-7'
        count: 3
        last: 2h ago
  - name: the Secret never appeared
    expect: silent
    origin: constructed
    objects: [{kind: Secret, name: openshift-etcd/etcd-all-certs-6}]
    events:
      - about: Deployment.apps/openshift-etcd-operator/etcd-operator
        reason: RequiredInstallerResourcesMissing
        message: 'configmaps: etcd-pod-7, secrets: etcd-all-certs-7'
        count: 9
  - name: it repeats without end
    expect: silent
    origin: constructed
    events:
      - about: Deployment.apps/openshift-etcd-operator/etcd-operator
        reason: RequiredInstallerResourcesMissing
        message: 'configmaps: etcd-pod-7, secrets: etcd-all-certs-7'
        count: 900
    also: warning-event-recurs
