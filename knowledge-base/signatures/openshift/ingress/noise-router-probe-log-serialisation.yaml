format: 1
id: noise-router-probe-log-serialisation
title: The router could not log the response to a probe
class: noise
severity: info
product: openshift
match:
  - log: 'json: unsupported type: func() (io.ReadCloser, error)'
    namespace: openshift-ingress
    pod: router-*
    generic: true
group_by: cluster
cause: The logger fails to convert an HTTP response to JSON. The probe itself succeeded.
refs:
  - OCPBUGS-30314
  - https://github.com/openshift/router/pull/566
