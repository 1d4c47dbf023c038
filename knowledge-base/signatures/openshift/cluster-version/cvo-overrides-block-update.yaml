format: 1
id: cvo-overrides-block-update
title: Overrides in the ClusterVersion block updates
class: misconfiguration
severity: warning
product: openshift
latent: true
match:
  - any:
      - object: ClusterVersion.config.openshift.io
        says: Disabling ownership via cluster version overrides prevents
      - object: ClusterVersion.config.openshift.io
        where: self.spec.overrides.exists(o, o.unmanaged)
show: clusterVersion.spec.overrides
# The installer sets overrides of its own while it bootstraps.
info_if: cluster.installing
critical_if: >-
  self.status.conditions.exists(c, c.type in ['ReleaseAccepted', 'Failing'] && c.message.contains('cluster version
  overrides'))
blocks_update: true
cause: >-
  The cluster version operator is configured not to manage {{ self.spec.overrides.filter(o, o.unmanaged).map(o, o.kind + ' ' +
  o.name).join(', ').extract('(.+)').orValue('some of its objects') }}. It will not start an update while these overrides are
  set.
workaround:
  text: Remove the overrides.
  commands:
    - oc get clusterversion version -o yaml > clusterversion.yaml
    - oc patch clusterversion version --type=json -p '[{"op":"remove","path":"/spec/overrides"}]'
  risk: Any manual changes to those objects are reverted.
refs: https://github.com/openshift/cluster-version-operator/blob/6e719331fb5863141397f35b1f47bed42148a6dd/pkg/payload/precondition/clusterversion/upgradeable.go
