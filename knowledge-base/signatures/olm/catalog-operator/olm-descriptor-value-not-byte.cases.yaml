format: 1
cases:
  - name: only the log shows it
    expect: match
    origin: constructed
    version: 4.4.9
    logs: &refused
      openshift-operator-lifecycle-manager/catalog-operator-7c9f6d-k2j8w/catalog-operator: |
        level=warning msg="error creating csv cache.v0.3.0: ClusterServiceVersion.operators.coreos.com \"cache.v0.3.0\" is invalid: spec.customresourcedefinitions.owned.specDescriptors.value: Invalid value: \"\": spec.customresourcedefinitions.owned.specDescriptors.value in body must be of type byte: \"\""
    mentions: [cache.v0.3.0, no platform fix]
  - name: a release that does not enforce the schema
    expect: silent
    origin: constructed
    version: 4.3.18
    logs: *refused
  - name: another field is invalid
    expect: silent
    origin: constructed
    version: 4.4.9
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-7c9f6d-k2j8w/catalog-operator: |
        error creating csv cache.v0.3.0: ClusterServiceVersion.operators.coreos.com "cache.v0.3.0" is invalid: spec.displayName: Required value
