format: 1
id: sdn-blocks-4-17
title: OpenShiftSDN must be replaced before the update to 4.17
class: misconfiguration
severity: warning
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    name: network
    condition: Upgradeable=False
    says: configured with OpenShiftSDN, which is not supported in the next version
latent: true
cause: >-
  OpenShift 4.17 does not include this network plugin, so the operator blocks the minor update. Nothing is broken now.
workaround:
  text: Migrate the cluster to OVN-Kubernetes, then update.
refs:
  - >-
    https://docs.openshift.com/container-platform/4.16/networking/ovn_kubernetes_network_provider/migrate-from-openshift-sdn.html
