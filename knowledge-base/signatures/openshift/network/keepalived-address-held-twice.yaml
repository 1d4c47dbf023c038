format: 1
id: keepalived-address-held-twice
title: "{{ log.node.name }} and {{ other.node.name }} both have the virtual IP {{ instance }}"
summary: Two nodes have the same virtual IP
class: symptom
severity: warning
product: openshift
match:
  - where: "!(cluster.platform in ['AWS', 'Azure', 'GCP', 'IBMCloud', 'None'])"
  - log: &holding (<instance>) Entering MASTER STATE
    namespace: openshift-*-infra
    pod: keepalived-*
    where: "!self.previous && self.node.isTrue('Ready')"
  - log: *holding
    as: other
    namespace: openshift-*-infra
    pod: keepalived-*
    where: "!self.previous && self.node.isTrue('Ready') && self.pod.name > log.pod.name"
  - not:
      - log: ["(<instance>) Entering BACKUP STATE", "(<instance>) Entering FAULT STATE"]
        as: release
        namespace: openshift-*-infra
        pod: keepalived-*
        where: >-
          (self.pod.name == log.pod.name && self.last >= log.last) || (self.pod.name == other.pod.name && self.last >=
          other.last)
subjects: [log.pod, other.pod]
group_by: "{{ instance }}"
since: "[log.last, other.last].max()"
during: address-handover
grace: 5m
fresh: 3650d
cause: >-
  Both nodes have taken the address and neither has released it, so they are not receiving each other's VRRP messages. Clients
  can reach either node.
workaround:
  text: Check that VRRP (IP protocol 112) is allowed between the nodes, and that their peer lists match.
  commands: oc logs -n {{ log.namespace }} {{ log.pod.name }} -c keepalived
  untested: true
