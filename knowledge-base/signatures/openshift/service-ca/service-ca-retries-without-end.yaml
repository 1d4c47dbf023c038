format: 1
id: service-ca-retries-without-end
title: The service CA has tried {{ tries }} times to create the certificate Secret of {{ self.namespace }}/{{ self.name }}
summary: The service CA keeps trying to create the certificate Secret of a Service
class: bug
severity: warning
product: openshift
affected: "<4.20"
fixed_in: "4.20.0"
match:
  - object: Service
    # The count stays behind when the Service stops asking for a certificate.
    where: >-
      self.annotations['service.beta.openshift.io/serving-cert-secret-name'].orValue('') != ''
      || self.annotations['service.alpha.openshift.io/serving-cert-secret-name'].orValue('') != ''
  - let:
      tries: self.annotations['service.beta.openshift.io/serving-cert-generation-error-num'].orValue('').extract('^([0-9]{1,18})$')
  # It is meant to stop at 10.
  - where: has(tries) && int(tries) > 20
show: self.annotations['service.beta.openshift.io/serving-cert-generation-error']
cause: >-
  The Secret cannot be created: {{ self.annotations['service.beta.openshift.io/serving-cert-generation-error'] }}. The
  controller should stop after 10 attempts, but it does not stop while the Secret is missing. It records each failure on the
  Service, and that change immediately triggers the next attempt.
workaround:
  text: >-
    Fix the cause of that error, such as an invalid name in the annotation service.beta.openshift.io/serving-cert-secret-name.
    The fix only ends the loop, and does not create the Secret.
  commands:
    - oc get service {{ self.name }} -n {{ self.namespace }} -o yaml
  untested: true
refs:
  - OCPBUGS-56599
  - OCPBUGS-61966
  - https://github.com/openshift/service-ca-operator/pull/274
  - https://github.com/openshift/service-ca-operator/pull/275
  - https://github.com/openshift/lightspeed-rag-content/blob/05480d994e5cdc638389da51ef1f7a8cd05e701d/ocp-product-docs-plaintext/4.20/release_notes/ocp-4-20-release-notes.txt
source:
  wording: openshift/service-ca-operator@37e0c31790:pkg/controller/servingcert/controller/secret_creating_controller.go
  fixed_by:
    - openshift/service-ca-operator@a40d9a8ec6
    - openshift/service-ca-operator@37e0c31790
  unchecked: The first affected release is not known, but 4.6 has the same code.
