format: 1
id: overlay-mtu-differs
title: The cluster network MTU is {{ applied }}, but {{ wanted }} is configured
summary: The cluster network MTU is different from the configured value
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: Network.operator.openshift.io
    where: "!has(self.spec.migration.mtu)"
  - let:
      wanted: self.spec.defaultNetwork.ovnKubernetesConfig.mtu.orValue(self.spec.defaultNetwork.openshiftSDNConfig.mtu)
      applied: ref('Network.config.openshift.io', '', 'cluster').status.clusterNetworkMTU
  - where: has(wanted) && has(applied) && wanted != applied
show: self.spec.defaultNetwork
cause: The MTU can be changed only through an MTU migration, and no migration is in progress.
workaround:
  text: Set the field back to {{ applied }}, and use the MTU migration procedure to change it.
  commands: oc get clusteroperator network
  untested: true
