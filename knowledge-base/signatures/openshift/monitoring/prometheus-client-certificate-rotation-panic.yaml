format: 1
id: prometheus-client-certificate-rotation-panic
title: Prometheus crashes when a client certificate without a CA is renewed
class: bug
severity: warning
product: openshift
affected: ">=4.19 <4.22"
fixed_in: ["4.20.24 inferred", "4.21.17 inferred", "4.22.0 inferred"]
match:
  - panic: [nil pointer dereference, common/config.(*tlsRoundTripper).RoundTrip]
    namespace: [openshift-monitoring, openshift-user-workload-monitoring]
    pod: prometheus-*
    # Most requests pass through this function, so it must be the one that crashed.
    where: self.stack.crashingFrame().contains('(*tlsRoundTripper).RoundTrip')
cause: >-
  A TLS configuration, such as that of a scrape target or a remote write endpoint, has a client certificate but no CA.
  When the certificate's file changes, Prometheus tries to load the CA again, and panics because there is none.
workaround:
  text: >-
    The container restarts with the new certificate. Adding a CA to that TLS configuration should avoid the next crash. This is
    inferred from the fix.
  commands: oc get pods -n {{ panic.namespace }}
  untested: true
refs:
  - OCPBUGS-62118
  - OCPBUGS-86248
  - OCPBUGS-86250
  - OCPBUGS-86251
  - https://github.com/openshift/prometheus/pull/314
source:
  wording: openshift/prometheus@ff416b8cb4:vendor/github.com/prometheus/common/config/http_config.go
  introduced_by: openshift/prometheus@7bdc617cea
  fixed_by:
    - openshift/prometheus@6e5d1aec83
    - openshift/prometheus@77d32a1960
    - openshift/prometheus@5c6b3929ab
