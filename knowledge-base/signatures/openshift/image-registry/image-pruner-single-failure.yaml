format: 1
id: image-pruner-single-failure
title: A failed run of the image pruner leaves the registry operator degraded
class: bug
severity: warning
confidence: possible
product: openshift
affected: ['>=4.5.9 <4.10']
# 4.5 alone got another fix: an alert in place of the condition.
fixed_in: ['4.5.14 inferred', '4.8.36 inferred', '4.9.25 inferred', '4.10.0 inferred']
match:
  - object: ClusterOperator.config.openshift.io
    name: image-registry
    condition: Degraded=True
    says: 'ImagePrunerDegraded: Job has reached the specified backoff limit'
  - log: failed to ping registry
    namespace: openshift-image-registry
    pod: image-pruner*
    optional: true
subjects:
  - self
  - ref('CronJob.batch', 'openshift-image-registry', 'image-pruner')
cause: >-
  In this release the pruner job is not retried, so even a temporary failure is reported until the next scheduled run. A
  permanent failure gives the same message.
workaround:
  text: The condition clears when the next run succeeds. The log of the failed pod shows what went wrong.
  commands:
    - oc get jobs,pods -n openshift-image-registry
refs:
  - BZ-2051692
  - BZ-1990125
  - BZ-2059606
  - BZ-2067107
  - BZ-1879176
  - https://github.com/openshift/cluster-image-registry-operator/pull/754
source:
  wording:
    - openshift/cluster-image-registry-operator@c4a01dcbda:pkg/operator/status.go
    - openshift/cluster-image-registry-operator@999cb7eabf:pkg/resource/prunercronjob.go
  introduced_by: openshift/cluster-image-registry-operator@999cb7eabf
  fixed_by:
    - openshift/cluster-image-registry-operator@7054171140
    - openshift/cluster-image-registry-operator@c4a01dcbda
    - openshift/cluster-image-registry-operator@18b7b336a5
    - openshift/cluster-image-registry-operator@d013f54bff
    - openshift/cluster-image-registry-operator@0e2dbd2e6e
