format: 1
cases:
  - name: tainted
    expect: match
    origin: constructed
    objects:
      - kind: HyperConverged.hco.kubevirt.io
        name: openshift-cnv/kubevirt-hyperconverged
        status:
          conditions:
            - type: TaintedConfiguration
              status: 'True'
              reason: UnsupportedFeatureAnnotation
              message: Unsupported feature was activated via an HCO annotation
              lastTransitionTime: 50m ago
  - name: no longer tainted
    expect: silent
    origin: constructed
    objects:
      - kind: HyperConverged.hco.kubevirt.io
        name: openshift-cnv/kubevirt-hyperconverged
        status:
          conditions:
            - type: TaintedConfiguration
              status: 'False'
              reason: UnsupportedFeatureAnnotation
              message: Unsupported feature was activated via an HCO annotation
              lastTransitionTime: 50m ago
