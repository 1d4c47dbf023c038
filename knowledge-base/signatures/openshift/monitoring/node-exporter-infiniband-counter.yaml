format: 1
id: node-exporter-infiniband-counter
title: node-exporter reports no InfiniBand metrics because one counter cannot be read
class: bug
severity: info
product: openshift
affected: ">=4.14 <4.21"
fixed_in: ["4.20.4 inferred", "4.21.0 inferred"]
match:
  - log: 'error obtaining InfiniBand class info: failed to read file "<_>/counters/<counter>": invalid argument'
    namespace: openshift-monitoring
    pod: node-exporter-*
cause: >-
  The adapter's driver returns "invalid argument" for the counter {{ counter }}. node-exporter should skip that counter, but it
  drops all InfiniBand metrics of the node, and logs this at every scrape. Its other metrics are not affected.
workaround:
  text: Update to a fixed release if you need the InfiniBand metrics.
  untested: true
refs:
  - OCPBUGS-62727
  - OCPBUGS-63624
  - https://github.com/openshift/node_exporter/pull/173
source:
  wording:
    - openshift/node_exporter@c90542d8ce:collector/infiniband_linux.go
    - openshift/node_exporter@c90542d8ce:vendor/github.com/prometheus/procfs/sysfs/class_infiniband.go
  introduced_by: openshift/node_exporter@3eb8ba7e9a
  fixed_by:
    - openshift/node_exporter@39d7287357
    - openshift/node_exporter@fa749d65d8
