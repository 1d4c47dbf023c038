format: 1
id: udn-finalizer-rbac
title: OVN-Kubernetes may not create the attachment for a UserDefinedNetwork
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: '2024-08-13', ref: OCPBUGS-38326}
match:
  - where: cluster.networkType != 'OpenShiftSDN'
  - any:
      - all:
          - object: '*'
            says: 'failed to create NetworkAttachmentDefinition: <...>is forbidden: cannot set blockOwnerDeletion'
            where: self.kind.endsWith('UserDefinedNetwork')
      - log: 'failed to create NetworkAttachmentDefinition: <...>is forbidden: cannot set blockOwnerDeletion'
        namespace: openshift-ovn-kubernetes
        pod: ovnkube-*
cause: >-
  To make the network the owner of its NetworkAttachmentDefinition, the controller needs the right to update the network's
  finalizers. Its role lacks that.
workaround:
  text: No workaround is known. Check which networks are waiting.
  commands:
    - oc get userdefinednetworks -A
  untested: true
refs:
  - OCPBUGS-38326
  - https://github.com/openshift/cluster-network-operator/pull/2468
