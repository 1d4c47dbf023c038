format: 1
id: multus-nad-missing
title: Pods request NetworkAttachmentDefinition {{ home }}/{{ attachment }}, which Multus cannot find
summary: Pods request a NetworkAttachmentDefinition that Multus cannot find
class: misconfiguration
severity: warning
product: kubernetes
match:
  - event: cannot find a network-attachment-definition (<attachment>) in namespace (<home>)
    reason: FailedCreatePodSandBox
    where: '!self.object.isTrue(''Ready'') && self.object.status.phase != ''Succeeded'''
info_if: '!present(event.object) && age(event.last) > duration(''15m'')'
group_by: '{{ home }}/{{ attachment }}'
cause: >-
  The pod's k8s.v1.cni.cncf.io/networks annotation refers to a NetworkAttachmentDefinition that is not in that namespace, so the
  pod sandbox cannot be created.
workaround:
  text: Create the NetworkAttachmentDefinition, or correct its name or namespace in the annotation.
  commands:
    - oc get network-attachment-definitions -n {{ home }}
  untested: true
refs:
  - >-
    https://github.com/openshift/multus-cni/blob/b4ec7d8239ce4bd3ed949bce9816a013377b44c7/pkg/k8sclient/k8sclient.go
