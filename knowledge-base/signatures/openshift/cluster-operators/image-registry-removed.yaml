format: 1
id: image-registry-removed
title: The internal image registry is disabled
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: Config.imageregistry.operator.openshift.io
    name: cluster
    where: self.spec.managementState == 'Removed'
cause: >-
  This is the default on platforms that have no object storage. Builds cannot push to image streams, and nothing can be pulled
  from the registry's Service.
workaround:
  text: If the registry is needed, configure storage for it and set managementState to Managed.
  commands: oc get {{ self.target() }} -o yaml
  untested: true
