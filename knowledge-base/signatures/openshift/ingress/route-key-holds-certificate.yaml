format: 1
id: route-key-holds-certificate
title: HAProxy refuses the PEM file of route {{ home }}/{{ routeName }}
summary: HAProxy refuses the PEM file of a route
class: bug
severity: warning
confidence: possible
product: openshift
merged:
  - {branch: main, date: '2025-09-25', ref: OCPBUGS-49769}
match:
  - log: error reloading router
    namespace: openshift-ingress
    pod: router-*
    generic: true
  - log: regex:router/certs/(?P<home>[a-z0-9-]+):(?P<routeName>[a-z0-9.-]+)\.pem
    namespace: openshift-ingress
    pod: router-*
    generic: true
    where: self.pod.name == log.pod.name
    as: pem
cause: >-
  One known reason is a certificate in the route's key field: the router then writes the chain ahead of the leaf,
  and HAProxy rejects the file. Until it is mended, no change to any route takes effect.
workaround:
  text: Check that spec.tls.key of the route holds the private key and nothing else.
  commands:
    - oc describe route {{ routeName }} -n {{ home }}
  untested: true
refs:
  - OCPBUGS-49769
  - https://github.com/openshift/router/pull/669
