format: 1
id: kube-apiserver-loopback-certificate-expired
title: kube-apiserver has run for a year, and its loopback certificate has expired
class: bug
severity: critical
product: control-plane
affected: "<4.19"
fixed_in: ["4.15.56", "4.16.44", "4.17.35", "4.18.18", "4.19.0"]
match:
  - log:
      - "https://[::1]:6443/<...>x509: certificate has expired"
      - "https://127.0.0.1:6443/<...>x509: certificate has expired"
    namespace: openshift-kube-apiserver
    pod: kube-apiserver-*
    container: kube-apiserver
  # The certificate is valid for 365 days, from one hour before the start.
  - each: log.pod.status.containerStatuses
    as: server
    where: self.name == 'kube-apiserver' && age(self.state.running.startedAt) >= duration('8759h')
show: server.state.running.startedAt
cause: >-
  The server connects to itself with a certificate that it creates at startup and keeps only in memory. This certificate is
  valid for one year and is never renewed. It is not stored in a Secret, so all the cluster's certificates can look valid.
workaround:
  text: >-
    Restart the kube-apiserver container on each control plane node, one node at a time. The new process creates a new
    certificate. In fixed releases, it is valid for three years.
  commands:
    - oc get pods -n openshift-kube-apiserver -o wide
  untested: true
refs:
  - OCPBUGS-54208
  - OCPBUGS-56835
  - OCPBUGS-57196
  - OCPBUGS-58054
  - OCPBUGS-59147
  - https://github.com/openshift/kubernetes/pull/2277
  - https://github.com/kubernetes/kubernetes/issues/86552
  - https://github.com/openshift/lightspeed-rag-content/blob/05480d994e5cdc638389da51ef1f7a8cd05e701d/ocp-product-docs-plaintext/4.18/release_notes/ocp-4-18-release-notes.txt
source:
  wording: openshift/openshift-apiserver@25554fefd8:vendor/k8s.io/client-go/util/cert/cert.go
  unchecked: >-
    The history of openshift/kubernetes was not read, so the fixed releases are those of the release notes, and the
    certificate's lifetime was read in a vendored copy of the same library.
