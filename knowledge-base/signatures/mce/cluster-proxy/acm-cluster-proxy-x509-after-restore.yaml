format: 1
id: acm-cluster-proxy-x509-after-restore
title: The agent and the server of cluster-proxy-addon do not trust the same CA
class: misconfiguration
severity: warning
confidence: likely
product: mce
match:
  - log: "cannot connect once<...>x509: certificate signed by unknown authority"
    pod: cluster-proxy*
    generic: true
group_by: cluster
cause: >-
  The proxy's agent rejects the certificate that it gets from the server's address. This is documented for a hub that was backed
  up, reinstalled and restored on the same cluster. A proxy or load balancer that terminates TLS between them gives the same
  error.
workaround:
  text: >-
    If the hub was restored, disable the add-on on the hub and enable it again. In spec.overrides.components, set enabled to
    false for cluster-proxy-addon, and then back to true.
  commands:
    - oc get mce multiclusterengine -o yaml > multiclusterengine.yaml
    - oc edit mce multiclusterengine
  risk: The proxy is down while the add-on is disabled.
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.10_stage/release_notes/known_issues_continuity.adoc
source:
  wording: stolostron/rhacm-docs@5d4a4bd63d:release_notes/known_issues_continuity.adoc
