format: 1
cases:
  - name: the crash
    expect: match
    origin: constructed
    version: 4.15.0
    logs:
      openshift-operator-lifecycle-manager/olm-operator-59c7d6b8f-q7wzn/olm-operator/previous: "[4m ago] panic:\
        \ assignment to entry in nil map\n\ngoroutine 412 [running]:\ngithub.com/operator-framework/operator-lifecycle-manager/pkg/controller/operators/olm.(*Operator).EnsureSecretOwnershipAnnotations(0xc000a12000)\n\
        \t/build/pkg/controller/operators/olm/operator.go:890 +0x1c5\n"
  - name: another frame
    expect: silent
    origin: constructed
    version: 4.15.0
    logs:
      openshift-operator-lifecycle-manager/olm-operator-59c7d6b8f-q7wzn/olm-operator/previous: "[4m ago] panic:\
        \ assignment to entry in nil map\n\ngoroutine 412 [running]:\ngithub.com/operator-framework/operator-lifecycle-manager/pkg/controller/operators/olm.(*Operator).syncNamespace(0xc000a12000)\n\
        \t/build/pkg/controller/operators/olm/operator.go:1104 +0x1c5\n"
    also: go-panic-logged
