format: 1
id: feature-set-not-default
title: The cluster runs the feature set {{ self.spec.featureSet }}
summary: The cluster runs a feature set other than the default
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: FeatureGate.config.openshift.io
    where: self.spec.featureSet.endsWith('NoUpgrade')
cause: It switches on features that are not supported for production. It cannot be undone, and prevents updates to the next minor release.
workaround:
  text: Plan to reinstall the cluster if it must be updated or supported.
  untested: true
