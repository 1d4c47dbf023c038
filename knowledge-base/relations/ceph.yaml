# What Ceph and its daemons depend on.
format: 1
relations:
  - name: parts
    from: CephCluster.ceph.rook.io
    to: cephOutput('osd_tree').nodes.filter(n, n.type == 'osd').map(n, cephDaemon(n.name))
    because: "{{ self }} stores its data on {{ cause }}"
  - name: parts
    from: CephCluster.ceph.rook.io
    to: cephOutput('quorum_status').monmap.mons.map(m, cephDaemon('mon.' + m.name))
    because: "{{ cause }} is a monitor of {{ self }}"
  - name: daemon
    from: CephDaemon
    to: "[self.name.rookDeployment(), self.name.rookPods(), self.name.rookPods().map(p, p.nodeOf()).filter(n, n.isLost())]"
    because: "{{ self }} needs {{ cause }} to run"
    through: true
  # Rook writes the dots of a node's name as dashes.
  - name: daemon
    from: CephDaemon
    to: list('Node').filter(n, n.isLost() && n.name.replace('.', '-') == crushHost(cephOutput('osd_tree'), self.name))
    because: "{{ self }} is on {{ cause }}"
