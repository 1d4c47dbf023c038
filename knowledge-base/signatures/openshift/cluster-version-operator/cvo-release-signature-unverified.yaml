format: 1
id: cvo-release-signature-unverified
title: The signature of the requested release cannot be verified
class: misconfiguration
severity: critical
product: openshift
match:
  - object: ClusterVersion.config.openshift.io
    # A forced update quotes the same error in a condition that reports success.
    condition: [ReleaseAccepted=False, Failing=True]
    says: "The update cannot be verified"
cause: >-
  The cluster version operator found no trusted signature for the digest of the requested release, and will not start the
  update. A disconnected cluster cannot fetch signatures, so you must provide them.
workaround:
  text: >-
    On a disconnected cluster, apply the release's signature ConfigMap, and request the update by digest instead of by tag.
  commands:
    - oc get configmap -n openshift-config-managed -l release.openshift.io/verification-signatures
  untested: true
refs:
  - https://github.com/openshift/cluster-version-operator/blob/6e719331fb5863141397f35b1f47bed42148a6dd/pkg/cvo/updatepayload.go
