format: 1
id: pipelines-operator-panic-namespace-without-owner
title: The Pipelines operator panics on a target namespace that has no owner
class: bug
severity: warning
product: pipelines
# The upstream operator 0.71 is in 1.15 and 0.77 in 1.20. From that, 0.69 is taken to be in 1.13 and 0.75 in 1.18.
affected: ">=1.13 <1.18"
fixed_in: "1.18.0 inferred"
merged: [{branch: "1.14"}, {branch: "1.15"}, {branch: "1.16"}, {branch: "1.17"}]
match:
  - panic: ["index out of range [0] with length 0", common.ReconcileTargetNamespace]
    pod: ["*pipelines-operator*", tekton-operator*]
critical_if: panic.pod.containerStatuses().exists(c, c.isCrashLooping())
cause: >-
  A namespace has the label operator.tekton.dev/targetNamespace=true and no owner reference, and it is either not the
  target namespace or is being deleted. The operator reads its first owner and crashes.
workaround:
  text: >-
    List the namespaces with that label. Remove the label from any namespace that is not the target namespace of the
    TektonConfig. This is inferred from the code.
  commands:
    - oc get namespaces -l operator.tekton.dev/targetNamespace=true
    - oc get tektonconfig config -o jsonpath='{.spec.targetNamespace}'
  untested: true
fix: The fix was merged in March 2025 into the upstream branches that 1.14 to 1.17 use.
refs: https://github.com/tektoncd/operator/commit/30c4af656efd509c357ddad16796fb8e7feb809b
source:
  wording: tektoncd/operator@973635c31c:pkg/reconciler/common/targetnamespace.go
  introduced_by: [tektoncd/operator@223708d028, tektoncd/operator@0cfe13ad2f]
  fixed_by:
    - tektoncd/operator@816bad4566
    - tektoncd/operator@4782eae74d
    - tektoncd/operator@db15157f89
    - tektoncd/operator@30c4af656e
    - tektoncd/operator@32e3b93548
    - tektoncd/operator@f69b2c1093
  unchecked: The branch of 1.13 took the faulty change in March 2024 and never the fix. No source says whether it was released.
