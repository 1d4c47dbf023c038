# The statuses are modelled on OLM's.
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: $name, namespace: $namespace}
spec: {name: $name, source: redhat-operators, sourceNamespace: openshift-marketplace}
status: {state: AtLatestKnown, currentCSV: $name.v$version, installedCSV: $name.v$version}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: $name.v$version, namespace: $namespace}
spec: {version: "$version"}
status:
  phase: Succeeded
  reason: InstallSucceeded
  message: install strategy completed with no errors
  lastTransitionTime: "$now"
