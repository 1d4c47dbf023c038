format: 1
cases:
  - name: a deployer calls it
    expect: match
    origin: constructed
    objects:
      - kind: APIRequestCount.apiserver.openshift.io
        name: cronjobs.v1beta1.batch
        status:
          removedInRelease: '1.25'
          last24h:
          - byNode:
            - byUser:
              - {username: 'system:serviceaccount:shop:deployer'}
    mentions: shop:deployer
  - name: only the garbage collector does
    expect: silent
    origin: constructed
    objects:
      - kind: APIRequestCount.apiserver.openshift.io
        name: cronjobs.v1beta1.batch
        status:
          removedInRelease: '1.25'
          last24h:
          - byNode:
            - byUser:
              - {username: 'system:kube-controller-manager'}
              - {username: 'system:admin', userAgent: kube-controller-manager/v1.21.1+38b3ecc}
              - {username: 'system:admin', userAgent: cluster-policy-controller/v0.0.0}
  - name: the next minor release removes it
    expect: match
    origin: constructed
    version: 4.11.40
    objects:
      - kind: APIRequestCount.apiserver.openshift.io
        name: cronjobs.v1beta1.batch
        status: {removedInRelease: "1.25", last24h: [{byNode: [{byUser: [{username: "system:serviceaccount:shop:nightly"}]}]}]}
    mentions: shop:nightly
    update: at-risk
  - name: only the release after the next removes it
    expect: match
    origin: constructed
    version: 4.10.40
    objects:
      - kind: APIRequestCount.apiserver.openshift.io
        name: cronjobs.v1beta1.batch
        status: {removedInRelease: "1.25", last24h: [{byNode: [{byUser: [{username: "system:serviceaccount:shop:nightly"}]}]}]}
    mentions: shop:nightly
    update: ready
