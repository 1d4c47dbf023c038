format: 1
id: olm-v1-node-lacks-etc-docker
title: The OLM v1 pods cannot start, because their node has no /etc/docker
class: bug
severity: critical
product: olm
# The pods come with 4.18. An update starts them before it changes the nodes, so the release of 4.17 counts too.
affected: ">=4.17 <4.19"
fixed_in: ["4.17.42", "4.18.26", "4.19.0"]
match:
  - event: 'volume "etc-docker" : hostPath type check failed: /etc/docker is not a directory'
    kind: Pod
    namespace: [openshift-operator-controller, openshift-catalogd]
    where: self.object.status.phase == 'Pending'
group_by: cluster
cause: >-
  operator-controller and catalogd mount /etc/docker from the node, for the certificates of registries. Nothing makes
  sure that this directory exists. The fix has the Machine Config Operator create it on every node.
workaround:
  text: >-
    Create the directory /etc/docker/certs.d on each control plane node. This is inferred from what the fix does.
  commands: oc get pod {{ event.name }} -n {{ event.namespace }} -o wide
  untested: true
refs:
  - OCPBUGS-54175
  - OCPBUGS-62499
  - OCPBUGS-62741
source:
  wording: openshift/operator-framework-operator-controller@74a2477ba3:openshift/manifests/20-deployment-openshift-operator-controller-operator-controller-controller-manager.yml
  introduced_by: openshift/operator-framework-operator-controller@74a2477ba3
  fixed_by:
    - openshift/machine-config-operator@ddc18e84f4
    - openshift/machine-config-operator@fcf8f25494
    - openshift/machine-config-operator@f367312c99
