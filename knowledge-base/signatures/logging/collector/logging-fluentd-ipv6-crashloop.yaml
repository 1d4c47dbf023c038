format: 1
id: logging-fluentd-ipv6-crashloop
title: Fluentd collectors keep crashing on an IPv6 cluster
class: bug
severity: warning
product: logging
affected: "5.8"
fixed_in: 5.8.1
match:
  - log: 'unexpected error error_class=SocketError error="getaddrinfo: Name or service not known'
    pod: [collector-*, fluentd-*]
  # The start script prints the address. The fix leaves out the brackets.
  - log: "PROM_BIND_IP: [::]"
    namespace: "{{ log.namespace }}"
    pod: "{{ log.pod.name }}"
    as: address
group_by: cluster
cause: >-
  On an IPv6 or dual-stack cluster the collector's metrics server is configured to bind to [::]. Fluentd treats that as a host
  name, cannot resolve it, and exits.
workaround:
  text: Update Logging. The release notes give no workaround.
  commands: oc logs {{ log.pod.name }} -n {{ log.namespace }} --previous
  untested: true
refs:
  - LOG-4706
  - https://github.com/openshift/openshift-docs/blob/22a44cce6631f6c9f8809c0cf4e7496d64fd7ceb/modules/logging-release-notes-5-8-1.adoc
source:
  wording:
    - openshift/cluster-logging-operator@2d4c12fa2e:internal/collector/fluentd/run_script.go
    - openshift/lightspeed-rag-content@4d8bc6fb3c:ocp-product-docs-plaintext/4.16/observability/logging/logging_release_notes/logging-5-8-release-notes.txt
  fixed_by: [openshift/cluster-logging-operator@110877e6bb, openshift/cluster-logging-operator@cdc33d24d7]
  unchecked: 5.5 to 5.7 pass the same address, but only the release notes of 5.8 report the crash.
