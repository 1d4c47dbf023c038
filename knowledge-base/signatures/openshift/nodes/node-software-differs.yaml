format: 1
id: node-software-differs
title: The nodes of MachineConfigPool {{ self.name }} do not all run the same software
summary: The nodes of a MachineConfigPool do not all run the same software
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: MachineConfigPool.machineconfiguration.openshift.io
    condition: Updated=True
  - each: "['kernelVersion', 'osImage', 'containerRuntimeVersion', 'kubeletVersion']"
  - let:
      versions: >-
        self.poolNodes().map(n, n.status.nodeInfo[item]).flatten().map(v,
        v.extract('^(.+?)(?:\\.(?:x86_64|aarch64|ppc64le|s390x))?$')).distinct()
  - where: size(versions) > 1
cause: >-
  The pool is up to date, but its nodes differ in {{ item }}: {{ versions.join(', ') }}. One node was changed manually, booted
  an older deployment, or is not a CoreOS node.
workaround:
  text: Find the node that is different, and compare its rpm-ostree status output with that of another node.
  commands: oc get nodes -o wide
  untested: true
