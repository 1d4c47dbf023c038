format: 1
families:
  - id: olm-unsatisfiable
    wordings:
      - constraints not satisfiable
    means: OLM cannot find a set of operator versions that satisfies all Subscriptions and dependencies in the namespace.
    causes:
      - A dependency is not in any catalog.
      - A ClusterServiceVersion is left over without its Subscription.
      - Two Subscriptions provide the same API.
    check: Check every Subscription and ClusterServiceVersion in the namespace for a missing dependency or a leftover. One bad Subscription blocks all the others there.
    commands:
      - oc get subscriptions.operators.coreos.com,clusterserviceversions -n {{ ns }}
      - oc get catalogsources -A
    source: operator-framework/operator-lifecycle-manager:pkg/controller/registry/resolver/solver/solve.go
    examples:
      - 'constraints not satisfiable: subscription web exists, clusterserviceversion web.v1.2.0 exists and is not referenced by a subscription'

  - id: olm-package-not-in-catalog
    wordings:
      - regex:no operators found (?:in|from|with|matching) .*
    means: The catalog does not offer the package, channel or version that the Subscription requests.
    causes:
      - The package, channel or catalog name is wrong.
      - The catalog was updated or mirrored without it.
      - The catalog's pod is not ready.
    check: Check that the Subscription's package, channel and startingCSV exist in the catalog that it names.
    commands:
      - oc get subscriptions.operators.coreos.com -A
      - oc get packagemanifests -n openshift-marketplace -o custom-columns='name:.metadata.name,catalog:.status.catalogSource,channels:.status.channels[*].name'
    source: operator-framework/operator-lifecycle-manager:pkg/controller/registry/resolver/resolver.go
    examples:
      - 'constraints not satisfiable: no operators found in channel stable-1 of package web in the catalog referenced by subscription web'

  - id: olm-catalog-unreachable
    wordings:
      - failed to populate resolver cache from source
      - error using catalogsource
    means: OLM could not read one of the catalogs, which can stop Subscriptions to the others too.
    causes:
      - The catalog's pod cannot pull its image, or crashes.
      - A default catalog is still enabled in a disconnected cluster.
    check: Find the CatalogSource whose state is not READY, and check why its pod does not run.
    commands:
      - oc get catalogsources -A -o custom-columns='name:.metadata.name,state:.status.connectionState.lastObservedState'
      - oc get pods -n openshift-marketplace
    source:
      - openshift/operator-framework-olm:staging/operator-lifecycle-manager/pkg/controller/registry/resolver/cache/cache.go
      - operator-framework/operator-lifecycle-manager:pkg/controller/registry/resolver/cache/cache.go
    examples:
      - 'failed to populate resolver cache from source example-operators/openshift-marketplace: context deadline exceeded'

  - id: olm-unpack-failed
    wordings:
      - bundle unpacking failed
    means: The Job that unpacks the operator's bundle failed or timed out.
    causes:
      - The bundle's image cannot be pulled or was not mirrored.
      - The Job's pod could not be scheduled or admitted.
    check: Find the failed unpack Job in the catalog's namespace, and check that its bundle image can be pulled.
    commands:
      - oc get jobs,pods -n openshift-marketplace
      - oc get events -n openshift-marketplace --field-selector type=Warning
    source: operator-framework/operator-lifecycle-manager:pkg/controller/operators/catalog/operator.go
    examples:
      - 'bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified deadline'

  - id: olm-operator-group
    wordings:
      - no operator group found that is managing this namespace
      - more than one operator group(s) are managing this namespace
      - csv created in namespace with multiple operatorgroups
      - csv in namespace with no operatorgroups
      - InstallModeType not supported
    means: The namespace does not have exactly one OperatorGroup whose targets this operator supports.
    causes:
      - The OperatorGroup is missing, or a second one was added.
      - Its target namespaces are not supported by the operator's install modes.
    check: Make sure that the namespace has exactly one OperatorGroup, and that the operator supports its target namespaces.
    commands:
      - oc get operatorgroups -A -o custom-columns='namespace:.metadata.namespace,name:.metadata.name,targets:.spec.targetNamespaces'
    source:
      - operator-framework/operator-lifecycle-manager:pkg/lib/scoped/querier.go
      - operator-framework/operator-lifecycle-manager:pkg/controller/operators/olm/operator.go
      - openshift/operator-framework-olm:staging/api/pkg/operators/v1alpha1/clusterserviceversion.go
    examples:
      - OwnNamespace InstallModeType not supported, cannot configure to watch own namespace

  - id: olm-objects-fail-new-schema
    wordings:
      - error validating existing CRs against new CRD's schema<...>
    means: OLM stopped an update because it could not confirm that the existing custom resources are valid for the new CRD.
    causes:
      - A resource has a value that the new version no longer allows.
      - The resources cannot be listed because their conversion webhook is down.
    check: Find the rejected custom resource in the status of the failed InstallPlan, and correct it. Do not delete the CRD, because that deletes all its objects.
    commands:
      - oc get installplans -A
    source: operator-framework/operator-lifecycle-manager:pkg/controller/operators/catalog/step.go
    examples:
      - 'error validating existing CRs against new CRD''s schema for "widgets.example.com": spec.size: Required value'

  - id: olm-api-has-two-owners
    wordings:
      - intersecting operatorgroups provide the same apis
      - conflicting CRD owner in namespace
    means: Two installed operators provide the same API for the same namespaces, which OLM does not allow.
    causes:
      - The operator is installed twice, such as once for all namespaces and once for one.
    check: Find both installations, and keep only one. Do not delete the CRDs, because that deletes all their objects.
    commands:
      - oc get subscriptions.operators.coreos.com,operatorgroups -A
    source: openshift/operator-framework-olm:staging/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go
    examples:
      - intersecting operatorgroups provide the same apis

  - id: olm-requirements-missing
    wordings:
      - one or more requirements couldn't be found
    means: The ClusterServiceVersion waits for a CRD, service account, permission or Kubernetes version that it requires.
    causes:
      - Its InstallPlan failed or has not finished.
      - A required object was deleted.
    check: Read status.requirementStatus of the ClusterServiceVersion, and find the entries that are not Present.
    commands:
      - oc describe clusterserviceversions -n {{ ns }}
      - oc get installplans -A
    vague: true
    source: openshift/operator-framework-olm:staging/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go
    examples:
      - one or more requirements couldn't be found

  - id: olm-channel-has-two-heads
    wordings:
      - multiple channel heads found in graph
    means: A channel in the catalog has more than one newest version, so the catalog is invalid.
    causes:
      - Filtering for a mirror removed the versions that link the others.
    check: Build or mirror the catalog again with an unbroken range of versions for this package.
    commands:
      - oc get catalogsources -A
    source: openshift/operator-framework-olm:staging/operator-registry/alpha/model/model.go
    examples:
      - 'multiple channel heads found in graph: web.v1.2.0, web.v1.4.0'
