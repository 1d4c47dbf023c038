# Functions over the output of Ceph's commands in an ODF gather.
# A CephDaemon is no API object: it stands for the daemon of that name, such as osd.1.
format: 1
functions:
  # A command that timed out leaves an empty file.
  answerIn(output): "typeOf(output) == 'string' ? undecided('a ceph command gave no answer') : output"
  cephOutput(command): answerIn(file('ceph/must_gather_commands_json_output/ceph_' + command + '_--format_json-pretty'))
  cephDaemon(name): ref('CephDaemon', '', name)
  cephNamespace(): list('CephCluster.ceph.rook.io').gatheredOnly().first().namespace.orValue('openshift-storage')
  # Rook runs osd.1 as rook-ceph-osd-1.
  rookName(daemon): "'rook-ceph-' + daemon.replace('.', '-')"
  rookDeployment(daemon): ref('Deployment.apps', cephNamespace(), daemon.rookName())
  rookPods(daemon): list('Pod', cephNamespace()).gatheredOnly().filter(p, p.name.startsWith(daemon.rookName() + '-'))
  crushHost(tree, daemon): >-
    cel.bind(id, tree.nodes.find(n, n.name == daemon).id, tree.nodes.find(n, n.type == 'host' && id in n.children).name)
