format: 1
id: scheduler-cannot-write-own-certificate
title: kube-scheduler cannot start, because it cannot write its self-signed certificate
class: bug
severity: critical
product: control-plane
affected: ">=4.20 <4.22"
fixed_in: ["4.20.20 inferred", "4.21.13 inferred", "4.22.0 inferred"]
match:
  - log: "mkdir /var/run/kubernetes: read-only file system"
    namespace: openshift-kube-scheduler
    container: kube-scheduler
    # Any Kubernetes server with a read-only root says the same.
    generic: true
cause: >-
  If the Secret serving-cert does not exist when a revision is created, the scheduler signs a certificate itself and writes it
  to /var/run/kubernetes. Since 4.20 its root file system is read-only, and no volume is mounted there.
workaround:
  text: >-
    Check whether the Secret serving-cert exists. If it does not, find out why the service CA has not issued it. A revision that
    is created with the Secret does not write to that directory.
  commands:
    - oc get secret serving-cert -n openshift-kube-scheduler
    - oc get pods -n openshift-service-ca -o wide
  untested: true
refs:
  - OCPBUGS-82503
  - OCPBUGS-83736
  - OCPBUGS-83737
  - OCPBUGS-83738
  - https://github.com/openshift/cluster-kube-scheduler-operator/pull/638
  - https://github.com/openshift/cluster-kube-scheduler-operator/pull/640
  - https://github.com/openshift/cluster-kube-scheduler-operator/pull/641
  - https://github.com/openshift/cluster-kube-scheduler-operator/pull/642
source:
  wording: openshift/cluster-kube-scheduler-operator@58cbd296ee:bindata/assets/kube-scheduler/pod.yaml
  introduced_by: openshift/cluster-kube-scheduler-operator@58cbd296ee
  fixed_by:
    - openshift/cluster-kube-scheduler-operator@25d2c41c38
    - openshift/cluster-kube-scheduler-operator@51ea59abd0
    - openshift/cluster-kube-scheduler-operator@5ef1df3be4
    - openshift/cluster-kube-scheduler-operator@84eb8c5a73
  unchecked: The wording is Go's for the failed mkdir that the pull request describes, and no log of it was seen.
