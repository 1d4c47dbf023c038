format: 1
id: certmanager-operand-imagepullbackoff
title: cert-manager pods cannot pull the v1.12.4-1 image
class: bug
severity: warning
confidence: possible
product: cert-manager
fixed_in: 1.12.0
match:
  - object: Pod
    namespace: cert-manager
    name: cert-manager*
    where: >-
      self.isLive() && self.containerStatuses().exists(s, s.cannotPull() && self.imageOf(s).contains('1.12.4-1'))
group_by: cluster
cause: >-
  The release notes record that this one operand image could not be pulled. An incomplete mirror or a bad pull secret
  is a far more common reason for the same state.
workaround:
  text: Rule out the mirror and the pull secret, then update the operator.
  commands: oc describe pod {{ pod.name }} -n {{ pod.namespace }}
  untested: true
refs:
  - OCPBUGS-19986
  - https://github.com/openshift/openshift-docs/blob/001ad1fec1a7ec33778caa1885666ed989f49b96/security/cert_manager_operator/cert-manager-operator-release-notes.adoc
