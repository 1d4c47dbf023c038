format: 1
id: olm-operator-panic-on-csv-delete
title: olm-operator panics while it changes the phase of a CSV
class: bug
severity: warning
product: olm
match:
  - panic:
      - nil pointer dereference
      - olm.(*Operator).transitionCSVState
    namespace: openshift-operator-lifecycle-manager
    pod: olm-operator-*
    where: self.stack.crashingFrame().orValue('transitionCSVState').contains('transitionCSVState')
critical_if: panic.pod.containerStatuses().exists(c, c.state.waiting.reason == 'CrashLoopBackOff')
cause: >-
  The code that moves a CSV from phase to phase follows a nil pointer. In the report this began after a CSV was
  deleted; which value was nil is not known.
workaround:
  text: See which CSV the log names just before the panic.
  commands: oc logs {{ panic.pod.name }} -n openshift-operator-lifecycle-manager --previous
  untested: true
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/issues/3164
