format: 1
id: dns-upstream-failing
title: The cluster's DNS gets no response from the name server {{ upstream }}
summary: The cluster's DNS gets no response from an upstream name server
class: symptom
severity: warning
product: openshift
match:
  - log: 'regex:plugin/errors: .*->(?P<upstream>\S+): (?:i/o timeout|read: connection refused|read: no route to host)'
    namespace: [openshift-dns, openshift-*-infra, kube-system]
    count: 20
    within: 30m
subjects: "[log.pod, ref('DNS.operator.openshift.io', '', 'default')]"
group_by: cluster
fresh: 10m
info_if: log.minutes < 10
follows: [node]
cause: >-
  {{ log.pod.name.orValue('CoreDNS') }} failed to forward
  {{ has(log.count) ? string(log.count) + ' queries in half an hour' : 'queries' }}. Names outside the cluster resolve slowly or
  not at all.{{ upstream.startsWith('127.') ? ' That address is a stub resolver on the node itself, such as systemd-resolved,
  which may send the queries back to the cluster DNS.' : '' }}
workaround:
  text: >-
    Check that server and the network path to it. Its address comes from the node's resolv.conf, or from the forwarders in the
    DNS operator's configuration.
  commands: oc get dns.operator.openshift.io default -o yaml
  untested: true
