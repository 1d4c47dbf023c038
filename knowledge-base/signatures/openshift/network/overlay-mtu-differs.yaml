format: 1
id: overlay-mtu-differs
title: The overlay's MTU is {{ applied }}, but {{ wanted }} is configured
summary: The overlay's MTU is not the one that is configured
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
cause: The MTU changes only through a migration, and none is under way.
workaround:
  text: Put the field back to {{ applied }}, and use the MTU migration procedure to change it.
  commands: oc get clusteroperator network
  untested: true
