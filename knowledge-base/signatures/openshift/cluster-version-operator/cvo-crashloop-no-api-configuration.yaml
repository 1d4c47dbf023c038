format: 1
id: cvo-crashloop-no-api-configuration
title: The cluster version operator crashes after removing its own service account volume
class: bug
severity: critical
product: openshift
affected: ["4.8", "4.9"]
merged:
  - {branch: main, date: "2021-09-21", ref: BZ-2005581}
match:
  - log: "error creating clients: invalid configuration: no configuration has been provided"
    namespace: openshift-cluster-version
    pod: cluster-version-operator*
    generic: true
cause: >-
  In the update from 4.8 to 4.9 the operator began to delete volumes that its manifests do not list. That took away the
  injected token volume of its own pod, so it cannot reach the API server and nothing drives the update.
workaround:
  text: No workaround is known. Confirm that the pod has no service account token volume.
  commands:
    - oc get pod {{ log.pod.name }} -n openshift-cluster-version -o jsonpath='{.spec.volumes[*].name}'
  untested: true
refs:
  - BZ-2005581
  - https://github.com/openshift/cluster-version-operator/pull/660
