format: 1
id: mco-local-os-image-policy
title: A node cannot apply its OS update from local storage
class: bug
severity: critical
confidence: likely
product: openshift
affected: ">=4.19.12 <4.21"
fixed_in: ["4.19.20 inferred", "4.20.4 inferred", "4.21.0 inferred"]
match:
  - any:
      - object: [Node, MachineConfigPool.machineconfiguration.openshift.io]
        says: 'failed to update OS from local storage'
        where: self.annotations['machineconfiguration.openshift.io/state'] != 'Done' && condition.status != 'False'
      - log: 'failed to update OS from local storage'
        namespace: openshift-machine-config-operator
        pod: machine-config-daemon*
  - let:
      host: >-
        object.kind == 'Node' ? object.name : log.node.name.orValue(message.extract('Node (\\S+) is reporting'))
      said: message.orValue(log.text)
  - where: said.matches('rejected by policy|A signature was required')
subjects: [object, log.node]
group_by: cluster
info_if: log.node.annotations['machineconfiguration.openshift.io/state'] == 'Done' && age(log.last) > duration('30m')
cause: >-
  The new OS image was already on the node, so the daemon tried to rebase onto that local copy. A restrictive image
  policy does not allow images from local storage, and the node's update stops there.
workaround:
  text: Check whether the image policy of the node rejects the containers-storage transport.
  commands:
    - oc debug node/{{ host }} -- chroot /host cat /etc/containers/policy.json
  untested: true
fix: >-
  For a node whose pools have no PinnedImageSets, 4.19.16 and 4.20.1 are enough. From those releases, the node does not use the
  local copy.
refs:
  - OCPBUGS-62510
  - OCPBUGS-62788
  - OCPBUGS-62803
  - OCPBUGS-62714
  - OCPBUGS-63534
  - OCPBUGS-64844
  - MCO-1896
  - https://github.com/openshift/machine-config-operator/pull/5333
  - https://github.com/openshift/machine-config-operator/pull/5337
  - https://github.com/openshift/machine-config-operator/pull/5340
  - https://github.com/openshift/machine-config-operator/pull/5345
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.20.0-OSUpdateFailureDueToImagePullPolicy.yaml
source:
  wording:
    - openshift/machine-config-operator@673c0bd6bb:pkg/daemon/update.go
    - openshift/machine-config-operator@673c0bd6bb:vendor/github.com/containers/image/v5/signature/policy_eval_simple.go
    - openshift/machine-config-operator@673c0bd6bb:vendor/github.com/containers/image/v5/signature/policy_eval_signedby.go
  fixed_by:
    - openshift/machine-config-operator@9e4858761e
    - openshift/machine-config-operator@9f4ddbde37
    - openshift/machine-config-operator@673c0bd6bb
    - openshift/machine-config-operator@d4827961fb
    - openshift/machine-config-operator@a94ae791d4
    - openshift/machine-config-operator@d9ae232123
  unchecked: >-
    No source quotes the whole error. The words for a refusal are those of the image library.
