format: 1
id: oadp-long-namespace-label
title: OADP cannot label its credentials because the name of its namespace is too long
class: bug
severity: warning
product: oadp
fixed_in: [1.3.3 inferred, 1.4.1]
match:
  - object: DataProtectionApplication.oadp.openshift.io
    as: dpa
    at: status.conditions
    says: '.dataprotectionapplication": name part must be no more than 63'
cause: >-
  The operator builds a label for the credentials Secret from the namespace name. With more than 37
  characters{{ has(dpa.namespace) ? ', as in ' + dpa.namespace : '' }}, the label is invalid.
workaround:
  text: Update OADP, or install it in a namespace with a shorter name.
  commands: oc describe dpa {{ dpa.name }} -n {{ dpa.namespace }}
  untested: true
refs:
  - OADP-3960
  - OADP-4211
  - https://github.com/openshift/openshift-docs/blob/3a30003d2218e152aae610e9e0182b814ef9171b/modules/oadp-1-4-1-release-notes.adoc
source:
  wording: openshift/oadp-operator@8cc8ca6570:controllers/bsl.go
  introduced_by: openshift/oadp-operator@04bb1f9828
  fixed_by: [openshift/oadp-operator@a5da0ea1f4, openshift/oadp-operator@d3dd03b1e4]
