format: 1
id: openshift-apiserver-loopback-certificate-expired
title: openshift-apiserver has run for a year, and its loopback certificate has expired
class: bug
severity: critical
product: control-plane
affected: "<4.20"
fixed_in: ["4.16.57 inferred", "4.17.48 inferred", "4.18.31 inferred", "4.19.20 inferred", "4.20.0 inferred"]
match:
  - log:
      - "https://[::1]:8443/<...>x509: certificate has expired"
      - "https://127.0.0.1:8443/<...>x509: certificate has expired"
    namespace: openshift-apiserver
    pod: apiserver-*
    container: openshift-apiserver
  # The certificate is valid for 365 days, from one hour before the start.
  - each: log.pod.status.containerStatuses
    as: server
    where: self.name == 'openshift-apiserver' && age(self.state.running.startedAt) >= duration('8759h')
show: server.state.running.startedAt
cause: >-
  The server connects to itself with a certificate that it creates at startup and keeps only in memory. This certificate is
  valid for one year and is never renewed. It is not stored in a Secret, so all the cluster's certificates can look valid.
workaround:
  text: >-
    Restart the pods of openshift-apiserver, one at a time. The new process creates a new certificate. In fixed releases, it is
    valid for three years.
  commands:
    - oc get pods -n openshift-apiserver -o wide
  untested: true
refs:
  - OCPBUGS-61759
  - OCPBUGS-65842
  - OCPBUGS-66229
  - OCPBUGS-74113
  - https://github.com/openshift/openshift-apiserver/pull/569
  - https://github.com/openshift/openshift-apiserver/pull/581
  - https://github.com/openshift/openshift-apiserver/pull/584
  - https://github.com/openshift/openshift-apiserver/pull/595
source:
  wording: openshift/openshift-apiserver@25554fefd8:vendor/k8s.io/apiserver/pkg/server/options/serving_with_loopback.go
  fixed_by:
    - openshift/openshift-apiserver@7f4da5d781
    - openshift/openshift-apiserver@69db80e69d
    - openshift/openshift-apiserver@afa2857f0b
    - openshift/openshift-apiserver@9016b237f1
    - openshift/openshift-apiserver@25554fefd8
  unchecked: The history that was read ends in February 2026, so a later backport to 4.15 was not seen.
