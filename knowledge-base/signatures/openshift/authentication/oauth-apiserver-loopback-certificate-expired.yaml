format: 1
id: oauth-apiserver-loopback-certificate-expired
title: oauth-apiserver has run for a year, and its loopback certificate has expired
class: bug
severity: critical
product: control-plane
affected: "<4.20"
fixed_in: ["4.15.62 inferred", "4.16.57 inferred", "4.17.48 inferred", "4.18.31 inferred", "4.19.20 inferred", "4.20.0 inferred"]
match:
  - log:
      - "https://[::1]:8443/<...>x509: certificate has expired"
      - "https://127.0.0.1:8443/<...>x509: certificate has expired"
    namespace: openshift-oauth-apiserver
    pod: apiserver-*
    container: oauth-apiserver
  # The certificate is valid for 365 days, from one hour before the start.
  - each: log.pod.status.containerStatuses
    as: server
    where: self.name == 'oauth-apiserver' && age(self.state.running.startedAt) >= duration('8759h')
show: server.state.running.startedAt
cause: >-
  The server connects to itself with a certificate that it creates at startup and keeps only in memory. This certificate is
  valid for one year and is never renewed. It is not stored in a Secret, so all the cluster's certificates can look valid.
workaround:
  text: >-
    Restart the pods of oauth-apiserver, one at a time. The new process creates a new certificate. In fixed releases, it is
    valid for three years.
  commands:
    - oc get pods -n openshift-oauth-apiserver -o wide
  untested: true
refs:
  - OCPBUGS-61760
  - OCPBUGS-65841
  - OCPBUGS-66228
  - OCPBUGS-74112
  - OCPBUGS-74925
  - https://github.com/openshift/oauth-apiserver/pull/152
  - https://github.com/openshift/oauth-apiserver/pull/155
  - https://github.com/openshift/oauth-apiserver/pull/157
  - https://github.com/openshift/oauth-apiserver/pull/166
  - https://github.com/openshift/oauth-apiserver/pull/173
source:
  wording: openshift/oauth-apiserver@6f61207792:vendor/k8s.io/apiserver/pkg/server/options/serving_with_loopback.go
  fixed_by:
    - openshift/oauth-apiserver@022c761441
    - openshift/oauth-apiserver@33c6d284c6
    - openshift/oauth-apiserver@d18ddace4b
    - openshift/oauth-apiserver@e078aeb290
    - openshift/oauth-apiserver@6f61207792
    - openshift/oauth-apiserver@2a98b2ccd9
