format: 1
id: sdn-connection-errors
title: "{{ log.pod.name }} keeps failing to connect"
summary: A cluster network pod keeps failing to connect
class: symptom
severity: info
product: openshift
latent: true
match:
  - where: cluster.networkType != 'OVNKubernetes'
  - log: 'regex:dial (?:tcp|unix) \S+ (?:connect: connection refused|connect: no route to host|i/o timeout)'
    namespace: openshift-sdn
    count: 20
    within: 30m
    generic: true
group_by: cluster
follows: [node, mentions]
cause: While it cannot reach the API or Open vSwitch, new pods and changes to Services do not take effect on its node.
workaround:
  text: From that node, test the connection to the address in the error message.
  commands: oc logs -n openshift-sdn {{ log.pod.name }} -c {{ log.container }} --since=30m
  untested: true
