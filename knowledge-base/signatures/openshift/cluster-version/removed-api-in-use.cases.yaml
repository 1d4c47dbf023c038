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
