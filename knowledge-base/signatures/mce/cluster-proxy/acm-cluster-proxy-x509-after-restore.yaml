format: 1
id: acm-cluster-proxy-x509-after-restore
title: The two ends of cluster-proxy-addon do not trust the same CA
class: bug
severity: warning
confidence: likely
product: mce
match:
  - log: "cannot connect once<...>x509: certificate signed by unknown authority"
    pod: cluster-proxy*
    generic: true
group_by: cluster
cause: >-
  The proxy's agent rejects the certificate of its server. This is a known issue of ACM 2.10 after a hub is backed
  up, reinstalled and restored on the same cluster.
workaround:
  text: >-
    On the hub, switch the add-on off and on again: in spec.overrides.components, set enabled to false for
    cluster-proxy-addon, and then back to true.
  commands:
    - oc get mce multiclusterengine -o yaml > multiclusterengine.yaml
    - oc edit mce multiclusterengine
  risk: The proxy is down meanwhile.
refs:
  - ACM-12113
  - https://github.com/stolostron/rhacm-docs/blob/2.10_stage/release_notes/known_issues_continuity.adoc
