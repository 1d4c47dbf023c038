format: 1
cases:
  - name: sixteen keys
    expect: match
    origin: constructed
    objects:
      - &encrypted {kind: APIServer.config.openshift.io, name: cluster, spec: {encryption: {type: aescbc}}}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-1}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-2}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-3}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-4}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-5}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-6}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-7}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-8}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-9}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-10}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-11}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-12}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-13}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-14}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-15}
      - {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-16}
  - name: one key
    expect: silent
    origin: constructed
    objects: [*encrypted, {kind: Secret, name: openshift-config-managed/encryption-key-openshift-apiserver-1}]
