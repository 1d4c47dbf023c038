# Functions about objects that configure a set of nodes.
format: 1
functions:
  nodesUnder(object): list('Node').filter(n, selects(object.spec.nodeSelector.orValue({}), n.labels))
  highestReservedCpu(profile): profile.spec.cpu.reserved.extractAll('(\\d+)').map(id, int(id)).max()
  # With CPUs switched off, the numbers of the others can be higher than their count.
  lacksReservedCpus(node, profile): >-
    profile.highestReservedCpu() >= quantity(node.status.capacity.cpu) && !has(profile.spec.cpu.offlined)
    && !profile.spec.additionalKernelArgs.exists(arg, arg.contains('nosmt'))
  egressNodes(): list('Node').filter(n, 'k8s.ovn.org/egress-assignable' in n.labels)
  osConfigOf(build): ref('MachineOSConfig.machineconfiguration.openshift.io', '', build.spec.machineOSConfig.name)
  # Clients of Kubernetes' leader election call themselves HOSTNAME_RANDOM.
  holderOf(lease): ref('Pod', lease.namespace, lease.spec.holderIdentity.extract('^([^_]+)_'))
