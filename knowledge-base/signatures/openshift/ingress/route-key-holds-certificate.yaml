format: 1
id: route-key-holds-certificate
title: HAProxy rejects the PEM file of route {{ home }}/{{ routeName }}
summary: HAProxy rejects the PEM file of a route
class: bug
severity: warning
product: openshift
fixed_in: ['4.21.0']
match:
  - log: >-
      regex:inconsistencies between private key and certificate loaded (?:from PEM file )?'/var/lib/haproxy/router/certs/(?P<home>[a-z0-9-]+):(?P<routeName>[a-z0-9.-]+)\.pem
    namespace: openshift-ingress
    pod: router-*
cause: >-
  The router has checked that the route's key matches its certificate, but HAProxy finds that it does not. This happens when the
  key field also contains a certificate, because the router writes that certificate before the route's own. Until this is fixed,
  no change to any route takes effect.
workaround:
  text: Check that spec.tls.key of the route contains only the private key.
  commands:
    - oc describe route {{ routeName }} -n {{ home }}
  untested: true
refs:
  - OCPBUGS-49769
  - https://github.com/openshift/router/pull/669
source:
  wording:
    - haproxy/haproxy@a1efc048bf:src/ssl_ckch.c
    - openshift/router@48642ee220:pkg/router/routeapihelpers/validation.go
  fixed_by: openshift/router@48642ee220
  unchecked: >-
    The fix quotes no error. The wording is what HAProxy 2.6 prints for a file in the order that the fix describes.
    The release notes name 4.14, but no source says when the bug came in.
