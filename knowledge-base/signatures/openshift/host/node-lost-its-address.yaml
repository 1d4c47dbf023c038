format: 1
id: node-lost-its-address
title: The interface {{ device }} of a node lost its address
summary: An interface of a node lost its address
class: environment
severity: warning
product: openshift
match:
  # A spare interface that never gets an address fails from "ip-config", all day long.
  - log: "device (<device>): state change: activated -> failed (reason 'ip-config-"
    unit: NetworkManager
info_if: log.node.isTrue('Ready')
cause: NetworkManager took the interface down because it no longer had a valid address. Usually its DHCP lease expired and no server renewed it.
workaround:
  text: Check the DHCP server, its reservation for this node, and the network path to the server.
  commands: oc adm node-logs {{ log.node.name }} -u NetworkManager
