format: 1
cases:
  - name: a serving certificate waits
    expect: match
    origin: constructed
    objects:
      - &request
        kind: CertificateSigningRequest.certificates.k8s.io
        name: csr-x7k2p
        metadata: {creationTimestamp: 2h ago}
        spec: &spec {username: "system:node:compute-4", signerName: kubernetes.io/kubelet-serving}
    severity: warning
    mentions: [compute-4, approve csr-x7k2p]
  - name: a later request was granted
    expect: match
    origin: constructed
    objects:
      - *request
      - &granted {kind: CertificateSigningRequest.certificates.k8s.io, name: csr-b9d4f, metadata: {creationTimestamp: 1h ago}, spec: *spec, status: {certificate: Cg==, conditions: [{type: Approved}]}}
    severity: info
  - name: the bootstrapper asks for a node
    expect: match
    origin: constructed
    objects:
      - kind: CertificateSigningRequest.certificates.k8s.io
        name: csr-x7k2p
        spec:
          username: system:serviceaccount:openshift-machine-config-operator:node-bootstrapper
          signerName: kubernetes.io/kube-apiserver-client-kubelet
          request: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlIeU1JR2FBZ0VBTURneEZUQVRCZ05WQkFvTURITjVjM1JsYlRwdWIyUmxjekVmTUIwR0ExVUVBd3dXYzNsegpkR1Z0T201dlpHVTZZMjl0Y0hWMFpTMHhNREJaTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEEwSUFCRmFTCkNLSzFpbnNJaWlYZE9KK2FDaks1SHJGR09Ka2d5T1FmTWJJRHlhaHA5bGlyUm9yWXRBbUVGYkxORUc5ajVUbEYKTVE5QjhLUTRtOWFKVEhFQThOaWdBREFLQmdncWhrak9QUVFEQWdOSEFEQkVBaUFoQkxmV09pYUJheUoxaTNFTgpmNUFqWEV6VUV2aTFEQWZzZHpIWmRnVVB5QUlnSFlraDQ5WFR6anl4bmFYQVZjVmdTdWN4amllU0daZkkrdlh6Cm4wQ0lNcFk9Ci0tLS0tRU5EIENFUlRJRklDQVRFIFJFUVVFU1QtLS0tLQo=
    mentions: request of compute-10 is
  - name: it was granted
    expect: silent
    origin: constructed
    objects: [*granted]
