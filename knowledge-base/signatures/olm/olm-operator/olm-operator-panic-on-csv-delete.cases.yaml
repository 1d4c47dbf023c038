format: 1
cases:
  - name: the crash
    expect: match
    origin: constructed
    version: 4.14.10
    logs:
      openshift-operator-lifecycle-manager/olm-operator-59c7d6b8f-q7wzn/olm-operator/previous: "[4m ago] panic:\
        \ runtime error: invalid memory address or nil pointer dereference [recovered]\n\ngoroutine 412 [running]:\n\
        k8s.io/apimachinery/pkg/util/runtime.HandleCrash(0xc000a12000)\n\t/build/vendor/k8s.io/apimachinery/pkg/util/runtime/runtime.go:56\
        \ +0x1c5\ngithub.com/operator-framework/operator-lifecycle-manager/pkg/controller/operators/olm.(*Operator).transitionCSVState(0xc000a12000)\n\
        \t/build/pkg/controller/operators/olm/operator.go:2178 +0x1c5\n"
  - name: the panic begins deeper
    expect: silent
    origin: constructed
    version: 4.14.10
    logs:
      openshift-operator-lifecycle-manager/olm-operator-59c7d6b8f-q7wzn/olm-operator/previous: "[4m ago] panic:\
        \ runtime error: invalid memory address or nil pointer dereference\n\ngoroutine 412 [running]:\ngithub.com/operator-framework/operator-lifecycle-manager/pkg/controller/install.(*StrategyDeploymentInstaller).Install(0xc000a12000)\n\
        \t/build/pkg/controller/install/deployment.go:190 +0x1c5\ngithub.com/operator-framework/operator-lifecycle-manager/pkg/controller/operators/olm.(*Operator).transitionCSVState(0xc000a12000)\n\
        \t/build/pkg/controller/operators/olm/operator.go:2178 +0x1c5\n"
    also: go-panic-logged
