format: 1
id: crio-name-reserved
title: Creating containers takes so long that the retries fail with a name conflict
class: environment
severity: warning
product: openshift
match:
  - any:
      - event: error reserving ctr name <...>name is reserved
        count: 3
      - log: error reserving ctr name <...>name is reserved
        unit: [crio*, kubelet*]
        count: 3
        within: 1h
  - let:
      host: event.object.spec.nodeName.orValue(event.host).orValue(log.node.name)
group_by: "{{ host }}"
fresh: 30m
follows: [node, pressure, volumes]
info_if: event.object.isTrue('Ready')
cause: >-
  The kubelet timed out while CRI-O was creating a container, and tried again. The first request still had the container's name
  reserved. The name is not the real problem. Something on the node makes container creation slow.
workaround:
  text: Check that node for a CPU shortage, a slow disk, or a volume that takes a long time to mount or relabel.
  commands:
    - oc describe node {{ host }}
    - oc adm node-logs {{ host }} -u crio --tail=200
  untested: true
refs:
  - https://github.com/cri-o/cri-o/blob/f954a17e505f8931e91004403b5f5eac71ab6085/internal/lib/container_server.go
