format: 1
id: route-has-no-endpoints
title: The router has no endpoints for some Routes
# Applications are often scaled to zero on purpose.
class: symptom
severity: info
product: openshift
latent: true
match:
  # A backend, and then only lines that are no `server`, up to the next section.
  - each: >-
      fileMatches('ingress_controllers/*/haproxy.config',
      '^backend be_[a-z_]+:([a-z0-9-]+):([a-z0-9.-]+)\\n(?:(?:|#.*| +| +[^ s\\n].*| +s[^e].*| +se[^r].*)\\n)*(?:(?-u:\\b)|\\z)')
    as: backend
subjects: ref('Route.route.openshift.io', backend.groups[0], backend.groups[1])
group_by: cluster
show: backend
follows: backend
cause: >-
  In haproxy.config, the backend of Route {{ backend.groups[0] }}/{{ backend.groups[1] }} has no server, so requests to it fail (for HTTP,
  with 503). Its Service has no ready pod, or does not have the Route's target port.
workaround:
  text: If the application should be running, check its pods and the targetPort of the Route.
  commands: oc get routes,endpoints,pods -n {{ backend.groups[0] }}
  untested: true
source:
  wording: openshift/router@4b401a86d:images/router/haproxy/conf/haproxy-config.template
