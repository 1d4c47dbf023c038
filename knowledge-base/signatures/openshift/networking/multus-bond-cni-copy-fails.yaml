format: 1
id: multus-bond-cni-copy-fails
title: bond-cni-plugin cannot install over the files of its last run
class: bug
severity: warning
confidence_if_pasted: possible
product: openshift
merged:
  - {branch: main, date: '2026-05-23', ref: OCPBUGS-83863}
match:
  - log: 'mv: <...>File exists'
    namespace: openshift-multus
    container: bond-cni*
    generic: true
  # This is what tells the bug in a ticket.
  - log: bond-cni-plugin
    namespace: openshift-multus
    container: bond-cni*
    as: telltale
    optional: true
info_if: log.pod.isTrue('Ready')
cause: >-
  After a reboot the container installs its files again, and mv will not put a folder where an earlier run left one.
  The container exits each time.
workaround:
  text: No workaround is known. The log names the folder that is in the way.
  commands:
    - oc logs {{ log.pod.name }} -n {{ log.namespace }} -c {{ log.container }}
  untested: true
refs:
  - OCPBUGS-83863
  - https://github.com/openshift/cluster-network-operator/pull/2967
