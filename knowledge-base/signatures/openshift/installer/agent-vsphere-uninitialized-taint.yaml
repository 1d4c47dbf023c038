format: 1
id: agent-vsphere-uninitialized-taint
title: Nodes of a new vSphere cluster keep the uninitialized taint
class: bug
severity: critical
confidence: likely
product: openshift
affected: ">=4.13 <4.15"
fixed_in: ["4.14.6 inferred", "4.15.0"]
match:
  - where: cluster.platform == 'VSphere' && cluster.installing
  - object: Node
    # Every node joins with this taint, and keeps it for a while.
    where: >-
      self.spec.taints.exists(t, t.key == 'node.cloudprovider.kubernetes.io/uninitialized') &&
      !(age(self.metadata.creationTimestamp) < duration('30m'))
  - where: size(list('Node').gatheredOnly()) > 1
  - object: ConfigMap
    namespace: openshift-config
    name: openshift-install-manifests
    where: self.data.invoker == 'agent-installer'
  # A failing cloud controller manager leaves the taint in place too.
  - where: >-
      !ref('ClusterOperator.config.openshift.io', '', 'cloud-controller-manager').isTrue('Degraded') &&
      !ref('ClusterOperator.config.openshift.io', '', 'cloud-controller-manager').isFalse('Available') && !list('Pod',
      'openshift-cloud-controller-manager').gatheredOnly().exists(p, p.isLive() && (p.isFalse('Ready') ||
      p.containerStatuses().exists(c, has(c.state.waiting))))
subjects:
  - node
  - >-
    list('Pod').gatheredOnly().filter(p,
    p.conditionOf('PodScheduled').message.contains('node.cloudprovider.kubernetes.io/uninitialized'))
group_by: cluster
cause: >-
  In an agent-based installation, the installer's controller removes the cloud provider's taint only while it can reach the
  assisted service. That service stops when the bootstrap node reboots. That node and the workers keep the taint. Normal pods
  cannot be scheduled there, so the installation does not finish.
workaround:
  text: Remove the taint from each node.
  commands:
    - oc get node {{ node.name }} -o yaml > node-{{ node.name }}.yaml
    - oc adm taint nodes {{ node.name }} node.cloudprovider.kubernetes.io/uninitialized:NoSchedule-
  risk: Pods will then be scheduled on a node that the cloud controller manager has not initialized.
refs:
  - OCPBUGS-20049
  - https://github.com/openshift/openshift-docs/blob/0203acc386aa7ed0a627f768ca04293f72371a99/release_notes/ocp-4-14-release-notes.adoc
source:
  wording: openshift/assisted-installer@02dc1175d8:src/main/assisted-installer-controller/assisted_installer_main.go
  introduced_by: openshift/assisted-installer@197c57ba7d
  fixed_by:
    - openshift/assisted-installer@f1bb876821
    - openshift/assisted-installer@02dc1175d8
  unchecked: >-
    The release notes name only 4.14. That 4.13 is affected is inferred from its code, which is the same.
