format: 1
id: mce-import-controller-stale-kubeconfig
title: "A cluster cannot be imported again: the hub's saved kubeconfig no longer trusts it"
class: environment
severity: warning
product: mce
match:
  - log:
      - "clusterdeployment-controller<...>x509: certificate signed by unknown authority"
      - "x509: certificate signed by unknown authority<...>clusterdeployment-controller"
    pod: managedcluster-import-controller-*
group_by: cluster
cause: >-
  To import a cluster that it provisioned, the hub uses the admin kubeconfig that it saved during provisioning. The managed
  cluster's API certificate has changed since then, and that kubeconfig does not have the new CA.
workaround:
  text: >-
    Put a working kubeconfig into the keys kubeconfig and raw-kubeconfig of the Secret that the cluster's ClusterDeployment
    refers to.
  commands: >-
    oc get clusterdeployment -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.spec.clusterMetadata.adminKubeconfigSecretRef.name
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/clusters/support_troubleshooting/trouble_cluster_reimport_fails_mce.adoc
