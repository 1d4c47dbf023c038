format: 1
id: multus-nad-missing
title: Pods ask for the network attachment {{ home }}/{{ attachment }}, which Multus cannot find
summary: Pods ask for a network attachment that Multus cannot find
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
  The pod's k8s.v1.cni.cncf.io/networks annotation names a NetworkAttachmentDefinition that is not in that namespace,
  so the pod gets no sandbox.
workaround:
  text: Create the attachment, or correct its name or namespace in the annotation.
  commands:
    - oc get network-attachment-definitions -n {{ home }}
  untested: true
refs:
  - >-
    https://github.com/openshift/multus-cni/blob/b4ec7d8239ce4bd3ed949bce9816a013377b44c7/pkg/k8sclient/k8sclient.go
