format: 1
cases:
  - name: between two attempts
    expect: match
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        status:
          phase: Pending
          reason: NeedsReinstall
          conditions:
            - phase: Failed
              reason: InstallComponentFailed
              message: >-
                install strategy failed: Deployment.apps "widgets-manager" is invalid: spec.selector: Invalid
                value: v1.LabelSelector{MatchLabels:map[string]string{"app":"widgets"}, MatchExpressions:[]v1.LabelSelectorRequirement(nil)}:
                field is immutable
            - {phase: Pending, reason: NeedsReinstall}
    mentions: oc delete deployment widgets-manager -n shop
    also: csv-not-succeeded
  - name: mended since
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        status:
          phase: Succeeded
          reason: InstallSucceeded
          conditions:
            - phase: Failed
              reason: InstallComponentFailed
              message: >-
                install strategy failed: Deployment.apps "widgets-manager" is invalid: spec.selector: Invalid
                value: v1.LabelSelector{MatchLabels:map[string]string{"app":"widgets"}, MatchExpressions:[]v1.LabelSelectorRequirement(nil)}:
                field is immutable
  - name: an operator says it of its operand
    expect: silent
    origin: constructed
    logs:
      shop/widgets-manager-7d9c8b6f5-k2x4z/manager: |
        Reconciler error: Deployment.apps "widgets-manager" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app":"widgets"}, MatchExpressions:[]v1.LabelSelectorRequirement(nil)}: field is immutable
