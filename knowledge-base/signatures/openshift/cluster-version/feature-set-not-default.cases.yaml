format: 1
cases:
  - name: previews are on
    expect: match
    origin: constructed
    objects:
      - {kind: FeatureGate.config.openshift.io, name: cluster, spec: {featureSet: TechPreviewNoUpgrade}}
  - name: the default
    expect: silent
    origin: constructed
    objects:
      - {kind: FeatureGate.config.openshift.io, name: cluster, spec: {}}
