format: 1
id: kube-apiserver-audit-map-crash
title: kube-apiserver crashes while it writes an audit event
class: bug
severity: warning
product: control-plane
affected: "<4.20"
fixed_in: ["4.17.43", "4.18.28", "4.19.13", "4.20.0"]
match:
  - panic: [concurrent map iteration and map write, audit/log.(*backend).logEvent]
    namespace: openshift-kube-apiserver
    pod: kube-apiserver-*
cause: >-
  One thread writes the audit event of a request while another is still adding annotations to it. A failing admission webhook
  can cause this. Go then stops the whole process, and its clients all reconnect to the other API servers.
workaround:
  text: The API server restarts automatically. Look for admission webhooks that fail or time out, and fix them.
  commands:
    - oc get validatingwebhookconfigurations,mutatingwebhookconfigurations
  untested: true
refs:
  - OCPBUGS-56594
  - OCPBUGS-61347
  - OCPBUGS-61488
  - OCPBUGS-61773
  - OCPBUGS-63460
  - https://github.com/kubernetes/kubernetes/issues/120507
  - https://github.com/kubernetes/kubernetes/pull/129472
  - https://github.com/openshift/lightspeed-rag-content/blob/05480d994e5cdc638389da51ef1f7a8cd05e701d/ocp-product-docs-plaintext/4.17/release_notes/ocp-4-17-release-notes.txt
source:
  wording: openshift/openshift-apiserver@25554fefd8:vendor/k8s.io/apiserver/plugin/pkg/audit/log/backend.go
  unchecked: >-
    The history of openshift/kubernetes was not read, so the fixed releases are those of the release notes, the first
    affected release is not known, and the function was read in a vendored copy of the same library.
