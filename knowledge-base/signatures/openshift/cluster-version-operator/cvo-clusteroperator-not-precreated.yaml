format: 1
id: cvo-clusteroperator-not-precreated
title: ClusterOperator {{ operator }} was never created
summary: A ClusterOperator was never created
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: "2022-10-03", ref: OCPBUGS-1636}
match:
  - log: 'error running apply for clusteroperator "<operator>" <...>clusteroperator.config.openshift.io "<_>" not found'
    namespace: openshift-cluster-version
    pod: cluster-version-operator*
  - missing: ClusterOperator.config.openshift.io
    name: "{{ operator }}"
subjects: clusterOperator
cause: >-
  The cluster version operator creates placeholder ClusterOperators only while it installs or updates. One that becomes
  due on a running cluster, as when a feature set is turned on, is never created, and the operator keeps waiting for it.
workaround:
  text: No workaround is known. Check whether a feature set was turned on after the installation.
  commands:
    - oc get featuregate cluster -o yaml
  untested: true
refs:
  - OCPBUGS-1636
  - https://github.com/openshift/cluster-version-operator/pull/840
