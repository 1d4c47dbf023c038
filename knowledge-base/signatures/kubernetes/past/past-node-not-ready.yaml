format: 1
id: past-node-not-ready
title: Nodes were not ready
class: symptom
severity: warning
product: kubernetes
only_for: window
match:
  - event: "*"
    kind: Node
    reason: NodeNotReady
    # One that still is has a finding of its own.
    where: "!self.object.isLost()"
group_by: cluster
info_if: isFromInstall(event.last) || self.wasUpdatedAround(event.last)
cause: >-
  The kubelet of {{ self.name }} stopped reporting its status, or reported that the node was not ready. {{ self.isTrue('Ready')
  ? 'It has been ready again since ' + self.conditionOf('Ready').lastTransitionTime + '.' : '' }}
workaround:
  text: Read the node's journal to see whether it rebooted, lost its network or was overloaded.
  commands: oc adm node-logs {{ self.name }} --since {{ string(event.first - duration('15m')).replace('T', ' ').replace('Z', '') }}
