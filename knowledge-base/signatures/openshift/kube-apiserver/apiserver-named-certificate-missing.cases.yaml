format: 1
cases:
  - name: the name is misspelt
    expect: match
    origin: constructed
    version: '4.12.6'
    objects:
      - kind: Pod
        name: openshift-kube-apiserver/kube-apiserver-master-0
        status:
          phase: Running
          containerStatuses: [{name: kube-apiserver, ready: false, restartCount: 14}]
      - kind: APIServer.config.openshift.io
        name: cluster
        spec:
          servingCerts: {namedCertificates: [{names: [api.example.com], servingCertificate: {name: api-tls}}]}
      - {kind: Secret, name: openshift-config/api-cert}
    mentions: api-tls
  - name: the Secret exists
    expect: silent
    origin: constructed
    version: '4.12.6'
    objects:
      - kind: Pod
        name: openshift-kube-apiserver/kube-apiserver-master-0
        status:
          phase: Running
          containerStatuses: [{name: kube-apiserver, ready: false, restartCount: 14}]
      - kind: APIServer.config.openshift.io
        name: cluster
        spec:
          servingCerts: {namedCertificates: [{names: [api.example.com], servingCertificate: {name: api-tls}}]}
      - {kind: Secret, name: openshift-config/api-tls}
  - name: nothing restarts
    expect: silent
    origin: constructed
    version: '4.12.6'
    objects:
      - kind: Pod
        name: openshift-kube-apiserver/kube-apiserver-master-0
        status:
          phase: Running
          containerStatuses: [{name: kube-apiserver, ready: true, restartCount: 0}]
      - kind: APIServer.config.openshift.io
        name: cluster
        spec:
          servingCerts: {namedCertificates: [{names: [api.example.com], servingCertificate: {name: api-tls}}]}
      - {kind: Secret, name: openshift-config/api-cert}
