format: 1
id: container-runtime-unexpected
title: Some Linux nodes do not run CRI-O
class: symptom
severity: info
product: openshift
latent: true
fallback: true
match:
  - object: Node
    # A kubelet that cannot reach CRI-O reports cri-o://Unknown, which is another fault.
    where: >-
      self.status.nodeInfo.operatingSystem == 'linux'
      && self.status.nodeInfo.containerRuntimeVersion.matches('^(containerd|docker)://')
      && present(ref('ClusterVersion.config.openshift.io', '', 'version'))
group_by: cluster
show: self.status.nodeInfo.containerRuntimeVersion
cause: >-
  {{ self.name }} reports {{ self.status.nodeInfo.containerRuntimeVersion }}. OpenShift sets up CRI-O on its Linux nodes, so
  this one was probably added or changed manually.
workaround:
  text: Find out how the node was added, and replace it with one that the cluster manages.
  commands: oc get nodes -o wide
  untested: true
