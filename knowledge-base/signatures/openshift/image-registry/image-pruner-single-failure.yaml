format: 1
id: image-pruner-single-failure
title: A failed run of the image pruner leaves the registry operator degraded
class: bug
severity: warning
confidence: possible
product: openshift
affected: [<4.10]
fixed_in: [4.10.0]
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
cause: Before 4.10 the pruner job is not retried, so even a brief fault shows until the next scheduled run.
workaround:
  text: The condition clears when the next run succeeds. The log of the failed pod says what went wrong.
  commands:
    - oc get jobs,pods -n openshift-image-registry
refs:
  - BZ-2051692
  - https://github.com/openshift/openshift-docs/pull/42169
  - https://github.com/openshift/hypershift/pull/2481
  - https://github.com/okd-project/okd/issues/478
