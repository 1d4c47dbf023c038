format: 1
id: kubelet-version-differs
title: >-
  Some kubelets are {{ kubelet > server ? 'newer' : 'older' }} than the API server
summary: Some kubelets are newer or older than the API server
class: symptom
severity: info
product: openshift
latent: true
fallback: true
match:
  - object: Node
    where: has(self.status.nodeInfo.kubeletVersion) && !has(cluster.updatingTo)
  - let:
      wanted: >-
        ref('ClusterOperator.config.openshift.io', '', 'kube-apiserver').status.versions.find(v, v.name == 'kube-apiserver').version
  - where: wanted.matches('^v?1\\.\\d+') && self.status.nodeInfo.kubeletVersion.matches('^v?1\\.\\d+')
  - let:
      kubelet: int(self.status.nodeInfo.kubeletVersion.extract('^v?1\\.(\\d+)'))
      server: int(wanted.extract('^v?1\\.(\\d+)'))
  - where: kubelet != server
group_by: "{{ kubelet > server }}"
show: self.status.nodeInfo.kubeletVersion
cause: >-
  {{ self.name }} runs Kubernetes 1.{{ kubelet }} and the API server runs 1.{{ server }}, and no update is in progress. {{
  kubelet > server ? 'Kubernetes does not support a kubelet that is newer than the API server.' : 'The node did not get the last
  update. This happens while its MachineConfigPool is paused.' }}
workaround:
  text: Find the node's MachineConfigPool and let it finish updating. A node that is not in a pool has to be updated separately.
  commands:
    - oc get nodes -o wide
    - oc get machineconfigpools
  untested: true
