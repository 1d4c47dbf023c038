format: 1
id: apiserver-named-certificate-missing
title: kube-apiserver restarts because the Secret {{ secret.name }} of a named certificate is missing
summary: kube-apiserver restarts because the Secret of a named certificate is missing
class: bug
severity: critical
product: openshift
merged:
  - {branch: main, date: "2023-06-22", ref: OCPBUGS-8404}
match:
  - object: Pod
    namespace: openshift-kube-apiserver
    name: kube-apiserver-*
    where: >-
      !self.name.contains('-guard-') && self.status.containerStatuses.exists(c, c.restartCount > 0 && (!c.ready ||
      age(c.lastState.terminated.finishedAt) < duration('30m')))
  - object: APIServer.config.openshift.io
    as: config
  - each: config.spec.servingCerts.namedCertificates
  - missing: Secret
    namespace: openshift-config
    name: "{{ item.servingCertificate.name }}"
subjects: [pod, secret]
show: item.servingCertificate.name
group_by: cluster
cause: >-
  The APIServer configuration names the Secret {{ secret.name }}, which is not in openshift-config. The operator rolled
  that reference out without checking it, and kube-apiserver cannot start without the certificate.
workaround:
  text: Create the Secret in openshift-config, or correct its name in the APIServer object.
  commands:
    - oc get apiserver cluster -o jsonpath='{.spec.servingCerts}'
    - oc get secrets -n openshift-config
  untested: true
refs:
  - OCPBUGS-8404
  - https://github.com/openshift/cluster-kube-apiserver-operator/pull/1482
