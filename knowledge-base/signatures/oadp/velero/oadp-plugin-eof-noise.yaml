format: 1
id: oadp-plugin-eof-noise
title: Velero logs an EOF each time a plugin exits
class: noise
severity: info
product: oadp
match:
  - log: received EOF, stopping recv loop
    pod: velero*
group_by: cluster
cause: >-
  Each plugin is a separate process. This debug line shows that the process exited normally. It does not show whether a backup
  worked.
workaround:
  text: No action is needed.
refs:
  - OADP-2176
  - https://github.com/openshift/openshift-docs/blob/099a81de218b02de75bfebb80b03ef6d23973e90/modules/oadp-release-notes-1-3-0.adoc
