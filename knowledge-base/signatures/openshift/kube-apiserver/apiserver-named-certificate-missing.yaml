format: 1
id: apiserver-named-certificate-missing
title: kube-apiserver restarts because the Secret {{ secret.name }} of a named certificate is missing
summary: kube-apiserver restarts because the Secret of a named certificate is missing
class: bug
severity: critical
# A Secret that was deleted after the rollout leaves the same state.
confidence: likely
product: openshift
fixed_in: ["4.11.58 inferred", "4.12.48 inferred", "4.13.12 inferred", "4.14.0 inferred"]
match:
  - object: Pod
    namespace: openshift-kube-apiserver
    name: kube-apiserver-*
    where: >-
      !self.name.contains('-guard-') && self.status.containerStatuses.exists(c, c.restartCount > 0 && (!c.ready ||
      age(c.lastState.terminated.finishedAt) < duration('30m')))
  - log: "failed to load SNI cert and key: <...>/user-serving-cert-<...>no such file or directory"
    namespace: openshift-kube-apiserver
    pod: "{{ pod.name }}"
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
  The APIServer configuration refers to {{ has(secret.name) ? 'the Secret ' + secret.name + ', which' : 'a Secret that' }} is
  not in openshift-config. kube-apiserver cannot start without the certificate. The affected releases roll out such a reference
  without checking it. If the Secret existed at first and was deleted later, the cause is the deletion and not this bug.
workaround:
  text: Create the Secret in openshift-config, or correct its name in the APIServer object.
  commands:
    - oc get apiserver cluster -o jsonpath='{.spec.servingCerts}'
    - oc get secrets -n openshift-config
  untested: true
fix: >-
  The fix only prevents a new reference to a missing Secret from being rolled out. A reference that is already rolled out still
  needs the workaround.
refs:
  - OCPBUGS-8404
  - OCPBUGS-15853
  - OCPBUGS-22736
  - OCPBUGS-26405
  - https://github.com/openshift/cluster-kube-apiserver-operator/pull/1482
source:
  wording:
    - openshift/cluster-kube-apiserver-operator@053d031423:vendor/k8s.io/apiserver/pkg/server/options/serving.go
    - openshift/cluster-kube-apiserver-operator@053d031423:pkg/operator/configobservation/apiserver/observe_apiserver.go
  fixed_by:
    - openshift/cluster-kube-apiserver-operator@053d031423
    - openshift/cluster-kube-apiserver-operator@64248a87ca
    - openshift/cluster-kube-apiserver-operator@09d7ddbaba
    - openshift/cluster-kube-apiserver-operator@06f0a3d686
  unchecked: >-
    No earlier release checks for the Secret, so there is no lower bound. The error is put together from the code, not
    from a report.
