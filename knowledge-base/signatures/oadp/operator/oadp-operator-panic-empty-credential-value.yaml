format: 1
id: oadp-operator-panic-empty-credential-value
title: The OADP operator panics on a credentials Secret in which a key has no value
class: bug
severity: warning
product: oadp
affected: ">=1.0 <1.5"
fixed_in: "1.5.0 inferred"
merged:
  - {branch: "1.3", ref: OADP-3562}
  - {branch: "1.4", ref: OADP-3562}
match:
  - panic: [odd number of arguments passed as key-value pairs for logging, DPAReconciler).getMatchedKeyValue]
    pod: openshift-adp-controller-manager-*
critical_if: panic.pod.containerStatuses().exists(c, c.isCrashLooping())
cause: >-
  A line of the AWS or Azure credentials has a key with nothing after the equals sign. The operator tries to log this,
  calls its logger wrongly, and crashes. With the fix, it reports the key instead.
workaround:
  text: >-
    Set a value for the key in the Secret of the backup location. The log line before the panic shows the key as "ignored key".
  commands: oc logs {{ panic.pod.name }} -n {{ panic.namespace }} --previous
  untested: true
refs:
  - OADP-3562
  - https://github.com/openshift/oadp-operator/pull/1529
source:
  wording: openshift/oadp-operator@cf0e2764a1:controllers/registry.go
  fixed_by:
    - openshift/oadp-operator@5b0b9fcbc0
    - openshift/oadp-operator@114a053e2c
    - openshift/oadp-operator@7f1f9cf2b5
