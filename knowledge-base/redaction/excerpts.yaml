# What an evidence pack and a drafted case leave out of an object. All that stays is masked.
#
#   kind   A glob for `Kind.group`. A Secret inside another object counts as a Secret.
#   at     Globs for the dotted paths of values, without positions in lists.
#   but    Globs for the paths among those that stay.
#
# Keys stay, since a missing one can be the fault. Outside `status`, data URLs and documents (JSON, several lines, or
# very long) are treated as `unless_read` wherever they stand.
format: 1

# These values are never held, even where a finding rests on them.
never:
  - kind: Secret
    at: "*"
    but: >-
      apiVersion kind type immutable metadata.name metadata.namespace metadata.uid metadata.resourceVersion
      metadata.*Timestamp metadata.finalizers metadata.ownerReferences.* metadata.labels.*
  - kind: "*"
    at: "*/last-applied-configuration */last-applied */original-configuration *objectset.rio.cattle.io/applied *stringData.*"
  - kind: Route.route.openshift.io
    at: spec.tls.key
  - kind: OAuth*.oauth.openshift.io
    at: secret additionalSecrets *Token code*
  - kind: "*.machineconfiguration.openshift.io"
    at: spec.config.passwd.* spec.*ullSecret spec.*KeyData

# These are held only where a signature matched on that very value.
unless_read:
  - kind: "*"
    at: "*.env.value *Env.value *Envs.value *envVars.value *.httpHeaders.value *parameters.value spec.values.* *.helm.values*"
  - kind: Node
    at: status.nodeInfo.*ID
  - kind: BareMetalHost.metal3.io
    at: "*.serialNumber *.wwn*"
  - kind: ConfigMap
    at: data.* binaryData.*
  - kind: MachineConfig.machineconfiguration.openshift.io
    at: spec.config.*
    but: "*.version *.path *.name *.mode *.overwrite *.enabled *.mask *.compression"
  - kind: ControllerConfig.machineconfiguration.openshift.io
    at: spec.*Data spec.*Bundle*

# These are large and prove little. They go with their keys, unless a signature matched on something in them.
bulky:
  - kind: "*"
    at: metadata.managedFields
  - kind: Node
    at: status.images
  - kind: CustomResourceDefinition.apiextensions.k8s.io
    at: spec.versions.schema spec.validation
  - kind: ClusterServiceVersion.operators.coreos.com
    at: spec.icon spec.maintainers spec.install.spec.*ermissions status.requirementStatus.dependents
  - kind: APIRequestCount.apiserver.openshift.io
    at: status.last24h.byNode status.currentHour.byNode
