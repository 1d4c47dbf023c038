format: 1
id: router-reload-failing
title: "{{ log.pod.name }} cannot reload HAProxy"
summary: A router cannot reload HAProxy
class: symptom
severity: warning
product: openshift
match:
  - log: error reloading router
    namespace: openshift-ingress
    count: 2
  - not:
      - log: router reloaded
        as: success
        namespace: openshift-ingress
        pod: "{{ log.pod.name }}"
        where: self.last > log.last
fresh: 1h
follows: [mentions]
cause: The router keeps using its old configuration, so changes to Routes and endpoints have no effect, and a restarted router may not start.
workaround:
  text: Read the log lines after the error. They show which part of the configuration HAProxy rejects, which identifies the Route or certificate.
  commands: oc logs -n openshift-ingress {{ log.pod.name }} -c router --tail=50
  untested: true
