format: 1
id: oauth-config-held-back-by-oidc-server-error
title: A server error from the identity provider {{ provider }} blocks all changes to identity providers
summary: A server error from one identity provider blocks all changes to identity providers
class: bug
severity: warning
product: openshift
affected: ">=4.20 <4.22"
fixed_in: ["4.20.21 inferred", "4.21.13", "4.22.0 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: authentication
    says: "failed to apply IDP <provider...> config: error attempting password grant flow: OIDC token endpoint returned server error"
cause: >-
  The operator sends a test login to find out whether the provider allows password grants. Some providers respond with HTTP
  status 500 or higher, even when they work. The affected releases then keep the old configuration of all providers.
workaround:
  text: >-
    Check whether the token endpoint in the error message is really down. If it returns this error only for password grants,
    update to a fixed release, which continues without password grants.
  commands:
    - oc get oauth cluster -o yaml
  untested: true
refs:
  - OCPBUGS-78403
  - OCPBUGS-81502
  - OCPBUGS-81677
  - https://github.com/openshift/cluster-authentication-operator/pull/856
  - https://github.com/openshift/cluster-authentication-operator/pull/866
  - https://github.com/openshift/cluster-authentication-operator/pull/868
source:
  wording: openshift/cluster-authentication-operator@b0bfaf3ce7:pkg/controllers/configobservation/oauth/idp_conversions.go
  introduced_by: openshift/cluster-authentication-operator@b0bfaf3ce7
  fixed_by:
    - openshift/cluster-authentication-operator@9d60ca2ef9
    - openshift/cluster-authentication-operator@65eb4b2193
    - openshift/cluster-authentication-operator@569ae680cb
