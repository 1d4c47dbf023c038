# Functions about the update to `cluster.target`, and for the rules in update-risks.yaml.
format: 1
functions:
  isMinorUpdate(): minorOf(cluster.target) > minorOf(cluster.version)
  # Whether the update enters this stream, such as '4.17'.
  updateEnters(stream): minorOf(cluster.version) < minorOf(stream) && minorOf(cluster.target) >= minorOf(stream)
  patchOf(version): int(version.extract('^\\d+\\.\\d+\\.(\\d+)'))
  # OpenShift 4.9 has Kubernetes 1.22, and the two have kept step since 4.3.
  updateEntersKubernetes(release): updateEnters('4.' + string(int(release.extract('^1\\.(\\d+)')) - 13))
  # The machine-config operator does not drain the only node.
  updateDrainsNodes(): cluster.topology != 'SingleReplica' || size(list('Node').gatheredOnly()) > 1
  # KubeVirt keeps a budget for each VM, and answers an eviction by migrating the VM.
  guardsAVirtualMachine(budget): budget.name.startsWith('kubevirt-disruption-budget-')

  configOf(kind): lookup(kind + '.config.openshift.io', '', 'cluster')
  isOn(platforms): >-
    cel.bind(config, configOf('Infrastructure'), !has(cluster.platform) ? undecided('the collected data does not show the
    platform') : config.status.platformStatus.type.orValue(cluster.platform) in platforms)
  # Other products have an external control plane too. The installer's note tells them apart.
  isOfHyperShift(): >-
    cluster.topology.orValue('External') == 'External'
    && cel.bind(note, lookup('ConfigMap', 'openshift-config', 'openshift-install'),
    (note != null ? note : lookup('ConfigMap', 'openshift-config', 'openshift-install-manifests')).data.invoker == 'hypershift')
  isAro(): lookup('ClusterOperator.config.openshift.io', '', 'aro') != null
  wasInstalledAs(range): >-
    cel.bind(first, lookup('ClusterVersion.config.openshift.io', '', 'version').status.history.last().version,
    has(first) ? inRange(first, range) : undecided('the bundle does not show which release was installed'))
  hasCapability(name): >-
    cel.bind(capabilities, lookup('ClusterVersion.config.openshift.io', '', 'version').status.capabilities,
    name in capabilities.enabledCapabilities
    || !(name in capabilities.knownCapabilities) && undecided('the ClusterVersion does not list the capability ' + name))
  runsOperator(names): >-
    list('ClusterServiceVersion.operators.coreos.com').exists(c, names.exists(name, c.name.startsWith(name + '.')))
  hasNodeLabelled(key, value): list('Node').exists(n, n.labels[key] == value)
  hasAny(kind): list(kind).exists(o, has(o.metadata.name))
  usesOvn(): configOf('Network').status.networkType.orValue(cluster.networkType) == 'OVNKubernetes'
  # Before 4.15 the key had no mode, and being there switched it on.
  usesIpsec(): >-
    usesOvn() && cel.bind(config,
    lookup('Network.operator.openshift.io', '', 'cluster').spec.defaultNetwork.ovnKubernetesConfig.ipsecConfig,
    config != null && !(config.mode in ['Disabled', 'External']))
  credentialsMode(): lookup('CloudCredential.operator.openshift.io', '', 'cluster').spec.credentialsMode.orValue('')
  onlyMetricsShow(what): undecided('only the cluster\'s metrics show ' + what)
