format: 1
id: oauth-panic-space-in-idp-name
title: A space in an identity provider's name crashes the OAuth server
class: bug
severity: critical
product: openshift
affected: "4.17"
fixed_in: ["4.17.4", "4.18.1"]
match:
  - log:
      - 'parsing "/login/<...>at offset 0: invalid method'
      - 'parsing "/oauth2callback/<...>at offset 0: invalid method'
    namespace: openshift-authentication
    pod: oauth-openshift*
  - object: OAuth.config.openshift.io
    optional: true
    where: self.spec.identityProviders.exists(p, p.name.matches('\\s'))
subjects:
  - self
  - ref('ClusterOperator.config.openshift.io', '', 'authentication')
cause: >-
  The name becomes part of a URL pattern. Since Go 1.22, the text before a space in a pattern is read as an HTTP method, and the
  server panics at startup.
workaround:
  text: >-
    Update to a fixed release. Renaming the provider should also avoid the panic, but existing identities are tied
    to the old name.
  commands:
    - oc get oauth cluster -o yaml
  untested: true
refs:
  - OCPBUGS-42772
  - OCPBUGS-43587
  - OCPBUGS-44099
  - OCPBUGS-44118
  - AUTH-550
  - https://github.com/openshift/cluster-authentication-operator/issues/706
  - https://github.com/openshift/oauth-server/pull/162
  - https://github.com/openshift/oauth-server/pull/167
  - >-
    https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.17.3-OAuthServerDownIfSpaceInIDPName.yaml
source:
  wording: openshift/oauth-server@dd223e10f5:pkg/oauthserver/auth.go
  introduced_by: openshift/oauth-server@a44685102f
  fixed_by:
    - openshift/oauth-server@022a1902dc
    - openshift/oauth-server@d3527783a5
    - openshift/oauth-server@dd223e10f5
    - openshift/oauth-server@5a70bcef9c
  unchecked: >-
    The wording is that of Go's net/http, as the linked issue quotes it.
