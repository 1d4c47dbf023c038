format: 1
id: node-bootstrap-config-differs
title: Node {{ node.name }} was installed with a different configuration from the one that the cluster renders
summary: A node was installed with a different configuration from the one that the cluster renders
class: misconfiguration
severity: warning
product: openshift
match:
  # A gather takes this file only from degraded nodes.
  - each: list('Node').gatheredOnly().filter(n, n.hasConfigError())
    as: node
  - file: machine_config_ondisk/*/bootstrapconfigdiff
    says: Bootstrap generated MC <installed> vs In-cluster generated MC <rendered> diffs
    where: self == file('machine_config_ondisk/' + node.name + '/bootstrapconfigdiff')
  - let:
      parts: file.extract('Granular diff:\\s*(.*)').extractAll('(\\w+):true')
group_by: "{{ installed }}"
cause: >-
  The installer rendered {{ installed }} and the cluster rendered {{ rendered }}, so the node runs a MachineConfig that does not
  exist.{{ size(parts) > 0 ? ' They differ in: ' + parts.join(', ') + '.' : '' }} Usually a setting, such as the proxy, was
  applied to only one of the two.
workaround:
  text: >-
    Read the full list of differences in the file bootstrapconfigdiff, under machine_config_ondisk in the must-gather. Correct
    the setting that causes them, and install again.
  untested: true
