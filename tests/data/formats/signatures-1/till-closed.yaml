# Follows each bundled relation, since a team's signatures may.
format: 1
id: till-closed
title: The till is closed
class: bug
severity: warning
confidence_if_pasted: possible
product: shop
affected: ">=1.2 <1.4"
fixed_in: 1.3.2
match:
  - log: the till is closed for stocktaking
follows: [
    admission, alerted, approver, backend, catalogs, contents, controller, dependencies, drain, endpoints,
    exporter-nodes, installation, itself, machine, members, mentions, namespaces, network-agent, node, nodes,
    operands, operators, owner, parts, pod-network, pressure, producer, references, remains, removal, router,
    scheduling, surroundings, velero, volumes, waits, watched, supplier
  ]
cause: It counts its stock for ever.
refs: SHOP-1
