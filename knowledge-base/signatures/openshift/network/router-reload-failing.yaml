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
cause: It goes on serving its old configuration, so changes to Routes and endpoints have no effect, and a restarted router may not come up.
workaround:
  text: The lines after the error name the part of the configuration, and so the Route or certificate, that HAProxy refuses.
  commands: oc logs -n openshift-ingress {{ log.pod.name }} -c router --tail=50
  untested: true
