format: 1
id: feature-set-not-default
title: The cluster uses the feature set {{ self.spec.featureSet }}
summary: The cluster uses a feature set other than the default
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: FeatureGate.config.openshift.io
    where: self.spec.featureSet.endsWith('NoUpgrade')
cause: This feature set enables features that are not supported in production. It cannot be undone, and it prevents updates to the next minor release.
workaround:
  text: Plan to reinstall the cluster if it must be updated or supported.
  untested: true
