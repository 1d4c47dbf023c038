format: 1
id: ingress-certificate-invalid-for-oauth
title: The ingress certificate is not valid for {{ host }}
summary: The ingress certificate is not valid for the OAuth server's host
class: misconfiguration
severity: warning
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    name: authentication
    condition: Degraded=True
    says: 'certificate could not validate route hostname <host>: '
    # That is auth-router-certs-swapped-arguments.
    where: "!message.matches('hostname v4-0-config-system-custom-router-certs.*is valid for .*oauth-openshift')"
follows: [mentions, operands]
during: install
cause: >-
  The router's certificate fails validation for the OAuth route.
workaround:
  text: >-
    Install a valid wildcard certificate for the applications domain, with its full chain. Add its CA to the cluster's trusted
    CA bundle.
  commands:
    - oc describe clusteroperator authentication
  untested: true
refs:
  - https://github.com/openshift/cluster-authentication-operator/issues/388
