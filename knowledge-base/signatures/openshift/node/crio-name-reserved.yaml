format: 1
id: crio-name-reserved
title: Creating containers takes so long that the retries collide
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
  The kubelet gave up waiting for CRI-O to create a container and asked again, while the first request still held the
  container's name. The name is not the problem: something on the node makes creation slow.
workaround:
  text: Look for a shortage of CPU, a slow disk, or a volume that takes long to mount or relabel on that node.
  commands:
    - oc describe node {{ host }}
    - oc adm node-logs {{ host }} -u crio --tail=200
  untested: true
refs:
  - https://github.com/cri-o/cri-o/blob/f954a17e505f8931e91004403b5f5eac71ab6085/internal/lib/container_server.go
