format: 1
id: oauth-idp-config-invalid
title: The identity provider {{ provider }} cannot be set up
summary: An identity provider cannot be set up
class: misconfiguration
severity: warning
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    name: authentication
    condition: Degraded=True
    says: 'failed to apply IDP <provider...> config: '
follows: [mentions]
cause: >-
  The operator could not convert this entry of the OAuth resource into a configuration for the OAuth server.
workaround:
  text: Check the provider's address, and the Secret and CA ConfigMap that it refers to in openshift-config.
  commands:
    - oc get oauth cluster -o yaml
  untested: true
refs:
  - >-
    https://github.com/openshift/cluster-authentication-operator/blob/f3df4f5b26043e7c0f2bc724cd3cbc0a2a6d14f7/pkg/controllers/configobservation/oauth/idp_conversions.go
