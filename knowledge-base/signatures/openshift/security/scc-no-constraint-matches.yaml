format: 1
id: scc-no-constraint-matches
title: No SCC admits the pods of {{ workload.controller().name }}
summary: No SCC admits a workload's pods
class: misconfiguration
severity: warning
product: openshift
match:
  - any:
      - each: refused()
        where: self.refusal().message.contains('unable to validate against any security context constraint')
      - event: unable to validate against any security context constraint
        reason: FailedCreate
        within: 30m
        where: '!present(self.object) && !self.message.contains(''constraint: []'')'
  - let:
      workload: item.orValue(event.object)
subjects:
  - workload
  - workload.controller()
since: item.refusal().refusedSince().orValue(event.first)
during: install
show: item.refusal()
follows: [mentions]
cause: >-
  The pod requests more privileges than its service account's security context constraints (SCCs) allow.
workaround:
  text: >-
    Request fewer privileges in the securityContext, or grant the service account a suitable SCC. For a platform pod, first
    check whether a default SCC was edited.
  commands:
    - oc describe {{ workload.target() }} -n {{ workload.namespace }}
  untested: true
refs:
  - >-
    https://github.com/openshift/apiserver-library-go/blob/a8019f39f6708878cbb42101693940ed4817ab82/pkg/securitycontextconstraints/sccadmission/admission.go
