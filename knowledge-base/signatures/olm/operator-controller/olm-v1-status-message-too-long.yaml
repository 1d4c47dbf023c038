format: 1
id: olm-v1-status-message-too-long
title: The ClusterExtension {{ extension }} does not show why it is stuck, because the error is too long for its status
summary: A ClusterExtension does not show why it is stuck, because the error is too long for its status
class: bug
severity: warning
product: olm
affected: ">=4.18 <4.21"
fixed_in: ["4.20.1", "4.21.0 inferred"]
match:
  - log: >-
      error updating status: ClusterExtension.olm.operatorframework.io "<extension>" is invalid<...>message: Too long
    namespace: openshift-operator-controller
subjects: ref('ClusterExtension.olm.operatorframework.io', '', extension)
group_by: "{{ extension }}"
cause: >-
  OLM v1 got an error message of more than 32768 bytes, usually from the safety check of a changed CRD. The API server rejects a
  condition of that length, so the status is not updated. The fix only shortens the message. You still have to fix the error
  itself.
workaround:
  text: Read the error in the controller's log. It appears just before "error updating status".
  commands: oc logs -n openshift-operator-controller {{ log.pod.name }} -c manager
  untested: true
fix: 4.18 and 4.19 do not have the fix.
refs:
  - OCPBUGS-62722
  - https://github.com/openshift/operator-framework-operator-controller/pull/496
source:
  wording: openshift/operator-framework-operator-controller@d9f86c18b0:internal/operator-controller/controllers/clusterextension_controller.go
  fixed_by: openshift/operator-framework-operator-controller@0c6b00324a
