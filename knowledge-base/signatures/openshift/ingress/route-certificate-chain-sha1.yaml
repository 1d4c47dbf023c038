format: 1
id: route-certificate-chain-sha1
title: A weak CA certificate in route {{ home }}/{{ routeName }} stops the router from reloading
summary: A SHA-1 CA certificate in a route stops the router from reloading
class: bug
severity: warning
product: openshift
affected: ['>=4.16 <4.19']
fixed_in: ['4.16.43', '4.17.32 inferred', '4.18.2', '4.19.0']
match:
  - log: >-
      regex:unable to load chain certificate into SSL Context '/var/lib/haproxy/router/certs/(?P<home>[a-z0-9-]+):(?P<routeName>[a-z0-9.-]+)\.pem': ca md too weak
    namespace: openshift-ingress
    pod: router-*
group_by: '{{ home }}/{{ routeName }}'
critical_if: log.pod.isFalse('Ready')
cause: >-
  An intermediate CA certificate of the route is signed with SHA-1 or a weaker hash, which HAProxy rejects from 4.16. The router
  checks only the route's own certificate, so it admits the route, and HAProxy cannot load its configuration. Until this is
  fixed, no change to any route takes effect.
workaround:
  text: >-
    Give the route a chain whose intermediate certificates are signed with SHA-256 or better. Check spec.tls.certificate and
    spec.tls.caCertificate. A self-signed root certificate may keep SHA-1.
  commands:
    - oc describe route {{ routeName }} -n {{ home }}
  untested: true
fix: >-
  A fixed router rejects this one route and serves the others. The route still needs a new chain.
refs:
  - OCPBUGS-45290
  - OCPBUGS-49389
  - OCPBUGS-49390
  - OCPBUGS-49391
  - https://github.com/openshift/router/pull/642
source:
  wording:
    - haproxy/haproxy@fdd8154ed3:src/ssl_sock.c
    - openshift/router@b447c4d27d:pkg/router/routeapihelpers/validation.go
  fixed_by:
    - openshift/router@b447c4d27d
    - openshift/router@15430fd4fa
    - openshift/router@1e29d8cc87
    - openshift/router@ad86f46280
