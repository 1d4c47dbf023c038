format: 1
id: prometheus-direct-io-unsupported
title: Prometheus cannot write its blocks because its volume does not support direct I/O
class: bug
severity: warning
product: openshift
affected: ">=4.21 <4.23"
fixed_in: ["4.21.23 inferred", "4.22.4 inferred"]
match:
  - log: cannot enable Direct IO
    namespace: [openshift-monitoring, openshift-user-workload-monitoring]
    pod: prometheus-*
cause: >-
  From 4.21, Prometheus writes its blocks with direct I/O, which it enables on a file that is already open. Some file systems,
  such as IBM Storage Scale (GPFS), do not allow that, so compaction fails.
workaround:
  text: Update to a fixed release, which falls back to buffered writes. Until then, watch Prometheus's memory and disk use.
  commands: oc get pvc -n {{ log.namespace }}
  untested: true
refs:
  - OCPBUGS-92191
  - OCPBUGS-93919
  - OCPBUGS-93920
  - https://github.com/openshift/prometheus/pull/338
source:
  wording: openshift/prometheus@e3c32a9a3a:tsdb/fileutil/direct_io_writer.go
  introduced_by: openshift/cluster-monitoring-operator@2637b1b9d7
  fixed_by:
    - openshift/prometheus@fb9f64e241
    - openshift/prometheus@13ce9de469
    - openshift/prometheus@12e0045d0a
