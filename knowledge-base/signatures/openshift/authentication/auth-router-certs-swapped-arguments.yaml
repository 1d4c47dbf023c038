format: 1
id: auth-router-certs-swapped-arguments
title: Authentication checks the router certificate against a Secret's name
class: bug
severity: warning
confidence: possible
product: openshift
merged:
  - {branch: main, date: '2022-01-25', ref: BZ-2040521}
  - {branch: '4.9', date: '2022-04-21', ref: BZ-2077483}
match:
  - object: ClusterOperator.config.openshift.io
    name: authentication
    condition: Degraded=True
    says: could not validate route hostname v4-0-config-system-custom-router-certs.
cause: >-
  Two arguments are swapped in the operator, so it builds the host from the name of a Secret. A certificate that is
  right for the OAuth route can fail this check.
workaround:
  text: >-
    No workaround is known. A wildcard certificate for the applications domain would cover the mistaken name as well.
  commands:
    - oc describe clusteroperator authentication
  untested: true
refs:
  - BZ-2040521
  - BZ-2077483
  - https://github.com/okd-project/okd/issues/1106
  - https://github.com/openshift/cluster-authentication-operator/pull/533
  - https://github.com/openshift/cluster-authentication-operator/pull/560
