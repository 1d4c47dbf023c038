format: 1
id: auth-router-certs-swapped-arguments
title: The authentication operator checks the router certificate against the wrong host name
class: bug
severity: warning
product: openshift
affected: "4.9"
fixed_in: ["4.9.31 inferred", "4.10.0 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: authentication
    condition: Degraded=True
    # Any other fault of the certificate is reported with the same mistaken host.
    says: >-
      regex:could not validate route hostname v4-0-config-system-custom-router-certs\.(?P<domain>[^\s:]+): x509: certificate is valid for (?P<names>[^\s,]+(?:, [^\s,]+\.[^\s,]+)*)
    # A certificate for another domain fails the corrected check too.
    where: "'oauth-openshift.' + domain in names.extractAll('[^ ,]+')"
cause: >-
  Two arguments are swapped in the operator's code, so it builds the host name from the name of a Secret. A certificate that is
  correct for the OAuth route can fail this check.
workaround:
  text: >-
    No workaround is known. A wildcard certificate for the applications domain would also cover the wrong name.
  commands:
    - oc describe clusteroperator authentication
  untested: true
refs:
  - BZ-2040521
  - BZ-2077483
  - https://github.com/openshift/cluster-authentication-operator/pull/533
  - https://github.com/openshift/cluster-authentication-operator/pull/560
source:
  wording: openshift/cluster-authentication-operator@cb83a63b45:pkg/controllers/routercerts/controller.go
  introduced_by: openshift/cluster-authentication-operator@65cd3f0c38
  fixed_by:
    - openshift/cluster-authentication-operator@47704457a1
    - openshift/cluster-authentication-operator@cb83a63b45
