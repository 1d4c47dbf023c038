format: 1
id: whereabouts-range-exhausted
title: The Whereabouts range from {{ start }} has no free address
summary: A Whereabouts range has no free address
class: environment
severity: warning
product: kubernetes
match:
  - event: 'Could not allocate IP in range: ip: <start> /'
    reason: FailedCreatePodSandBox
    where: '!self.object.isTrue(''Ready'') && self.object.status.phase != ''Succeeded'''
info_if: '!present(event.object) && age(event.last) > duration(''15m'')'
group_by: '{{ start }}'
cause: All addresses in the range are reserved. They may be in use, or they may still be reserved for pods that no longer exist.
workaround:
  text: Compare the allocations in the IP pool with the pods that exist. Release stale allocations, or make the range larger.
  commands:
    - oc get ippools.whereabouts.cni.cncf.io -A -o yaml
  untested: true
refs:
  - >-
    https://github.com/k8snetworkplumbingwg/whereabouts/blob/3a262bd0cd873e13d9b379342f8251b852a89b8f/pkg/allocate/allocate.go
