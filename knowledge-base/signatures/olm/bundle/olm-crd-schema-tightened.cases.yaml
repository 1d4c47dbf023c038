format: 1
cases:
  - name: a field became required
    expect: match
    origin: constructed
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-7xk2p
        spec: {clusterServiceVersionNames: [widgets.v1.4.0]}
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallComponentFailed
              message: >-
                error validating existing CRs against new CRD's schema for "widgets.example.com": error validating
                example.com/v1, Kind=Widget "shop/blue": updated validation is too restrictive: [].spec.owner:
                Required value
    mentions: widgets.example.com
    also: install-plan-failed
  - name: the older wording
    expect: match
    origin: constructed
    version: 4.9.12
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-7xk2p
        spec: {clusterServiceVersionNames: [widgets.v1.4.0]}
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallComponentFailed
              message: >-
                error validating existing CRs against new CRD's schema for "widgets.example.com": error validating
                custom resource against new schema for Widget shop/blue: [].spec.owner: Required value
    also: install-plan-failed
  - name: the false type mismatch
    expect: silent
    origin: constructed
    version: 4.16.20
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-7xk2p
        spec: {clusterServiceVersionNames: [widgets.v1.4.0]}
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallComponentFailed
              message: >-
                error validating existing CRs against new CRD's schema for "widgets.example.com": error validating
                example.com/v1, Kind=Widget "shop/blue": updated validation is too restrictive: [].spec.replicas:
                Invalid value: "number": spec.replicas in body must be of type integer: "number"
    also: [install-plan-failed, olm-crd-validation-integer-as-number]
  - name: a webhook would convert it
    expect: silent
    origin: constructed
    version: 4.15.10
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-7xk2p
        spec: {clusterServiceVersionNames: [widgets.v1.4.0]}
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallComponentFailed
              message: >-
                error validating existing CRs against new CRD's schema for "widgets.example.com": error validating
                example.com/v1, Kind=Widget "shop/blue": updated validation is too restrictive: [].spec.owner:
                Required value
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        spec:
          webhookdefinitions: [{type: ConversionWebhook, conversionCRDs: [widgets.example.com]}]
        status: {phase: Pending}
    also: [csv-not-succeeded, install-plan-failed, olm-crd-validation-ignores-new-conversion-webhook]
  - name: a later plan went through
    expect: silent
    origin: constructed
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-7xk2p
        spec:
          clusterServiceVersionNames: [widgets.v1.4.0]
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallComponentFailed
              message: >-
                error validating existing CRs against new CRD's schema for "widgets.example.com": error validating
                example.com/v1, Kind=Widget "shop/blue": updated validation is too restrictive: [].spec.owner: Required
                value
        metadata: {creationTimestamp: 3d ago}
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-9bq4d
        metadata: {creationTimestamp: 1d ago}
        spec:
          clusterServiceVersionNames: [widgets.v1.4.1]
        status: {phase: Complete}
    also: [install-plan-failed]
  - name: a fraction on a release that validates correctly
    expect: match
    origin: constructed
    version: 4.16.28
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-7xk2p
        spec:
          clusterServiceVersionNames: [widgets.v1.4.0]
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallComponentFailed
              message: >-
                error validating existing CRs against new CRD's schema for "widgets.example.com": error validating
                example.com/v1, Kind=Widget "shop/blue": updated validation is too restrictive: [].spec.replicas:
                Invalid value: "number": spec.replicas in body must be of type integer: "number"
    also: [install-plan-failed]
  - name: a webhook on a release that allows for one
    expect: match
    origin: constructed
    version: 4.15.19
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-7xk2p
        spec:
          clusterServiceVersionNames: [widgets.v1.4.0]
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallComponentFailed
              message: >-
                error validating existing CRs against new CRD's schema for "widgets.example.com": error validating
                example.com/v1, Kind=Widget "shop/blue": updated validation is too restrictive: [].spec.owner: Required
                value
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        spec:
          webhookdefinitions:
            - type: ConversionWebhook
              conversionCRDs: [widgets.example.com]
        status: {phase: Pending}
    also: [csv-not-succeeded, install-plan-failed]
  - name: the new CRD requires another field
    expect: match
    origin: captured
    version: 4.21.3
    objects:
      - kind: Subscription.operators.coreos.com
        name: shop/cart-operator
        spec:
          channel: stable
          name: cart-operator
          source: shop-operators
          sourceNamespace: openshift-marketplace
        status:
          state: AtLatestKnown
          currentCSV: cart-operator.v1.1.0
          installedCSV: cart-operator.v1.1.0
          installPlanRef: {name: install-zdlzc}
          conditions:
            - {type: BundleUnpacking, status: 'True', reason: UnpackingInProgress}
            - type: ResolutionFailed
              status: 'True'
              reason: ConstraintsNotSatisfiable
              message: >-
                constraints not satisfiable: @existing/shop//cart-operator.v1.0.0 and @existing/shop//cart-operator.v1.1.0
                originate from package cart-operator, clusterserviceversion cart-operator.v1.0.0 exists and is not referenced
                by a subscription, subscription cart-operator exists, subscription cart-operator requires @existing/shop//cart-operator.v1.1.0
            - type: InstallPlanFailed
              status: 'True'
              reason: InstallComponentFailed
              message: >-
                error validating existing CRs against new CRD's schema for "carts.shop.example.com": error validating
                shop.example.com/v1, Kind=Cart "shop/main": updated validation is too restrictive: [].spec.currency:
                Required value
              lastTransitionTime: 39m ago
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/cart-operator.v1.0.0
        status:
          phase: Replacing
          reason: BeingReplaced
          message: 'being replaced by csv: cart-operator.v1.1.0'
          lastTransitionTime: 46m ago
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/cart-operator.v1.1.0
        spec: {replaces: cart-operator.v1.0.0}
        status:
          phase: Pending
          reason: RequirementsNotMet
          message: one or more requirements couldn't be found
          lastTransitionTime: 45m ago
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-zdlzc
        spec: {clusterServiceVersionNames: [cart-operator.v1.1.0]}
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallComponentFailed
              message: >-
                error validating existing CRs against new CRD's schema for "carts.shop.example.com": error validating
                shop.example.com/v1, Kind=Cart "shop/main": updated validation is too restrictive: [].spec.currency:
                Required value
              lastTransitionTime: 40m ago
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/shop-operators
        spec: {sourceType: grpc}
        status:
          connectionState:
            address: shop-operators.openshift-marketplace.svc:50051
            lastObservedState: READY
    also: [subscription-failing, csv-not-succeeded, install-plan-failed]
    mentions: 'Cart shop/main fails its validation (spec.currency: Required value)'
