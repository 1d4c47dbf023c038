format: 1
id: kubelet-evented-pleg-panic
title: The kubelet of {{ panic.node.name }} panicked in its evented PLEG
summary: A kubelet panicked in its evented PLEG
class: symptom
severity: warning
product: kubernetes
match:
  - panic: pleg.(*EventedPLEG)
    unit: kubelet
cause: >-
  The kubelet crashed in the code that tracks containers through events from the container runtime. This code runs only with the
  EventedPLEG feature gate. Several different panics have been reported in it, so this panic alone does not identify one bug.
workaround:
  text: Find where the feature gate was enabled. Without it, the kubelet polls the runtime and does not run this code.
  commands: oc get featuregate cluster -o yaml
  untested: true
