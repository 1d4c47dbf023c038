format: 1
families:
  - id: ldap-bind-refused
    wordings:
      - LDAP Result Code 49
    means: The LDAP server rejected a name and password.
    causes:
      - The bind account's password has changed or expired, or its DN is wrong.
      - One user typed a wrong password, or is locked.
    check: Check whether all users or only one cannot log in. If all fail, test the identity provider's bindDN and bind password against the LDAP server.
    commands:
      - oc get oauth cluster -o yaml
      - oc logs -n openshift-authentication -l app=oauth-openshift --tail=50
    source: openshift/microshift:vendor/github.com/go-ldap/ldap/v3/error.go
    examples:
      - 'Error authenticating login "alice" with provider "ldap": LDAP Result Code 49 "Invalid Credentials"'

  - id: ldap-search-failed
    wordings:
      - LDAP Result Code 32
      - LDAP Result Code 4 "Size Limit Exceeded"
      - multiple entries found matching
    means: An LDAP search did not give the entries that were expected.
    causes:
      - The base DN is wrong, or the bind account does not have permission to see it.
      - A group lists a member that no longer exists.
      - The filter matches too many entries.
    check: Run the same LDAP search with the bind account, and check its base DN and filter.
    commands:
      - oc get oauth cluster -o yaml
    source:
      - openshift/microshift:vendor/github.com/go-ldap/ldap/v3/error.go
      - openshift/oauth-server:pkg/authenticator/password/ldappassword/ldap.go
    examples:
      - LDAP Result Code 32 "No Such Object"

  - id: oidc-issuer-mismatch
    wordings:
      - 'oidc: issuer did not match'
      - 'oidc: id token issued by a different provider'
      - 'oidc: expected audience'
    means: The issuer or audience from the identity provider is not the one that this program expects.
    causes:
      - The issuer's URL differs in a slash, path or host name.
      - The token was issued for another client.
    check: Compare the configured issuer and client ID with the provider's discovery document. They must match exactly.
    commands:
      - oc get oauth,authentication.config.openshift.io cluster -o yaml
    source:
      - openshift/microshift:vendor/github.com/coreos/go-oidc/oidc.go
      - openshift/microshift:vendor/github.com/coreos/go-oidc/verify.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/plugin/pkg/authenticator/token/oidc/oidc.go
    examples:
      - 'oidc: id token issued by a different provider, expected "https://sso.example.com" got "https://sso.example.com/"'

  - id: oauth-client-refused
    wordings:
      - regex:\b(?:invalid_client|unauthorized_client)\b
    means: The OAuth server does not accept this client, or does not allow this kind of request from it.
    causes:
      - The client's secret was changed or has expired.
      - The client ID is wrong, or the client is not allowed to use this flow.
    check: Check that the client ID and client secret in the cluster are the same as those at the identity provider.
    commands:
      - oc get oauth cluster -o yaml
      - oc get secrets -n {{ ns }}
    source: openshift/oauth-server:vendor/github.com/openshift/osin/error.go
    examples:
      - 'oauth2: "invalid_client" "Invalid client credentials"'

  - id: oauth-grant-refused
    wordings:
      - regex:\binvalid_grant\b
    means: The OAuth server does not accept the code, refresh token or signed key that was sent.
    causes:
      - It has expired, was revoked or was already used.
      - A clock is wrong.
      - The redirect address differs from the one used at login.
    check: Log in again or renew the stored token or key, and check that the node's clock is right.
    commands:
      - oc debug node/{{ node }} -- chroot /host chronyc tracking
      - oc logs {{ pod }} -n {{ ns }} --all-containers --tail=50
    source: openshift/oauth-server:vendor/github.com/openshift/osin/error.go
    examples:
      - 'oauth2: "invalid_grant" "Token is not active"'

  - id: token-expired
    wordings:
      - token has expired
      - token is expired
    means: The token has expired.
    causes:
      - The client read its token once and never reloads it.
      - A short-lived token was copied into a Secret or kubeconfig.
      - A clock is wrong.
    check: Find the client that sends the old token, and make it load a new one.
    commands:
      - oc debug node/{{ node }} -- chroot /host chronyc tracking
      - oc describe pod {{ pod }} -n {{ ns }}
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/serviceaccount/claims.go
      - openshift/microshift:vendor/github.com/coreos/go-oidc/verify.go
    examples:
      - 'Unable to authenticate the request: invalid bearer token, service account token has expired'

  - id: identity-already-mapped
    wordings:
      - cannot be claimed by identity
    means: A user with this name already exists and is mapped to another identity.
    causes:
      - The identity provider was renamed or replaced.
      - Two providers give the same user name, and mappingMethod is claim.
    check: Compare the user's identities with the configured identity providers. Make sure that both identities are the same person before you map them to one user.
    commands:
      - oc get users,identities
      - oc get oauth cluster -o yaml
    source: openshift/oauth-server:pkg/userregistry/identitymapper/strategy_claim.go
    examples:
      - user "alice" cannot be claimed by identity "sso:0a1b" because it is already mapped to [ldap:2c3d]

  - id: identity-not-provisioned
    wordings:
      - 'lookup of user for "<_>" failed: <...>not found'
    means: The identity provider has mappingMethod lookup, and no User could be found for this identity.
    causes:
      - The Identity and its mapping to a User were never created.
    check: Create the User, Identity and UserIdentityMapping for this person, or choose another mappingMethod.
    commands:
      - oc get users,identities
    source: openshift/oauth-server:pkg/userregistry/identitymapper/lookup.go
    examples:
      - 'lookup of user for "sso:0a1b" failed: useridentitymapping.user.openshift.io "sso:0a1b" not found'

  - id: htpasswd-hash-unknown
    wordings:
      - Unrecognized hash type
    means: The user's entry in the htpasswd file has a kind of hash that the OAuth server cannot check.
    causes:
      - The password is in plain text, or was hashed with crypt.
    check: Write the user's entry again with htpasswd -B, and update the identity provider's Secret.
    commands:
      - oc get oauth cluster -o yaml
    source: openshift/oauth-server:pkg/authenticator/password/htpasswd/htpasswd.go
    examples:
      - Unrecognized hash type
