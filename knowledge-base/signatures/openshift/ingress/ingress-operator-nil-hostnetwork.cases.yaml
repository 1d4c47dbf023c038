format: 1
cases:
  - name: the stack fits
    expect: match
    origin: constructed
    version: 4.10.18
    logs:
      openshift-ingress-operator/ingress-operator-7f6b9c8d5-n4v8s/ingress-operator/previous: "[4m ago] panic: runtime\
        \ error: invalid memory address or nil pointer dereference\n\ngoroutine 88 [running]:\ngithub.com/openshift/cluster-ingress-operator/pkg/operator/controller/ingress.desiredRouterDeployment(0xc0003a4000,\
        \ 0x0)\n\t/go/src/pkg/main.go:261 +0x2c5\n"
  - name: another function
    expect: silent
    origin: constructed
    version: 4.10.18
    logs:
      openshift-ingress-operator/ingress-operator-7f6b9c8d5-n4v8s/ingress-operator/previous: "[4m ago] panic: runtime\
        \ error: invalid memory address or nil pointer dereference\n\ngoroutine 88 [running]:\ngithub.com/openshift/cluster-ingress-operator/pkg/operator/controller/ingress.desiredLoadBalancerService(0xc0003a4000,\
        \ 0x0)\n\t/go/src/pkg/main.go:261 +0x2c5\n"
    also: go-panic-logged
